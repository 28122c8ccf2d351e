//! A search of a small map, where making tiles and lists would take longer than the search itself.
//!
//! The whole map is one number. A clear bit follows each row, so a shift never joins two rows.

use super::course::{Arrival, Course};
use crate::grid::bits::BitGrid;
use crate::grid::geometry::Size;
use crate::grid::marks::{Marks, Word};

pub struct SmallSearch {
    /// The map's size, with the clear bits as one more column.
    padded: Size,
    unvisited: u128,
    frontier: u128,
}

impl SmallSearch {
    /// A search from `sources`, if the map is small enough.
    #[inline]
    pub fn new(open: &BitGrid, sources: &Marks) -> Option<SmallSearch> {
        let padded = Size::new(open.size().rows, open.size().cols + 1);
        if padded.cols >= 64 || padded.cell_count() > 128 {
            return None;
        }
        #[cfg(test)]
        crate::tests::note("small map");
        let add_row = |cells: u128, &row: &u64| cells << padded.cols | u128::from(row);
        let frontier = packed(padded, sources);
        let unvisited = open.as_words().iter().rfold(0, add_row) & !frontier;
        Some(SmallSearch { padded, unvisited, frontier })
    }

    #[inline]
    pub fn nearest(mut self, course: Course) -> Option<Arrival> {
        let goals = packed(self.padded, course.goals);
        let mut steps = 0;
        while self.frontier & goals == 0 {
            self.step().then_some(())?;
            steps += 1;
        }
        let goal = self.padded.cell_at((self.frontier & goals).trailing_zeros() as usize);
        Some(Arrival { goal, steps })
    }

    #[inline]
    pub fn reached(mut self, open: &BitGrid) -> BitGrid {
        while self.step() {}
        let rows = open.as_words().iter().enumerate();
        let reached =
            rows.map(|(row, &cells)| cells & !(self.unvisited >> (row * self.padded.cols)) as u64);
        BitGrid::from_words(open.size(), reached.collect())
    }

    /// Tells whether it reached a new cell.
    #[inline]
    fn step(&mut self) -> bool {
        // The remainder changes nothing, but it lets the compiler use a quicker shift.
        let (cells, row) = (self.frontier, self.padded.cols % 64);
        self.frontier = (cells << 1 | cells >> 1 | cells << row | cells >> row) & self.unvisited;
        self.unvisited ^= self.frontier;
        self.frontier != 0
    }
}

#[inline]
fn packed(padded: Size, cells: &Marks) -> u128 {
    let in_place = |word: &Word| u128::from(word.bits) << (word.first.row * padded.cols);
    cells.as_words().iter().fold(0, |cells, word| cells | in_place(word))
}
