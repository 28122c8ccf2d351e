//! Numbers, with the rules for titles and for text after the last case.

use super::cursor::Cursor;
use super::text::{is_gap, is_number, is_separator, plain_integer, quote, reads_like_title, words};
use crate::error::Error;
use std::io::Read;
use std::ops::RangeInclusive;

/// A row of so many cells, with a separator after each, still fits in a line.
const LONGEST_SIDE: usize = 10_000_000;

/// A streaming reader of problem input, in the forms that people bring it.
///
/// It takes any line ends, blank lines, UTF-8, and up to 256 MiB of UTF-16 with a byte-order mark.
/// It waits for no more UTF-8 than the line that it needs, which may have 64 MiB.
///
/// **It may turn an error into a result, but it never changes what `split_whitespace` and `parse`, or
/// `lines`, would have read without an error.** So where a number or a row of a grid is wanted, it
/// skips commas, semicolons and `//` comments. Where text is wanted, it skips none of them, but a comma
/// that touches a number belongs to that number.
///
/// If the first thing read is a number, title lines above it are skipped with a warning. A line is
/// data if it starts with a number, or if it looks like mistyped numbers, as `1O 5` does.
///
/// Each method takes time linear in the text that it reads. Bad input is an [`Error`], never a panic.
///
/// ```
/// let mut input = bfs_core::Input::new("Example\r\n3, 4\r\n9\r\n".as_bytes())?;
/// assert_eq!(input.size()?, bfs_core::Size::new(3, 4));
/// let error = input.number("a row", 1..=3).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 3, column 1: expected a row from 1 to 3, found "9""#);
/// # Ok::<(), bfs_core::Error>(())
/// ```
pub struct Input<'a> {
    pub(super) cursor: Cursor<'a>,
    pub(super) last: Last,
    pub(super) longest_side: usize,
    pub(super) count: CaseCount,
    /// A look ahead has seen only blank space up to this position, and need not see them again.
    pub(super) blank_until: usize,
    /// The cells of a row that had separators.
    pub(super) cells: Vec<u8>,
    warnings: Vec<String>,
}

/// What was read last. A title can follow only nothing, and a comment only a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Last {
    Nothing,
    Number,
    /// A number, and the comma that touches it.
    Comma,
    Text,
}

/// What `case_count` found: the line of the count, and what another case would need.
#[derive(Default)]
pub struct CaseCount {
    pub line: Option<usize>,
    pub advice: &'static str,
}

impl<'a> Input<'a> {
    /// Starts to read `source`, which needs no buffer of its own. Nothing is read yet.
    pub fn new(source: impl Read + 'a) -> Result<Self, Error> {
        Ok(Input {
            cursor: Cursor::new(Box::new(source)),
            last: Last::Nothing,
            longest_side: LONGEST_SIDE,
            count: CaseCount::default(),
            blank_until: 0,
            cells: Vec::new(),
            warnings: Vec::new(),
        })
    }

    /// Reads the next number, which must be in `range`. `what` names it in an error.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize, Error> {
        self.find_data(what, 1)?;
        if let Some(number) = self.plain_number(|number| range.contains(number)) {
            return Ok(number);
        }
        let length = self.next_number()?;
        let parsed = self.cursor.text(0..length).parse();
        let Some(number) = parsed.ok().filter(|number| range.contains(number)) else {
            let expected = format!("{what} from {} to {}", range.start(), range.end());
            return Err(self.cursor.unexpected(&expected, length));
        };
        self.cursor.skip_plain(length);
        self.pass_commas().map(|()| number)
    }

    /// An error at the number that was read last.
    pub fn error(&self, expected: &str, found: &str) -> Error {
        self.cursor.error(expected, found)
    }

    /// Notes a warning about the line that was read last.
    pub fn warn(&mut self, message: &str) {
        self.warnings.push(format!("line {}: {message}", self.cursor.line.max(1)));
    }

    /// Reads on to see whether anything is left over, and gives all the warnings.
    pub fn finish(mut self) -> Vec<String> {
        let left_over = self.rest_of_line().and_then(|offset| self.peek_line(offset));
        let line = left_over.unwrap_or_else(|error| error.to_string());
        let mut warning = "ignored the text after the last case".to_owned();
        if words(&line).map(is_number).eq([true, true]) {
            warning = warning + "; it looks like another case" + self.count.advice;
        }
        if !line.is_empty() {
            self.warn(&warning);
        }
        self.warnings
    }

    /// Treats what has arrived so far as the whole input, so that `finish` does not wait.
    pub(crate) fn stop_waiting(&mut self) {
        self.cursor.source = None;
    }

    /// Reads the next integer, if it is plain and `is_wanted`.
    #[inline(always)]
    pub(super) fn plain_number<T: TryFrom<i64>>(
        &mut self,
        is_wanted: impl Fn(&T) -> bool,
    ) -> Option<T> {
        self.cursor.skip_plain_gap();
        let (number, length) = plain_integer(self.cursor.rest())?;
        let number = T::try_from(number).ok().filter(is_wanted)?;
        #[cfg(test)]
        crate::tests::note("plain word");
        self.cursor.mark();
        self.cursor.skip_plain(length);
        self.last = Last::Number;
        Some(number)
    }

    /// Moves to the next number, on this line or a later one, and returns its length.
    #[inline]
    pub(super) fn next_number(&mut self) -> Result<usize, Error> {
        self.cursor.skip_plain_gap();
        let word = self.cursor.find_number(0)?;
        self.cursor.advance(word.start);
        self.cursor.mark();
        self.last = Last::Number;
        Ok(word.len())
    }

    /// In `7, a` the comma belongs to the number.
    pub(super) fn pass_commas(&mut self) -> Result<(), Error> {
        let length = self.cursor.scan(0, |letter| matches!(letter, ',' | ';'))?;
        self.cursor.skip_plain(length);
        self.last = if length > 0 { Last::Comma } else { self.last };
        Ok(())
    }

    /// The offset of the next word in this line or, if it has only a comment left, of its end.
    #[inline]
    pub(super) fn rest_of_line(&mut self) -> Result<usize, Error> {
        let offset = self.cursor.scan(0, is_gap)?;
        match matches!(self.last, Last::Number | Last::Comma) && self.cursor.is_comment(offset)? {
            true => self.cursor.line_end(offset),
            false => Ok(offset),
        }
    }

    /// Moves to the first word from `offset` on, and returns the line from there.
    pub(super) fn peek_line(&mut self, offset: usize) -> Result<String, Error> {
        self.cursor.advance(offset);
        self.cursor.skip(is_separator)?;
        let length = self.cursor.line_end(0)?;
        Ok(self.cursor.text(0..length).into())
    }

    /// Before the first read, skips the titles above a line that starts with `count` numbers.
    #[inline]
    pub(super) fn find_data(&mut self, expected: &str, count: usize) -> Result<(), Error> {
        match self.last {
            Last::Nothing => self.pass_titles(expected, count),
            _ => Ok(()),
        }
    }

    #[cold]
    fn pass_titles(&mut self, expected: &str, count: usize) -> Result<(), Error> {
        self.last = Last::Text;
        let is_data = |line: &str| words(line).take(count).map(is_number).min() == Some(true);
        let first = self.peek_line(0)?;
        let first_number = self.cursor.line;
        let mut line = first.clone();
        while !line.is_empty() && !is_data(&line) && reads_like_title(&line) {
            line = self.cursor.line_end(0).and_then(|end| self.peek_line(end))?;
        }
        if line.is_empty() && !first.is_empty() {
            return Err(Error::at(first_number, None, expected, &quote(&first)));
        } else if line != first {
            let next = self.cursor.line;
            self.warnings.push(format!("line {first_number}: ignored the text above line {next}"));
        }
        Ok(())
    }
}
