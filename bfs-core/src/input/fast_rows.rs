//! The layouts of a row that `scan` can take: `#.J`, `# . J`, and `0 -1 1` once it is squeezed.

use super::legend::{Kind, Spelling};
use super::scan::{Letters, Scan, Special};
use super::text::{is_gap, is_line_end};
use crate::grid::bits::{ones, words_in_row};
use crate::simd::dispatch::dispatch;

/// No spelling has this byte, since it is not UTF-8.
const NO_LETTER: u8 = 0xfe;

/// Reads rows of one width. After a read that succeeds, its public fields describe that row.
pub struct FastRows {
    /// The cells that are not walls.
    pub open: Vec<u64>,
    /// Where the first kind of mark is, when it has its first spelling.
    pub specials: Vec<Special>,
    /// Every other cell that is neither the usual floor nor the usual wall.
    pub others: Vec<Cell>,
    cols: usize,
    /// Without a byte for the wall, no row can be read here.
    letters: Option<Letters>,
    /// What each byte stands for as a cell.
    kinds: [Option<Kind>; 256],
    /// A spelling of two bytes, such as `-1`. Its first byte stands for it in a squeezed row.
    pair: Option<[u8; 2]>,
    squeezed: Vec<u8>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub col: usize,
    pub kind: Kind,
}

impl FastRows {
    pub fn new(cols: usize, spellings: &[Spelling]) -> FastRows {
        let (mut kinds, mut pair) = ([None; 256], None);
        let (mut floor, mut wall, mut mark) = (None, None, None);
        // Backwards, so that a symbol's first spelling has the last word.
        for spelling in spellings.iter().rev() {
            let text = spelling.text.as_bytes();
            let starts_alike = |other: &&Spelling| other.text.as_bytes()[0] == text[0];
            // A byte that also starts a longer spelling cannot be read without looking ahead.
            if !text.iter().all(u8::is_ascii_graphic)
                || spellings.iter().filter(starts_alike).count() > 1
            {
                continue;
            }
            match *text {
                [_] => {}
                [first, second] if pair.is_none() && first != second && !is_gap(&second) => {
                    pair = Some([first, second]);
                }
                _ => continue,
            }
            kinds[usize::from(text[0])] = Some(spelling.kind);
            match spelling.kind {
                Kind::Floor => floor = Some(text[0]),
                Kind::Wall => wall = Some(text[0]),
                Kind::Mark(0) => mark = Some(text[0]),
                _ => {}
            }
        }
        // The scan sets walls aside first, so the wall's byte as another letter matches nothing.
        let letters = wall.map(|wall| Letters {
            floor: floor.unwrap_or(wall),
            wall,
            mark: mark.unwrap_or(wall),
        });
        let (open, specials, others) = (vec![0; words_in_row(cols)], Vec::new(), Vec::new());
        FastRows { open, specials, others, cols, letters, kinds, pair, squeezed: Vec::new() }
    }

    /// Reads the first line of `text` if it can, and gives its length.
    #[inline]
    pub fn read(&mut self, text: &[u8]) -> Option<usize> {
        match self.pair {
            None => self.read_even(text).or_else(|| self.read_squeezed(text)),
            Some(_) => self.read_squeezed(text),
        }
    }

    /// A row whose cells are packed, or have the same one byte between them.
    #[inline]
    fn read_even(&mut self, text: &[u8]) -> Option<usize> {
        let indent = text.iter().take_while(|byte| is_gap(byte)).count();
        let row = &text[indent..];
        let gap = row.get(1).copied().filter(is_gap);
        let length = self.cols + gap.map_or(0, |_| self.cols.saturating_sub(1));
        let end = length + row.get(length..)?.iter().take_while(|byte| is_gap(byte)).count();
        (row.get(end).is_some_and(is_line_end) && self.scan(row, gap)).then_some(indent + end)
    }

    /// A row with uneven gaps or with cells of two bytes. It is first squeezed to a byte a cell.
    fn read_squeezed(&mut self, text: &[u8]) -> Option<usize> {
        let line = &text[..line_length(text)?];
        let mut cells = std::mem::take(&mut self.squeezed);
        squeeze(line, self.pair.unwrap_or([NO_LETTER; 2]), &mut cells);
        let fits = cells.len() == self.cols && self.scan(&cells, None);
        self.squeezed = cells;
        fits.then_some(line.len())
    }

    /// Scans a row, and looks up the few cells that the scan does not know. Tells if all are known.
    #[inline]
    fn scan(&mut self, text: &[u8], gap: Option<u8>) -> bool {
        let FastRows { open, specials, others, cols, letters, kinds, .. } = self;
        let Some(letters) = *letters else { return false };
        specials.clear();
        others.clear();
        dispatch(Scan { text, cols: *cols, gap, letters, open, specials });
        let pitch = if gap.is_some() { 2 } else { 1 };
        for special in specials {
            for col in ones(special.others).map(|bit| 64 * special.word + bit) {
                let lacks_gap = gap.is_some() && col + 1 < *cols && !is_gap(&text[2 * col + 1]);
                match kinds[usize::from(text[pitch * col])] {
                    None => return false,
                    Some(_) if lacks_gap => return false,
                    Some(Kind::Floor) => {}
                    Some(Kind::Wall) => open[col / 64] ^= 1 << (col % 64),
                    Some(kind) => others.push(Cell { col, kind }),
                }
            }
        }
        true
    }
}

/// The length of the first line, if it is not empty.
fn line_length(text: &[u8]) -> Option<usize> {
    // A fold has no early exit, so the compiler can test a whole block with vectors.
    let has_no_end = |block: &&[u8]| !block.iter().fold(false, |any, byte| any | is_line_end(byte));
    let clear = 64 * text.chunks_exact(64).take_while(has_no_end).count();
    Some(clear + text[clear..].iter().position(is_line_end)?).filter(|&length| length > 0)
}

/// Copies `line` to `cells` without its gaps, and with only the first byte of each `pair`.
///
/// Neither pass has a branch, since on a random map the CPU could not predict one.
fn squeeze(line: &[u8], [first, second]: [u8; 2], cells: &mut Vec<u8>) {
    cells.clear();
    cells.push(if is_gap(&line[0]) { b' ' } else { line[0] });
    cells.extend(line.iter().zip(&line[1..]).map(|(&before, &byte)| {
        let in_pair = if byte == second { b' ' } else { NO_LETTER };
        let alone = if is_gap(&byte) { b' ' } else { byte };
        if before == first {
            in_pair
        } else {
            alone
        }
    }));
    // Half a pair at the end of the line is no cell.
    cells.extend((line[line.len() - 1] == first).then_some(NO_LETTER));
    let (bytes, mut kept) = (&mut cells[..], 0);
    for index in 0..bytes.len() {
        let byte = bytes[index];
        bytes[kept] = byte;
        kept += usize::from(byte != b' ');
    }
    cells.truncate(kept);
}
