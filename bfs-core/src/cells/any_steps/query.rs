//! The engine's answer to each question.

use super::free::search_free;
use super::moves::MoveRule;
use super::timed::search_timed;
use super::trail::Trail;
use super::watcher::{Log, Progress, Question};
use crate::cells::engine::{Engine, Start};
use crate::cells::kinds::AnySteps;
use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Pos, Step};
use crate::grid::marks::Marks;
use crate::search::distances::StepTable;

impl<const HAS_SPECIAL_MOVES: bool> AnySteps<HAS_SPECIAL_MOVES> {
    fn rules<'a>(&'a self, open: &'a BitGrid) -> Vec<MoveRule<'a>> {
        let special = self.special.iter().map(|(cells, steps)| MoveRule { cells, steps });
        [MoveRule { cells: open, steps: &self.steps }].into_iter().chain(special).collect()
    }

    fn run(&self, start: Start, goals: &Marks, log: Option<Log>) -> Option<usize> {
        let rules = &self.rules(start.open);
        let search = if self.plain_cost == 0 { search_free } else { search_timed };
        search(Question { sources: start.sources, rules, budget: self.budget, goals, log })
    }

    /// Calls `visit` with each cell that can be reached and its distance, nearest first.
    fn for_each_cell(&self, start: Start, mut visit: impl FnMut(Pos, usize)) -> BitGrid {
        let mut reached = BitGrid::new(start.open.size());
        let mut visit_if_new = |at: Pos, progress: Progress| {
            if reached.insert(at) {
                visit(at, progress.distance);
            }
        };
        self.run(start, &Marks::EMPTY, Some(&mut visit_if_new));
        reached
    }

    /// Whether one move leads from one arrival to another.
    fn leads(&self, open: &BitGrid, from: (Pos, Progress), to: (Pos, Progress)) -> bool {
        let ((from, before), (to, after)) = (from, to);
        let is_move = |cells: &BitGrid, steps: &[Step], cost: usize, used: usize| {
            after == Progress { distance: before.distance + cost, used: before.used + used }
                && steps.iter().any(|&step| from.offset(step) == to)
                && cells.contains(to)
        };
        let used = usize::from(self.budget.is_some());
        is_move(open, &self.steps, self.plain_cost, 0)
            || self.special.iter().any(|(cells, steps)| is_move(cells, steps, 1, used))
    }
}

impl<const HAS_SPECIAL_MOVES: bool> Engine for AnySteps<HAS_SPECIAL_MOVES> {
    fn may_end_at(&self, open: &BitGrid, goal: Pos) -> bool {
        open.size().contains(goal)
    }

    fn distance_to(&self, start: Start, goals: &Marks) -> Option<usize> {
        self.run(start, goals, None)
    }

    fn path_to(&self, start: Start, goals: &Marks) -> Option<Vec<Pos>> {
        let mut trail = Trail::new(start.open.size());
        let steps = self.run(start, goals, Some(&mut |at, progress| trail.push(at, progress)))?;
        let last_level = trail.backwards().take_while(|(_, progress)| progress.distance >= steps);
        let on_goals = last_level.enumerate().filter(|&(_, (at, _))| goals.contains(at));
        let (later_arrivals, mut last) = on_goals.last()?;
        let mut path = vec![last.0];
        for arrival in trail.backwards().skip(later_arrivals + 1) {
            if self.leads(start.open, arrival, last) {
                path.push(arrival.0);
                last = arrival;
            }
        }
        path.reverse();
        Some(path)
    }

    fn distances(&self, start: Start) -> StepTable {
        let size = start.open.size();
        let mut table = StepTable::new(size.cell_count());
        self.for_each_cell(start, |at, distance| table.record(size.cell_number(at), distance));
        table
    }

    fn reached(&self, start: Start) -> BitGrid {
        self.for_each_cell(start, |_, _| {})
    }

    fn level_sizes(&self, start: Start) -> Vec<usize> {
        let mut sizes = Vec::new();
        self.for_each_cell(start, |_, distance| {
            sizes.resize(distance + 1, 0);
            sizes[distance] += 1;
        });
        sizes
    }
}
