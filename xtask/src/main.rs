//! Commands for the checkout: `bundle` and `new`.

mod bundle;
mod library;
mod new;
mod reach;
mod shorten;
mod solution;
mod source;
mod verify;
mod workspace;

use anyhow::Result;
use bundle::Verification;
use clap::{Parser, Subcommand};
use judge_core::name::crate_name;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use workspace::Workspace;

/// Bundle a submission, or start a problem
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Make one tested file to submit, and print it
    Bundle {
        /// Such as 4179, boj4179 or cses-monsters
        #[arg(required_unless_present = "all", value_parser = crate_name)]
        problem: Option<String>,
        /// Write the file here instead
        #[arg(short, long, value_name = "PATH")]
        output: Option<PathBuf>,
        /// Write every problem's file to target/bundle/
        #[arg(long, conflicts_with_all = ["problem", "output"])]
        all: bool,
        /// Only check that the file compiles; do not run it on the fixtures
        #[arg(long)]
        no_verify: bool,
    },
    /// Start a problem crate, with a working example, fixtures and a snapshot test
    New {
        /// Such as cses-monsters; a bare number such as 2178 means boj2178
        #[arg(value_parser = crate_name)]
        problem: String,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse().task) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let workspace = Workspace::find()?;
    let (problem, output, no_verify) = match task {
        Task::New { problem } => return new::create(&workspace, &problem),
        Task::Bundle { problem, output, no_verify, .. } => (problem, output, no_verify),
    };
    let verification =
        if no_verify { Verification::CompileOnly } else { Verification::RunFixtures };
    let make = |problem: &str| bundle::make(&workspace, problem, verification);
    match (problem, output) {
        (Some(problem), Some(path)) => workspace.write_output(&path, || make(&problem)),
        (Some(problem), None) => match io::stdout().write_all(make(&problem)?.as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => Ok(written?),
        },
        (None, _) => workspace.problems().try_for_each(|problem| {
            let path = workspace.root().join(format!("target/bundle/{problem}.rs"));
            workspace.write_output(&path, || make(problem))
        }),
    }
}
