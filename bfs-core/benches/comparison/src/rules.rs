//! The moves of each problem, written once for the textbook searches and for `pathfinding`.

use bfs_core::{Grid, Step, ORTHOGONAL};

/// A row and a column.
pub type Cell = (usize, usize);

pub struct Map {
    pub rows: Vec<Vec<u8>>,
}

/// Up to `budget` of the moves may be these `steps`, onto cells that hold `kind`.
#[derive(Clone, Copy)]
pub struct Special<const N: usize> {
    pub steps: [Step; N],
    pub kind: u8,
    pub budget: usize,
}

impl Map {
    pub fn new(grid: &Grid<u8>) -> Map {
        Map { rows: grid.to_rows() }
    }

    pub fn goal(&self) -> Cell {
        (self.rows.len() - 1, self.rows[0].len() - 1)
    }

    /// The cells that `steps` lead to, with their values.
    pub fn around<const N: usize>(
        &self,
        (row, col): Cell,
        steps: [Step; N],
    ) -> impl Iterator<Item = (Cell, u8)> + '_ {
        steps.into_iter().filter_map(move |(down, right)| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            Some(((row, col), *self.rows.get(row)?.get(col)?))
        })
    }

    /// Those of them that hold `kind`. Floor is 0.
    pub fn onto<const N: usize>(
        &self,
        from: Cell,
        steps: [Step; N],
        kind: u8,
    ) -> impl Iterator<Item = Cell> + '_ {
        self.around(from, steps).filter(move |&(_, value)| value == kind).map(|(to, _)| to)
    }

    /// The moves of a state, which is a cell and the number of special moves used.
    pub fn with_budget<const N: usize>(
        &self,
        (from, used): (Cell, usize),
        special: Special<N>,
    ) -> impl Iterator<Item = (Cell, usize)> + '_ {
        let plain = self.onto(from, ORTHOGONAL, 0).map(move |to| (to, used));
        let paid = self.onto(from, special.steps, special.kind).map(move |to| (to, used + 1));
        plain.chain(paid.take_while(move |_| used < special.budget))
    }
}
