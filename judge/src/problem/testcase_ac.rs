//! A folder in the layout of testcase-ac, a crate's fixtures, or plain inputs and answers.

use super::answer_check::AnswerCheck;
use super::helper::{Helper, Role};
use super::layout::{without_flags, Layout, Validator};
use crate::terminal::say;
use anyhow::{ensure, Result};
use judge_core::build::{is_installed, Recipe};
use judge_core::folder::ProblemFolder;
use judge_core::limits::{Limits, Terms};
use std::path::{Path, PathBuf};

/// Fills `layout` with what `folder` holds. What it does not state stays as it is.
pub fn read(mut layout: Layout, folder: &ProblemFolder, testlib: Option<&Path>) -> Result<Layout> {
    let place = folder.path.display();
    let metadata = &folder.metadata;
    ensure!(
        !metadata.is_output_only,
        "{place} is an output-only problem, which has no inputs to judge on"
    );
    ensure!(
        !metadata.is_interactive,
        "{place} is an interactive problem, which the judge cannot judge"
    );
    layout.folder = Some(folder.path.clone());
    layout.terms = terms_of(folder, layout.terms.stated)?;
    layout.files = metadata.files.clone();
    layout.stored = without_flags(folder.cases()?);

    let programs = |prefix: &str| runnable(folder.programs(prefix, testlib));
    let helpers =
        |prefix: &str, role: Role| programs(prefix).map(move |recipe| Helper::of(role, recipe));
    layout.single_generators = programs("singlegen").map(with_answer).collect();
    layout.generators = helpers("generator", Role::Generator).collect();
    layout.references = helpers("correct", Role::Reference).collect();
    layout.validators =
        helpers("validator", Role::Validator).take(1).map(Validator::plain).collect();
    if let Some(checker) = helpers("checker", Role::Checker).next() {
        layout.check = AnswerCheck::Checker(checker);
    }
    layout.needs_checker =
        metadata.has_several_answers || !folder.programs("checker", None).is_empty();
    Ok(layout)
}

fn terms_of(folder: &ProblemFolder, usual: Limits) -> Result<Terms> {
    let metadata = &folder.metadata;
    let stated = Limits {
        seconds: metadata
            .milliseconds
            .map_or(usual.seconds, |milliseconds| milliseconds as f64 / 1e3),
        megabytes: metadata.megabytes.unwrap_or(usual.megabytes),
    };
    let is_from_olympiad =
        folder.path.canonicalize()?.ancestors().skip(1).any(|above| above.ends_with("koi"));
    Ok(Terms {
        stated,
        has_extras: !metadata.has_exact_limits && !is_from_olympiad,
        has_memory_floor: !metadata.has_exact_limits,
    })
}

/// Skips, with a warning, each program that this machine cannot run.
fn runnable(programs: Vec<Result<Recipe>>) -> impl Iterator<Item = Recipe> {
    let require_compiler = |recipe: Recipe| {
        let language = recipe.languages()?[0];
        let name = recipe.source.display();
        ensure!(is_installed(language), "{name} needs {}, which is not installed", language.name());
        Ok(recipe)
    };
    programs.into_iter().filter_map(move |program| {
        program.and_then(require_compiler).map_err(|error| say(format!("warning: {error:#}"))).ok()
    })
}

fn with_answer(generator: Recipe) -> (Helper, Option<PathBuf>) {
    let mut answer = generator.source.clone().into_os_string();
    answer.push(".out");
    let answer = Some(PathBuf::from(answer)).filter(|answer| answer.is_file());
    (Helper::of(Role::Generator, generator), answer)
}
