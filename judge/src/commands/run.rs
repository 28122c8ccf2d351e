//! Runs a solution by hand, on the terminal's input.

use super::names;
use anyhow::{Context, Result};
use judge_core::build::{use_utf8, Checks};
use judge_core::judges::{Judge, ANY_JUDGE};
use judge_core::language::Language;
use judge_core::limits::Limits;
use judge_core::metadata::Metadata;
use judge_core::run::{crash, interrupt, raise_stack_limit};
use judge_core::source::Source;
use judge_core::text::say;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

#[derive(clap::Args)]
pub struct Arguments {
    /// A source file, a crate, or a letter or a word of its name [default: the solution saved last]
    solution: Option<PathBuf>,
    /// Arguments for the solution
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

/// Gives whether the solution has ended with status 0.
pub fn run(Arguments { solution, arguments }: Arguments) -> Result<bool> {
    let mut source =
        names::required_solution(solution.as_deref(), &|_| true)?.with_checks(Checks::All);
    if matches!(source, Source::File(_)) && source.language().is_some_and(Language::is_rust) {
        // A file in no package has only the crates of its judge.
        let page = Metadata::read(&names::fixtures_for(&source))?.link;
        let judge =
            page.as_deref().and_then(Judge::of_page).filter(|judge| !judge.crates.is_empty());
        source = judge_bundle::for_judge(source, judge.unwrap_or(&ANY_JUDGE))?;
    }
    let program = source.build()?.with_arguments(arguments);
    if !program.warnings.trim().is_empty() {
        say(program.warnings.trim_end());
    }
    let words = program.words(Limits::GENEROUS.megabytes);
    let mut command = Command::new(&words[0]);
    // With this, a panic inside a library also lists the line of the solution that led there.
    let backtrace = std::env::var_os("RUST_BACKTRACE").unwrap_or("1".into());
    use_utf8(command.args(&words[1..]).env("RUST_BACKTRACE", backtrace));
    raise_stack_limit();
    // Ctrl-C then ends only the solution, and its build is cleaned up.
    interrupt::lifeline()?;
    let status = command.status().with_context(|| format!("cannot run {}", program.name))?;
    if !status.success() {
        say(format!("{} ended with {}", source.name(), crash::describe(status, "")));
    }
    Ok(status.success())
}
