//! Whole lines from a stream, through one small buffer: new memory is slow to touch.

use super::decode::as_utf8;
use super::text::{first_line_end, last_line_end};
use crate::error::Error;
use std::io::{self, Read};

/// A smaller buffer takes more system calls, and a larger one more page faults.
const BUFFER: usize = 1 << 16;
/// An input that needs this many refills is long enough to repay a buffer of twice the size.
const MANY_REFILLS: usize = 48;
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
    refills: usize,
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
            refills: 0,
            has_ended: false,
        }
    }

    /// The line that was peeked at last, counted from 1.
    pub fn number(&self) -> usize {
        self.number.max(1)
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
        self.refills += 1;
        if self.refills == 1 && !self.has_ended {
            self.source = as_utf8(std::mem::replace(&mut self.source, Box::new(io::empty())))?;
        } else if self.refills == MANY_REFILLS {
            self.buffer.resize(self.buffer.len().max(2 * BUFFER), 0);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        self.empty_until = self.empty_until.saturating_sub(self.start);
        let kept = self.whole - self.start;
        (self.start, self.whole, self.end) = (0, kept, self.end - self.start);
        while self.whole == kept && !(self.has_ended && self.end == kept) {
            if self.end > LONGEST_LINE {
                self.number += returns;
                return Err(Error::at(self.number, None, "at most 64 MiB", "a longer line"));
            } else if self.end == self.buffer.len() {
                self.buffer.resize((2 * self.end).min(LONGEST_LINE + 1), 0);
            }
            let free = &mut self.buffer[self.end..];
            let got = match self.has_ended {
                // The last line lacks its line end.
                true => (&b"\n"[..]).read(free)?,
                false => match self.source.read(free) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    got => got?,
                },
            };
            if let Some(last) = last_line_end(&free[..got]) {
                self.whole = self.end + last + 1;
            }
            self.has_ended |= got == 0;
            self.end += got;
        }
        Ok(self.whole > kept)
    }
}
