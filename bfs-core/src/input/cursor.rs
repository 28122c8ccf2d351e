//! A place in the current line: words, and errors that point at them.

use super::lines::Lines;
use super::text::{
    first_line_end, is_line_end, is_separator, quote, reads_like_comment, split_word, words,
    COMMENT,
};
use crate::error::Error;
use crate::grid::geometry::Size;

pub struct Cursor<'a> {
    pub lines: Lines<'a>,
    /// Words are being taken straight from `lines`, and `line` is empty. `copy_line` ends that.
    pub is_in_place: bool,
    line: String,
    /// The token, which is the last thing read from `line`, is `start..end` of it.
    start: usize,
    end: usize,
    /// What `next_word` has cut from `line`, since it follows a number and starts with `//`.
    comment: String,
    /// Ends every error: a likely cause that lies in an earlier line.
    note: String,
}

/// A byte-order mark takes no column, and Ctrl-Z closes old DOS files.
fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim_end_matches('\x1a')
}

impl<'a> Cursor<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Cursor {
            lines,
            is_in_place: false,
            line: String::new(),
            start: 0,
            end: 0,
            comment: String::new(),
            note: String::new(),
        }
    }

    /// Starts to take words in place if the copied line is used up, and tells whether it is.
    pub fn leave_copy(&mut self) -> bool {
        self.is_in_place = self.comment.is_empty() && matches!(self.rest(), "" | " ");
        if self.is_in_place {
            self.leave_line();
        }
        self.is_in_place
    }

    /// Copies the rest of a line that was being read in place. The methods below all need this first.
    #[inline]
    pub fn copy_line(&mut self) -> Result<(), Error> {
        if std::mem::take(&mut self.is_in_place) && !self.lines.last_word.is_empty() {
            let text = self.lines.peek_rest()?;
            if !text.first().map_or(true, is_line_end) {
                let length = first_line_end(text).unwrap_or(0);
                self.line += trimmed(&String::from_utf8_lossy(&text[..length]));
                self.lines.consume(length);
            }
        }
        Ok(())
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

    /// Moves past the characters that `is_skipped`, and returns all that follows. The token becomes empty.
    pub fn skip(&mut self, is_skipped: impl Fn(char) -> bool) -> &str {
        self.end = self.line.len() - self.rest().trim_start_matches(is_skipped).len();
        self.start = self.end;
        self.rest()
    }

    /// Makes the next word of this line the token, and tells whether there is one.
    pub fn next_word(&mut self) -> bool {
        let (word, rest) = split_word(self.skip(is_separator));
        let length = word.len();
        let without_comment = word.len() + rest.len();
        if self.end + without_comment < self.line.len() {
            self.comment = self.line.split_off(self.end + without_comment);
        }
        self.take(length);
        length > 0
    }

    /// For a reader of text: puts back what was cut after a number, unless it reads like a comment.
    /// In `2 //\`, the slashes may be a row of a map.
    pub fn restore_unless_comment(&mut self) {
        if !reads_like_comment(&self.comment) {
            self.line += &std::mem::take(&mut self.comment);
        }
    }

    /// For a reader of text: makes the token all of a word such as `1//.`.
    pub fn extend_unless_comment(&mut self) {
        self.restore_unless_comment();
        self.end += self.rest().find(is_separator).unwrap_or(self.rest().len());
    }

    /// Whether a word is left in this line.
    pub fn has_word(&self) -> bool {
        words(self.rest()).next().is_some()
    }

    /// Moves to the start of the next line that has a word, and tells whether there is one.
    pub fn next_line(&mut self) -> Result<bool, Error> {
        while self.enter_line(Lines::peek)? {
            if !self.line.chars().all(is_separator) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the start of the very next line, and tells whether there is one.
    pub fn next_raw_line(&mut self) -> Result<bool, Error> {
        self.enter_line(Lines::peek_raw)
    }

    /// The first later line with a word, from `offset` bytes after this one, and the offset of its
    /// end. It does not move.
    pub fn line_ahead(&mut self, offset: usize) -> Result<Option<(String, usize)>, Error> {
        let text = |line: &[u8]| trimmed(&String::from_utf8_lossy(line)).to_owned();
        let found = self.lines.look_ahead(offset, |line| text(line).chars().all(is_separator))?;
        Ok(found.map(|(line, end)| (text(line), end)))
    }

    /// Makes the first of the lines that `peek` returns the current one, if there is one.
    fn enter_line(
        &mut self,
        peek: impl for<'b> FnOnce(&'b mut Lines<'a>) -> Result<&'b [u8], Error>,
    ) -> Result<bool, Error> {
        self.leave_line();
        let text = peek(&mut self.lines)?;
        let Some(length) = first_line_end(text) else { return Ok(false) };
        self.line += trimmed(&String::from_utf8_lossy(&text[..length]));
        self.lines.consume(length);
        Ok(true)
    }

    /// Drops what is left of this line.
    pub fn leave_line(&mut self) {
        self.lines.last_word = 0..0;
        self.line.clear();
        self.comment.clear();
        (self.start, self.end) = (0, 0);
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
            return Err(self.missing_row(row, size));
        }
        Ok(())
    }

    pub fn missing_row(&self, row: usize, size: Size) -> Error {
        self.unexpected(&format!("row {} of {}", row + 1, size.rows))
    }

    /// Moves to the next cell of a row, after `cells` of them, and gives the text from there on.
    ///
    /// That is empty at the end of the line, or at a comment that follows a full row.
    pub fn next_cell(&mut self, cells: usize, size: Size) -> &str {
        if self.skip(is_separator).starts_with(COMMENT) && cells == size.cols {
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
        let before_word = self.lines.last_word.start;
        let before_copy = self.lines.last_word.end;
        let before = match self.start < self.end {
            true => Some(before_copy + self.line[..self.start].chars().count()),
            false => (self.end == 0 && before_copy > 0).then_some(before_word),
        };
        let column = before.map(|before| before + 1);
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
