//! What a hot loop may ask of the CPU.

use super::tile::Tile;

/// A tile in registers. The last function uses the same registers for text.
pub trait Vector: Copy {
    fn load(tile: &Tile) -> Self;
    fn store(self) -> Tile;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// The cells that are not in `other`.
    fn minus(self, other: Self) -> Self;
    /// Whether the two share a cell.
    fn meets(self, other: Self) -> bool;
    /// The cells of the same tile that are one step away.
    fn spread(self) -> Self;
    /// The cells of the four tiles around that are one step away.
    fn spill(self) -> Spill<Self>;
    /// Each cell 0 to 16 `columns` to the left. Those that leave the tile are lost.
    fn moved_left(self, columns: usize) -> Self;
    fn moved_right(self, columns: usize) -> Self;
    /// A tile with four rows from each word, the top one from its lowest bits.
    fn from_quarters(words: [u64; 4]) -> Self;
    /// The rows of the two in turn, starting with this one's: the first 16, and the last 16.
    fn interleave(self, other: Self) -> [Self; 2];

    /// One bit for each byte of `text`: whether it equals `letter`.
    fn matches(text: &[u8; 64], letter: u8) -> u64;
}

/// Cells in each of the tiles around one tile.
pub struct Spill<V> {
    pub above: V,
    pub left: V,
    pub right: V,
    pub below: V,
}

/// A hot loop, written once for every kind of vector.
///
/// `run`, and all that it calls with a vector, must be `#[inline(always)]`: only code that is
/// inlined into the AVX2 entry is compiled with AVX2.
pub trait Job {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}
