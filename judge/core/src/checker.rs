//! Programs that decide between several right answers.

use crate::build::Program;
use crate::limits::Limits;
use crate::run::runner::{Run, Runner};
use crate::text::{excerpt, lines, read_text};
use anyhow::{anyhow, Context, Error, Result};
use itertools::Itertools;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// One run of a solution, to be checked.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub input: &'a [u8],
    pub output: &'a str,
    pub answer: &'a str,
}

/// Runs `checker INPUT OUTPUT ANSWER`, whose status is 0 for right, and 1 or 2 for wrong.
///
/// Returns why the output is wrong, if it is. An error is the checker's own fault.
pub fn ask_checker(checker: &Program, attempt: Attempt) -> Result<Option<String>> {
    // Checkers are written for text without the blank space that never counts.
    let output = lines(attempt.output).join("\n");
    let answer = lines(attempt.answer).join("\n");
    let (_folder, files) = as_files(Attempt { output: &output, answer: &answer, ..attempt })?;
    let (run, log) = run_checker(&checker.with_arguments(files), "")?;
    let crash_sign = checker.language.and_then(|language| language.crash_sign);
    let has_crashed = crash_sign.is_some_and(|sign| log.contains(sign));
    match run.status {
        Some(0) => Ok(None),
        Some(1 | 2) if !has_crashed => Ok(Some(rejection(&log))),
        _ => Err(failure(checker, &run, &log)),
    }
}

/// Likewise for a Kattis package: `validator INPUT ANSWER FEEDBACK/ FLAGS < OUTPUT`, whose status is
/// 42 for right and 43 for wrong.
pub fn ask_output_validator(
    validator: &Program,
    flags: &[String],
    attempt: Attempt,
) -> Result<Option<String>> {
    let (folder, [input, _, answer]) = as_files(Attempt { output: "", ..attempt })?;
    // The format demands the slash at its end.
    let feedback = folder.path().join("feedback").join("");
    fs::create_dir(&feedback)?;
    let with_files = validator.with_arguments([&input, &answer, &feedback]);
    let (run, log) = run_checker(&with_files.with_arguments(flags), attempt.output)?;
    let message = |name: &str| read_text(&feedback.join(name)).unwrap_or_default();
    let is_zero = |name: &str| message(name).trim().parse() == Ok(0.0_f64);
    match run.status {
        Some(42) if is_zero("score.txt") || is_zero("score_multiplier.txt") => {
            Ok(Some("the checker allows it, but gives it a score of 0".into()))
        }
        Some(42) => Ok(None),
        Some(43) => Ok(Some(rejection(&(log + &message("judgemessage.txt"))))),
        _ => Err(failure(validator, &run, &(log + &message("judgeerror.txt")))),
    }
}

/// A folder with the input, the output and the answer, and the paths of those three.
fn as_files(Attempt { input, output, answer }: Attempt) -> Result<(TempDir, [PathBuf; 3])> {
    let folder = tempfile::tempdir()?;
    let files = ["input", "output", "answer"].map(|name| folder.path().join(name));
    for (file, bytes) in files.iter().zip([input, output.as_bytes(), answer.as_bytes()]) {
        fs::write(file, bytes)?;
    }
    Ok((folder, files))
}

/// Also returns all that it printed.
fn run_checker(checker: &Program, stdin: &str) -> Result<(Run, String)> {
    let runner = Runner::new()?;
    runner.set_input(stdin.as_bytes())?;
    let run = runner.run(checker, Limits::GENEROUS);
    let run = run.with_context(|| format!("the checker {} failed", checker.name))?;
    let log = String::from_utf8_lossy(&run.output).into_owned() + &run.stderr;
    Ok((run, log))
}

fn rejection(log: &str) -> String {
    format!("the checker rejects it: {}", last_lines(log)).trim_end_matches([':', ' ']).into()
}

fn failure(checker: &Program, run: &Run, log: &str) -> Error {
    anyhow!("the checker {} failed with {}\n{}", checker.name, run.ending(), last_lines(log))
}

fn last_lines(log: &str) -> String {
    log.trim().lines().tail(3).map(excerpt).join("\n")
}
