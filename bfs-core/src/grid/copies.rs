//! Copies of a grid, with the cells in other places.

use super::geometry::{Pos, Size};
use super::values::Grid;

impl<T: Clone> Grid<T> {
    /// A copy inside a frame of `value`, so each cell moves one down and one to the right.
    #[must_use]
    pub fn with_border(&self, value: T) -> Grid<T> {
        let size = Size::new(self.size().rows + 2, self.size().cols + 2);
        Grid::from_fn(size, |at| self.get(at.offset((-1, -1))).unwrap_or(&value).clone())
    }

    /// A copy whose rows are the columns of this grid.
    #[must_use]
    pub fn transposed(&self) -> Grid<T> {
        self.with_sides_swapped(|at| Pos::new(at.col, at.row))
    }

    /// A copy after a quarter turn clockwise.
    ///
    /// ```
    /// let grid = bfs_core::Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(grid.rotated_right().to_rows(), [[4, 1], [5, 2], [6, 3]]);
    /// ```
    #[must_use]
    pub fn rotated_right(&self) -> Grid<T> {
        self.with_sides_swapped(|at| Pos::new(self.size().rows - 1 - at.col, at.row))
    }

    /// A copy after a quarter turn anticlockwise.
    #[must_use]
    pub fn rotated_left(&self) -> Grid<T> {
        self.with_sides_swapped(|at| Pos::new(at.col, self.size().cols - 1 - at.row))
    }

    /// `origin` tells which cell of this grid a cell of the copy comes from.
    fn with_sides_swapped(&self, origin: impl Fn(Pos) -> Pos) -> Grid<T> {
        let Size { rows, cols } = self.size();
        Grid::from_fn(Size::new(cols, rows), |at| self[origin(at)].clone())
    }
}
