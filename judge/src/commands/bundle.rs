//! Commands for the checkout: `bundle` and `new`.

mod bundle;
mod new;
mod workspace;

use anyhow::{ensure, Result};
use bundle::Subject;
use clap::{Parser, Subcommand};
use judge_core::name::crate_name;
use judge_core::run::supervisor;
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
        /// A crate such as 4179, boj4179 or cses-monsters, or a file such as mine.rs
        #[arg(value_name = "PROBLEM", required_unless_present = "all", value_parser = Subject::parse)]
        subject: Option<Subject>,
        /// Write the file here instead
        #[arg(short, long, value_name = "PATH")]
        output: Option<PathBuf>,
        /// Write every problem's file to target/bundle/
        #[arg(long, conflicts_with_all = ["subject", "output"])]
        all: bool,
        #[command(flatten)]
        options: bundle::Options,
    },
    /// Start a problem crate, with fixtures and a snapshot test
    New {
        /// Such as cses-monsters; a bare number such as 2178 means boj2178, with its samples if it was fetched
        #[arg(required_unless_present = "listen", value_parser = crate_name)]
        problem: Option<String>,
        /// Wait for a click on the browser extension Competitive Companion instead
        #[arg(long, conflicts_with = "problem")]
        listen: bool,
        /// The port to listen on
        #[arg(long, value_name = "N", conflicts_with = "problem", default_value_t = new::listen::USUAL_PORT)]
        port: u16,
    },
}

fn main() -> ExitCode {
    // A supervisor starts for every run of a program, so it does without the parser.
    match supervisor::serve_if_asked().unwrap_or_else(|| run(Arguments::parse().task)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    let workspace = Workspace::find()?;
    match task {
        Task::New { problem: Some(problem), .. } => new::create(&workspace, &problem),
        Task::New { problem: None, port, .. } => new::listen::listen(&workspace, port),
        Task::Bundle { subject: Some(subject), output: Some(path), options, .. } => {
            if let Subject::File(file) = &subject {
                let is_source =
                    path.exists() && path.canonicalize().ok() == file.canonicalize().ok();
                ensure!(!is_source, "{subject} is the solution itself: choose another path");
            }
            workspace.write_output(&path, || bundle::make(&workspace, &subject, &options))
        }
        Task::Bundle { subject: Some(subject), options, .. } => {
            let bundle = bundle::make(&workspace, &subject, &options)?;
            match io::stdout().write_all(bundle.as_bytes()) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                written => Ok(written?),
            }
        }
        Task::Bundle { subject: None, options, .. } => workspace.problems().try_for_each(|name| {
            let path = workspace.root().join(format!("target/bundle/{name}.rs"));
            let subject = Subject::Crate(name.into());
            workspace.write_output(&path, || bundle::make(&workspace, &subject, &options))
        }),
    }
}
