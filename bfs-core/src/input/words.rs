//! Words of any type, and the slashes in them that are no comment.

use super::reader::{Input, Last};
use super::text::{is_blank, is_gap, is_in_number, is_number, is_separator, quote};
use crate::error::Error;
use std::fmt::Display;
use std::str::FromStr;

impl Input<'_> {
    /// Reads the next word as any type that can be parsed. `what` names it in an error.
    pub fn value<T: FromStr>(&mut self, what: &str) -> Result<T, Error>
    where
        T::Err: Display,
    {
        // Only a type of number takes a digit and refuses a slash.
        match "1".parse::<T>().is_ok() && "/".parse::<T>().is_err() {
            true => self.any_number(what),
            false => self.next_word().and_then(|length| self.parse(what, length)),
        }
    }

    /// Reads the next word as text. `what` names it in an error.
    pub fn word(&mut self, what: &str) -> Result<String, Error> {
        self.value(what)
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
        self.next_number().and_then(|length| self.parse(what, length))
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

    /// Before text is read, moves past a comment that follows a number.
    #[inline]
    pub(super) fn start_text(&mut self) -> Result<(), Error> {
        if std::mem::replace(&mut self.last, Last::Text) == Last::Number {
            self.end_of_note(0)?.into_iter().for_each(|end| self.cursor.advance(end));
        }
        Ok(())
    }

    /// Moves to the next word, and returns its length.
    fn next_word(&mut self) -> Result<usize, Error> {
        self.start_text()?;
        self.cursor.skip(is_separator)?;
        let digits = self.cursor.scan(0, is_in_number)?;
        if digits > 0 && is_number(&self.cursor.text(0..digits)) {
            let end = self.cursor.scan(digits, |letter| !is_separator(letter))?;
            if end == digits || self.end_of_note(digits)?.is_some() {
                self.last = Last::Number;
                return Ok(digits);
            }
        }
        self.cursor.scan(digits, |letter| !is_separator(letter))
    }

    /// Text may start with slashes, as in `3 //usr` or `7 // 2`. So there a comment must read like a
    /// note, with a space and then words. Returns the end of such a note after `offset`.
    fn end_of_note(&mut self, offset: usize) -> Result<Option<usize>, Error> {
        let start = self.cursor.scan(offset, is_gap)?;
        if !self.cursor.is_comment(start)? {
            return Ok(None);
        }
        let end = self.cursor.line_end(start)?;
        let note = self.cursor.text(start + 2..end);
        let is_letter = |letter: char| letter.is_alphabetic() || !letter.is_ascii();
        Ok((note.starts_with(is_blank) && note.trim().contains(is_letter)).then_some(end))
    }
}
