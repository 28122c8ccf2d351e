//! The engine's answer to each question.

use super::beeline::race_by_beelines;
use super::course::{Arrival, Course, Outcome};
use super::frontier::Frontier;
use super::race::Race;
use super::scout::race_near_hazard;
use crate::cells::engine::{Engine, Start};
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::TileSet;
use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::marks::{Marks, Word};
use crate::search::distances::{StepTable, Table};
use std::iter::successors;

/// The kind of a [`Wave`](crate::Wave) with four-way steps, with or without a hazard.
#[derive(Clone)]
pub struct FourWay {
    /// Only `against` names the scout, so a bundle without a hazard has none.
    scout: fn(Course, &Marks) -> Outcome,
}

impl FourWay {
    pub(crate) const PLAIN: FourWay = FourWay { scout: |_, _| Outcome::Undecided };

    #[track_caller]
    pub(crate) fn against(hazard: &Marks, open: &BitGrid) -> FourWay {
        let is_open = |&Word { first, bits }: &Word| {
            open.size().contains(first) && bits & !open.as_words()[open.word_index(first)] == 0
        };
        assert!(hazard.as_words().iter().all(is_open), "the hazard is on a cell that is not open");
        FourWay { scout: race_near_hazard }
    }

    /// Tries the two shortcuts, and then the whole race.
    pub(crate) fn nearest(&self, start: Start, goals: &Marks) -> Option<Arrival> {
        let Start { open, sources, hazard } = start;
        let course = Course { open, starts: sources, goals };
        let outcome = race_by_beelines(course, hazard)
            .or_else(|| (self.scout)(course, hazard))
            .or_else(|| {
                #[cfg(test)]
                crate::tests::note("whole race");
                Race::new(course, hazard).run(usize::MAX)
            });
        match outcome {
            Outcome::Arrived(arrival) => Some(arrival),
            Outcome::Trapped | Outcome::Undecided => None,
        }
    }
}

// bundle: optional
impl Engine for FourWay {
    #[inline]
    fn may_end_at(&self, open: &BitGrid, goal: Pos) -> bool {
        open.contains(goal)
    }

    fn distance_to(&self, start: Start, goals: &Marks) -> Option<usize> {
        self.nearest(start, goals).map(|arrival| arrival.steps)
    }

    fn path_to(&self, start: Start, goals: &Marks) -> Option<Vec<Pos>> {
        let Arrival { goal, steps } = self.nearest(start, goals)?;
        // Every shortest route to a safe goal is safe, so the hazard need not spread again.
        let table = distances_up_to(Start { hazard: &Marks::EMPTY, ..start }, steps);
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
        distances_up_to(start, usize::MAX)
    }

    fn reached(&self, start: Start) -> BitGrid {
        if start.hazard.as_words().is_empty() {
            let mut runner = Frontier::new(TileSet::new(start.open), start.sources);
            runner.advance(usize::MAX, &Goals::default());
            return runner.unvisited.taken_from(start.open);
        }
        let mut reached = BitGrid::new(start.open.size());
        for_each_cell(start, usize::MAX, |at, _| _ = reached.insert(at));
        reached
    }

    fn level_sizes(&self, start: Start) -> Vec<usize> {
        let mut sizes = Vec::new();
        for_each_level(start, usize::MAX, |level, _| sizes.push(level.cell_count()));
        sizes
    }
}

fn distances_up_to(start: Start, last: usize) -> StepTable {
    let size = start.open.size();
    let mut table = StepTable::new(size.cell_count());
    for_each_cell(start, last, |at, distance| table.record(size.cell_number(at), distance));
    table
}

/// Calls `visit` with each safe cell up to the distance `last`, and its distance.
fn for_each_cell(start: Start, last: usize, mut visit: impl FnMut(Pos, usize)) {
    for_each_level(start, last, |level, distance| {
        for patch in level.patches() {
            level.unvisited.for_each_cell(patch, |at| visit(at, distance));
        }
    });
}

/// Calls `visit` with the safe cells at each distance up to `last`, and that distance.
fn for_each_level(start: Start, last: usize, mut visit: impl FnMut(&Frontier, usize)) {
    let no_goals = Goals::default();
    let has_hazard = !start.hazard.as_words().is_empty();
    let mut hazard = has_hazard.then(|| Frontier::new(TileSet::new(start.open), start.hazard));
    let mut runner = Frontier::new(TileSet::new(start.open), start.sources);
    for distance in 0..=last {
        if let Some(hazard) = &mut hazard {
            runner.yield_to(hazard);
            hazard.advance(1, &no_goals);
        }
        if runner.width() == 0 {
            break;
        }
        visit(&runner, distance);
        runner.advance(1, &no_goals);
    }
}
