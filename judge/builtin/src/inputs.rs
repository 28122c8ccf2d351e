//! Whole inputs of a built-in problem.

use super::case::{Case, FIRE, FLOOR, WALL};
use super::rules::Rules;
use fastrand::Rng;
use itertools::{iproduct, Itertools};

/// `count` cases of one shape, each mirrored at random.
pub fn shaped(problem: &dyn Rules, name: &str, side: usize, count: usize, seed: u64) -> Vec<Case> {
    let rng = &mut Rng::with_seed(seed);
    (0..count).map(|_| problem.shape(name, side, rng).mirrored(rng.u8(..4))).collect()
}

/// A random input of one case or, where that is allowed, often of many.
pub fn random_input(problem: &dyn Rules, most: usize, rng: &mut Rng) -> Vec<Case> {
    let count = if rng.u8(..4) == 0 { rng.usize(1..=3) } else { (20_000 / most / most).max(4) };
    (0..count.min(problem.most_cases())).map(|_| problem.random(most, rng)).collect()
}

/// The edge cases as drawn, and then facing each other way.
pub fn edge_inputs(problem: &dyn Rules) -> Vec<(String, Vec<Case>)> {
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

/// Each small edge case right after a taller or a wider map, whose cells a solution may not clear.
pub fn leftover_inputs(problem: &dyn Rules) -> Vec<(String, Vec<Case>)> {
    if problem.most_cases() == 1 {
        return Vec::new();
    }
    let edges = edge_inputs(problem).into_iter().flat_map(|(_, cases)| cases);
    let edges = edges.filter(|case| case.size().iter().all(|&side| side < 10)).collect_vec();
    let fillings = [("floor", FLOOR), ("walls", WALL), ("fire", FIRE), ("visits", FLOOR)];
    let mut inputs = Vec::new();
    for ((filling, cell), (way, [taller, wider])) in
        iproduct!(fillings, [("taller", [3, 0]), ("wider", [0, 3]), ("larger", [3, 3])])
    {
        let after_larger = |case: &Case| {
            let [rows, cols] = [case.size()[0] + taller, case.size()[1] + wider];
            // From a corner the search ends at once, and from the middle it visits many cells.
            let start = if filling == "visits" { [rows / 2, cols / 2] } else { [0, 0] };
            let mut map = vec![vec![cell; cols]; rows];
            map[start[0]][start[1]] = FLOOR;
            [Case { map, start, finish: None, body: [1, 1] }, case.clone()]
        };
        for (part, edges) in (1..).zip(edges.chunks(problem.most_cases() / 2)) {
            inputs.push((
                format!("after-{way}-{filling}-{part}"),
                edges.iter().flat_map(after_larger).collect(),
            ));
        }
    }
    inputs
}
