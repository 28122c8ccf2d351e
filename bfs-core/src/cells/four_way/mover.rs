//! A BFS with a clock, which jumps down corridors.
//!
//! In a maze a tile holds one cell of the frontier, and gains nothing. So a cell inside a corridor
//! leaves the frontier, and walks to the corridor's end at once. There it waits in a heap until the
//! clock catches up. Each fork and goal is still visited at its true distance, as in Dijkstra's
//! algorithm. The skipped cells are never visited, which is harmless: none is a goal, and they lead
//! only to the corridor's two ends.

use super::corridors::{Corridors, Walk};
use super::frontier::Frontier;
use super::step::NARROW;
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::TileSet;
use crate::grid::geometry::{Pos, ORTHOGONAL};
use crate::grid::marks::Marks;
use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The steps between looks for frontier cells that are inside corridors.
const LOOK_EVERY: usize = 64;
/// After a corridor shorter than this, tiles are likely to be faster than more jumps.
const LONG_CORRIDOR: usize = 4;
/// With more jumps than this under way, tiles are likely to be faster than the heap.
const MOST_JUMPS: usize = 64;

pub struct Mover {
    pub frontier: Frontier,
    /// The steps taken so far.
    pub time: usize,
    jumps: BinaryHeap<Jump>,
    next_look: usize,
}

/// Ordered so that the heap gives the soonest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Jump {
    arrival: Reverse<usize>,
    walk: Walk,
}

impl Mover {
    pub fn new(open: TileSet, sources: &Marks) -> Mover {
        let frontier = Frontier::new(open, sources);
        Mover { frontier, time: 0, jumps: BinaryHeap::new(), next_look: 0 }
    }

    pub fn can_move(&self) -> bool {
        self.frontier.width() > 0 || !self.jumps.is_empty()
    }

    /// Moves until the clock shows `end`, or sooner until it is on a goal.
    pub fn advance_to(&mut self, end: usize, goals: &Goals, corridors: Option<&Corridors>) {
        while self.time < end {
            // The frontier moves alone until a jump lands, or until it is time to start new ones.
            let mut pause = end.min(self.next_arrival());
            if self.frontier.width() > 0 {
                if corridors.is_some() {
                    pause = pause.min(self.next_look.max(self.time + 1));
                }
                let taken = self.frontier.advance(pause - self.time, goals);
                let is_on_goal = self.frontier.width() > 0 && self.time + taken < pause;
                if is_on_goal {
                    self.time += taken;
                    return;
                }
            }
            self.time = pause;
            if let Some(corridors) = corridors {
                self.land_jumps(corridors, goals);
                self.start_jumps(corridors);
            }
        }
    }

    /// Gives up every route whose next cell `rival` has visited.
    pub fn yield_to(&mut self, rival: &Mover) {
        self.frontier.yield_to(&rival.frontier);
        self.jumps.retain(|jump| rival.frontier.unvisited.contains(jump.walk.end));
    }

    /// Makes the filled dead ends look visited. That is right, since they lead to no goal.
    pub fn drop_dead_ends(&mut self, corridors: &Corridors) {
        if let Cow::Owned(filled) = &corridors.open {
            self.frontier.unvisited.intersect_grid(filled);
        }
    }

    fn next_arrival(&self) -> usize {
        self.jumps.peek().map_or(usize::MAX, |jump| jump.arrival.0)
    }

    /// Now and then, sends the cells of a narrow frontier that are inside corridors down them.
    fn start_jumps(&mut self, corridors: &Corridors) {
        if self.time < self.next_look {
            return;
        }
        self.next_look = self.time + LOOK_EVERY;
        if self.frontier.width() > NARROW {
            return;
        }
        let mut leaving = Vec::new();
        self.frontier.retain(|patch, map| {
            let mut staying = patch.cells;
            map.for_each_cell(patch, |at| {
                if corridors.inside.contains(at) {
                    let strip = map.strip(at);
                    staying.rows[strip.row] ^= strip.bits;
                    leaving.push(at);
                }
            });
            staying
        });
        leaving.into_iter().for_each(|at| self.jump_from(at, corridors));
    }

    fn jump_from(&mut self, from: Pos, corridors: &Corridors) {
        for step in ORTHOGONAL {
            let to = from.offset(step);
            if corridors.open.contains(to) && self.frontier.unvisited.contains(to) {
                #[cfg(test)]
                crate::tests::note("corridor");
                let walk = corridors.follow(from, step);
                self.jumps.push(Jump { arrival: Reverse(self.time + walk.steps), walk });
            }
        }
    }

    /// Ends the jumps that are due. Each goes on down more corridors, or joins the frontier.
    fn land_jumps(&mut self, corridors: &Corridors, goals: &Goals) {
        while self.next_arrival() == self.time {
            let Some(Jump { walk, .. }) = self.jumps.pop() else { break };
            let unvisited = &mut self.frontier.unvisited;
            // This shuts the corridor, so that the search does not walk back.
            unvisited.take(unvisited.strip(walk.before_end));
            let end = unvisited.strip(walk.end);
            let is_crowded = walk.steps < LONG_CORRIDOR || self.jumps.len() > MOST_JUMPS;
            if is_crowded || goals.in_tile(end.tile).is_some() {
                self.frontier.add(end);
            } else if unvisited.take(end) != 0 {
                self.jump_from(walk.end, corridors);
            }
        }
    }
}
