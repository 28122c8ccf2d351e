//! A maze as forks joined by corridors: a cell with just two open neighbours offers no choice.
//!
//! ```text
//!  S . . . . . + . . . . G      +  a fork
//!  # # # x # # . # # # # #      x  a short dead end: filled
//!  # # # x # # . . . . . +      .  inside a corridor
//! ```

use crate::cpu::with_best_instructions;
use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Pos, Step};
use crate::grid::marks::Word;
use std::borrow::Cow;

/// Dead ends are filled one cell a pass. Longer ones cost less to walk than to fill.
const MOST_PASSES: usize = 32;

pub struct Corridors<'a> {
    /// The map without its short dead ends, which are on no shortest route between stops.
    /// It is borrowed if none was filled.
    pub open: Cow<'a, BitGrid>,
    /// Its cells with exactly two open neighbours, other than the stops.
    pub inside: BitGrid,
}

/// The end of a walk down a corridor.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Walk {
    pub steps: usize,
    /// The first cell that is not inside the corridor.
    pub end: Pos,
    pub before_end: Pos,
}

/// The cells of a word that have at least two open neighbours, and at least three.
struct NeighborCounts {
    two: u64,
    three: u64,
}

/// Writes to `out` the open cells that `rule` picks, and gives the number of words that lost one.
///
/// It leaves the first and last rows of `out` alone.
#[inline(always)]
fn pick(open: &BitGrid, out: &mut BitGrid, rule: impl Fn(NeighborCounts) -> u64) -> usize {
    let words = open.as_words();
    let stride = open.row_stride();
    let mut changed = 0;
    let Some(count) = words.len().checked_sub(2 * stride) else { return 0 };
    let from = |start: usize| &words[start..][..count];
    let up = from(0);
    let before = from(stride - 1);
    let here = from(stride);
    let after = from(stride + 1);
    let down = from(2 * stride);
    for (i, out) in out.as_words_mut()[stride..][..count].iter_mut().enumerate() {
        // Shifting lines each cell up with its neighbour. The word beside it supplies the edge bit.
        let (left, right) = (here[i] << 1 | before[i] >> 63, here[i] >> 1 | after[i] << 63);
        // Two neighbours lie in a straight line or around a corner. Three or more do both.
        let straight = left & right | up[i] & down[i];
        let corner = (left | right) & (up[i] | down[i]);
        *out = here[i] & rule(NeighborCounts { two: straight | corner, three: straight & corner });
        changed += usize::from(*out != here[i]);
    }
    changed
}

impl<'a> Corridors<'a> {
    /// `stops` are the cells where routes begin or end. All must be open.
    pub fn new(open: &'a BitGrid, stops: &[Word]) -> Self {
        with_best_instructions(
            #[inline(always)]
            |_| Self::find(open, stops),
        )
    }

    #[inline(always)]
    fn find(open: &'a BitGrid, stops: &[Word]) -> Self {
        let (mut open, mut spare) = (Cow::Borrowed(open), open.clone());
        for _ in 0..MOST_PASSES {
            let changed = pick(&open, &mut spare, |neighbors| neighbors.two);
            if changed <= open.as_words().len() / 8 {
                break;
            }
            for stop in stops {
                spare.as_words_mut()[open.word_index(stop.first)] |= stop.bits;
            }
            #[cfg(test)]
            crate::tests::note("dead ends");
            std::mem::swap(open.to_mut(), &mut spare);
        }
        let mut inside = spare;
        inside.as_words_mut().fill(0);
        pick(&open, &mut inside, |neighbors| neighbors.two & !neighbors.three);
        for stop in stops {
            inside.as_words_mut()[open.word_index(stop.first)] &= !stop.bits;
        }
        Corridors { open, inside }
    }

    /// Takes a step from `from`, and follows the corridor there, if it is one.
    pub fn follow(&self, from: Pos, (down, right): Step) -> Walk {
        let inside = self.inside.as_words();
        let open = self.open.as_words();
        // Cells are numbered as their bits are, so a step is one addition: of 1, or of a row.
        let row = 64 * self.open.row_stride() as isize;
        let has = |words: &[u64], at: isize| words[at as usize / 64] >> (at & 63) & 1 == 1;
        let other_axis = |axis: isize| row + 1 - axis;
        let mut ahead = down * row + right;
        let mut sideways = if down == 0 { row } else { 1 };
        let mut at = from.row as isize * row + from.col as isize + ahead;
        let mut steps = 1;
        while has(inside, at) {
            let mut length = 1;
            if has(open, at + ahead) {
                length = straight_length(inside, at as usize, ahead).max(1);
            } else if has(open, at + sideways) {
                (ahead, sideways) = (sideways, other_axis(sideways));
            } else {
                // This also keeps a turn a branch, which is faster along a regular corridor.
                assert!(has(open, at - sideways));
                (ahead, sideways) = (-sideways, other_axis(sideways));
            }
            at += length * ahead;
            steps += length;
        }
        let cell = |at: isize| Pos::new((at / row) as usize, (at % row) as usize);
        Walk { steps: steps as usize, end: cell(at), before_end: cell(at - ahead) }
    }
}

/// How many cells in a line after `at` are `inside`. Along a row, it ends with the word.
#[inline(always)]
fn straight_length(inside: &[u64], at: usize, ahead: isize) -> isize {
    let (word, bit) = (at / 64, at % 64);
    let is_inside =
        |rows: &isize| inside[word.wrapping_add_signed(rows * (ahead >> 6))] & 1 << bit != 0;
    match ahead {
        // Shift `at` and all behind it out of the word, and count the set bits that follow.
        1 => (inside[word] >> bit >> 1).trailing_ones() as isize,
        -1 => (inside[word] << (63 - bit) << 1).leading_ones() as isize,
        _ => (1..).take_while(is_inside).count() as isize,
    }
}
