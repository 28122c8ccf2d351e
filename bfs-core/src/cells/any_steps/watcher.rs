//! What a question wants to know of a search.
//!
//! A search shows its cells in order of distance, and each after a cell that leads to it. So the
//! first goal that is shown is the nearest, and a log of the cells holds a path to each.

use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::{Patch, TileSet};
use crate::grid::geometry::Pos;
use crate::simd::vector::Vector;

/// How far a search has come.
#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    pub distance: usize,
    /// The special moves that were made.
    pub used: usize,
}

pub struct Watcher<'a> {
    pub goals: Goals,
    /// Is called with every cell, if the question needs more than a goal's distance.
    pub log: Option<&'a mut dyn FnMut(Pos, Progress)>,
    /// The distance of a goal. The search ends before it shows a greater one.
    pub arrival: Option<usize>,
}

impl Watcher<'_> {
    #[inline(always)]
    pub fn see<V: Vector>(&mut self, map: &TileSet, tile: usize, cells: V, progress: Progress) {
        if let Some(goals) = self.goals.in_tile(tile) {
            if V::load(goals).meets(cells) {
                self.arrival = Some(progress.distance);
            }
        }
        if let Some(log) = &mut self.log {
            map.for_each_cell(&Patch { tile, cells: cells.store() }, |at| log(at, progress));
        }
    }
}
