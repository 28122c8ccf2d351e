//! A front, and the parts of it that ran ahead down corridors.

use super::front::{Front, NARROW};
use super::marks::ones;
use super::{Corridors, Pos, Tiles, Vector, ORTHOGONAL};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// After a corridor shorter than this, tiles are likely to be faster than more corridors.
const LONG: usize = 4;

pub struct Wave<V> {
    pub front: Front<V>,
    /// Soonest first: when each run ends, its length, its last cell and the one before.
    pub ahead: BinaryHeap<(Reverse<usize>, usize, Pos, Pos)>,
}

impl<V: Vector> Wave<V> {
    pub fn new(map: &Tiles<V>) -> Self {
        Wave { front: Front::new(map), ahead: BinaryHeap::new() }
    }

    pub fn next_arrival(&self) -> usize {
        self.ahead.peek().map_or(usize::MAX, |&(Reverse(time), ..)| time)
    }

    /// Whether both waves can take `steps` steps and share no cell. Only narrow ones are compared.
    ///
    /// Two cells are at most 30 steps closer than the corners of their tiles.
    pub fn cannot_meet(&mut self, other: &mut Self, map: &Tiles<V>, steps: usize) -> bool {
        let (ours, theirs) = (self.front.entries(), other.front.entries());
        let far = |a, b| map.cell(a, 0).manhattan(map.cell(b, 0)) > 2 * steps + 30;
        self.ahead.len() + other.ahead.len() == 0
            && ours.len() + theirs.len() <= NARROW
            && ours.iter().all(|a| theirs.iter().all(|b| far(a.0, b.0)))
    }

    /// Sends the cells of a narrow front that are in corridors down them.
    pub fn leave_tiles(&mut self, corridors: &Corridors, map: &Tiles<V>, time: usize) {
        if self.front.len > NARROW {
            return;
        }
        for entry in 0..self.front.len {
            let (tile, cells) = self.front.entries()[entry];
            let mut words = cells.words();
            for (word, bits) in words.iter_mut().enumerate() {
                for bit in ones(*bits) {
                    let at = map.cell(tile, 64 * word + bit);
                    if corridors.inside.contains(at) {
                        *bits ^= 1 << bit;
                        self.run_ahead(corridors, map, at, time);
                    }
                }
            }
            self.front.entries()[entry].1 = V::new(words);
        }
    }

    fn run_ahead(&mut self, corridors: &Corridors, map: &Tiles<V>, from: Pos, time: usize) {
        for step in ORTHOGONAL {
            if corridors.open.contains(from.step(step)) && map.is_unvisited(from.step(step)) {
                let (length, at, behind) = corridors.follow(from, step);
                self.ahead.push((Reverse(time + length), length, at, behind));
            }
        }
    }

    /// Ends the runs that are due at `time`. Each shuts the corridor behind it, and then goes on
    /// down more corridors or joins the front.
    #[inline(always)]
    pub fn arrive(&mut self, corridors: &Option<Corridors>, map: &mut Tiles<V>, time: usize) {
        let Some(corridors) = corridors else { return };
        while self.next_arrival() == time {
            let Some((_, length, at, behind)) = self.ahead.pop() else { break };
            map.visit(behind);
            if length < LONG || self.ahead.len() > 4 * NARROW || map.goal_of[map.index(at)] != 0 {
                self.front.enter(map, at, 1);
            } else if map.is_unvisited(at) {
                map.visit(at);
                self.run_ahead(corridors, map, at, time);
            }
        }
    }
}
