//! Sets of cells as values. Each operation takes 64 cells at a time.

use super::bits::BitGrid;
use super::direction::AnyStep;
use super::geometry::Size;
use std::borrow::Borrow;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

impl BitGrid {
    /// The set of all cells.
    #[track_caller]
    pub fn full(size: Size) -> BitGrid {
        BitGrid::new(size).complement()
    }

    /// Whether the set has no cell.
    pub fn is_empty(&self) -> bool {
        self.as_words().iter().all(|&word| word == 0)
    }

    /// Every cell of the set after a [`Step`](crate::Step) or a [`Direction`](crate::Direction).
    /// Those that leave the grid are lost.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Size};
    ///
    /// assert_eq!(BitGrid::full(Size::new(2, 3)).shifted((1, -1)).to_string(), "...\n##.");
    /// ```
    #[must_use]
    pub fn shifted(&self, step: impl AnyStep) -> BitGrid {
        let (down, right) = step.into_step();
        let (whole_words, bits) = (right.div_euclid(64), right.rem_euclid(64));
        let stride = self.row_stride();
        let mut moved = BitGrid::new(self.size());
        for (row, words) in self.as_words().chunks(stride).enumerate() {
            let row = row.checked_add_signed(down).filter(|&row| row < self.size().rows);
            let Some(row) = row else { continue };
            let word_at = |index: isize| words.get(index as usize).copied().unwrap_or(0);
            for (index, word) in
                (-whole_words..).zip(&mut moved.as_words_mut()[row * stride..][..stride])
            {
                // The word before fills the bottom. It takes two shifts, since one by 64 is not allowed.
                *word = word_at(index) << bits | word_at(index - 1) >> 1 >> (63 - bits);
            }
        }
        moved.without_cells_beyond_rows()
    }

    /// The cells that one of `steps` reaches from the set. The set itself is not added to them.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, ORTHOGONAL};
    ///
    /// let middle = BitGrid::from_cells(Size::new(2, 3), [Pos::new(0, 1)]);
    /// assert_eq!(middle.spread(ORTHOGONAL).to_string(), "#.#\n.#.");
    /// ```
    #[must_use]
    pub fn spread(&self, steps: impl IntoIterator<Item = impl AnyStep>) -> BitGrid {
        let mut reached = BitGrid::new(self.size());
        for step in steps {
            reached.combine(&self.shifted(step), |own, other| own | other);
        }
        reached
    }

    fn complement(mut self) -> BitGrid {
        self.as_words_mut().iter_mut().for_each(|word| *word = !*word);
        self.without_cells_beyond_rows()
    }

    fn without_cells_beyond_rows(mut self) -> BitGrid {
        let stride = self.row_stride();
        let in_last_word = (1 << (self.size().cols % 64)) - 1;
        self.as_words_mut().chunks_mut(stride).for_each(|row| row[stride - 1] &= in_last_word);
        self
    }

    #[track_caller]
    fn combine(&mut self, other: &BitGrid, rule: impl Fn(u64, u64) -> u64) {
        let sizes = [self.size(), other.size()];
        assert!(sizes[0] == sizes[1], "two sets of cells differ in size: {sizes:?}");
        for (own, &other) in self.as_words_mut().iter_mut().zip(other.as_words()) {
            *own = rule(*own, other);
        }
    }

    #[track_caller]
    fn combined(mut self, other: &BitGrid, rule: impl Fn(u64, u64) -> u64) -> BitGrid {
        self.combine(other, rule);
        self
    }
}

/// The complement.
// bundle: optional
impl Not for BitGrid {
    type Output = BitGrid;

    fn not(self) -> BitGrid {
        self.complement()
    }
}

// bundle: optional
impl Not for &BitGrid {
    type Output = BitGrid;

    fn not(self) -> BitGrid {
        self.clone().complement()
    }
}

/// The union. Panics if the sizes differ.
// bundle: optional
impl<B: Borrow<BitGrid>> BitOr<B> for BitGrid {
    type Output = BitGrid;

    #[track_caller]
    fn bitor(self, other: B) -> BitGrid {
        self.combined(other.borrow(), |own, other| own | other)
    }
}

// bundle: optional
impl<B: Borrow<BitGrid>> BitOr<B> for &BitGrid {
    type Output = BitGrid;

    #[track_caller]
    fn bitor(self, other: B) -> BitGrid {
        self.clone().combined(other.borrow(), |own, other| own | other)
    }
}

// bundle: optional
impl<B: Borrow<BitGrid>> BitOrAssign<B> for BitGrid {
    #[track_caller]
    fn bitor_assign(&mut self, other: B) {
        self.combine(other.borrow(), |own, other| own | other);
    }
}

/// The intersection. Panics if the sizes differ.
// bundle: optional
impl<B: Borrow<BitGrid>> BitAnd<B> for BitGrid {
    type Output = BitGrid;

    #[track_caller]
    fn bitand(self, other: B) -> BitGrid {
        self.combined(other.borrow(), |own, other| own & other)
    }
}

// bundle: optional
impl<B: Borrow<BitGrid>> BitAnd<B> for &BitGrid {
    type Output = BitGrid;

    #[track_caller]
    fn bitand(self, other: B) -> BitGrid {
        self.clone().combined(other.borrow(), |own, other| own & other)
    }
}

// bundle: optional
impl<B: Borrow<BitGrid>> BitAndAssign<B> for BitGrid {
    #[track_caller]
    fn bitand_assign(&mut self, other: B) {
        self.combine(other.borrow(), |own, other| own & other);
    }
}

/// The difference. Panics if the sizes differ.
// bundle: optional
impl<B: Borrow<BitGrid>> Sub<B> for BitGrid {
    type Output = BitGrid;

    #[track_caller]
    fn sub(self, other: B) -> BitGrid {
        self.combined(other.borrow(), |own, other| own & !other)
    }
}

// bundle: optional
impl<B: Borrow<BitGrid>> Sub<B> for &BitGrid {
    type Output = BitGrid;

    #[track_caller]
    fn sub(self, other: B) -> BitGrid {
        self.clone().combined(other.borrow(), |own, other| own & !other)
    }
}

// bundle: optional
impl<B: Borrow<BitGrid>> SubAssign<B> for BitGrid {
    #[track_caller]
    fn sub_assign(&mut self, other: B) {
        self.combine(other.borrow(), |own, other| own & !other);
    }
}
