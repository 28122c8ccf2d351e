//! Three dimensions.

use super::geometry::{Pos, Size, Step};

/// The six ways out of a cell: a change of layer, and a step.
static FACES: [(isize, Step); 6] =
    [(0, (-1, 0)), (0, (0, -1)), (0, (0, 1)), (0, (1, 0)), (-1, (0, 0)), (1, (0, 0))];

/// Grids of one size, stacked in layers. A cell is a layer, counted from 0, and a [`Pos`] in it.
///
/// ```
/// use bfs_core::{bfs, Pos, Size, Volume};
///
/// let cube = Volume { layers: 3, size: Size::new(3, 3) };
/// let search = bfs(cube, [(0, Pos::new(0, 0))], |cell, next| next.extend(cube.neighbors(cell)));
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
    /// The cells of the volume that share a face with one of its cells.
    #[inline]
    pub fn neighbors(self, (layer, at): (usize, Pos)) -> impl Iterator<Item = (usize, Pos)> {
        let around =
            FACES.iter().map(move |&(up, step)| (layer.wrapping_add_signed(up), at.offset(step)));
        around.filter(move |&(layer, at)| layer < self.layers && self.size.contains(at))
    }

    /// Every cell, layer by layer and row by row.
    pub fn cells(self) -> impl Iterator<Item = (usize, Pos)> {
        (0..self.layers).flat_map(move |layer| self.size.cells().map(move |at| (layer, at)))
    }

    /// The number of cells. Panics if it overflows.
    #[inline]
    #[track_caller]
    pub(crate) fn cell_count(self) -> usize {
        Size::new(self.layers, self.size.cell_count()).cell_count()
    }

    /// The number of a cell, in the order of `cells`. Panics if it is outside the volume.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn cell_number(self, (layer, at): (usize, Pos)) -> usize {
        if layer >= self.layers {
            no_such_layer(layer, self.layers);
        }
        layer * self.size.rows * self.size.cols + self.size.cell_number(at)
    }
}

/// Out of line, so that hot loops do not prepare the message.
#[cold]
#[inline(never)]
#[track_caller]
fn no_such_layer(layer: usize, layers: usize) -> ! {
    panic!("layer {} is outside the volume of {layers} layers", layer as isize)
}
