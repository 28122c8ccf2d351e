//! The map, cut into tiles of 16 x 16 cells.

use super::bitgrid::BitGrid;
use super::geometry::Pos;
use super::vector::Vector;
use std::array::from_fn;

/// What the fronts of one search share. Tiles of wall surround it, so no step leaves it.
pub struct Tiles<V> {
    across: usize,
    /// The open cells that no front has reached.
    pub unvisited: Vec<V>,
    // The few tiles with goals: `goal_of` points into `goals`, whose entry 0 is empty.
    goal_of: Vec<u32>,
    goals: Vec<(usize, V)>,
    spent: usize,
}

/// Where the bit of a cell is in its tile: the word, and the place in it.
pub fn bit_of(at: Pos) -> (usize, usize) {
    (at.row % 16 / 4, at.row % 4 * 16 + at.col % 16)
}

/// A tile whose only cells are `bits`, from `at` rightward.
#[inline(always)]
pub fn tile_of<V: Vector>(at: Pos, bits: u16) -> V {
    let (word, bit) = bit_of(at);
    V::new(from_fn(|i| u64::from(bits * u16::from(i == word)) << bit))
}

impl<V: Vector> Tiles<V> {
    #[inline(always)]
    pub fn new(open: &BitGrid, goals: &[Pos]) -> Self {
        let (size, none) = (open.size, V::new([0; 4]));
        let across = open.row(0).len() * 4 + 1;
        let count = across * (size.rows / 16 + 3);
        let mut unvisited = Vec::with_capacity(count);
        unvisited.resize(across, none);
        let wall = vec![0; across / 4];
        for top in (0..size.rows).step_by(16) {
            let rows: [&[u64]; 16] = from_fn(|i| match top + i < size.rows {
                true => open.row(top + i),
                false => &wall,
            });
            for word in 0..wall.len() {
                let band = rows.map(|row| row[word]);
                for shift in [0, 16, 32, 48] {
                    let row = |i: usize| (band[i] >> shift & 0xffff) << (i % 4 * 16);
                    let four = |i: usize| row(i) | row(i + 1) | row(i + 2) | row(i + 3);
                    unvisited.push(V::new([four(0), four(4), four(8), four(12)]));
                }
            }
            unvisited.push(none);
        }
        unvisited.resize(count, none);
        let mut tiles =
            Tiles { across, unvisited, goal_of: vec![0; count], goals: vec![(0, none)], spent: 0 };
        for &goal in goals {
            let tile = tiles.index(goal);
            if tiles.goal_of[tile] == 0 {
                tiles.goal_of[tile] = tiles.goals.len() as u32;
                tiles.goals.push((tile, none));
            }
            let (_, cells) = &mut tiles.goals[tiles.goal_of[tile] as usize];
            *cells = cells.or(tile_of(goal, 1));
        }
        tiles
    }

    /// The tile that holds `at`.
    pub fn index(&self, at: Pos) -> usize {
        (at.row / 16 + 1) * self.across + at.col / 16
    }

    /// The tiles above, left, right and below.
    pub fn beside(&self, tile: usize) -> [usize; 4] {
        [tile - self.across, tile - 1, tile + 1, tile + self.across]
    }

    #[inline(always)]
    pub fn is_unvisited(&self, at: Pos) -> bool {
        let (word, bit) = bit_of(at);
        self.unvisited[self.index(at)].words()[word] >> bit & 1 == 1
    }

    /// Marks `cells` as visited, and gives those that are new.
    #[inline(always)]
    pub fn claim(&mut self, tile: usize, cells: V) -> V {
        let unvisited = self.unvisited[tile];
        self.unvisited[tile] = unvisited.minus(cells);
        unvisited.and(cells)
    }

    /// The cell that `cells` holds, if it holds exactly one.
    #[inline(always)]
    pub fn only_cell(&self, tile: usize, cells: V) -> Option<Pos> {
        let words = cells.words();
        let word = words.iter().position(|&bits| bits != 0)?;
        let bit = words[word].trailing_zeros() as usize;
        let row = (tile / self.across - 1) * 16 + word * 4 + bit / 16;
        let at = Pos::new(row, tile % self.across * 16 + bit % 16);
        (!cells.minus(tile_of(at, 1)).meets(cells)).then_some(at)
    }

    #[inline(always)]
    pub fn goals_in(&self, tile: usize) -> V {
        self.goals[self.goal_of[tile] as usize].1
    }

    /// Whether any goal is unvisited.
    #[inline(always)]
    pub fn has_goals(&mut self) -> bool {
        while let Some(&(tile, cells)) = self.goals.get(self.spent) {
            if cells.meets(self.unvisited[tile]) {
                return true;
            }
            self.spent += 1;
        }
        false
    }
}
