//! How checkers and interactors are called, and what their endings mean.

use crate::build::Program;
use crate::run::runner::Run;
use crate::text::{excerpt, read_text};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

/// One run of a solution, to be checked.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub input: &'a [u8],
    pub output: &'a [u8],
    pub answer: &'a [u8],
}

/// What a check makes of an attempt. Each has a message, which may be empty if it is right.
pub enum Decision {
    Right(String),
    /// It is valid, with points that may not be the full score.
    Scored(String),
    PartlyRight(String),
    Wrong(String),
}

impl Decision {
    pub fn has_passed(&self) -> bool {
        matches!(self, Decision::Right(_) | Decision::Scored(_))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    /// `PROGRAM INPUT OUTPUT ANSWER`. Status 0 is right, 1 or 2 wrong, and 7 gives points.
    Testlib,
    /// `PROGRAM INPUT ANSWER FEEDBACK/ FLAGS < OUTPUT`. Status 42 is right, and 43 wrong.
    Kattis,
}

impl Protocol {
    pub fn right_status(self) -> i32 {
        if self == Protocol::Kattis {
            42
        } else {
            0
        }
    }
}

/// One call of a checker or an interactor, with its files.
pub struct Call {
    pub program: Program,
    protocol: Protocol,
    folder: TempDir,
}

impl Call {
    pub fn new(
        program: &Program,
        protocol: Protocol,
        attempt: Attempt,
        flags: &[String],
    ) -> Result<Call> {
        let folder = tempfile::tempdir()?;
        let write = |name: &str, bytes: &[u8]| {
            let file = folder.path().join(name);
            fs::write(&file, bytes).map(|()| file)
        };
        let input = write("input", attempt.input)?;
        let program = match protocol {
            Protocol::Testlib => {
                let output = write("output", &trimmed(attempt.output))?;
                program.with_arguments([input, output, write("answer", &trimmed(attempt.answer))?])
            }
            Protocol::Kattis => {
                // The format demands the slash at its end.
                let feedback = folder.path().join("feedback").join("");
                fs::create_dir(&feedback)?;
                let files: [PathBuf; 3] = [input, write("answer", attempt.answer)?, feedback];
                program.with_arguments(files).with_arguments(flags)
            }
        };
        Ok(Call { program, protocol, folder })
    }

    /// What an interactor of testlib has written for the checker.
    pub fn output(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.folder.path().join("output"))?)
    }

    /// What `run` of this call has decided. `role` names it. An error is the program's own fault.
    pub fn decision(&self, role: &str, run: &Run) -> Result<Decision> {
        let feedback = |name: &str| {
            read_text(&self.folder.path().join("feedback").join(name)).unwrap_or_default()
        };
        let log = String::from_utf8_lossy(&run.output).into_owned() + &run.stderr;
        let for_team = last_lines(&feedback("teammessage.txt"));
        let message =
            [last_lines(&(log.clone() + &feedback("judgemessage.txt"))), for_team.clone()]
                .join("\n");
        let crash_sign = self.program.language.and_then(|language| language.crash_sign);
        let has_crashed = crash_sign.is_some_and(|sign| log.contains(sign));
        let number = |text: &str| text.split_whitespace().next()?.parse::<f64>().ok();
        let points = log.split_once("points ").and_then(|(_, rest)| number(rest));
        // With `_pc(50)`, the status is that number or 50 more, so only the message tells.
        let in_brackets = log
            .lines()
            .find_map(|line| line.strip_prefix("partially correct (")?.split(')').next());
        let part = in_brackets.and_then(number);
        let (score, multiplier) = match (self.protocol, run.status) {
            (Protocol::Testlib, Some(_)) if part.is_some() => (part, None),
            (Protocol::Testlib, Some(0)) => (None, None),
            (Protocol::Testlib, Some(7)) if points.is_some() => (points, None),
            // `quitpi` gives a word in place of a number.
            (Protocol::Testlib, Some(7)) if log.contains("points points_info=") => {
                return Ok(Decision::Scored(
                    last_lines(&log).replace("points points_info=", "score: "),
                ));
            }
            (Protocol::Kattis, Some(42)) => {
                (number(&feedback("score.txt")), number(&feedback("score_multiplier.txt")))
            }
            (Protocol::Testlib, Some(1 | 2)) | (Protocol::Kattis, Some(43))
                if !has_crashed || run.status == Some(43) =>
            {
                let reason = format!("the {role} rejects it: {}", message.trim());
                return Ok(Decision::Wrong(reason.trim_end_matches([':', ' ']).into()));
            }
            _ => {
                let log = last_lines(&(log + &feedback("judgeerror.txt")));
                bail!("the {role} {} failed with {}\n{log}", self.program.name, run.ending())
            }
        };
        let said = |text: String| format!("{text}\n{for_team}").trim().to_owned();
        Ok(match (score, multiplier) {
            // On Kattis the validator has accepted it, and 0 may even be the best score.
            (Some(0.0), _) if self.protocol == Protocol::Testlib => {
                Decision::Wrong(said(format!("the {role} has scored it, with a score of 0")))
            }
            (_, Some(part)) if part < 1.0 => {
                Decision::PartlyRight(said(format!("score: {part} of the full score")))
            }
            (Some(score), None) => Decision::Scored(said(format!("score: {score}"))),
            _ => Decision::Right(for_team),
        })
    }
}

/// Checkers of testlib are written for text without the blank space that never counts.
fn trimmed(text: &[u8]) -> Vec<u8> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    Vec::from_iter(lines.map(<[u8]>::trim_ascii_end)).join(&b'\n')
}

fn last_lines(log: &str) -> String {
    log.trim().lines().tail(3).map(excerpt).join("\n")
}
