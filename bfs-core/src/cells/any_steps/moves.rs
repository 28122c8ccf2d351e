//! Any steps, a tile at a time.
//!
//! A step moves all the cells of a tile alike, so it is two shifts. Down is a load at another row,
//! from a copy of the tile between empty ones. Right is a shift of each row's bits. What leaves the
//! tile falls into one of the eight around it, as long as no step is longer than a tile.

use crate::cells::tiles::set::TileSet;
use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Size, Step, ORTHOGONAL};
use crate::simd::tile::{Tile, SIDE};
use crate::simd::vector::Vector;
use std::fmt;

/// One kind of move for a [`Flood`](crate::Flood): its steps, and the cells that it may enter.
/// A step jumps over whatever lies between its ends.
///
/// ```
/// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, KNIGHT};
///
/// let knight = Moves::new(&BitGrid::full(Size::new(8, 8)), KNIGHT);
/// assert_eq!(Flood::new([Pos::new(0, 0)], knight).distance_to([Pos::new(7, 7)]), Some(6));
/// ```
#[derive(Clone)]
pub struct Moves {
    pub(super) size: Size,
    /// A search takes out the cells that it has no more reason to enter.
    pub(super) enterable: TileSet,
    pub(super) steps: Vec<Step>,
    pub(super) is_four_way: bool,
    columns: Vec<Column>,
}

/// The steps that go equally far to the right. They share one sideways shift.
#[derive(Clone)]
struct Column {
    right: isize,
    /// For each step, the row of the `Frame` that lands on the top row of the tile above.
    first_rows: Vec<usize>,
}

/// The rows of a tile, with those of two empty tiles above and two below.
pub struct Frame([u16; 5 * SIDE]);

impl Frame {
    pub const EMPTY: Frame = Frame([0; 5 * SIDE]);
}

impl Moves {
    /// Moves by any of `steps` onto any of `cells`. O(cells / 64).
    ///
    /// ```
    /// use bfs_core::{BitGrid, Flood, Moves, Pos, Size};
    ///
    /// let hops = Moves::new(&BitGrid::full(Size::new(1, 7)), [(0, 3)]);
    /// assert_eq!(Flood::new([Pos::new(0, 0)], hops).reached().to_string(), "#..#..#");
    /// ```
    ///
    /// # Panics
    /// If a step goes more than 16 rows or 16 columns. [`bfs`](crate::bfs) takes any step.
    pub fn new(cells: &BitGrid, steps: impl IntoIterator<Item = Step>) -> Moves {
        let mut steps = Vec::from_iter(steps);
        steps.sort_unstable();
        steps.dedup();
        let mut columns: Vec<Column> = Vec::new();
        for &(down, right) in &steps {
            let length = down.unsigned_abs().max(right.unsigned_abs());
            assert!(length <= SIDE, "a step of a flood goes more than 16 rows or columns: use bfs");
            let first_row = SIDE.wrapping_add_signed(-down);
            match columns.iter_mut().find(|column| column.right == right) {
                Some(column) => column.first_rows.push(first_row),
                None => columns.push(Column { right, first_rows: vec![first_row] }),
            }
        }
        let is_four_way = steps == ORTHOGONAL;
        Moves { size: cells.size(), enterable: TileSet::new(cells), steps, is_four_way, columns }
    }

    /// Where one step from `cells` leads in the 3 x 3 tiles around them, walls or not.
    #[inline(always)]
    pub(super) fn around<V: Vector>(&self, cells: &Tile, frame: &mut Frame) -> [[V; 3]; 3] {
        frame.0[2 * SIDE..3 * SIDE].copy_from_slice(&cells.rows);
        let empty = V::load(&Tile::default());
        let mut around = [[empty; 3]; 3];
        for column in &self.columns {
            let mut lowered = [empty; 3];
            for &first_row in &column.first_rows {
                let rows = &frame.0[first_row..][..3 * SIDE];
                for (band, rows) in lowered.iter_mut().zip(rows.chunks_exact(SIDE)) {
                    *band = band.or(V::load(&Tile { rows: rows.try_into().unwrap() }));
                }
            }
            let by = column.right.unsigned_abs();
            for ([left, middle, right], band) in around.iter_mut().zip(lowered) {
                if column.right < 0 {
                    *left = left.or(band.moved_right(SIDE - by));
                    *middle = middle.or(band.moved_left(by));
                } else {
                    *middle = middle.or(band.moved_right(by));
                    *right = right.or(band.moved_left(SIDE - by));
                }
            }
        }
        around
    }
}

// bundle: optional
impl fmt::Debug for Moves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = BitGrid::from_fn(self.size, |at| self.enterable.contains(at));
        write!(formatter, "Moves by {:?} onto\n{cells}", self.steps)
    }
}
