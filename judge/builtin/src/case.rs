//! One map and what stands on it, in the judge's own plain terms.

use itertools::iproduct;

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'#';
pub const FIRE: u8 = b'F';

/// A row and a column from 0, or a height and a width.
pub type Cell = [usize; 2];
pub type Map = Vec<Vec<u8>>;

#[derive(Clone)]
pub struct Case {
    pub map: Map,
    pub start: Cell,
    /// Where the mover must get to, if not off the map.
    pub finish: Option<Cell>,
    /// The size of the mover.
    pub body: Cell,
}

pub fn size_of(map: &Map) -> Cell {
    [map.len(), map.first().map_or(0, Vec::len)]
}

pub fn cells([rows, cols]: Cell) -> impl Iterator<Item = Cell> {
    iproduct!(0..rows, 0..cols).map(Cell::from)
}

impl Case {
    /// Reads rows separated by `/`, in which `S` is the start and `E` the finish.
    pub fn sketch(text: &str, body: Cell) -> Case {
        let mut map: Map = text.split('/').map(Vec::from).collect();
        let mut take = |symbol: u8| {
            let [row, col] =
                cells(size_of(&map)).find(|&[row, col]| map[row].get(col) == Some(&symbol))?;
            map[row][col] = FLOOR;
            Some([row, col])
        };
        let (start, finish) = (take(b'S').unwrap_or_default(), take(b'E'));
        Case { map, start, finish, body }
    }

    pub fn size(&self) -> Cell {
        size_of(&self.map)
    }

    /// Whether the mover stays on the map with its top-left cell at `at`.
    pub fn holds(&self, at: Cell) -> bool {
        (0..2).all(|axis| self.body[axis] > 0 && at[axis] + self.body[axis] <= self.size()[axis])
    }

    /// Whether the mover covers only floor at `at`.
    pub fn is_clear(&self, at: Cell) -> bool {
        self.holds(at)
            && cells(self.body).all(|[row, col]| self.map[at[0] + row][at[1] + col] == FLOOR)
    }

    pub fn finishes_on_wall(&self) -> bool {
        self.finish.is_some_and(|finish| !self.is_clear(finish))
    }

    pub fn transposed(&self) -> Case {
        let swap = |[row, col]: Cell| [col, row];
        let map =
            (0..self.size()[1]).map(|col| self.map.iter().map(|row| row[col]).collect()).collect();
        Case { map, start: swap(self.start), finish: self.finish.map(swap), body: swap(self.body) }
    }

    /// Mirrored top to bottom if bit 0 of `axes` is set, and left to right if bit 1 is.
    pub fn mirrored(mut self, axes: u8) -> Case {
        for axis in (0..2).filter(|axis| axes >> axis & 1 == 1) {
            let last = self.size()[axis] - self.body[axis];
            for at in self.finish.iter_mut().chain([&mut self.start]) {
                at[axis] = last - at[axis];
            }
            match axis {
                0 => self.map.reverse(),
                _ => self.map.iter_mut().for_each(|row| row.reverse()),
            }
        }
        self
    }
}
