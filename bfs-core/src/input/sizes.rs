//! Sizes and positions.

use super::reader::Input;
use crate::error::Error;
use crate::grid::geometry::{Pos, Size};

pub const SIZE_LINE: &str = "a size line of numbers only";
/// As many as a square with a side of 30,000 has.
const MOST_CELLS: usize = 900_000_000;

impl Input<'_> {
    /// Reads a height and then a width. Each is from 1 to 10,000,000, and there are at most
    /// 900,000,000 cells.
    pub fn size(&mut self) -> Result<Size, Error> {
        let (rows, cols) = self.two_sides("a height", "a width")?;
        self.checked_size(Size::new(rows, cols))
    }

    /// Reads a width and then a height, with the limits of [`size`](Input::size).
    pub fn size_width_first(&mut self) -> Result<Size, Error> {
        let (cols, rows) = self.two_sides("a width", "a height")?;
        self.checked_size(Size::new(rows, cols))
    }

    /// Reads the side of a square, with the limits of [`size`](Input::size).
    pub fn square(&mut self) -> Result<Size, Error> {
        let side = self.number("a side", 1..=self.longest_side)?;
        self.checked_size(Size::new(side, side))
    }

    /// From now on, refuses a size with a side above `longest`.
    pub fn limit_sides(&mut self, longest: usize) {
        self.longest_side = longest;
    }

    /// Reads a row and then a column of a grid, both counted from 0.
    pub fn position(&mut self, size: Size) -> Result<Pos, Error> {
        let row = self.number("a row", 0..=size.rows.saturating_sub(1))?;
        let col = self.number("a column", 0..=size.cols.saturating_sub(1))?;
        Ok(Pos::new(row, col))
    }

    /// Reads a row and then a column that are counted from 1. The result counts from 0.
    pub fn position_from_one(&mut self, size: Size) -> Result<Pos, Error> {
        let row = self.number("a row", 1..=size.rows)?;
        let col = self.number("a column", 1..=size.cols)?;
        Ok(Pos::new(row - 1, col - 1))
    }

    pub(super) fn checked_size(&self, size: Size) -> Result<Size, Error> {
        if size.rows.saturating_mul(size.cols) > MOST_CELLS {
            let found = format!("{} x {}", size.rows, size.cols);
            return Err(self.error("at most 900,000,000 cells", &found));
        }
        Ok(size)
    }

    /// Sides come in pairs. One that is alone or missing suggests that the count was no count.
    fn two_sides(&mut self, first: &str, second: &str) -> Result<(usize, usize), Error> {
        self.find_data(SIZE_LINE, 2)?;
        if let Some(line) = self.count.line {
            let side = self.cursor.find_number(0)?;
            if !self.cursor.has_word_in_line(side.end)? {
                self.cursor.hint = format!("; line {line} was taken as the number of cases");
            }
        }
        let sides = 1..=self.longest_side;
        Ok((self.number(first, sides.clone())?, self.number(second, sides)?))
    }
}
