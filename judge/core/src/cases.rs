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
    let mut files = Vec::new();
    for entry in
        WalkDir::new(folder).max_depth(depth).sort_by(by_name).into_iter().filter_entry(holds_cases)
    {
        let path = entry.with_context(|| format!("cannot read {}", folder.display()))?.into_path();
        files.extend(path.is_file().then_some(path));
    }
    Ok(files)
}

/// Each `.in` file below `folder`, with its `.ans` or else its `.out`, in any letter case.
pub fn stored_in(folder: &Path) -> Result<Vec<StoredCase>> {
    let files = files_in(folder, usize::MAX)?;
    let folded = |file: &Path| file.with_file_name(lower_name(file));
    let by_folded_name = HashMap::<_, _>::from_iter(files.iter().map(|file| (folded(file), file)));
    let case = |input: &PathBuf| {
        let answer = ["ans", "out"].into_iter().find_map(|extension| {
            // `a.in` and `A.in` may both exist, so the exact name comes first.
            let exact = input.with_extension(extension);
            let other = by_folded_name.get(&folded(&exact)).map(|&file| file.clone());
            other.map(|other| if exact.is_file() { exact } else { other })
        });
        StoredCase { input: input.clone(), answer }
    };
    Ok(files.iter().filter(|file| lower_name(file).ends_with(".in")).map(case).collect())
}

/// Those of `files` that are named `ROLE.EXT` or `ROLE_*.EXT`.
pub fn with_role<'a>(files: &'a [PathBuf], role: &'a str) -> impl Iterator<Item = &'a PathBuf> {
    files.iter().filter(move |file| {
        lower_name(file).strip_prefix(role).is_some_and(|rest| rest.starts_with(['.', '_']))
    })
}
