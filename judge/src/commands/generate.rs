use crate::problems::{self, shaped, Problem, FULL_SIDE};
use anyhow::{bail, ensure, Result};
use clap::builder::RangedU64ValueParser;
use fastrand::Rng;
use std::io::{stdout, ErrorKind, Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as boj4179 or 4179
    #[arg(value_parser = problems::find)]
    problem: &'static dyn Problem,
    /// Without it, the shapes are listed
    shape: Option<String>,
    /// List the shapes
    #[arg(long, conflicts_with = "shape")]
    list: bool,
    /// The same seed gives the same input
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The side of the map; for `random`, the longest [default: 1000, or 10 for `random`]
    #[arg(long, value_parser = RangedU64ValueParser::<usize>::new().range(2..=30_000))]
    side: Option<usize>,
    /// Maps in the input, for 5427
    #[arg(long, default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    maps: usize,
}

pub fn run(Arguments { problem, shape, seed, side, maps, .. }: Arguments) -> Result<()> {
    let shapes = [&["random"][..], &problem.shapes()].concat();
    ensure!(
        maps <= problem.most_cases(),
        "an input of {} has at most {} maps",
        problem.name(),
        problem.most_cases()
    );
    let text = match shape.as_deref() {
        None => (shapes.join("\n") + "\n").into_bytes(),
        Some("random") => {
            let rng = &mut Rng::with_seed(seed);
            problem
                .write(&Vec::from_iter((0..maps).map(|_| problem.random(side.unwrap_or(10), rng))))
        }
        Some(shape) if shapes.contains(&shape) => {
            ensure!(side.is_none_or(|side| side >= 20), "{shape} needs a side of 20 or more");
            problem.write(&shaped(problem, shape, side.unwrap_or(FULL_SIDE), maps, seed))
        }
        Some(shape) => bail!("there is no shape {shape:?}; the shapes are {}", shapes.join(", ")),
    };
    match stdout().write_all(&text) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
