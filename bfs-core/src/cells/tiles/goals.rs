//! The cells at which a search stops.

use super::set::{Patch, TileSet};
use crate::cpu::simd::tile::Tile;
use crate::grid::marks::Marks;

/// Goal cells by tile. Few tiles have any, so only those take room. The default has none.
#[derive(Default)]
pub struct Goals {
    patches: Vec<Patch>,
    /// For each tile, one more than its index in `patches`, or 0.
    place_of: Vec<u32>,
}

impl Goals {
    pub fn new(map: &TileSet, cells: &Marks) -> Goals {
        let mut patches = Vec::new();
        let mut place_of = vec![0; map.tiles.len()];
        for strip in cells.as_words().iter().flat_map(|&word| map.strips(word)) {
            if place_of[strip.tile] == 0 {
                patches.push(Patch { tile: strip.tile, cells: Tile::default() });
                place_of[strip.tile] = patches.len() as u32;
            }
            patches[place_of[strip.tile] as usize - 1].cells.rows[strip.row] |= strip.bits;
        }
        Goals { patches, place_of }
    }

    /// The goals in `tile`, if it has any.
    #[inline(always)]
    pub fn in_tile(&self, tile: usize) -> Option<&Tile> {
        let index = self.place_of.get(tile)?.checked_sub(1)?;
        Some(&self.patches[index as usize].cells)
    }

    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }
}
