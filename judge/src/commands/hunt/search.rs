//! The search for a failure.

use crate::commands::saving::add_answer;
use crate::terminal::spinner;
use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use judge_core::problem::case::{Purpose, Test};
use judge_core::text::say;
use judge_core::verdict::{Submission, Trial, Verdict};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// On more bytes than this, a limit tells of slowness and not of a hang. That is for `test`.
const SMALL: usize = 1000;

/// An input that the solution fails.
pub struct Finding {
    pub test: Test,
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
        let programs = &self.submission.programs;
        let deadline = Instant::now() + budget;
        let counts =
            |found: &Finding| !found.trial.verdict.is_limit() || found.test.input.len() <= SMALL;
        for test in
            programs.fixed_inputs().interleave(programs.generated_inputs(seed, Purpose::Hunt))
        {
            let mut test = test?;
            if self.is_new(&test.input, "") {
                add_answer(programs, &mut test)?;
                if let Some(finding) = self.judge(test)?.filter(counts) {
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
    pub fn judge(&mut self, test: Test) -> Result<Option<Finding>> {
        let trial = self.submission.judge(&test)?;
        self.timeouts += usize::from(trial.verdict == Verdict::TimeLimit);
        Ok(trial.verdict.is_failure().then_some(Finding { test, trial }))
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
