//! A shortcut: a route that never turns away from its end is a shortest one, and needs no search.

use super::race::Arrival;
use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::marks::Marks;

/// The arrival at the closest goal, if a beeline leads there and no hazard could be in time even
/// with no walls. Walls only lengthen routes, so no other arrival is sooner.
pub fn safe_beeline(open: &BitGrid, start: Pos, goals: &[Pos], hazard: &Marks) -> Option<Arrival> {
    let goal = *goals.iter().min_by_key(|goal| goal.manhattan(start))?;
    let steps = goal.manhattan(start);
    let is_safe = hazard.iter().all(|source| source.manhattan(goal) > steps);
    (is_safe && has_beeline(open, start, goal)).then_some(Arrival { goal, steps })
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
        let (mut carry, mut any) = (0, 0);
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
