//! The layouts of a row that `scan` can take: `#.J`, `# . J`, and `0 -1 1` once it is squeezed.

use super::legend::{Kind, Spelling};
use super::scan::Row;
use super::text::{first_line_end, is_gap, is_line_end};
use crate::grid::bits::ones;
use crate::simd::vector::{padded, Vector};

/// No spelling has this byte, since it is not UTF-8.
const NO_LETTER: u8 = 0xfe;

/// The bytes of the commonest cells.
#[derive(Clone, Copy)]
struct Letters {
    floor: u8,
    wall: u8,
    /// The first kind of mark.
    mark: u8,
}

/// Reads rows of one width.
pub struct FastRows {
    /// The cells of the last row that are neither floor nor wall, from left to right.
    pub symbols: Vec<Symbols>,
    cols: usize,
    /// Without a byte for the wall, no row can be read here.
    letters: Option<Letters>,
    /// What each byte stands for as a cell.
    kinds: [Option<Kind>; 256],
    /// A spelling of two bytes, such as `-1`. Its first byte stands for it in a squeezed row.
    pair: Option<[u8; 2]>,
    squeezed: Vec<u8>,
}

/// Cells of one kind in one word of the row. Only marks come more than one at a time.
#[derive(Clone, Copy)]
pub struct Symbols {
    pub kind: Kind,
    pub word: usize,
    pub bits: u64,
}

impl FastRows {
    pub fn new(cols: usize, spellings: &[Spelling]) -> FastRows {
        let mut kinds = [None; 256];
        let mut pair = None;
        let mut floor = None;
        let mut wall = None;
        let mut mark = None;
        // Backwards, so that a symbol's first spelling is the one that stays.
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
        FastRows { symbols: Vec::new(), cols, letters, kinds, pair, squeezed: Vec::new() }
    }

    /// Reads the first line of `text` if it can, and gives its length. `open` gets the words of its
    /// cells that are not walls.
    #[inline(always)]
    pub fn read<V: Vector>(&mut self, text: &[u8], open: &mut [u64]) -> Option<usize> {
        let even = if self.pair.is_none() { self.read_even::<V>(text, open) } else { None };
        if even.is_some() {
            #[cfg(test)]
            crate::tests::note("even row");
            return even;
        }
        self.read_squeezed::<V>(text, open)
    }

    /// A row whose cells are packed, or have the same one byte between them.
    #[inline(always)]
    fn read_even<V: Vector>(&mut self, text: &[u8], open: &mut [u64]) -> Option<usize> {
        let indent = text.iter().take_while(|byte| is_gap(byte)).count();
        let row = &text[indent..];
        let gap = row.get(1).copied().filter(is_gap);
        let length = self.cols + gap.map_or(0, |_| self.cols.saturating_sub(1));
        let end = length + row.get(length..)?.iter().take_while(|byte| is_gap(byte)).count();
        (row.get(end).is_some_and(is_line_end) && self.scan::<V>(Row { text: row, gap }, open))
            .then_some(indent + end)
    }

    /// A row with uneven gaps or with cells of two bytes. It is first squeezed to a byte a cell.
    #[inline(always)]
    fn read_squeezed<V: Vector>(&mut self, text: &[u8], open: &mut [u64]) -> Option<usize> {
        let line = &text[..first_line_end(text).filter(|&length| length > 0)?];
        let mut cells = std::mem::take(&mut self.squeezed);
        squeeze(line, self.pair.unwrap_or([NO_LETTER; 2]), &mut cells);
        let fits =
            cells.len() == self.cols && self.scan::<V>(Row { text: &cells, gap: None }, open);
        self.squeezed = cells;
        #[cfg(test)]
        crate::tests::note(if fits { "squeezed row" } else { "slow row" });
        fits.then_some(line.len())
    }

    /// Scans a row for floor and walls, and then for what is left. Tells if all cells are known.
    #[inline(always)]
    fn scan<V: Vector>(&mut self, row: Row, open: &mut [u64]) -> bool {
        let Some(Letters { floor, wall, mark }) = self.letters else { return false };
        let last = self.cols / 64;
        let is_plain = row.scan::<V>(floor, wall, &mut open[..last]);
        let last_cells = row.cells::<V>(last);
        open[last] = !V::matches(&last_cells, wall) & ((1 << (self.cols % 64)) - 1);
        self.symbols.clear();
        if is_plain && open[last] & !V::matches(&last_cells, floor) == 0 {
            return true;
        }
        let first_in_doubt = if is_plain { last } else { 0 };
        for (word, open) in (first_in_doubt..).zip(&mut open[first_in_doubt..]) {
            let unknown = *open & !V::matches(&row.cells::<V>(word), floor);
            if unknown == 0 {
                continue;
            }
            let marks = unknown & V::matches(&row.cells::<V>(word), mark);
            if marks != 0 {
                self.symbols.push(Symbols { kind: Kind::Mark(0), word, bits: marks });
            }
            for bit in ones(unknown & !marks) {
                match self.kind_at(row, 64 * word + bit) {
                    None => return false,
                    Some(Kind::Floor) => {}
                    Some(Kind::Wall) => *open ^= 1 << bit,
                    Some(kind) => self.symbols.push(Symbols { kind, word, bits: 1 << bit }),
                }
            }
        }
        true
    }

    /// Looks up one cell that is none of the common letters, or that is the last and has no gap.
    fn kind_at(&self, Row { text, gap }: Row, col: usize) -> Option<Kind> {
        let at = if gap.is_some() { 2 * col } else { col };
        let lacks_gap = gap.is_some() && col + 1 < self.cols && !is_gap(&text[at + 1]);
        self.kinds[usize::from(text[at])].filter(|_| !lacks_gap)
    }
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
    // Each byte is written, but a gap is overwritten by the next. Blocks save the bounds checks.
    cells.resize((cells.len() / 16 + 1) * 16, b' ');
    let mut kept = 0;
    for start in (0..cells.len()).step_by(16) {
        let block: [u8; 16] = padded(&cells[start..]);
        let out = &mut cells[kept..kept + 16];
        let mut count = 0;
        for byte in block {
            out[count] = byte;
            count += usize::from(byte != b' ');
        }
        kept += count;
    }
    cells.truncate(kept);
}
