//! A frontier while it is being filled. Cells that arrive in one tile are merged into one patch.

use super::set::Patch;
use crate::cpu::simd::vector::Vector;

pub struct Filling<'a> {
    /// Only the first `len` count. The rest is room that was made ahead of need, since a `push`
    /// that might allocate would force the vectors out of their registers.
    pub patches: &'a mut [Patch],
    pub len: usize,
    /// For each tile, where it last stood in a list. It is checked on use, so it is never cleared.
    pub index_of: &'a mut [u32],
}

impl Filling<'_> {
    /// Adds `cells` to the patch of `tile`.
    #[inline(always)]
    pub fn add<V: Vector>(&mut self, tile: usize, cells: V) {
        let index = self.index_of[tile] as usize;
        if index < self.len && self.patches[index].tile == tile {
            self.patches[index].cells = V::load(&self.patches[index].cells).or(cells).store();
        } else {
            self.patches[self.len] = Patch { tile, cells: cells.store() };
            self.index_of[tile] = self.len as u32;
            self.len += 1;
        }
    }
}
