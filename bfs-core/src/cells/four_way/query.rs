//! The engine's answer to each question.

use super::course::{Arrival, Course};
use super::kinds::FourWayKind;
use crate::cells::engine::{Engine, Start};
use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::marks::Marks;
use crate::search::distances::{StepTable, Table};
use std::iter::successors;

// bundle: optional
impl<Kind: FourWayKind> Engine for Kind {
    #[inline]
    fn may_end_at(&self, open: &BitGrid, goal: Pos) -> bool {
        open.contains(goal)
    }

    fn distance_to(&self, start: Start, goals: &Marks) -> Option<usize> {
        let course = Course { open: start.open, starts: start.sources, goals };
        self.nearest(course).map(|arrival| arrival.steps)
    }

    fn path_to(&self, start: Start, goals: &Marks) -> Option<Vec<Pos>> {
        let course = Course { open: start.open, starts: start.sources, goals };
        let Arrival { goal, steps } = self.nearest(course)?;
        let table = distances_up_to(self, start, steps);
        let distance = |at: Pos| table.get(start.open.size().cell_number(at));
        let one_step_back = |&at: &Pos| {
            let nearer = distance(at)?.checked_sub(1)?;
            start.open.neighbors(at).find(|&from| distance(from) == Some(nearer))
        };
        let mut path = Vec::from_iter(successors(Some(goal), one_step_back));
        path.reverse();
        Some(path)
    }

    fn distances(&self, start: Start) -> StepTable {
        distances_up_to(self, start, usize::MAX)
    }

    fn reached(&self, start: Start) -> BitGrid {
        self.safe_cells(start)
    }

    fn level_sizes(&self, start: Start) -> Vec<usize> {
        let mut sizes = Vec::new();
        self.for_each_level(start, usize::MAX, |level, _| sizes.push(level.cell_count()));
        sizes
    }
}

fn distances_up_to(kind: &impl FourWayKind, start: Start, last: usize) -> StepTable {
    let size = start.open.size();
    let mut table = StepTable::new(size.cell_count());
    kind.for_each_level(start, last, |level, distance| {
        level.for_each_cell(|at| table.record(size.cell_number(at), distance));
    });
    table
}
