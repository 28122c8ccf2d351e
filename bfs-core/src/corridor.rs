//! Runs down a corridor at once.
//!
//! A cell with two open neighbours offers no choice, so a corridor is one long move.

use super::bitgrid::{stride, BitGrid};
use super::geometry::{Pos, Step, ORTHOGONAL};

/// Where a run ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival {
    pub time: usize,
    pub at: Pos,
    pub previous: Pos,
}

/// Follows the only way on from `from` to a fork, the border, a goal or a dead end.
///
/// It ends early on a visited cell. Gives `None` where there is not exactly one way on.
#[inline(always)]
pub fn follow(
    open: &BitGrid,
    inner_goals: &[Pos],
    is_unvisited: impl Fn(Pos) -> bool,
    from: Pos,
    mut time: usize,
) -> Option<Arrival> {
    let must_stop = |at: Pos| open.size.on_border(at) || inner_goals.contains(&at);
    if must_stop(from) {
        return None;
    }
    let mut ways = (0..4).filter(|&way| is_unvisited(from.step(ORTHOGONAL[way])));
    let (Some(mut way), None) = (ways.next(), ways.next()) else {
        return None;
    };
    let (mut at, mut length) = (from, 1);
    loop {
        let (down, right) = ORTHOGONAL[way];
        at = at.step((down * length as isize, right * length as isize));
        time += length;
        let onward = match must_stop(at) || !is_unvisited(at) {
            true => 0,
            false => open_sides(open, at) & !(8 >> way),
        };
        let turn = match onward {
            1 => 0,
            2 => 1,
            4 => 2,
            8 => 3,
            _ => {
                let previous = at.step((-down, -right));
                return Some(Arrival { time, at, previous });
            }
        };
        length = 1;
        if turn == way {
            // No stride may jump a goal, nor `from`, or a ring would never end.
            let stops = inner_goals.iter().chain([&from]);
            let most = straight(open, at, (down, right)).max(1);
            length = stops.fold(most, |most, &stop| most.min(at.manhattan(stop)));
        }
        way = turn;
    }
}

/// One bit for each of `ORTHOGONAL`: whether that neighbour of an inner cell is open.
#[inline(always)]
fn open_sides(open: &BitGrid, at: Pos) -> u64 {
    let row = 64 * stride(open.size);
    let here = at.row * row + at.col;
    let bit = |cell: usize| open.words[cell / 64] >> (cell % 64) & 1;
    bit(here - row) | bit(here - 1) << 1 | bit(here + 1) << 2 | bit(here + row) << 3
}

/// Some of the cells ahead of an inner cell, up to 64, that are open with walls on both sides.
#[inline(always)]
fn straight(open: &BitGrid, at: Pos, (down, right): Step) -> usize {
    let (word, bit, stride) = (open.word_of(at), at.col % 64, stride(open.size));
    if down == 0 {
        let walled = open.words[word] & !open.words[word - stride] & !open.words[word + stride];
        return match right {
            1 => (walled >> bit >> 1).trailing_ones() as usize,
            _ => (walled << (63 - bit) << 1).leading_ones() as usize,
        };
    }
    if bit == 0 || bit == 63 {
        return 0;
    }
    let ahead =
        |rows: isize| open.words.get(word.wrapping_add_signed(rows * down * stride as isize));
    let walled = |&rows: &isize| ahead(rows).is_some_and(|bits| bits & 7 << (bit - 1) == 1 << bit);
    (1..65).take_while(walled).count()
}
