//! The search for a failure.

use crate::problem::interface::{Purpose, Test};
use crate::terminal::{say, spinner};
use crate::verdict::{Submission, Trial, Verdict};
use anyhow::{Context, Result};
use indicatif::ProgressBar;
use itertools::Itertools;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// On more bytes than this, a limit tells of slowness and not of a hang. That is for `test`.
const SMALL: usize = 1000;

/// An input that the solution fails.
pub struct Finding {
    pub test: Test,
    pub answer: String,
    pub trial: Trial,
}

pub struct Hunt<'a> {
    pub submission: &'a Submission,
    pub progress: ProgressBar,
    tried: HashSet<u64>,
    hasher: RandomState,
    timeouts: usize,
}

impl Hunt<'_> {
    pub fn new(submission: &Submission) -> Hunt<'_> {
        Hunt {
            submission,
            progress: spinner(),
            tried: HashSet::new(),
            hasher: RandomState::new(),
            timeouts: 0,
        }
    }

    pub fn inputs_tried(&self) -> usize {
        self.tried.len()
    }

    /// Tries fixed and generated inputs in turn, and at least one.
    pub fn search(&mut self, seed: u64, budget: Duration) -> Result<Option<Finding>> {
        let problem = &self.submission.problem;
        let deadline = Instant::now() + budget;
        let counts =
            |found: &Finding| !found.trial.verdict.is_limit() || found.test.input.len() <= SMALL;
        for test in problem.fixed_inputs().interleave(problem.generate(seed, Purpose::Hunt)) {
            let mut test = test?;
            if self.is_new(&test.input, "") {
                let answer = test.answer.take().map_or_else(|| problem.answer(&test.input), Ok);
                let answer = answer.with_context(|| format!("on {}", test.name))?;
                if let Some(finding) = self.judge(test, answer)?.filter(counts) {
                    return Ok(Some(finding));
                }
            }
            if Instant::now() > deadline {
                break;
            }
        }
        Ok(None)
    }

    /// Notes that `input` is tried, and shows the progress with `status` after it.
    pub fn is_new(&mut self, input: &[u8], status: &str) -> bool {
        let is_new = self.tried.insert(self.hasher.hash_one(input));
        self.progress.set_message(format!("{} inputs tried{status}", self.tried.len()));
        is_new
    }

    /// The solution's failure on `test`, if it fails.
    pub fn judge(&mut self, test: Test, answer: String) -> Result<Option<Finding>> {
        let trial = self.submission.judge(&test, &answer)?;
        self.timeouts += usize::from(trial.verdict == Verdict::TimeLimit);
        Ok((trial.verdict != Verdict::Accepted).then_some(Finding { test, answer, trial }))
    }

    pub fn finish(&self) {
        self.progress.finish_and_clear();
        match self.timeouts {
            0 => {}
            1 => say("1 run timed out"),
            timeouts => say(format!("{timeouts} runs timed out")),
        }
    }
}
