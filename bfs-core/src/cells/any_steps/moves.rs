//! Any steps, a tile at a time.
//!
//! A step moves all the cells of a tile alike, so it is two shifts. Down is a load at another row,
//! from a copy of the tile between empty ones. Right is a shift of each row's bits. What leaves the
//! tile falls into one of the eight around it, as long as no step is longer than a tile.

use crate::cells::tiles::set::TileSet;
use crate::cpu::simd::tile::{Tile, SIDE};
use crate::cpu::simd::vector::Vector;
use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Step, ORTHOGONAL};

/// One kind of move: its steps, and the cells that it may enter.
#[derive(Clone, Copy)]
pub struct MoveRule<'a> {
    pub cells: &'a BitGrid,
    pub steps: &'a [Step],
}

/// A `MoveRule` in the form that a search on tiles needs.
pub struct TileMoves {
    /// A search takes out the cells that it has no more reason to enter.
    pub enterable: TileSet,
    pub is_four_way: bool,
    columns: Vec<Column>,
}

/// The steps that go equally far to the right. They share one sideways shift.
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

impl TileMoves {
    pub fn new(MoveRule { cells, steps }: MoveRule) -> TileMoves {
        let mut columns: Vec<Column> = Vec::new();
        for &(down, right) in steps {
            let first_row = SIDE.wrapping_add_signed(-down);
            match columns.iter_mut().find(|column| column.right == right) {
                Some(column) => column.first_rows.push(first_row),
                None => columns.push(Column { right, first_rows: vec![first_row] }),
            }
        }
        TileMoves { enterable: TileSet::new(cells), is_four_way: steps == ORTHOGONAL, columns }
    }

    /// Where one step from `cells` leads in the 3 x 3 tiles around them, walls or not.
    #[inline(always)]
    pub fn around<V: Vector>(&self, cells: &Tile, frame: &mut Frame) -> [[V; 3]; 3] {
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
