//! The search in which each move takes one step, and special moves come out of a budget.
//!
//! It is a BFS over pairs of a cell and the special moves used. The frontier has a *layer* of patches
//! for each number used. A step fills each layer by plain moves from itself, and by special moves
//! from the layer before. The ledger then drops the cells that gain nothing. Layers go from the
//! fewest used up, so of two arrivals at one time only the better one stays.

use super::gather::Gatherer;
use super::ledger::Ledger;
use super::moves::Moves;
use super::thin::{Place, Walker};
use super::watcher::{Progress, Watcher};
use crate::grid::marks::Marks;
use crate::simd::vector::{Job, Vector};
use crate::tiles::set::{Patch, TileSet};

/// The steps between looks at how full the tiles are.
const LOOK_EVERY: usize = 8;
/// With fewer cells than this in the mean patch, single cells are faster than tiles.
const THIN: usize = 2;

pub struct TimedSearch<'a, 'log> {
    pub sources: &'a Marks,
    pub plain: Moves,
    pub special: Option<Moves>,
    pub budget: usize,
    pub watcher: &'a mut Watcher<'log>,
}

impl Job for TimedSearch<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let TimedSearch { sources, plain, special, budget, watcher } = self;
        let mut gatherer = Gatherer::new(&plain.enterable);
        let ledger = Ledger::new(plain.enterable.tiles.len(), budget);
        let mut walker = Walker { plain, special, ledger, watcher, distance: 0 };
        let mut now = Layers::default();
        let mut later = Layers::default();
        now.admit::<V>(gatherer.cells(&walker.plain.enterable, sources), 0, &mut walker);
        while walker.watcher.arrival.is_none() && !now.patches.is_empty() {
            walker.distance += 1;
            later.fill_from::<V>(&now, &mut gatherer, &mut walker);
            std::mem::swap(&mut now, &mut later);
            if walker.distance % LOOK_EVERY == 0 && now.is_thin() {
                let cells = walker.walk(now.cells(&walker.plain.enterable));
                now = Layers::of_cells(cells, &walker.plain.enterable);
            }
        }
    }
}

#[derive(Default)]
struct Layers {
    /// Layer after layer.
    patches: Vec<Patch>,
    /// For each patch, the special moves used.
    used: Vec<usize>,
}

impl Layers {
    /// Becomes the frontier one step after `now`.
    #[inline(always)]
    fn fill_from<V: Vector>(&mut self, now: &Layers, gatherer: &mut Gatherer, walker: &mut Walker) {
        self.patches.clear();
        self.used.clear();
        let mut layer_before: &[Patch] = &[];
        let mut done = 0;
        let mut used = 0;
        while done < now.patches.len() || !layer_before.is_empty() {
            used = if layer_before.is_empty() { now.used[done] } else { used + 1 };
            let length = now.used[done..].partition_point(|&other| other == used);
            let layer = &now.patches[done..done + length];
            let special = walker.special.as_ref().unwrap_or(&walker.plain);
            let entered = gatherer.entered::<V>(&[(&walker.plain, layer), (special, layer_before)]);
            self.admit::<V>(entered, used, walker);
            layer_before = if used < walker.ledger.budget { layer } else { &[] };
            done += length;
        }
    }

    /// Adds those cells of `patches` on which this arrival is the best so far.
    #[inline(always)]
    fn admit<V: Vector>(&mut self, patches: &[Patch], used: usize, walker: &mut Walker) {
        let progress = Progress { distance: walker.distance, used };
        for &Patch { tile, ref cells } in patches {
            let cells = walker.ledger.improve_patch(tile, V::load(cells), used);
            if !cells.meets(cells) {
                continue;
            }
            let map = &mut walker.plain.enterable;
            if used == 0 {
                // Nothing can improve on that.
                map.remove(tile, cells);
            }
            walker.watcher.see_patch(map, tile, cells, progress);
            self.patches.push(Patch { tile, cells: cells.store() });
        }
        self.used.resize(self.patches.len(), used);
    }

    #[inline(always)]
    fn is_thin(&self) -> bool {
        let mut cells = 0;
        for patch in &self.patches {
            cells += patch.cells.count();
        }
        cells < THIN * self.patches.len()
    }

    fn cells(&self, map: &TileSet) -> Vec<Place> {
        let mut cells = Vec::new();
        for (patch, &used) in self.patches.iter().zip(&self.used) {
            map.for_each_cell(patch, |at| cells.push((at, used)));
        }
        cells
    }

    /// Each cell gets a patch of its own. The next step merges them.
    fn of_cells(mut cells: Vec<Place>, map: &TileSet) -> Layers {
        cells.sort_unstable_by_key(|&(_, used)| used);
        let (patches, used) =
            cells.into_iter().map(|(at, used)| (map.strip(at).as_patch(), used)).unzip();
        Layers { patches, used }
    }
}
