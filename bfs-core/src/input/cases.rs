//! How many cases an input has, and where they end.

use super::reader::{CaseCount, Input, Last};
use super::sizes::SIZE_LINE;
use super::text::{is_separator, words};
use crate::error::Error;

impl Input<'_> {
    /// Call it first: reads the number of cases if the first line is one number, or else gives 1.
    ///
    /// It calls [`skip_titles`](Input::skip_titles).
    pub fn case_count(&mut self) -> Result<usize, Error> {
        self.skip_titles()?;
        if words(&self.peek_line(0)?).count() != 1 {
            self.count.advice = ", which needs a count on line 1";
            return Ok(1);
        }
        let line = Some(self.cursor.line);
        self.count = CaseCount { line, advice: ", which needs a larger count" };
        self.number("a number of cases", 0..=usize::MAX)
    }

    /// Call it first, if the first line of data is made only of integers. It skips all titles
    /// above that line with a warning, even those that start with a number.
    pub fn skip_titles(&mut self) -> Result<(), Error> {
        self.find_data(SIZE_LINE, usize::MAX)
    }

    /// Whether nothing is left but separators. It waits for the next word to see, but skips nothing.
    pub fn is_at_end(&mut self) -> Result<bool, Error> {
        let seen = self.blank_until.saturating_sub(self.cursor.position());
        let offset = self.rest_of_line()?.max(seen);
        let word = self.cursor.scan(offset, is_separator)?;
        self.blank_until = self.cursor.position() + word;
        Ok(word == self.cursor.rest().len())
    }

    /// Whether another case comes before `end`, which are the words that close the input, such as
    /// `"0 0"`. If they come next, they are read. The end of the input counts as well.
    ///
    /// The words may be on several lines. If more words follow on their line, as in the map row
    /// `# #`, that line starts a case, unless it is the last line and `end` has letters or digits.
    pub fn has_case_before(&mut self, end: &str) -> Result<bool, Error> {
        if self.is_at_end()? {
            return Ok(false);
        }
        let mut offset = self.blank_until - self.cursor.position();
        // At the start of a case, slashes are a row.
        if self.cursor.is_comment(offset)? {
            return Ok(true);
        }
        for expected in end.split(is_separator).filter(|word| !word.is_empty()) {
            let word = self.cursor.find_number(offset)?;
            offset = word.end;
            if self.cursor.text(word) != expected {
                return Ok(true);
            }
        }
        if self.cursor.has_word_in_line(offset)? {
            let line_end = self.cursor.line_end(offset)?;
            let next_line = self.cursor.scan(line_end, is_separator)?;
            if !end.contains(char::is_alphanumeric) || next_line < self.cursor.rest().len() {
                return Ok(true);
            }
        }
        self.cursor.advance(offset);
        self.last = Last::Number;
        Ok(false)
    }
}
