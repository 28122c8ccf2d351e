//! Where a rectangle fits.

use super::bits::BitGrid;
use super::geometry::Size;
use crate::cpu::with_best_instructions;

/// Words are shifted this many at a time, through a copy. That lets the compiler use vectors.
const BATCH: usize = 256;

impl BitGrid {
    /// The top-left corners from which a rectangle of size `shape` lies wholly in the set.
    ///
    /// Two spans of cells that touch or overlap make one of up to twice the length. So it takes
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
    #[must_use]
    #[track_caller]
    pub fn placements(mut self, shape: Size) -> BitGrid {
        assert!(shape.rows > 0 && shape.cols > 0, "an empty rectangle");
        let bits_in_row = 64 * self.row_stride();
        with_best_instructions(
            #[inline(always)]
            |_| {
                for (length, pitch) in [(shape.cols, 1), (shape.rows, bits_in_row)] {
                    keep_span_starts(self.as_words_mut(), length, pitch);
                }
            },
        );
        self
    }
}

/// Keeps each bit that starts a span of `length` set bits, which are `pitch` bits apart.
#[inline(always)]
fn keep_span_starts(words: &mut [u64], length: usize, pitch: usize) {
    let mut checked = 1;
    while checked < length {
        let more = checked.min(length - checked);
        and_with_later_bits(words, more.saturating_mul(pitch));
        checked += more;
    }
}

/// Keeps each bit only if the one `shift` bits later is set too.
#[inline(always)]
fn and_with_later_bits(words: &mut [u64], shift: usize) {
    let whole_words = shift / 64;
    let bits = shift % 64;
    let mut later = [0; BATCH + 1];
    for start in (0..words.len()).step_by(BATCH) {
        let rest = words.get(start + whole_words..).unwrap_or(&[]);
        let available = rest.len().min(BATCH + 1);
        later[..available].copy_from_slice(&rest[..available]);
        later[available..].fill(0);
        for (word, (low, high)) in words[start..].iter_mut().zip(later.iter().zip(&later[1..])) {
            // The next word fills the top. It takes two shifts, since one by 64 is not allowed.
            *word &= low >> bits | high << 1 << (63 - bits);
        }
    }
}
