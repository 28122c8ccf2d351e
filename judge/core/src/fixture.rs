//! What it means to pass a fixture of this workspace.

use crate::answer::{read_text, Comparison};
use crate::build::Recipe;
use crate::cases::{files_in, with_role};
use crate::checker;
use crate::language::Language;
use anyhow::{bail, ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::process::Output;

/// Whether `input` is one that a solver must refuse.
pub fn is_invalid(input: &Path) -> bool {
    input.parent().is_some_and(|folder| folder.ends_with("invalid"))
}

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
    let objection = match problem_folder(input).map(checker_in).transpose()?.flatten() {
        Some(recipe) => {
            checker::objection(&recipe.build(|| ())?, &std::fs::read(input)?, output, &answer)?
        }
        None => Comparison::Lines.difference(&answer, output),
    };
    match objection {
        Some(objection) => bail!("{objection}"),
        None => Ok(()),
    }
}

fn checker_in(folder: &Path) -> Result<Option<Recipe>> {
    let files = files_in(folder, 1)?;
    let source = with_role(&files, "checker").find(|file| Language::of_file(file).is_ok());
    Ok(source.map(|source| Recipe { headers: headers_among(&files), ..Recipe::of(source) }))
}

/// Those of `files` that C and C++ programs beside them may include.
pub fn headers_among(files: &[PathBuf]) -> Vec<PathBuf> {
    let is_header =
        |file: &&PathBuf| file.extension().is_some_and(|end| end == "h" || end == "hpp");
    files.iter().filter(is_header).cloned().collect()
}
