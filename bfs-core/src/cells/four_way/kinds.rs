//! The search with a hazard, and the one without.

use super::beeline::{race_by_beelines, run_by_beeline};
use super::course::{Arrival, Course};
use super::frontier::Frontier;
use super::race::Race;
use super::scout::race_near_hazard;
use super::small::SmallSearch;
use super::solo::run_solo;
use crate::cells::engine::Start;
use crate::cells::kinds::{Avoiding, FourWay};
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::TileSet;
use crate::grid::bits::BitGrid;
use crate::grid::marks::Marks;
use std::borrow::Borrow;

/// What the two kinds do in different ways. Users never name this trait.
pub trait FourWayKind {
    /// The nearest safe goal.
    fn nearest(&self, course: Course) -> Option<Arrival>;
    /// Calls `visit` with the safe cells at each distance up to `last`, and that distance.
    fn for_each_level(&self, start: Start, last: usize, visit: impl FnMut(&Frontier, usize));
    fn safe_cells(&self, start: Start) -> BitGrid;
}

// bundle: optional
impl FourWayKind for FourWay {
    fn nearest(&self, course: Course) -> Option<Arrival> {
        match SmallSearch::new(course.open, course.starts) {
            Some(search) => search.nearest(course),
            None => run_by_beeline(course).or_else(|| run_solo(course)),
        }
    }

    fn for_each_level(&self, start: Start, last: usize, mut visit: impl FnMut(&Frontier, usize)) {
        let mut runner = Frontier::new(TileSet::new(start.open), start.sources);
        let mut distance = 0;
        while distance <= last && runner.width() > 0 {
            visit(&runner, distance);
            distance += runner.advance(1, &Goals::default());
        }
    }

    fn safe_cells(&self, start: Start) -> BitGrid {
        if let Some(search) = SmallSearch::new(start.open, start.sources) {
            return search.reached(start.open);
        }
        let mut runner = Frontier::new(TileSet::new(start.open), start.sources);
        runner.advance(usize::MAX, &Goals::default());
        runner.unvisited.taken_from(start.open)
    }
}

impl<Hazard: Borrow<Marks>> FourWayKind for Avoiding<Hazard> {
    fn nearest(&self, course: Course) -> Option<Arrival> {
        nearest_ahead_of(self.hazard.borrow(), course)
    }

    fn for_each_level(&self, start: Start, last: usize, mut visit: impl FnMut(&Frontier, usize)) {
        let mut hazard = Frontier::new(TileSet::new(start.open), self.hazard.borrow());
        let mut runner = Frontier::new(TileSet::new(start.open), start.sources);
        for distance in 0..=last {
            runner.yield_to(&hazard);
            if runner.width() == 0 {
                break;
            }
            visit(&runner, distance);
            hazard.advance(1, &Goals::default());
            runner.advance(1, &Goals::default());
        }
    }

    fn safe_cells(&self, start: Start) -> BitGrid {
        let mut safe = BitGrid::new(start.open.size());
        self.for_each_level(start, usize::MAX, |level, _| {
            level.for_each_cell(|at| _ = safe.insert(at));
        });
        safe
    }
}

/// Tries the two shortcuts, and then the whole race.
fn nearest_ahead_of(hazard: &Marks, course: Course) -> Option<Arrival> {
    let whole_race = || {
        #[cfg(test)]
        crate::tests::note("whole race");
        Race::new(course, hazard).run(usize::MAX)
    };
    let shortcut = race_by_beelines(course, hazard).or_else(|| race_near_hazard(course, hazard));
    shortcut.or_else(whole_race).arrival()
}
