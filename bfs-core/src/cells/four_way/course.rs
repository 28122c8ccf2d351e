//! What goes into a race, and what comes out.

use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::marks::Marks;

/// What stays the same in every race on one map. All its cells are open.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub open: &'a BitGrid,
    pub starts: &'a Marks,
    pub goals: &'a Marks,
}

impl Course<'_> {
    /// Corridors cost a few passes over the map. Only a route that winds is long enough to repay
    /// that: one that is longer than this, which is two sides of the map.
    pub fn longest_direct_route(self) -> usize {
        self.open.size().rows + self.open.size().cols
    }
}

/// The nearest safe goal, and the steps to it.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub goal: Pos,
    pub steps: usize,
}

pub enum Outcome {
    Arrived(Arrival),
    /// No goal is safe.
    Trapped,
    /// A shortcut did not apply, or the runner was still moving when the time limit came.
    Undecided,
}

impl Outcome {
    /// This outcome or, if it is undecided, that of another try.
    pub fn or_else(self, try_again: impl FnOnce() -> Outcome) -> Outcome {
        match self {
            Outcome::Undecided => try_again(),
            decided => decided,
        }
    }

    pub fn arrival(self) -> Option<Arrival> {
        match self {
            Outcome::Arrived(arrival) => Some(arrival),
            Outcome::Trapped | Outcome::Undecided => None,
        }
    }
}
