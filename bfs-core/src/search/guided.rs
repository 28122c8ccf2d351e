//! A*: Dijkstra's algorithm, with each state's cost so far plus an estimate of the rest as its key.

use super::cost::{Cost, CostThatAddsUp, Total};
use super::cost_tuples::Part;
use super::dijkstra::{Dijkstra, NextAtCost, Offer};
use super::path::path_to_last;
use super::radix_heap::RadixHeap;
use super::states::{assert_is_new, States};
use super::visited::Visited;

/// With debug assertions, A* checks the moves of this many more states after it has found the goal.
const CHECKED_STATES: usize = if cfg!(debug_assertions) { 100_000 } else { 0 };

/// A cost to which an estimate can be added. The compiler's error shows this name.
///
/// Only the last part may be a float. Adding an estimate rounds it, so it could not tell a tie.
pub trait CostThatCanBeGuided: Cost {}

impl<T: CostThatAddsUp> CostThatCanBeGuided for T {}

// bundle: optional
impl<A: CostThatAddsUp<Total = u64>, B: CostThatAddsUp> CostThatCanBeGuided for (A, B) where
    B::Total: Part
{
}

// bundle: optional
impl<A, B, C> CostThatCanBeGuided for (A, B, C)
where
    A: CostThatAddsUp<Total = u64>,
    B: CostThatAddsUp<Total = u64>,
    C: CostThatAddsUp,
    C::Total: Part,
{
}

impl<S: States, C: Cost, F: FnMut(S::State, &mut NextAtCost<S, C>)> Dijkstra<S, C, F> {
    /// Makes this search an A*, which first tries the states that seem nearest to the goal.
    ///
    /// `estimate` tells what the rest of the way from a state costs at least. It must be 0 at each
    /// goal, and **no move may lower it by more than that move costs**. Otherwise the answer can be
    /// wrong.
    ///
    /// `k` times the [Manhattan distance](crate::Pos::manhattan) to the one goal is safe if each move
    /// costs at least `k` times the Manhattan distance between its own two ends. For four-way steps,
    /// `k` is the least cost. A diagonal step, a jump, a portal or a step over joined edges goes
    /// farther, so it needs a smaller `k` or another estimate.
    ///
    /// In a tuple of costs, only the last part may be an `f64`:
    ///
    /// ```compile_fail,E0277
    /// bfs_core::dijkstra(2, [0], |_, next| next.push(1, (0.5, 1))).guided_by(|_| (0.0, 0));
    /// ```
    ///
    /// ```
    /// use bfs_core::{dijkstra, Pos, Size};
    ///
    /// let size = Size::new(1000, 1000);
    /// let goal = size.last_cell();
    /// let search = dijkstra(size, [Pos::new(0, 0)], |at, next| {
    ///     next.extend(size.neighbors(at).map(|to| (to, 1)));
    /// });
    /// let guided = search.guided_by(|at| at.manhattan(goal));
    /// assert_eq!(guided.distance_to(|at| at == goal), Some(1998));
    /// ```
    ///
    /// # Panics
    /// If the search has yielded a state already. A question panics if a move that it takes, or the
    /// goal that it finds, breaks the rule. It cannot check what it never meets. So in a build with debug
    /// assertions it goes on after the goal, for up to 100,000 more states, only to check their moves.
    #[track_caller]
    pub fn guided_by<Rest: CostThatCanBeGuided<Total = C::Total>, E: FnMut(S::State) -> Rest>(
        self,
        estimate: E,
    ) -> Guided<S, C, F, E>
    where
        C: CostThatCanBeGuided,
    {
        assert_is_new(self.has_begun);
        Guided { search: self, estimate }
    }
}

/// An A* search, from [`Dijkstra::guided_by`].
///
/// A move takes a few steps. It keeps a bit for each state of the space, and each state that it visits.
#[must_use = "a search does nothing until it is asked a question, such as `distance_to`"]
pub struct Guided<S: States, C: Cost, F, E> {
    search: Dijkstra<S, C, F>,
    estimate: E,
}

/// The states that were visited, each with the index of the one before it.
type Trail<State> = Vec<(State, Option<usize>)>;

impl<S: States, C: Cost, F, E, Rest> Guided<S, C, F, E>
where
    F: FnMut(S::State, &mut NextAtCost<S, C>),
    E: FnMut(S::State) -> Rest,
    Rest: Cost<Total = C::Total>,
{
    /// The cost of the cheapest state for which `is_goal` holds.
    #[track_caller]
    pub fn distance_to(self, is_goal: impl FnMut(S::State) -> bool) -> Option<C::Total> {
        self.search_until(is_goal, &mut Trail::new())
    }

    /// A cheapest path from a source to a state for which `is_goal` holds, with both ends.
    #[track_caller]
    pub fn path_to(self, is_goal: impl FnMut(S::State) -> bool) -> Option<Vec<S::State>> {
        let mut trail = Trail::new();
        self.search_until(is_goal, &mut trail)?;
        let (states, parents): (Vec<_>, Vec<_>) = trail.into_iter().unzip();
        Some(path_to_last(&states, &parents))
    }

    #[track_caller]
    fn search_until(
        self,
        mut is_goal: impl FnMut(S::State) -> bool,
        trail: &mut Trail<S::State>,
    ) -> Option<C::Total> {
        let Guided {
            search: Dijkstra { mut space, mut moves, mut queue, sources, .. },
            mut estimate,
        } = self;
        let zero = C::Total::default();
        let mut visited = Visited::new(space.room());
        let mut heap = RadixHeap::new();
        // The offers with the least key. Taking the newest first leads straight on to the goal.
        let mut ties = Vec::new();
        let mut least_key = zero;
        let mut offers = sources;
        // The cost of the first goal, and the length of the trail up to it.
        let mut found: Option<(C::Total, usize)> = None;
        loop {
            let parent = trail.len().checked_sub(1);
            for offer in offers.drain(..) {
                let key = estimate(offer.state.clone()).added_to(offer.total);
                let key =
                    key.expect("an estimate is negative or not a number, or a total overflows");
                assert!(
                    !key.is_clearly_below(least_key),
                    "a move lowers the estimate by more than it costs, so the answer could be wrong"
                );
                visited.grow_to(offer.number);
                if visited.contains(offer.number) {
                    continue;
                } else if key > least_key {
                    heap.push(least_key, key, (offer, parent));
                } else {
                    ties.push((offer, parent));
                }
            }
            if ties.is_empty() {
                least_key = heap.take_least(&mut ties).unwrap_or(least_key);
            }
            let Some((Offer { state, number, total }, parent)) = ties.pop() else { break };
            if !visited.insert(number) {
                continue;
            }
            trail.push((state.clone(), parent));
            if is_goal(state.clone()) {
                let is_zero = estimate(state.clone()).added_to(zero) == Some(zero);
                assert!(is_zero, "the estimate is not 0 at the goal, so the answer could be wrong");
                found.get_or_insert((total, trail.len()));
            }
            if found.is_some_and(|(_, length)| trail.len() == length + CHECKED_STATES) {
                break;
            }
            queue.now = total;
            moves(state, &mut NextAtCost::new(&mut space, &mut queue, Some(&mut offers)));
        }
        let (total, length) = found?;
        trail.truncate(length);
        Some(total)
    }
}
