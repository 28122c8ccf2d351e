//! Numbers, words and lines, with the rules for titles and for text after the last case.

use super::cursor::Cursor;
use super::lines::Lines;
use super::plain_words::plain_text;
use super::text::{quote, reads_like_title, words, COMMENT};
use crate::error::Error;
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A row of so many cells, with a separator after each, still fits in a line.
const LONGEST_SIDE: usize = 10_000_000;
pub(super) const SIZE_LINE: &str = "a size line of numbers only";

/// A streaming reader of problem input, in the forms that people bring it.
///
/// It takes any line ends, UTF-8, UTF-16 with a byte-order mark, and blank lines. Numbers, words
/// and cells are separated by blank space, commas or semicolons, and `//` after a number starts a
/// comment. It waits for no more input than the line that it needs, which may have 64 MiB.
///
/// If the first thing read is a number, title lines above it are skipped with a warning. A line is
/// data if it starts with what was asked for, or if it looks like mistyped numbers, as `1O 5` does.
///
/// Each method takes time linear in the text that it reads. Bad input is an [`Error`], never a panic.
///
/// ```
/// use bfs_core::{Input, Size};
///
/// let mut input = Input::new("Example\r\n3, 4\r\n9\r\n".as_bytes())?;
/// assert_eq!(input.size()?, Size::new(3, 4));
/// let error = input.number("a row", 1..=3).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 3, column 1: expected a row from 1 to 3, found "9""#);
/// # Ok::<(), bfs_core::Error>(())
/// ```
pub struct Input<'a> {
    /// Other files reach it through `cursor()`, which has it copy its line.
    cursor: Cursor<'a>,
    /// Something has been read, so no title can follow.
    pub(super) has_started: bool,
    pub(super) count: Count,
    pub(super) longest_side: usize,
    warnings: Vec<String>,
}

/// What `case_count` found.
#[derive(Clone, Copy)]
pub enum Count {
    NotAsked,
    Absent,
    OnLine(usize),
}

fn number_in(word: &str, range: &RangeInclusive<usize>) -> Option<usize> {
    word.parse().ok().filter(|number| range.contains(number))
}

pub(super) fn starts_with_size(line: &str, longest_side: usize) -> bool {
    words(line).take(2).filter_map(|word| number_in(word, &(1..=longest_side))).count() == 2
}

impl<'a> Input<'a> {
    /// Starts to read `source`, which needs no buffer of its own. Nothing is read yet.
    pub fn new(source: impl Read + 'a) -> Result<Self, Error> {
        let cursor = Cursor::new(Lines::new(Box::new(source)));
        Ok(Input {
            cursor,
            has_started: false,
            count: Count::NotAsked,
            longest_side: LONGEST_SIDE,
            warnings: Vec::new(),
        })
    }

    /// Reads the next number, on this line or a later one. `what` names it in an error.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize, Error> {
        let in_range = |text: &[u8]| plain_text(text, |word| number_in(word, &range));
        match self.plain_word(in_range)? {
            Some(number) => Ok(number),
            None => self.parse_number(what, range),
        }
    }

    /// Reads the next word as any type that can be parsed. `what` names it in an error.
    pub fn value<T: FromStr>(&mut self, what: &str) -> Result<T, Error>
    where
        T::Err: Display,
    {
        if COMMENT.parse::<T>().is_err() {
            return self.parse_next(what);
        }
        if let Some(text) = self.parse_plain_word()? {
            return Ok(text);
        }
        // The value is text, which may have slashes of its own.
        self.has_started = true;
        self.cursor()?.restore_unless_comment();
        self.next_token()?;
        self.cursor.extend_unless_comment();
        parse_token(&self.cursor, what)
    }

    /// Reads the next word, on this line or a later one. `what` names it in an error.
    pub fn word(&mut self, what: &str) -> Result<String, Error> {
        self.value(what)
    }

    /// Call it first: reads the number of cases if the first line is one number, or else gives 1.
    ///
    /// It calls [`skip_titles`](Input::skip_titles).
    pub fn case_count(&mut self) -> Result<usize, Error> {
        self.skip_titles()?;
        if words(self.cursor()?.rest()).count() != 1 {
            self.count = Count::Absent;
            return Ok(1);
        }
        self.count = Count::OnLine(self.cursor.line_number());
        self.parse_number("a number of cases", 0..=usize::MAX)
    }

    /// Call it first, if the first line of data is made only of integers. It skips all titles
    /// above that line with a warning, even those that start with a number.
    pub fn skip_titles(&mut self) -> Result<(), Error> {
        self.find_data(SIZE_LINE, &|_| false)
    }

    /// An error at the number that was read last.
    pub fn error(&self, expected: &str, found: &str) -> Error {
        self.cursor.error(expected, found)
    }

    /// Notes a warning about the line that was read last.
    pub fn warn(&mut self, message: &str) {
        self.warnings.push(format!("line {}: {message}", self.cursor.line_number()));
    }

    /// Reads on to see whether anything is left over, and gives all the warnings.
    pub fn finish(mut self) -> Vec<String> {
        let has_text =
            self.cursor().and_then(|cursor| Ok(cursor.has_word() || cursor.next_line()?));
        if has_text.unwrap_or(true) {
            let rest = self.cursor.rest();
            let is_size_line =
                starts_with_size(rest, self.longest_side) && words(rest).count() == 2;
            let advice = match self.count {
                _ if !is_size_line => "",
                Count::NotAsked => "; it looks like another case, but this input has no count",
                Count::Absent => "; it looks like another case, which needs a count on line 1",
                Count::OnLine(_) => "; it looks like another case, which needs a larger count",
            };
            self.warn(&format!("ignored the text after the last case{advice}"));
        }
        self.warnings
    }

    /// Treats what has arrived so far as the whole input, so that `finish` does not wait.
    pub(crate) fn stop_waiting(&mut self) {
        self.cursor.stop_waiting();
    }

    /// The main path: what `parse` makes of the next word, if that is plain and `parse` takes it.
    #[inline(always)]
    pub(super) fn plain_word<T>(
        &mut self,
        parse: impl Fn(&[u8]) -> Option<(T, usize)>,
    ) -> Result<Option<T>, Error> {
        loop {
            if self.cursor.is_in_place {
                if let Some(value) = self.cursor.lines.take_word(&parse) {
                    #[cfg(test)]
                    crate::tests::note("plain word");
                    return Ok(Some(value));
                }
            }
            if !self.prepare_plain_word()? {
                return Ok(None);
            }
        }
    }

    #[inline]
    pub(super) fn parse_plain_word<T: FromStr>(&mut self) -> Result<Option<T>, Error> {
        self.plain_word(|text| plain_text(text, |word| word.parse().ok()))
    }

    /// Tells whether another try may succeed.
    #[cold]
    fn prepare_plain_word(&mut self) -> Result<bool, Error> {
        match self.cursor.is_in_place {
            true => self.cursor.lines.complete_word(),
            false => Ok(self.has_started && self.cursor.leave_copy()),
        }
    }

    /// The first byte of the next word, if that has arrived and is surely a word.
    #[inline]
    pub(super) fn plain_word_start(&self) -> Option<u8> {
        let byte = self.cursor.lines.next_word_start()?;
        (self.cursor.is_in_place && byte.is_ascii_alphanumeric()).then_some(byte)
    }

    /// The cursor, for the path that takes every form and makes all the errors.
    #[inline]
    pub(super) fn cursor(&mut self) -> Result<&mut Cursor<'a>, Error> {
        // bundle: only with leave_copy
        self.cursor.copy_line()?;
        Ok(&mut self.cursor)
    }

    /// Reads a number in any form, or makes the error.
    pub(super) fn parse_number(
        &mut self,
        what: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Error> {
        let is_wanted = |word: &str| number_in(word, &range).is_some();
        self.find_data(SIZE_LINE, &|line| words(line).take(1).any(is_wanted))?;
        number_in(self.next_token()?, &range).ok_or_else(|| {
            self.cursor.unexpected(&format!("{what} from {} to {}", range.start(), range.end()))
        })
    }

    /// Parses the next word. `what` names it in an error.
    pub(super) fn parse_next<T: FromStr>(&mut self, what: impl Display) -> Result<T, Error>
    where
        T::Err: Display,
    {
        if let Some(value) = self.parse_plain_word()? {
            return Ok(value);
        }
        if !self.has_started {
            let starts_with_one =
                |line: &str| words(line).take(1).any(|word| word.parse::<T>().is_ok());
            self.find_data(&what.to_string(), &starts_with_one)?;
        }
        self.next_token()?;
        parse_token(&self.cursor, what)
    }

    /// Lends the cursor to a reader of rows, which start on a line of their own.
    pub(super) fn start_rows(&mut self) -> Result<&mut Cursor<'a>, Error> {
        self.has_started = true;
        if !self.cursor()?.rest().is_empty() && self.cursor.next_word() {
            return Err(self.cursor.unexpected("the end of the line"));
        }
        self.cursor.leave_line();
        Ok(&mut self.cursor)
    }

    /// The next word, on this line or a later one. It is empty at the end of the input.
    pub(super) fn next_token(&mut self) -> Result<&str, Error> {
        if !self.cursor()?.next_word() && self.cursor.next_line()? {
            self.cursor.next_word();
        }
        Ok(self.cursor.token())
    }

    /// Before the first read, skips to the first line that `is_data` or does not read like a title.
    pub(super) fn find_data(
        &mut self,
        expected: &str,
        is_data: &dyn Fn(&str) -> bool,
    ) -> Result<(), Error> {
        if std::mem::replace(&mut self.has_started, true) {
            return Ok(());
        }
        let is_title = |line: &str| !is_data(line) && reads_like_title(line);
        let mut title = None;
        while self.cursor.next_line()? && is_title(self.cursor.rest()) {
            title.get_or_insert_with(|| (self.cursor.line_number(), quote(self.cursor.rest())));
        }
        if let Some((first, text)) = title {
            if self.cursor.rest().is_empty() {
                return Err(Error::at(first, None, expected, &text));
            }
            let next = self.cursor.line_number();
            self.warnings.push(format!("line {first}: ignored the text above line {next}"));
        }
        Ok(())
    }
}

/// The cursor's token as a `T`, or an error that gives the reason why it is none.
pub(super) fn parse_token<T: FromStr>(cursor: &Cursor, what: impl Display) -> Result<T, Error>
where
    T::Err: Display,
{
    match cursor.token() {
        "" => Err(cursor.unexpected(&what.to_string())),
        word => word
            .parse()
            .map_err(|why| cursor.error(&what.to_string(), &format!("{} ({why})", quote(word)))),
    }
}
