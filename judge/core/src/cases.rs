//! Folders of inputs and answers, as judges and their tools lay them out.

use crate::case_names::pair_up;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Folders that hold no cases: those of a Kattis package, and what macOS adds to a zip.
const NOT_CASES: [&str; 4] = ["invalid_input", "invalid_output", "valid_output", "__macosx"];

#[derive(Clone)]
pub struct StoredCase {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// A file's name in lower case.
pub fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The files in `folder`, down to `depth` levels, with 2 before 10. Hidden files and folders are left out.
pub fn files_in(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let holds_cases = |entry: &DirEntry| {
        let name = lower_name(entry.path());
        entry.depth() == 0
            || !(name.starts_with('.') || name.ends_with(".files") || NOT_CASES.contains(&&*name))
    };
    let by_name = |a: &DirEntry, b: &DirEntry| {
        alphanumeric_sort::compare_os_str(a.file_name(), b.file_name())
    };
    let walk = WalkDir::new(folder).max_depth(depth).follow_links(true).sort_by(by_name);
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(holds_cases) {
        match entry {
            Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
            // A link that leads nowhere, or back up, holds nothing new.
            Err(error) if error.depth() > 0 && error.path().is_some_and(Path::is_symlink) => {}
            Err(error) => {
                return Err(error).with_context(|| format!("cannot read {}", folder.display()))
            }
        }
    }
    Ok(files)
}

/// Each input below `folder`, with its answer if it has one.
pub fn stored_in(folder: &Path) -> Result<Vec<StoredCase>> {
    cases_in(folder, usize::MAX)
}

/// The one input `file`, with its answer if it has one. That may be in a folder beside the file's own.
pub fn case_of(file: &Path) -> Result<StoredCase> {
    let path = std::path::absolute(file)?;
    let answer_below = |(depth, folder): (usize, &Path)| {
        cases_in(folder, depth).ok()?.into_iter().find(|case| case.input == path)?.answer
    };
    let answer = path.ancestors().enumerate().skip(1).take(2).find_map(answer_below);
    Ok(StoredCase { input: file.into(), answer })
}

fn cases_in(folder: &Path, depth: usize) -> Result<Vec<StoredCase>> {
    let files = files_in(folder, depth)?;
    let below =
        files.iter().map(|file| file.strip_prefix(folder)).collect::<Result<Vec<_>, _>>()?;
    let case = |(input, answer): (usize, Option<usize>)| StoredCase {
        input: files[input].clone(),
        answer: answer.map(|answer| files[answer].clone()),
    };
    Ok(pair_up(&below).into_iter().map(case).collect())
}

/// The inputs below `folder`, but for those that a solver must refuse.
pub fn valid_in(folder: &Path) -> Result<Vec<StoredCase>> {
    let is_valid =
        |case: &StoredCase| !is_invalid(case.input.strip_prefix(folder).unwrap_or(&case.input));
    Ok(stored_in(folder)?.into_iter().filter(is_valid).collect())
}

/// Whether `input` is one that a solver must refuse.
pub fn is_invalid(input: &Path) -> bool {
    input.parent().is_some_and(|folder| folder.ends_with("invalid"))
}

/// Those of `files` that are named `ROLE.EXT` or `ROLE_*.EXT`.
pub fn with_role<'a>(files: &'a [PathBuf], role: &'a str) -> impl Iterator<Item = &'a PathBuf> {
    files.iter().filter(move |file| {
        lower_name(file).strip_prefix(role).is_some_and(|rest| rest.starts_with(['.', '_']))
    })
}
