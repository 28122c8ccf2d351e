//! A program that decides between several right answers: `checker INPUT OUTPUT ANSWER`.

use crate::answer::{excerpt, lines, read_text};
use crate::build::Program;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::fs::{self, File};
use std::process::{Child, ExitStatus, Stdio};
use std::time::Duration;
use wait_timeout::ChildExt;

const PATIENCE: Duration = Duration::from_secs(30);

/// Why `output` is wrong, if it is. An error is the checker's own fault.
///
/// Its status is 0 for right, and 1 or 2 for wrong.
pub fn objection(
    checker: &Program,
    input: &[u8],
    output: &str,
    answer: &str,
) -> Result<Option<String>> {
    let folder = tempfile::tempdir()?;
    let file = |name: &str| folder.path().join(name);
    fs::write(file("input"), input)?;
    // Checkers are written for text without the blank space that never counts.
    fs::write(file("output"), lines(output).join("\n"))?;
    fs::write(file("answer"), lines(answer).join("\n"))?;
    let mut command = checker.to_command();
    let log = File::create(file("log"))?;
    command.args(["input", "output", "answer"].map(file)).current_dir(&folder);
    command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
    let failed = || format!("the checker {} failed", checker.name);
    let status = command.spawn().map_err(Into::into).and_then(wait).with_context(failed)?;
    let log = read_text(&file("log"))?;
    let said = log.trim().lines().tail(3).map(excerpt).join("\n");
    let crash_sign = checker.language.and_then(|language| language.crash_sign);
    let has_crashed = crash_sign.is_some_and(|sign| log.contains(sign));
    match status.code() {
        Some(0) => Ok(None),
        Some(1 | 2) if !has_crashed => {
            Ok(Some(format!("the checker rejects it: {said}").trim_end_matches([':', ' ']).into()))
        }
        _ => bail!("{} with {status}\n{said}", failed()),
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
