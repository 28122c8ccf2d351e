//! Text in which a space, a comma or an empty line matters.

use super::reader::{Input, Last};
use super::text::{is_blank, is_line_end};
use crate::error::Error;
use crate::grid::geometry::Size;
use crate::grid::values::Grid;

impl Input<'_> {
    /// Reads the rest of this line or, if that is blank, the next line that is not. Blank space
    /// around it is dropped. `what` names it in an error.
    pub fn line(&mut self, what: &str) -> Result<String, Error> {
        while let Some(line) = self.raw_line()? {
            if !line.chars().all(is_blank) {
                return Ok(line.trim_matches(is_blank).into());
            }
        }
        Err(self.cursor.unexpected(what, 0))
    }

    /// Reads the rest of this line or, if that is blank, the very next line, even an empty one.
    /// Only the line end is dropped. Returns `None` at the end of the input.
    pub fn raw_line(&mut self) -> Result<Option<String>, Error> {
        self.last = Last::Text;
        let offset = self.cursor.scan(0, |letter| is_blank(letter) && !is_line_end(letter))?;
        if self.cursor.line_end(offset)? == offset && !self.enter_next_line(offset)? {
            return Ok(None);
        }
        let length = self.cursor.line_end(0)?;
        let line = self.cursor.text(0..length).trim_end_matches('\x1a').into();
        self.cursor.mark();
        self.cursor.advance(length);
        Ok(Some(line))
    }

    /// Reads a grid in which every character is a cell, even a space, a comma or a semicolon.
    ///
    /// Each of the very next lines is a row. A short or empty one is filled up with spaces, since
    /// editors trim those.
    pub fn raw_letters(&mut self, size: Size) -> Result<Grid<u8>, Error> {
        self.start_rows()?;
        let mut cells = Vec::new();
        for row in 0..size.rows {
            let letters = self.raw_row()?.ok_or_else(|| self.missing_row(row, size))?;
            self.check_row(letters.len().max(size.cols), size)?;
            cells.extend(letters);
            cells.resize((row + 1) * size.cols, b' ');
        }
        Ok(Grid::from_values(size, cells))
    }

    /// Reads a grid that has no size line, from the next line that is not blank up to a blank one
    /// or the end. Every character is a cell, as in [`raw_letters`](Input::raw_letters).
    ///
    /// If any row has a space before a cell, short rows are filled up with spaces. Otherwise all rows
    /// must have one length.
    pub fn block(&mut self) -> Result<Grid<u8>, Error> {
        self.start_rows()?;
        let mut rows: Vec<Vec<u8>> = Vec::new();
        let mut evenness = Ok(());
        while let Some(row) = self.raw_row()? {
            match rows.first() {
                None if row.is_empty() => continue,
                None => {}
                Some(_) if row.is_empty() => break,
                Some(first) => {
                    evenness = evenness.and(self.check_row(row.len(), Size::new(0, first.len())));
                }
            }
            rows.push(row);
        }
        let cols = rows.iter().map(Vec::len).max();
        let cols = cols.ok_or_else(|| self.cursor.unexpected("a map", 0))?;
        if !rows.iter().any(|row| row.contains(&b' ')) {
            evenness?;
        }
        self.checked_size(Size::new(rows.len(), cols))?;
        rows.iter_mut().for_each(|row| row.resize(cols, b' '));
        Ok(Grid::from_rows(rows))
    }

    /// Moves past the one line end at `offset`, and tells whether a line follows.
    fn enter_next_line(&mut self, offset: usize) -> Result<bool, Error> {
        let cursor = &mut self.cursor;
        cursor.advance(offset);
        while matches!(cursor.rest(), b"\r" | b"\r\r") && cursor.refill()? {}
        let line = cursor.line;
        while cursor.line == line && !cursor.rest().is_empty() {
            cursor.advance(1);
        }
        cursor.skip(|letter| letter == '\u{feff}')?;
        Ok(!cursor.rest().is_empty())
    }

    /// The cells of the very next line, without the blank space at its end.
    fn raw_row(&mut self) -> Result<Option<Vec<u8>>, Error> {
        if !self.enter_next_line(0)? {
            return Ok(None);
        }
        // A web page keeps its spaces apart with no-break ones.
        let cells = self.cursor.scan(0, |letter| matches!(letter, ' '..='~' | '\u{a0}'))?;
        let end = self.cursor.line_end(cells)?;
        if !self.cursor.text(cells..end).chars().all(is_blank) {
            self.cursor.advance(cells);
            let length = self.cursor.letter_at(0)?.map_or(0, |(_, length)| length);
            return Err(self.cursor.unexpected("an ASCII letter, digit, sign or space", length));
        }
        let row = self.cursor.text(0..cells).trim_end().replace('\u{a0}', " ");
        self.cursor.advance(end);
        Ok(Some(row.into_bytes()))
    }
}
