//! Quick readers for the rows of a `Grid` as judges write them. They make no errors: the caller
//! drops what they added to a row that is wrong, and reads it again a word or a character at a time.

use super::text::{first_line_end, is_line_end};
use std::str::FromStr;

/// Unlike `Iterator::all`, a fold has no early exit, so the compiler can use vectors.
#[inline]
pub fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |all, &byte| all & test(byte))
}

/// If the first line of `text` is `cols` bytes, packed or with a space after each but perhaps the
/// last, adds them to `cells` and returns the line's length.
pub fn even_row(text: &[u8], cols: usize, cells: &mut Vec<u8>) -> Option<usize> {
    if text.get(1) != Some(&b' ') {
        text.get(cols).filter(|byte| is_line_end(byte))?;
        cells.extend_from_slice(&text[..cols]);
        return Some(cols);
    }
    let last = 2 * cols.checked_sub(1)?;
    let length = last + 1 + usize::from(*text.get(last + 1)? == b' ');
    text.get(length).filter(|byte| is_line_end(byte))?;
    // A cell that lacks its space becomes 255, which is no cell.
    let pairs =
        text[..last].chunks_exact(2).map(|pair| u16::from_le_bytes(pair.try_into().unwrap()));
    cells.extend(pairs.map(|pair| (pair ^ u16::from(b' ') << 8).min(255) as u8));
    cells.push(text[last]);
    Some(length)
}

/// If the first line of `text` has only spaces and numbers of the type `T`, adds those to `values`
/// and returns the line's length.
pub fn plain_numbers<T: FromStr>(text: &[u8], values: &mut Vec<T>) -> Option<usize> {
    let bytes = &text[..first_line_end(text)?];
    if !all(bytes, |byte| byte.is_ascii_digit() | matches!(byte, b' ' | b'-' | b'.')) {
        return None;
    }
    let line = std::str::from_utf8(bytes).ok()?;
    let mut start = 0;
    while start < bytes.len() {
        // With a length that it knows, the compiler makes `parse` a few instructions.
        start += match bytes[start..] {
            [b' ', ..] => 1,
            [_, b' ', ..] => push_number(line, start, 1, values)?,
            [_, _, b' ', ..] => push_number(line, start, 2, values)?,
            ref rest => {
                let length = rest.iter().take_while(|&&byte| byte != b' ').count();
                push_number(line, start, length, values)?
            }
        };
    }
    Some(bytes.len())
}

/// Adds the number in `length` bytes of `line`, and returns that length with the space after it.
#[inline(always)]
fn push_number<T: FromStr>(
    line: &str,
    start: usize,
    length: usize,
    values: &mut Vec<T>,
) -> Option<usize> {
    values.push(line[start..start + length].parse().ok()?);
    Some(length + 1)
}
