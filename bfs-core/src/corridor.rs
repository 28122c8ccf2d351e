//! A maze as forks joined by corridors: a cell with two ways offers no choice.

use super::{BitGrid, Pos, Step};

/// Passes of dead-end filling stop here, or once fewer than an eighth of the words change.
const MOST_PASSES: usize = 32;

pub struct Corridors {
    /// The map without its short dead ends, which are on no shortest route.
    pub open: BitGrid,
    /// Its cells with exactly two ways, other than the stops.
    pub inside: BitGrid,
}

/// Sets each word of `out` from the bits of `open`, and whether each has two ways, and three.
#[inline(always)]
fn count_ways(open: &BitGrid, out: &mut BitGrid, rule: impl Fn(u64, u64) -> u64) -> usize {
    let (words, stride, mut changed) = (&open.words[..], open.stride(), 0);
    let count = words.len().saturating_sub(2 * stride);
    let from = |start: usize| &words[start.min(words.len() - count)..][..count];
    let (above, before, here, after) = (from(0), from(stride - 1), from(stride), from(stride + 1));
    let below = from(2 * stride);
    for (i, out) in out.words[stride..][..count].iter_mut().enumerate() {
        let (left, right) = (here[i] << 1 | before[i] >> 63, here[i] >> 1 | after[i] << 63);
        let (both, either) = (left & right, left | right);
        let (up_and_down, up_or_down) = (above[i] & below[i], above[i] | below[i]);
        let two = both | up_and_down | either & up_or_down;
        *out = here[i] & rule(two, both & up_or_down | either & up_and_down);
        changed += usize::from(*out != here[i]);
    }
    changed
}

impl Corridors {
    /// `stops` are the cells where routes begin or end. The first and last rows stay as they are.
    #[inline(always)]
    pub fn new(open: &BitGrid, stops: &[(usize, u64)]) -> Self {
        let (mut open, mut other) = (open.clone(), open.clone());
        for _ in 0..MOST_PASSES {
            let changed = count_ways(&open, &mut other, |two, _| two);
            stops.iter().for_each(|&(word, bits)| other.words[word] |= bits);
            std::mem::swap(&mut open, &mut other);
            if changed <= open.words.len() / 8 {
                break;
            }
        }
        other.words.fill(0);
        count_ways(&open, &mut other, |two, three| two & !three);
        stops.iter().for_each(|&(word, bits)| other.words[word] &= !bits);
        Corridors { open, inside: other }
    }

    /// Takes `step` from `from`, and follows the corridor there, if it is one.
    ///
    /// Gives the number of steps, the first cell that is not inside it, and the cell before.
    pub fn follow(&self, from: Pos, (down, right): Step) -> (usize, Pos, Pos) {
        // Cells are numbered as their bits are, so a step is one addition.
        let row = 64 * self.open.stride() as isize;
        let has = |grid: &BitGrid, at: isize| grid.words[at as usize / 64] >> (at & 63) & 1 == 1;
        let (mut heading, mut side) = (down * row + right, if down == 0 { row } else { 1 });
        let (mut at, mut steps) = (from.row as isize * row + from.col as isize + heading, 1);
        if has(&self.inside, at) {
            loop {
                let mut length = 1;
                if has(&self.inside, at + heading) {
                    length = self.straight(at as usize, heading);
                } else if has(&self.inside, at + side) {
                    (heading, side) = (side, row + 1 - side);
                } else if has(&self.inside, at - side) {
                    (heading, side) = (-side, row + 1 - side);
                } else {
                    break;
                }
                (at, steps) = (at + length * heading, steps + length);
            }
            if !has(&self.open, at + heading) {
                heading = if has(&self.open, at + side) { side } else { -side };
            }
            (at, steps) = (at + heading, steps + 1);
        }
        let cell = |at: isize| Pos::new((at / row) as usize, (at % row) as usize);
        (steps as usize, cell(at), cell(at - heading))
    }

    /// How many cells in a line ahead are inside a corridor. Along a row, it ends with the word.
    #[inline(always)]
    fn straight(&self, at: usize, heading: isize) -> isize {
        let (words, word, bit) = (&self.inside.words, at / 64, at % 64);
        if heading.abs() == 1 {
            let right = (words[word] >> bit >> 1).trailing_ones();
            let left = (words[word] << (63 - bit) << 1).leading_ones();
            return (if heading == 1 { right } else { left }).max(1) as isize;
        }
        let mut rows = 1;
        while words[word.wrapping_add_signed((rows + 1) * (heading >> 6))] & 1 << bit != 0 {
            rows += 1;
        }
        rows
    }
}
