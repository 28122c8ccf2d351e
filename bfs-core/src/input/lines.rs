//! Whole lines from a stream, through one small buffer: each fresh page of memory costs a fault.

use super::decode::as_utf8;
use super::error::Error;
use super::text::last_line_end;
use std::io::{self, Read};

/// A smaller buffer takes more system calls, and a larger one more page faults.
const BUFFER: usize = 1 << 16;
/// An input that needs this many refills is long enough to repay a buffer of twice the size.
const MANY_REFILLS: usize = 48;
const LONGEST_LINE: usize = 1 << 20;

pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// `start..whole` of the buffer is whole lines, and `whole..end` the beginning of the next.
    start: usize,
    whole: usize,
    end: usize,
    number: usize,
    refills: usize,
    has_ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> io::Result<Self> {
        let (source, buffer) = (as_utf8(source)?, vec![0; BUFFER]);
        Ok(Lines {
            source,
            buffer,
            start: 0,
            whole: 0,
            end: 0,
            number: 1,
            refills: 0,
            has_ended: false,
        })
    }

    /// The line that was peeked at last, counted from 1.
    pub fn number(&self) -> usize {
        self.number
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

    /// Moves past the first line that `peek` gave, which is `length` bytes without its line end.
    #[inline]
    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// Treats what has arrived so far as the whole input.
    pub fn stop_waiting(&mut self) {
        self.has_ended = true;
    }

    /// Reads until a line is whole, and tells whether one is. `returns` CRs are not yet counted.
    fn refill(&mut self, returns: usize) -> Result<bool, Error> {
        self.refills += 1;
        if self.refills == MANY_REFILLS {
            self.buffer.resize(self.buffer.len().max(2 * BUFFER), 0);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.whole, self.end) = (0, 0, self.end - self.start);
        while self.whole == 0 && !(self.has_ended && self.end == 0) {
            if self.end > LONGEST_LINE {
                self.number += returns;
                return Err(Error::at(self.number, None, "at most 1 MiB", "a longer line"));
            } else if self.end == self.buffer.len() {
                self.buffer.resize(LONGEST_LINE + 1, 0);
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
        Ok(self.whole > 0)
    }
}
