//! All the cells that the moves from a frontier enter, with one patch for each tile.
//!
//! Merging first means that a search looks at each tile once a step, however many patches reach it.

use super::moves::{Frame, TileMoves};
use crate::cells::tiles::filling::Filling;
use crate::cells::tiles::set::{Patch, TileSet};
use crate::cpu::simd::tile::Tile;
use crate::cpu::simd::vector::Vector;
use crate::grid::marks::Marks;

pub struct Gatherer {
    patches: Vec<Patch>,
    index_of: Vec<u32>,
    frame: Frame,
}

impl Gatherer {
    pub fn new(map: &TileSet) -> Gatherer {
        Gatherer { patches: Vec::new(), index_of: vec![0; map.tiles.len()], frame: Frame::EMPTY }
    }

    /// The patches of `cells`.
    pub fn cells(&mut self, map: &TileSet, cells: &Marks) -> &[Patch] {
        let (mut filling, _) = self.start(4 * cells.as_words().len());
        for strip in cells.as_words().iter().flat_map(|&word| map.strips(word)) {
            let patch = strip.as_patch();
            filling.add(patch.tile, patch.cells);
        }
        &filling.patches[..filling.len]
    }

    /// What each kind of move enters from its patches.
    #[inline(always)]
    pub fn entered<V: Vector>(&mut self, offers: &[(&TileMoves, &[Patch])]) -> &[Patch] {
        let patches: usize = offers.iter().map(|(_, from)| from.len()).sum();
        let (mut filling, frame) = self.start(9 * patches);
        for &(moves, from) in offers {
            let mut offer = Offer { filling: &mut filling, enterable: &moves.enterable.tiles };
            let across = moves.enterable.across;
            if moves.is_four_way {
                #[cfg(test)]
                crate::tests::note("four-way tiles");
                for patch in from {
                    offer.four_ways(patch.tile, across, V::load(&patch.cells));
                }
            } else {
                #[cfg(test)]
                crate::tests::note("tiles with any steps");
                for patch in from {
                    let [above, beside, below] = moves.around::<V>(&patch.cells, frame);
                    offer.three_tiles(patch.tile - across, above);
                    offer.three_tiles(patch.tile, beside);
                    offer.three_tiles(patch.tile + across, below);
                }
            }
        }
        &filling.patches[..filling.len]
    }

    /// An empty list with room for this many `patches`.
    #[inline(always)]
    fn start(&mut self, patches: usize) -> (Filling<'_>, &mut Frame) {
        let room = patches.min(self.index_of.len());
        if self.patches.len() < room {
            self.patches.resize(room, Patch::default());
        }
        let filling = Filling { patches: &mut self.patches, len: 0, index_of: &mut self.index_of };
        (filling, &mut self.frame)
    }
}

/// Passes on to a list those cells that one kind of move may enter.
struct Offer<'a, 'list> {
    filling: &'a mut Filling<'list>,
    enterable: &'a [Tile],
}

impl Offer<'_, '_> {
    #[inline(always)]
    fn four_ways<V: Vector>(&mut self, tile: usize, across: usize, cells: V) {
        let spill = cells.spill();
        self.one_tile(tile - across, spill.above);
        self.three_tiles(tile, [spill.left, cells.spread(), spill.right]);
        self.one_tile(tile + across, spill.below);
    }

    #[inline(always)]
    fn three_tiles<V: Vector>(&mut self, tile: usize, [left, middle, right]: [V; 3]) {
        self.one_tile(tile - 1, left);
        self.one_tile(tile, middle);
        self.one_tile(tile + 1, right);
    }

    #[inline(always)]
    fn one_tile<V: Vector>(&mut self, tile: usize, cells: V) {
        let enterable = V::load(&self.enterable[tile]);
        if enterable.meets(cells) {
            self.filling.add(tile, enterable.and(cells));
        }
    }
}
