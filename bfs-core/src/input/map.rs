//! A map as sets of cells. No byte is kept for a cell, since new memory is slow to touch.

use super::legend::{Kind, Legend};
use super::reader::Input;
use super::rows::Complaint;
use super::text::quote;
use crate::cpu::text::{padded, Matches};
use crate::cpu::with_best_instructions;
use crate::error::Error;
use crate::grid::bits::{words_in_row, BitGrid};
use crate::grid::geometry::{Pos, Size};
use crate::grid::marks::{Marks, Word};

const WORDS_AT_ONCE: usize = 1 << 19;

impl Input<'_> {
    /// Reads a map from the next lines: its open cells, where each unique symbol is, and the marks.
    ///
    /// Memory grows with the rows that arrive, at one bit a cell. [`Legend`] has an example.
    #[track_caller]
    pub fn map<const U: usize, const M: usize>(
        &mut self,
        size: Size,
        legend: &Legend<U, M>,
    ) -> Result<(BitGrid, [Pos; U], [Marks; M]), Error> {
        // This panics now, before any index can overflow.
        size.cell_count();
        let mut unique = [None; U];
        let mut marks = [Marks::EMPTY; M];
        let map = PartialMap {
            size,
            spellings: legend.spellings(),
            hinted: legend.hinted,
            hint: legend.hint,
            open: Vec::new(),
            unique: &mut unique,
            marks: &mut marks,
        };
        // This checks the CPU once for a map, and not for each row.
        let open = with_best_instructions(
            #[inline(always)]
            |matches| map.read_rows(self, matches),
        )?;
        Ok((open, unique.map(Option::unwrap), marks))
    }
}

/// The rows of a map that have been read so far.
struct PartialMap<'a> {
    size: Size,
    spellings: Vec<(&'static str, Kind)>,
    hinted: &'static str,
    hint: &'static str,
    /// The words of the open cells, with room for some more rows.
    open: Vec<u64>,
    unique: &'a mut [Option<Pos>],
    marks: &'a mut [Marks],
}

impl PartialMap<'_> {
    #[inline(always)]
    fn read_rows(mut self, input: &mut Input, matches: Matches) -> Result<BitGrid, Error> {
        let Size { rows, cols } = self.size;
        let stride = words_in_row(cols);
        let (letters, pair) = plain_letters(&self.spellings);
        input.start_rows()?;
        for row in 0..rows {
            // Room grows as rows arrive, so a large size alone costs next to nothing.
            if self.open.len() == row * stride {
                self.open.resize(rows.min(row + 1 + WORDS_AT_ONCE / stride) * stride, 0);
            }
            let is_plain = input.plain_row(
                cols,
                pair,
                #[inline(always)]
                |cells| self.add_row(row, cells, &letters, matches),
            )?;
            if !is_plain {
                self.read_any_row(row, input)?;
            }
        }
        if let Some(missing) = self.unique.iter().position(Option::is_none) {
            let expected = self.one_of_kind(Kind::Unique(missing)) + " in the map that ends here";
            return Err(input.error(&expected, "none"));
        }
        Ok(BitGrid::from_words(self.size, self.open))
    }

    /// Adds a row with a byte for each cell, 64 cells at a time. Tells whether all are `letters`.
    #[inline(always)]
    fn add_row(
        &mut self,
        row: usize,
        cells: &[u8],
        letters: &[(u8, Kind)],
        matches: Matches,
    ) -> bool {
        let [(floor, Kind::Floor), (wall, Kind::Wall), ref others @ ..] = *letters else {
            return false;
        };
        let stride = words_in_row(self.size.cols);
        let mut known = u64::MAX;
        // Most rows have only floor and walls, and this loop has no branch.
        let whole_words = &mut self.open[row * stride..][..stride - 1];
        for (open, text) in whole_words.iter_mut().zip(cells.chunks_exact(64)) {
            let text = text.try_into().unwrap();
            *open = matches(text, floor);
            known &= *open | matches(text, wall);
        }
        for word in if known == u64::MAX { stride - 1 } else { 0 }..stride {
            let text = padded(&cells[64 * word..]);
            let inside =
                if word < stride - 1 { u64::MAX } else { (1 << (self.size.cols % 64)) - 1 };
            let floors = inside & matches(&text, floor);
            self.open[row * stride + word] = floors;
            let mut unknown = inside & !floors & !matches(&text, wall);
            let mut others = others.iter();
            while unknown != 0 {
                let Some(&(letter, kind)) = others.next() else { return false };
                let bits = unknown & matches(&text, letter);
                if bits != 0 && !self.add(kind, Word { first: Pos::new(row, 64 * word), bits }) {
                    return false;
                }
                unknown ^= bits;
            }
        }
        true
    }

    /// Adds some cells of one kind, unless that would repeat a unique symbol.
    #[inline(always)]
    fn add(&mut self, kind: Kind, cells: Word) -> bool {
        let Pos { row, col } = cells.first;
        if kind != Kind::Wall {
            self.open[row * words_in_row(self.size.cols) + col / 64] |= cells.bits;
        }
        match kind {
            Kind::Mark(index) => self.marks[index].push_word(cells),
            Kind::Unique(index) => {
                let earlier = std::mem::replace(&mut self.unique[index], cells.cells().next());
                self.unique[index] = earlier.or(self.unique[index]);
                return earlier.is_none() && cells.bits.is_power_of_two();
            }
            Kind::Floor | Kind::Wall => {}
        }
        true
    }

    /// Forgets what `add_row` made of `row`, and reads it again, with the longest spelling for each cell.
    fn read_any_row(&mut self, row: usize, input: &mut Input) -> Result<(), Error> {
        let stride = words_in_row(self.size.cols);
        self.open[row * stride..][..stride].fill(0);
        self.marks.iter_mut().for_each(|marks| marks.keep_rows_above(row));
        self.unique.iter_mut().for_each(|place| *place = place.filter(|at| at.row < row));
        let mut cols = 0..self.size.cols;
        input.any_row(row, self.size, &mut |text| {
            let fitting = self.spellings.iter().filter(|(spelling, _)| text.starts_with(spelling));
            let longest = fitting.max_by_key(|(spelling, _)| spelling.len());
            let &(spelling, kind) = longest.ok_or_else(|| self.unknown(text))?;
            match cols.next().map(|col| self.add(kind, Word::of(Pos::new(row, col)))) {
                Some(false) => Err(Complaint::new(&self.one_of_kind(kind), "a second".into())),
                _ => Ok(spelling.len()),
            }
        })
    }

    fn one_of_kind(&self, kind: Kind) -> String {
        let first = self.spellings.iter().find(|spelling| spelling.1 == kind);
        format!("one {:?}", first.map_or("", |spelling| spelling.0))
    }

    fn unknown(&self, text: &str) -> Complaint {
        let known = Vec::from_iter(self.spellings.iter().map(|(spelling, _)| quote(spelling)));
        let mut complaint = Complaint::about_letter(&format!("one of {}", known.join(" ")), text);
        if text.starts_with(|letter| self.hinted.contains(letter)) {
            complaint.found += &format!("; {}", self.hint);
        }
        complaint
    }
}

/// The spellings that one byte can stand for in a plain row, with a floor and a wall first if there
/// are any. One of them may be a pair of bytes.
fn plain_letters(spellings: &[(&str, Kind)]) -> (Vec<(u8, Kind)>, Option<[u8; 2]>) {
    let mut letters = Vec::new();
    let mut pair = None;
    for &(spelling, kind) in spellings {
        let first = spelling.as_bytes()[0];
        // A byte that starts two spellings cannot be read without looking ahead.
        let is_clear = spellings.iter().filter(|other| other.0.as_bytes()[0] == first).count() == 1;
        match *spelling.as_bytes() {
            [_] if is_clear => letters.push((first, kind)),
            [0..=0x7f, second] if is_clear && pair.is_none() && second != first => {
                pair = Some([first, second]);
                letters.push((first, kind));
            }
            _ => {}
        }
    }
    if let Some(wall) = letters.iter().skip(1).position(|letter| letter.1 == Kind::Wall) {
        letters.swap(1, wall + 1);
    }
    (letters, pair)
}
