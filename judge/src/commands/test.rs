use super::outputs;
use super::saving::{add_answer, keep_exchange, whereabouts};
use super::subject::Subject;
use super::summary::Summary;
use super::watch;
use crate::growth::{self, Growth};
use crate::terminal::{coloured, spinner};
use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use judge_core::problem::case::{Purpose, Test};
use judge_core::problem::parts::Problem;
use judge_core::text::{excerpt, indented, say};
use judge_core::verdict::{Submission, Trial, Verdict};
use std::io::{stdout, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Once;

/// An input of this many bytes tells something about speed.
const LARGE_BYTES: usize = 100_000;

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
    /// Do not end with inputs that are grown as large as the validator allows
    #[arg(long)]
    no_grow: bool,
    /// Show what the solution writes to standard error, also on the cases that it passes
    #[arg(long, visible_alias = "stderr")]
    show_stderr: bool,
    /// Judge again each time that a solution or a case is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    subject: Subject,
}

pub fn run(arguments: Arguments) -> Result<bool> {
    let Arguments { cases, keep_going, seed, no_grow, show_stderr, watch, subject } = arguments;
    if watch {
        return watch::run(&subject, cases.as_deref());
    }
    let (submission, notes) = &subject.find(Purpose::Test, cases.as_deref())?.build()?;
    let Submission { programs, limits, .. } = submission;
    writeln!(
        stdout(),
        "{}: {} on {}{notes}",
        programs.problem.name,
        limits.get(),
        programs.origin(seed)
    )?;
    // On a terminal, passing cases share one line, so that they push no failure out of sight.
    let progress = stdout().is_terminal().then(spinner);
    let mut session =
        Session { submission, summary: Summary::default(), progress, keep_going, show_stderr };
    session
        .judge_all(programs.fixed_inputs().chain(programs.generated_inputs(seed, Purpose::Test)))?;
    let mut on_speed = Vec::new();
    if growth::is_wanted(programs) && session.goes_on() {
        let growth = if no_grow { Growth::default() } else { session.grow(seed)? };
        on_speed = describe(&growth, no_grow, &session.summary);
        session.judge_all(growth.tests.into_iter().map(Ok))?;
    }
    let Session { summary, progress, .. } = session;
    drop(progress);
    if let Some((bytes, case)) = summary.largest_input().filter(|_| cases.is_none()) {
        writeln!(stdout(), "largest input: {bytes} bytes, on {case}")?;
    }
    on_speed.iter().try_for_each(|line| writeln!(stdout(), "{line}"))?;
    writeln!(stdout(), "{}", summary.lines(limits.get()))?;
    Ok(summary.failed == 0)
}

/// How far speed is tested. `summary` has the problem's own inputs.
fn describe(growth: &Growth, no_grow: bool, summary: &Summary) -> Vec<String> {
    let why =
        if no_grow { "--no-grow leaves out the grown inputs" } else { "no input could be grown" };
    let mut lines = vec![match summary.largest_input() {
        _ if !growth.tests.is_empty() => {
            let sizes = growth
                .sizes
                .iter()
                .unique()
                .map(|sizes| format!("`{}`", excerpt(sizes)))
                .join(", ");
            format!("sizes reached: {sizes}; the statement may allow more, so compare them with it")
        }
        Some((LARGE_BYTES.., _)) => {
            format!("speed was tested only on the problem's own inputs: {why}")
        }
        _ => format!("speed was not tested: {why}"),
    }];
    lines.extend(growth.was_cut_short.then(|| {
        "the search for large inputs was cut short; run `test` again, and it goes on".into()
    }));
    lines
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
        let programs = &self.submission.programs;
        add_answer(programs, &mut test)?;
        let trial = self.submission.judge(&test)?;
        self.summary.add(&test, &trial);
        if trial.verdict.is_failure() {
            return self.print(|| print_failure(&programs.problem, &test, &trial));
        }
        if let Some(progress) = &self.progress {
            progress.set_message(format!("{} passed", self.summary.passed));
        }
        let detail = if self.show_stderr { trial.detail(&test) } else { trial.reason.clone() };
        let detail = outputs::shown(&programs.problem, &test, &trial)?
            .into_iter()
            .chain([detail])
            .join("\n");
        let detail = detail.trim_end();
        if self.progress.is_none() || !detail.is_empty() || trial.verdict != Verdict::Accepted {
            self.print(|| print_verdict(&test, &trial, detail))?;
        }
        Ok(())
    }

    fn grow(&self, seed: u64) -> Result<Growth> {
        let announce = Once::new();
        growth::grown_inputs(&self.submission.programs, seed, &|status| match &self.progress {
            Some(progress) => progress.set_message(status),
            None => announce.call_once(|| say("growing inputs; later runs reuse them")),
        })
    }

    fn print(&self, print: impl FnOnce() -> Result<()>) -> Result<()> {
        match &self.progress {
            Some(progress) => progress.suspend(print),
            None => print(),
        }
    }
}

fn print_verdict(test: &Test, trial: &Trial, detail: &str) -> Result<()> {
    let verdict = coloured(trial.verdict, format!("{:13}", trial.verdict.name()));
    let milliseconds = trial.usage.seconds * 1e3;
    let memory = trial.usage.memory();
    writeln!(stdout(), "{verdict} {milliseconds:7.1} ms {memory:>9}  {}", test.name)?;
    if !detail.is_empty() {
        writeln!(stdout(), "{}", indented(detail))?;
    }
    Ok(())
}

fn print_failure(problem: &Problem, test: &Test, trial: &Trial) -> Result<()> {
    let mut lines = vec![trial.detail(test)];
    lines.extend(outputs::shown(problem, test, trial)?);
    lines.extend(
        trial
            .transcript
            .as_ref()
            .map(|text| keep_exchange(&problem.name, test, text))
            .transpose()?,
    );
    let again = |growth: &String| {
        format!("{growth}; `gen PROBLEM {}` with the same --seed prints it again", test.name)
    };
    lines.extend(test.growth.as_ref().map(again));
    lines.push(whereabouts(&problem.name, test)?);
    print_verdict(test, trial, &lines.join("\n"))
}
