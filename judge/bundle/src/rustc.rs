//! rustc, run in a scratch folder away from the workspace.

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use judge_core::judges::Edition;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

/// What the one source file is called in its folder.
const SOURCE: &str = "bundle.rs";

/// Judges optimise, which also turns `cfg(debug_assertions)` off.
pub const CHECK: [&str; 2] = ["-O", "--emit=metadata"];

/// What rustc says of one file.
pub struct Messages {
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// The arguments that all runs on one solution share.
#[derive(Clone)]
pub struct Rustc {
    pub edition: Edition,
    pub flags: Vec<OsString>,
}

impl Rustc {
    /// Compiles `text` in `folder`.
    pub fn run(&self, folder: &Path, text: &str, flags: &[&str]) -> Result<Messages> {
        fs::write(folder.join(SOURCE), text)?;
        let mut command = Command::new("rustc");
        command.args([SOURCE, "--error-format=json", &format!("--edition={}", self.edition)]);
        let done = output_of(command.args(&self.flags).args(flags).current_dir(folder))?;
        let printed = String::from_utf8_lossy(&done.stderr);
        let (errors, warnings): (Vec<_>, Vec<_>) = printed
            .lines()
            .flat_map(serde_json::from_str::<Diagnostic>)
            .filter(|diagnostic| !diagnostic.spans.is_empty())
            .partition(|diagnostic| diagnostic.level == DiagnosticLevel::Error);
        ensure!(done.status.success() || !errors.is_empty(), "rustc fails:\n{printed}");
        Ok(Messages { errors, warnings })
    }
}

pub fn version() -> Result<Vec<u8>> {
    Ok(output_of(Command::new("rustc").arg("-vV").current_dir(std::env::temp_dir()))?.stdout)
}

fn output_of(command: &mut Command) -> Result<Output> {
    command.output().context("cannot run rustc")
}

/// The place in the file that `diagnostic` is about. For a macro of another crate, that is its call.
pub fn place_of(diagnostic: &Diagnostic) -> Option<&DiagnosticSpan> {
    fn in_source(span: &DiagnosticSpan) -> Option<&DiagnosticSpan> {
        if span.file_name == SOURCE {
            return Some(span);
        }
        in_source(&span.expansion.as_ref()?.span)
    }
    diagnostic.spans.iter().filter(|span| span.is_primary).find_map(in_source)
}

/// The diagnostics as rustc prints them.
pub fn rendered(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().filter_map(|diagnostic| diagnostic.rendered.as_deref()).collect()
}

/// Runs `work` on all of `jobs` side by side.
pub fn in_parallel<Job: Sync, Done: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    std::thread::scope(|scope| {
        let threads = Vec::from_iter(jobs.iter().map(|job| scope.spawn(|| work(job))));
        threads.into_iter().map(|thread| thread.join().expect("a job does not panic")).collect()
    })
}
