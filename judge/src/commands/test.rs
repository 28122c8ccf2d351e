use crate::case::Case;
use crate::problems::{self, edge_inputs, random_input, shaped, Problem, FULL_SIDE};
use crate::solution::Named;
use crate::trial::{excerpt, Court, LimitFlags, Limits, Verdict};
use anyhow::{ensure, Context, Result};
use console::style;
use fastrand::Rng;
use itertools::Itertools;
use std::fs;
use std::io::{stdout, Write};
use std::path::{Path, PathBuf};

/// The longest sides of the random inputs, and how many there are of each.
const RANDOM: [(usize, usize); 6] = [(4, 6), (7, 24), (12, 16), (30, 8), (100, 4), (FULL_SIDE, 2)];
/// Maps in a maximum-size input. The statement allows 100, which no ordinary solution reads in time.
const FULL_SIZE_MAPS: usize = 5;
const UNKNOWN_PROBLEM: Limits = Limits { seconds: 2.0, megabytes: 256 };

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as boj4179 or 4179
    #[arg(value_parser = problems::full_name)]
    problem: String,
    #[command(flatten)]
    solution: Named,
    #[command(flatten)]
    limits: LimitFlags,
    /// Run the .in and .out pairs in this folder instead; this serves any problem
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Go on after a failure
    #[arg(short, long)]
    keep_going: bool,
    /// Leave out the cases of 16973 whose finish covers a wall
    #[arg(long, conflicts_with = "cases")]
    no_finish_on_wall: bool,
    /// Picks the random and maximum-size cases
    #[arg(long, default_value_t = 1, conflicts_with = "cases")]
    seed: u64,
}

struct Test {
    name: String,
    input: Vec<u8>,
    expected: String,
    file: Option<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<bool> {
    let problem = problems::find(&arguments.problem);
    let limits =
        arguments.limits.or(problem.as_ref().map_or(UNKNOWN_PROBLEM, |problem| problem.limits()));
    let (tests, origin): (Box<dyn Iterator<Item = Result<Test>>>, String) = match &arguments.cases {
        Some(folder) => (Box::new(stored(folder)?), format!("the cases in {}", folder.display())),
        None => (
            Box::new(generated(problem?, arguments.seed, arguments.no_finish_on_wall).map(Ok)),
            format!("generated cases (seed {}), not the real judge's data", arguments.seed),
        ),
    };
    let (court, solution) = (Court::open(limits)?, arguments.solution.prepare()?);
    writeln!(
        stdout(),
        "{}: {} s and {} MB on {origin}",
        arguments.problem,
        limits.seconds,
        limits.megabytes
    )?;
    let (mut passed, mut failed) = (0, 0);
    for test in tests {
        let test = test?;
        court.set_input(&test.input)?;
        let trial = court.judge(&solution, &test.expected)?;
        let verdict = style(format!("{:13}", trial.verdict.name()));
        let verdict =
            if trial.verdict == Verdict::Accepted { verdict.green() } else { verdict.red().bold() };
        let (milliseconds, memory) = (trial.usage.seconds * 1e3, super::memory(trial.usage));
        writeln!(stdout(), "{verdict} {milliseconds:7.1} ms {memory:>9}  {}", test.name)?;
        if trial.verdict == Verdict::Accepted {
            passed += 1;
            continue;
        }
        failed += 1;
        let file = test.file.clone().map_or_else(|| keep(&arguments.problem, &test), Ok)?;
        writeln!(
            stdout(),
            "  {}\n  the input is in {}",
            trial.detail.replace('\n', "\n  "),
            file.display()
        )?;
        if !arguments.keep_going {
            break;
        }
    }
    writeln!(stdout(), "{passed} passed, {failed} failed")?;
    Ok(failed == 0)
}

fn generated(
    problem: &'static dyn Problem,
    seed: u64,
    no_finish_on_wall: bool,
) -> impl Iterator<Item = Test> {
    let mut rng = Rng::with_seed(seed);
    let edges =
        edge_inputs(problem).into_iter().map(|(name, cases)| (format!("edge-{name}"), cases));
    let sides = RANDOM.into_iter().flat_map(|(most, count)| std::iter::repeat_n(most, count));
    let random = (1..)
        .zip(sides)
        .map(move |(n, most)| (format!("random-{n}"), random_input(problem, most, &mut rng)));
    let count = problem.most_cases().min(FULL_SIZE_MAPS);
    let full = problem
        .shapes()
        .into_iter()
        .map(move |name| (format!("max-{name}"), shaped(problem, name, FULL_SIDE, count, seed)));
    edges.chain(random).chain(full).filter_map(move |(mut name, cases)| {
        if cases.iter().any(Case::finishes_on_wall) {
            name += (!no_finish_on_wall).then_some("-finish-on-wall")?;
        }
        let input = problem.write(&cases);
        Some(Test { name, expected: problem.answers(&input), input, file: None })
    })
}

fn stored(folder: &Path) -> Result<impl Iterator<Item = Result<Test>>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
    files.sort();
    ensure!(!files.is_empty(), "{} has no .in files", folder.display());
    let read =
        |file: &Path| fs::read(file).with_context(|| format!("cannot read {}", file.display()));
    Ok(files.into_iter().map(move |file| {
        let expected = String::from_utf8(read(&file.with_extension("out"))?)
            .with_context(|| format!("{} is not UTF-8", file.with_extension("out").display()))?;
        let name = excerpt(&file.file_stem().unwrap_or_default().to_string_lossy());
        Ok(Test {
            name,
            input: read(&file)?,
            expected: expected.trim_start_matches('\u{feff}').into(),
            file: Some(file),
        })
    }))
}

/// Writes the input and its answer to a new folder, which `--cases` can run again.
fn keep(problem: &str, test: &Test) -> Result<PathBuf> {
    let folder = tempfile::Builder::new().prefix(&format!("{problem}-")).tempdir()?.keep();
    let file = folder.join(&test.name).with_extension("in");
    fs::write(&file, &test.input)?;
    fs::write(file.with_extension("out"), &test.expected)?;
    Ok(file)
}
