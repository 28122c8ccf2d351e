//! One run of a solution on one input, and its verdict.

use crate::solution::Solution;
use crate::supervisor::{Report, Usage, MOST_OUTPUT};
use anyhow::{ensure, Result};
use itertools::{EitherOrBoth, Itertools};
use std::fs::{self, File};
use std::io::{self, PipeReader, Read};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use tempfile::TempDir;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn check_interrupt() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::SeqCst), "interrupted");
    Ok(())
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

#[derive(clap::Args)]
pub struct LimitFlags {
    /// CPU seconds for one input [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// Peak memory for one input [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
}

pub fn seconds(text: &str) -> Result<f64> {
    let seconds: f64 = text.parse()?;
    ensure!(seconds > 0.0 && seconds <= 1e6, "expected more than 0 seconds, and at most a million");
    Ok(seconds)
}

impl LimitFlags {
    pub fn or(&self, usual: Limits) -> Limits {
        Limits {
            seconds: self.time_limit.unwrap_or(usual.seconds),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::RuntimeError => "runtime error",
        }
    }
}

pub struct Trial {
    pub verdict: Verdict,
    pub usage: Usage,
    /// What went wrong, in a few lines.
    pub detail: String,
}

/// Runs solutions. There is one in a process, since it takes over Ctrl-C.
pub struct Court {
    pub limits: Limits,
    folder: TempDir,
    /// Supervisors read it, and end their runs when it closes.
    lifeline: PipeReader,
}

impl Court {
    pub fn open(limits: Limits) -> Result<Court> {
        let (lifeline, held) = io::pipe()?;
        let mut held = Some(held);
        ctrlc::set_handler(move || {
            INTERRUPTED.store(true, Ordering::SeqCst);
            drop(held.take());
        })?;
        Ok(Court { limits, folder: tempfile::tempdir()?, lifeline })
    }

    pub fn set_input(&self, input: &[u8]) -> Result<()> {
        Ok(fs::write(self.folder.path().join("input"), input)?)
    }

    /// Runs `solution` on the input that was set last.
    pub fn judge(&self, solution: &Solution, expected: &str) -> Result<Trial> {
        let Report { usage, failure, hung } = self.supervise(solution)?;
        let (output, errors) = (self.read("stdout")?, self.read("stderr")?);
        let (verdict, detail) = if usage.megabytes > Some(self.limits.megabytes as f64) {
            (Verdict::MemoryLimit, format!("it used more than {} MB", self.limits.megabytes))
        } else if output.len() as u64 > MOST_OUTPUT {
            (Verdict::WrongAnswer, format!("it wrote more than {} MB", MOST_OUTPUT >> 20))
        } else if usage.seconds > self.limits.seconds {
            (Verdict::TimeLimit, format!("it used more than {} s", self.limits.seconds))
        } else if hung {
            (Verdict::TimeLimit, "it hung: it neither worked nor ended".into())
        } else if let Some(failure) = failure {
            (
                Verdict::RuntimeError,
                [failure].into_iter().chain(errors.trim().lines().tail(12).map(excerpt)).join("\n"),
            )
        } else if let Some(difference) = first_difference(expected, &output) {
            (Verdict::WrongAnswer, difference)
        } else {
            (Verdict::Accepted, String::new())
        };
        Ok(Trial { verdict, usage, detail })
    }

    fn supervise(&self, solution: &Solution) -> Result<Report> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("supervise").arg(self.folder.path());
        command.args([
            self.limits.seconds.to_string(),
            self.limits.megabytes.to_string(),
            "--".into(),
        ]);
        crate::system::detach(command.args(&solution.command).stdin(self.lifeline.try_clone()?));
        let done = command.output()?;
        check_interrupt()?;
        let complaint = String::from_utf8_lossy(&done.stderr);
        ensure!(done.status.success(), "{}", complaint.trim().trim_start_matches("error: "));
        Ok(serde_json::from_slice(&done.stdout)?)
    }

    fn read(&self, name: &str) -> Result<String> {
        let mut bytes = Vec::new();
        File::open(self.folder.path().join(name))?.take(MOST_OUTPUT + 1).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// The start of a line, with control characters made harmless.
pub fn excerpt(line: &str) -> String {
    line.chars().take(200).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

fn first_difference(expected: &str, got: &str) -> Option<String> {
    let [expected, got] = [expected, got].map(|text| text.trim_end().lines().map(str::trim_end));
    let (index, pair) = expected
        .zip_longest(got)
        .find_position(|pair| !matches!(pair, EitherOrBoth::Both(a, b) if a == b))?;
    let quote =
        |line: Option<&str>| line.map_or("nothing".into(), |line| format!("{:?}", excerpt(line)));
    let (expected, got) = pair.left_and_right();
    Some(format!("line {}: expected {}, got {}", index + 1, quote(expected), quote(got)))
}
