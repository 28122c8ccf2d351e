//! A solution's verdict on one input.

use crate::build::Program;
use crate::checker::{Attempt, Decision};
use crate::limits::Limits;
use crate::problem::case::Test;
use crate::problem::check::Decider;
use crate::problem::programs::Programs;
use crate::progress;
use crate::run::runner::{Fault, FaultKind, Run, Runner};
use crate::run::usage::Usage;
use crate::run::{crash, exchange};
use crate::text::{excerpt, indented, say};
use anyhow::{anyhow, Result};
use itertools::Itertools;
use std::cell::Cell;

/// An input of up to this many bytes is small enough to be drawn.
pub const MOST_DRAWN: usize = 10_000;
const SHOWN_EXCHANGE_LINES: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    /// It ran well, but there is no answer to hold its output against.
    NotChecked,
    /// It has points, but the full score is not known.
    Scored,
    PartlyAccepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::NotChecked => "not checked",
            Verdict::Scored => "scored",
            Verdict::PartlyAccepted => "partly accepted",
            Verdict::WrongAnswer => "wrong answer",
            Verdict::TimeLimit => "time limit",
            Verdict::MemoryLimit => "memory limit",
            Verdict::RuntimeError => "runtime error",
        }
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::NotChecked | Verdict::Scored)
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

pub struct Trial {
    pub verdict: Verdict,
    pub usage: Usage,
    /// What went wrong, or a score, in a few lines.
    pub reason: String,
    pub output: Vec<u8>,
    pub stderr: String,
    /// All that was said in an interactive problem.
    pub transcript: Option<Vec<u8>>,
}

impl Trial {
    /// `decide` checks the output of a run that ended well, if it can.
    pub fn of(run: Run, decide: impl FnOnce(&[u8]) -> Result<Option<Decision>>) -> Result<Trial> {
        let (verdict, mut reason) = match run.fault {
            Some(Fault { kind: FaultKind::Memory, reason }) => (Verdict::MemoryLimit, reason),
            Some(Fault { kind: FaultKind::Output, reason }) => (Verdict::WrongAnswer, reason),
            Some(Fault { kind: FaultKind::Time | FaultKind::Hang, reason }) => {
                (Verdict::TimeLimit, reason)
            }
            Some(Fault { kind: FaultKind::Crash, reason }) => (Verdict::RuntimeError, reason),
            None => match decide(&run.output)? {
                Some(Decision::Right(note)) => (Verdict::Accepted, note),
                Some(Decision::Scored(points)) => (Verdict::Scored, points),
                Some(Decision::PartlyRight(score)) => (Verdict::PartlyAccepted, score),
                Some(Decision::Wrong(objection)) => (Verdict::WrongAnswer, objection),
                None => (Verdict::NotChecked, String::new()),
            },
        };
        if verdict.is_failure() && run.seems_to_use_files {
            reason +=
                "\nit seems to use named files; if the problem asks for that, name them with \
                       --input-file and --output-file";
        }
        Ok(Trial {
            verdict,
            usage: run.usage,
            reason,
            output: run.output,
            stderr: run.stderr,
            transcript: None,
        })
    }

    /// The end of the exchange if there was one, the reason, and the solution's stderr on `test`.
    pub fn detail(&self, test: &Test) -> String {
        let exchange = self.transcript.as_ref().filter(|_| self.verdict.is_failure()).map(|text| {
            let lines = String::from_utf8_lossy(text)
                .lines()
                .tail(SHOWN_EXCHANGE_LINES)
                .map(excerpt)
                .join("\n");
            format!(
                "the exchange ends with:\n{}",
                indented(if lines.is_empty() { "(nothing was sent)" } else { &lines })
            )
        });
        let shown = if test.input.len() <= MOST_DRAWN { crash::whole } else { crash::summary };
        let stderr = (!self.stderr.trim().is_empty())
            .then(|| format!("its stderr:\n{}", indented(&shown(&self.stderr))));
        [exchange, Some(self.reason.clone()), stderr]
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .join("\n")
    }
}

/// A solution that is built, with the problem that it is judged on.
pub struct Submission {
    pub programs: Programs,
    pub program: Program,
    pub limits: Cell<Limits>,
    /// The time limit is only the least that it can be, until a run breaks it.
    pub is_time_limit_open: Cell<bool>,
    /// The command has flags for the comparison, which advice may name.
    pub has_flags: bool,
    /// A likely cause of a wrong answer or of a silence, from the solution's source.
    pub advice: Option<String>,
    pub runner: Runner,
}

impl Submission {
    pub fn new(programs: Programs, program: Program, limits: Limits) -> Result<Submission> {
        Ok(Submission {
            runner: Runner::for_solution(programs.problem.files.clone())?,
            is_time_limit_open: programs.problem.timing.is_some().into(),
            programs,
            program,
            limits: limits.into(),
            has_flags: false,
            advice: None,
        })
    }

    pub fn judge(&self, test: &Test) -> Result<Trial> {
        let mut trial = self.trial(&self.program, self.limits.get(), test)?;
        if trial.verdict == Verdict::TimeLimit && self.raise_time_limit()? {
            return self.judge(test);
        }
        if self.programs.problem.flags_of(test).has_own_grader && trial.verdict == Verdict::Accepted
        {
            trial.verdict = Verdict::Scored;
            trial.reason = format!(
                "the package's own grader gives the points, and is not run\n{}",
                trial.reason
            )
            .trim_end()
            .into();
        }
        let is_silent = trial.verdict == Verdict::TimeLimit && trial.transcript.is_some();
        if let Some(advice) =
            self.advice.as_ref().filter(|_| trial.verdict == Verdict::WrongAnswer || is_silent)
        {
            trial.reason += &format!("\n{advice}");
        }
        Ok(trial)
    }

    fn trial(&self, program: &Program, limits: Limits, test: &Test) -> Result<Trial> {
        if let Some(interactor) = &self.programs.problem.interactor {
            return self.interact(program, limits, interactor, test);
        }
        self.runner.set_input(&test.input)?;
        Trial::of(self.runner.run(program, limits)?, |output| {
            test.answer.as_ref().map(|answer| self.check(test, output, answer)).transpose()
        })
    }

    fn check(&self, test: &Test, output: &[u8], answer: &[u8]) -> Result<Decision> {
        let problem = &self.programs.problem;
        problem.check(
            Attempt { input: &test.input, output, answer },
            &problem.flags_of(test).output,
            self.has_flags,
        )
    }

    /// In Kattis's order: the interactor's failure, its rejection if it left first, the solution's
    /// fault, and then the interactor's decision.
    fn interact(
        &self,
        program: &Program,
        limits: Limits,
        interactor: &Decider,
        test: &Test,
    ) -> Result<Trial> {
        let problem = &self.programs.problem;
        let answer = test.answer.as_deref().unwrap_or_default();
        let attempt = Attempt { input: &test.input, output: b"", answer };
        let call = interactor.call(attempt, &problem.flags_of(test).output)?;
        let sides = [(program, limits), (&call.program, interactor.helper.limits)];
        let exchange::Exchange {
            mut solution,
            interactor: run,
            has_interactor_left_first,
            has_unread_replies,
            transcript,
        } = exchange::run(sides, interactor.protocol.right_status())?;
        // When the solution breaks a limit, the interactor is ended with it.
        let was_stopped =
            solution.fault.is_some() && !solution.has_crashed() && !has_interactor_left_first;
        let decision = (!was_stopped)
            .then(|| call.decision("interactor", &run))
            .transpose()
            .map_err(|error| {
                let ending =
                    format!("\nbefore that, the solution ended with {}", solution.ending());
                anyhow!("{error}{}", if has_interactor_left_first { "" } else { &ending })
            })?;
        // With any other status than that for a right answer, the judge ends the solution.
        let is_cut_short = run.status != Some(interactor.protocol.right_status());
        if has_interactor_left_first
            && (is_cut_short || matches!(decision, Some(Decision::Wrong(_))))
        {
            solution.fault = None;
        } else if let Some(Fault { kind: FaultKind::Hang, reason }) = &mut solution.fault {
            if was_stopped && has_unread_replies {
                *reason = "the solution does not read the replies".into();
            } else if was_stopped {
                *reason =
                    "both sides were waiting; the solution may have forgotten to flush its output"
                        .into();
            }
        }
        let trial = Trial::of(solution, |_| match decision {
            Some(Decision::Right(_)) if !problem.checkers().is_empty() => {
                self.check(test, &call.output()?, answer).map(Some)
            }
            decision => Ok(decision),
        })?;
        Ok(Trial { transcript: Some(transcript), ..trial })
    }

    /// Derives an open time limit, and returns whether it has risen.
    fn raise_time_limit(&self) -> Result<bool> {
        let timing = self.programs.problem.timing.as_ref();
        let Some(timing) = timing.filter(|_| self.is_time_limit_open.take()) else {
            return Ok(false);
        };
        say("timing the accepted submissions, to find the time limit");
        let mut slowest: f64 = 0.0;
        'solutions: for (number, solution) in (1..).zip(&timing.solutions) {
            let Ok(program) = solution.program() else { continue };
            let task = format!(
                "timing {} ({number} of {})",
                solution.short_name(),
                timing.solutions.len()
            );
            let wait = progress::announce(task.clone());
            let mut seconds: f64 = 0.0;
            for (number, (case, flags)) in (1..).zip(&timing.inputs) {
                wait.set_message(format!("{task} on case {number} of {}", timing.inputs.len()));
                let trial = self.trial(program, Limits::GENEROUS, &Test::stored(case, flags)?)?;
                if trial.verdict.is_failure() {
                    continue 'solutions;
                }
                seconds = seconds.max(trial.usage.seconds);
            }
            slowest = slowest.max(seconds);
        }
        // The limit so far is one `resolution`. A factor keeps what `--sanitize` adds.
        let factor = (slowest * timing.times / timing.resolution).ceil().max(1.0);
        let least = self.limits.get();
        self.limits.set(Limits { seconds: least.seconds * factor, ..least });
        say(format!("the limits are {}", self.limits.get()));
        Ok(factor > 1.0)
    }
}
