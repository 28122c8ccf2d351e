//! Folders of inputs and answers, as judges and their tools lay them out.

use anyhow::{Context, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Folders of a Kattis package that hold no cases.
const NOT_CASES: [&str; 3] = ["invalid_input", "invalid_output", "valid_output"];

pub struct StoredCase {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// A file's name in lower case.
pub fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The files in `folder`, down to `depth` levels, with 2 before 10. macOS's `._` files are left out.
pub fn files_in(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    let holds_cases = |entry: &DirEntry| {
        let name = lower_name(entry.path());
        entry.depth() == 0
            || !(name.starts_with("._") || name.ends_with(".files") || NOT_CASES.contains(&&*name))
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

/// Each input below `folder` with its answer, in any letter case: `NAME.in` with `NAME.ans` or else
/// `NAME.out`, and COCI's `NAME.in.1` with `NAME.out.1`.
pub fn stored_in(folder: &Path) -> Result<Vec<StoredCase>> {
    let files = files_in(folder, usize::MAX)?;
    let folded = |file: &Path| file.with_file_name(lower_name(file));
    let by_folded_name = HashMap::<_, _>::from_iter(files.iter().map(|file| (folded(file), file)));
    let case = |input: &PathBuf| {
        let (stem, number) = split_input_name(input)?;
        let answer = ["ans", "out"].into_iter().find_map(|extension| {
            // `a.in` and `A.in` may both exist, so the exact name comes first.
            let exact = input.with_file_name(format!("{stem}.{extension}{number}"));
            let other = by_folded_name.get(&folded(&exact)).map(|&file| file.clone());
            other.map(|other| if exact.is_file() { exact } else { other })
        });
        Some(StoredCase { input: input.clone(), answer })
    };
    Ok(files.iter().filter_map(case).collect())
}

/// What stands before and after the `.in` of an input's name.
pub fn split_input_name(file: &Path) -> Option<(String, String)> {
    let name = file.file_name()?.to_string_lossy();
    let start = name.to_ascii_lowercase().rfind(".in")?;
    let after = &name[start + ".in".len()..];
    let number = after.strip_prefix('.').filter(|number| !number.contains('.'));
    let is_numbered =
        number.is_some_and(|number| number.starts_with(|first: char| first.is_ascii_digit()));
    (after.is_empty() || is_numbered).then(|| (name[..start].into(), after.into()))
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
