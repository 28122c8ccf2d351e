//! The search in which plain moves are free, and each special move costs 1.
//!
//! A *round* finds all the cells of one cost. Among them the order does not matter, so a tile is
//! filled until it stops changing, in registers, before the search looks at the tiles around it.
//! Special moves from the whole round then give the seeds of the next.

use super::gather::Gatherer;
use super::moves::{Frame, TileMoves};
use super::watcher::{Progress, Question, Watcher};
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::Patch;
use crate::cpu::simd::dispatch::dispatch;
use crate::cpu::simd::vector::{Job, Vector};
use crate::grid::marks::Marks;

pub fn search_free(Question { sources, rules, goals, log, .. }: Question) -> Option<usize> {
    let [plain, special] = [rules[0], rules[1]].map(TileMoves::new);
    let watcher = Watcher { goals: Goals::new(&plain.enterable, goals), log, arrival: None };
    dispatch(FreeSearch { sources, plain, special, watcher })
}

struct FreeSearch<'a, 'log> {
    sources: &'a Marks,
    plain: TileMoves,
    special: TileMoves,
    watcher: Watcher<'log>,
}

impl Job for FreeSearch<'_, '_> {
    type Output = Option<usize>;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Option<usize> {
        let mut gatherer = Gatherer::new(&self.plain.enterable);
        let mut frame = Frame::EMPTY;
        let mut round = Vec::new();
        let mut cost = 0;
        let mut seeds = gatherer.cells(&self.plain.enterable, self.sources);
        while !seeds.is_empty() && self.watcher.arrival.is_none() {
            let first = round.len();
            for seed in seeds {
                round.push(self.fill_tile::<V>(seed, cost, &mut frame));
            }
            seeds = gatherer.entered::<V>(&[(&self.plain, &round[first..])]);
            if seeds.is_empty() {
                seeds = gatherer.entered::<V>(&[(&self.special, &round)]);
                round.clear();
                cost += 1;
            }
        }
        self.watcher.arrival
    }
}

impl FreeSearch<'_, '_> {
    /// Visits and returns all that plain moves reach from `seed` within its tile.
    #[inline(always)]
    fn fill_tile<V: Vector>(&mut self, seed: &Patch, cost: usize, frame: &mut Frame) -> Patch {
        #[cfg(test)]
        crate::tests::note("filled tile");
        let FreeSearch { plain, special, watcher, .. } = self;
        let tile = seed.tile;
        let mut newest = V::load(&seed.cells);
        let mut filled = newest;
        let mut rest = V::load(&plain.enterable.tiles[tile]).minus(newest);
        loop {
            watcher.see(&plain.enterable, tile, newest, Progress { distance: cost, used: 0 });
            let beside = match plain.is_four_way {
                true => newest.spread(),
                false => plain.around::<V>(&newest.store(), frame)[1][1],
            };
            if !beside.meets(rest) {
                break;
            }
            newest = beside.and(rest);
            rest = rest.minus(newest);
            filled = filled.or(newest);
        }
        plain.enterable.remove(tile, filled);
        special.enterable.remove(tile, filled);
        Patch { tile, cells: filled.store() }
    }
}
