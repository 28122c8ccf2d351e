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
use anyhow::{ensure, Result};
use itertools::Itertools;
use judge_core::fetched;
use judge_core::name::{baekjoon_number, crate_name};
use judge_core::text::say;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as `a b c` or 1749e; a bare number such as 2178 means boj2178, with its samples if it was fetched
    #[arg(value_name = "PROBLEM", required_unless_present = "listen", value_parser = crate_name)]
    problems: Vec<String>,
    /// Wait for a click on the browser extension Competitive Companion instead
    #[arg(long, conflicts_with = "problems")]
    listen: bool,
    /// The port to listen on
    #[arg(long, value_name = "N", conflicts_with = "problems", default_value_t = listen::USUAL_PORT)]
    port: u16,
    /// Start from this program [default: template.rs, if the package or the folder has one]
    #[arg(long, value_name = "FILE")]
    template: Option<PathBuf>,
}

pub fn run(Arguments { problems, listen, port, template }: Arguments) -> Result<()> {
    let place = Place::here(template)?;
    if listen {
        return listen::listen(&place, port);
    }
    let problems = problems.iter().map(|problem| place.name_for(problem)).collect_vec();
    ensure!(problems.iter().map(|name| name.to_lowercase()).all_unique(), "a name is given twice");
    problems.iter().try_for_each(|problem| place.check_free(problem))?;
    problems.iter().try_for_each(|problem| create(&place, problem))
}

/// A fetched problem gets its samples, and any other a folder with no cases.
fn create(place: &Place, problem: &str) -> Result<()> {
    let fetched = baekjoon_number(problem).map(|number| (number, fetched::find(number)));
    if let Some((number, Ok(folder))) = &fetched {
        return write::create_from(place, problem, &number::statement(number, folder)?);
    }
    write::create_from(place, problem, &Statement::default())?;
    if let Some((_, Err(reason))) = fetched {
        say(format!("note: it does not start from its own samples, since {reason}"));
    }
    Ok(())
}
