//! A shortcut for a hazard with many sources: leave out those that are too far away to matter.
//!
//! A scout, which is a runner that ignores the hazard, goes some steps. Then the race is run against
//! only the sources that it met. Less hazard only helps, so a runner who is trapped there is trapped.
//! An arrival is real if a second scout, which goes as many steps from that goal, meets no source.
//! Otherwise the first scout goes twice as far.

use super::course::{Arrival, Course, Outcome};
use super::frontier::Frontier;
use super::race::Race;
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::{Strip, TileSet};
use crate::grid::marks::{Marks, Word};

const FIRST_STEPS: usize = 96;
/// Scouting ends once it has cost about as much as this many steps of the whole hazard.
const BUDGET: usize = 32;
/// Fewer words of sources than this are not worth leaving out.
const MANY_SOURCES: usize = 16;

/// Races against the near part of `hazard`, for as long as that is much cheaper than all of it.
pub fn race_near_hazard(course: Course, hazard: &Marks) -> Outcome {
    let sources = hazard.as_words().len();
    if sources < MANY_SOURCES {
        return Outcome::Undecided;
    }
    let mut scout = Frontier::new(TileSet::new(course.open), course.starts);
    let mut scouted = 0;
    while scouted * scout.width() < BUDGET * sources {
        scouted += scout.advance(scouted.max(FIRST_STEPS), &Goals::default());
        let near = met_by(&scout, within_rows(hazard, course.starts, scouted));
        if scout.width() == 0 {
            // Walls keep the other sources away for good.
            return Race::new(course, &near).run(usize::MAX);
        } else if 2 * near.as_words().len() > sources {
            break;
        }
        match Race::new(course, &near).run(2 * scouted) {
            Outcome::Arrived(arrival) if is_safe(arrival, course, hazard) => {
                return Outcome::Arrived(arrival)
            }
            Outcome::Trapped => return Outcome::Trapped,
            _ => {}
        }
    }
    Outcome::Undecided
}

/// Whether every source of `hazard` is farther from the goal than the runner was.
fn is_safe(Arrival { goal, steps }: Arrival, course: Course, hazard: &Marks) -> bool {
    let goal = &Marks::from_iter([goal]);
    let mut scout = Frontier::new(TileSet::new(course.open), goal);
    scout.advance(steps, &Goals::default());
    met_by(&scout, within_rows(hazard, goal, steps)).as_words().is_empty()
}

/// The words of `hazard` that are at most `steps` rows above or below `starts`.
fn within_rows<'a>(hazard: &'a Marks, starts: &Marks, steps: usize) -> &'a [Word] {
    let hazard = hazard.as_words();
    let starts = starts.as_words();
    let (Some(top), Some(bottom)) = (starts.first(), starts.last()) else { return &[] };
    let from = hazard.partition_point(|word| word.first.row + steps < top.first.row);
    &hazard[from..hazard.partition_point(|word| word.first.row <= bottom.first.row + steps)]
}

/// The words of `hazard` in which `scout` has visited a source.
fn met_by(scout: &Frontier, hazard: &[Word]) -> Marks {
    let is_visited = |strip: Strip| scout.unvisited.common(strip) != strip.bits;
    let is_met = |word: &&Word| scout.unvisited.strips(**word).any(is_visited);
    let mut near = Marks::default();
    hazard.iter().filter(is_met).for_each(|&word| near.push_word(word));
    near
}
