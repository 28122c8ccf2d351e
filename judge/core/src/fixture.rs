//! What it means to pass a fixture, under `cargo test` and in `bundle`.

use crate::build::Program;
use crate::cases::{is_invalid, stored_in, StoredCase};
use crate::language::RUST;
use crate::limits::COST_OF_CHECKS;
use crate::problem::case::Test;
use crate::problem::parts::{Inputs, Problem};
use crate::problem::programs::Programs;
use crate::run::crash;
use crate::text::lines;
use crate::verdict::{Submission, Trial, Verdict};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::Path;

/// A snapshot shows this many lines of each text.
const SHOWN_LINES: usize = 40;

/// The folder `fixtures/PROBLEM` that `input` is in.
pub fn problem_folder(input: &Path) -> Option<&Path> {
    input
        .ancestors()
        .find(|folder| folder.parent().is_some_and(|parent| parent.ends_with("fixtures")))
}

/// `program` on the problem of its fixtures. A build that `has_checks` for overflow gets more than
/// the stated limits.
pub fn submission(problem: Problem, program: Program, has_checks: bool) -> Result<Submission> {
    problem.require_deciders()?;
    // A limit that is only a guess must not keep a right solution from its judge.
    let is_lenient = has_checks || problem.limits.seconds.is_none();
    let limits = problem.limits_for(Some(&RUST)).times(if is_lenient { COST_OF_CHECKS } else { 1 });
    Submission::new(Programs::new(problem, None)?, program, limits)
}

/// The stored cases of `problem` that are in its own folder, with those that a solver must refuse.
pub fn cases_of(problem: &Problem) -> Result<Vec<StoredCase>> {
    let Some(Inputs { folder, stored, .. }) = &problem.inputs else { return Ok(Vec::new()) };
    let all = || Ok(stored.iter().map(|(case, _)| case.clone()).collect());
    folder.as_deref().filter(|folder| folder.is_dir()).map_or_else(all, stored_in)
}

/// The trial on a fixture. For an invalid input, it fails unless the program refuses that.
pub fn run(submission: &Submission, case: &StoredCase) -> Result<(Test, Trial)> {
    let test = Test::stored(case, &None)?;
    if !is_invalid(&case.input) {
        return submission.judge(&test).map(|trial| (test, trial));
    }
    submission.runner.set_input(&test.input)?;
    let mut run = submission.runner.run(&submission.program, submission.limits.get())?;
    let stderr = crash::whole(&run.stderr);
    ensure!(
        run.status == Some(1),
        "expected a refusal with status 1, found {}\n{stderr}",
        run.ending()
    );
    run.fault = None;
    Ok((test, Trial { verdict: Verdict::Accepted, ..Trial::of(run, |_| Ok(None))? }))
}

/// What the snapshot of a fixture that has passed holds.
pub fn report_on(submission: &Submission, test: &Test, trial: &Trial) -> String {
    let output = String::from_utf8_lossy(&trial.output);
    // A snapshot must not demand the digits or the letter case that the comparison lets go.
    let is_compared =
        submission.programs.problem.checkers().is_empty() && trial.transcript.is_none();
    let answer = test.answer.as_deref().filter(|_| is_compared).map(String::from_utf8_lossy);
    let shown = match answer {
        Some(answer) if !lines(&output).eq(lines(&answer)) => lines(&answer).join("\n"),
        _ => output.into_owned(),
    };
    report(&String::from_utf8_lossy(&test.input), &shown, &trial.stderr)
}

/// What the snapshot of a fixture holds.
pub fn report(input: &str, stdout: &str, stderr: &str) -> String {
    [("input", input), ("stdout", stdout), ("stderr", stderr)].map(section).concat()
}

fn section((title, text): (&str, &str)) -> String {
    let mut section = if text.is_empty() { String::new() } else { format!("{title}:\n") };
    for line in text.lines().take(SHOWN_LINES) {
        let visible = line.chars().take(160).map(|c| if c.is_control() { '?' } else { c });
        section += format!("  {}", String::from_iter(visible)).trim_end();
        section += "\n";
    }
    if text.lines().count() > SHOWN_LINES {
        section += "  (more)\n";
    }
    section
}
