//! One bit for each cell.

use super::direction::AnyStep;
use super::geometry::{Pos, Size};
use super::neighbors::Neighbors;
use std::ops::Index;

/// A set of cells of a grid, at one bit a cell: a mask of open cells, or a visited array.
///
/// `!`, `|`, `&` and `-` are the complement, union, intersection and difference. `{}` draws it.
///
/// ```
/// use bfs_core::{BitGrid, Pos, Size};
///
/// let mut seen = BitGrid::new(Size::new(2, 3));
/// assert!(seen.insert(Pos::new(1, 2)));
/// assert!(!seen.insert(Pos::new(1, 2)));
/// assert_eq!(seen.iter().collect::<Vec<_>>(), [Pos::new(1, 2)]);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitGrid {
    size: Size,
    /// Row after row. Each row ends in at least one clear bit, so a shift never joins two rows.
    words: Vec<u64>,
}

/// The number of words in each row of a grid that is `cols` wide.
#[inline]
pub fn words_in_row(cols: usize) -> usize {
    cols / 64 + 1
}

/// The places of the bits that are set, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        // Subtracting 1 flips the lowest set bit and all below it, so the AND clears that bit.
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

impl BitGrid {
    /// The empty set.
    #[track_caller]
    pub fn new(size: Size) -> BitGrid {
        let padded = Size::new(size.rows, words_in_row(size.cols));
        size.cell_count();
        BitGrid { size, words: vec![0; padded.cell_count()] }
    }

    /// The cells for which `keep` holds. It is called row by row.
    #[track_caller]
    pub fn from_fn(size: Size, mut keep: impl FnMut(Pos) -> bool) -> BitGrid {
        let mut grid = BitGrid::new(size);
        for at in size.cells().filter(|&at| keep(at)) {
            grid.insert(at);
        }
        grid
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of cells in the set.
    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether `at` is in the set. A cell off the grid is not.
    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        self.size.contains(at) && self.words[self.word_index(at)] >> (at.col % 64) & 1 == 1
    }

    /// Adds `at`, and tells whether it is new. Panics if it is off the grid.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, at: Pos) -> bool {
        if !self.size.contains(at) {
            self.size.panic_outside(at);
        }
        let is_new = !self.contains(at);
        let word = self.word_index(at);
        self.words[word] |= 1 << (at.col % 64);
        is_new
    }

    /// Takes `at` out, and tells whether it was in the set.
    pub fn remove(&mut self, at: Pos) -> bool {
        let was_present = self.contains(at);
        if was_present {
            let word = self.word_index(at);
            self.words[word] ^= 1 << (at.col % 64);
        }
        was_present
    }

    /// The cells of the set, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        let stride = self.row_stride();
        self.words.iter().enumerate().flat_map(move |(index, &word)| {
            let (row, first_col) = (index / stride, index % stride * 64);
            ones(word).map(move |bit| Pos::new(row, first_col + bit))
        })
    }

    /// The cells of the set that share a side with `at`.
    #[inline(always)]
    pub fn neighbors(&self, at: Pos) -> impl Iterator<Item = Pos> + '_ {
        if !self.size.contains(at) {
            return Neighbors::among(at, |to| self.contains(to));
        }
        // A step off the grid leaves the words, or lands on the clear bit at the end of a row.
        let bit = |number: usize| {
            self.words.get(number / 64).map_or(0, |word| (word >> (number % 64)) as usize & 1)
        };
        let row = 64 * self.row_stride();
        let own = at.row * row + at.col;
        let (up, left) = (own.wrapping_sub(row), own.wrapping_sub(1));
        Neighbors { at, steps: bit(up) | bit(left) << 1 | bit(own + 1) << 2 | bit(own + row) << 3 }
    }

    /// The cells of the set that one of `steps` leads to. The steps may be directions.
    #[inline(always)]
    pub fn moves<'a>(
        &'a self,
        from: Pos,
        steps: impl IntoIterator<Item = impl AnyStep + 'a> + 'a,
    ) -> impl Iterator<Item = Pos> + 'a {
        steps
            .into_iter()
            .map(move |step| from.offset(step.into_step()))
            .filter(|&to| self.contains(to))
    }

    /// `words` holds `words_in_row` words for each row, with no bit set beyond the last column.
    pub(crate) fn from_words(size: Size, words: Vec<u64>) -> BitGrid {
        BitGrid { size, words }
    }

    #[inline]
    pub(crate) fn as_words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(crate) fn as_words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// The number of words in a row.
    #[inline]
    pub(crate) fn row_stride(&self) -> usize {
        words_in_row(self.size.cols)
    }

    /// The index of the word that holds `at`.
    #[inline]
    pub(crate) fn word_index(&self, at: Pos) -> usize {
        at.row * self.row_stride() + at.col / 64
    }
}

/// Whether a [`Pos`] or a `(row, col)` is in the set. Unlike `contains`, it panics off the grid.
// bundle: optional
impl<Cell: Into<Pos>> Index<Cell> for BitGrid {
    type Output = bool;

    #[inline]
    fn index(&self, at: Cell) -> &bool {
        let at = at.into();
        if !self.size.contains(at) {
            self.size.panic_outside(at);
        }
        &[false, true][usize::from(self.contains(at))]
    }
}

/// A set can stand wherever cells are asked for, such as the sources or the goals of a search.
// bundle: optional
impl<'a> IntoIterator for &'a BitGrid {
    type Item = Pos;
    type IntoIter = Box<dyn Iterator<Item = Pos> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

// bundle: optional
impl IntoIterator for BitGrid {
    type Item = Pos;
    type IntoIter = std::vec::IntoIter<Pos>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.iter()).into_iter()
    }
}
