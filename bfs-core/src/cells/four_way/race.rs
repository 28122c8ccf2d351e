//! A runner against a hazard.

use super::corridors::Corridors;
use super::course::{Arrival, Course, Outcome};
use super::mover::Mover;
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::{Patch, TileSet};
use crate::cpu::simd::vector::Vector;
use crate::grid::marks::Marks;

/// A turn moves about this many patches one step. Longer turns waste more steps in the rival's
/// cells, and shorter ones spend more on checkpoints.
const TURN_WORK: usize = 1024;
const SHORTEST_TURN: usize = 16;

pub struct Race<'a> {
    course: Course<'a>,
    goals: Goals,
    hazard_sources: &'a Marks,
    runner: Mover,
    /// `None` if there is no hazard, or once it cannot move.
    hazard: Option<Mover>,
    corridors: Option<Corridors<'a>>,
    /// How many patches at the start of `goals` the hazard has taken completely.
    lost_patches: usize,
}

impl<'a> Race<'a> {
    pub fn new(course: Course<'a>, hazard_sources: &'a Marks) -> Self {
        #[cfg(test)]
        crate::tests::note("race");
        let open = TileSet::new(course.open);
        let goals = Goals::new(&open, course.goals);
        let hazard = (!hazard_sources.as_words().is_empty())
            .then(|| Mover::new(open.clone(), hazard_sources));
        let runner = Mover::new(open, course.starts);
        Race { course, goals, hazard_sources, runner, hazard, corridors: None, lost_patches: 0 }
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
            self.burn_runner();
            if let Some(goal) = self.runner.frontier.goal(&self.goals) {
                return Outcome::Arrived(Arrival { goal, steps: now });
            } else if now >= limit && self.runner.can_move() {
                return Outcome::Undecided;
            }
            self.prune_hazard();
            self.find_corridors_if_winding();
            self.move_runner(limit.min(now + self.turn_length()));
        }
        Outcome::Trapped
    }

    /// The hazard catches up with the runner's clock, and takes the runner's cells that it reaches.
    fn burn_runner(&mut self) {
        let Some(hazard) = &mut self.hazard else { return };
        hazard.advance_to(self.runner.time, &Goals::default(), self.corridors.as_ref());
        self.runner.yield_to(hazard);
    }

    /// One step ahead of the runner, the hazard is strictly later on any cell that both have visited.
    fn prune_hazard(&mut self) {
        let Some(hazard) = &mut self.hazard else { return };
        hazard.advance_to(self.runner.time + 1, &Goals::default(), self.corridors.as_ref());
        hazard.yield_to(&self.runner);
        if !hazard.can_move() {
            // From now on its cells are just walls, and its memory can serve the corridors.
            self.runner.frontier.unvisited.intersect(&hazard.frontier.unvisited);
            self.skip_lost_goals();
            self.hazard = None;
        }
    }

    fn move_runner(&mut self, until: usize) {
        self.runner.advance_to(until, &self.goals, self.corridors.as_ref());
    }

    /// Turns start short, since many races are decided at once.
    fn turn_length(&self) -> usize {
        let hazard_width = self.hazard.as_ref().map_or(0, |hazard| hazard.frontier.width());
        let patches = 1 + self.runner.frontier.width() + hazard_width;
        (TURN_WORK / patches).max(SHORTEST_TURN).min(self.runner.time + 2)
    }

    fn is_any_goal_left(&mut self) -> bool {
        self.skip_lost_goals();
        self.lost_patches < self.goals.patches().len()
    }

    fn skip_lost_goals(&mut self) {
        let Some(hazard) = &self.hazard else { return };
        let is_lost =
            |goals: &&Patch| !goals.cells.meets(hazard.frontier.unvisited.tiles[goals.tile]);
        self.lost_patches +=
            self.goals.patches()[self.lost_patches..].iter().take_while(is_lost).count();
    }

    fn find_corridors_if_winding(&mut self) {
        let Course { open, starts, goals } = self.course;
        if self.corridors.is_some() || self.runner.time <= self.course.longest_direct_route() {
            return;
        }
        let stops = [starts, self.hazard_sources, goals].map(Marks::as_words).concat();
        let corridors = self.corridors.insert(Corridors::new(open, &stops));
        for mover in self.hazard.iter_mut().chain([&mut self.runner]) {
            mover.drop_dead_ends(corridors);
        }
    }
}
