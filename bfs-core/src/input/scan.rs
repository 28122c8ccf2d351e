//! A row of one-byte cells to bits, 64 cells at a time.

use crate::simd::vector::{padded, Vector};

/// The text of a row, and whatever follows it.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a [u8],
    /// The byte after each cell, if there is one. A cell without it matches no letter.
    pub gap: Option<u8>,
}

impl Row<'_> {
    /// Sets `open`, word by word, to the cells that are not walls. Tells if all of those are floor.
    ///
    /// The text must hold all these words. The loops have no branch.
    #[inline(always)]
    pub fn scan<V: Vector>(self, floor: u8, wall: u8, open: &mut [u64]) -> bool {
        let mut known = u64::MAX;
        if self.gap.is_none() {
            for (open, cells) in open.iter_mut().zip(self.text.chunks_exact(64)) {
                known &= sort::<V>(cells.try_into().unwrap(), floor, wall, open);
            }
        } else {
            for (word, open) in open.iter_mut().enumerate() {
                known &= sort::<V>(&self.cells::<V>(word), floor, wall, open);
            }
        }
        known == u64::MAX
    }

    /// The 64 cells of one word, with zeros where the text has ended.
    #[inline(always)]
    pub fn cells<V: Vector>(self, word: usize) -> [u8; 64] {
        let from = |start: usize| self.text.get(start..).unwrap_or(&[]);
        match self.gap {
            Some(gap) => V::without_gaps(&padded(from(128 * word)), gap),
            None => padded(from(64 * word)),
        }
    }
}

/// Sets `open` to those of `cells` that are not walls, and gives those that are wall or floor.
#[inline(always)]
fn sort<V: Vector>(cells: &[u8; 64], floor: u8, wall: u8, open: &mut u64) -> u64 {
    let walls = V::matches(cells, wall);
    *open = !walls;
    walls | V::matches(cells, floor)
}
