//! A solution's verdict on one input.

use crate::problem::interface::{Problem, Test};
use crate::terminal::{indented, say};
use anyhow::Result;
use console::{style, StyledObject};
use judge_core::build::Program;
use judge_core::checker::Attempt;
use judge_core::limits::Limits;
use judge_core::run::crash;
use judge_core::run::runner::{FaultKind, Run, Runner};
use judge_core::run::usage::Usage;
use std::cell::Cell;

/// An input of up to this many bytes is small enough to be drawn.
pub const MOST_DRAWN: usize = 10_000;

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

    /// `text` in this verdict's colour, on a terminal.
    pub fn coloured(self, text: String) -> StyledObject<String> {
        match self {
            Verdict::Accepted => style(text).green(),
            _ => style(text).red().bold(),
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
    /// `shown` picks the part of stderr to show. `objection` says why the output of a run that ended
    /// well is wrong, if it is.
    pub fn of(
        run: Run,
        shown: fn(&str) -> String,
        objection: impl FnOnce(&str) -> Result<Option<String>>,
    ) -> Result<Trial> {
        let (verdict, mut detail) = match run.fault {
            Some(fault) => match fault.kind {
                FaultKind::Memory => (Verdict::MemoryLimit, fault.reason),
                FaultKind::Output => (Verdict::WrongAnswer, fault.reason),
                FaultKind::Time => (Verdict::TimeLimit, fault.reason),
                FaultKind::Crash => (Verdict::RuntimeError, fault.reason),
            },
            None => match objection(&String::from_utf8_lossy(&run.output))? {
                Some(objection) => (Verdict::WrongAnswer, objection),
                None => (Verdict::Accepted, String::new()),
            },
        };
        if verdict != Verdict::Accepted && run.seems_to_use_files {
            detail +=
                "\nit seems to use named files; if the problem asks for that, name them with \
                       --input-file and --output-file";
        }
        if !run.stderr.trim().is_empty() {
            detail += &format!("\nits stderr:\n{}", indented(&shown(&run.stderr)));
        }
        Ok(Trial { verdict, usage: run.usage, detail })
    }
}

/// A solution that is built, with the problem that it is judged on.
pub struct Submission {
    pub problem: Box<dyn Problem>,
    pub program: Program,
    pub limits: Cell<Limits>,
    /// The time limit is only the least that it can be, until a run breaks it.
    pub is_time_limit_open: Cell<bool>,
    /// Says why the limits or the language differ from the usual ones, if they do.
    pub notes: String,
    pub runner: Runner,
}

impl Submission {
    pub fn judge(&self, test: &Test, answer: &str) -> Result<Trial> {
        self.runner.set_input(&test.input)?;
        let run = self.runner.run(&self.program, self.limits.get())?;
        let check = |output: &str| {
            self.problem.check(Attempt { input: &test.input, output, answer }, &test.flags)
        };
        let shown = if test.input.len() <= MOST_DRAWN { crash::whole } else { crash::summary };
        let trial = Trial::of(run, shown, check)?;
        if trial.verdict == Verdict::TimeLimit && self.raise_time_limit()? {
            return self.judge(test, answer);
        }
        Ok(trial)
    }

    /// Derives an open time limit, and returns whether it has risen.
    fn raise_time_limit(&self) -> Result<bool> {
        if !self.is_time_limit_open.take() {
            return Ok(false);
        }
        say("timing the accepted submissions, to find the time limit");
        let least = self.limits.get();
        // The same factor keeps what `--sanitize` adds.
        let factor = self.problem.derive_time_limit()? / self.problem.terms().stated.seconds;
        self.limits.set(Limits { seconds: least.seconds * factor, ..least });
        say(format!("the limits are {}", self.limits.get()));
        Ok(factor > 1.0)
    }
}
