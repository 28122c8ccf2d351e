//! How many cases an input has, and where they end.

use super::reader::{CaseCount, Input, Last};
use super::sizes::SIZE_LINE;
use super::text::{is_blank, is_line_end, is_number, words};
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

    /// Whether nothing is left but blank space. It waits for the next word to see, but skips nothing.
    ///
    /// It cannot know what you will read next, so a comment or a lone comma counts as a word.
    pub fn is_at_end(&mut self) -> Result<bool, Error> {
        Ok(self.look_past_blanks(0)? == self.cursor.rest().len())
    }

    /// Whether another case comes before `end`, which are the words that close the input, such as
    /// `"0 0"`. If they come next, they are read. The end of the input counts as well.
    ///
    /// A marker that is no number, such as `"."`, must start its line. The words may be on several
    /// lines. If more words follow on their line, as in the map row `# #`, that line starts a case,
    /// unless it is the last line and `end` has letters or digits.
    pub fn has_case_before(&mut self, end: &str) -> Result<bool, Error> {
        let is_numeric = words(end).all(is_number);
        let after_comment =
            if is_numeric && self.last != Last::Text { self.rest_of_line()? } else { 0 };
        let start = self.look_past_blanks(after_comment)?;
        if start == self.cursor.rest().len() {
            return Ok(false);
        }
        let found =
            if is_numeric { self.find_numbers(start, end)? } else { self.find_words(start, end)? };
        let Some((offset, has_more)) = found else { return Ok(true) };
        if has_more {
            let line_end = self.cursor.line_end(offset)?;
            let next_line = self.cursor.scan(line_end, is_blank)?;
            if !end.contains(char::is_alphanumeric) || next_line < self.cursor.rest().len() {
                return Ok(true);
            }
        }
        self.cursor.advance(offset);
        self.last = Last::Number;
        self.pass_commas().map(|()| false)
    }

    /// The offset of the next word from `offset` on, or of the end.
    fn look_past_blanks(&mut self, offset: usize) -> Result<usize, Error> {
        let seen = self.blank_until.saturating_sub(self.cursor.position());
        let word = self.cursor.scan(offset.max(seen), is_blank)?;
        // After a comment, it has not seen only blank space.
        self.blank_until = self.cursor.position() + if offset == 0 { word } else { 0 };
        Ok(word)
    }

    /// If the numbers of `marker` are at `start`: their end, and whether more words follow in that line.
    fn find_numbers(&mut self, start: usize, marker: &str) -> Result<Option<(usize, bool)>, Error> {
        // A case of text may start with a comma or with slashes.
        if b",;/".contains(&self.cursor.rest()[start]) {
            return Ok(None);
        }
        let mut end = start;
        for expected in words(marker) {
            let word = self.cursor.find_number(end)?;
            end = word.end;
            if self.cursor.text(word) != expected {
                return Ok(None);
            }
        }
        Ok(Some((end, self.cursor.has_word_in_line(end)?)))
    }

    /// The same for a marker of text, which must start its line.
    fn find_words(&mut self, start: usize, marker: &str) -> Result<Option<(usize, bool)>, Error> {
        let mut end = start;
        for expected in marker.split_whitespace() {
            let word = self.cursor.scan(end, is_blank)?;
            end = self.cursor.scan(word, |letter| !is_blank(letter))?;
            if self.cursor.text(word..end) != expected {
                return Ok(None);
            }
        }
        let starts_line =
            self.cursor.text(0..start).trim_end_matches('\u{feff}').ends_with(is_line_end);
        let next = self.cursor.scan(end, |letter| is_blank(letter) && !is_line_end(letter))?;
        Ok(starts_line.then_some((end, self.cursor.line_end(next)? > next)))
    }
}
