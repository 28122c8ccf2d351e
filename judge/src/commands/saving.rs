//! Inputs that are kept for the user. No file is ever overwritten.

use crate::source::fixtures_of;
use anyhow::{ensure, Context, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// Writes an input and its answer to a new temporary folder, which `--cases` can run again.
pub fn keep(problem: &str, name: &str, input: &[u8], answer: &str) -> Result<PathBuf> {
    let folder = tempfile::Builder::new().prefix(&format!("{problem}-")).tempdir()?.keep();
    let name = name.replace(" --", "-").replace([' ', '/', '\\'], "-");
    let file = folder.join(format!("{name}.in"));
    write_case(&file, input, answer)?;
    Ok(file)
}

/// Where the fixture `name` of `problem` goes, if it is new and can be written there.
pub fn free_fixture(problem: &str, name: &str) -> Result<PathBuf> {
    let name = name.strip_suffix(".in").unwrap_or(name);
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    ensure!(
        !name.is_empty() && name.chars().all(is_plain),
        "a fixture's name has only letters, digits, - and _"
    );
    let folder = fixtures_of(problem);
    let file = folder.join(format!("{name}.in"));
    for path in [&file, &file.with_extension("out")] {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already: choose another name",
            path.display()
        );
    }
    let existing = folder.ancestors().find(|folder| folder.symlink_metadata().is_ok());
    tempfile::tempfile_in(existing.unwrap_or(&folder))
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

/// Writes `input` to `file`, and `answer` to the `.out` beside it.
pub fn write_case(file: &Path, input: &[u8], answer: &str) -> Result<()> {
    for (path, bytes) in [(&*file.with_extension("out"), answer.as_bytes()), (file, input)] {
        fs::create_dir_all(file.with_file_name(""))
            .and_then(|()| File::create_new(path)?.write_all(bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
