//! The vector operations in plain Rust. A tile serves as its own vector.

use super::tile::{Tile, SIDE};
use super::vector::{Spill, Vector};
use crate::cpu::text::matches;
use std::array::from_fn;

#[inline(always)]
fn by_rows(row: impl FnMut(usize) -> u16) -> Tile {
    Tile { rows: from_fn(row) }
}

impl Vector for Tile {
    #[inline]
    fn load(tile: &Tile) -> Tile {
        *tile
    }

    #[inline]
    fn store(self) -> Tile {
        self
    }

    #[inline]
    fn and(self, other: Tile) -> Tile {
        by_rows(|row| self.rows[row] & other.rows[row])
    }

    #[inline]
    fn or(self, other: Tile) -> Tile {
        by_rows(|row| self.rows[row] | other.rows[row])
    }

    #[inline]
    fn minus(self, other: Tile) -> Tile {
        by_rows(|row| self.rows[row] & !other.rows[row])
    }

    #[inline]
    fn meets(self, other: Tile) -> bool {
        self.and(other).quarters().iter().fold(0, |any, quarter| any | quarter) != 0
    }

    #[inline]
    fn spread(self) -> Tile {
        let (mut up, mut down) = (Tile::default(), Tile::default());
        up.rows[..SIDE - 1].copy_from_slice(&self.rows[1..]);
        down.rows[1..].copy_from_slice(&self.rows[..SIDE - 1]);
        by_rows(|row| self.rows[row] << 1 | self.rows[row] >> 1).or(up).or(down)
    }

    /// The first row or column of this tile touches the last one of the tile before it.
    #[inline]
    fn spill(self) -> Spill<Tile> {
        let (mut above, mut below) = (Tile::default(), Tile::default());
        above.rows[SIDE - 1] = self.rows[0];
        below.rows[0] = self.rows[SIDE - 1];
        let left = by_rows(|row| self.rows[row] << (SIDE - 1));
        let right = by_rows(|row| self.rows[row] >> (SIDE - 1));
        Spill { above, left, right, below }
    }

    #[inline]
    fn moved_left(self, columns: usize) -> Tile {
        by_rows(|row| (u32::from(self.rows[row]) >> columns) as u16)
    }

    #[inline]
    fn moved_right(self, columns: usize) -> Tile {
        by_rows(|row| (u32::from(self.rows[row]) << columns) as u16)
    }

    #[inline]
    fn from_quarters(words: [u64; 4]) -> Tile {
        by_rows(|row| (words[row / 4] >> (row % 4 * SIDE)) as u16)
    }

    #[inline]
    fn interleave(self, other: Tile) -> [Tile; 2] {
        let from = |first: usize| by_rows(|row| [&self, &other][row % 2].rows[first + row / 2]);
        [from(0), from(SIDE / 2)]
    }

    #[inline]
    fn matches(text: &[u8; 64], letter: u8) -> u64 {
        matches(text, letter)
    }
}
