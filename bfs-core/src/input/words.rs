//! Words of any type. A word is what blank space ends, so nothing is skipped where text is read.

use super::reader::{Input, Last};
use super::text::{is_blank, is_number, is_separator, quote};
use crate::error::Error;
use std::fmt::Display;
use std::str::FromStr;

impl Input<'_> {
    /// Reads the next word as any type that can be parsed. `what` names it in an error.
    ///
    /// If the whole word cannot be parsed, it is read as a number is: up to a comma, and after any comment.
    pub fn value<T: FromStr>(&mut self, what: &str) -> Result<T, Error>
    where
        T::Err: Display,
    {
        // Inside a list such as `1,2,3`, looking for the end of the word each time would be slow.
        if self.last != Last::Comma || self.cursor.scan(0, is_blank)? > 0 {
            let length = self.next_word()?;
            let word = self.cursor.text(0..length);
            if let Some(value) = word.parse().ok().filter(|_| length > 0) {
                self.last = if is_number(&word) { Last::Number } else { Last::Text };
                self.cursor.mark();
                self.cursor.advance(length);
                return Ok(value);
            }
        }
        self.any_number(what)
    }

    /// Reads the next word as text. `what` names it in an error.
    pub fn word(&mut self, what: &str) -> Result<String, Error> {
        self.last = Last::Text;
        self.next_word().and_then(|length| self.parse(what, length))
    }

    /// Moves to the next word, and returns its length. Inside a word, even a zero-width character counts.
    #[inline]
    pub(super) fn next_word(&mut self) -> Result<usize, Error> {
        self.cursor.skip(is_blank)?;
        let mut end = self.cursor.scan(0, |letter| !is_blank(letter))?;
        loop {
            let gap_end =
                self.cursor.scan(end, |letter| is_blank(letter) && !letter.is_whitespace())?;
            match self.cursor.scan(gap_end, |letter| !is_blank(letter))? {
                later if later > gap_end => end = later,
                _ => return Ok(end),
            }
        }
    }

    /// Reads a number in any form, or makes the error.
    #[inline(never)]
    pub(super) fn any_number<T: FromStr>(&mut self, what: impl Display) -> Result<T, Error>
    where
        T::Err: Display,
    {
        if self.last == Last::Nothing {
            // A float such as `5.` or `inf` would read like a title.
            let word = self.cursor.scan(0, is_separator)?..self.cursor.find_number(0)?.end;
            if self.cursor.text(word).parse::<T>().is_err() {
                self.find_data(&what.to_string(), 1)?;
            }
        }
        let value = self.next_number().and_then(|length| self.parse(what, length))?;
        self.pass_commas().map(|()| value)
    }

    /// Reads the next `length` bytes as a `T`.
    #[inline]
    pub(super) fn parse<T: FromStr>(
        &mut self,
        what: impl Display,
        length: usize,
    ) -> Result<T, Error>
    where
        T::Err: Display,
    {
        if length == 0 {
            return Err(self.cursor.unexpected(&what.to_string(), 0));
        }
        self.cursor.mark();
        let word = self.cursor.text(0..length);
        let refuse = |why| self.error(&what.to_string(), &format!("{} ({why})", quote(&word)));
        let value = word.parse().map_err(refuse);
        self.cursor.advance(length);
        value
    }
}
