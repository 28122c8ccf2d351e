//! Whole lines from a stream, through one small buffer.

use super::error::refusal;
use super::Error;
use std::collections::VecDeque;
use std::io::{self, BufReader, Read};

const LONGEST_LINE: usize = 1 << 20;

pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// `start..whole` of the buffer is whole lines, and `whole..end` the beginning of the next.
    pub start: usize,
    whole: usize,
    end: usize,
    /// The line that `start` is in, counted from 1.
    pub number: usize,
    pub ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut mark = Vec::new();
        source.by_ref().take(2).read_to_end(&mut mark)?;
        let source: Box<dyn Read> = match mark[..] {
            [0xff, 0xfe] | [0xfe, 0xff] => Box::new(Utf16 {
                source: BufReader::new(source),
                big_endian: mark[0] == 0xfe,
                decoded: VecDeque::new(),
            }),
            _ => Box::new(io::Cursor::new(mark).chain(source)),
        };
        Ok(Lines {
            source,
            buffer: vec![0; 1 << 16],
            start: 0,
            whole: 0,
            end: 0,
            number: 1,
            ended: false,
        })
    }

    /// Skips line ends, and gives one or more whole lines: none at the end of the input.
    ///
    /// A CR ends a line only if no LF follows, so CR CR LF is one line end.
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

    /// Reads until a line is whole, and tells whether one is.
    fn refill(&mut self, returns: usize) -> Result<bool, Error> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.whole, self.end) = (0, 0, self.end - self.start);
        while self.whole == 0 && !(self.ended && self.end == 0) {
            if self.end > LONGEST_LINE {
                self.number += returns;
                return Err(refusal(self.number, "", "at most 1 MiB", "a longer line"));
            } else if self.end == self.buffer.len() {
                self.buffer.resize(LONGEST_LINE + 1, 0);
            }
            let free = &mut self.buffer[self.end..];
            let got = match self.ended {
                true => (&b"\n"[..]).read(free)?,
                false => match self.source.read(free) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    got => got?,
                },
            };
            if let Some(last) = free[..got].iter().rposition(is_line_end) {
                self.whole = self.end + last + 1;
            }
            self.ended |= got == 0;
            self.end += got;
        }
        Ok(self.whole > 0)
    }
}

/// Reads UTF-16 as UTF-8. No symbol needs a surrogate pair, so those become U+FFFD.
struct Utf16<R> {
    source: BufReader<R>,
    big_endian: bool,
    decoded: VecDeque<u8>,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty()
            || self.source.buffer().len() > 1 && self.decoded.len() < out.len()
        {
            let mut pair = [0; 2];
            match self.source.read_exact(&mut pair) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break,
                read => read?,
            }
            let unit = u16::from_le_bytes(pair).rotate_left(8 * u32::from(self.big_endian));
            let letter = char::from_u32(unit.into()).unwrap_or('\u{fffd}');
            self.decoded.extend(letter.encode_utf8(&mut [0; 4]).bytes());
        }
        self.decoded.read(out)
    }
}
