//! Runs a solution by hand, on the terminal's input.

use super::building::{build_for, BuildFlags};
use super::names;
use super::problems::problem_of;
use anyhow::{Context, Result};
use judge_core::build::{use_utf8, Checks};
use judge_core::limits::Limits;
use judge_core::problem::parts::Problem;
use judge_core::run::{crash, interrupt, raise_stack_limit};
use judge_core::text::say;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

#[derive(clap::Args)]
pub struct Arguments {
    /// A source file, a crate, or a letter or a word of its name [default: the solution saved last]
    solution: Option<PathBuf>,
    #[command(flatten)]
    build: BuildFlags,
    /// Arguments for the solution
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

/// Gives whether the solution has ended with status 0.
pub fn run(Arguments { solution, build, arguments }: Arguments) -> Result<bool> {
    let source = build.applied_to(names::choose(solution.as_deref(), &[])?.announced());
    let source = source.with_checks(Checks::All);
    let problem = Problem { judge: build.judge, ..Problem::default() }.over(problem_of(&source)?);
    let program = build_for(source.clone(), &problem)?.with_arguments(arguments);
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
