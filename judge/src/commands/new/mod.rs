//! A new solution, from a name, a fetched problem's number, or a page in the browser.

mod files;
mod http;
mod listen;
mod number;
mod page;
mod place;
mod write;

use self::files::Statement;
use self::place::Place;
use anyhow::Result;
use judge_core::fetched;
use judge_core::name::{baekjoon_number, crate_name};
use judge_core::text::say;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as cses-monsters; a bare number such as 2178 means boj2178, with its samples if it was fetched
    #[arg(required_unless_present = "listen", value_parser = crate_name)]
    problem: Option<String>,
    /// Wait for a click on the browser extension Competitive Companion instead
    #[arg(long, conflicts_with = "problem")]
    listen: bool,
    /// The port to listen on
    #[arg(long, value_name = "N", conflicts_with = "problem", default_value_t = listen::USUAL_PORT)]
    port: u16,
    /// Start from this program [default: template.rs, if the package or the folder has one]
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
}

pub fn run(Arguments { problem, port, template, .. }: Arguments) -> Result<()> {
    let place = Place::here(template)?;
    match problem {
        Some(problem) => create(&place, &problem),
        None => listen::listen(&place, port),
    }
}

/// A fetched problem gets a skeleton with its samples, and any other a working example.
fn create(place: &Place, problem: &str) -> Result<()> {
    place.check_free(problem)?;
    let fetched = baekjoon_number(problem).map(|number| (number, fetched::find(number)));
    if let Some((number, Ok(folder))) = &fetched {
        return write::create_from(place, problem, &number::statement(number, folder)?);
    }
    // The maze solver would fail the cases that were saved for another problem.
    let saved = write::saved_cases(place, problem)?;
    let has_other_cases = !saved.is_empty() && saved.iter().all(|case| case.name != "example");
    if has_other_cases || place.template.is_some() || !place.has_library {
        write::create_from(place, problem, &Statement::default())?;
    } else {
        write::write_all(place, problem, &files::working_example(place, problem))?;
        let next = if place.is_checkout() {
            format!("cargo test -p {problem}")
        } else {
            place.command("test", problem)
        };
        say(format!(
            "made {problem}: edit {} and fixtures/{problem}, then run `{next}`",
            place.source_of(problem)
        ));
    }
    if let Some((_, Err(reason))) = fetched {
        say(format!("note: it does not start from its own samples, since {reason}"));
    }
    Ok(())
}
