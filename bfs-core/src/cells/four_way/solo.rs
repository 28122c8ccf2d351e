//! A runner with no hazard.

use super::corridors::Corridors;
use super::course::{Arrival, Course};
use super::mover::Mover;
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::TileSet;

/// Moves by tiles alone at first, and also down corridors if the route turns out to wind.
pub fn run_solo(course: Course) -> Option<Arrival> {
    if course.goals.as_words().is_empty() {
        return None;
    }
    #[cfg(test)]
    crate::tests::note("solo");
    let open = TileSet::new(course.open);
    let goals = Goals::new(&open, course.goals);
    let mut runner = Mover::new(open, course.starts);
    runner.advance_to(course.longest_direct_route(), &goals, None);
    if runner.can_move() && runner.frontier.goal(&goals).is_none() {
        let stops = [course.starts.as_words(), course.goals.as_words()].concat();
        let corridors = Corridors::new(course.open, &stops);
        runner.drop_dead_ends(&corridors);
        // No shortest route enters a cell twice.
        runner.advance_to(course.open.size().cell_count(), &goals, Some(&corridors));
    }
    Some(Arrival { goal: runner.frontier.goal(&goals)?, steps: runner.time })
}
