//! From a path or a name to what is on disk.

use super::folder::{group_in_testcase_ac, Folder};
use super::kattis;
use super::parts::{Inputs, Problem};
use crate::cases::{case_of, files_in, lower_name, valid_in, StoredCase};
use crate::language::Language;
use crate::name::crate_name;
use crate::project::fixtures_of;
use crate::{fetched, metadata};
use anyhow::{bail, ensure, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The problem in `path`. One that was made from a number also has that problem's inputs and programs.
pub fn in_folder(path: &Path, testlib: Option<&Path>) -> Result<Problem> {
    require_unpacked(path)?;
    let name = name_of(&path.canonicalize()?);
    if kattis::is_package(path) {
        return Ok(Problem { name, ..kattis::read(path, testlib)? });
    }
    let folder = Folder::open(path, testlib)?;
    let number = folder.metadata.baekjoon.clone();
    let mut problem = Problem { name, ..folder.problem()? };
    match number.as_deref().map(fetched::find) {
        Some(Ok(path)) => {
            let mut fetched = Folder::open(&path, testlib)?.problem()?;
            if let Some((inputs, fetched)) = problem.inputs.as_mut().zip(fetched.inputs.take()) {
                add_inputs(inputs, fetched);
            }
            problem = problem.over(fetched);
        }
        Some(Err(error)) => {
            problem.warnings.push(format!("only the crate's own fixtures are used, since {error}"))
        }
        None => {}
    }
    Ok(problem)
}

fn add_inputs(inputs: &mut Inputs, other: Inputs) {
    let text = |case: &StoredCase| std::fs::read(&case.input).ok();
    let texts = Vec::from_iter(inputs.stored.iter().map(|(case, _)| text(case)));
    inputs.stored.extend(other.stored.into_iter().filter(|(case, _)| !texts.contains(&text(case))));
    inputs.single_generators.extend(other.single_generators);
    inputs.generators.extend(other.generators);
    inputs.is_output_only |= other.is_output_only && inputs.stored.is_empty();
}

/// `problem` with only the cases in `paths`, each of which is a folder or one input. What their
/// folders say holds where the problem is silent.
pub fn with_cases(
    mut problem: Problem,
    paths: &[PathBuf],
    testlib: Option<&Path>,
) -> Result<Problem> {
    let mut cases = Vec::new();
    let mut folders = Vec::new();
    for path in paths {
        if kattis::is_package(path) {
            ensure!(
                paths.len() == 1,
                "{} is a package, so --cases takes nothing beside it",
                path.display()
            );
            return in_folder(path, testlib);
        }
        require_unpacked(path)?;
        let is_one_input = path.is_file();
        let folder =
            if is_one_input { std::path::absolute(path)?.with_file_name("") } else { path.into() };
        cases.extend(if is_one_input { vec![case_of(path)?] } else { valid_in(path)? });
        // One input may lie anywhere, among programs that have nothing to do with it.
        let is_problem = !is_one_input
            || folder.join(metadata::FILE).exists()
            || group_in_testcase_ac(&folder).is_some();
        if is_problem && !folders.contains(&folder) {
            problem = problem.over(Folder::open(&folder, testlib)?.without_inputs());
        }
        folders.push(folder);
    }
    // A pattern such as `tests/*` names the answers too.
    let answers = HashSet::<PathBuf>::from_iter(cases.iter().flat_map(|case| case.answer.clone()));
    cases
        .retain(|case| !std::path::absolute(&case.input).is_ok_and(|file| answers.contains(&file)));
    let stored = cases.into_iter().map(|case| (case, None)).collect();
    let folder = folders.into_iter().reduce(|first, other| {
        first
            .iter()
            .zip(&other)
            .take_while(|(ours, theirs)| ours == theirs)
            .map(|(part, _)| part)
            .collect()
    });
    let folder = folder.map(|shared| if shared == Path::new("") { ".".into() } else { shared });
    let inputs = Inputs { folder, stored, are_final: true, ..Inputs::default() };
    Ok(Problem { inputs: Some(inputs), ..problem })
}

/// Adds the cases that `hunt --save` has kept for `problem`, unless they are its own.
pub fn add_saved_cases(problem: &mut Problem) -> Result<()> {
    let saved = fixtures_of(&problem.name);
    let Some(inputs) = &mut problem.inputs else { return Ok(()) };
    let folder = inputs.folder.as_ref().and_then(|folder| folder.canonicalize().ok());
    let is_apart = saved
        .canonicalize()
        .is_ok_and(|saved| folder.is_some_and(|folder| !saved.starts_with(folder)));
    if is_apart && saved.is_dir() {
        inputs.saved = valid_in(&saved)?;
    }
    Ok(())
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

/// A name for the problem in a folder, or for the one that a file solves.
pub fn name_of(path: &Path) -> String {
    let name = if Language::of_file(path).is_ok() { path.file_stem() } else { path.file_name() };
    let stem = name.unwrap_or_default().to_string_lossy();
    crate_name(&stem).unwrap_or_else(|_| stem.into_owned())
}
