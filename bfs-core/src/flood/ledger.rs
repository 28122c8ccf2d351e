//! How much of the budget was left on each cell.
//!
//! Whoever comes to a cell no sooner than another, and with no more of the budget left, can do
//! nothing that the other could not. So a cell only needs its best *score* so far: one more than
//! what was left, or 0 if nobody came.
//!
//! Scores are kept in binary, with one tile for each digit. So a budget of a million takes 20 bits
//! a cell, and all the cells of a tile are compared at once.

use crate::simd::tile::Tile;
use crate::simd::vector::Vector;
use crate::tiles::set::Strip;

pub struct Ledger {
    pub budget: usize,
    /// With no budget there are none: a cell is then entered only once.
    digits: usize,
    /// For each tile its digits, the lowest first.
    scores: Vec<Tile>,
}

impl Ledger {
    pub fn new(tiles: usize, budget: usize) -> Ledger {
        let digits = if budget == 0 { 0 } else { (budget + 1).ilog2() as usize + 1 };
        Ledger { budget, digits, scores: vec![Tile::default(); tiles * digits] }
    }

    /// Records an arrival on `cells` after `used` special moves, and returns those where it is the best.
    #[inline(always)]
    pub fn improve_patch<V: Vector>(&mut self, tile: usize, cells: V, used: usize) -> V {
        if self.digits == 0 {
            return cells;
        }
        let score = self.budget + 1 - used;
        let digits = &mut self.scores[tile * self.digits..][..self.digits];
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

    /// Likewise for a strip of one cell. Returns whether the arrival is the best.
    #[inline(always)]
    pub fn improve_cell(&mut self, Strip { tile, row, bits }: Strip, used: usize) -> bool {
        if self.digits == 0 {
            return true;
        }
        let score = self.budget + 1 - used;
        let digits = &mut self.scores[tile * self.digits..][..self.digits];
        let best = digits
            .iter()
            .rfold(0, |best, digit| 2 * best + usize::from(digit.rows[row] & bits != 0));
        if score > best {
            for (place, digit) in digits.iter_mut().enumerate() {
                digit.rows[row] ^= bits * ((score ^ best) >> place & 1) as u16;
            }
        }
        score > best
    }
}
