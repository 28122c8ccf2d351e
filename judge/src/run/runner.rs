//! One run of a program on one input.

use super::supervisor::{Order, Report, ARGUMENT, MOST_OUTPUT};
use super::usage::Usage;
use super::{interrupt, system};
use crate::limits::Limits;
use anyhow::{ensure, Result};
use judge_core::build::{use_utf8, Program};
use std::fs::{self, File};
use std::io::{PipeReader, Read};
use std::process::Command;
use tempfile::TempDir;

pub struct Runner {
    folder: TempDir,
    /// Supervisors read it, and end their runs when it closes.
    lifeline: PipeReader,
}

pub struct Run {
    pub usage: Usage,
    pub fault: Option<Fault>,
    pub stdout: Vec<u8>,
    /// The part of its standard error that is worth showing.
    pub stderr: String,
}

/// Why a run did not end well.
pub struct Fault {
    pub kind: FaultKind,
    pub reason: String,
}

#[derive(Clone, Copy)]
pub enum FaultKind {
    Memory,
    Output,
    Time,
    Crash,
}

impl Runner {
    pub fn new() -> Result<Runner> {
        Ok(Runner { lifeline: interrupt::lifeline()?, folder: tempfile::tempdir()? })
    }

    pub fn set_input(&self, input: &[u8]) -> Result<()> {
        Ok(fs::write(self.folder.path().join("input"), input)?)
    }

    /// Runs `program` on the input that was set last.
    pub fn run(&self, program: &Program, limits: Limits) -> Result<Run> {
        let report = self.supervise(program, limits)?;
        let mut stdout = Vec::new();
        File::open(self.folder.path().join("stdout"))?
            .take(MOST_OUTPUT + 1)
            .read_to_end(&mut stdout)?;
        let fault = fault(&report, stdout.len() as u64, limits);
        Ok(Run { usage: report.usage, fault, stdout, stderr: report.stderr })
    }

    fn supervise(&self, program: &Program, limits: Limits) -> Result<Report> {
        let order =
            Order { folder: self.folder.path().into(), limits, command: program.command.clone() };
        let mut command = Command::new(std::env::current_exe()?);
        command.args([ARGUMENT, &serde_json::to_string(&order)?]);
        // What the judge built runs in an empty folder. A user's command may name relative paths.
        let empty = tempfile::tempdir_in(&self.folder)?;
        if program.language.is_some() {
            use_utf8(
                command.current_dir(&empty).env("ASAN_OPTIONS", "detect_leaks=0:print_legend=0"),
            );
        }
        system::detach(command.stdin(self.lifeline.try_clone()?));
        let done = command.output()?;
        interrupt::check()?;
        let complaint = String::from_utf8_lossy(&done.stderr);
        ensure!(done.status.success(), "{}", complaint.trim().trim_start_matches("error: "));
        Ok(serde_json::from_slice(&done.stdout)?)
    }
}

fn fault(report: &Report, output_bytes: u64, limits: Limits) -> Option<Fault> {
    let (kind, reason) = if report.usage.megabytes > Some(limits.megabytes as f64) {
        (FaultKind::Memory, format!("it used more than {} MB", limits.megabytes))
    } else if output_bytes > MOST_OUTPUT {
        (FaultKind::Output, format!("it wrote more than {} MB", MOST_OUTPUT >> 20))
    } else if report.usage.seconds > limits.seconds {
        (FaultKind::Time, format!("it used more than {} s", limits.seconds))
    } else if report.was_idle_too_long && cfg!(target_os = "linux") {
        (FaultKind::Time, "it hung: it neither worked nor ended".into())
    } else if report.was_idle_too_long {
        (FaultKind::Time, "it had not ended when the clock ran out".into())
    } else {
        (FaultKind::Crash, report.crash.clone()?)
    };
    Some(Fault { kind, reason })
}
