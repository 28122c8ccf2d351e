//! The search for any steps, before it became an option of `Wave`.

use crate::cells::any_steps::moves::checked_steps;
use crate::cells::any_steps::query::AnySteps;
use crate::cells::engine::{Engine, Start, NO_HAZARD};
use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Pos, Size, Step};
use crate::grid::marks::Marks;
use crate::search::distances::Distances;
use std::fmt;

/// One kind of move for a [`Flood`]: its steps, and the cells that it may enter.
#[doc(hidden)]
#[derive(Clone)]
pub struct Moves {
    cells: BitGrid,
    steps: Vec<Step>,
}

impl Moves {
    /// Moves by any of `steps` onto any of `cells`. Panics if a step goes more than 16 rows or columns.
    #[track_caller]
    pub fn new(cells: &BitGrid, steps: impl IntoIterator<Item = Step>) -> Moves {
        Moves { cells: cells.clone(), steps: checked_steps(steps) }
    }
}

// bundle: optional
impl fmt::Debug for Moves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Moves by {:?} onto\n{}", self.steps, self.cells)
    }
}

/// A search with any [`Moves`]. Unlike a `Wave`, it starts from a source on a wall too.
#[doc(hidden)]
#[derive(Clone)]
pub struct Flood {
    open: BitGrid,
    sources: Marks,
    engine: AnySteps<true>,
}

impl Flood {
    /// A search in which each of `moves` takes one step.
    pub fn new(sources: impl IntoIterator<Item = Pos>, moves: Moves) -> Flood {
        Flood::with_engine(sources, moves.cells, AnySteps::new(moves.steps))
    }

    /// Like [`new`](Flood::new), but up to `budget` of the steps may be `special` moves.
    #[track_caller]
    pub fn with_budget(
        sources: impl IntoIterator<Item = Pos>,
        plain: Moves,
        special: Moves,
        budget: usize,
    ) -> Flood {
        let size = plain.cells.size();
        let engine =
            AnySteps::new(plain.steps).with_budget(size, budget, special.cells, special.steps);
        Flood::with_engine(sources, plain.cells, engine)
    }

    /// A search in which a distance is the number of `paid` moves, and `free` ones do not count.
    #[track_caller]
    pub fn with_free_moves(
        sources: impl IntoIterator<Item = Pos>,
        free: Moves,
        paid: Moves,
    ) -> Flood {
        let size = free.cells.size();
        let engine = AnySteps::new(free.steps).with_paid_steps(size, paid.cells, paid.steps);
        Flood::with_engine(sources, free.cells, engine)
    }

    /// The least distance to any of `goals`, if one can be reached.
    pub fn distance_to(self, goals: impl IntoIterator<Item = Pos>) -> Option<usize> {
        self.engine.distance_to(self.start(), &on_grid(self.open.size(), goals))
    }

    /// The distance of every cell that can be reached.
    pub fn distances(self) -> Distances<Size> {
        Distances::new(self.open.size(), self.engine.distances(self.start()))
    }

    /// A shortest path from a source to any of `goals`, with both ends.
    pub fn path_to(self, goals: impl IntoIterator<Item = Pos>) -> Option<Vec<Pos>> {
        self.engine.path_to(self.start(), &on_grid(self.open.size(), goals))
    }

    /// The cells that can be reached.
    pub fn reached(self) -> BitGrid {
        self.engine.reached(self.start())
    }

    fn with_engine(
        sources: impl IntoIterator<Item = Pos>,
        open: BitGrid,
        engine: AnySteps<true>,
    ) -> Flood {
        Flood { sources: on_grid(open.size(), sources), open, engine }
    }

    fn start(&self) -> Start<'_> {
        Start { open: &self.open, sources: &self.sources, hazard: &NO_HAZARD }
    }
}

fn on_grid(size: Size, cells: impl IntoIterator<Item = Pos>) -> Marks {
    cells.into_iter().filter(|&at| size.contains(at)).collect()
}
