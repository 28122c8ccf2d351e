//! From a problem's name to what is on disk: a crate's fixtures, a folder, or a fetched problem.

use super::answer_check::AnswerCheck;
use super::layout::Layout;
use super::{kattis, testcase_ac};
use crate::source::{checkout, crate_named, fixtures_of};
use crate::terminal::say;
use anyhow::{anyhow, bail, Result};
use judge_builtin as builtin;
use judge_core::answer::Comparison;
use judge_core::cases::{case_of, files_in, lower_name, valid_in, StoredCase};
use judge_core::fetched;
use judge_core::folder::ProblemFolder;
use judge_core::limits::{Limits, Terms};
use judge_core::name::{baekjoon_number, crate_name};
use std::path::{Path, PathBuf};

/// What a crate's fixtures or a folder hold. For any other name, nothing but limits.
pub fn local(problem: &Path, testlib: Option<&Path>) -> Result<Layout> {
    let known = builtin::find(problem);
    let terms = Terms::on_baekjoon(known.map_or(Limits::USUAL, crate::limits::stated_limits));
    if let Some((name, root)) = crate_named(problem).zip(checkout()) {
        let fixtures = root.join("fixtures").join(&name);
        if fixtures.is_dir() {
            return of_crate(Layout::empty(name, terms), &fixtures, testlib);
        }
    } else if problem.is_dir() && known.is_none() {
        return of_folder(problem, testlib);
    }
    let name = crate_name(&problem.to_string_lossy()).map_err(|_| unknown(problem))?;
    Ok(Layout::empty(name, terms))
}

/// Like `local`, but a name with no inputs there must be the number of a fetched problem.
pub fn local_or_fetched(problem: &Path, testlib: Option<&Path>) -> Result<Layout> {
    let layout = local(problem, testlib)?;
    if layout.folder.is_some() {
        return Ok(layout);
    }
    let number = baekjoon_number(&layout.name).ok_or_else(|| unknown(problem))?;
    let folder = fetched::find(number).map_err(|error| anyhow!("{error}\n{}", unknown(problem)))?;
    of_folder(&folder, testlib)
}

pub fn of_folder(folder: &Path, testlib: Option<&Path>) -> Result<Layout> {
    let name = name_of(&folder.canonicalize()?);
    if kattis::is_package(folder) {
        return kattis::read(name, folder, testlib);
    }
    let layout = Layout::empty(name, Terms::on_baekjoon(Limits::USUAL));
    testcase_ac::read(layout, &ProblemFolder::open(folder)?, testlib)
}

/// `problem` with only the cases in `path`, which is a folder or one input.
pub fn with_cases(problem: &Path, path: &Path, testlib: Option<&Path>) -> Result<Layout> {
    if kattis::is_package(path) {
        return of_folder(path, testlib);
    }
    let is_one_input = path.is_file();
    let folder =
        if is_one_input { std::path::absolute(path)?.with_file_name("") } else { path.into() };
    let cases = if is_one_input { vec![case_of(path)?] } else { valid_in(path)? };
    let mut layout = local(problem, testlib)?;
    // The folder's own way to compare holds, unless the problem has one.
    let own = ProblemFolder::open(&folder)?;
    if let AnswerCheck::Compare(Comparison::Lines) = layout.check {
        let is_fetched =
            baekjoon_number(&layout.name).is_some_and(|number| fetched::find(number).is_ok());
        let has_no_say = layout.folder.is_none() && own.metadata.compare.comparison().is_none();
        let is_by_number = is_fetched && has_no_say && builtin::find(problem).is_none();
        layout.compare = layout.compare.or(own.metadata.compare);
        let usual = if is_by_number { Comparison::TestcaseAc } else { own.comparison() };
        layout.check = AnswerCheck::Compare(layout.compare.comparison().unwrap_or(usual));
    }
    Ok(layout.with_only_cases(folder, cases))
}

/// The cases that `hunt --save` has kept for the problem of `layout`, unless they are its own.
pub fn saved_cases(layout: &Layout) -> Result<Vec<StoredCase>> {
    let saved = fixtures_of(&layout.name);
    let own = layout.folder.as_ref().and_then(|folder| folder.canonicalize().ok());
    let is_apart =
        saved.canonicalize().is_ok_and(|saved| own.is_some_and(|own| !saved.starts_with(own)));
    if is_apart && saved.is_dir() {
        return valid_in(&saved);
    }
    Ok(Vec::new())
}

/// Refuses an archive, or a folder that has nothing else.
pub fn require_unpacked(path: &Path) -> Result<()> {
    let is_archive = |file: &PathBuf| {
        [".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz"]
            .iter()
            .any(|end| lower_name(file).ends_with(end))
    };
    let files =
        if path.is_file() { vec![path.into()] } else { files_in(path, 2).unwrap_or_default() };
    match files.first() {
        Some(first) if files.iter().all(is_archive) => {
            bail!("{} is an archive: unpack it, and name the folder", first.display())
        }
        _ => Ok(()),
    }
}

/// A crate that was made from a number also has that problem's inputs and programs.
fn of_crate(empty: Layout, fixtures: &Path, testlib: Option<&Path>) -> Result<Layout> {
    let folder = ProblemFolder::open(fixtures)?;
    let mut layout = testcase_ac::read(empty, &folder, testlib)?;
    match folder.metadata.baekjoon.as_deref().map(fetched::find) {
        Some(Ok(fetched)) => layout.add(of_folder(&fetched, testlib)?),
        Some(Err(error)) => {
            say(format!("warning: only the crate's own fixtures are used, since {error}"))
        }
        None => {}
    }
    Ok(layout)
}

fn unknown(problem: &Path) -> anyhow::Error {
    anyhow!(
        "{} is no built-in problem ({}), no crate with fixtures and no folder; for other \
         inputs, use `test --cases DIR`, or --generator and --reference",
        problem.display(),
        builtin::names()
    )
}

/// A name for the problem in a folder, or for the one that a file solves.
pub fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    crate_name(&stem).unwrap_or_else(|_| stem.into_owned())
}
