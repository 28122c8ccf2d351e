//! A solution's verdict on one input.

use crate::limits::Limits;
use crate::problem::interface::Problem;
use crate::run::runner::{FaultKind, Run, Runner};
use crate::run::usage::Usage;
use crate::terminal::indented;
use anyhow::Result;
use judge_core::build::Program;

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

    pub fn is_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

pub struct Trial {
    pub verdict: Verdict,
    pub usage: Usage,
    /// What went wrong, in a few lines.
    pub detail: String,
}

impl Trial {
    /// `objection` says why the output of a run that ended well is wrong, if it is.
    pub fn of(run: Run, objection: impl FnOnce(&str) -> Result<Option<String>>) -> Result<Trial> {
        let (verdict, mut detail) = match run.fault {
            Some(fault) => match fault.kind {
                FaultKind::Memory => (Verdict::MemoryLimit, fault.reason),
                FaultKind::Output => (Verdict::WrongAnswer, fault.reason),
                FaultKind::Time => (Verdict::TimeLimit, fault.reason),
                FaultKind::Crash => (Verdict::RuntimeError, fault.reason),
            },
            None => match objection(&String::from_utf8_lossy(&run.stdout))? {
                Some(objection) => (Verdict::WrongAnswer, objection),
                None => (Verdict::Accepted, String::new()),
            },
        };
        if !run.stderr.is_empty() {
            detail += &format!("\nits stderr:\n{}", indented(&run.stderr));
        }
        Ok(Trial { verdict, usage: run.usage, detail })
    }
}

/// A solution that is built, with the problem that it is judged on.
pub struct Submission {
    pub problem: Box<dyn Problem>,
    pub program: Program,
    pub limits: Limits,
    /// Says why the limits differ from the problem's, if they do.
    pub note_on_limits: String,
    pub runner: Runner,
}

impl Submission {
    pub fn judge(&self, input: &[u8], answer: &str) -> Result<Trial> {
        self.runner.set_input(input)?;
        let run = self.runner.run(&self.program, self.limits)?;
        Trial::of(run, |output| self.problem.check(input, output, answer))
    }
}
