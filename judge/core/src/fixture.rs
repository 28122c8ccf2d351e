//! What it means to pass a fixture of this workspace.

use crate::answer::Comparison;
use crate::build::Recipe;
use crate::cases::is_invalid;
use crate::checker::{ask_checker, Attempt};
use crate::folder::ProblemFolder;
use crate::text::{read_bytes, read_text};
use anyhow::{bail, ensure, Context, Result};
use std::path::Path;
use std::process::Output;

/// A snapshot shows this many lines of each text.
const SHOWN_LINES: usize = 40;

/// The folder `fixtures/PROBLEM` that `input` is in.
pub fn problem_folder(input: &Path) -> Option<&Path> {
    input
        .ancestors()
        .find(|folder| folder.parent().is_some_and(|parent| parent.ends_with("fixtures")))
}

/// Checks a solver's `run` on the fixture `input`: a refusal, or the answer in its `.out` file.
///
/// If the problem's folder holds a `checker`, that decides whether an answer is right.
pub fn check(input: &Path, run: &Output) -> Result<()> {
    let (stdout, stderr) =
        (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    if is_invalid(input) {
        ensure!(
            run.status.code() == Some(1),
            "expected a refusal with status 1, found {}: {stderr}",
            run.status
        );
        return Ok(());
    }
    let answer =
        read_text(&input.with_extension("out")).context("it needs its answer in a .out file")?;
    ensure!(run.status.success(), "expected an answer, found {}: {stderr}", run.status);
    let output = stdout.trim_start_matches('\u{feff}');
    let objection = match problem_folder(input).map(checker_of).transpose()?.flatten() {
        Some(recipe) => {
            let attempt = Attempt { input: &read_bytes(input)?, output, answer: &answer };
            ask_checker(&recipe.build(&|_| {})?, attempt)?
        }
        None => Comparison::Lines.difference(&answer, output),
    };
    match objection {
        Some(objection) => bail!("{objection}"),
        None => Ok(()),
    }
}

/// The checker among the fixtures, or else that of the fetched problem that they came from.
fn checker_of(fixtures: &Path) -> Result<Option<Recipe>> {
    let own = ProblemFolder::open(fixtures)?;
    let fetched =
        own.metadata.baekjoon.as_deref().and_then(|number| crate::fetched::find(number).ok());
    let fetched = fetched.map(|folder| ProblemFolder::open(&folder)).transpose()?;
    let folders = [Some(own), fetched].into_iter().flatten();
    Ok(folders.flat_map(|folder| folder.programs("checker", None)).find_map(Result::ok))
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
