//! The map, cut into tiles of 16 x 16 cells.

use super::{BitGrid, Pos, Vector};
use std::array::from_fn;

/// What the fronts of one search share. Tiles of wall surround it, so no step leaves it.
pub struct Tiles<V> {
    pub across: usize,
    /// The open cells that no front has reached.
    pub unvisited: Vec<V>,
    /// Few tiles have goals, so `goal_of` points into `goals`, whose entry 0 is empty.
    pub goal_of: Vec<u32>,
    pub goals: Vec<V>,
}

/// A tile whose only cells are `bits`, from `at` rightward.
#[inline(always)]
pub fn tile_of<V: Vector>(at: Pos, bits: u16) -> V {
    let bits = u64::from(bits) << (at.row % 4 * 16 + at.col % 16);
    V::new(from_fn(|word| bits * u64::from(word == at.row % 16 / 4)))
}

impl<V: Vector> Tiles<V> {
    #[inline(always)]
    pub fn new(open: &BitGrid, goals: &[Pos]) -> Self {
        let (across, none) = (4 * open.stride() + 1, V::new([0; 4]));
        let count = across * (open.size.rows / 16 + 3);
        let (unvisited, goal_of) = (vec![none; count], vec![0; count]);
        let mut map = Tiles { across, unvisited, goal_of, goals: vec![none] };
        map.load(open, false);
        for &goal in goals {
            let tile = map.index(goal);
            if map.goal_of[tile] == 0 {
                map.goal_of[tile] = map.goals.len() as u32;
                map.goals.push(none);
            }
            let cells = &mut map.goals[map.goal_of[tile] as usize];
            *cells = cells.or(tile_of(goal, 1));
        }
        map
    }

    /// Makes the cells of `open` the unvisited ones. `again` leaves out those that were visited.
    #[inline(always)]
    pub fn load(&mut self, open: &BitGrid, again: bool) {
        let stride = open.stride();
        for (band, rows) in open.words.chunks(16 * stride).enumerate() {
            for word in 0..stride {
                let rows: [u64; 16] = from_fn(|row| *rows.get(row * stride + word).unwrap_or(&0));
                let four = &mut self.unvisited[(band + 1) * self.across + 4 * word..][..4];
                for (part, tile) in four.iter_mut().enumerate() {
                    let row = |i: usize| (rows[i] >> (16 * part) & 0xffff) << (i % 4 * 16);
                    let cells = V::new(from_fn(|i| (4 * i..4 * i + 4).map(row).sum()));
                    *tile = if again { tile.and(cells) } else { cells };
                }
            }
        }
    }

    /// The tile that holds `at`.
    pub fn index(&self, at: Pos) -> usize {
        (at.row / 16 + 1) * self.across + at.col / 16
    }

    /// The cell of one of the 256 bits of a tile.
    pub fn cell(&self, tile: usize, bit: usize) -> Pos {
        Pos::new((tile / self.across - 1) * 16 + bit / 16, tile % self.across * 16 + bit % 16)
    }

    pub fn is_unvisited(&self, at: Pos) -> bool {
        let words = self.unvisited[self.index(at)].words();
        words[at.row % 16 / 4] >> (at.row % 4 * 16 + at.col % 16) & 1 == 1
    }

    #[inline(always)]
    pub fn visit(&mut self, at: Pos) {
        let tile = self.index(at);
        self.unvisited[tile] = self.unvisited[tile].minus(tile_of(at, 1));
    }
}
