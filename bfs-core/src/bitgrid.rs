//! One bit for each cell.

use super::{Pos, Size, ORTHOGONAL};

/// A set of cells of a grid, at one bit a cell: a mask of open cells, or a visited array.
///
/// ```
/// use bfs_core::{BitGrid, Pos, Size};
///
/// let mut seen = BitGrid::new(Size::new(2, 3));
/// assert!(seen.insert(Pos::new(1, 2)));
/// assert!(!seen.insert(Pos::new(1, 2)));
/// assert_eq!(seen.iter().collect::<Vec<_>>(), [Pos::new(1, 2)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    pub(super) size: Size,
    /// Row after row, lowest bit leftmost. Each row ends in at least one clear bit.
    pub(super) words: Vec<u64>,
}

impl BitGrid {
    /// The empty set.
    pub fn new(size: Size) -> BitGrid {
        let mut grid = BitGrid { size, words: Vec::new() };
        grid.words = vec![0; size.rows * grid.stride()];
        grid
    }

    /// The cells for which `keep` holds. It is called row by row.
    pub fn from_fn(size: Size, mut keep: impl FnMut(Pos) -> bool) -> BitGrid {
        let mut grid = BitGrid::new(size);
        for at in size.cells().filter(|&at| keep(at)) {
            grid.insert(at);
        }
        grid
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `at` is in the set. A cell off the grid is not.
    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        self.size.contains(at) && self.words[self.word_of(at)] >> (at.col % 64) & 1 == 1
    }

    /// Adds `at`, and tells whether it is new. Panics if it is off the grid.
    #[inline]
    pub fn insert(&mut self, at: Pos) -> bool {
        assert!(self.size.contains(at), "{at:?} is off the grid");
        let (new, word) = (!self.contains(at), self.word_of(at));
        self.words[word] |= 1 << (at.col % 64);
        new
    }

    /// Takes `at` out, and tells whether it was in the set.
    pub fn remove(&mut self, at: Pos) -> bool {
        let present = self.contains(at);
        if present {
            let word = self.word_of(at);
            self.words[word] ^= 1 << (at.col % 64);
        }
        present
    }

    /// The cells of the set, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        self.size.cells().filter(|&at| self.contains(at))
    }

    /// The cells of the set that share a side with `at`.
    pub fn neighbors(&self, at: Pos) -> impl Iterator<Item = Pos> + '_ {
        let beside = ORTHOGONAL.into_iter().map(move |step| at.step(step));
        beside.filter(|&to| self.contains(to))
    }

    /// The top-left corners from which a rectangle of size `shape` lies wholly in the set.
    ///
    /// Two runs of cells that touch or overlap make one of up to twice the length. So it takes
    /// log(height) + log(width) passes over the words.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size};
    ///
    /// let open = BitGrid::from_fn(Size::new(2, 3), |at| at != Pos::new(0, 0));
    /// let corners = open.placements(Size::new(2, 2));
    /// assert_eq!(corners.iter().collect::<Vec<_>>(), [Pos::new(0, 1)]);
    /// ```
    ///
    /// # Panics
    /// If a side of `shape` is 0.
    pub fn placements(mut self, shape: Size) -> BitGrid {
        assert!(shape.rows > 0 && shape.cols > 0, "an empty rectangle");
        for (side, cell_bits) in [(shape.cols, 1), (shape.rows, 64 * self.stride())] {
            let mut run = 1;
            while run < side {
                let more = run.min(side - run);
                self.and_shifted(more.saturating_mul(cell_bits));
                run += more;
            }
        }
        self
    }

    /// Keeps each bit only if the one `shift` bits later is set too.
    ///
    /// It reads from a copy of a few words at a time, which lets the compiler use vectors.
    fn and_shifted(&mut self, shift: usize) {
        let (skip, bits) = (shift / 64, shift % 64);
        for start in (0..self.words.len()).step_by(64) {
            let (mut later, rest) = ([0; 65], self.words.get(start + skip..).unwrap_or(&[]));
            later[..rest.len().min(65)].copy_from_slice(&rest[..rest.len().min(65)]);
            for (i, word) in self.words[start..].iter_mut().take(64).enumerate() {
                *word &= later[i] >> bits | later[i + 1] << 1 << (63 - bits);
            }
        }
    }

    /// The number of words in a row.
    pub(super) fn stride(&self) -> usize {
        self.size.cols / 64 + 1
    }

    pub(super) fn word_of(&self, at: Pos) -> usize {
        at.row * self.stride() + at.col / 64
    }
}
