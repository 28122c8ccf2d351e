mod search;
mod shrink;

use self::search::{Finding, Hunt};
use super::building::Built;
use super::outputs;
use super::problems::fixtures_for;
use super::saving::{free_fixture, keep, keep_exchange, write_case};
use super::subject::Subject;
use crate::flags::seconds;
use crate::terminal::print_unless_closed;
use anyhow::Result;
use itertools::Itertools;
use judge_core::problem::case::{Legality, Purpose, Test};
use judge_core::project::{checkout, fixtures_of, Binary};
use judge_core::run::interrupt;
use judge_core::text::{excerpt, say};
use judge_core::verdict::{Submission, MOST_DRAWN};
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
    let names = subject.names()?;
    names.note.iter().for_each(say);
    let found = subject.find(&names, Purpose::Hunt, &[])?;
    // A solution that names its own problem has its own place for fixtures.
    let folder =
        names.owner.as_ref().map_or(fixtures_of(&found.programs.problem.name), fixtures_for);
    let fixture = save.map(|name| free_fixture(&folder, &name)).transpose()?;
    let Built { submission, .. } = &found.build()?;
    if !submission.programs.can_check_new_inputs() {
        say("there is no right solution, so answers are not checked: only crashes and broken limits count");
    }
    say(format!(
        "searching for up to {seconds} s (seed {seed}), with {} for a run",
        submission.limits.get()
    ));
    let mut hunt = Hunt::new(submission);
    let Some(first) = hunt.search(seed, Duration::from_secs_f64(seconds))? else {
        hunt.finish();
        hunt.require_variety()?;
        let is_checked = submission.programs.can_check_new_inputs();
        let rest = if is_checked {
            "`test` also checks time and memory"
        } else {
            "their answers were not checked"
        };
        say(format!("no fault found in {} inputs; {rest}", hunt.inputs_tried()));
        return Ok(true);
    };
    let number = hunt.inputs_tried();
    let name = &first.test.name;
    say(format!("found a fault in input {number}; shrinking it\nthat input is {name}"));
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
    // A mended solution could fail for good on a shrunk input that is illegal.
    let is_legal = matches!(submission.programs.validate(&finding.test), Ok(Legality::Legal));
    let case = if is_legal { finding } else { first };
    let save = |file: PathBuf| write_case(&file, &case.test).map(|()| file);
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
        let has_crate = checkout().is_some()
            && Binary::named(submission.programs.problem.name.as_ref())?.is_some();
        let snapshot =
            if has_crate { ", and `cargo insta test --review` gives it a snapshot" } else { "" };
        let what = if is_legal || smaller.is_none() { "" } else { ", with the original input" };
        say(format!("saved {}{what}; `test` will run it{snapshot}", file.display()));
    }
    Ok(())
}

fn report_shrinking(submission: &Submission, first: &Finding, smallest: &Finding) -> Result<()> {
    say(format!("shrunk from {} to {} bytes", first.test.input.len(), smallest.test.input.len()));
    let programs = &submission.programs;
    if let Ok(Legality::Unknown) = programs.validate(&smallest.test) {
        let original = keep(&Test { name: "original".into(), ..first.test.clone() })?;
        say(format!(
            "warning: there is no validator, so the shrunk input may be illegal; the original is in {}",
            original.display()
        ));
    }
    Ok(())
}

fn repeats(submission: &Submission, finding: &Finding) -> Result<bool> {
    for _ in 0..REPEATS {
        if !submission.judge(&finding.test)?.verdict.is_failure() {
            return Ok(false);
        }
    }
    Ok(true)
}

fn report(submission: &Submission, Finding { test, trial }: &Finding) -> Result<()> {
    let problem = &submission.programs.problem;
    print_unless_closed(&test.input)?;
    say(format!("{}: {}", trial.verdict.name(), trial.detail(test)));
    if let Some(transcript) = &trial.transcript {
        say(keep_exchange(test, transcript)?);
    }
    if let Some(outputs) = outputs::shown(problem, test, trial)? {
        say(outputs);
    } else if let Some(answer) = &test.answer {
        say(format!("expected {}", excerpt(&String::from_utf8_lossy(answer).lines().join(", "))));
    }
    let can_draw = test.input.len() <= MOST_DRAWN;
    if let Some(built_in) =
        problem.built_in.as_ref().filter(|rules| can_draw && rules.is_legal(&test.input))
    {
        say(built_in.draw(&test.input)?.trim_end());
    }
    Ok(())
}
