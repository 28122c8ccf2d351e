//! A folder in the layout of testcase-ac, a crate's fixtures, or plain inputs and answers.

use super::answer_check::AnswerCheck;
use super::helper::{Helper, Role};
use super::layout::{without_flags, Layout, Validator};
use crate::terminal::say;
use anyhow::{ensure, Result};
use judge_core::build::{is_installed, Recipe};
use judge_core::folder::ProblemFolder;
use std::path::{Path, PathBuf};

/// Fills `layout` with what `folder` holds. What it does not state stays as it is.
pub fn read(mut layout: Layout, folder: &ProblemFolder, testlib: Option<&Path>) -> Result<Layout> {
    let place = folder.path.display();
    let metadata = &folder.metadata;
    ensure!(
        !metadata.is_interactive,
        "{place} is an interactive problem, which the judge cannot judge"
    );
    layout.folder = Some(folder.path.clone());
    layout.terms = folder.terms(layout.terms.stated);
    layout.is_output_only = metadata.is_output_only;
    layout.compare = metadata.compare;
    layout.check = AnswerCheck::Compare(folder.comparison());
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
    let has_several_answers = metadata.has_several_answers && metadata.compare.tolerance.is_none();
    let needs_checker = has_several_answers || !folder.programs("checker", None).is_empty();
    layout.needs_checker =
        needs_checker.then(|| "it has several right answers, but no checker".into());
    Ok(layout)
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
