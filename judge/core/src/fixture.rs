//! What it means to pass a fixture of this workspace.

use crate::answer::Comparison;
use crate::build::{Program, Recipe};
use crate::cases::{is_invalid, StoredCase};
use crate::checker::{ask_checker, Attempt};
use crate::folder::ProblemFolder;
use crate::language::RUST;
use crate::limits::{Limits, COST_OF_CHECKS};
use crate::metadata::NamedFiles;
use crate::run::crash;
use crate::run::runner::{Run, Runner};
use crate::text::{lines, read_bytes, read_text};
use anyhow::{bail, ensure, Context, Result};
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

/// How a crate's solution is run and checked, as its folder of fixtures says.
pub struct FixtureRules {
    limits: Limits,
    files: NamedFiles,
    comparison: Comparison,
    checker: Option<Recipe>,
}

/// A run that has passed.
pub struct Passed {
    pub stderr: String,
    /// What its snapshot holds.
    pub report: String,
}

impl FixtureRules {
    /// The rules in `folder`. A build that `has_checks` for overflow gets more than the stated limits.
    pub fn of(folder: &Path, has_checks: bool) -> Result<FixtureRules> {
        let folder = ProblemFolder::open(folder)?;
        let metadata = &folder.metadata;
        // The usual limits are only a guess, which must not keep a right solution from its judge.
        let is_lenient = has_checks || metadata.milliseconds.is_none();
        let limits = folder.terms(Limits::USUAL).for_language(Some(&RUST));
        Ok(FixtureRules {
            limits: limits.times(if is_lenient { COST_OF_CHECKS } else { 1 }),
            files: metadata.files.clone(),
            comparison: folder.comparison(),
            checker: checker_of(&folder)?,
        })
    }

    /// Runs `program` on a fixture, and fails unless it gives the answer, or refuses an invalid input.
    pub fn check(&self, program: &Program, case: &StoredCase) -> Result<Passed> {
        let input = read_bytes(&case.input)?;
        let runner = Runner::for_solution(self.files.clone())?;
        runner.set_input(&input)?;
        let run = runner.run(program, self.limits)?;
        let ending = || format!("{}\n{}", run.ending(), crash::whole(&run.stderr));
        let shown = if is_invalid(&case.input) {
            ensure!(run.status == Some(1), "expected a refusal with status 1, found {}", ending());
            String::from_utf8_lossy(&run.output).into_owned()
        } else {
            let answer = case.answer.as_ref().context("it needs its answer in a .out file")?;
            ensure!(run.fault.is_none(), "expected an answer, found {}", ending());
            self.check_output(&input, &run, &read_text(answer)?)?
        };
        let report = report(&String::from_utf8_lossy(&input), &shown, &run.stderr);
        Ok(Passed { stderr: run.stderr, report })
    }

    /// Returns the output as a snapshot shows it.
    fn check_output(&self, input: &[u8], run: &Run, answer: &str) -> Result<String> {
        let printed = String::from_utf8_lossy(&run.output);
        let output = printed.trim_start_matches('\u{feff}');
        let objection = match &self.checker {
            Some(recipe) => {
                ask_checker(&recipe.build(&|_| {})?, Attempt { input, output, answer })?
            }
            None => self.comparison.difference(answer, output),
        };
        if let Some(objection) = objection {
            bail!("{objection}");
        }
        // A snapshot must not demand the digits or the letter case that the comparison lets go.
        let is_only_close = self.checker.is_none() && !lines(output).eq(lines(answer));
        Ok(if is_only_close { lines(answer).join("\n") } else { printed.into_owned() })
    }
}

/// The checker among the fixtures, or else that of the fetched problem that they came from.
fn checker_of(own: &ProblemFolder) -> Result<Option<Recipe>> {
    let fetched =
        own.metadata.baekjoon.as_deref().and_then(|number| crate::fetched::find(number).ok());
    let fetched = fetched.map(|folder| ProblemFolder::open(&folder)).transpose()?;
    let checker =
        |folder: &ProblemFolder| folder.programs("checker", None).into_iter().find_map(Result::ok);
    Ok(checker(own).or_else(|| checker(fetched.as_ref()?)))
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
