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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// The four steps to the cells that share only a corner.
pub const DIAGONAL: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The eight moves of a chess king.
#[rustfmt::skip]
pub const KING: [Step; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The eight moves of a chess knight.
#[rustfmt::skip]
pub const KNIGHT: [Step; 8] = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

impl Pos {
    /// The cell at `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Pos {
        Pos { row, col }
    }

    /// The number of four-way steps to `other` when no wall is in the way.
    #[inline]
    pub fn manhattan(self, other: Pos) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// A step over the top or left edge wraps, to a cell that no grid contains.
    #[inline]
    pub(crate) fn offset(self, (down, right): Step) -> Pos {
        Pos::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

/// The cell at a row and a column.
impl From<(usize, usize)> for Pos {
    #[inline]
    fn from((row, col): (usize, usize)) -> Pos {
        Pos { row, col }
    }
}

impl Size {
    /// A grid `rows` tall and `cols` wide.
    pub const fn new(rows: usize, cols: usize) -> Size {
        Size { rows, cols }
    }

    /// Whether `at` is on the grid.
    #[inline]
    pub fn contains(self, at: Pos) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// Each cell of the border once, row by row.
    pub fn border(self) -> impl Iterator<Item = Pos> {
        let Size { rows, cols } = self;
        let (last_row, last_col) = (rows.saturating_sub(1), cols.saturating_sub(1));
        let whole_row = move |row: usize| (0..cols).map(move |col| Pos::new(row, col));
        let two_ends = move |row: usize| {
            [0, last_col].into_iter().take(cols).map(move |col| Pos::new(row, col))
        };
        let (top, bottom) = (0..rows.min(1), last_row.max(1)..rows);
        top.flat_map(whole_row)
            .chain((1..last_row).flat_map(two_ends))
            .chain(bottom.flat_map(whole_row))
    }

    /// The bottom-right cell.
    ///
    /// # Panics
    /// If the grid has no cells.
    #[inline]
    #[track_caller]
    pub fn last_cell(self) -> Pos {
        assert!(self.rows > 0 && self.cols > 0, "an empty grid has no last cell");
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// The number of cells. Panics if it overflows.
    #[inline]
    #[track_caller]
    pub(crate) fn cell_count(self) -> usize {
        self.rows.checked_mul(self.cols).expect("the number of cells overflows usize")
    }

    /// The number of `at` when cells are counted row by row. Panics if it is off the grid.
    #[inline]
    #[track_caller]
    pub(crate) fn cell_number(self, at: Pos) -> usize {
        if !self.contains(at) {
            self.panic_outside(at);
        }
        at.row * self.cols + at.col
    }

    /// The cell whose `cell_number` is `number`.
    #[inline]
    pub(crate) fn cell_at(self, number: usize) -> Pos {
        Pos::new(number / self.cols, number % self.cols)
    }

    /// Out of line, so that hot loops do not prepare the message.
    #[cold]
    #[inline(never)]
    #[track_caller]
    pub(crate) fn panic_outside(self, at: Pos) -> ! {
        // A step over the top or the left edge wraps around, and is shown as a negative number.
        let (row, col) = (at.row as isize, at.col as isize);
        let Size { rows, cols } = self;
        panic!("row {row}, column {col} is off the grid of {rows} rows and {cols} columns")
    }
}
