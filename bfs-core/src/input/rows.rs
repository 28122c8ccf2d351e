//! A row of cells: first as plain text, and if that fails, a character at a time.

use super::reader::{Input, Last};
use super::text::{is_line_end, is_separator, quote};
use crate::error::Error;
use crate::grid::geometry::Size;

/// Why some text is no cell.
pub struct Complaint {
    expected: String,
    pub found: String,
}

impl Complaint {
    pub fn new(expected: &str, found: String) -> Complaint {
        Complaint { expected: expected.into(), found }
    }

    pub fn about_letter(expected: &str, text: &str) -> Complaint {
        Complaint::new(expected, quote(&String::from_iter(text.chars().next())))
    }
}

/// Takes the cell at the start of some text, and returns its length.
type TakeCell<'a> = dyn FnMut(&str) -> Result<usize, Complaint> + 'a;

impl Input<'_> {
    /// Moves to the end of this line, since rows start on a line of their own.
    pub(super) fn start_rows(&mut self) -> Result<(), Error> {
        self.rest_of_line().map(|offset| self.cursor.advance(offset))?;
        self.last = Last::Text;
        match self.cursor.scan(0, |letter| !is_separator(letter))? {
            0 => Ok(()),
            length => Err(self.cursor.unexpected("the end of the line", length)),
        }
    }

    /// Moves to the next line that is not blank, and returns its length without the spaces at its end.
    pub(super) fn next_row(&mut self) -> Result<usize, Error> {
        self.cursor.skip(is_separator)?;
        let is_inside = |block: &&[u8]| all(block, |byte| !is_line_end(byte.into()));
        let mut length = 0;
        loop {
            length +=
                32 * self.cursor.rest()[length..].chunks_exact(32).take_while(is_inside).count();
            let tail = &self.cursor.rest()[length..];
            if tail.iter().any(|&byte| is_line_end(byte.into())) || !self.cursor.refill()? {
                let end = self.cursor.line_end(length)?;
                let last = self.cursor.rest()[..end].iter().rposition(|&byte| byte != b' ');
                return Ok(last.map_or(0, |last| last + 1));
            }
        }
    }

    /// Lends `take` a text that starts with a byte for each cell of the next row. If it accepts them,
    /// the row is read. The first byte of `pair` stands for a cell of two bytes, such as `-1`.
    #[inline(always)]
    pub(super) fn plain_row(
        &mut self,
        cols: usize,
        pair: Option<[u8; 2]>,
        take: impl FnOnce(&[u8]) -> bool,
    ) -> Result<bool, Error> {
        self.cursor.skip_plain_gap();
        let spaced = cols.saturating_add(cols.saturating_sub(1));
        let usual = if self.cursor.rest().get(1) == Some(&b' ') { spaced } else { cols };
        // If the line really ends earlier, `take` meets that line end, which is no cell.
        let length = match self.cursor.rest().get(usual..) {
            Some([b'\n' | b'\r', ..] | [b' ', b'\n' | b'\r', ..]) => usual,
            _ => self.next_row()?,
        };
        let text = self.cursor.rest();
        let cells = match pair {
            None if length == cols => Some(text),
            None if length == spaced => without_gaps(&text[..length], &mut self.cells),
            _ => squeezed(&text[..length], cols, pair, &mut self.cells),
        };
        let Some(cells) = cells else { return Ok(false) };
        let is_taken = take(cells);
        self.cursor.skip_plain(if is_taken { length } else { 0 });
        Ok(is_taken)
    }

    /// Reads `row` of a grid in any form, or makes the error. A comment may follow a full row.
    pub(super) fn any_row(
        &mut self,
        row: usize,
        size: Size,
        take: &mut TakeCell,
    ) -> Result<(), Error> {
        #[cfg(test)]
        crate::tests::note("row by characters");
        let length = self.next_row()?;
        if length == 0 {
            return Err(self.missing_row(row, size));
        }
        let line = self.cursor.text(0..length).into_owned();
        let mut rest = &line[..];
        let mut cells = 0;
        while !(rest.is_empty() || cells == size.cols && rest.starts_with("//")) {
            let cell = take(rest).map_err(|Complaint { expected, found }| {
                self.cursor.advance(length.min(line.len() - rest.len()));
                self.cursor.mark();
                self.error(&expected, &found)
            })?;
            rest = rest[cell..].trim_start_matches(is_separator);
            cells += 1;
        }
        self.cursor.advance(length);
        self.check_row(cells, size)
    }

    pub(super) fn missing_row(&mut self, row: usize, size: Size) -> Error {
        self.cursor.unexpected(&format!("row {} of {}", row + 1, size.rows), 0)
    }

    /// Refuses a row that had `cells` cells, unless that is its width.
    pub(super) fn check_row(&self, cells: usize, size: Size) -> Result<(), Error> {
        if cells == size.cols {
            return Ok(());
        }
        let hint =
            if cells == size.rows { "; the height and the width may be swapped" } else { "" };
        Err(self.error(&format!("{} cells in the row", size.cols), &format!("{cells}{hint}")))
    }
}

/// Unlike `Iterator::all`, a fold has no early exit, so the compiler can use vectors.
#[inline]
pub fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.iter().fold(true, |all, &byte| all & test(byte))
}

/// Every other byte of `line`. One that lacks the same gap as the first becomes 255, which is no cell.
#[inline(always)]
fn without_gaps<'a>(line: &[u8], cells: &'a mut Vec<u8>) -> Option<&'a [u8]> {
    let gap = u16::from(b" \t,;".contains(&line[1]).then_some(line[1])?) << 8;
    cells.resize(line.len() / 2 + 64, 0);
    for (cell, pair) in cells.iter_mut().zip(line.chunks_exact(2)) {
        *cell = (u16::from_le_bytes([pair[0], pair[1]]) ^ gap).min(255) as u8;
    }
    cells[line.len() / 2] = line[line.len() - 1];
    Some(cells)
}

/// `line` without its spaces and without the second byte of each `pair`, if that leaves `cols` bytes.
fn squeezed<'a>(
    line: &[u8],
    cols: usize,
    pair: Option<[u8; 2]>,
    cells: &'a mut Vec<u8>,
) -> Option<&'a [u8]> {
    // No cell has this byte, since it is not UTF-8.
    let [first, second] = pair.unwrap_or([0xff, 0]);
    let mut is_whole = *line.last()? != first;
    line.clone_into(cells);
    // The second byte of each pair becomes a space. The compiler uses vectors for this loop.
    for (byte, &before) in cells[1..].iter_mut().zip(line) {
        is_whole &= (before != first) | (*byte == second);
        *byte = if before == first { b' ' } else { *byte };
    }
    let mut kept = 0;
    // On a random map the CPU could not predict a branch. So each byte is written, and may be overwritten.
    for place in 0..line.len() {
        let byte = cells[place];
        cells[kept] = byte;
        kept += usize::from(byte != b' ');
    }
    (is_whole && kept == cols).then_some(cells)
}
