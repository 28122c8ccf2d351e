//! A map as sets of cells. No byte is kept for a cell, since each fresh page costs a fault.

use super::cursor::Cursor;
use super::error::Error;
use super::fast_rows::{Cell, FastRows};
use super::legend::{Kind, Legend, Spelling};
use super::reader::Input;
use super::text::quote;
use crate::grid::bits::{words_in_row, BitGrid};
use crate::grid::geometry::{Pos, Size};
use crate::grid::marks::{Marks, Word};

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
    ///
    /// # Panics
    /// If the number of cells overflows `usize`.
    pub fn map<const U: usize, const M: usize>(
        &mut self,
        size: Size,
        legend: &Legend<U, M>,
    ) -> Result<(BitGrid, [Pos; U], [Marks; M]), Error> {
        let cursor = self.start_rows()?;
        let mut map = PartialMap::new(size, legend);
        let mut fast = FastRows::new(size.cols, &map.spellings);
        for row in 0..size.rows {
            if cursor.offer_line(|text| fast.read(text).filter(|_| map.can_add(&fast.others)))? {
                map.add_fast_row(row, &fast);
            } else {
                map.read_row_by_characters(row, cursor)?;
            }
        }
        map.finish(cursor)
    }
}

/// The rows of a map that have been read so far.
struct PartialMap<'a, const U: usize, const M: usize> {
    size: Size,
    legend: &'a Legend<U, M>,
    spellings: Vec<Spelling>,
    open: Vec<u64>,
    unique: [Option<Pos>; U],
    marks: [Marks; M],
}

impl<'a, const U: usize, const M: usize> PartialMap<'a, U, M> {
    fn new(size: Size, legend: &'a Legend<U, M>) -> Self {
        // A large size with no rows behind it must cost next to nothing.
        let open =
            Vec::with_capacity((size.cell_count() / 64).saturating_add(size.rows).min(1 << 16));
        let (spellings, marks) = (legend.all_spellings(), [(); M].map(|()| Marks::default()));
        PartialMap { size, legend, spellings, open, unique: [None; U], marks }
    }

    /// Whether `cells` repeat no unique symbol. If they do, the slow reader makes the error.
    fn can_add(&self, cells: &[Cell]) -> bool {
        let mut is_seen = self.unique.map(|at| at.is_some());
        cells.iter().all(|cell| match cell.kind {
            Kind::Unique(index) => !std::mem::replace(&mut is_seen[index], true),
            _ => true,
        })
    }

    fn add_fast_row(&mut self, row: usize, fast: &FastRows) {
        self.open.extend_from_slice(&fast.open);
        // Marks must be added from left to right, so the two lists are merged word by word.
        let mut others = fast.others.iter().peekable();
        for special in &fast.specials {
            if let Some(marks) = self.marks.first_mut() {
                marks.push_word(Word {
                    first: Pos::new(row, 64 * special.word),
                    bits: special.marks,
                });
            }
            while let Some(cell) = others.next_if(|cell| cell.col / 64 == special.word) {
                self.add_symbol(Pos::new(row, cell.col), cell.kind);
            }
        }
    }

    fn add_symbol(&mut self, at: Pos, kind: Kind) {
        match kind {
            Kind::Mark(index) => self.marks[index].push_word(Word::of(at)),
            Kind::Unique(index) => self.unique[index] = Some(at),
            Kind::Floor | Kind::Wall => {}
        }
    }

    /// The slow reader, which takes any row and makes all the errors.
    fn read_row_by_characters(&mut self, row: usize, cursor: &mut Cursor) -> Result<(), Error> {
        cursor.start_row(row, self.size)?;
        let (row_start, mut col) = (self.open.len(), 0);
        self.open.resize(row_start + words_in_row(self.size.cols), 0);
        while let Some(kind) = self.read_cell(col, cursor)? {
            if let Kind::Unique(index) = kind {
                if self.unique[index].is_some() {
                    let expected = format!("one {:?}", self.legend.unique_name(index));
                    return Err(cursor.error(&expected, "a second"));
                }
            }
            self.add_symbol(Pos::new(row, col), kind);
            if kind != Kind::Wall && col < self.size.cols {
                self.open[row_start + col / 64] |= 1 << (col % 64);
            }
            col += 1;
        }
        cursor.end_row(col, self.size)
    }

    /// The kind of the cell in column `col`, or `None` at the end of the row.
    fn read_cell(&self, col: usize, cursor: &mut Cursor) -> Result<Option<Kind>, Error> {
        let rest = cursor.next_cell(col, self.size);
        let Some(letter) = rest.chars().next() else { return Ok(None) };
        if let Some(spelling) = self.spellings.iter().find(|known| rest.starts_with(known.text)) {
            cursor.take(spelling.text.len());
            return Ok(Some(spelling.kind));
        }
        cursor.take(letter.len_utf8());
        let known = Vec::from_iter(self.spellings.iter().map(|spelling| quote(spelling.text)));
        let hint = self.legend.hint_for(letter).map_or(String::new(), |hint| format!("; {hint}"));
        Err(cursor.error(&format!("one of {}", known.join(" ")), &(quote(cursor.token()) + &hint)))
    }

    fn finish(self, cursor: &Cursor) -> Result<(BitGrid, [Pos; U], [Marks; M]), Error> {
        if let Some(missing) = self.unique.iter().position(Option::is_none) {
            let symbol = self.legend.unique_name(missing);
            return Err(cursor.error(&format!("one {symbol:?} in the map that ends here"), "none"));
        }
        Ok((BitGrid::from_words(self.size, self.open), self.unique.map(Option::unwrap), self.marks))
    }
}
