//! Whole lines, or plain words, from a stream, through one small buffer: new memory is slow to touch.

use super::decode::as_utf8;
use super::plain_words::ends_word;
use super::text::{first_line_end, last_line_end};
use crate::error::Error;
use std::io::{self, Read};
use std::ops::Range;

/// A smaller buffer takes more system calls, and a larger one more page faults.
const BUFFER: usize = 1 << 16;
/// An input that needs this many reads is long enough to repay a buffer of twice the size.
const MANY_READS: usize = 48;
const LONGEST_LINE: usize = 64 << 20;

pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// `start..whole` of the buffer is whole lines, and `whole..end` the beginning of the next.
    start: usize,
    whole: usize,
    end: usize,
    /// `look_ahead` has seen only empty lines from `start` up to here, and does not look at them again.
    empty_until: usize,
    number: usize,
    /// Where the last word from `take_word` is in its line, until the cursor leaves that line.
    pub last_word: Range<usize>,
    reads: usize,
    has_ended: bool,
}

impl<'a> Lines<'a> {
    /// It reads nothing yet. It starts at the end of a line 0, as it later stands at the end of each.
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        let mut buffer = vec![0; BUFFER];
        buffer[0] = b'\n';
        Lines {
            source,
            buffer,
            start: 0,
            whole: 1,
            end: 1,
            empty_until: 0,
            number: 0,
            last_word: 0..0,
            reads: 0,
            has_ended: false,
        }
    }

    /// The line that was peeked at last, counted from 1.
    pub fn number(&self) -> usize {
        self.number.max(1)
    }

    /// Moves past the next word, if `parse` takes it and tells its length. It reads no input.
    #[inline(always)]
    pub fn take_word<T>(&mut self, parse: &impl Fn(&[u8]) -> Option<(T, usize)>) -> Option<T> {
        let text = &self.buffer[self.start..self.end];
        let (gap, is_new_line) = gap_before_word(text)?;
        let (value, length) = parse(&text[gap..])?;
        ends_word(&text[gap + length..]).then_some(())?;
        self.start += gap + length;
        self.number += usize::from(is_new_line);
        let before = if is_new_line { 0 } else { self.last_word.end + gap };
        self.last_word = before..before + length;
        Some(value)
    }

    /// The first byte of the next word, if `take_word` could reach it.
    #[inline]
    pub fn next_word_start(&self) -> Option<u8> {
        let text = &self.buffer[self.start..self.end];
        text.get(gap_before_word(text)?.0).copied()
    }

    /// Reads more if the next word may be cut off by the end of the buffer, and tells whether it did.
    pub fn complete_word(&mut self) -> Result<bool, Error> {
        let text = &self.buffer[self.start..self.end];
        let rest = &text[gap_before_word(text).map_or(text.len(), |(gap, _)| gap)..];
        let is_cut_off = text.len() < 64 && !self.has_ended && first_line_end(rest).is_none();
        if is_cut_off {
            self.drop_used_bytes();
            self.read_once()?;
        }
        Ok(is_cut_off)
    }

    /// After `take_word`: gives the rest of this line, and any whole lines after it.
    pub fn peek_rest(&mut self) -> Result<&[u8], Error> {
        self.byte_at(0)?;
        Ok(&self.buffer[self.start..self.whole])
    }

    /// Skips line ends, and gives one or more whole lines: none at the end of the input.
    ///
    /// A CR ends a line only if no LF follows, so CR CR LF is one line end.
    #[inline(always)]
    pub fn peek(&mut self) -> Result<&[u8], Error> {
        let mut returns = 0;
        while self.start < self.whole || self.refill(returns)? {
            match self.buffer[self.start] {
                b'\r' => returns += 1,
                b'\n' => (self.number, returns) = (self.number + 1, 0),
                _ => break,
            }
            self.start += 1;
        }
        self.number += returns;
        Ok(&self.buffer[self.start..self.whole])
    }

    /// Like `peek`, but skips only one line end, so that the first line may be empty.
    pub fn peek_raw(&mut self) -> Result<&[u8], Error> {
        let mut returns = 0;
        while self.byte_at(returns)? == Some(b'\r') {
            returns += 1;
        }
        let length =
            if self.byte_at(returns)? == Some(b'\n') { returns + 1 } else { returns.min(1) };
        self.start += length;
        self.number += usize::from(length > 0);
        self.byte_at(0)?;
        Ok(&self.buffer[self.start..self.whole])
    }

    /// The first line from `offset` on that is not empty, and the offset of its end. It moves past
    /// nothing.
    pub fn look_ahead(
        &mut self,
        mut offset: usize,
        is_empty: impl Fn(&[u8]) -> bool,
    ) -> Result<Option<(&[u8], usize)>, Error> {
        let is_first = offset == 0;
        offset = offset.max(self.empty_until.saturating_sub(self.start));
        while self.byte_at(offset)?.is_some() {
            let start = self.start + offset;
            let length = first_line_end(&self.buffer[start..self.whole]).unwrap_or(0);
            if !is_empty(&self.buffer[start..start + length]) {
                return Ok(Some((&self.buffer[start..start + length], offset + length)));
            }
            offset += length + 1;
            if is_first {
                self.empty_until = self.start + offset;
            }
        }
        Ok(None)
    }

    /// The byte `offset` after the start, where all before it have been read.
    fn byte_at(&mut self, offset: usize) -> Result<Option<u8>, Error> {
        let exists = self.start + offset < self.whole || self.refill(0)?;
        Ok(exists.then(|| self.buffer[self.start + offset]))
    }

    /// Moves past the first line that `peek` gave, which is `length` bytes without its line end.
    #[inline]
    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// Treats what has arrived so far as the whole input.
    pub fn stop_waiting(&mut self) {
        self.has_ended = true;
    }

    /// Reads until one more line is whole, and tells if one is. `returns` CRs are not yet counted.
    fn refill(&mut self, returns: usize) -> Result<bool, Error> {
        self.drop_used_bytes();
        let kept = self.whole;
        while self.whole == kept && !(self.has_ended && self.end == kept) {
            if self.last_word.end + self.end > LONGEST_LINE {
                self.number += returns;
                return Err(Error::at(self.number, None, "at most 64 MiB", "a longer line"));
            }
            self.read_once()?;
        }
        Ok(self.whole > kept)
    }

    fn drop_used_bytes(&mut self) {
        self.buffer.copy_within(self.start..self.end, 0);
        self.empty_until = self.empty_until.saturating_sub(self.start);
        self.whole = self.whole.saturating_sub(self.start);
        self.end -= self.start;
        self.start = 0;
    }

    fn read_once(&mut self) -> Result<(), Error> {
        self.reads += 1;
        if self.reads == 1 && !self.has_ended {
            self.source = as_utf8(std::mem::replace(&mut self.source, Box::new(io::empty())))?;
        }
        if self.end == self.buffer.len() || self.reads == MANY_READS {
            self.buffer.resize((2 * self.buffer.len()).min(LONGEST_LINE + 1), 0);
        }
        let free = &mut self.buffer[self.end..];
        let got = match self.has_ended {
            // The last line lacks its line end.
            true => (&b"\n"[..]).read(free)?,
            false => match self.source.read(free) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
                got => got?,
            },
        };
        if let Some(last) = last_line_end(&free[..got]) {
            self.whole = self.end + last + 1;
        }
        self.has_ended |= got == 0;
        self.end += got;
        Ok(())
    }
}

/// The length of the space or the line end that `text` starts with, and whether it ends a line.
#[inline(always)]
fn gap_before_word(text: &[u8]) -> Option<(usize, bool)> {
    match text {
        [b'\n', ..] => Some((1, true)),
        [b'\r' | b' ', b'\n', ..] => Some((2, true)),
        [b' ', b'\r', b'\n', ..] => Some((3, true)),
        [b' ', ..] => Some((1, false)),
        _ => None,
    }
}
