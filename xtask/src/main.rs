//! Chores on the checkout.

mod bundle;
mod library;
mod new;
mod prune;
mod rustc;
mod source;
mod verify;
mod workspace;

use anyhow::Result;
use clap::{Parser, Subcommand};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use workspace::{crate_name, Workspace};

/// Chores on the checkout
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    #[command(subcommand)]
    chore: Chore,
}

#[derive(Subcommand)]
enum Chore {
    /// Make one tested file to submit, and print it
    Bundle {
        /// Such as boj4179 or 4179
        #[arg(required_unless_present = "all", value_parser = crate_name)]
        problem: Option<String>,
        /// Write the file here instead
        #[arg(short, long, value_name = "PATH")]
        output: Option<PathBuf>,
        /// Write every problem's file to target/bundle/
        #[arg(long, conflicts_with_all = ["problem", "output"])]
        all: bool,
    },
    /// Start a problem crate, with a working example, fixtures and a snapshot test
    New {
        /// Such as boj2178 or 2178
        #[arg(value_parser = crate_name)]
        problem: String,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse().chore) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(chore: Chore) -> Result<()> {
    let workspace = Workspace::find()?;
    match chore {
        Chore::New { problem } => new::create(workspace.root(), &problem),
        Chore::Bundle { problem: Some(problem), output, .. } => {
            let file = bundle::make(&workspace, &problem)?;
            match output {
                Some(path) => workspace.write_output(&path, &file),
                None => match io::stdout().write_all(file.as_bytes()) {
                    Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                    written => Ok(written?),
                },
            }
        }
        Chore::Bundle { problem: None, .. } => workspace.problems().try_for_each(|problem| {
            let file = bundle::make(&workspace, problem)?;
            workspace
                .write_output(&workspace.root().join(format!("target/bundle/{problem}.rs")), &file)
        }),
    }
}
