//! How much of the budget was left on each cell.
//!
//! Whoever comes to a cell no sooner than another, and with no more of the budget left, can do
//! nothing that the other could not. So a cell only needs its best *score* so far: one more than
//! what was left, or 0 if nobody came.
//!
//! Scores are kept in binary, with one tile for each digit. So a budget of a million takes 20 bits
//! a cell, and all the cells of a tile are compared at once.

use crate::cells::tiles::set::Patch;
use crate::cpu::simd::tile::Tile;
use crate::cpu::simd::vector::Vector;

pub struct Scores {
    budget: usize,
    /// With no budget there are none: a cell is then entered only once.
    digits: usize,
    /// For each tile its digits, the lowest first.
    tiles: Vec<Tile>,
}

impl Scores {
    pub fn new(tiles: usize, budget: usize) -> Scores {
        let digits = if budget == 0 { 0 } else { (budget + 1).ilog2() as usize + 1 };
        Scores { budget, digits, tiles: vec![Tile::default(); tiles * digits] }
    }

    /// Records an arrival on `cells` after `used` special moves, and returns those where it is the best.
    #[inline(always)]
    pub fn improve<V: Vector>(&mut self, tile: usize, cells: V, used: usize) -> V {
        if self.digits == 0 {
            return cells;
        }
        let score = self.budget + 1 - used;
        let digits = &mut self.tiles[tile * self.digits..][..self.digits];
        // A digit in which the two scores differ overrules all lower ones.
        let mut improved = V::load(&Tile::default());
        for (place, digit) in digits.iter().enumerate() {
            improved = match score >> place & 1 {
                1 => improved.or(cells.minus(V::load(digit))),
                _ => improved.minus(V::load(digit)),
            };
        }
        for (place, digit) in digits.iter_mut().enumerate() {
            *digit = match score >> place & 1 {
                1 => V::load(digit).or(improved).store(),
                _ => V::load(digit).minus(improved).store(),
            };
        }
        improved
    }

    /// For each tile and each place of a binary digit, the cells whose scores have a 1 there.
    pub fn digits(&self) -> impl Iterator<Item = (usize, Patch)> + '_ {
        let digit = |(index, &cells): (usize, &Tile)| {
            (index % self.digits, Patch { tile: index / self.digits, cells })
        };
        self.tiles.iter().enumerate().map(digit)
    }
}
