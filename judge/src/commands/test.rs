use super::saving::keep;
use super::subject::Subject;
use super::summary::Summary;
use crate::problem::interface::{Purpose, Test};
use crate::terminal::{indented, say, spinner};
use crate::verdict::{Submission, Trial, Verdict};
use anyhow::{Context, Result};
use indicatif::ProgressBar;
use itertools::Itertools;
use judge_core::text::excerpt;
use std::io::{stdout, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;

/// An input up to this size is shown in the report.
const SHOWN_BYTES: usize = 1000;
const SHOWN_LINES: usize = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only the inputs and answers in this folder, or this one input; it serves any problem
    #[arg(long, value_name = "PATH", conflicts_with_all = ["no_finish_on_wall", "heavy", "generator"])]
    cases: Option<PathBuf>,
    /// Go on after a failure
    #[arg(short, long)]
    keep_going: bool,
    /// The random seed for the generated cases
    #[arg(long, default_value_t = 1, conflicts_with = "cases")]
    seed: u64,
    /// Do not end with inputs that are grown to the problem's limits
    #[arg(long)]
    no_grow: bool,
    /// Show what the solution writes to standard error, also on the cases that it passes
    #[arg(long, visible_alias = "stderr")]
    show_stderr: bool,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(arguments: Arguments) -> Result<bool> {
    let Arguments { cases, keep_going, seed, no_grow, show_stderr, subject } = arguments;
    let submission = &subject.find(Purpose::Test, cases.as_deref())?.build()?;
    let Submission { problem, limits, notes, .. } = submission;
    writeln!(stdout(), "{}: {} on {}{notes}", problem.name(), limits.get(), problem.origin(seed))?;
    // On a terminal, passing cases share one line, so that they push no failure out of sight.
    let progress = stdout().is_terminal().then(spinner);
    let mut session =
        Session { submission, summary: Summary::default(), progress, keep_going, show_stderr };
    session.judge_all(problem.fixed_inputs().chain(problem.generate(seed, Purpose::Test)))?;
    let mut why_speed_is_untested = None;
    if problem.needs_growth() && session.goes_on() {
        let grown = if no_grow { Vec::new() } else { session.grow(seed)? };
        let reason = if no_grow {
            "--no-grow leaves out the large inputs"
        } else {
            "no input could be grown to the problem's limits"
        };
        why_speed_is_untested = grown.is_empty().then_some(reason);
        session.judge_all(grown.into_iter().map(Ok))?;
    }
    let Session { summary, progress, .. } = session;
    drop(progress);
    if let Some(line) = summary.largest_input().filter(|_| cases.is_none()) {
        writeln!(stdout(), "{line}")?;
    }
    if let Some(reason) = why_speed_is_untested {
        writeln!(stdout(), "speed was not tested: {reason}")?;
    }
    writeln!(stdout(), "{}", summary.lines(limits.get()))?;
    Ok(summary.failed == 0)
}

struct Session<'a> {
    submission: &'a Submission,
    summary: Summary,
    progress: Option<ProgressBar>,
    keep_going: bool,
    show_stderr: bool,
}

impl Session<'_> {
    fn goes_on(&self) -> bool {
        self.keep_going || self.summary.failed == 0
    }

    fn judge_all(&mut self, tests: impl Iterator<Item = Result<Test>>) -> Result<()> {
        for test in tests {
            self.judge(test?)?;
            if !self.goes_on() {
                break;
            }
        }
        Ok(())
    }

    fn judge(&mut self, mut test: Test) -> Result<()> {
        let problem = &self.submission.problem;
        let answer = test.answer.take().map_or_else(|| problem.answer(&test.input), Ok);
        let answer = answer.with_context(|| format!("on {}", test.name))?;
        let trial = self.submission.judge(&test, &answer)?;
        self.summary.add(&test, &trial);
        if trial.verdict != Verdict::Accepted {
            let keep = || keep(problem.name(), &test.name, &test.input, &answer);
            let file = test.file.clone().map_or_else(keep, Ok)?;
            return self.print(|| print_failure(&test, &trial, &file));
        }
        // The detail of a case that has passed is only its stderr.
        let stderr =
            Some(trial.detail.trim_start()).filter(|text| self.show_stderr && !text.is_empty());
        if let Some(progress) = &self.progress {
            progress.set_message(format!("{} passed", self.summary.passed));
        }
        if self.progress.is_none() || stderr.is_some() {
            self.print(|| print_verdict(&test, &trial))?;
        }
        stderr.map_or(Ok(()), |text| self.print(|| Ok(writeln!(stdout(), "{}", indented(text))?)))
    }

    fn grow(&self, seed: u64) -> Result<Vec<Test>> {
        let announce = Once::new();
        self.submission.problem.grown_inputs(seed, &|status| match &self.progress {
            Some(progress) => progress.set_message(status),
            None => announce
                .call_once(|| say("growing inputs to the problem's limits; later runs reuse them")),
        })
    }

    fn print(&self, print: impl FnOnce() -> Result<()>) -> Result<()> {
        match &self.progress {
            Some(progress) => progress.suspend(print),
            None => print(),
        }
    }
}

fn print_verdict(test: &Test, trial: &Trial) -> Result<()> {
    let verdict = trial.verdict.coloured(format!("{:13}", trial.verdict.name()));
    let milliseconds = trial.usage.seconds * 1e3;
    let memory = trial.usage.memory();
    Ok(writeln!(stdout(), "{verdict} {milliseconds:7.1} ms {memory:>9}  {}", test.name)?)
}

fn print_failure(test: &Test, trial: &Trial, file: &Path) -> Result<()> {
    print_verdict(test, trial)?;
    writeln!(stdout(), "{}", indented(&trial.detail))?;
    if let Some(growth) = &test.growth {
        writeln!(
            stdout(),
            "  {growth}; `gen PROBLEM {}` with the same --seed prints it again",
            test.name
        )?;
    }
    writeln!(stdout(), "  the input is in {}", file.display())?;
    let text = String::from_utf8_lossy(&test.input);
    if text.len() <= SHOWN_BYTES && (1..=SHOWN_LINES).contains(&text.lines().count()) {
        writeln!(stdout(), "{}", indented(&indented(&text.lines().map(excerpt).join("\n"))))?;
    }
    Ok(())
}
