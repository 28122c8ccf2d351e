//! An offline judge.

mod case;
mod commands;
mod problems;
mod reference;
mod show;
mod shrink;
mod solution;
mod supervisor;
mod system;
mod terrain;
mod trial;

use clap::{Parser, Subcommand};
use commands::{bench, generate, hunt, test};
use std::io::{self, ErrorKind};
use std::process::ExitCode;

/// An offline judge for Baekjoon 4179, 5427 and 16973. Solutions run unsandboxed.
#[derive(Parser)]
#[command(name = "boj-judge", version)]
#[command(
    after_help = "Exit status: 0 all well, 1 the solution is at fault, 2 the judge could not do its job."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Give verdicts on generated edge, random and maximum-size cases
    Test(test::Arguments),
    /// Search for an input that a solution fails, and shrink it
    Hunt(hunt::Arguments),
    /// Draw why the answer to an input is what it is
    Show(commands::show::Arguments),
    /// Print one generated input, or list the shapes
    Gen(generate::Arguments),
    /// Time solutions beside a plain queue and a read-only floor
    Bench(bench::Arguments),
    #[command(hide = true)]
    Supervise(supervisor::Order),
}

fn main() -> ExitCode {
    let all_well = match Arguments::parse().command {
        Command::Test(arguments) => test::run(arguments),
        Command::Hunt(arguments) => hunt::run(arguments),
        Command::Show(arguments) => commands::show::run(arguments).map(|()| true),
        Command::Gen(arguments) => generate::run(arguments).map(|()| true),
        Command::Bench(arguments) => bench::run(arguments),
        Command::Supervise(order) => supervisor::run(order).map(|()| true),
    };
    let error = match all_well {
        Ok(all_well) => return ExitCode::from(u8::from(!all_well)),
        Err(error) => error,
    };
    if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) {
        eprintln!("error: {error:#}");
    }
    ExitCode::from(if error.is::<solution::CompileError>() { 1 } else { 2 })
}
