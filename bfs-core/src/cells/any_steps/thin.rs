//! A timed search, a cell at a time.
//!
//! In a maze a tile holds about one cell of the frontier, and moving all its 256 gains nothing. So
//! the search copies the map and the scores into a flat array, and goes on as a plain queue.

use super::watcher::{Log, Progress, Question};
use crate::grid::geometry::Pos;

/// A cell is a `u32`. Its lowest two bits tell which kinds of move may enter it.
const GOAL: u32 = 1 << 2;
const FLAGS: u32 = (1 << 3) - 1;
/// The other bits hold its best score so far, as a multiple of this.
const POINT: u32 = 1 << 3;

/// The largest budget whose scores fit in a cell.
pub const MOST_BUDGET: usize = (u32::MAX / POINT) as usize - 1;

pub struct CellSearch<'log> {
    /// Row after row, inside a margin of walls that no step crosses.
    cells: Vec<u32>,
    width: usize,
    /// The number of the top left cell.
    origin: usize,
    /// For each kind of move, what its steps add to the number of a cell.
    offsets: [Vec<isize>; 2],
    budget: Option<usize>,
    /// Each is the number of a cell, and the score with which it was entered.
    frontier: Vec<(usize, u32)>,
    log: Option<Log<'log>>,
}

impl<'log> CellSearch<'log> {
    /// A search that has its goals, but no frontier and no cell that it may enter.
    pub fn new(Question { rules, budget, goals, log, .. }: Question<'_, 'log>) -> Self {
        #[cfg(test)]
        crate::tests::note("single cells");
        let steps = rules.iter().flat_map(|rule| rule.steps);
        let margin = steps.map(|&(down, right)| down.abs().max(right.abs())).max().unwrap_or(0);
        let size = rules[0].cells.size();
        let width = size.cols + margin as usize;
        let origin = margin as usize * (width + 1);
        let offsets = [0, 1].map(|kind| {
            let steps = rules.get(kind).map_or(&[][..], |rule| rule.steps);
            steps.iter().map(|(down, right)| down * width as isize + right).collect()
        });
        let cells = vec![0; size.rows * width + 2 * origin];
        let mut search =
            CellSearch { cells, width, origin, offsets, budget, frontier: Vec::new(), log };
        goals.iter().for_each(|at| *search.cell(at) |= GOAL);
        search
    }

    /// The whole search, with no tiles at all.
    pub fn from_sources(question: Question) -> Option<usize> {
        let Question { sources, rules, goals, .. } = question;
        let mut search = CellSearch::new(question);
        for (kind, rule) in rules.iter().enumerate() {
            rule.cells.iter().for_each(|at| search.allow(kind, at));
        }
        for at in sources.iter() {
            search.add_to_score(at, search.best_score());
            search.add_to_frontier(at, 0);
        }
        search.show_frontier(0);
        if sources.iter().any(|at| goals.contains(at)) {
            return Some(0);
        }
        search.finish(0)
    }

    /// Lets plain moves, for a `kind` of 0, or special ones enter `at`.
    #[inline]
    pub fn allow(&mut self, kind: usize, at: Pos) {
        *self.cell(at) |= 1 << kind;
    }

    #[inline]
    pub fn add_to_score(&mut self, at: Pos, points: usize) {
        *self.cell(at) += points as u32 * POINT;
    }

    pub fn add_to_frontier(&mut self, at: Pos, used: usize) {
        self.frontier.push((self.number(at), (self.best_score() - used) as u32 * POINT));
    }

    /// Searches on from the frontier, which is at `distance`.
    pub fn finish(mut self, mut distance: usize) -> Option<usize> {
        let special_cost = if self.budget.is_some() { POINT } else { 0 };
        let mut later = Vec::new();
        let mut flags = 0;
        while flags & GOAL == 0 && !self.frontier.is_empty() {
            distance += 1;
            let [plain, special] = &self.offsets;
            for &(from, score) in &self.frontier {
                flags |= enter::<0>(&mut self.cells, from, plain, score, &mut later);
                if score > special_cost {
                    flags |= enter::<1>(
                        &mut self.cells,
                        from,
                        special,
                        score - special_cost,
                        &mut later,
                    );
                }
            }
            if self.budget.is_some() {
                // Of two arrivals on a cell in one step, only the better one needs to go on.
                later.retain(|&(at, score)| self.cells[at] & !FLAGS == score);
            }
            std::mem::swap(&mut self.frontier, &mut later);
            later.clear();
            self.show_frontier(distance);
        }
        (flags & GOAL != 0).then_some(distance)
    }

    #[inline]
    fn show_frontier(&mut self, distance: usize) {
        let best_score = self.best_score();
        let Some(log) = &mut self.log else { return };
        for &(number, score) in &self.frontier {
            let place = number - self.origin;
            let used = best_score - (score / POINT) as usize;
            log(Pos::new(place / self.width, place % self.width), Progress { distance, used });
        }
    }

    fn best_score(&self) -> usize {
        self.budget.unwrap_or(0) + 1
    }

    #[inline]
    fn cell(&mut self, at: Pos) -> &mut u32 {
        let number = self.number(at);
        &mut self.cells[number]
    }

    #[inline]
    fn number(&self, at: Pos) -> usize {
        self.origin + at.row * self.width + at.col
    }
}

/// Makes the moves of one `KIND` from a cell, and returns the flags of all the cells that they enter.
#[inline(always)]
fn enter<const KIND: usize>(
    cells: &mut [u32],
    from: usize,
    offsets: &[isize],
    score: u32,
    later: &mut Vec<(usize, u32)>,
) -> u32 {
    let mut flags = 0;
    for &offset in offsets {
        let to = from.wrapping_add_signed(offset);
        let cell = &mut cells[to];
        if *cell & 1 << KIND != 0 && score > *cell {
            *cell = score | *cell & FLAGS;
            flags |= *cell;
            later.push((to, score));
        }
    }
    flags
}

#[test]
fn no_cell_goes_on_twice_from_one_step() {
    use super::moves::MoveRule;
    use crate::{BitGrid, Marks, Size, ORTHOGONAL};

    let is_floor = |at: Pos| at.row % 2 == 0 || at.col == [8, 0][at.row / 2 % 2];
    let floor = BitGrid::from_fn(Size::new(9, 9), is_floor);
    let walls = !&floor;
    let mut arrivals = std::collections::HashSet::new();
    CellSearch::from_sources(Question {
        sources: &Marks::from_iter([Pos::new(0, 0)]),
        rules: &[&floor, &walls].map(|cells| MoveRule { cells, steps: &ORTHOGONAL }),
        budget: Some(9),
        goals: &Marks::EMPTY,
        log: Some(&mut |at, progress| assert!(arrivals.insert((at, progress.distance)))),
    });
    assert!(arrivals.len() >= 81);
}
