use crate::flags::LimitFlags;
use anyhow::{bail, Context, Result};
use clap::builder::RangedU64ValueParser;
use itertools::Itertools;
use judge_builtin as builtin;
use judge_builtin::inputs::shaped;
use judge_builtin::rules::{Rules, FULL_SIDE};
use judge_core::answer::Comparison;
use judge_core::build::{cargo, Program, Recipe};
use judge_core::checker::Decision;
use judge_core::limits::Limits;
use judge_core::progress::spinner;
use judge_core::project::Binary;
use judge_core::run::runner::Runner;
use judge_core::run::usage::Usage;
use judge_core::source::Source;
use judge_core::verdict::{Trial, Verdict};
use std::ffi::OsString;
use std::io::{stdout, Write};
use std::path::PathBuf;

const READ_ONLY: &str = "use std::io::Read;
fn main() {
    let mut buffer = vec![0; 1 << 16];
    while std::io::stdin().read(&mut buffer).unwrap() > 0 {}
}";

/// A benchmark measures; only a hang should stop it.
const GENEROUS: Limits = Limits { seconds: 60.0, ..Limits::GENEROUS };

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as boj4179 or 4179
    #[arg(value_parser = builtin::require)]
    problem: &'static dyn Rules,
    /// Source files or crates [default: the checkout's solver]
    solutions: Vec<PathBuf>,
    /// A command that runs one more solution
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    limits: LimitFlags,
    /// Runs on each shape; the fastest counts
    #[arg(long, default_value_t = 7, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    runs: usize,
    /// Maps in an input of 5427
    #[arg(long, default_value_t = 20, value_parser = RangedU64ValueParser::<usize>::new().range(1..=100))]
    maps: usize,
    /// The random seed for the inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The times on one shape.
struct Row {
    shape: &'static str,
    read_only: Usage,
    plain: Usage,
    /// The faster of the tuned queue's two forms.
    tuned: Usage,
    solutions: Vec<Result<Usage, Verdict>>,
}

pub fn run(arguments: Arguments) -> Result<bool> {
    let problem = arguments.problem;
    let runner = Runner::new()?;
    let solutions: Vec<Program> = sources(&arguments)?.iter().map(Source::build).try_collect()?;
    let field = [baselines(problem)?, solutions.clone()].concat();
    let maps = arguments.maps.min(problem.most_cases());
    let progress = spinner("");
    let print = |line: &str| progress.suspend(|| writeln!(stdout(), "{line}"));
    let name = problem.name();
    let runs = arguments.runs;
    print(&format!(
        "{name}: CPU ms of the whole process, the best of {runs}; maps in an input: {maps}"
    ))?;
    let names = solutions.iter().map(|solution| format!(" | {:>27}", solution.name)).join("");
    print(&format!("{:12} {:>7} | {:>18}{names}", "shape", "floor", "plain queue"))?;
    let mut rows = Vec::new();
    for shape in problem.shapes() {
        progress.set_message(shape);
        let input = problem.write(&shaped(problem, shape, FULL_SIDE, maps, arguments.seed));
        runner.set_input(&input)?;
        let results = race(&runner, &field, &problem.answers(&input), &arguments)?;
        let [Ok(read_only), Ok(plain), Ok(branching), Ok(branch_free), ..] = results[..] else {
            bail!("a baseline failed on {shape}")
        };
        let tuned = if branching.seconds < branch_free.seconds { branching } else { branch_free };
        let row = Row { shape, read_only, plain, tuned, solutions: results[4..].to_vec() };
        print(&row.against_plain())?;
        rows.push(row);
    }
    print(&format!("\nagainst the tuned queue: {:>15}{names}", "its CPU ms"))?;
    rows.iter().try_for_each(|row| print(&row.against_tuned()))?;
    for (index, solution) in solutions.iter().enumerate() {
        print(&summary(&solution.name, index, &rows))?;
    }
    Ok(rows.iter().flat_map(|row| &row.solutions).all(Result::is_ok))
}

fn sources(arguments: &Arguments) -> Result<Vec<Source>> {
    let mut sources: Vec<Source> =
        arguments.solutions.iter().map(|file| Source::named(file, None)).try_collect()?;
    if !arguments.command.is_empty() {
        sources.push(Source::Command(arguments.command.clone()));
    }
    if sources.is_empty() {
        let solver = Binary::named(arguments.problem.name().as_ref())?;
        let solver = solver.context("outside the checkout, name a solution to time")?;
        sources.push(Source::Binary(
            solver.into(),
            cargo::Options { is_release: true, ..Default::default() },
        ));
    }
    Ok(sources)
}

/// The program that only reads, the plain queue, and the two forms of the tuned queue.
fn baselines(problem: &dyn Rules) -> Result<Vec<Program>> {
    let build = |name: &str, text: &str| {
        let source = tempfile::Builder::new().suffix(".rs").tempfile()?;
        std::fs::write(&source, text)?;
        Recipe::of(source.path()).build_as(&format!("the {name}"))
    };
    let mut programs =
        vec![build("floor", READ_ONLY)?, build("plain queue", &problem.reference_program())?];
    for form in ["branches", "no-branches"] {
        let mut tuned = build("tuned queue", problem.tuned_baseline())?;
        tuned.command.extend([problem.name(), form].map(OsString::from));
        programs.push(tuned);
    }
    Ok(programs)
}

/// Takes turns, so that noise falls on all alike. Gives the least time and the most memory.
///
/// The first of `field` only reads, so its answer is not checked.
fn race(
    runner: &Runner,
    field: &[Program],
    answer: &str,
    arguments: &Arguments,
) -> Result<Vec<Result<Usage, Verdict>>> {
    let mut results = vec![Ok(Usage { seconds: f64::MAX, megabytes: None }); field.len()];
    for (_, (index, program)) in (0..arguments.runs).cartesian_product(field.iter().enumerate()) {
        let Ok(best) = results[index] else { continue };
        let decide = |output: &[u8]| {
            let difference =
                Comparison::Lines.difference(answer.as_bytes(), output).filter(|_| index > 0);
            Ok(difference.map(Decision::Wrong))
        };
        let run = runner.run(program, arguments.limits.or(GENEROUS))?;
        let Trial { verdict, usage, .. } = Trial::of(run, decide)?;
        let megabytes = usage.megabytes.map(|peak| peak.max(best.megabytes.unwrap_or(0.0)));
        let best = Usage { seconds: best.seconds.min(usage.seconds), megabytes };
        results[index] = if verdict.is_failure() { Err(verdict) } else { Ok(best) };
    }
    Ok(results)
}

impl Row {
    fn against_plain(&self) -> String {
        let Row { shape, read_only, plain, .. } = *self;
        let floor = read_only.seconds * 1e3;
        let queue = plain.seconds * 1e3;
        format!(
            "{shape:12} {floor:7.2} | {queue:8.2} {:>9}{}",
            plain.memory(),
            self.speed_ups(plain)
        )
    }

    fn against_tuned(&self) -> String {
        format!(
            "  on {:26} {:8.2}{}",
            self.shape,
            self.tuned.seconds * 1e3,
            self.speed_ups(self.tuned)
        )
    }

    /// A column for each solution.
    fn speed_ups(&self, baseline: Usage) -> String {
        let column = |result: &Result<Usage, Verdict>| match *result {
            Ok(usage) => {
                let speed_up = baseline.seconds / usage.seconds;
                format!(" | {:8.2} {speed_up:7.2}x {:>9}", usage.seconds * 1e3, usage.memory())
            }
            Err(verdict) => format!(" | {:>27}", verdict.name()),
        };
        self.solutions.iter().map(column).collect()
    }
}

/// Two lines on the solution at `index`: one for each queue.
fn summary(name: &str, index: usize, rows: &[Row]) -> String {
    let timed =
        rows.iter().filter_map(|row| Some((row, row.solutions[index].ok()?.seconds))).collect_vec();
    if timed.len() < rows.len() {
        return format!("{name}: failed on {} of {} shapes", rows.len() - timed.len(), rows.len());
    }
    let ratios = |of: fn(&Row) -> Usage| {
        timed.iter().map(move |(row, ours)| (of(row).seconds / ours, row.shape))
    };
    let mean =
        |of| (ratios(of).map(|(ratio, _)| ratio.ln()).sum::<f64>() / rows.len() as f64).exp();
    let against = |queue: &str, of| {
        let (least, weakest) = ratios(of).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        format!(
            "{name}: {:.2}x the {queue} queue (geometric mean), weakest {least:.2}x on {weakest}",
            mean(of)
        )
    };
    let (plain, tuned) = (against("plain", |row| row.plain), against("tuned", |row| row.tuned));
    format!("{tuned}\n{plain}, {:.1}x the floor's time", 1.0 / mean(|row| row.read_only))
}
