//! Three dimensions.

use super::geometry::{Pos, Size, ORTHOGONAL};

/// Grids of one size, stacked in layers. A cell is a layer, counted from 0, and a [`Pos`] in it.
///
/// ```
/// use bfs_core::{Bfs, Pos, Size, Volume};
///
/// let cube = Volume { layers: 3, size: Size::new(3, 3) };
/// let mut search = Bfs::new(cube, [(0, Pos::new(0, 0))], |cell| cube.neighbors(cell));
/// assert_eq!(search.distance_to(|cell| cell == (2, Pos::new(2, 2))), Some(6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume {
    /// The number of layers.
    pub layers: usize,
    /// The size of each layer.
    pub size: Size,
}

impl Volume {
    /// The cells of the volume that share a face with one of its cells. O(1); never panics.
    ///
    /// ```
    /// use bfs_core::{Pos, Size, Volume};
    ///
    /// let cube = Volume { layers: 3, size: Size::new(3, 3) };
    /// assert_eq!(cube.neighbors((1, Pos::new(1, 1))).count(), 6);
    /// ```
    #[inline]
    pub fn neighbors(self, (layer, at): (usize, Pos)) -> impl Iterator<Item = (usize, Pos)> {
        let beside = self.size.moves(at, ORTHOGONAL).map(move |to| (layer, to));
        let below_and_above = [(layer.wrapping_sub(1), at), (layer.wrapping_add(1), at)];
        beside.chain(below_and_above).filter(move |&(layer, _)| layer < self.layers)
    }
}
