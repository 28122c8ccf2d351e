//! A map as sets of cells. No byte is kept for a cell, since new memory is slow to touch.

use super::cursor::Cursor;
use super::fast_rows::{FastRows, Symbols};
use super::legend::{Kind, Legend, SymbolTable};
use super::reader::Input;
use super::text::quote;
use crate::error::Error;
use crate::grid::bits::{words_in_row, BitGrid};
use crate::grid::geometry::{Pos, Size};
use crate::grid::marks::{Marks, Word};
use crate::simd::dispatch::dispatch;
use crate::simd::vector::{Job, Vector};

const WORDS_AT_ONCE: usize = 1 << 19;

impl Input<'_> {
    /// Reads a map from the next lines: its open cells, where each unique symbol is, and the marks.
    ///
    /// Memory grows with the rows that arrive, at one bit a cell.
    ///
    /// ```
    /// use bfs_core::{Input, Legend, Pos, Size};
    ///
    /// let legend = Legend::new("0", "-1").marks(["1"]);
    /// let (open, [], [ripe]) = Input::new("0 -1 1\n".as_bytes())?.map(Size::new(1, 3), &legend)?;
    /// assert_eq!(open.iter().count(), 2);
    /// assert_eq!(ripe.iter().collect::<Vec<_>>(), [Pos::new(0, 2)]);
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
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
        let legend = legend.table();
        let open = Vec::new();
        let map = PartialMap { size, legend, open, unique: &mut unique, marks: &mut marks };
        let open = map.read_rows(self.start_rows()?)?;
        Ok((open, unique.map(Option::unwrap), marks))
    }
}

/// The loop over the rows. As one job, it checks the CPU once for a map and not for each row.
struct ReadRows<'a, 'map, 'source> {
    map: &'a mut PartialMap<'map>,
    cursor: &'a mut Cursor<'source>,
}

impl Job for ReadRows<'_, '_, '_> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Result<(), Error> {
        let ReadRows { map, cursor } = self;
        let mut fast = FastRows::new(map.size.cols, &map.legend.spellings);
        for row in 0..map.size.rows {
            match fast.read::<V>(cursor.peek_lines()?, map.open_row(row)) {
                Some(length) if map.can_add(&fast.symbols) => {
                    cursor.skip_line(length);
                    map.add_row_symbols(row, &fast.symbols);
                }
                _ => map.read_row_by_characters(row, cursor)?,
            }
        }
        Ok(())
    }
}

/// The rows of a map that have been read so far.
struct PartialMap<'a> {
    size: Size,
    legend: SymbolTable<'a>,
    /// The words of the open cells, with room for some more rows.
    open: Vec<u64>,
    unique: &'a mut [Option<Pos>],
    marks: &'a mut [Marks],
}

impl PartialMap<'_> {
    /// Reads all the rows, and gives the open cells. Each unique symbol has then been found.
    fn read_rows(mut self, cursor: &mut Cursor) -> Result<BitGrid, Error> {
        dispatch(ReadRows { map: &mut self, cursor })?;
        if let Some(missing) = self.unique.iter().position(Option::is_none) {
            let symbol = self.legend.unique_name(missing);
            return Err(cursor.error(&format!("one {symbol:?} in the map that ends here"), "none"));
        }
        Ok(BitGrid::from_words(self.size, self.open))
    }

    /// The words of `row`. Room grows as rows arrive, so a large size alone costs next to nothing.
    #[inline(always)]
    fn open_row(&mut self, row: usize) -> &mut [u64] {
        let stride = words_in_row(self.size.cols);
        if self.open.len() <= row * stride {
            self.open.resize(self.size.rows.min(row + 1 + WORDS_AT_ONCE / stride) * stride, 0);
        }
        &mut self.open[row * stride..][..stride]
    }

    /// Whether `cells` repeat no unique symbol. If they do, the slow reader makes the error.
    fn can_add(&self, cells: &[Symbols]) -> bool {
        cells.iter().enumerate().all(|(place, cell)| match cell.kind {
            Kind::Unique(index) => {
                self.unique[index].is_none()
                    && cells[..place].iter().all(|earlier| earlier.kind != cell.kind)
            }
            _ => true,
        })
    }

    #[inline(always)]
    fn add_row_symbols(&mut self, row: usize, symbols: &[Symbols]) {
        for &Symbols { kind, word, bits } in symbols {
            self.add_symbols(kind, Word { first: Pos::new(row, 64 * word), bits });
        }
    }

    #[inline]
    fn add_symbols(&mut self, kind: Kind, cells: Word) {
        match kind {
            Kind::Mark(index) => self.marks[index].push_word(cells),
            Kind::Unique(index) => self.unique[index] = cells.cells().next(),
            Kind::Floor | Kind::Wall => {}
        }
    }

    /// The slow reader, which takes any row and makes all the errors.
    fn read_row_by_characters(&mut self, row: usize, cursor: &mut Cursor) -> Result<(), Error> {
        cursor.start_row(row, self.size)?;
        self.open_row(row).fill(0);
        let mut col = 0;
        while let Some(kind) = self.read_cell(col, cursor)? {
            if let Kind::Unique(index) = kind {
                if self.unique[index].is_some() {
                    let expected = format!("one {:?}", self.legend.unique_name(index));
                    return Err(cursor.error(&expected, "a second"));
                }
            }
            self.add_symbols(kind, Word::of(Pos::new(row, col)));
            if kind != Kind::Wall && col < self.size.cols {
                self.open_row(row)[col / 64] |= 1 << (col % 64);
            }
            col += 1;
        }
        cursor.end_row(col, self.size)
    }

    /// The kind of the cell in column `col`, or `None` at the end of the row.
    fn read_cell(&self, col: usize, cursor: &mut Cursor) -> Result<Option<Kind>, Error> {
        let rest = cursor.next_cell(col, self.size);
        let Some(letter) = rest.chars().next() else { return Ok(None) };
        let spellings = &self.legend.spellings;
        if let Some(spelling) = spellings.iter().find(|known| rest.starts_with(known.text)) {
            cursor.take(spelling.text.len());
            return Ok(Some(spelling.kind));
        }
        cursor.take(letter.len_utf8());
        let known = Vec::from_iter(spellings.iter().map(|spelling| quote(spelling.text)));
        let hint = self.legend.hint_for(letter).map_or(String::new(), |hint| format!("; {hint}"));
        Err(cursor.error(&format!("one of {}", known.join(" ")), &(quote(cursor.token()) + &hint)))
    }
}
