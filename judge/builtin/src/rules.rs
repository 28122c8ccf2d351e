//! What the judge knows of a built-in problem.

use super::case::Case;
use crate::show::Scene;
use bfs_core::{Error, Input};
use fastrand::Rng;
use itertools::Itertools;

/// The longest side that the statements allow.
pub const FULL_SIDE: usize = 1000;
/// The longest side that is generated or shown.
pub const LONGEST_SIDE: usize = 30_000;

/// A scene takes many times the memory of its map, so it is made only when it is drawn.
pub type LazyScene = Box<dyn FnOnce() -> Scene>;

pub trait Rules: Sync {
    fn name(&self) -> &'static str;
    fn time_limit_seconds(&self) -> f64;
    fn memory_limit_megabytes(&self) -> u64;
    /// The most cases that one input may hold.
    fn most_cases(&self) -> usize;
    /// Whether the statement allows `case`, given that its sides are at most `FULL_SIDE`.
    fn is_legal(&self, case: &Case) -> bool;
    fn write(&self, cases: &[Case]) -> Vec<u8>;
    /// The reverse of `write`.
    fn read(&self, input: &[u8]) -> Option<Vec<Case>>;

    /// The reference's answers to what `write` gave.
    fn answers(&self, input: &[u8]) -> String;
    /// The reference as the source of a program.
    fn reference_program(&self) -> String;
    /// The source of the tuned queue that `bench` races against.
    fn tuned_baseline(&self) -> &'static str;

    /// Small cases, named for what they show.
    fn edge_cases(&self) -> Vec<(&'static str, Case)>;
    /// A case with sides up to `most`. Those that take some searching are favoured.
    fn random(&self, most: usize, rng: &mut Rng) -> Case;
    fn shapes(&self) -> Vec<&'static str>;
    /// A square case of one of `shapes`. `side` is at least 20.
    fn shape(&self, name: &str, side: usize, rng: &mut Rng) -> Case;

    /// Reads an input in any form, with the solver's parser, to draw it.
    ///
    /// It gives an entry for each case. If `only` is one's index, the others are not kept.
    fn scenes(
        &self,
        input: &mut Input,
        only: Option<usize>,
    ) -> Result<Vec<Option<LazyScene>>, Error>;
}

/// The reference's answer to one case, if there is a way.
pub fn steps_of(problem: &dyn Rules, case: &Case) -> Option<usize> {
    problem.answers(&problem.write(std::slice::from_ref(case))).trim().parse().ok()
}

/// The legal cases of an input whose blank space, line ends or letter case may differ from the statement's.
pub fn read_typed(problem: &dyn Rules, input: &[u8]) -> Option<Vec<Case>> {
    let read = |text: &[u8]| {
        let is_whole = |case: &Case| {
            case.size()[1] > 0 && case.map.iter().all(|row| row.len() == case.size()[1])
        };
        let cases =
            problem.read(text).filter(|cases| (1..=problem.most_cases()).contains(&cases.len()))?;
        let are_legal = cases.iter().all(|case| is_whole(case) && problem.is_legal(case));
        (are_legal && problem.write(&cases) == text).then_some(cases)
    };
    let clean_line = |line: &str| {
        let is_numbers = line.trim_start().starts_with(|first: char| first.is_ascii_digit());
        line.split_whitespace().join(if is_numbers { " " } else { "" }).to_uppercase() + "\n"
    };
    read(input).or_else(|| {
        let text = String::from_utf8_lossy(input);
        let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        read(String::from_iter(lines.map(clean_line)).as_bytes())
    })
}

/// The first of a few cases from `make` that is wanted, or else the last.
pub fn favour(
    most: usize,
    mut make: impl FnMut() -> Case,
    is_wanted: impl Fn(&Case) -> bool,
) -> Case {
    let tries = (20_000 / most / most).min(100);
    (0..tries).map(|_| make()).find(is_wanted).unwrap_or_else(make)
}

/// A line of `N` numbers with single spaces between them.
pub fn numbers<const N: usize>(line: &str) -> Option<[usize; N]> {
    let numbers: Option<Vec<usize>> = line.split(' ').map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}
