//! 0-1 BFS.

use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Pos, Size};
use crate::search::dijkstra::dijkstra;
use crate::search::distances::{Distances, StepTable};
use crate::search::space::Space;
use crate::search::visited::Visited;
use std::collections::VecDeque;

/// A lazy search over moves that cost 0 or 1. It yields each reachable state once, with the least
/// cost of reaching it, cheapest first.
///
/// Time is linear in the states and moves that it meets. Memory is two bits for each state of the
/// space, and the queue.
#[doc(hidden)]
pub struct ZeroOneBfs<S: Space, F> {
    space: S,
    moves: F,
    queue: Queue<S::State>,
}

struct Queue<State> {
    /// The states whose cost is known: they are in `level` or were yielded.
    settled: Visited,
    /// The states that have ever been in `next_level`.
    postponed: Visited,
    /// States that cost `cost`. A free move adds to this level.
    level: VecDeque<State>,
    /// States that cost one more, unless a free move settles them first.
    next_level: Vec<State>,
    cost: usize,
}

impl<S, F, I> ZeroOneBfs<S, F>
where
    S: Space,
    F: FnMut(S::State) -> I,
    I: IntoIterator<Item = (S::State, usize)>,
{
    /// Starts from all `sources` at cost 0. `moves` gives each next state with the move's cost.
    ///
    /// # Panics
    /// The search panics if a source or a move is outside `space`, or if a cost is above 1.
    #[track_caller]
    pub fn new(space: S, sources: impl IntoIterator<Item = S::State>, moves: F) -> Self {
        let mut settled = Visited::new(space.count());
        let postponed = Visited::new(space.count());
        let mut level = VecDeque::new();
        for source in sources {
            level.extend(settled.insert(space.index(source)).then_some(source));
        }
        let queue = Queue { settled, postponed, level, next_level: Vec::new(), cost: 0 };
        ZeroOneBfs { space, moves, queue }
    }

    /// Searches on to the first state for which `is_goal` holds, and gives its cost.
    #[inline]
    pub fn distance_to(&mut self, is_goal: impl FnMut(S::State) -> bool) -> Option<usize> {
        self.queue.search_until(&self.space, &mut self.moves, is_goal).map(|(_, cost)| cost)
    }

    /// Finishes the search, and keeps the cost of each state that it yields from now on, in 4 bytes
    /// for each state of the space.
    pub fn distances(mut self) -> Distances<S> {
        let mut table = StepTable::new(self.space.count());
        while let Some((state, cost)) = self.next() {
            table.record(self.space.index(state), cost);
        }
        Distances::new(self.space, table)
    }

    /// A cheapest path from a source to a goal, with both ends. If the search has begun, the path
    /// starts at a state that waits in its queue.
    pub fn path_to(self, is_goal: impl FnMut(S::State) -> bool) -> Option<Vec<S::State>> {
        let ZeroOneBfs { space, mut moves, queue } = self;
        let mut search = dijkstra(space, queue.level, |state, next| {
            for (target, cost) in moves(state) {
                if !queue.settled.contains(next.space.index(target)) {
                    next.push(target, cost);
                }
            }
        });
        for state in queue.next_level {
            if !queue.settled.contains(search.space.index(state)) {
                search.next_at_cost().push(state, 1);
            }
        }
        search.path_to(is_goal)
    }

    /// Finishes the search, and returns the states that it yields from now on, cheapest first.
    pub fn states(self) -> Vec<S::State> {
        self.map(|(state, _)| state).collect()
    }
}

impl<F: FnMut(Pos) -> I, I: IntoIterator<Item = (Pos, usize)>> ZeroOneBfs<Size, F> {
    /// Finishes the search, and returns all the cells that it has visited.
    pub fn reached(mut self) -> BitGrid {
        self.distance_to(|_| false);
        BitGrid::from_fn(self.space, |at| self.queue.settled.contains(self.space.index(at)))
    }
}

impl<S, F, I> Iterator for ZeroOneBfs<S, F>
where
    S: Space,
    F: FnMut(S::State) -> I,
    I: IntoIterator<Item = (S::State, usize)>,
{
    type Item = (S::State, usize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.queue.search_until(&self.space, &mut self.moves, |_| true)
    }
}

impl<State: Copy> Queue<State> {
    /// Takes the moves of one state after another, up to and including the first goal.
    ///
    /// As with `Bfs`, separate arguments and one early overflow check make the loop faster.
    #[inline(never)]
    fn search_until<I: IntoIterator<Item = (State, usize)>>(
        &mut self,
        space: &impl Space<State = State>,
        moves: &mut impl FnMut(State) -> I,
        mut is_goal: impl FnMut(State) -> bool,
    ) -> Option<(State, usize)> {
        space.count();
        loop {
            if self.level.is_empty() {
                self.cost += 1;
                self.next_level.retain(|&state| self.settled.insert(space.index(state)));
                // The two lists trade their memory. A copy would touch fresh pages, which is slow.
                let empty = Vec::from(std::mem::take(&mut self.level));
                self.level = std::mem::replace(&mut self.next_level, empty).into();
            }
            let state = self.level.pop_front()?;
            moves(state).into_iter().for_each(
                #[inline(always)]
                |(target, cost)| self.offer(target, space.index(target), cost),
            );
            if is_goal(state) {
                return Some((state, self.cost));
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, target: State, index: usize, cost: usize) {
        assert!(cost <= 1, "a move of 0-1 BFS costs more than 1");
        if self.settled.contains(index) {
            return;
        }
        if cost == 0 {
            self.settled.insert(index);
            self.level.push_back(target);
        } else if self.postponed.insert(index) {
            self.next_level.push(target);
        }
    }
}
