//! The map, cut into tiles of 16 x 16 cells.

use crate::cpu::simd::dispatch::dispatch;
use crate::cpu::simd::tile::{Tile, SIDE};
use crate::cpu::simd::vector::{Job, Vector};
use crate::cpu::text::padded;
use crate::grid::bits::{ones, BitGrid};
use crate::grid::geometry::Pos;
use crate::grid::marks::Word;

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

impl Strip {
    pub fn as_patch(self) -> Patch {
        let mut cells = Tile::default();
        cells.rows[self.row] = self.bits;
        Patch { tile: self.tile, cells }
    }
}

/// The strips of a word that are not empty, from left to right.
pub struct Strips {
    first: Strip,
    rest: u64,
}

impl Iterator for Strips {
    type Item = Strip;

    #[inline]
    fn next(&mut self) -> Option<Strip> {
        let part = ones(self.rest).next()? / SIDE;
        let bits = (self.rest >> (SIDE * part)) as u16;
        self.rest ^= u64::from(bits) << (SIDE * part);
        Some(Strip { tile: self.first.tile + part, row: self.first.row, bits })
    }
}

impl TileSet {
    pub fn new(cells: &BitGrid) -> TileSet {
        let stride = cells.row_stride();
        // One empty tile starts each row, and also stands right of the row before.
        let across = 4 * stride + 1;
        // The three more rows are one above the map, one that it fills in part, and one below it.
        let count = across * (cells.size().rows / SIDE + 3) + 1;
        let mut tiles = Vec::with_capacity(count);
        tiles.resize(across + 1, Tile::default());
        for band in cells.as_words().chunks(SIDE * stride) {
            dispatch(CutBand { band, stride, tiles: &mut tiles });
            tiles.push(Tile::default());
        }
        tiles.resize(count, Tile::default());
        TileSet { across, tiles }
    }

    /// Removes the cells that are not in `kept`.
    pub fn intersect(&mut self, kept: &TileSet) {
        self.tiles.iter_mut().zip(&kept.tiles).for_each(|(tile, &kept)| *tile = tile.and(kept));
    }

    /// Removes the cells that are not in the grid `kept`. It cuts `kept` band by band, to need little memory.
    pub fn intersect_grid(&mut self, kept: &BitGrid) {
        let stride = kept.row_stride();
        let mut cut = Vec::new();
        let own_bands = self.tiles[self.across + 1..].chunks_mut(self.across);
        for (band, own) in kept.as_words().chunks(SIDE * stride).zip(own_bands) {
            dispatch(CutBand { band, stride, tiles: &mut cut });
            own.iter_mut().zip(cut.drain(..)).for_each(|(tile, kept)| *tile = tile.and(kept));
        }
    }

    #[inline(always)]
    pub fn remove<V: Vector>(&mut self, tile: usize, cells: V) {
        self.tiles[tile] = V::load(&self.tiles[tile]).minus(cells).store();
    }

    /// The cells of `grid` that are not in this set.
    pub fn taken_from(&self, grid: &BitGrid) -> BitGrid {
        let mut rest = grid.clone();
        for (row, words) in rest.as_words_mut().chunks_mut(grid.row_stride()).enumerate() {
            let first = self.strip(Pos::new(row, 0));
            for (word, tiles) in words.iter_mut().zip(self.tiles[first.tile..].chunks_exact(4)) {
                *word &= !tiles
                    .iter()
                    .rfold(0, |own, tile| own << SIDE | u64::from(tile.rows[first.row]));
            }
        }
        rest
    }

    /// The strip whose only cell is `at`.
    #[inline]
    pub fn strip(&self, at: Pos) -> Strip {
        let tile = (at.row / SIDE + 1) * self.across + at.col / SIDE + 1;
        Strip { tile, row: at.row % SIDE, bits: 1 << (at.col % SIDE) }
    }

    /// The strips that the cells of `word` fall into: at most four.
    #[inline]
    pub fn strips(&self, word: Word) -> Strips {
        Strips { first: self.strip(word.first), rest: word.bits }
    }

    /// Calls `visit` with each cell of `patch`.
    #[inline]
    pub fn for_each_cell(&self, patch: &Patch, mut visit: impl FnMut(Pos)) {
        // These count the empty tiles above and left of the map too.
        let (top, left) = (patch.tile / self.across * SIDE, patch.tile % self.across * SIDE);
        for (quarter, bits) in patch.cells.quarters().into_iter().enumerate() {
            for bit in ones(bits) {
                visit(Pos::new(top - SIDE + 4 * quarter + bit / SIDE, left - SIDE + bit % SIDE));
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

/// Cuts up to 16 rows of `stride` words into tiles, and appends those.
struct CutBand<'a> {
    band: &'a [u64],
    stride: usize,
    tiles: &'a mut Vec<Tile>,
}

impl Job for CutBand<'_> {
    type Output = ();

    /// Four words of a row hold one strip for each of 16 tiles. So 16 such rows are a square of
    /// strips, and its transpose is the tiles.
    #[inline(always)]
    fn run<V: Vector>(self) {
        let CutBand { band, stride, tiles } = self;
        for first in (0..stride).step_by(4) {
            let mut square = [V::load(&Tile::default()); SIDE];
            for (row, strips) in square.iter_mut().enumerate() {
                // Words beyond the end of a row only make tiles that are left out below.
                *strips = V::from_quarters(padded(band.get(row * stride + first..).unwrap_or(&[])));
            }
            // As with a deck of cards: each perfect shuffle turns the bits of an index by one place.
            // After four, a strip's row and column have changed places.
            let square = shuffled(shuffled(shuffled(shuffled(square))));
            tiles.extend(square[..SIDE.min(4 * (stride - first))].iter().map(|tile| tile.store()));
        }
    }
}

#[inline(always)]
fn shuffled<V: Vector>(square: [V; SIDE]) -> [V; SIDE] {
    let mut mixed = square;
    for index in 0..SIDE / 2 {
        [mixed[2 * index], mixed[2 * index + 1]] =
            square[index].interleave(square[index + SIDE / 2]);
    }
    mixed
}
