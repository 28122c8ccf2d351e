use super::saving::keep;
use super::subject::Subject;
use super::summary::Summary;
use crate::problem::interface::{Purpose, Test};
use crate::terminal::{indented, spinner};
use crate::verdict::{Submission, Trial, Verdict};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_core::text::excerpt;
use std::io::{stdout, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// An input up to this size is shown in the report.
const SHOWN_BYTES: usize = 1000;
const SHOWN_LINES: usize = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// Run the inputs and answers in this folder instead; this serves any problem
    #[arg(long, value_name = "DIR", conflicts_with_all = ["no_finish_on_wall", "heavy", "generator"])]
    cases: Option<PathBuf>,
    /// Go on after a failure
    #[arg(short, long)]
    keep_going: bool,
    /// Picks the generated cases
    #[arg(long, default_value_t = 1, conflicts_with = "cases")]
    seed: u64,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(Arguments { cases, keep_going, seed, subject }: Arguments) -> Result<bool> {
    let submission = subject.find(Purpose::Test, cases.as_deref())?.build()?;
    let Submission { problem, limits, note_on_limits, .. } = &submission;
    writeln!(
        stdout(),
        "{}: {} on {}{note_on_limits}",
        problem.name(),
        limits.get(),
        problem.origin(seed)
    )?;
    let mut summary = Summary::default();
    // On a terminal, passing cases share one line, so that they push no failure out of sight.
    let progress = stdout().is_terminal().then(spinner);
    for test in problem.fixed_inputs().chain(problem.generate(seed, Purpose::Test)) {
        let mut test = test?;
        let answer = test.answer.take().map_or_else(|| problem.answer(&test.input), Ok);
        let answer = answer.with_context(|| format!("on {}", test.name))?;
        let trial = submission.judge(&test, &answer)?;
        summary.add(&test.name, &trial);
        if trial.verdict == Verdict::Accepted {
            match &progress {
                Some(progress) => progress.set_message(format!("{} passed", summary.passed)),
                None => print_verdict(&test, &trial)?,
            }
            continue;
        }
        let file = test
            .file
            .clone()
            .map_or_else(|| keep(problem.name(), &test.name, &test.input, &answer), Ok)?;
        let print = || print_failure(&test, &trial, &file);
        progress.as_ref().map_or_else(print, |progress| progress.suspend(print))?;
        if !keep_going {
            break;
        }
    }
    drop(progress);
    writeln!(stdout(), "{}", summary.lines(limits.get()))?;
    Ok(summary.failed == 0)
}

fn print_verdict(test: &Test, trial: &Trial) -> Result<()> {
    let verdict = trial.verdict.coloured(format!("{:13}", trial.verdict.name()));
    let milliseconds = trial.usage.seconds * 1e3;
    let memory = trial.usage.memory();
    Ok(writeln!(stdout(), "{verdict} {milliseconds:7.1} ms {memory:>9}  {}", test.name)?)
}

fn print_failure(test: &Test, trial: &Trial, file: &Path) -> Result<()> {
    print_verdict(test, trial)?;
    writeln!(stdout(), "{}\n  the input is in {}", indented(&trial.detail), file.display())?;
    let text = String::from_utf8_lossy(&test.input);
    if text.len() <= SHOWN_BYTES && (1..=SHOWN_LINES).contains(&text.lines().count()) {
        writeln!(stdout(), "{}", indented(&indented(&text.lines().map(excerpt).join("\n"))))?;
    }
    Ok(())
}
