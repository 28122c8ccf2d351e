use super::saving::{free_fixture, keep, write_case};
use super::subject::Subject;
use crate::limits::seconds;
use crate::problem::interface::{Legality, Purpose};
use crate::run::interrupt;
use crate::terminal::{print_unless_closed, say, spinner};
use crate::verdict::{Submission, Trial, Verdict};
use anyhow::{ensure, Context, Result};
use indicatif::ProgressBar;
use itertools::Itertools;
use judge_core::answer::excerpt;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// On more bytes than this, a limit tells of slowness and not of a hang. That is for `test`.
const SMALL: usize = 1000;
const MOST_DRAWN: usize = 10_000;
/// A failure must happen this many more times to count as one that repeats.
const REPEATS: usize = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// Give up searching after this long
    #[arg(long, default_value_t = 15.0, value_parser = seconds)]
    seconds: f64,
    /// Settle for the smallest input so far after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 120.0, value_parser = seconds)]
    shrink_seconds: f64,
    /// Picks the inputs that are tried
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Add the case to fixtures/PROBLEM/ as NAME.in and NAME.out
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    #[command(flatten)]
    subject: Subject,
}

struct Finding {
    input: Vec<u8>,
    answer: String,
    trial: Trial,
}

struct Hunt<'a> {
    submission: &'a Submission,
    tried: HashSet<u64>,
    hasher: RandomState,
    timeouts: usize,
    progress: ProgressBar,
}

pub fn run(arguments: Arguments) -> Result<bool> {
    let submission = &arguments.subject.prepare(Purpose::Hunt, None)?;
    let problem = &submission.problem;
    let fixture = arguments.save.map(|name| free_fixture(problem.name(), &name)).transpose()?;
    let Arguments { seconds, seed, .. } = arguments;
    say(format!(
        "searching for up to {seconds} s (seed {seed}), with {} for a run",
        submission.limits
    ));
    let (tried, hasher) = (HashSet::new(), RandomState::new());
    let mut hunt = Hunt { submission, tried, hasher, timeouts: 0, progress: spinner() };

    let Some(first) = hunt.search(seed, Duration::from_secs_f64(seconds))? else {
        hunt.finish();
        say(format!(
            "no fault found in {} inputs; `test` also checks time and memory",
            hunt.tried.len()
        ));
        return Ok(true);
    };
    hunt.progress
        .suspend(|| say(format!("found a fault in input {}; shrinking it", hunt.tried.len())));
    let smaller = hunt.shrink(&first, Duration::from_secs_f64(arguments.shrink_seconds));
    hunt.finish();
    let finding = smaller.as_ref().unwrap_or(&first);

    // After Ctrl-C nothing can run, but what was found is still worth having.
    let repeats = interrupt::check().is_err() || repeats(submission, finding)?;
    let saved = fixture
        .filter(|_| repeats)
        .map(|file| write_case(&file, &finding.input, &finding.answer).map(|()| file));
    report(submission, finding)?;
    if smaller.is_some() {
        say(format!("shrunk from {} to {} bytes", first.input.len(), finding.input.len()));
        if let Ok(Legality::Unknown) = problem.validate(&finding.input) {
            let original = keep(problem.name(), "original", &first.input, &first.answer)?;
            say(format!("warning: there is no validator, so the shrunk input may be illegal; the original is in {}", original.display()));
        }
    }
    if !repeats {
        say(
            "warning: the failure did not repeat, so no fixture is saved; look for memory that is \
             never set, random numbers, or a time close to the limit",
        );
    }
    if let Some(file) = saved.transpose()? {
        say(format!("saved {}; `cargo insta test --review` gives it a snapshot", file.display()));
    }
    Ok(false)
}

impl Hunt<'_> {
    /// Tries fixed and generated inputs in turn, and at least one.
    fn search(&mut self, seed: u64, budget: Duration) -> Result<Option<Finding>> {
        let (problem, deadline) = (&self.submission.problem, Instant::now() + budget);
        for test in problem.fixed_inputs().interleave(problem.generate(seed, Purpose::Hunt)) {
            let test = test?;
            if self.is_new(&test.input, "") {
                let answer = test.answer.map_or_else(|| problem.answer(&test.input), Ok);
                let finding =
                    self.judge(test.input, answer.with_context(|| format!("on {}", test.name))?)?;
                if finding.as_ref().is_some_and(|found| {
                    !found.trial.verdict.is_limit() || found.input.len() <= SMALL
                }) {
                    return Ok(finding);
                }
            }
            if Instant::now() > deadline {
                break;
            }
        }
        Ok(None)
    }

    /// The smallest failure that it can make of `first`, if that is smaller.
    fn shrink(&mut self, first: &Finding, budget: Duration) -> Option<Finding> {
        let (problem, deadline) = (&self.submission.problem, Instant::now() + budget);
        let (mut smallest, mut skipped): (Option<Finding>, _) = (None, None);
        let shrunk = problem.shrink(&first.input, budget, &mut |input| {
            ensure!(Instant::now() < deadline, "--shrink-seconds ran out");
            let bytes = smallest.as_ref().unwrap_or(first).input.len();
            if input.len() > bytes
                || !self.is_new(input, &format!(", and the smallest fault has {bytes} bytes"))
            {
                return Ok(false);
            }
            let legality = problem.validate(input)?;
            if let Legality::Illegal(_) = legality {
                return Ok(false);
            }
            // An edit may have made an input that the reference or the checker cannot take.
            let finding =
                problem.answer(input).and_then(|answer| self.judge(input.to_vec(), answer));
            interrupt::check()?;
            let finding = finding.unwrap_or_else(|error| {
                skipped = matches!(legality, Legality::Legal).then_some(error);
                None
            });
            // On an input that may be illegal, another verdict is probably another failure.
            let finding = finding.filter(|found| match legality {
                Legality::Unknown => found.trial.verdict == first.trial.verdict,
                _ => !found.trial.verdict.is_limit() || first.trial.verdict.is_limit(),
            });
            let fails = finding.is_some();
            smallest = finding.or(smallest.take());
            Ok(fails)
        });
        self.progress.finish_and_clear();
        if let Some(error) = skipped {
            say(format!("warning: a smaller legal input was skipped: {error:#}"));
        }
        if let Err(reason) = shrunk {
            say(format!(
                "warning: a smaller input may fail too, but shrinking stopped: {reason:#}"
            ));
        }
        smallest
    }

    fn is_new(&mut self, input: &[u8], status: &str) -> bool {
        let is_new = self.tried.insert(self.hasher.hash_one(input));
        self.progress.set_message(format!("{} inputs tried{status}", self.tried.len()));
        is_new
    }

    /// The solution's failure on `input`, if it fails.
    fn judge(&mut self, input: Vec<u8>, answer: String) -> Result<Option<Finding>> {
        let trial = self.submission.judge(&input, &answer)?;
        self.timeouts += usize::from(trial.verdict == Verdict::TimeLimit);
        Ok((trial.verdict != Verdict::Accepted).then_some(Finding { input, answer, trial }))
    }

    fn finish(&self) {
        self.progress.finish_and_clear();
        match self.timeouts {
            0 => {}
            1 => say("1 run timed out"),
            timeouts => say(format!("{timeouts} runs timed out")),
        }
    }
}

fn repeats(submission: &Submission, finding: &Finding) -> Result<bool> {
    for _ in 0..REPEATS {
        if submission.judge(&finding.input, &finding.answer)?.verdict == Verdict::Accepted {
            return Ok(false);
        }
    }
    Ok(true)
}

fn report(submission: &Submission, Finding { input, answer, trial }: &Finding) -> Result<()> {
    print_unless_closed(input)?;
    say(format!("{}: {}", trial.verdict.name(), trial.detail));
    if trial.verdict != Verdict::WrongAnswer || trial.detail.starts_with("the checker") {
        say(format!("expected {}", excerpt(&answer.lines().join(", "))));
    }
    let drawing =
        if input.len() <= MOST_DRAWN { submission.problem.draw(input)? } else { String::new() };
    if !drawing.is_empty() {
        say(drawing.trim_end());
    }
    Ok(())
}
