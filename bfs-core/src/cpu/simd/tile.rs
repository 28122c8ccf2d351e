//! A small square of cells.

/// The side of a tile.
pub const SIDE: usize = 16;

/// A set of cells in a square of 16 x 16. In each row, the lowest bit is the leftmost cell.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C, align(32))]
pub struct Tile {
    pub rows: [u16; SIDE],
}

impl Tile {
    /// The first and last rows and columns.
    pub const RIM: Tile = {
        let mut rows = [0x8001; SIDE];
        rows[0] = 0xffff;
        rows[SIDE - 1] = 0xffff;
        Tile { rows }
    };

    /// The number of its cells.
    #[inline(always)]
    pub fn count(&self) -> usize {
        let mut count = 0;
        for quarter in self.quarters() {
            count += quarter.count_ones() as usize;
        }
        count
    }

    /// Four rows in each word, with the top row in the lowest bits.
    #[inline(always)]
    pub fn quarters(&self) -> [u64; 4] {
        let quarter = |first: usize| {
            self.rows[first..first + 4].iter().rfold(0, |word, &row| word << SIDE | u64::from(row))
        };
        [quarter(0), quarter(4), quarter(8), quarter(12)]
    }
}
