//! Some of the four cells that share a side with one cell.

use super::geometry::{Pos, Size, ORTHOGONAL};

pub struct Neighbors {
    pub at: Pos,
    /// One bit for each step of `ORTHOGONAL` that is still to come.
    pub steps: usize,
}

impl Neighbors {
    #[inline(always)]
    pub fn among(at: Pos, keep: impl Fn(Pos) -> bool) -> Neighbors {
        let bit = |index: usize| usize::from(keep(at.offset(ORTHOGONAL[index]))) << index;
        Neighbors { at, steps: bit(0) | bit(1) | bit(2) | bit(3) }
    }
}

impl Iterator for Neighbors {
    type Item = Pos;

    #[inline(always)]
    fn next(&mut self) -> Option<Pos> {
        let step = *ORTHOGONAL.get(self.steps.trailing_zeros() as usize)?;
        self.steps &= self.steps - 1;
        Some(self.at.offset(step))
    }

    /// A search's `extend` comes here. The compiler would not reliably unroll a loop.
    #[inline(always)]
    fn for_each<F: FnMut(Pos)>(self, mut visit: F) {
        let [up, left, right, down] = ORTHOGONAL;
        if self.steps & 1 != 0 {
            visit(self.at.offset(up));
        }
        if self.steps & 2 != 0 {
            visit(self.at.offset(left));
        }
        if self.steps & 4 != 0 {
            visit(self.at.offset(right));
        }
        if self.steps & 8 != 0 {
            visit(self.at.offset(down));
        }
    }
}

impl Size {
    /// The cells of the grid that share a side with `at`.
    #[inline(always)]
    pub fn neighbors(self, at: Pos) -> impl Iterator<Item = Pos> {
        Neighbors::among(at, |to| self.contains(to))
    }
}
