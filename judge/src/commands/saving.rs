//! Inputs and outputs that are kept for the user. None of the user's files is ever overwritten.

use super::kept::kept_file;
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
/// Of a longer output or exchange, only so much is kept.
const MOST_KEPT_BYTES: usize = 4 << 20;

/// Writes a case to a temporary folder, which `--cases` can run again.
pub fn keep(test: &Test) -> Result<PathBuf> {
    let file = new_file("cases", test, "in")?;
    write_case(&file, test)?;
    Ok(file)
}

/// Keeps what was said in an interactive problem, and says where.
pub fn keep_exchange(test: &Test, transcript: &[u8]) -> Result<String> {
    let end = &transcript[transcript.len().saturating_sub(MOST_KEPT_BYTES)..];
    let what = if end.len() < transcript.len() { "end of the" } else { "whole" };
    Ok(format!("the {what} exchange is in {}", keep_text(test, "interaction", end)?))
}

/// Keeps what a solution printed, and says where.
pub fn keep_output(test: &Test, output: &[u8]) -> Result<String> {
    let start = &output[..output.len().min(MOST_KEPT_BYTES)];
    let what = if start.len() < output.len() { "start of the" } else { "whole" };
    Ok(format!("the {what} output is in {}", keep_text(test, "output", start)?))
}

fn keep_text(test: &Test, extension: &str, text: &[u8]) -> Result<String> {
    let file = new_file("outputs", test, extension)?;
    fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file.display().to_string())
}

fn new_file(kind: &'static str, test: &Test, extension: &str) -> Result<PathBuf> {
    let name = test.name.replace(" --", "-").replace([' ', '/', '\\', ':'], "-");
    kept_file(kind, &format!("{name}.{extension}"))
}

/// Says where the input of `test` is kept, and shows it if it is short.
pub fn whereabouts(test: &Test) -> Result<String> {
    let file = test.file.clone().map_or_else(|| keep(test), Ok)?;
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
    Err(anyhow!("{error:#}\n{}", whereabouts(test)?))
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
