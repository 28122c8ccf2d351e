//! A shortcut for a hazard with many sources: leave out those that are too far away to matter.
//!
//! A source that is more than `2 * t` steps from the start cannot touch the runner by time `t`.
//! So a scout, which is a runner that ignores the hazard, goes `2 * t` steps, and a race of `t`
//! steps against only the sources that it met is exact. If that decides nothing, `t` doubles.

use super::frontier::Frontier;
use super::goals::Goals;
use super::race::{Course, Outcome, Race};
use super::tiles::{Strip, TileSet};
use crate::grid::marks::{Marks, Word};

const FIRST_LIMIT: usize = 16;
/// Scouting ends once it has cost about as much as this many steps of the whole hazard.
const BUDGET: usize = 32;
/// Fewer words of sources than this are not worth leaving out.
const MANY_SOURCES: usize = 16;

/// Races against the near part of `hazard`, for as long as that is much cheaper than all of it.
pub fn race_near_hazard(course: &Course, open: &TileSet, hazard: &Marks) -> Outcome {
    let sources = hazard.as_words().len();
    if sources < MANY_SOURCES {
        return Outcome::Undecided;
    }
    let mut scout = Frontier::new(open.clone(), course.starts);
    let (mut scouted, mut limit) = (0, FIRST_LIMIT);
    while scouted * scout.width() < BUDGET * sources {
        scouted += scout.advance(2 * limit - scouted, &Goals::default());
        let near = met_by(&scout, hazard);
        if scout.width() == 0 {
            // Walls keep the other sources away for good.
            limit = usize::MAX;
        } else if 2 * near.as_words().len() > sources {
            break;
        }
        match Race::new(course, open.clone(), &near).run(limit) {
            Outcome::Undecided => limit *= 2,
            decided => return decided,
        }
    }
    Outcome::Undecided
}

/// The words of `hazard` in which `scout` has visited a source.
fn met_by(scout: &Frontier, hazard: &Marks) -> Marks {
    let is_visited = |strip: &Strip| scout.unvisited.common(*strip) != strip.bits;
    let is_met = |word: &&Word| scout.unvisited.strips(**word).iter().any(is_visited);
    let mut near = Marks::default();
    hazard.as_words().iter().filter(is_met).for_each(|&word| near.push_word(word));
    near
}
