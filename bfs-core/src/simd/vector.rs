//! What a hot loop may ask of the CPU.

use super::tile::Tile;

/// A tile in registers. The last two functions use the same registers for text.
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

    /// One bit for each byte of `text`: whether it equals `letter`.
    fn matches(text: &[u8; 64], letter: u8) -> u64;
    /// Every other byte of `text`. One that is not followed by `gap` becomes 0 or 255.
    fn without_gaps(text: &[u8; 128], gap: u8) -> [u8; 64];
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
