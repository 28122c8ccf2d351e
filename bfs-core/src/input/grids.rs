//! Grids of letters, digits or numbers.

use super::reader::Input;
use super::rows::{all, Complaint};
use super::text::{is_number, is_separator, quote};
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
        let is_letter = |byte: u8| byte.is_ascii_graphic() & (byte != b',') & (byte != b';');
        self.one_byte_cells(size, "an ASCII letter, digit or sign", is_letter)
    }

    /// Reads a grid of single digits as the values 0 to 9, with or without separators between them.
    pub fn digits(&mut self, size: Size) -> Result<Grid<u8>, Error> {
        let mut digits = self.one_byte_cells(size, "a digit", |byte| byte.is_ascii_digit())?;
        digits.values_mut().for_each(|digit| *digit -= b'0');
        Ok(digits)
    }

    /// Reads a grid of numbers, or of any values that can be parsed, with separators between them.
    pub fn numbers<T: FromStr>(&mut self, size: Size) -> Result<Grid<T>, Error>
    where
        T::Err: Display,
    {
        self.start_rows()?;
        let mut values = Vec::new();
        for row in 0..size.rows {
            let length = self.next_row()?;
            let is_plain = plain_numbers(&self.cursor.rest()[..length], &mut values).is_some();
            if is_plain && values.len() == (row + 1) * size.cols {
                self.cursor.skip_plain(length);
                continue;
            }
            values.truncate(row * size.cols);
            self.any_row(row, size, &mut |text| {
                let word = text.split(is_separator).next().unwrap_or(text);
                let word = word.split("//").next().filter(|start| is_number(start)).unwrap_or(word);
                let complain = |why| Complaint::new("a number", format!("{} ({why})", quote(word)));
                values.push(word.parse().map_err(complain)?);
                Ok(word.len())
            })?;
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
        self.start_rows()?;
        let mut cells = Vec::with_capacity(size.rows.saturating_mul(size.cols).min(1 << 20));
        for row in 0..size.rows {
            let is_plain = self.plain_row(size.cols, None, |text| {
                cells.extend_from_slice(&text[..size.cols]);
                all(&text[..size.cols], &is_cell)
            })?;
            if !is_plain {
                cells.truncate(row * size.cols);
                self.any_row(row, size, &mut |text| {
                    let cell = text.bytes().next().filter(|&byte| is_cell(byte));
                    cells.push(cell.ok_or_else(|| Complaint::about_letter(what, text))?);
                    Ok(1)
                })?;
            }
        }
        Ok(Grid::from_values(size, cells))
    }
}

/// Adds the numbers of `line` to `values`, if it has only those and spaces.
fn plain_numbers<T: FromStr>(line: &[u8], values: &mut Vec<T>) -> Option<()> {
    all(line, |byte| byte.is_ascii_digit() | matches!(byte, b' ' | b'-' | b'.')).then_some(())?;
    let text = std::str::from_utf8(line).ok()?;
    let mut start = 0;
    while start < line.len() {
        // With a length that it knows, the compiler makes `parse` a few instructions.
        let (length, number) = match line[start..] {
            [_, b' ', ..] => (1, text[start..start + 1].parse()),
            [_, _, b' ', ..] => (2, text[start..start + 2].parse()),
            ref rest => {
                let length = rest.iter().take_while(|&&byte| byte != b' ').count();
                (length, text[start..start + length].parse())
            }
        };
        values.push(number.ok()?);
        start += length + line[start + length..].iter().take_while(|&&byte| byte == b' ').count();
    }
    Some(())
}
