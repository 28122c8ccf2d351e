//! A runner against a hazard.

use super::corridors::Corridors;
use super::goals::Goals;
use super::mover::Mover;
use super::tiles::{Patch, TileSet};
use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::marks::{Marks, Word};
use crate::simd::vector::Vector;
use std::borrow::Cow;

/// A turn moves about this many patches one step. Longer turns waste more steps in the rival's
/// cells, and shorter ones spend more on checkpoints.
const TURN_WORK: usize = 1024;
const SHORTEST_TURN: usize = 8;

/// What stays the same in every race on one map. All its cells are open.
pub struct Course<'a> {
    pub open: &'a BitGrid,
    pub starts: &'a Marks,
    pub goal_cells: &'a [Pos],
    pub goals: Goals,
}

/// The nearest safe goal, and the steps to it.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub goal: Pos,
    pub steps: usize,
}

pub enum Outcome {
    Arrived(Arrival),
    /// No goal is safe.
    Trapped,
    /// The runner was still moving when the time limit came.
    Undecided,
}

pub struct Race<'a> {
    course: &'a Course<'a>,
    hazard_sources: &'a Marks,
    runner: Mover,
    hazard: Mover,
    corridors: Option<Corridors<'a>>,
    /// The hazard has taken all goals but these, and maybe some of these.
    goals_left: &'a [Patch],
}

impl<'a> Race<'a> {
    /// `open` holds the course's open cells.
    pub fn new(course: &'a Course<'a>, open: TileSet, hazard_sources: &'a Marks) -> Self {
        let hazard = Mover::new(open.clone(), hazard_sources);
        let (runner, goals_left) = (Mover::new(open, course.starts), course.goals.patches());
        Race { course, hazard_sources, runner, hazard, corridors: None, goals_left }
    }

    /// Races for at most `limit` steps.
    ///
    /// ```text
    /// while the runner can move, and some goal is left:
    ///     the hazard catches up with the runner's clock
    ///     the runner drops its cells that the hazard has visited     (the hazard wins ties)
    ///     if the runner is on a goal, it has arrived
    ///     the hazard takes one more step, and drops its cells that the runner has visited
    ///     the runner moves for a turn of many steps, or until it is on a goal
    /// ```
    ///
    /// Each has its own visited set, so they need not take turns at every step. The invariants:
    ///
    /// 1. A cell is visited only at a time at which a real route gets there.
    /// 2. The runner drops a cell only if the hazard was there no later, and the hazard drops one
    ///    only if the runner was there strictly sooner.
    /// 3. So neither drops a cell of a shortest route to a goal that it wins, and each reaches
    ///    such a goal on time.
    pub fn run(mut self, limit: usize) -> Outcome {
        while self.runner.can_move() && self.is_any_goal_left() {
            let now = self.runner.time;
            self.spread_hazard(now);
            self.runner.yield_to(&self.hazard);
            if let Some(goal) = self.runner.frontier.goal(&self.course.goals) {
                return Outcome::Arrived(Arrival { goal, steps: now });
            } else if now >= limit && self.runner.can_move() {
                return Outcome::Undecided;
            }
            self.spread_hazard(now + 1);
            self.hazard.yield_to(&self.runner);
            self.find_corridors_if_winding();
            self.move_runner(limit.min(now + self.turn_length()));
        }
        Outcome::Trapped
    }

    fn spread_hazard(&mut self, until: usize) {
        self.hazard.advance_to(until, &Goals::default(), self.corridors.as_ref());
    }

    fn move_runner(&mut self, until: usize) {
        self.runner.advance_to(until, &self.course.goals, self.corridors.as_ref());
    }

    /// Turns start short, since many races are decided at once.
    fn turn_length(&self) -> usize {
        let patches = 1 + self.runner.frontier.width() + self.hazard.frontier.width();
        (TURN_WORK / patches).max(SHORTEST_TURN).min(self.runner.time + 2)
    }

    fn is_any_goal_left(&mut self) -> bool {
        let unburnt = &self.hazard.frontier.unvisited.tiles;
        let is_lost = |goals: &&Patch| !goals.cells.meets(unburnt[goals.tile]);
        self.goals_left = &self.goals_left[self.goals_left.iter().take_while(is_lost).count()..];
        !self.goals_left.is_empty()
    }

    /// Corridors cost a few passes over the map. Only a route that winds is long enough to repay
    /// that: one that is longer than two sides of the map.
    fn find_corridors_if_winding(&mut self) {
        let Course { open, starts, goal_cells, .. } = self.course;
        if self.corridors.is_some() || self.runner.time <= open.size().rows + open.size().cols {
            return;
        }
        let mut stops = [starts.as_words(), self.hazard_sources.as_words()].concat();
        stops.extend(goal_cells.iter().map(|&goal| Word::of(goal)));
        let corridors = self.corridors.insert(Corridors::new(open, &stops));
        // A filled dead end now looks visited. Dropping it is right: it leads to no goal.
        if let Cow::Owned(filled) = &corridors.open {
            let filled = TileSet::new(filled);
            for mover in [&mut self.runner, &mut self.hazard] {
                for (tile, &kept) in mover.frontier.unvisited.tiles.iter_mut().zip(&filled.tiles) {
                    *tile = tile.and(kept);
                }
            }
        }
    }
}
