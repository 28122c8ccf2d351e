use super::building::{Built, Found};
use super::outputs;
use super::saving::{add_answer, keep_exchange, whereabouts};
use super::subject::Subject;
use super::summary::Summary;
use super::watch;
use crate::growth::{self, Growth};
use crate::terminal::coloured;
use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use judge_core::language::Language;
use judge_core::problem::case::{Purpose, Test};
use judge_core::problem::parts::Problem;
use judge_core::progress;
use judge_core::text::{excerpt, indented, say};
use judge_core::verdict::{Submission, Trial, Verdict};
use std::io::{stdout, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Once;

/// An input of this many bytes tells something about speed.
const LARGE_BYTES: usize = 100_000;
const USUAL_SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Arguments {
    /// Run only the cases in these folders, or these input files; they serve any problem
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with_all = ["no_finish_on_wall", "heavy", "generator"])]
    cases: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
    /// Judge again each time that a solution or a case is saved
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    subject: Subject,
}

#[derive(clap::Args)]
pub struct Settings {
    /// Go on after a failure
    #[arg(short, long)]
    keep_going: bool,
    /// The random seed for the generated cases
    #[arg(long, default_value_t = USUAL_SEED, conflicts_with = "cases")]
    seed: u64,
    /// Do not end with inputs that are grown as large as the validator allows
    #[arg(long)]
    no_grow: bool,
    /// Show what the solution writes to standard error, also on the cases that it passes
    #[arg(long, visible_alias = "stderr")]
    show_stderr: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { keep_going: false, seed: USUAL_SEED, no_grow: false, show_stderr: false }
    }
}

pub fn run(Arguments { mut cases, settings, watch, mut subject }: Arguments) -> Result<bool> {
    // In `--cases tests a.py`, the last word is no case. Neither is a name that is no path.
    let is_name = |word: &PathBuf| {
        !word.exists() || Language::of_file(word).is_ok() || word.join("Cargo.toml").exists()
    };
    let count = cases.iter().skip(1).position(is_name).map_or(cases.len(), |others| others + 1);
    cases.drain(count..).try_for_each(|name| subject.add_name(name))?;
    if watch {
        return watch::run(&subject, &cases);
    }
    let mut names = subject.names()?;
    // On a terminal, the verdict's line is enough.
    drop(names.note.take().map(progress::announce));
    judge(subject.find(&names, Purpose::Test, &cases)?, &settings)
}

/// Prints the report, and gives whether all cases passed.
pub fn judge(found: Found, settings: &Settings) -> Result<bool> {
    let Settings { seed, no_grow, .. } = *settings;
    let file = found.source.place();
    let Built { submission, notes, .. } = &found.build()?;
    let Submission { programs, limits, .. } = submission;
    let title =
        format!("{}: {} on {}{notes}", programs.problem.name, limits.get(), programs.origin(seed));
    progress::suspend(|| writeln!(stdout(), "{title}"))?;
    // On a terminal, passing cases share one line, so that they push no failure out of sight.
    let progress = stdout().is_terminal().then(|| progress::spinner("judging"));
    let mut session = Session { submission, summary: Summary::default(), progress, settings };
    let tests = programs.fixed_inputs().chain(programs.generated_inputs(seed, Purpose::Test));
    let judged = session.judge_all(tests);
    // An input that is not legal explains any failure, also that of the reference.
    programs.validate_earlier_inputs().and(judged)?;
    let mut on_speed = Vec::new();
    if growth::is_wanted(programs) && session.goes_on() {
        let growth = if no_grow { Growth::default() } else { session.grow(seed)? };
        on_speed = describe(&growth, no_grow, &session.summary);
        session.judge_all(growth.tests.into_iter().map(Ok))?;
    }
    let Session { summary, progress, .. } = session;
    let is_brief = progress.is_some() && summary.is_accepted();
    drop(progress);
    let report = if is_brief {
        let on_speed = (!on_speed.is_empty()).then(|| on_speed.join("; "));
        on_speed.into_iter().chain([summary.line(&file, limits.get())]).join("\n")
    } else {
        let largest = summary
            .largest_input()
            .filter(|_| !programs.inputs().are_final || programs.problem.package.is_some());
        let largest =
            largest.map(|(bytes, case)| format!("largest input: {bytes} bytes, on {case}"));
        largest.into_iter().chain(on_speed).chain([summary.lines(&file, limits.get())]).join("\n")
    };
    progress::suspend(|| writeln!(stdout(), "{report}"))?;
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
    settings: &'a Settings,
}

impl Session<'_> {
    fn goes_on(&self) -> bool {
        self.settings.keep_going || self.summary.failed == 0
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
            return print_failure(&programs.problem, &test, &trial);
        }
        if let Some(progress) = &self.progress {
            progress.set_message(format!("{} passed", self.summary.passed));
        }
        let detail =
            if self.settings.show_stderr { trial.detail(&test) } else { trial.reason.clone() };
        let detail = outputs::shown(&programs.problem, &test, &trial)?
            .into_iter()
            .chain([detail])
            .join("\n");
        let detail = detail.trim_end();
        if self.progress.is_none() || !detail.is_empty() || trial.verdict != Verdict::Accepted {
            print_verdict(&test, &trial, detail)?;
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
}

fn print_verdict(test: &Test, trial: &Trial, detail: &str) -> Result<()> {
    let verdict = coloured(trial.verdict, format!("{:13}", trial.verdict.name()));
    let milliseconds = trial.usage.seconds * 1e3;
    let memory = trial.usage.memory();
    let mut text = format!("{verdict} {milliseconds:7.1} ms {memory:>9}  {}", test.name);
    if !detail.is_empty() {
        text += &format!("\n{}", indented(detail));
    }
    Ok(progress::suspend(|| writeln!(stdout(), "{text}"))?)
}

fn print_failure(problem: &Problem, test: &Test, trial: &Trial) -> Result<()> {
    let mut lines = vec![trial.detail(test)];
    lines.extend(outputs::shown(problem, test, trial)?);
    lines.extend(trial.transcript.as_ref().map(|text| keep_exchange(test, text)).transpose()?);
    let again = |growth: &String| {
        format!("{growth}; `gen PROBLEM {}` with the same --seed prints it again", test.name)
    };
    lines.extend(test.growth.as_ref().map(again));
    lines.push(whereabouts(test)?);
    print_verdict(test, trial, &lines.join("\n"))
}
