//! A*: Dijkstra's algorithm, with each state's cost so far plus an estimate of the rest as its key.

use super::cost::{Cost, Total};
use super::dijkstra::{Dijkstra, NextAtCost, Offer};
use super::path::path_to_last;
use super::radix_heap::RadixHeap;
use super::states::{assert_is_new, States};
use super::visited::Visited;

impl<S: States, C: Cost, F: FnMut(S::State, &mut NextAtCost<S, C>)> Dijkstra<S, C, F> {
    /// Makes this search an A*, which first tries the states that seem nearest to the goal.
    ///
    /// `estimate` tells what the rest of the way from a state costs at least. It must be 0 at each
    /// goal, and **no move may lower it by more than that move costs**. Otherwise the answer can be
    /// wrong. On a grid, [`Pos::manhattan`](crate::Pos::manhattan) times the least cost is safe.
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
    /// goal that it finds, breaks the rule. It cannot check the moves and goals that it never meets.
    #[track_caller]
    pub fn guided_by<Rest: Cost<Total = C::Total>, E: FnMut(S::State) -> Rest>(
        self,
        estimate: E,
    ) -> Guided<S, C, F, E> {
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
        let Guided { search: Dijkstra { mut space, mut moves, mut queue, .. }, mut estimate } =
            self;
        let zero = C::Total::default();
        let mut visited = Visited::new(space.room());
        let mut heap = RadixHeap::new();
        // The offers with the least key. Taking the newest first leads straight on to the goal.
        let mut ties = Vec::new();
        let mut least_key = zero;
        let as_offer = |state: &S::State| Offer {
            number: space.numbered(state),
            total: zero,
            state: state.clone(),
        };
        let mut offers = Vec::from_iter(queue.sources().iter().map(as_offer));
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
                least_key = heap.take_least(&mut ties)?;
            }
            let (Offer { state, number, total }, parent) = ties.pop()?;
            if !visited.insert(number) {
                continue;
            }
            trail.push((state.clone(), parent));
            if is_goal(state.clone()) {
                let is_zero = estimate(state).added_to(zero) == Some(zero);
                assert!(is_zero, "the estimate is not 0 at the goal, so the answer could be wrong");
                return Some(total);
            }
            queue.now = total;
            moves(state, &mut NextAtCost::new(&mut space, &mut queue, Some(&mut offers)));
        }
    }
}
