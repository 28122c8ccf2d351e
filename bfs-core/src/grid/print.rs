//! A grid as text, several times faster than `write!` for each cell.

use super::values::Grid;
use crate::error::Error;
use std::fmt::Display;
use std::io::Write;

/// Numbers in this range are formatted once, and then copied.
const CACHED: std::ops::RangeInclusive<i64> = -1..=9_999;

/// Text is handed over in pieces of about this many bytes, to save system calls.
const PIECE: usize = 1 << 16;

impl<T: Copy + Display + TryInto<i64>> Grid<T> {
    /// Writes a line for each row, with a space between the integers.
    pub fn write_numbers(&self, output: &mut dyn Write) -> Result<(), Error> {
        let mut text = Vec::new();
        let mut cache = vec![Spelled::default(); CACHED.count()];
        for row in self.value_rows() {
            for &value in row {
                match value.try_into() {
                    Ok(number) if CACHED.contains(&number) => {
                        cache[(number - CACHED.start()) as usize].append(number, &mut text);
                    }
                    _ => write!(text, "{value} ")?,
                }
            }
            text.pop();
            text.push(b'\n');
            if text.len() >= PIECE {
                output.write_all(&text)?;
                text.clear();
            }
        }
        Ok(output.write_all(&text)?)
    }
}

impl Grid<u8> {
    /// Writes a line for each row, with each byte as it is.
    pub fn write_letters(&self, output: &mut dyn Write) -> Result<(), Error> {
        for row in self.value_rows() {
            output.write_all(row)?;
            output.write_all(b"\n")?;
        }
        Ok(())
    }
}

/// The text of a number and a space. Its length is 0 until it is first needed.
#[derive(Clone, Copy, Default)]
struct Spelled {
    bytes: [u8; 8],
    length: u8,
}

impl Spelled {
    #[inline]
    fn append(&mut self, number: i64, text: &mut Vec<u8>) {
        if self.length == 0 {
            let digits = format!("{number} ");
            self.bytes[..digits.len()].copy_from_slice(digits.as_bytes());
            self.length = digits.len() as u8;
        }
        // A copy of a fixed length is one instruction. What is too much is cut off again.
        let end = text.len() + usize::from(self.length);
        text.extend_from_slice(&self.bytes);
        text.truncate(end);
    }
}
