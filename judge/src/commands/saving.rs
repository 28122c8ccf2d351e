//! Inputs that are kept for the user. No file is ever overwritten.

use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use judge_core::problem::case::Test;
use judge_core::problem::programs::Programs;
use judge_core::run::interrupt;
use judge_core::text::{excerpt, indented};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

/// An input up to this size is shown in a report.
const SHOWN_BYTES: usize = 1000;
const SHOWN_LINES: usize = 30;

/// Writes a case to a new temporary folder, which `--cases` can run again.
pub fn keep(problem: &str, test: &Test) -> Result<PathBuf> {
    let file = new_file(problem, test, "in")?;
    write_case(&file, test)?;
    Ok(file)
}

/// Writes all that was said in an interactive problem to a new temporary folder, and says where.
pub fn keep_exchange(problem: &str, test: &Test, transcript: &[u8]) -> Result<String> {
    let file = new_file(problem, test, "interaction")?;
    fs::write(&file, transcript).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(format!("the whole exchange is in {}", file.display()))
}

/// Writes all that a solution printed to a new temporary folder, and says where.
pub fn keep_output(problem: &str, test: &Test, output: &[u8]) -> Result<String> {
    let file = new_file(problem, test, "output")?;
    fs::write(&file, output).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(format!("the whole output is in {}", file.display()))
}

fn new_file(problem: &str, test: &Test, extension: &str) -> Result<PathBuf> {
    let folder = tempfile::Builder::new().prefix(&format!("{problem}-")).tempdir()?.keep();
    let name = test.name.replace(" --", "-").replace([' ', '/', '\\'], "-");
    Ok(folder.join(format!("{name}.{extension}")))
}

/// Says where the input of `test` is kept, and shows it if it is short.
pub fn whereabouts(problem: &str, test: &Test) -> Result<String> {
    let file = test.file.clone().map_or_else(|| keep(problem, test), Ok)?;
    let mut lines = format!("the input is in {}", file.display());
    let text = String::from_utf8_lossy(&test.input);
    if text.len() <= SHOWN_BYTES && (1..=SHOWN_LINES).contains(&text.lines().count()) {
        lines += &format!("\n{}", indented(&text.lines().map(excerpt).join("\n")));
    }
    Ok(lines)
}

/// Gives `test` its answer. If the reference fails, the error shows the input.
pub fn add_answer(programs: &Programs, test: &mut Test) -> Result<()> {
    let Err(error) = programs.add_answer(test) else { return Ok(()) };
    interrupt::check()?;
    Err(anyhow!("{error:#}\n{}", whereabouts(&programs.problem.name, test)?))
}

/// Where the fixture `name` goes in `folder`, if it is new and can be written there.
pub fn free_fixture(folder: &Path, name: &str) -> Result<PathBuf> {
    let name = name.strip_suffix(".in").unwrap_or(name);
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
    ensure!(
        !name.is_empty() && name.chars().all(is_plain),
        "a fixture's name has only letters, digits, - and _"
    );
    let file = folder.join(format!("{name}.in"));
    for path in [&file, &file.with_extension("out")] {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already: choose another name",
            path.display()
        );
    }
    let existing = folder.ancestors().find(|folder| folder.symlink_metadata().is_ok());
    tempfile::tempfile_in(existing.unwrap_or(".".as_ref()))
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

/// Writes the input to `file`, and any answer to the `.out` beside it.
pub fn write_case(file: &Path, Test { input, answer, .. }: &Test) -> Result<()> {
    let answer = answer.as_ref().map(|answer| (file.with_extension("out"), answer));
    for (path, bytes) in answer.into_iter().chain([(file.into(), input)]) {
        fs::create_dir_all(file.with_file_name(""))
            .and_then(|()| File::create_new(&path)?.write_all(bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
