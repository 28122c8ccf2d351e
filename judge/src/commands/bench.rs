use crate::problems::{self, shaped, Problem, FULL_SIDE};
use crate::solution::Solution;
use crate::supervisor::Usage;
use crate::trial::{Court, LimitFlags, Limits, Verdict};
use anyhow::{ensure, Context, Result};
use cargo_metadata::Message;
use clap::builder::RangedU64ValueParser;
use std::ffi::OsString;
use std::io::{stdout, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

const FLOOR: &str = "use std::io::Read;
fn main() {
    let mut buffer = vec![0; 1 << 16];
    while std::io::stdin().read(&mut buffer).unwrap() > 0 {}
}";

/// A benchmark measures; only a hang should stop it.
const GENEROUS: Limits = Limits { seconds: 60.0, megabytes: 4096 };

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as boj4179 or 4179
    #[arg(value_parser = problems::find)]
    problem: &'static dyn Problem,
    /// Source files [default: the checkout's solver]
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
    /// Picks the inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Entrant {
    name: String,
    solution: Solution,
    /// For each shape: the shape, the queue's time over ours, and ours over the floor's.
    ratios: Vec<(&'static str, f64, f64)>,
}

pub fn run(arguments: Arguments) -> Result<bool> {
    let (problem, court) = (arguments.problem, Court::open(arguments.limits.or(GENEROUS))?);
    let mut entrants = entrants(&arguments)?;
    let (floor, queue) =
        (Solution::from_rust(FLOOR)?, Solution::from_rust(&problem.reference_program())?);
    let (maps, progress) = (arguments.maps.min(problem.most_cases()), super::spinner());
    let print = |line: &str| progress.suspend(|| writeln!(stdout(), "{line}"));
    print(&format!(
        "{}: CPU ms of the whole process, the best of {}; maps in an input: {maps}",
        problem.name(),
        arguments.runs
    ))?;
    let names: String = entrants.iter().map(|entrant| format!(" | {:>27}", entrant.name)).collect();
    print(&format!("{:12} {:>7} | {:>18}{names}", "shape", "floor", "plain queue"))?;
    let mut all_well = true;
    for shape in problem.shapes() {
        progress.set_message(shape);
        let input = problem.write(&shaped(problem, shape, FULL_SIDE, maps, arguments.seed));
        let expected = problem.answers(&input);
        court.set_input(&input)?;
        let others = entrants.iter().map(|entrant| &entrant.solution);
        let field =
            Vec::from_iter([(&floor, "")].into_iter().chain(
                [&queue].into_iter().chain(others).map(|solution| (solution, &expected[..])),
            ));
        let results = race(&court, &field, arguments.runs)?;
        let [Ok(floor), Ok(queue), ..] = results[..] else {
            anyhow::bail!("the reference broke a limit on {shape}")
        };
        let mut line = format!(
            "{shape:12} {:7.2} | {:8.2} {:>9}",
            floor.seconds * 1e3,
            queue.seconds * 1e3,
            super::memory(queue)
        );
        for (entrant, result) in entrants.iter_mut().zip(&results[2..]) {
            all_well &= result.is_ok();
            line += &match *result {
                Ok(usage) => {
                    let speed_up = queue.seconds / usage.seconds;
                    entrant.ratios.push((shape, speed_up, usage.seconds / floor.seconds));
                    format!(
                        " | {:8.2} {speed_up:7.2}x {:>9}",
                        usage.seconds * 1e3,
                        super::memory(usage)
                    )
                }
                Err(verdict) => format!(" | {:>27}", verdict.name()),
            };
        }
        print(&line)?;
    }
    entrants.iter().try_for_each(|entrant| print(&summary(entrant, problem.shapes().len())))?;
    Ok(all_well)
}

/// Takes turns, so that noise falls on all alike. Gives the least time and the most memory.
fn race(
    court: &Court,
    field: &[(&Solution, &str)],
    runs: usize,
) -> Result<Vec<Result<Usage, Verdict>>> {
    let mut results = vec![Ok(Usage { seconds: f64::MAX, megabytes: None }); field.len()];
    for _ in 0..runs {
        for (result, (solution, expected)) in results.iter_mut().zip(field) {
            let Ok(best) = *result else { continue };
            let trial = court.judge(solution, expected)?;
            let megabytes =
                trial.usage.megabytes.map(|peak| peak.max(best.megabytes.unwrap_or(0.0)));
            let usage = Usage { seconds: best.seconds.min(trial.usage.seconds), megabytes };
            *result =
                if trial.verdict == Verdict::Accepted { Ok(usage) } else { Err(trial.verdict) };
        }
    }
    Ok(results)
}

fn summary(Entrant { name, ratios, .. }: &Entrant, shapes: usize) -> String {
    let Some((weakest, least, _)) =
        ratios.iter().min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| ratios.len() == shapes)
    else {
        return format!("{name}: failed on {} of {shapes} shapes", shapes - ratios.len());
    };
    let logs = ratios.iter().fold([0.0; 2], |[a, b], (_, speed_up, over_floor)| {
        [a + speed_up.ln(), b + over_floor.ln()]
    });
    let [speed_up, over_floor] = logs.map(|sum| (sum / shapes as f64).exp());
    format!("{name}: {speed_up:.2}x the plain queue (geometric mean), weakest {least:.2}x on {weakest}, {over_floor:.1}x the floor's time")
}

fn entrants(arguments: &Arguments) -> Result<Vec<Entrant>> {
    let mut named = Vec::new();
    for source in &arguments.solutions {
        named.push((source.display().to_string(), Solution::compile(source)?));
    }
    if let Some(program) = arguments.command.first() {
        named.push((
            program.to_string_lossy().into_owned(),
            Solution::command(arguments.command.clone()),
        ));
    }
    if named.is_empty() {
        named.push((arguments.problem.name().into(), own_solver(arguments.problem.name())?));
    }
    Ok(named
        .into_iter()
        .map(|(name, solution)| Entrant { name, solution, ratios: Vec::new() })
        .collect())
}

fn own_solver(name: &str) -> Result<Solution> {
    let checkout = super::checkout().context("outside the checkout, name a solution to time")?;
    let mut cargo = Command::new("cargo");
    cargo.args([
        "build",
        "--quiet",
        "--release",
        "--message-format=json-render-diagnostics",
        "--package",
        name,
    ]);
    let built = cargo
        .current_dir(checkout)
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run cargo")?;
    ensure!(built.status.success(), "cannot build {name}");
    let program =
        Message::parse_stream(&built.stdout[..]).flatten().find_map(|message| match message {
            Message::CompilerArtifact(artifact) => artifact.executable,
            _ => None,
        });
    Ok(Solution::command(vec![program.context("cargo built no program")?.into()]))
}
