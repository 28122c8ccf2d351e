//! A shortcut: a route that never turns away from its end is a shortest one, and needs no search.

use super::course::{Arrival, Course, Outcome};
use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::marks::{Marks, Word};

/// Tries for the goal that would be closest if there were no walls. Walls only lengthen routes,
/// so a beeline to that goal is a shortest route to any.
pub fn run_by_beeline(course: Course) -> Option<Arrival> {
    let (start, goal) = ends_of_beeline(course)?;
    has_beeline(course.open, start, goal).then(|| Arrival { goal, steps: goal.manhattan(start) })
}

/// Such a beeline wins a race, if no hazard is as close to the goal. And if that is the only goal,
/// a beeline from a hazard that is as close loses the race.
pub fn race_by_beelines(course: Course, hazard: &Marks) -> Outcome {
    let Course { open, goals, .. } = course;
    if goals.as_words().is_empty() {
        return Outcome::Trapped;
    }
    let Some((start, goal)) = ends_of_beeline(course) else { return Outcome::Undecided };
    let steps = goal.manhattan(start);
    let near_words = hazard.as_words().iter().filter(|word| least_steps(word, goal) <= steps);
    match near_words.flat_map(|word| word.cells()).find(|source| source.manhattan(goal) <= steps) {
        None if has_beeline(open, start, goal) => Outcome::Arrived(Arrival { goal, steps }),
        Some(source) if goals.iter().nth(1).is_none() && has_beeline(open, source, goal) => {
            Outcome::Trapped
        }
        _ => Outcome::Undecided,
    }
}

/// No cell of `word` is fewer steps than this from `at`.
#[inline]
fn least_steps(word: &Word, at: Pos) -> usize {
    word.first.manhattan(at).saturating_sub(63)
}

/// The only start, and the goal with the least Manhattan distance from it.
fn ends_of_beeline(Course { starts, goals, .. }: Course) -> Option<(Pos, Pos)> {
    let mut starts = starts.iter();
    let (Some(from), None) = (starts.next(), starts.next()) else { return None };
    let mut best = None;
    let mut least = usize::MAX;
    for word in goals.as_words() {
        if least_steps(word, from) >= least {
            continue;
        }
        for at in word.cells() {
            if at.manhattan(from) < least {
                (best, least) = (Some(at), at.manhattan(from));
            }
        }
    }
    Some((from, best?))
}

/// Whether open cells join `a` and `b` in exactly their Manhattan distance.
///
/// It goes row by row from the left one, and keeps the cells that steps to the right can reach.
fn has_beeline(open: &BitGrid, a: Pos, b: Pos) -> bool {
    let (left, right) = if a.col <= b.col { (a, b) } else { (b, a) };
    let mut reached = vec![0; right.col / 64 - left.col / 64 + 1];
    reached[0] = 1 << (left.col % 64);
    let down = if left.row < right.row { 1 } else { -1 };
    for rows in 0..=left.row.abs_diff(right.row) as isize {
        let row = &open.as_words()[open.word_index(left.offset((rows * down, 0)))..];
        let mut carry = 0;
        let mut any = 0;
        for (reached, &floor) in reached.iter_mut().zip(row) {
            // Cells are entered from the row before, or from the word to the left.
            let entered = (*reached | carry) & floor;
            // Adding a cell to its span of floor carries rightward to the wall, flipping each bit.
            let flipped = floor.wrapping_add(entered) ^ floor;
            *reached = flipped & floor | entered;
            carry = *reached >> 63;
            any |= *reached;
        }
        if any == 0 {
            return false;
        }
    }
    reached[reached.len() - 1] >> (right.col % 64) & 1 == 1
}
