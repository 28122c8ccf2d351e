//! A maze as forks joined by corridors: a cell with just two ways offers no choice.

use super::{BitGrid, Pos, Step};
use std::borrow::Cow;

/// Dead ends are filled one cell a pass. Longer ones cost less to walk than to fill.
const MOST_PASSES: usize = 32;

pub struct Corridors<'a> {
    /// The map without its short dead ends, which are on no shortest route.
    pub open: Cow<'a, BitGrid>,
    /// Its cells with exactly two ways, other than the stops.
    pub inside: BitGrid,
}

/// Writes to `out` the open cells that `rule` picks from those with two ways or more, and three.
///
/// Leaves the first and last rows alone, and gives the number of words that lost a cell.
#[inline(always)]
fn pick(open: &BitGrid, out: &mut BitGrid, rule: impl Fn(u64, u64) -> u64) -> usize {
    let (row, mut changed) = (open.stride(), 0);
    let Some(count) = open.words.len().checked_sub(2 * row) else { return 0 };
    let from = |start: usize| &open.words[start..][..count];
    let (up, before, here) = (from(0), from(row - 1), from(row));
    let (after, down) = (from(row + 1), from(2 * row));
    for (i, out) in out.words[row..][..count].iter_mut().enumerate() {
        let (left, right) = (here[i] << 1 | before[i] >> 63, here[i] >> 1 | after[i] << 63);
        let (level, upright) = (left & right, up[i] & down[i]);
        let bent = (left | right) & (up[i] | down[i]);
        *out = here[i] & rule(level | upright | bent, (level | upright) & bent);
        changed += usize::from(*out != here[i]);
    }
    changed
}

impl<'a> Corridors<'a> {
    /// `stops` are the cells where routes begin or end, as bits of the words that hold them.
    #[inline(always)]
    pub fn new(open: &'a BitGrid, stops: &[(Pos, u64)]) -> Self {
        let (mut open, mut spare) = (Cow::Borrowed(open), open.clone());
        for _ in 0..MOST_PASSES {
            if pick(&open, &mut spare, |two, _| two) <= open.words.len() / 8 {
                break;
            }
            stops.iter().for_each(|&(at, bits)| spare.words[open.word_of(at)] |= bits);
            std::mem::swap(open.to_mut(), &mut spare);
        }
        spare.words.fill(0);
        pick(&open, &mut spare, |two, three| two & !three);
        stops.iter().for_each(|&(at, bits)| spare.words[open.word_of(at)] &= !bits);
        Corridors { open, inside: spare }
    }

    /// Takes a step from `from`, and follows the corridor there, if it is one.
    ///
    /// Gives the number of steps, the first cell that is not inside it, and the cell before that.
    ///
    /// Cells are numbered as their bits are, so a step is one addition. The assertion also keeps
    /// a turn a branch, which is faster than a conditional move along a regular corridor.
    pub fn follow(&self, from: Pos, (down, right): Step) -> (usize, Pos, Pos) {
        let (inside, open) = (&self.inside.words[..], &self.open.words[..]);
        let row = 64 * self.open.stride() as isize;
        let has = |words: &[u64], at: isize| words[at as usize / 64] >> (at & 63) & 1 == 1;
        let (mut ahead, mut side) = (down * row + right, if down == 0 { row } else { 1 });
        let (mut at, mut steps) = (from.row as isize * row + from.col as isize + ahead, 1);
        while has(inside, at) {
            let mut length = 1;
            if has(open, at + ahead) {
                length = straight(inside, at as usize, ahead).max(1);
            } else if has(open, at + side) {
                (ahead, side) = (side, row + 1 - side);
            } else {
                assert!(has(open, at - side));
                (ahead, side) = (-side, row + 1 - side);
            }
            (at, steps) = (at + length * ahead, steps + length);
        }
        let cell = |at: isize| Pos::new((at / row) as usize, (at % row) as usize);
        (steps as usize, cell(at), cell(at - ahead))
    }
}

/// How many cells in a line from `at` on are `inside`. Along a row, it ends with the word.
#[inline(always)]
fn straight(inside: &[u64], at: usize, ahead: isize) -> isize {
    let (word, bit) = (at / 64, at % 64);
    let is_inside =
        |rows: &isize| inside[word.wrapping_add_signed(rows * (ahead >> 6))] & 1 << bit != 0;
    match ahead {
        1 => (inside[word] >> bit >> 1).trailing_ones() as isize,
        -1 => (inside[word] << (63 - bit) << 1).leading_ones() as isize,
        _ => (1..).take_while(is_inside).count() as isize,
    }
}
