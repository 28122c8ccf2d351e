//! The tuned four-way search: a runner's front and a hazard's, over one visited set.

use super::bitgrid::BitGrid;
use super::corridor::{follow, Arrival};
use super::front::Front;
use super::geometry::Pos;
use super::marks::Marks;
use super::tiles::{tile_of, Tiles};
use super::vector::{Job, Vector};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Steps between looks for corridors, and for goals that remain.
const PATROL: usize = 32;
/// A front in more tiles than this gains more from the tiles than from corridors.
const NARROW: usize = 16;

/// The steps from `start` to the nearest goal that it reaches strictly before the hazard.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub open: &'a BitGrid,
    pub start: Pos,
    pub goals: &'a [Pos],
    pub hazard: &'a Marks,
}

/// A front, and the parts of it that ran ahead down corridors, soonest first.
struct Wave<V> {
    front: Front<V>,
    ahead: BinaryHeap<Reverse<Arrival>>,
}

impl Job for Search<'_> {
    type Output = Option<usize>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Option<usize> {
        let (open, tiles) = (self.open, &mut Tiles::<V>::new(self.open, self.goals));
        let mut inner_goals = self.goals.to_vec();
        inner_goals.retain(|&goal| !open.size.on_border(goal));
        let (mut hazard, mut runner) = (Wave::new(tiles, false), Wave::new(tiles, true));
        for &(first, bits) in &self.hazard.words {
            for part in 0..4 {
                let cells = tile_of(first, (bits >> (16 * part)) as u16);
                hazard.front.enter(tiles, tiles.index(first) + part, cells);
            }
        }
        let mut has_goals = tiles.has_goals();
        runner.enter(tiles, self.start);
        let (mut time, mut patrol) = (0, PATROL);
        while has_goals && !(runner.front.is_asleep() && runner.ahead.is_empty()) {
            if time >= patrol {
                patrol = time + PATROL;
                has_goals = tiles.has_goals();
                hazard.run_ahead(open, &inner_goals, tiles, time);
                runner.run_ahead(open, &inner_goals, tiles, time);
            }
            // While both move they take turns, the hazard first: it wins ties.
            let quiet = hazard.next_arrival().min(runner.next_arrival()) - time - 1;
            let steps = match (hazard.front.is_asleep(), runner.front.is_asleep()) {
                (false, false) => 1,
                (true, true) => quiet.max(1),
                _ => quiet.clamp(1, patrol - time),
            };
            hazard.front.advance(tiles, steps);
            hazard.arrive(tiles, time + steps);
            if let Some(taken) = runner.front.advance(tiles, steps) {
                return Some(time + taken);
            }
            time += steps;
            runner.arrive(tiles, time);
        }
        None
    }
}

impl<V: Vector> Wave<V> {
    #[inline(always)]
    fn new(tiles: &Tiles<V>, seeks_goals: bool) -> Self {
        let (front, ahead) = (Front::new(tiles, seeks_goals), BinaryHeap::new());
        Wave { front, ahead }
    }

    #[inline(always)]
    fn enter(&mut self, tiles: &mut Tiles<V>, at: Pos) {
        self.front.enter(tiles, tiles.index(at), tile_of(at, 1));
    }

    fn next_arrival(&self) -> usize {
        self.ahead.peek().map_or(usize::MAX, |next| next.0.time)
    }

    /// Sends each cell that is alone in its tile down its corridor, if it is in one.
    #[inline(always)]
    fn run_ahead(&mut self, open: &BitGrid, inner_goals: &[Pos], tiles: &Tiles<V>, time: usize) {
        if self.front.queue.len() > NARROW {
            return;
        }
        for awake in &mut self.front.queue {
            let cells = &mut awake.cells[self.front.now];
            let Some(from) = tiles.only_cell(awake.tile, *cells) else {
                continue;
            };
            let is_unvisited = |at: Pos| tiles.is_unvisited(at);
            if let Some(arrival) = follow(open, inner_goals, is_unvisited, from, time) {
                *cells = V::new([0; 4]);
                self.ahead.push(Reverse(arrival));
            }
        }
    }

    /// Brings back into the front the runs that end at `time`.
    #[inline(always)]
    fn arrive(&mut self, tiles: &mut Tiles<V>, time: usize) {
        while let Some(&Reverse(arrival)) = self.ahead.peek().filter(|next| next.0.time == time) {
            self.ahead.pop();
            // This shuts the corridor behind it.
            tiles.claim(tiles.index(arrival.previous), tile_of(arrival.previous, 1));
            self.enter(tiles, arrival.at);
        }
    }
}
