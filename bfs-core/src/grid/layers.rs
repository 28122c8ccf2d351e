//! A value for each cell of a volume.

use super::geometry::Pos;
use super::volume::Volume;
use std::ops::{Index, IndexMut};

/// A [`Grid`](crate::Grid) in three dimensions, indexed by a layer and a [`Pos`]. Indexing panics
/// outside the volume. `{:?}` shows each layer as a map.
///
/// ```
/// use bfs_core::{Grid3, Pos, Size, Volume};
///
/// let mut rooms = Grid3::new(Volume { layers: 2, size: Size::new(2, 2) }, 0);
/// rooms[(1, Pos::new(0, 1))] = 7;
/// assert_eq!(rooms.find(|&room| room == 7), Some((1, Pos::new(0, 1))));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid3<T> {
    volume: Volume,
    /// Layer after layer, and row after row.
    values: Vec<T>,
}

impl<T> Grid3<T> {
    /// `value` in every cell.
    #[track_caller]
    pub fn new(volume: Volume, value: T) -> Grid3<T>
    where
        T: Clone,
    {
        Grid3 { volume, values: vec![value; volume.cell_count()] }
    }

    /// Its layers and their size.
    #[inline]
    pub fn volume(&self) -> Volume {
        self.volume
    }

    /// Every cell with its value, layer by layer and row by row.
    pub fn iter(&self) -> impl Iterator<Item = ((usize, Pos), &T)> + '_ {
        self.volume.cells().map(|cell| (cell, &self[cell]))
    }

    /// The first cell whose value passes `test`.
    pub fn find(&self, test: impl FnMut(&T) -> bool) -> Option<(usize, Pos)> {
        self.values.iter().position(test).map(|number| self.cell_at(number))
    }

    /// All the cells whose values pass `test`.
    pub fn find_all(&self, mut test: impl FnMut(&T) -> bool) -> Vec<(usize, Pos)> {
        let found = self.values.iter().enumerate().filter(|(_, value)| test(value));
        found.map(|(number, _)| self.cell_at(number)).collect()
    }

    fn cell_at(&self, number: usize) -> (usize, Pos) {
        let size = self.volume.size;
        (number / size.cell_count(), size.cell_at(number % size.cell_count()))
    }

    /// `values` holds one value for each cell, in the order of `iter`.
    pub(crate) fn from_values(volume: Volume, values: Vec<T>) -> Grid3<T> {
        Grid3 { volume, values }
    }
}

impl<T> Index<(usize, Pos)> for Grid3<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: (usize, Pos)) -> &T {
        &self.values[self.volume.cell_number(cell)]
    }
}

// bundle: optional
impl<T> IndexMut<(usize, Pos)> for Grid3<T> {
    #[inline]
    fn index_mut(&mut self, cell: (usize, Pos)) -> &mut T {
        &mut self.values[self.volume.cell_number(cell)]
    }
}
