//! A value for each cell.

use super::bits::{words_in_row, BitGrid};
use super::direction::AnyStep;
use super::geometry::{Pos, Size};
use std::ops::{Index, IndexMut, Range};

/// A value for each cell, indexed by a [`Pos`] or by `(row, col)`. Indexing panics off the grid.
/// `{:?}` shows it as a map.
///
/// ```
/// use bfs_core::{Grid, Pos, Size};
///
/// let mut heights = Grid::new(Size::new(2, 3), 0);
/// heights[(1, 2)] = 7;
/// assert_eq!(heights.find(|&height| height > 0), Some(Pos::new(1, 2)));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    /// Row after row.
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    #[track_caller]
    pub fn new(size: Size, value: T) -> Grid<T>
    where
        T: Clone,
    {
        Grid { size, values: vec![value; size.cell_count()] }
    }

    /// A grid of what `value_at` gives. It is called row by row.
    #[track_caller]
    pub fn from_fn(size: Size, mut value_at: impl FnMut(Pos) -> T) -> Grid<T> {
        let mut values = Vec::with_capacity(size.cell_count());
        for row in 0..size.rows {
            values.extend((0..size.cols).map(|col| value_at(Pos::new(row, col))));
        }
        Grid { size, values }
    }

    /// A grid of `rows`, such as a `Vec<Vec<i32>>`.
    ///
    /// ```
    /// use bfs_core::{Grid, Pos};
    ///
    /// assert_eq!(Grid::from_rows(vec![vec![1, 2], vec![3, 4]])[Pos::new(1, 0)], 3);
    /// assert_eq!(Grid::from_rows(["ab", "cd"].map(str::bytes))[Pos::new(1, 0)], b'c');
    /// ```
    ///
    /// # Panics
    /// If the rows differ in length.
    #[track_caller]
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Grid<T> {
        let mut size = Size::new(0, 0);
        let mut values = Vec::new();
        for row in rows {
            let start = values.len();
            values.extend(row);
            let number = size.rows;
            let cols = values.len() - start;
            assert!(number == 0 || cols == size.cols, "row {number} is not as long as row 0");
            size = Size::new(number + 1, cols);
        }
        Grid { size, values }
    }

    /// A copy of each row.
    pub fn to_rows(&self) -> Vec<Vec<T>>
    where
        T: Clone,
    {
        (0..self.size.rows).map(|row| self.row(row).to_vec()).collect()
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `at`, or `None` off the grid.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    /// The value at `at` to change it, or `None` off the grid.
    #[inline]
    pub fn get_mut(&mut self, at: Pos) -> Option<&mut T> {
        self.size.contains(at).then(|| &mut self.values[self.size.cell_number(at)])
    }

    /// Every value, row by row.
    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.values.iter()
    }

    /// Every value, row by row, to change it.
    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.values.iter_mut()
    }

    /// Puts `value` in every cell.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.values.fill(value);
    }

    /// The values of one row. Panics if it is off the grid.
    #[inline]
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        &self.values[self.numbers_in(row)]
    }

    /// The values of one row, to change them. Panics if it is off the grid.
    #[inline]
    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let numbers = self.numbers_in(row);
        &mut self.values[numbers]
    }

    /// Swaps the values of two cells. Panics if one is off the grid.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, first: impl Into<Pos>, second: impl Into<Pos>) {
        self.values.swap(self.size.cell_number(first.into()), self.size.cell_number(second.into()));
    }

    /// The cells of the grid that one of `steps` leads to, with their values.
    #[inline(always)]
    pub fn moves(
        &self,
        from: Pos,
        steps: impl IntoIterator<Item = impl AnyStep>,
    ) -> impl Iterator<Item = (Pos, &T)> {
        let size = self.size;
        let values = &self.values[..];
        size.moves(from, steps).map(move |to| (to, &values[size.cell_number(to)]))
    }

    /// Every cell with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> + '_ {
        self.size.cells().zip(&self.values)
    }

    /// The first cell, row by row, whose value passes `test`.
    pub fn find(&self, test: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.values.iter().position(test).map(|number| self.size.cell_at(number))
    }

    /// All the cells whose values pass `test`, row by row.
    pub fn find_all(&self, mut test: impl FnMut(&T) -> bool) -> Vec<Pos> {
        self.iter().filter(|(_, value)| test(value)).map(|(at, _)| at).collect()
    }

    /// A grid of what `change` makes of each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(change).collect() }
    }

    /// The set of cells whose values pass `test`.
    ///
    /// ```
    /// use bfs_core::{Grid, Size};
    ///
    /// let heights = Grid::from_fn(Size::new(2, 3), |at| at.col);
    /// assert_eq!(heights.mask(|&height| height > 0).count_ones(), 4);
    /// ```
    pub fn mask(&self, mut test: impl FnMut(&T) -> bool) -> BitGrid {
        let mut mask = BitGrid::new(self.size);
        let word_rows = mask.as_words_mut().chunks_mut(words_in_row(self.size.cols));
        for (words, row) in word_rows.zip(self.value_rows()) {
            for (word, values) in words.iter_mut().zip(row.chunks(64)) {
                if values.len() < 16 {
                    *word = values
                        .iter()
                        .zip(0..)
                        .fold(0, |word, (value, bit)| word | u64::from(test(value)) << bit);
                    continue;
                }
                // A byte for each cell first: the compiler turns that loop into vector code.
                let mut flags = [0; 64];
                for (flag, value) in flags.iter_mut().zip(values) {
                    *flag = u8::from(test(value));
                }
                *word = pack_flags(&flags);
            }
        }
        mask
    }

    /// `values` holds one value for each cell, row after row.
    pub(crate) fn from_values(size: Size, values: Vec<T>) -> Grid<T> {
        Grid { size, values }
    }

    pub(crate) fn into_values(self) -> Vec<T> {
        self.values
    }

    pub(crate) fn value_rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.cols.max(1))
    }

    #[inline]
    #[track_caller]
    fn numbers_in(&self, row: usize) -> Range<usize> {
        if row >= self.size.rows {
            self.size.panic_outside(Pos::new(row, 0));
        }
        row * self.size.cols..(row + 1) * self.size.cols
    }
}

/// One bit for each of 64 bytes that are 0 or 1.
#[inline]
fn pack_flags(flags: &[u8; 64]) -> u64 {
    flags.chunks_exact(8).rfold(0, |word, eight| {
        let eight = u64::from_le_bytes(eight.try_into().unwrap());
        // The product adds eight shifted copies, which move the flag of byte `n` to bit 56 + `n`.
        word << 8 | eight.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

impl<T, Cell: Into<Pos>> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Cell) -> &T {
        &self.values[self.size.cell_number(at.into())]
    }
}

// bundle: optional
impl<T, Cell: Into<Pos>> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Cell) -> &mut T {
        &mut self.values[self.size.cell_number(at.into())]
    }
}
