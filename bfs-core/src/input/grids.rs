//! Grids of letters, digits or numbers. Each row is a line.

use super::error::Error;
use super::reader::{parse_token, Input};
use super::text::{is_gap, is_line_end};
use crate::grid::geometry::Size;
use crate::grid::values::Grid;
use std::fmt::Display;
use std::str::FromStr;

impl Input<'_> {
    /// Reads a grid of ASCII letters, digits and signs, with or without separators between them.
    ///
    /// A comma or a semicolon is a separator, not a cell. Memory grows with the rows that arrive.
    ///
    /// ```
    /// use bfs_core::{Input, Pos, Size};
    ///
    /// let map = Input::new("ab.\n#*Z\n".as_bytes())?.letters(Size::new(2, 3))?;
    /// assert_eq!(map[Pos::new(1, 2)], b'Z');
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
    pub fn letters(&mut self, size: Size) -> Result<Grid<u8>, Error> {
        let is_letter = |byte: u8| byte.is_ascii_graphic() & !is_gap(&byte);
        self.one_byte_cells(size, "an ASCII letter, digit or sign", is_letter)
    }

    /// Reads a grid of single digits as the values 0 to 9, with or without separators between them.
    ///
    /// ```
    /// use bfs_core::{Input, Pos, Size};
    ///
    /// let heights = Input::new("012\n3 4 5\n".as_bytes())?.digits(Size::new(2, 3))?;
    /// assert_eq!(heights[Pos::new(1, 2)], 5);
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
    pub fn digits(&mut self, size: Size) -> Result<Grid<u8>, Error> {
        let text = self.one_byte_cells(size, "a digit", |byte| byte.is_ascii_digit())?;
        Ok(text.map(|digit| digit - b'0'))
    }

    /// Reads a grid of numbers, or of any values that can be parsed, with separators between them.
    ///
    /// ```
    /// use bfs_core::{Input, Pos, Size};
    ///
    /// let heights = Input::new("10 -2\n0 35\n".as_bytes())?.numbers::<i32>(Size::new(2, 2))?;
    /// assert_eq!(heights[Pos::new(0, 1)], -2);
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
    pub fn numbers<T: FromStr>(&mut self, size: Size) -> Result<Grid<T>, Error>
    where
        T::Err: Display,
    {
        let (cursor, mut values) = (self.start_rows()?, Vec::new());
        for row in 0..size.rows {
            cursor.start_row(row, size)?;
            let row_start = values.len();
            while cursor.next_word() {
                values.push(parse_token(cursor, "a number")?);
            }
            cursor.end_row(values.len() - row_start, size)?;
        }
        Ok(Grid::from_values(size, values))
    }

    fn one_byte_cells(
        &mut self,
        size: Size,
        what: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<Grid<u8>, Error> {
        let (cursor, mut cells) = (self.start_rows()?, Vec::new());
        cells.reserve(size.rows.saturating_mul(size.cols).min(1 << 20));
        for row in 0..size.rows {
            if let Some(packed) = packed_row(cursor.peek_lines()?, size.cols, &is_cell) {
                cells.extend_from_slice(packed);
                cursor.skip_line(size.cols);
                continue;
            }
            cursor.start_row(row, size)?;
            let row_start = cells.len();
            while let Some(letter) = cursor.next_cell(cells.len() - row_start, size).chars().next()
            {
                cursor.take(letter.len_utf8());
                let cell = u8::try_from(letter).ok().filter(|&byte| is_cell(byte));
                cells.push(cell.ok_or_else(|| cursor.unexpected(what))?);
            }
            cursor.end_row(cells.len() - row_start, size)?;
        }
        Ok(Grid::from_values(size, cells))
    }
}

/// The first line of `text`, if it is `cols` cells and nothing else.
fn packed_row(text: &[u8], cols: usize, is_cell: impl Fn(u8) -> bool) -> Option<&[u8]> {
    text.get(cols).filter(|byte| is_line_end(byte))?;
    // Unlike `all`, a fold has no early exit, so the compiler can use vectors.
    Some(&text[..cols]).filter(|row| row.iter().fold(true, |all, &byte| all & is_cell(byte)))
}
