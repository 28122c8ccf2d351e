use crate::case::Case;
use crate::problems::{self, edge_inputs, random_input, shaped, Problem, FULL_SIDE};
use crate::shrink::shrink;
use crate::solution::{Named, Solution};
use crate::trial::{seconds, Court, LimitFlags, Trial, Verdict};
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use indicatif::ProgressBar;
use itertools::Itertools;
use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{stdout, Write};
use std::path::PathBuf;
use std::time::Instant;

/// On more bytes than this, a limit tells of slowness and not of a hang. That is for `test`.
const SMALL: usize = 1000;
const MOST_DRAWN: usize = 10_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as boj4179 or 4179
    #[arg(value_parser = problems::find)]
    problem: &'static dyn Problem,
    #[command(flatten)]
    solution: Named,
    #[command(flatten)]
    limits: LimitFlags,
    /// Give up searching after this long
    #[arg(long, default_value_t = 15.0, value_parser = seconds)]
    seconds: f64,
    /// Settle for the smallest input so far after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 120.0, value_parser = seconds)]
    shrink_seconds: f64,
    /// Picks the inputs that are tried
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Leave out the cases of 16973 whose finish covers a wall
    #[arg(long)]
    no_finish_on_wall: bool,
    /// Add the case to fixtures/PROBLEM/ as NAME.in and NAME.out
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
}

struct Hunt {
    problem: &'static dyn Problem,
    court: Court,
    solution: Solution,
    no_finish_on_wall: bool,
    tried: HashSet<u64>,
    hasher: RandomState,
    /// The smallest failing input so far.
    found: Option<(Vec<u8>, Trial)>,
    progress: ProgressBar,
}

pub fn run(arguments: Arguments) -> Result<bool> {
    let Arguments { problem, no_finish_on_wall, .. } = arguments;
    let fixture = arguments.save.map(|name| free_fixture(problem, &name)).transpose()?;
    let (court, solution) =
        (Court::open(arguments.limits.or(problem.limits()))?, arguments.solution.prepare()?);
    eprintln!("searching for up to {} s (seed {})", arguments.seconds, arguments.seed);
    let (tried, hasher, progress) = (HashSet::new(), RandomState::new(), super::spinner());
    let mut hunt =
        Hunt { problem, court, solution, no_finish_on_wall, tried, hasher, found: None, progress };

    let started = Instant::now();
    let mut inputs = inputs(problem, arguments.seed)
        .take_while(|_| started.elapsed().as_secs_f64() < arguments.seconds);
    let failing =
        inputs.find_map(|cases| hunt.fails(&cases).map(|fails| fails.then_some(cases)).transpose());
    let Some(cases) = failing.transpose()? else {
        hunt.progress.finish_and_clear();
        eprintln!(
            "no fault found in {} inputs; `test` also checks time and memory",
            hunt.tried.len()
        );
        return Ok(true);
    };
    hunt.progress
        .suspend(|| eprintln!("found a fault in input {}; shrinking it", hunt.tried.len()));
    let started = Instant::now();
    let shrunk = shrink(cases, |cases| {
        ensure!(
            started.elapsed().as_secs_f64() < arguments.shrink_seconds,
            "--shrink-seconds ran out"
        );
        hunt.fails(cases)
    });
    hunt.progress.finish_and_clear();
    if let Err(reason) = shrunk {
        eprintln!("warning: a smaller input may fail too, but shrinking stopped: {reason:#}");
    }
    let (input, trial) = hunt.found.context("the fault was lost")?;
    report(problem, &input, &trial)?;
    if let Some(file) = fixture {
        fs::create_dir_all(file.with_file_name(""))?;
        for (path, bytes) in [
            (file.with_extension("out"), problem.answers(&input).as_bytes()),
            (file.clone(), &input),
        ] {
            File::create_new(&path)
                .and_then(|mut new| new.write_all(bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        eprintln!("saved {}; `cargo insta test --review` gives it a snapshot", file.display());
    }
    Ok(false)
}

/// Edge cases in turn with random ones: mostly small, since those shrink fast, and now and then large.
fn inputs(problem: &'static dyn Problem, seed: u64) -> impl Iterator<Item = Vec<Case>> {
    let (mut rng, shapes) = (Rng::with_seed(seed), problem.shapes());
    let random = (1_usize..).map(move |round| {
        let shape = shapes[rng.usize(..shapes.len())];
        match round {
            _ if round.is_multiple_of(100) => shaped(problem, shape, FULL_SIDE, 1, rng.u64(..)),
            _ if round > 30 && round.is_multiple_of(10) => {
                shaped(problem, shape, rng.usize(20..300), 1, rng.u64(..))
            }
            _ if round > 30 && round.is_multiple_of(4) => {
                random_input(problem, rng.usize(12..80), &mut rng)
            }
            _ => random_input(problem, rng.usize(4..10), &mut rng),
        }
    });
    edge_inputs(problem).into_iter().map(|(_, cases)| cases).interleave(random)
}

impl Hunt {
    /// Whether the solution fails on `cases`, if they are legal and new.
    fn fails(&mut self, cases: &[Case]) -> Result<bool> {
        let is_allowed = |case: &Case| {
            self.problem.is_legal(case) && !(self.no_finish_on_wall && case.finishes_on_wall())
        };
        let Some(input) = cases.iter().all(is_allowed).then(|| self.problem.write(cases)) else {
            return Ok(false);
        };
        if !self.tried.insert(self.hasher.hash_one(&input)) {
            return Ok(false);
        }
        let smallest = self
            .found
            .as_ref()
            .map(|(input, _)| format!(", and the smallest fault has {} bytes", input.len()));
        self.progress.set_message(format!(
            "{} inputs tried{}",
            self.tried.len(),
            smallest.unwrap_or_default()
        ));
        self.court.set_input(&input)?;
        let trial = self.court.judge(&self.solution, &self.problem.answers(&input))?;
        let is_limit =
            |trial: &Trial| matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        let limits_count =
            input.len() <= SMALL && self.found.as_ref().is_none_or(|(_, first)| is_limit(first));
        let fails = trial.verdict != Verdict::Accepted && (limits_count || !is_limit(&trial));
        if fails {
            self.found = Some((input, trial));
        }
        Ok(fails)
    }
}

fn report(problem: &dyn Problem, input: &[u8], trial: &Trial) -> Result<()> {
    stdout().write_all(input)?;
    eprintln!("{}: {}", trial.verdict.name(), trial.detail);
    if trial.verdict != Verdict::WrongAnswer {
        eprintln!("expected {}", problem.answers(input).lines().join(", "));
    }
    if input.len() <= MOST_DRAWN {
        for scene in problem.scenes(&mut bfs_core::Input::new(input)?)? {
            eprint!("\n{}", crate::show::text(&scene, console::colors_enabled_stderr()));
            if scene.finishes_on_wall {
                eprintln!("Only one reading of the statement allows that; --no-finish-on-wall leaves it out.");
            }
        }
    }
    Ok(())
}

/// Where `--save` will write. It is checked first, so that no hunt is wasted.
fn free_fixture(problem: &dyn Problem, name: &str) -> Result<PathBuf> {
    let name = name.strip_suffix(".in").unwrap_or(name);
    let is_plain = !name.is_empty()
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    ensure!(is_plain, "the name of a fixture has only letters, digits, - and _, unlike {name:?}");
    let file = super::checkout()
        .unwrap_or_default()
        .join("fixtures")
        .join(problem.name())
        .join(format!("{name}.in"));
    for path in [&file, &file.with_extension("out")] {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already: choose another name",
            path.display()
        );
    }
    Ok(file)
}
