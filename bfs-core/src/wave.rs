//! The tuned four-way search: a runner's front and a hazard's, over one visited set.

use super::corridor::Corridors;
use super::front::{Front, NARROW};
use super::tiles::words_of;
use super::{BitGrid, Job, Marks, Pos, Tiles, Vector, ORTHOGONAL};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Steps between looks for corridors, and for goals that remain.
const PATROL: usize = 64;
/// After a corridor shorter than this, tiles are likely to be faster than more corridors.
const LONG: usize = 4;

/// The steps from `start` to the nearest goal that it reaches strictly before the hazard.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub open: &'a BitGrid,
    pub start: Pos,
    pub goals: &'a [Pos],
    pub hazard: &'a Marks,
    /// A runner who lasts this many steps counts as there.
    pub limit: usize,
}

impl Job for Search<'_> {
    type Output = Option<usize>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Option<usize> {
        let map = &mut Tiles::<V>::new(self.open, self.goals);
        let (mut hazard, mut runner) = (Wave::new(map), Wave::new(map));
        for &(first, bits) in &self.hazard.words {
            for part in 0..4 {
                let cells = V::new(words_of(first, (bits >> (16 * part)) as u16));
                hazard.front.enter(map, map.index(first) + part, cells);
            }
        }
        runner.front.enter(map, map.index(self.start), V::new(words_of(self.start, 1)));
        let (mut time, mut patrol, mut goals, mut corridors) = (0, PATROL, self.goals, None);
        while !goals.is_empty() && runner.front.len + runner.ahead.len() > 0 {
            if time >= self.limit {
                return Some(time);
            } else if time >= patrol {
                patrol = time + PATROL;
                // If the runner is on the last goal, the step below still finds that out.
                goals = &goals[goals.iter().take_while(|&&goal| !map.is_unvisited(goal)).count()..];
                // Only a winding route is longer than the two sides of the map.
                if corridors.is_none() && time > self.open.size.rows + self.open.size.cols {
                    map.keep(&corridors.insert(Corridors::new(self.open, &self.stops())).open);
                }
                if let Some(corridors) = &corridors {
                    hazard.leave_tiles(corridors, map, time);
                    runner.leave_tiles(corridors, map, time);
                }
            }
            // While both move they take turns, the hazard first: it wins ties.
            let quiet = hazard.next_arrival().min(runner.next_arrival()) - time - 1;
            let steps = match (hazard.front.len, runner.front.len) {
                (0, 0) => quiet + 1,
                (0, _) | (_, 0) => quiet.clamp(1, patrol - time),
                _ => 1,
            };
            hazard.front.advance(map, steps, false);
            hazard.arrive(&corridors, map, time + steps);
            if let Some(taken) = runner.front.advance(map, steps, true) {
                return Some(time + taken);
            }
            time += steps;
            runner.arrive(&corridors, map, time);
        }
        None
    }
}

impl Search<'_> {
    /// Where routes begin and end, as bits of words of the map.
    fn stops(&self) -> Vec<(usize, u64)> {
        let cells = self.goals.iter().chain([&self.start]).map(|&at| (at, 1 << (at.col % 64)));
        let words = cells.chain(self.hazard.words.iter().copied());
        words.map(|(at, bits)| (self.open.word_of(at), bits)).collect()
    }
}

/// A front, and the parts of it that ran ahead down corridors.
struct Wave<V> {
    front: Front<V>,
    /// When each run ends, its length, its last cell and the one before.
    ahead: BinaryHeap<Reverse<(usize, (usize, Pos, Pos))>>,
}

impl<V: Vector> Wave<V> {
    fn new(map: &Tiles<V>) -> Self {
        Wave { front: Front::new(map), ahead: BinaryHeap::new() }
    }

    fn next_arrival(&self) -> usize {
        self.ahead.peek().map_or(usize::MAX, |run| run.0 .0)
    }

    /// Sends the cells of a narrow front that are in corridors down them.
    fn leave_tiles(&mut self, corridors: &Corridors, map: &Tiles<V>, time: usize) {
        for entry in 0..if self.front.len > NARROW { 0 } else { self.front.len } {
            let (tile, cells) = self.front.entries[entry];
            let mut words = cells.words();
            for word in 0..4 {
                for bit in super::marks::ones(words[word]) {
                    let at = map.cell(tile, 64 * word + bit);
                    if corridors.inside.contains(at) {
                        words[word] ^= 1 << bit;
                        self.run_ahead(corridors, map, at, time);
                    }
                }
            }
            self.front.entries[entry].1 = V::new(words);
        }
    }

    fn run_ahead(&mut self, corridors: &Corridors, map: &Tiles<V>, from: Pos, time: usize) {
        for step in ORTHOGONAL {
            if corridors.open.contains(from.step(step)) && map.is_unvisited(from.step(step)) {
                let run = corridors.follow(from, step);
                self.ahead.push(Reverse((time + run.0, run)));
            }
        }
    }

    /// Ends the runs that are due at `time`. Each goes on down more corridors, or joins the front.
    #[inline(always)]
    fn arrive(&mut self, corridors: &Option<Corridors>, map: &mut Tiles<V>, time: usize) {
        while self.next_arrival() == time {
            let (Some(Reverse((_, (length, at, behind)))), Some(corridors)) =
                (self.ahead.pop(), corridors)
            else {
                break;
            };
            // This shuts the corridor behind it.
            map.visit(behind);
            if length < LONG || self.ahead.len() > 4 * NARROW || map.goal_of[map.index(at)] != 0 {
                self.front.enter(map, map.index(at), V::new(words_of(at, 1)));
            } else if map.is_unvisited(at) {
                map.visit(at);
                self.run_ahead(corridors, map, at, time);
            }
        }
    }
}
