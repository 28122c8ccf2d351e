//! Programs that decide between several right answers.

use crate::build::Program;
use crate::text::{excerpt, lines, read_text};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use tempfile::TempDir;
use wait_timeout::ChildExt;

const PATIENCE: Duration = Duration::from_secs(30);

/// What a checker gets. None of its memory is being judged.
const MEGABYTES: u64 = 4096;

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
    let desk = Desk::new(checker, Attempt { output: &output, answer: &answer, ..attempt })?;
    let mut command = checker.to_command(MEGABYTES);
    command.args(["input", "output", "answer"].map(|name| desk.file(name))).stdin(Stdio::null());
    let (status, log) = desk.run(command)?;
    let crash_sign = checker.language.and_then(|language| language.crash_sign);
    let has_crashed = crash_sign.is_some_and(|sign| log.contains(sign));
    match status.code() {
        Some(0) => Ok(None),
        Some(1 | 2) if !has_crashed => Ok(Some(rejection(&log))),
        _ => bail!("{} with {status}\n{}", desk.failure(), last_lines(&log)),
    }
}

/// Likewise for a Kattis package: `validator INPUT ANSWER FEEDBACK/ FLAGS < OUTPUT`, whose status is
/// 42 for right and 43 for wrong.
pub fn ask_output_validator(
    validator: &Program,
    flags: &[String],
    attempt: Attempt,
) -> Result<Option<String>> {
    let desk = Desk::new(validator, attempt)?;
    // The format demands the slash at its end.
    let feedback = desk.file("feedback").join("");
    fs::create_dir(&feedback)?;
    let mut command = validator.to_command(MEGABYTES);
    command.args([&desk.file("input"), &desk.file("answer"), &feedback]).args(flags);
    command.stdin(File::open(desk.file("output"))?);
    let (status, log) = desk.run(command)?;
    let message = |name: &str| read_text(&feedback.join(name)).unwrap_or_default();
    match status.code() {
        Some(42) => Ok(None),
        Some(43) => Ok(Some(rejection(&(log + &message("judgemessage.txt"))))),
        _ => bail!(
            "{} with {status}\n{}",
            desk.failure(),
            last_lines(&(log + &message("judgeerror.txt")))
        ),
    }
}

fn rejection(log: &str) -> String {
    format!("the checker rejects it: {}", last_lines(log)).trim_end_matches([':', ' ']).into()
}

fn last_lines(log: &str) -> String {
    log.trim().lines().tail(3).map(excerpt).join("\n")
}

/// A folder with the three files that a checker reads.
struct Desk<'a> {
    checker: &'a Program,
    folder: TempDir,
}

impl Desk<'_> {
    fn new<'a>(checker: &'a Program, attempt: Attempt) -> Result<Desk<'a>> {
        let desk = Desk { checker, folder: tempfile::tempdir()? };
        fs::write(desk.file("input"), attempt.input)?;
        fs::write(desk.file("output"), attempt.output)?;
        fs::write(desk.file("answer"), attempt.answer)?;
        Ok(desk)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn failure(&self) -> String {
        format!("the checker {} failed", self.checker.name)
    }

    /// Returns how it ended, and all that it printed.
    fn run(&self, mut command: Command) -> Result<(ExitStatus, String)> {
        let log = File::create(self.file("log"))?;
        command.current_dir(&self.folder).stdout(log.try_clone()?).stderr(log);
        let status = command.spawn().map_err(Into::into).and_then(wait);
        Ok((status.with_context(|| self.failure())?, read_text(&self.file("log"))?))
    }
}

/// Waits for `child`, but ends it if it hangs.
pub fn wait(mut child: Child) -> Result<ExitStatus> {
    let Some(status) = child.wait_timeout(PATIENCE)? else {
        child.kill().and_then(|()| child.wait())?;
        bail!("no answer in {PATIENCE:?}");
    };
    Ok(status)
}
