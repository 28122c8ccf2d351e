//! The map, cut into tiles of 16 x 16 cells.

use super::{BitGrid, Pos, Vector};

/// What the fronts of one search share. Tiles of wall surround it, so no step leaves it.
pub struct Tiles<V> {
    pub across: usize,
    /// The open cells that no front has reached.
    pub unvisited: Vec<V>,
    // Few tiles have goals, so `goal_of` points into `goals`, whose entry 0 is empty.
    pub goal_of: Vec<u32>,
    pub goals: Vec<V>,
}

/// The words of a tile whose only cells are `bits`, from `at` rightward.
pub fn words_of(at: Pos, bits: u16) -> [u64; 4] {
    let mut words = [0; 4];
    words[at.row % 16 / 4] = u64::from(bits) << (at.row % 4 * 16 + at.col % 16);
    words
}

impl<V: Vector> Tiles<V> {
    #[inline(always)]
    pub fn new(open: &BitGrid, goals: &[Pos]) -> Self {
        let across = 4 * open.stride() + 1;
        let count = across * (open.size.rows / 16 + 3);
        let (unvisited, goal_of) = (vec![V::EMPTY; count], vec![0; count]);
        let mut map = Tiles { across, unvisited, goal_of, goals: vec![V::EMPTY] };
        map.merge(open, false);
        for &goal in goals {
            let tile = map.index(goal);
            if map.goal_of[tile] == 0 {
                map.goal_of[tile] = map.goals.len() as u32;
                map.goals.push(V::EMPTY);
            }
            let cells = &mut map.goals[map.goal_of[tile] as usize];
            *cells = cells.or(V::new(words_of(goal, 1)));
        }
        map
    }

    #[inline(always)]
    pub fn keep(&mut self, open: &BitGrid) {
        self.merge(open, true)
    }

    #[inline(always)]
    fn merge(&mut self, open: &BitGrid, and: bool) {
        let stride = open.stride();
        for (band, rows) in open.words.chunks(16 * stride).enumerate() {
            for word in 0..stride {
                // Four rows of each word of a tile go through the same shifts side by side.
                let mut lines = [[0; 4]; 4];
                for row in 0..16 {
                    lines[row % 4][row / 4] = *rows.get(row * stride + word).unwrap_or(&0);
                }
                for part in 0..4 {
                    let line =
                        |i: usize, j: usize| (lines[j][i] >> (16 * part) & 0xffff) << (16 * j);
                    let cells = V::new(std::array::from_fn(|i| {
                        line(i, 0) | line(i, 1) | line(i, 2) | line(i, 3)
                    }));
                    let tile = &mut self.unvisited[(band + 1) * self.across + 4 * word + part];
                    *tile = if and { tile.and(cells) } else { cells };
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
        self.unvisited[tile] = self.unvisited[tile].minus(V::new(words_of(at, 1)));
    }
}
