//! An offline judge.

mod commands;
mod limits;
mod problem;
mod source;
mod terminal;
mod verdict;

use anyhow::Result;
use clap::{Parser, Subcommand};
use commands::{bench, fetch, generate, hunt, test};
use judge_core::build::CompileError;
use judge_core::run::supervisor;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

/// An offline judge for any problem; Baekjoon 4179, 5427 and 16973 are built in. Programs run unsandboxed.
#[derive(Parser)]
#[command(name = "boj-judge", version)]
#[command(
    after_help = "Exit status: 0 if all is well, 1 if the solution is at fault, 2 if the judge could not do its job."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Give verdicts on fixed inputs, and then on generated ones
    Test(test::Arguments),
    /// Search for an input that a solution fails, and shrink it
    Hunt(hunt::Arguments),
    /// Draw the shortest route for an input of a built-in problem
    Show(commands::show::Arguments),
    /// Print one generated input, or list the shapes
    Gen(generate::Arguments),
    /// Time solutions beside a plain queue, a tuned queue and a program that only reads
    Bench(bench::Arguments),
    /// Get or update the problems of testcase-ac, so that a Baekjoon number names a problem
    Fetch(fetch::Arguments),
}

fn main() -> ExitCode {
    terminal::ignore_empty_no_color();
    let error = match run() {
        Ok(all_well) => return ExitCode::from(u8::from(!all_well)),
        Err(error) => error,
    };
    if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) {
        terminal::say(format!("error: {error:#}"));
    }
    ExitCode::from(if error.is::<CompileError>() { 1 } else { 2 })
}

/// Gives whether all was well.
fn run() -> Result<bool> {
    // A supervisor starts for every run, so it does without the parser.
    if let Some(served) = supervisor::serve_if_asked() {
        return served.map(|()| true);
    }
    match Arguments::parse().command {
        Command::Test(arguments) => test::run(arguments),
        Command::Hunt(arguments) => hunt::run(arguments),
        Command::Show(arguments) => commands::show::run(arguments).map(|()| true),
        Command::Gen(arguments) => generate::run(arguments).map(|()| true),
        Command::Bench(arguments) => bench::run(arguments),
        Command::Fetch(arguments) => fetch::run(arguments).map(|()| true),
    }
}
