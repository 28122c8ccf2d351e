//! The questions that each engine answers.

use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::marks::Marks;
use crate::search::distances::StepTable;

/// Where a search starts. All the cells are on the grid of `open`.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub open: &'a BitGrid,
    pub sources: &'a Marks,
}

/// One of the [`wave_kinds`](crate::wave_kinds). Users never name this trait.
pub trait Engine {
    /// Whether a search on `open` could end at `goal`. It is false off the grid.
    fn may_end_at(&self, open: &BitGrid, goal: Pos) -> bool;
    fn distance_to(&self, start: Start, goals: &Marks) -> Option<usize>;
    fn path_to(&self, start: Start, goals: &Marks) -> Option<Vec<Pos>>;
    fn distances(&self, start: Start) -> StepTable;
    fn reached(&self, start: Start) -> BitGrid;
    fn level_sizes(&self, start: Start) -> Vec<usize>;
}
