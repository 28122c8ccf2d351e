//! The search in which each move takes one step, and special moves come out of a budget.
//!
//! It is a BFS over pairs of a cell and the special moves used. The frontier has a *layer* of patches
//! for each number used. A step fills each layer by plain moves from itself, and by special moves
//! from the layer before. The scores then drop the cells that gain nothing. Layers go from the
//! fewest used up, so of two arrivals at one time only the better one stays.

use super::gather::Gatherer;
use super::moves::TileMoves;
use super::scores::Scores;
use super::thin::{CellSearch, MOST_BUDGET};
use super::watcher::{Progress, Question, Watcher};
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::Patch;
use crate::cpu::simd::dispatch::dispatch;
use crate::cpu::simd::vector::{Job, Vector};

/// The steps between looks at how full the tiles are.
const STEPS_BETWEEN_LOOKS: usize = 8;
/// With fewer cells than this in the mean patch, single cells are faster than tiles.
const THIN: usize = 3;
/// Changing over to single cells copies the map. It waits until thin patches have cost about as much.
const CELLS_COPIED_PER_PATCH: usize = 32;

pub fn search_timed(question: Question) -> Option<usize> {
    let size = question.rules[0].cells.size();
    // Tiles on so narrow a map would be almost empty.
    if size.rows.min(size.cols) < THIN && question.budget <= Some(MOST_BUDGET) {
        return CellSearch::from_sources(question);
    }
    dispatch(question)
}

impl Job for Question<'_, '_> {
    type Output = Option<usize>;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Option<usize> {
        let mut search = TileSearch::new(&mut self);
        let mut gatherer = Gatherer::new(&search.moves[0].enterable);
        let mut now = Layers::default();
        let mut later = Layers::default();
        let patience = self.rules[0].cells.size().cell_count() / CELLS_COPIED_PER_PATCH;
        let mut thin_patches = 0;
        now.admit::<V>(gatherer.cells(&search.moves[0].enterable, self.sources), 0, &mut search);
        while search.watcher.arrival.is_none() && !now.patches.is_empty() {
            if search.distance % STEPS_BETWEEN_LOOKS == 0 && now.is_thin(self.budget) {
                if thin_patches > patience {
                    return search.finish_by_cells(self, &now);
                }
                thin_patches += STEPS_BETWEEN_LOOKS * now.patches.len();
            }
            search.distance += 1;
            later.fill_from::<V>(&now, &mut gatherer, &mut search);
            std::mem::swap(&mut now, &mut later);
        }
        search.watcher.arrival
    }
}

/// All of a search on tiles but its frontier.
struct TileSearch<'log> {
    /// The plain moves, and then the special ones if there are any.
    moves: Vec<TileMoves>,
    budget: Option<usize>,
    scores: Scores,
    watcher: Watcher<'log>,
    distance: usize,
}

impl<'log> TileSearch<'log> {
    /// It takes the log out of `question`.
    fn new(question: &mut Question<'_, 'log>) -> Self {
        let moves = Vec::from_iter(question.rules.iter().copied().map(TileMoves::new));
        let goals = Goals::new(&moves[0].enterable, question.goals);
        TileSearch {
            scores: Scores::new(moves[0].enterable.tiles.len(), question.budget.unwrap_or(0)),
            moves,
            budget: question.budget,
            watcher: Watcher { goals, log: question.log.take(), arrival: None },
            distance: 0,
        }
    }

    #[inline(never)]
    fn finish_by_cells(self, question: Question<'_, 'log>, frontier: &Layers) -> Option<usize> {
        let mut search = CellSearch::new(Question { log: self.watcher.log, ..question });
        for (kind, moves) in self.moves.iter().enumerate() {
            let tiles = moves.enterable.tiles.iter().enumerate();
            for patch in tiles.map(|(tile, &cells)| Patch { tile, cells }) {
                moves.enterable.for_each_cell(&patch, |at| search.allow(kind, at));
            }
        }
        let map = &self.moves[0].enterable;
        for (place, patch) in self.scores.digits() {
            map.for_each_cell(&patch, |at| search.add_to_score(at, 1 << place));
        }
        for (patch, &used) in frontier.patches.iter().zip(&frontier.used) {
            map.for_each_cell(patch, |at| search.add_to_frontier(at, used));
        }
        search.finish(self.distance)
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
    fn fill_from<V: Vector>(
        &mut self,
        now: &Layers,
        gatherer: &mut Gatherer,
        search: &mut TileSearch,
    ) {
        self.patches.clear();
        self.used.clear();
        // With no budget there is one layer, and special moves lead from it to itself.
        let are_unlimited = search.budget.is_none() && search.moves.len() > 1;
        let mut layer_before: &[Patch] = &[];
        let mut done = 0;
        let mut used = 0;
        while done < now.patches.len() || !layer_before.is_empty() {
            used = if layer_before.is_empty() { now.used[done] } else { used + 1 };
            let length = now.used[done..].partition_point(|&other| other == used);
            let layer = &now.patches[done..done + length];
            let plain = &search.moves[0];
            let special = &search.moves[search.moves.len() - 1];
            let special_from = if are_unlimited { layer } else { layer_before };
            let entered = gatherer.entered::<V>(&[(plain, layer), (special, special_from)]);
            self.admit::<V>(entered, used, search);
            layer_before = if Some(used) < search.budget { layer } else { &[] };
            done += length;
        }
    }

    /// Adds those cells of `patches` on which this arrival is the best so far.
    #[inline(always)]
    fn admit<V: Vector>(&mut self, patches: &[Patch], used: usize, search: &mut TileSearch) {
        let progress = Progress { distance: search.distance, used };
        for &Patch { tile, ref cells } in patches {
            let cells = search.scores.improve(tile, V::load(cells), used);
            if !cells.meets(cells) {
                continue;
            }
            if used == 0 {
                // Nothing can improve on that.
                for moves in &mut search.moves {
                    moves.enterable.remove(tile, cells);
                }
            }
            search.watcher.see(&search.moves[0].enterable, tile, cells, progress);
            self.patches.push(Patch { tile, cells: cells.store() });
        }
        self.used.resize(self.patches.len(), used);
    }

    #[inline(always)]
    fn is_thin(&self, budget: Option<usize>) -> bool {
        let mut cells = 0;
        for patch in &self.patches {
            cells += patch.cells.count();
        }
        cells < THIN * self.patches.len() && budget <= Some(MOST_BUDGET)
    }
}
