//! The search in which plain moves are free, and each special move costs 1.
//!
//! A *round* finds all the cells of one cost. Among them the order does not matter, so a tile is
//! filled until it stops changing, in registers, before the search looks at the tiles around it.
//! Special moves from the whole round then give the seeds of the next.

use super::gather::Gatherer;
use super::moves::{Frame, Moves};
use super::watcher::{Progress, Watcher};
use crate::cells::tiles::set::Patch;
use crate::grid::marks::Marks;
use crate::simd::vector::{Job, Vector};

pub struct FreeSearch<'a, 'log> {
    pub sources: &'a Marks,
    pub plain: Moves,
    pub special: Moves,
    pub watcher: &'a mut Watcher<'log>,
}

impl Job for FreeSearch<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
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
            watcher.see(&plain.enterable, tile, newest, Progress { distance: cost, used: cost });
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
