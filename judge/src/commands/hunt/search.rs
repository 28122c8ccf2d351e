//! The search for a failure.

use crate::commands::saving::add_answer;
use anyhow::{bail, Result};
use indicatif::ProgressBar;
use itertools::Itertools;
use judge_core::problem::case::{Purpose, Test};
use judge_core::progress::spinner;
use judge_core::text::say;
use judge_core::verdict::{Submission, Trial, Verdict};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// On more bytes than this, a limit tells of slowness and not of a hang. That is for `test`,
/// unless that lacks a right solution.
const SMALL: usize = 1000;
/// A generator that prints one input for so many seeds ignores them.
const MOST_EQUAL_INPUTS: usize = 49;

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
    /// How many inputs were generated, if all of them were the same.
    equal_inputs: Option<usize>,
}

impl Hunt<'_> {
    pub fn new(submission: &Submission) -> Hunt<'_> {
        Hunt {
            submission,
            progress: spinner(""),
            tried: HashSet::new(),
            hasher: RandomState::new(),
            timeouts: 0,
            equal_inputs: None,
        }
    }

    pub fn inputs_tried(&self) -> usize {
        self.tried.len()
    }

    /// Tries fixed and generated inputs in turn, and at least one.
    pub fn search(&mut self, seed: u64, budget: Duration) -> Result<Option<Finding>> {
        let programs = &self.submission.programs;
        let deadline = Instant::now() + budget;
        let counts = |found: &Finding| {
            !found.trial.verdict.is_limit()
                || found.test.input.len() <= SMALL
                || !programs.can_check_new_inputs()
        };
        let mut first = None;
        let mut equal_inputs = Some(0);
        let generated = programs.generated_inputs(seed, Purpose::Hunt).take_while(|test| {
            let input = test.as_ref().ok().map(|test| &test.input);
            equal_inputs = equal_inputs
                .filter(|_| first.get_or_insert_with(|| input.cloned()).as_ref() == input)
                .map(|count| count + 1);
            equal_inputs <= Some(MOST_EQUAL_INPUTS)
        });
        for test in programs.fixed_inputs().interleave(generated) {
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
        self.equal_inputs = equal_inputs;
        Ok(None)
    }

    /// A search that has tried the same input again and again shows nothing.
    pub fn require_variety(&self) -> Result<()> {
        let Some(count @ 3..) = self.equal_inputs else { return Ok(()) };
        bail!("the generator printed the same input for {count} seeds; it must take its random seed from its first argument")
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
