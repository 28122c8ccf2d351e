//! A shortcut: a route that never turns away from its end is a shortest one, and needs no search.

use super::course::{Arrival, Course, Outcome};
use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::marks::Marks;

/// Tries to settle the goal that would be closest if there were no walls.
///
/// Walls only lengthen routes. So a beeline to it wins, if no hazard is as close. And if it is the
/// only goal, a beeline from a hazard that is as close loses the race.
pub fn race_by_beelines(Course { open, starts, goals }: Course, hazard: &Marks) -> Outcome {
    let mut starts = starts.iter();
    let (Some(start), None) = (starts.next(), starts.next()) else { return Outcome::Undecided };
    let Some(goal) = closest(goals, start) else { return Outcome::Trapped };
    let steps = goal.manhattan(start);
    let near_words = hazard.as_words().iter().filter(|word| word.least_steps_to(goal) <= steps);
    match near_words.flat_map(|word| word.cells()).find(|source| source.manhattan(goal) <= steps) {
        None if has_beeline(open, start, goal) => Outcome::Arrived(Arrival { goal, steps }),
        Some(source) if goals.iter().nth(1).is_none() && has_beeline(open, source, goal) => {
            Outcome::Trapped
        }
        _ => Outcome::Undecided,
    }
}

/// The cell of `cells` with the least Manhattan distance from `from`.
fn closest(cells: &Marks, from: Pos) -> Option<Pos> {
    let mut best = None;
    let mut least = usize::MAX;
    for word in cells.as_words() {
        if word.least_steps_to(from) >= least {
            continue;
        }
        for at in word.cells() {
            if at.manhattan(from) < least {
                (best, least) = (Some(at), at.manhattan(from));
            }
        }
    }
    best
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
