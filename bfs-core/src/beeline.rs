//! A route that never turns away from its end is a shortest one, and needs no search.

use super::{BitGrid, Pos};

/// Whether open cells join `a` and `b` in exactly their Manhattan distance.
///
/// Row by row: adding a cell to its run of floor carries rightward to the wall, flipping each bit.
pub fn has_beeline(open: &BitGrid, a: Pos, b: Pos) -> bool {
    let (left, right) = if a.col <= b.col { (a, b) } else { (b, a) };
    let first = left.col / 64;
    let mut reached = vec![0; right.col / 64 - first + 1];
    reached[0] = 1 << (left.col % 64);
    let down = if left.row < right.row { 1 } else { -1 };
    for rows in 0..=left.row.abs_diff(right.row) as isize {
        let row = &open.words[open.word_of(left.step((rows * down, 0)))..];
        let (mut carry, mut any) = (0, 0);
        for (reached, &floor) in reached.iter_mut().zip(row) {
            let entered = (*reached | carry) & floor;
            *reached = (floor.wrapping_add(entered) ^ floor) & floor | entered;
            (carry, any) = (*reached >> 63, any | *reached);
        }
        if any == 0 {
            return false;
        }
    }
    reached[right.col / 64 - first] >> (right.col % 64) & 1 == 1
}
