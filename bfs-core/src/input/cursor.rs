//! One buffer, and one place in it. An *offset* counts bytes from that place, and stays valid
//! when more input arrives. So looking ahead is scanning without moving.

use super::text::{is_gap, is_line_end, is_separator, quote};
use crate::error::Error;
use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::ops::Range;

/// A smaller buffer takes more system calls, and a larger one more page faults.
const BUFFER: usize = 1 << 16;
const LONGEST_LINE: usize = 64 << 20;
const LONGEST_UTF16: u64 = 256 << 20;

#[derive(Default)]
pub struct Cursor<'a> {
    /// It is `None` once nothing more may be read.
    pub source: Option<Box<dyn Read + 'a>>,
    buffer: Vec<u8>,
    /// `at..end` of the buffer is not read yet, and `dropped` bytes came before the buffer.
    at: usize,
    end: usize,
    dropped: usize,
    pub line: usize,
    /// Where the line would start if each of its characters took one byte.
    line_start: usize,
    /// Where the last word starts, if that is in this line.
    pub column: Option<usize>,
    /// Ends every error: a likely cause that lies in an earlier line.
    pub hint: String,
}

impl<'a> Cursor<'a> {
    /// It starts at the end of a line 0, as it later stands at the end of each line that it has read.
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let mut buffer = vec![0; BUFFER];
        buffer[0] = b'\n';
        Cursor { source: Some(source), buffer, end: 1, ..Cursor::default() }
    }

    /// The number of bytes before this place.
    #[inline]
    pub fn position(&self) -> usize {
        self.dropped + self.at
    }

    /// What has arrived and is not read yet.
    #[inline]
    pub fn rest(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    #[inline]
    pub fn text(&self, offsets: Range<usize>) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.rest()[offsets])
    }

    /// Reads once, and tells whether to look again.
    #[cold]
    pub fn refill(&mut self) -> Result<bool, Error> {
        let read_so_far = self.dropped + self.end;
        let Some(source) = &mut self.source else { return Ok(false) };
        if read_so_far - self.line_start > LONGEST_LINE {
            self.advance(self.end - self.at);
            self.column = None;
            return Err(self.error("at most 64 MiB", "a longer line"));
        }
        self.buffer.copy_within(self.at..self.end, 0);
        self.dropped += self.at;
        self.end -= std::mem::take(&mut self.at);
        self.buffer.resize((2 * self.end).clamp(self.buffer.len(), LONGEST_LINE + 1), 0);
        let free = &mut self.buffer[self.end..];
        match source.read(free) {
            Ok(0) => self.source = None,
            // No UTF-8 has these bytes, and a byte-order mark of UTF-16 starts with one.
            Ok(got) if read_so_far == 1 && free[0] >= 0xfe => {
                let text = decode_utf16(free[..got].chain(source))?;
                self.buffer = [&self.buffer[..self.end], &text].concat();
                self.end = self.buffer.len();
                self.source = None;
            }
            Ok(got) => self.end += got,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(true)
    }

    /// The offset of the first character from `offset` on that `is_passed` refuses, or of the end.
    #[inline(always)]
    pub fn scan(&mut self, mut offset: usize, is_passed: fn(char) -> bool) -> Result<usize, Error> {
        loop {
            let next = match self.rest().get(offset) {
                Some(&byte) if byte.is_ascii() => Some((byte.into(), 1)),
                _ => self.letter_at(offset)?,
            };
            match next {
                Some((letter, length)) if is_passed(letter) => offset += length,
                _ => return Ok(offset),
            }
        }
    }

    /// A character and its length. A byte that is not UTF-8 is a character of its own.
    #[cold]
    pub fn letter_at(&mut self, offset: usize) -> Result<Option<(char, usize)>, Error> {
        for length in 1..=4 {
            while self.rest().len() < offset + length && self.refill()? {}
            match self.rest().get(offset..offset + length).map(std::str::from_utf8) {
                Some(Ok(text)) => return Ok(text.chars().next().zip(Some(length))),
                Some(Err(error)) if error.error_len().is_none() => {}
                _ => break,
            }
        }
        Ok(self.rest().get(offset).map(|_| ('\u{fffd}', 1)))
    }

    pub fn line_end(&mut self, offset: usize) -> Result<usize, Error> {
        self.scan(offset, |letter| !is_line_end(letter))
    }

    /// Moves on by `length` bytes, and counts the lines and the characters in them.
    #[inline]
    pub fn advance(&mut self, length: usize) {
        for _ in 0..length {
            match self.rest() {
                [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..] => {}
                [b'\r' | b'\n', ..] => self.end_line(),
                // Neither the later bytes of a character nor a byte-order mark take a column.
                [0x80..=0xbf, ..] | [0xef, 0xbb, 0xbf, ..] => self.line_start += 1,
                _ => {}
            }
            self.at += 1;
        }
    }

    #[inline]
    fn end_line(&mut self) {
        self.line += 1;
        self.line_start = self.position() + 1;
        self.column = None;
    }

    /// Moves past the spaces and the line ends that have arrived, if they are plain.
    #[inline(always)]
    pub fn skip_plain_gap(&mut self) {
        loop {
            match self.rest() {
                [b' ', ..] | [b'\r', b'\n', ..] => {}
                [b'\n', ..] => self.end_line(),
                _ => return,
            }
            self.at += 1;
        }
    }

    /// Moves past `length` bytes that are known to be ASCII, with no line end.
    #[inline]
    pub fn skip_plain(&mut self, length: usize) {
        self.at += length;
    }

    #[inline(always)]
    pub fn skip(&mut self, is_passed: fn(char) -> bool) -> Result<(), Error> {
        self.scan(0, is_passed).map(|length| self.advance(length))
    }

    /// From now on, errors point at this place.
    #[inline]
    pub fn mark(&mut self) {
        self.column = Some(self.position() - self.line_start + 1);
    }

    #[inline]
    pub fn is_comment(&mut self, offset: usize) -> Result<bool, Error> {
        Ok(self.scan(offset, |letter| letter == '/')? >= offset + 2)
    }

    /// Whether a word follows the number that ends at `offset`, in the same line.
    pub fn has_word_in_line(&mut self, offset: usize) -> Result<bool, Error> {
        let next = self.scan(offset, is_gap)?;
        let is_word = self.rest().get(next).is_some_and(|&byte| !is_line_end(byte.into()));
        Ok(is_word && !self.is_comment(next)?)
    }

    /// The next word from `offset` on, where a number is wanted. It is empty at the end of the input.
    #[inline]
    pub fn find_number(&mut self, offset: usize) -> Result<Range<usize>, Error> {
        let mut start = self.scan(offset, is_separator)?;
        while self.is_comment(start)? {
            start = self.line_end(start).and_then(|end| self.scan(end, is_separator))?;
        }
        let mut end = self.scan(start, |letter| !is_separator(letter) && letter != '/')?;
        if !(self.is_comment(end)? && self.rest()[end - 1].is_ascii_digit()) {
            end = self.scan(end, |letter| !is_separator(letter))?;
        }
        Ok(start..end)
    }

    pub fn error(&self, expected: &str, found: &str) -> Error {
        Error::at(self.line.max(1), self.column, expected, &format!("{found}{}", self.hint))
    }

    /// Refuses the next `length` bytes, which are none only at the end of the input.
    pub fn unexpected(&mut self, expected: &str, length: usize) -> Error {
        if length == 0 {
            self.column = None;
            return self.error(expected, "the end of the input");
        }
        self.mark();
        let error = self.error(expected, &quote(&self.text(0..length)));
        self.advance(length);
        error
    }
}

/// All of `source` as UTF-8. Windows PowerShell writes UTF-16.
fn decode_utf16(source: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    if source.take(LONGEST_UTF16 + 1).read_to_end(&mut bytes)? as u64 > LONGEST_UTF16 {
        return Err(Error::at(1, None, "at most 256 MiB of UTF-16", "more; save it as UTF-8"));
    }
    let unit = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Ok(bytes),
    };
    let units = Vec::from_iter(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])));
    Ok(String::from_utf16_lossy(&units).into_bytes())
}
