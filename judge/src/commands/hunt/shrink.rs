//! Decides which of the smaller inputs that a problem offers count as the same failure.

use super::search::{Finding, Hunt};
use anyhow::{ensure, Error, Result};
use judge_core::problem::case::{Legality, Test};
use judge_core::problem::programs::Programs;
use judge_core::run::{crash::signature, interrupt};
use judge_core::text::say;
use judge_resize::shrink::{shrink_text, Caution, StillFails};
use std::time::{Duration, Instant};

/// Shrinking first looks for a smaller failure among this many inputs, for at most this long.
const FRESH_INPUTS: usize = 300;
const FRESH_TIME: Duration = Duration::from_secs(5);

/// The smallest failure that can be made of `first`, if that is smaller.
pub fn shrink(hunt: &mut Hunt, first: &Finding, budget: Duration) -> Option<Finding> {
    let programs = &hunt.submission.programs;
    let deadline = Instant::now() + budget;
    let mut shrinking = Shrinking { hunt, first, deadline, smallest: None, skipped: None };
    let ending = offer_smaller(programs, &first.test.input, budget, &mut |input| {
        shrinking.still_fails(input)
    });
    shrinking.hunt.progress.finish_and_clear();
    if let Some(error) = shrinking.skipped {
        say(format!("warning: a smaller legal input was skipped: {error:#}"));
    }
    if let Err(reason) = ending {
        say(format!("warning: a smaller input may fail too, but shrinking stopped: {reason:#}"));
    }
    shrinking.smallest
}

/// First it prefers the smallest failure that the generators give, and then it edits that.
fn offer_smaller(
    programs: &Programs,
    input: &[u8],
    budget: Duration,
    still_fails: StillFails,
) -> Result<()> {
    if let Some(built_in) = programs.problem.built_in.as_ref().filter(|rules| rules.is_legal(input))
    {
        return built_in.shrink(input, still_fails);
    }
    // An edited input may make the reference loop, and must not use up the time for shrinking.
    programs.tighten_reference_time();
    let deadline = Instant::now() + FRESH_TIME.min(budget / 4);
    let mut smallest = input.to_vec();
    let fresh_seeds = programs.seeded(input.len() as u64).take(FRESH_INPUTS);
    for (generator, seed) in fresh_seeds.take_while(|_| Instant::now() <= deadline) {
        let fresh = programs.generate(generator, seed)?;
        if fresh.len() < smallest.len() && still_fails(&fresh)? {
            smallest = fresh;
        }
    }
    match programs.has_validator() {
        true => shrink_text(&smallest, Caution::TryAnything, still_fails),
        // An interactor would blame the solution for an illegal input, and no reference can tell.
        false if programs.problem.interactor.is_some() => Ok(()),
        false => shrink_text(&smallest, Caution::KeepTheFormat, still_fails),
    }
}

struct Shrinking<'a, 'submission> {
    hunt: &'a mut Hunt<'submission>,
    first: &'a Finding,
    deadline: Instant,
    smallest: Option<Finding>,
    /// Why a legal input could not be judged.
    skipped: Option<Error>,
}

impl Shrinking<'_, '_> {
    fn still_fails(&mut self, input: &[u8]) -> Result<bool> {
        ensure!(Instant::now() < self.deadline, "--shrink-seconds ran out");
        if !self.is_worth_a_try(input) {
            return Ok(false);
        }
        let mut test = Test::generated(self.first.test.name.clone(), input.to_vec());
        test.flags = self.first.test.flags.clone();
        let is_legal = match self.hunt.submission.programs.validate(&test)? {
            Legality::Illegal(_) => return Ok(false),
            Legality::Legal => true,
            Legality::Unknown => false,
        };
        let finding = self.judge(test, is_legal)?;
        let Some(finding) = finding.filter(|found| self.is_same_failure(found, is_legal)) else {
            return Ok(false);
        };
        self.smallest = Some(finding);
        Ok(true)
    }

    fn is_worth_a_try(&mut self, input: &[u8]) -> bool {
        let bytes = self.smallest.as_ref().unwrap_or(self.first).test.input.len();
        input.len() <= bytes
            && self.hunt.is_new(input, &format!(", and the smallest fault has {bytes} bytes"))
    }

    /// An edit may have made an input that the reference or the checker cannot take. That is no failure.
    fn judge(&mut self, mut test: Test, is_legal: bool) -> Result<Option<Finding>> {
        let answer = self.hunt.submission.programs.add_answer(&mut test);
        let judged = answer.and_then(|()| self.hunt.judge(test));
        interrupt::check()?;
        Ok(judged.unwrap_or_else(|error| {
            self.skipped = is_legal.then_some(error);
            None
        }))
    }

    /// On an input that may be illegal, another verdict is probably another failure.
    fn is_same_failure(&self, found: &Finding, is_legal: bool) -> bool {
        let first = self.first.trial.verdict;
        match is_legal {
            true => !found.trial.verdict.is_limit() || first.is_limit(),
            // With no reference to refuse it, any broken input would pass for a crash.
            false if !self.hunt.submission.programs.can_check_new_inputs() => {
                found.trial.verdict == first
                    && signature(&found.trial.stderr) == signature(&self.first.trial.stderr)
            }
            false => found.trial.verdict == first,
        }
    }
}
