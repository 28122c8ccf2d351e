//! The engine for any steps against a table of every cell with every number of special moves.

use super::maps::{maze, SIDES};
use super::with_both_vectors;
use crate::cells::engine::Engine;
use crate::{BitGrid, Grid, Pos, Size, Step, Wave, KING, KNIGHT, ORTHOGONAL};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

#[derive(Clone)]
struct Problem {
    sources: Vec<Pos>,
    plain: (BitGrid, Vec<Step>),
    special: (BitGrid, Vec<Step>),
    /// With none, plain moves are free.
    budget: Option<usize>,
}

impl Problem {
    /// Each is a cell, its cost, and the special moves that count against the budget.
    fn moves(&self, from: Pos) -> Vec<(Pos, usize, usize)> {
        let is_timed = usize::from(self.budget.is_some());
        let kinds = [(&self.plain, is_timed, 0), (&self.special, 1, is_timed)];
        let mut moves = Vec::new();
        for ((cells, steps), cost, used) in kinds {
            let ends = steps.iter().map(|&step| from + step).filter(|&to| cells.contains(to));
            moves.extend(ends.map(|to| (to, cost, used)));
        }
        moves
    }

    fn brute_force(&self) -> Grid<Option<usize>> {
        let mut best = Grid::new(self.plain.0.size(), None);
        let mut seen = HashSet::new();
        let open_sources = self.sources.iter().filter(|&&at| self.plain.0.contains(at));
        let mut heap = BinaryHeap::from_iter(open_sources.map(|&at| Reverse((0, at, 0))));
        while let Some(Reverse((distance, at, used))) = heap.pop() {
            if used <= self.budget.unwrap_or(0) && seen.insert((at, used)) {
                best[at].get_or_insert(distance);
                for (to, cost, more) in self.moves(at) {
                    heap.push(Reverse((distance + cost, to, used + more)));
                }
            }
        }
        best
    }

    /// The cost of `path`, which must be legal and within the budget.
    fn cost_of(&self, path: &[Pos]) -> usize {
        let cheapest = |(&from, &to): (&Pos, &Pos)| {
            let ways = self.moves(from).into_iter().filter(|way| way.0 == to);
            ways.map(|(_, cost, used)| (cost, used)).min().expect("a legal move")
        };
        let (costs, used): (Vec<_>, Vec<_>) = path.iter().tuple_windows().map(cheapest).unzip();
        assert!(self.sources.contains(&path[0]));
        assert!(used.iter().sum::<usize>() <= self.budget.unwrap_or(0));
        costs.iter().sum()
    }

    fn check(&self, goals: &[Pos]) {
        let ((open, steps), (cells, special_steps)) = (self.plain.clone(), self.special.clone());
        let wave = Wave::new(&open, self.sources.clone()).steps(steps);
        if self.budget == Some(0) {
            self.check_wave(&wave, goals);
        }
        let wave = match self.budget {
            Some(budget) => wave.budget(budget, &cells, special_steps),
            None => wave.paid_steps(&cells, special_steps),
        };
        self.check_wave(&wave, goals);
    }

    fn check_wave(&self, wave: &Wave<impl Engine>, goals: &[Pos]) {
        let expected = self.brute_force();
        let nearest = goals.iter().filter_map(|&goal| expected[goal]).min();
        let reached =
            expected.iter().filter_map(|(at, &distance)| Some((at, distance?))).collect_vec();
        let counts = reached.iter().counts_by(|&(_, distance)| distance);
        let levels = counts.keys().max().map_or(0, |last| last + 1);
        let level_sizes = (0..levels).map(|level| *counts.get(&level).unwrap_or(&0)).collect_vec();
        with_both_vectors(|| {
            let distances = wave.distances();
            assert_eq!(Grid::from_fn(expected.size(), |at| distances.get(at)), expected);
            assert_eq!(distances.iter().collect_vec(), reached);
            assert_eq!(distances.max(), counts.keys().copied().max());
            assert_eq!(wave.level_sizes(), level_sizes);
            assert_eq!(wave.reached(), expected.mask(Option::is_some));
            assert_eq!(wave.distance_to(goals.to_vec()), nearest);
            let path = wave.path_to(goals.to_vec());
            assert!(path.iter().all(|path| goals.contains(&path[path.len() - 1])));
            assert_eq!(path.map(|path| self.cost_of(&path)), nearest);
        });
    }
}

fn some_steps(rng: &mut Rng) -> Vec<Step> {
    let longest = [1, 3, 16][rng.usize(..3)];
    match rng.u8(..6) {
        0 | 1 => ORTHOGONAL.to_vec(),
        2 => [KING, KNIGHT][rng.usize(..2)].to_vec(),
        _ => (0..rng.usize(..7))
            .map(|_| (rng.isize(-longest..=longest), rng.isize(-longest..=longest)))
            .collect(),
    }
}

fn some_cells(rng: &mut Rng, size: Size) -> Vec<Pos> {
    (0..rng.usize(1..4)).map(|_| Pos::new(rng.usize(..size.rows), rng.usize(..size.cols))).collect()
}

#[test]
fn random_steps_around_the_edges_of_tiles() {
    let rng = &mut Rng::with_seed(1);
    for (&rows, &cols, budget) in iproduct!(&SIDES[..10], &SIDES[..14], [None, Some(0), Some(3)]) {
        let size = Size::new(rows, cols);
        let mut kind = || {
            let percent = [0, 20, 45, 80][rng.usize(..4)];
            (BitGrid::from_fn(size, |_| rng.u32(..100) >= percent), some_steps(rng))
        };
        let (plain, special) = (kind(), kind());
        let budget = budget.map(|most: usize| most * rng.usize(1..6) / 2);
        let problem = Problem { sources: some_cells(rng, size), plain, special, budget };
        problem.check(&some_cells(rng, size));
    }
}

#[test]
fn mazes_change_from_tiles_to_single_cells() {
    let rng = &mut Rng::with_seed(2);
    for (_, budget) in iproduct!(0..20, [None, Some(0), Some(1), Some(4)]) {
        let map = Grid::from_rows(maze(rng, 70, 70, 2));
        let size = map.size();
        let in_room = |at: Pos| (20..40).contains(&at.row) && (20..40).contains(&at.col);
        let floor = map.mask(|&cell| cell == b'.') | BitGrid::from_fn(size, in_room);
        let doors = BitGrid::from_fn(size, |_| rng.u8(..30) == 0);
        let (plain, special) = ((floor, ORTHOGONAL.to_vec()), (doors, some_steps(rng)));
        let problem = Problem { sources: some_cells(rng, size), plain, special, budget };
        problem.check(&some_cells(rng, size));
    }
}

#[test]
fn any_budget_works_on_a_small_map() {
    let floor = BitGrid::from_fn(Size::new(1, 40), |at| at.col == 0);
    for (budget, expected) in [(38, None), (39, Some(39)), (1_000_000, Some(39)), (!0, Some(39))] {
        let search = Wave::new(&floor, [Pos::new(0, 0)]).budget(budget, &!&floor, ORTHOGONAL);
        assert_eq!(search.distance_to([Pos::new(0, 39), Pos::new(5, 5)]), expected);
    }
}

#[test]
fn large_budgets_count_exactly_on_tiles_and_on_single_cells() {
    for (rows, budget) in iproduct!([1, 3], [253, 254, 255, 256, 70_000]) {
        // The top row has a wall on each odd column, and only those walls can be broken.
        let size = Size::new(rows, 2 * budget + 9);
        let [floor, walls] =
            [0, 1].map(|odd| BitGrid::from_fn(size, |at| at.row == 0 && at.col % 2 == odd));
        let wave = Wave::new(&floor, [Pos::new(0, 0)]).budget(budget, &walls, [(0, 1)]);
        let farthest = Pos::new(0, 2 * budget);
        assert_eq!(wave.distance_to([farthest + (0, 1)]), None);
        assert_eq!(wave.path_to([farthest]), Some(size.cells().take(2 * budget + 1).collect()));
    }
}

#[test]
#[should_panic(expected = "more than 16 rows or columns")]
fn a_step_longer_than_a_tile_is_a_clear_panic() {
    let _ = Wave::new(&BitGrid::full(Size::new(40, 40)), []).steps([(0, -17)]);
}
