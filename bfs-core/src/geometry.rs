//! Positions, sizes and steps. The row always comes before the column.

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

/// The sides of a grid or a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

/// A move: rows down, then columns to the right.
pub type Step = (isize, isize);

/// Up, left, right and down.
pub const ORTHOGONAL: [Step; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// The eight moves of a chess king.
#[rustfmt::skip]
pub const KING: [Step; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The eight moves of a chess knight.
#[rustfmt::skip]
pub const KNIGHT: [Step; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

impl Pos {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Pos {
        Pos { row, col }
    }

    /// The number of four-way steps to `other` when no wall is in the way.
    pub fn manhattan(self, other: Pos) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// A step over the top or left edge wraps, to a cell that no grid contains.
    pub(super) fn step(self, (down, right): Step) -> Pos {
        let row = self.row.wrapping_add_signed(down);
        Pos::new(row, self.col.wrapping_add_signed(right))
    }
}

impl Size {
    /// A grid `rows` tall and `cols` wide.
    pub const fn new(rows: usize, cols: usize) -> Size {
        Size { rows, cols }
    }

    /// Whether `at` is on the grid.
    pub fn contains(self, at: Pos) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The cells of the grid that one of `steps` leads to.
    ///
    /// ```
    /// use bfs_core::{Pos, Size, KNIGHT};
    ///
    /// let jumps: Vec<Pos> = Size::new(8, 8).moves(Pos::new(0, 0), KNIGHT).collect();
    /// assert_eq!(jumps, [Pos::new(1, 2), Pos::new(2, 1)]);
    /// ```
    pub fn moves(
        self,
        from: Pos,
        steps: impl IntoIterator<Item = Step>,
    ) -> impl Iterator<Item = Pos> {
        let ends = steps.into_iter().map(move |step| from.step(step));
        ends.filter(move |&to| self.contains(to))
    }
}
