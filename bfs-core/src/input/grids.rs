//! Grids of letters, digits or numbers.

use super::plain_rows::{all, even_row, plain_numbers};
use super::reader::{parse_token, Input};
use super::text::is_gap;
use crate::error::Error;
use crate::grid::geometry::Size;
use crate::grid::layers::Grid3;
use crate::grid::values::Grid;
use crate::grid::volume::Volume;
use std::fmt::Display;
use std::str::FromStr;

impl Input<'_> {
    /// Reads a grid of ASCII letters, digits and signs, with or without separators between them.
    ///
    /// A comma or a semicolon is a separator, not a cell. Memory grows with the rows that arrive.
    pub fn letters(&mut self, size: Size) -> Result<Grid<u8>, Error> {
        let is_letter = |byte: u8| byte.is_ascii_graphic() & !is_gap(&byte);
        self.one_byte_cells(size, "an ASCII letter, digit or sign", is_letter)
    }

    /// Reads a grid of single digits as the values 0 to 9, with or without separators between them.
    pub fn digits(&mut self, size: Size) -> Result<Grid<u8>, Error> {
        let text = self.one_byte_cells(size, "a digit", |byte| byte.is_ascii_digit())?;
        Ok(text.map(|digit| digit - b'0'))
    }

    /// Reads a grid of numbers, or of any values that can be parsed, with separators between them.
    pub fn numbers<T: FromStr>(&mut self, size: Size) -> Result<Grid<T>, Error>
    where
        T::Err: Display,
    {
        let cursor = self.start_rows()?;
        let mut values = Vec::new();
        for row in 0..size.rows {
            let row_start = values.len();
            match plain_numbers(cursor.peek_lines()?, &mut values) {
                Some(length) if values.len() - row_start == size.cols => {
                    #[cfg(test)]
                    crate::tests::note("row of numbers");
                    cursor.skip_line(length);
                    continue;
                }
                _ => values.truncate(row_start),
            }
            cursor.start_row(row, size)?;
            while cursor.next_word() {
                values.push(parse_token(cursor, "a number")?);
            }
            cursor.end_row(values.len() - row_start, size)?;
        }
        Ok(Grid::from_values(size, values))
    }

    /// Reads a grid word by word, wherever the lines end, as `scanf` does. It cannot notice a row
    /// that is too short, so prefer [`numbers`](Input::numbers) where each row is a line.
    pub fn values<T: FromStr>(&mut self, size: Size) -> Result<Grid<T>, Error>
    where
        T::Err: Display,
    {
        let values = size.cells().map(|_| self.value("a number")).collect::<Result<_, _>>()?;
        Ok(Grid::from_values(size, values))
    }

    /// Reads the layers of `volume` one after another, each with `read`, such as
    /// [`Input::letters`] or [`Input::numbers`].
    ///
    /// ```
    /// use bfs_core::{Input, Pos, Size, Volume};
    ///
    /// let volume = Volume { layers: 2, size: Size::new(1, 2) };
    /// let rooms = Input::new("ab\n\ncd\n".as_bytes())?.layers(volume, Input::letters)?;
    /// assert_eq!(rooms[(1, Pos::new(0, 0))], b'c');
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
    ///
    /// # Panics
    /// If `read` returns a grid of another size than it is asked for.
    #[track_caller]
    pub fn layers<T>(
        &mut self,
        volume: Volume,
        mut read: impl FnMut(&mut Self, Size) -> Result<Grid<T>, Error>,
    ) -> Result<Grid3<T>, Error> {
        let mut values = Vec::new();
        for _ in 0..volume.layers {
            let layer = read(self, volume.size)?;
            assert!(layer.size() == volume.size, "a layer has another size than its volume");
            values.append(&mut layer.into_values());
        }
        Ok(Grid3::from_values(volume, values))
    }

    fn one_byte_cells(
        &mut self,
        size: Size,
        what: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<Grid<u8>, Error> {
        let cursor = self.start_rows()?;
        let mut cells = Vec::with_capacity(size.rows.saturating_mul(size.cols).min(1 << 20));
        for row in 0..size.rows {
            let row_start = cells.len();
            match even_row(cursor.peek_lines()?, size.cols, &mut cells) {
                Some(length) if all(&cells[row_start..], &is_cell) => {
                    #[cfg(test)]
                    crate::tests::note("row of letters");
                    cursor.skip_line(length);
                    continue;
                }
                _ => cells.truncate(row_start),
            }
            cursor.start_row(row, size)?;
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
