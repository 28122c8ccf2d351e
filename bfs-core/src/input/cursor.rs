//! A place in the current line: words, and errors that point at them.

use super::error::Error;
use super::lines::Lines;
use super::text::{first_line_end, is_separator, quote, split_word, COMMENT};
use crate::grid::geometry::Size;

pub struct Cursor<'a> {
    lines: Lines<'a>,
    line: String,
    /// The token, which is the last thing read from `line`, is `start..end` of it.
    start: usize,
    end: usize,
    /// Ends every error: a likely cause that lies in an earlier line.
    note: String,
}

/// A byte-order mark takes no column, and Ctrl-Z closes old DOS files.
fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim_end_matches('\x1a')
}

impl<'a> Cursor<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Cursor { lines, line: String::new(), start: 0, end: 0, note: String::new() }
    }

    pub fn line_number(&self) -> usize {
        self.lines.number()
    }

    pub fn token(&self) -> &str {
        &self.line[self.start..self.end]
    }

    /// What follows the token in its line.
    pub fn rest(&self) -> &str {
        &self.line[self.end..]
    }

    /// Makes the next `length` bytes the token.
    pub fn take(&mut self, length: usize) {
        (self.start, self.end) = (self.end, self.end + length);
    }

    /// Moves to the next thing in this line, and gives all from there on. The token becomes empty.
    pub fn skip_separators(&mut self) -> &str {
        self.end = self.line.len() - self.rest().trim_start_matches(is_separator).len();
        self.start = self.end;
        self.rest()
    }

    /// Makes the next word of this line the token, and tells whether there is one.
    pub fn next_word(&mut self) -> bool {
        let (word, rest) = split_word(self.skip_separators());
        let (length, without_comment) = (word.len(), word.len() + rest.len());
        self.line.truncate(self.end + without_comment);
        self.take(length);
        length > 0
    }

    /// Leaves this line and skips blank ones, but does not enter the next. Tells if there is one.
    pub fn has_next_line(&mut self) -> Result<bool, Error> {
        self.line.clear();
        (self.start, self.end) = (0, 0);
        loop {
            let text = self.lines.peek()?;
            let Some(length) = first_line_end(text) else { return Ok(false) };
            if !trimmed(&String::from_utf8_lossy(&text[..length])).chars().all(is_separator) {
                return Ok(true);
            }
            self.lines.consume(length);
        }
    }

    /// Moves to the start of the next line that is not blank, and tells whether there is one.
    pub fn next_line(&mut self) -> Result<bool, Error> {
        let exists = self.has_next_line()?;
        let text = self.lines.peek()?;
        let length = first_line_end(text).unwrap_or(0);
        self.line += trimmed(&String::from_utf8_lossy(&text[..length]));
        self.lines.consume(length);
        Ok(exists)
    }

    /// The bytes of the next lines, for a fast reader. Nothing may be left of the current line.
    #[inline(always)]
    pub fn peek_lines(&mut self) -> Result<&[u8], Error> {
        self.lines.peek()
    }

    /// Moves past the first of those lines, which a fast reader found to be `length` bytes long.
    #[inline]
    pub fn skip_line(&mut self, length: usize) {
        self.lines.consume(length);
    }

    /// Moves to the line that holds `row`, counted from 0, of a grid.
    pub fn start_row(&mut self, row: usize, size: Size) -> Result<(), Error> {
        if !self.next_line()? {
            return Err(self.unexpected(&format!("row {} of {}", row + 1, size.rows)));
        }
        Ok(())
    }

    /// Moves to the next cell of a row, after `cells` of them, and gives the text from there on.
    ///
    /// That is empty at the end of the line, or at a comment that follows a full row.
    pub fn next_cell(&mut self, cells: usize, size: Size) -> &str {
        if self.skip_separators().starts_with(COMMENT) && cells == size.cols {
            self.line.truncate(self.end);
        }
        self.rest()
    }

    /// Refuses a row that had `cells` cells, unless that is its width.
    pub fn end_row(&self, cells: usize, size: Size) -> Result<(), Error> {
        if cells == size.cols {
            return Ok(());
        }
        let hint =
            if cells == size.rows { "; the height and the width may be swapped" } else { "" };
        Err(self.error(&format!("{} cells in the row", size.cols), &format!("{cells}{hint}")))
    }

    pub fn stop_waiting(&mut self) {
        self.lines.stop_waiting();
    }

    pub fn add_to_errors(&mut self, note: String) {
        self.note = note;
    }

    /// An error at the token.
    pub fn error(&self, expected: &str, found: &str) -> Error {
        let column = (self.start < self.end).then(|| self.line[..self.start].chars().count() + 1);
        Error::at(self.line_number(), column, expected, &format!("{found}{}", self.note))
    }

    /// An error that shows the token as what was found.
    pub fn unexpected(&self, expected: &str) -> Error {
        match self.token() {
            "" => self.error(expected, "the end of the input"),
            token => self.error(expected, &quote(token)),
        }
    }
}
