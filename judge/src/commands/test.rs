use super::saving::keep;
use super::subject::Subject;
use crate::problem::interface::{Purpose, Test};
use crate::terminal::indented;
use crate::verdict::{Trial, Verdict};
use anyhow::{Context, Result};
use console::style;
use itertools::Itertools;
use judge_core::answer::excerpt;
use std::io::{stdout, Write};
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
    let submission = subject.prepare(Purpose::Test, cases.as_deref())?;
    let (problem, limits, note) =
        (&submission.problem, submission.limits, &submission.note_on_limits);
    writeln!(stdout(), "{}: {limits} on {}{note}", problem.name(), problem.origin(seed))?;
    let (mut passed, mut failed) = (0, 0);
    for test in problem.fixed_inputs().chain(problem.generate(seed, Purpose::Test)) {
        let mut test = test?;
        let on_test = || format!("on {}", test.name);
        let answer = test
            .answer
            .take()
            .map_or_else(|| problem.answer(&test.input), Ok)
            .with_context(on_test)?;
        let trial = submission.judge(&test.input, &answer)?;
        print_verdict(&test, &trial)?;
        if trial.verdict == Verdict::Accepted {
            passed += 1;
            continue;
        }
        failed += 1;
        let file = test
            .file
            .clone()
            .map_or_else(|| keep(problem.name(), &test.name, &test.input, &answer), Ok)?;
        print_failure(&test, &trial, &file)?;
        if !keep_going {
            break;
        }
    }
    writeln!(stdout(), "{passed} passed, {failed} failed")?;
    Ok(failed == 0)
}

fn print_verdict(test: &Test, trial: &Trial) -> Result<()> {
    let verdict = style(format!("{:13}", trial.verdict.name()));
    let verdict =
        if trial.verdict == Verdict::Accepted { verdict.green() } else { verdict.red().bold() };
    let (milliseconds, memory) = (trial.usage.seconds * 1e3, trial.usage.memory());
    Ok(writeln!(stdout(), "{verdict} {milliseconds:7.1} ms {memory:>9}  {}", test.name)?)
}

fn print_failure(test: &Test, trial: &Trial, file: &Path) -> Result<()> {
    writeln!(stdout(), "{}\n  the input is in {}", indented(&trial.detail), file.display())?;
    let text = String::from_utf8_lossy(&test.input);
    if text.len() <= SHOWN_BYTES && (1..=SHOWN_LINES).contains(&text.lines().count()) {
        writeln!(stdout(), "{}", indented(&indented(&text.lines().map(excerpt).join("\n"))))?;
    }
    Ok(())
}
