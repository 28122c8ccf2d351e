mod search;
mod shrink;

use self::search::{Finding, Hunt};
use super::saving::{free_fixture, keep, write_case};
use super::subject::Subject;
use crate::limits::seconds;
use crate::problem::interface::{Legality, Purpose};
use crate::source::crate_named;
use crate::terminal::{print_unless_closed, say};
use crate::verdict::{Submission, Verdict, MOST_DRAWN};
use anyhow::Result;
use itertools::Itertools;
use judge_core::run::interrupt;
use judge_core::text::excerpt;
use std::path::PathBuf;
use std::time::Duration;

/// A failure must happen this many more times to count as one that repeats.
const REPEATS: usize = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// Give up searching after this long
    #[arg(long, default_value_t = 15.0, value_parser = seconds)]
    seconds: f64,
    /// Stop shrinking after this long, and print the smallest input so far
    #[arg(long, value_name = "SECONDS", default_value_t = 120.0, value_parser = seconds)]
    shrink_seconds: f64,
    /// The random seed for the inputs that are tried
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Add the case to fixtures/PROBLEM/ as NAME.in and NAME.out
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(Arguments { seconds, shrink_seconds, seed, save, subject }: Arguments) -> Result<bool> {
    let found = subject.find(Purpose::Hunt, None)?;
    let fixture = save.map(|name| free_fixture(found.problem.name(), &name)).transpose()?;
    let submission = &found.build()?;
    say(format!(
        "searching for up to {seconds} s (seed {seed}), with {} for a run",
        submission.limits.get()
    ));
    let mut hunt = Hunt::new(submission);
    let Some(first) = hunt.search(seed, Duration::from_secs_f64(seconds))? else {
        hunt.finish();
        say(format!(
            "no fault found in {} inputs; `test` also checks time and memory",
            hunt.inputs_tried()
        ));
        return Ok(true);
    };
    let number = hunt.inputs_tried();
    let name = &first.test.name;
    hunt.progress.suspend(|| {
        say(format!("found a fault in input {number}; shrinking it\nthat input is {name}"))
    });
    let smaller = shrink::shrink(&mut hunt, &first, Duration::from_secs_f64(shrink_seconds));
    hunt.finish();
    hand_over(submission, &first, smaller.as_ref(), fixture)?;
    Ok(false)
}

/// Saves the smallest finding as `fixture`, if one is wanted, and reports it.
fn hand_over(
    submission: &Submission,
    first: &Finding,
    smaller: Option<&Finding>,
    fixture: Option<PathBuf>,
) -> Result<()> {
    let finding = smaller.unwrap_or(first);
    // After Ctrl-C nothing can run, but what was found is still worth having.
    let repeats = interrupt::check().is_err() || repeats(submission, finding)?;
    let save =
        |file: PathBuf| write_case(&file, &finding.test.input, &finding.answer).map(|()| file);
    let saved = fixture.filter(|_| repeats).map(save);
    report(submission, finding)?;
    if smaller.is_some() {
        report_shrinking(submission, first, finding)?;
    }
    if !repeats {
        say(
            "warning: the failure did not repeat, so no fixture is saved; look for memory that is \
             never set, random numbers, or a time close to the limit",
        );
    }
    if let Some(file) = saved.transpose()? {
        let has_crate = crate_named(submission.problem.name().as_ref()).is_some();
        let snapshot =
            if has_crate { ", and `cargo insta test --review` gives it a snapshot" } else { "" };
        say(format!("saved {}; `test` will run it{snapshot}", file.display()));
    }
    Ok(())
}

fn report_shrinking(submission: &Submission, first: &Finding, smallest: &Finding) -> Result<()> {
    say(format!("shrunk from {} to {} bytes", first.test.input.len(), smallest.test.input.len()));
    let problem = &submission.problem;
    if let Ok(Legality::Unknown) = problem.validate(&smallest.test) {
        let original = keep(problem.name(), "original", &first.test.input, &first.answer)?;
        say(format!(
            "warning: there is no validator, so the shrunk input may be illegal; the original is in {}",
            original.display()
        ));
    }
    Ok(())
}

fn repeats(submission: &Submission, finding: &Finding) -> Result<bool> {
    for _ in 0..REPEATS {
        if submission.judge(&finding.test, &finding.answer)?.verdict == Verdict::Accepted {
            return Ok(false);
        }
    }
    Ok(true)
}

fn report(submission: &Submission, Finding { test, answer, trial }: &Finding) -> Result<()> {
    let input = &test.input;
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
