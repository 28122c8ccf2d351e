//! The map, cut into tiles of 16 x 16 cells.

use crate::grid::bits::{ones, BitGrid};
use crate::grid::geometry::Pos;
use crate::grid::marks::Word;
use crate::simd::tile::{Tile, SIDE};

/// A set of cells, as tiles row after row. Empty tiles surround the map, so no step leaves it.
#[derive(Clone)]
pub struct TileSet {
    /// The number of tiles in a row.
    pub across: usize,
    pub tiles: Vec<Tile>,
}

/// Some cells of one tile.
#[derive(Clone, Copy, Default)]
pub struct Patch {
    pub tile: usize,
    pub cells: Tile,
}

/// Some cells of one row of one tile.
#[derive(Clone, Copy)]
pub struct Strip {
    pub tile: usize,
    pub row: usize,
    pub bits: u16,
}

impl TileSet {
    pub fn new(cells: &BitGrid) -> TileSet {
        let stride = cells.row_stride();
        // One empty tile ends each row, and also stands left of the next row.
        let across = 4 * stride + 1;
        let mut tiles = vec![Tile::default(); across * (cells.size().rows / SIDE + 3)];
        let bands = cells.as_words().chunks(SIDE * stride);
        for (band, tiles) in bands.zip(tiles[across..].chunks_exact_mut(across)) {
            for (row, words) in (0..SIDE).zip(band.chunks_exact(stride)) {
                for (word, four) in words.iter().zip(tiles.chunks_exact_mut(4)) {
                    for (part, tile) in four.iter_mut().enumerate() {
                        tile.rows[row] = (word >> (SIDE * part)) as u16;
                    }
                }
            }
        }
        TileSet { across, tiles }
    }

    /// The strip whose only cell is `at`.
    #[inline]
    pub fn strip(&self, at: Pos) -> Strip {
        let tile = (at.row / SIDE + 1) * self.across + at.col / SIDE;
        Strip { tile, row: at.row % SIDE, bits: 1 << (at.col % SIDE) }
    }

    /// The four strips that a word of cells falls into.
    #[inline]
    pub fn strips(&self, word: Word) -> [Strip; 4] {
        let Strip { tile, row, .. } = self.strip(word.first);
        let strip =
            |part| Strip { tile: tile + part, row, bits: (word.bits >> (SIDE * part)) as u16 };
        [strip(0), strip(1), strip(2), strip(3)]
    }

    /// Calls `visit` with each cell of `patch`.
    #[inline]
    pub fn for_each_cell(&self, patch: &Patch, mut visit: impl FnMut(Pos)) {
        let (top, left) = ((patch.tile / self.across - 1) * SIDE, patch.tile % self.across * SIDE);
        for (quarter, bits) in patch.cells.quarters().into_iter().enumerate() {
            for bit in ones(bits) {
                visit(Pos::new(top + 4 * quarter + bit / SIDE, left + bit % SIDE));
            }
        }
    }

    /// The cells of `strip` that are in the set.
    #[inline]
    pub fn common(&self, strip: Strip) -> u16 {
        self.tiles[strip.tile].rows[strip.row] & strip.bits
    }

    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        self.common(self.strip(at)) != 0
    }

    /// Removes the cells of `strip`, and gives those that were in the set.
    #[inline]
    pub fn take(&mut self, strip: Strip) -> u16 {
        let taken = self.common(strip);
        self.tiles[strip.tile].rows[strip.row] ^= taken;
        taken
    }
}
