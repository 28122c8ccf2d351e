//! What the judge knows of each problem.

mod fire;
mod rectangle;

use crate::case::Case;
use crate::show::Scene;
use crate::trial::Limits;
use anyhow::{Context, Result};
use bfs_core::{Error, Input};
use fastrand::Rng;
use itertools::Itertools;

/// The longest side that the statements allow.
pub const FULL_SIDE: usize = 1000;

pub const ALL: [&dyn Problem; 3] = [&fire::BOJ4179, &fire::BOJ5427, &rectangle::Rectangle];

pub trait Problem: Sync {
    fn name(&self) -> &'static str;
    fn limits(&self) -> Limits;
    /// The most cases that one input may hold.
    fn most_cases(&self) -> usize;
    /// Whether the statement allows `case`, given that its sides are at most `FULL_SIDE`.
    fn is_legal(&self, case: &Case) -> bool;
    fn write(&self, cases: &[Case]) -> Vec<u8>;

    /// The reference's answers to what `write` gave.
    fn answers(&self, input: &[u8]) -> String;
    /// The reference as the source of a program.
    fn reference_program(&self) -> String;

    /// Small cases, named for what they show.
    fn edge_cases(&self) -> Vec<(&'static str, Case)>;
    /// A case with sides up to `most`. Those that take some searching are favoured.
    fn random(&self, most: usize, rng: &mut Rng) -> Case;
    fn shapes(&self) -> Vec<&'static str>;
    /// A square case of one of `shapes`. `side` is at least 20.
    fn shape(&self, name: &str, side: usize, rng: &mut Rng) -> Case;

    /// Reads an input in any form, with the solver's parser, to draw it.
    fn scenes(&self, input: &mut Input) -> Result<Vec<Scene>, Error>;
}

/// `boj4179` from itself or from `4179`.
pub fn full_name(problem: &str) -> Result<String> {
    let number = problem.strip_prefix("boj").unwrap_or(problem);
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    is_number
        .then(|| format!("boj{number}"))
        .context("a problem is a number, as in 4179 or boj4179")
}

pub fn find(problem: &str) -> Result<&'static dyn Problem> {
    let (name, known) = (full_name(problem)?, ALL.iter().map(|problem| problem.name()).join(", "));
    let found = ALL.into_iter().find(|problem| problem.name() == name);
    found.with_context(|| format!("the judge knows {known}; for {name}, use `test --cases DIR`"))
}

/// `count` cases of one shape, each mirrored at random.
pub fn shaped(
    problem: &dyn Problem,
    name: &str,
    side: usize,
    count: usize,
    seed: u64,
) -> Vec<Case> {
    let rng = &mut Rng::with_seed(seed);
    (0..count).map(|_| problem.shape(name, side, rng).mirrored(rng.u8(..4))).collect()
}

/// A random input of one case or, where that is allowed, often of many.
pub fn random_input(problem: &dyn Problem, most: usize, rng: &mut Rng) -> Vec<Case> {
    let count = if rng.u8(..4) == 0 { rng.usize(1..=3) } else { (20_000 / most / most).max(4) };
    (0..count.min(problem.most_cases())).map(|_| problem.random(most, rng)).collect()
}

/// The edge cases as drawn, and then facing each other way.
pub fn edge_inputs(problem: &dyn Problem) -> Vec<(String, Vec<Case>)> {
    let ways = [
        ("", false, 0),
        ("-turned", true, 0),
        ("-reversed", false, 3),
        ("-turned-reversed", true, 3),
    ];
    let face = |((way, turn, axes), (name, case)): ((&str, bool, u8), (&str, Case))| {
        (format!("{name}{way}"), vec![if turn { case.transposed() } else { case }.mirrored(axes)])
    };
    let inputs = ways.into_iter().cartesian_product(problem.edge_cases()).map(face);
    inputs.unique_by(|(_, cases)| problem.write(cases)).collect()
}

/// The reference's answer to one case, if there is a way.
fn steps_of(problem: &dyn Problem, case: &Case) -> Option<usize> {
    problem.answers(&problem.write(std::slice::from_ref(case))).trim().parse().ok()
}

/// The first of a few cases from `make` that is wanted, or else the last.
fn favour(most: usize, mut make: impl FnMut() -> Case, is_wanted: impl Fn(&Case) -> bool) -> Case {
    let tries = (20_000 / most / most).min(100);
    (0..tries).map(|_| make()).find(is_wanted).unwrap_or_else(make)
}
