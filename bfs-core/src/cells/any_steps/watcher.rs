//! What a question wants to know of a search.
//!
//! A search shows its cells in order of distance, and each after a cell that leads to it. So the
//! first goal that is shown is the nearest, and a log of the cells holds a path to each.

use super::moves::MoveRule;
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::{Patch, TileSet};
use crate::cpu::simd::vector::Vector;
use crate::grid::geometry::Pos;
use crate::grid::marks::Marks;

/// How far a search has come.
#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    pub distance: usize,
    /// The special moves that came out of the budget.
    pub used: usize,
}

/// Is called with every arrival on a cell.
pub type Log<'a> = &'a mut dyn FnMut(Pos, Progress);

/// All that a search is given. It returns the distance of the nearest goal.
pub struct Question<'a, 'log> {
    pub sources: &'a Marks,
    /// The plain moves, and then the special ones if there are any.
    pub rules: &'a [MoveRule<'a>],
    /// `None` if there is no limit on the special moves.
    pub budget: Option<usize>,
    pub goals: &'a Marks,
    pub log: Option<Log<'log>>,
}

/// Looks at the tiles of a search for a question.
pub struct Watcher<'a> {
    pub goals: Goals,
    pub log: Option<Log<'a>>,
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
