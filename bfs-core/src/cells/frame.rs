//! Numbers for the cells of a map, for the queue.
//!
//! The map gets a frame of walls that is as wide as the longest step, and the cells are counted row by
//! row. So a step is one addition, and needs no test for an edge.

use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Pos, Size, Step};

#[derive(Clone, Copy)]
pub struct Frame {
    /// The map with its frame. The left side of a row also serves as the right side of the row above.
    outer: Size,
    /// The number of the map's top-left cell.
    first: usize,
}

impl Frame {
    pub fn new<'a>(size: Size, steps: impl Iterator<Item = &'a Step>) -> Frame {
        let lengths = steps.map(|(down, right)| down.unsigned_abs().max(right.unsigned_abs()));
        let width = lengths.max().unwrap_or(0);
        let outer = Size::new(size.rows + 2 * width + 1, size.cols + width);
        Frame { outer, first: width * outer.cols + width }
    }

    #[inline]
    pub fn number(self, at: Pos) -> usize {
        self.first + at.row * self.outer.cols + at.col
    }

    #[inline]
    pub fn cell(self, number: usize) -> Pos {
        self.outer.cell_at(number - self.first)
    }

    /// What a step adds to the number of a cell.
    pub fn offset(self, (down, right): Step) -> isize {
        down * self.outer.cols as isize + right
    }

    /// For each number, whether it is that of one of `cells`.
    pub fn flags(self, cells: &BitGrid) -> Vec<bool> {
        let mut flags = vec![false; self.outer.cell_count()];
        for (row, words) in cells.as_words().chunks(cells.row_stride()).enumerate() {
            let in_row = &mut flags[self.number(Pos::new(row, 0))..][..cells.size().cols];
            for (word, in_word) in words.iter().zip(in_row.chunks_mut(64)) {
                in_word.iter_mut().zip(0..).for_each(|(flag, bit)| *flag = word >> bit & 1 == 1);
            }
        }
        flags
    }
}
