//! The search in which each move takes one step, and special moves come out of a budget.
//!
//! It is a BFS over pairs of a cell and the special moves used. The frontier has a *layer* of patches
//! for each number used. A step fills each layer by plain moves from itself, and by special moves
//! from the layer before. The ledger then drops the cells that gain nothing. Layers go from the
//! fewest used up, so of two arrivals at one time only the better one stays.

use super::gather::Gatherer;
use super::ledger::Ledger;
use super::moves::Moves;
use super::thin::{finish, Books, MOST_BUDGET};
use super::watcher::{Progress, Watcher};
use crate::cells::tiles::set::Patch;
use crate::grid::marks::Marks;
use crate::simd::vector::{Job, Vector};

/// The steps between looks at how full the tiles are.
const LOOK_EVERY: usize = 8;
/// With fewer cells than this in the mean patch, single cells are faster than tiles.
const THIN: usize = 3;
/// Changing over to single cells copies the map. It waits until thin patches have cost about as much.
const CELLS_COPIED_PER_PATCH: usize = 32;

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
        let patience = plain.size.cell_count() / CELLS_COPIED_PER_PATCH;
        let moves = [plain].into_iter().chain(special).collect();
        let mut books = Books { moves, ledger, watcher, distance: 0 };
        let mut now = Layers::default();
        let mut later = Layers::default();
        let mut thin_patches = 0;
        now.admit::<V>(gatherer.cells(&books.moves[0].enterable, sources), 0, &mut books);
        while books.watcher.arrival.is_none() && !now.patches.is_empty() {
            if books.distance % LOOK_EVERY == 0 && budget <= MOST_BUDGET && now.is_thin() {
                if thin_patches > patience {
                    return finish(books, &now.patches, &now.used);
                }
                thin_patches += LOOK_EVERY * now.patches.len();
            }
            books.distance += 1;
            later.fill_from::<V>(&now, &mut gatherer, &mut books);
            std::mem::swap(&mut now, &mut later);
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
    fn fill_from<V: Vector>(&mut self, now: &Layers, gatherer: &mut Gatherer, books: &mut Books) {
        self.patches.clear();
        self.used.clear();
        let mut layer_before: &[Patch] = &[];
        let mut done = 0;
        let mut used = 0;
        while done < now.patches.len() || !layer_before.is_empty() {
            used = if layer_before.is_empty() { now.used[done] } else { used + 1 };
            let length = now.used[done..].partition_point(|&other| other == used);
            let layer = &now.patches[done..done + length];
            let (plain, special) = (&books.moves[0], &books.moves[books.moves.len() - 1]);
            let entered = gatherer.entered::<V>(&[(plain, layer), (special, layer_before)]);
            self.admit::<V>(entered, used, books);
            layer_before = if used < books.ledger.budget { layer } else { &[] };
            done += length;
        }
    }

    /// Adds those cells of `patches` on which this arrival is the best so far.
    #[inline(always)]
    fn admit<V: Vector>(&mut self, patches: &[Patch], used: usize, books: &mut Books) {
        let progress = Progress { distance: books.distance, used };
        for &Patch { tile, ref cells } in patches {
            let cells = books.ledger.improve(tile, V::load(cells), used);
            if !cells.meets(cells) {
                continue;
            }
            let map = &mut books.moves[0].enterable;
            if used == 0 {
                // Nothing can improve on that.
                map.remove(tile, cells);
            }
            books.watcher.see(map, tile, cells, progress);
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
}
