//! Dijkstra's algorithm.
//!
//! No cost is negative, so nothing can undercut the cheapest state that waits: its cost is final.

use super::cost::Cost;
use super::cost_queue::CostQueue;
use super::distances::{CostTable, Costs, Distances};
use super::path::path_to_last;
use super::states::States;
use crate::grid::bits::BitGrid;
use crate::grid::collections::Collection;
use crate::grid::geometry::{Pos, Size};
use std::marker::PhantomData;

/// Starts a search for the cheapest ways from all `sources`, which cost 0.
///
/// It is [`bfs`](crate::bfs) with a cost on each move. Costs are integers or `bool`, whose totals
/// are `u64`, or they are `f64`. [`Dijkstra`] states the time and the memory.
///
/// ```
/// // From 1 to 12, where adding one costs 3 and doubling costs 5: 1, 2, 3, 6, 12.
/// let mut search = bfs_core::dijkstra(100, [1], |number, next| {
///     if number < 50 {
///         next.push(number + 1, 3);
///         next.push(number * 2, 5);
///     }
/// });
/// assert_eq!(search.distance_to(|number| number == 12), Some(16));
/// ```
///
/// # Panics
/// The search panics if a source or a move is outside `space`, if a cost is negative or not a
/// number, or if a total reaches `u64::MAX` or infinity.
#[track_caller]
pub fn dijkstra<S: States, C: Cost, F: FnMut(S::State, &mut NextAtCost<S, C>), Form>(
    space: S,
    sources: impl Collection<S::State, Form>,
    moves: F,
) -> Dijkstra<S, C, F> {
    let queue = CostQueue::new(space.room());
    let mut search = Dijkstra { space, moves, queue, improved: None, cost: PhantomData };
    for source in sources.items() {
        search.next_at_cost().offer(source, 0);
    }
    search
}

/// A lazy search that yields each reachable state once, with its least cost, cheapest first.
///
/// While costs are whole numbers below 64, a move takes O(1), and memory is the queue and a byte for
/// each state of the space. Other costs take O(log moves), and 8 more bytes for each state.
#[must_use = "a search does nothing until it is asked a question, such as `distance_to`"]
pub struct Dijkstra<S: States, C, F> {
    space: S,
    moves: F,
    queue: CostQueue<S::State>,
    /// The numbers of the states that got a better offer, if a path is wanted.
    improved: Option<Vec<usize>>,
    cost: PhantomData<C>,
}

/// Takes the moves of one state in [`dijkstra`].
pub struct NextAtCost<'a, S: States, C> {
    space: &'a mut S,
    queue: &'a mut CostQueue<S::State>,
    improved: Option<&'a mut Vec<usize>>,
    cost: PhantomData<C>,
}

impl<S: States, C: Cost> NextAtCost<'_, S, C> {
    /// Adds a move to `state`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State, cost: C) {
        let key = cost.added_to(self.queue.now);
        self.offer(state, key.expect("a cost is negative or not a number, or a total overflows"));
    }

    /// The least cost of the state whose moves these are.
    #[inline]
    pub fn distance(&self) -> C::Total {
        C::total(self.queue.now)
    }

    #[inline(always)]
    #[track_caller]
    fn offer(&mut self, state: S::State, key: u64) {
        let number = self.space.numbered(&state);
        if S::GROWS {
            self.queue.grow_to(number);
        }
        if self.queue.offer(number, key, state) {
            if let Some(improved) = &mut self.improved {
                improved.push(number);
            }
        }
    }
}

impl<S: States, C: Cost, F: FnMut(S::State, &mut NextAtCost<S, C>)> Dijkstra<S, C, F> {
    /// Searches on to the first state for which `is_goal` holds, and returns its cost.
    pub fn distance_to(&mut self, is_goal: impl FnMut(S::State) -> bool) -> Option<C::Total> {
        self.search_until(is_goal).map(|(_, cost)| cost)
    }

    /// Finishes the search, and keeps the cost of each state that it yields from now on.
    pub fn distances(mut self) -> Costs<S, C::Total> {
        let mut stored = vec![0; self.space.room()];
        while let Some((state, _)) = self.next() {
            let number = self.space.numbered(&state);
            stored.resize(stored.len().max(number + 1), 0);
            stored[number] = self.queue.now + 1;
        }
        Distances::new(self.space, CostTable { stored, total: C::total })
    }

    /// A cheapest path from a source to the first state for which `is_goal` holds, with both ends.
    /// If the search has begun, the path starts at a state that waits in its queue.
    ///
    /// It keeps every state that it visits, and 8 more bytes for each state of the space.
    pub fn path_to(mut self, mut is_goal: impl FnMut(S::State) -> bool) -> Option<Vec<S::State>> {
        self.improved = Some(Vec::new());
        let mut states = Vec::new();
        let mut parents = Vec::new();
        // For each state's number, one more than the index of the state that made its best offer.
        let mut offered_by = vec![0_usize; self.space.room()];
        loop {
            let (state, _) = self.next()?;
            let offer = offered_by.get(self.space.numbered(&state));
            parents.push(offer.and_then(|index| index.checked_sub(1)));
            states.push(state.clone());
            if is_goal(state) {
                return Some(path_to_last(&states, &parents));
            }
            for number in self.improved.as_mut()?.drain(..) {
                offered_by.resize(offered_by.len().max(number + 1), 0);
                offered_by[number] = states.len();
            }
        }
    }

    /// Finishes the search, and returns the states that it yields from now on, cheapest first.
    pub fn states(self) -> Vec<S::State> {
        self.map(|(state, _)| state).collect()
    }

    fn next_at_cost(&mut self) -> NextAtCost<'_, S, C> {
        let Dijkstra { space, queue, .. } = self;
        NextAtCost { space, queue, improved: None, cost: PhantomData }
    }

    fn search_until(
        &mut self,
        is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<(S::State, C::Total)> {
        let Dijkstra { space, moves, queue, improved, .. } = self;
        let goal = expand_cheapest(space, moves, queue, improved.as_mut(), is_goal)?;
        Some((goal, C::total(queue.now)))
    }
}

impl<C: Cost, F: FnMut(Pos, &mut NextAtCost<Size, C>)> Dijkstra<Size, C, F> {
    /// Finishes the search, and returns all the cells that it has visited.
    pub fn reached(mut self) -> BitGrid {
        self.search_until(|_| false);
        BitGrid::from_fn(self.space, |at| self.queue.is_settled(self.space.cell_number(at)))
    }
}

impl<S: States, C: Cost, F: FnMut(S::State, &mut NextAtCost<S, C>)> Iterator for Dijkstra<S, C, F> {
    type Item = (S::State, C::Total);

    fn next(&mut self) -> Option<Self::Item> {
        self.search_until(|_| true)
    }
}

/// Takes the moves of one state after another, up to and including the first goal.
///
/// As with `Bfs`, separate arguments and one early overflow check make the loop faster.
#[inline(never)]
fn expand_cheapest<S: States, C: Cost>(
    space: &mut S,
    moves: &mut impl FnMut(S::State, &mut NextAtCost<S, C>),
    queue: &mut CostQueue<S::State>,
    improved: Option<&mut Vec<usize>>,
    mut is_goal: impl FnMut(S::State) -> bool,
) -> Option<S::State> {
    space.room();
    let mut next = NextAtCost { space, queue, improved, cost: PhantomData };
    loop {
        let state = next.queue.pop()?;
        if next.queue.settle(next.space.numbered(&state)) {
            moves(state.clone(), &mut next);
            if is_goal(state.clone()) {
                return Some(state);
            }
        }
    }
}
