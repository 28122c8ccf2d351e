//! An offline judge, which also starts problems and bundles solutions.

mod builtin;
mod commands;
mod flags;
mod growth;
mod terminal;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use commands::{bench, bundle, fetch, generate, hunt, new, run, show, submit, test};
use judge_core::build::{library, CompileError};
use judge_core::problem::workshop;
use judge_core::run::supervisor;
use judge_core::text::say;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

/// As the changelog heads its section.
const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (2026-12-31)");

/// The parser of Rust calls itself for each operator of a long expression.
const STACK_BYTES: usize = 512 << 20;

/// An offline judge for any problem; Baekjoon 4179, 5427 and 16973 are built in. Programs run unsandboxed.
#[derive(Parser)]
#[command(name = "boj-judge", version = VERSION)]
#[command(
    after_help = "Exit status: 0 if all is well, 1 if the solution is at fault, 2 if the judge could not do its job. When `new` or `bundle` fails, it is 1."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Start a solution, with a folder for its fixtures
    New(new::Arguments),
    /// Give verdicts on fixed inputs, and then on generated ones
    Test(test::Arguments),
    /// Search for an input that a solution fails, and shrink it
    Hunt(hunt::Arguments),
    /// Run a solution on what you type, with overflow checks and no limits
    Run(run::Arguments),
    /// Make the one file, judge it, copy it, and open the page to paste it into
    Submit(submit::Arguments),
    /// Make one tested file to submit, and print it
    Bundle(bundle::Arguments),
    /// Draw the shortest route for an input of a built-in problem
    Show(show::Arguments),
    /// Print one generated input, or list the shapes
    Gen(generate::Arguments),
    /// Time solutions beside a plain queue, a tuned queue and a program that only reads
    Bench(bench::Arguments),
    /// Get or update the problems of testcase-ac, so that a Baekjoon number names a problem
    Fetch(fetch::Arguments),
    /// Print the script that lets a shell complete these commands
    Completions { shell: clap_complete::Shell },
    #[command(hide = true)]
    HoldClipboard,
}

fn main() -> ExitCode {
    // A supervisor starts for every run, so it does without the parser.
    if let Some(served) = supervisor::serve_if_asked() {
        return ExitCode::from(u8::from(served.is_err()));
    }
    terminal::ignore_empty_no_color();
    library::INSTALLED.get_or_init(|| include!(concat!(env!("OUT_DIR"), "/library.rs")));
    let command = Arguments::parse().command;
    let failure = if matches!(command, Command::New(_) | Command::Bundle(_)) { 1 } else { 2 };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| carry_out(command));
    let result =
        thread.map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    let status = status_of(result.unwrap_or_else(|error| Err(error.into())), failure);
    workshop::wait_for_builds();
    status
}

/// Also prints any error. `failure` is the status for one that is not the solution's.
fn status_of(result: Result<bool>, failure: u8) -> ExitCode {
    let error = match result {
        Ok(all_well) => return ExitCode::from(u8::from(!all_well)),
        Err(error) => error,
    };
    if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) {
        say(format!("error: {error:#}"));
    }
    ExitCode::from(if error.is::<CompileError>() { 1 } else { failure })
}

/// Gives whether all was well.
fn carry_out(command: Command) -> Result<bool> {
    match command {
        Command::Test(arguments) => return test::run(arguments),
        Command::Hunt(arguments) => return hunt::run(arguments),
        Command::Run(arguments) => return run::run(arguments),
        Command::Submit(arguments) => return submit::run(arguments),
        Command::HoldClipboard => submit::clipboard::hold()?,
        Command::Bench(arguments) => return bench::run(arguments),
        Command::New(arguments) => new::run(arguments)?,
        Command::Bundle(arguments) => bundle::run(arguments)?,
        Command::Show(arguments) => show::run(arguments)?,
        Command::Gen(arguments) => generate::run(arguments)?,
        Command::Fetch(arguments) => fetch::run(arguments)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "boj-judge", &mut script);
            terminal::print_unless_closed(&script)?;
        }
    }
    Ok(true)
}
