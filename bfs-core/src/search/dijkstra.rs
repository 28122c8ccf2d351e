//! Dijkstra's algorithm.
//!
//! No cost is negative, so nothing can undercut the cheapest state that waits: its cost is final.

use super::arrivals::{Arrivals, Ties};
use super::cost::{Cost, Total};
use super::cost_queue::CostQueue;
use super::distances::{CostTable, Costs, Distances};
use super::paths::Paths;
use super::states::{assert_is_new, States};
use crate::grid::bits::BitGrid;
use crate::grid::collections::Collection;
use crate::grid::geometry::{Pos, Size};

/// Starts a search for the cheapest ways from all `sources`, which cost 0.
///
/// It is [`bfs`](crate::bfs) with a cost on each move. Costs are integers or `bool`, whose totals
/// are `u64`, or they are `f64`. A cost may also be a tuple of two or three of these, such as
/// `(price, 1)`: the first part decides, and later ones break ties. With [`Bottleneck`](crate::Bottleneck),
/// a path costs as much as its worst move. [`Dijkstra`] states the time and the memory.
///
/// ```
/// // From 1 to 12, where adding one costs 3 and doubling costs 5: 1, 2, 3, 6, 12.
/// let search = bfs_core::dijkstra(100, [1], |number, next| {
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
    Dijkstra::new(space, sources.items().map(|source| (source, Some(C::Total::default()))), moves)
}

/// Like [`dijkstra`], but each source comes with the cost of starting there.
///
/// ```
/// // Each step costs 2. Starting at 0 is free, and starting at 7 costs 5.
/// let search = bfs_core::dijkstra_from(10, [(0, 0), (7, 5)], |at, next| next.push((at + 1) % 10, 2));
/// assert_eq!(search.distance_to(|at| at == 8), Some(7));
/// ```
///
/// # Panics
/// In the same cases as [`dijkstra`].
#[track_caller]
pub fn dijkstra_from<S: States, C: Cost, F: FnMut(S::State, &mut NextAtCost<S, C>), Form>(
    space: S,
    sources: impl Collection<(S::State, C), Form>,
    moves: F,
) -> Dijkstra<S, C, F> {
    let with_total = |(source, cost): (S::State, C)| (source, cost.added_to(C::Total::default()));
    Dijkstra::new(space, sources.items().map(with_total), moves)
}

const BAD_COST: &str = "a cost is negative or not a number, or a total overflows";

/// A lazy search that yields each reachable state once, with its least cost, cheapest first.
///
/// While costs are whole numbers below 64, a move takes O(1), and memory is the queue and a byte for
/// each state of the space. Other costs take a few steps more, and 8 bytes for each state and part.
#[must_use = "a search does nothing until it is asked a question, such as `distance_to`"]
pub struct Dijkstra<S: States, C: Cost, F> {
    pub(super) space: S,
    pub(super) moves: F,
    pub(super) queue: CostQueue<S::State, C::Total>,
    pub(super) sources: Vec<Offer<S::State, C::Total>>,
    pub(super) has_begun: bool,
}

/// Takes the moves of one state in [`dijkstra`].
pub struct NextAtCost<'a, S: States, C: Cost> {
    space: &'a mut S,
    queue: &'a mut CostQueue<S::State, C::Total>,
    /// If there is a list, it takes the moves in place of the queue. Where there is none, the
    /// compiler drops this test.
    list: Option<&'a mut Vec<Offer<S::State, C::Total>>>,
}

/// A way to a state, and its cost.
pub struct Offer<State, Total> {
    pub state: State,
    pub number: usize,
    pub total: Total,
}

impl<'a, S: States, C: Cost> NextAtCost<'a, S, C> {
    /// Adds a move to `state`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State, cost: C) {
        let total = cost.added_to(self.queue.now);
        self.offer(state, total.expect(BAD_COST));
    }

    /// Pushes each of `moves`: a state, and what the move to it costs.
    #[inline(always)]
    #[track_caller]
    pub fn extend(&mut self, moves: impl IntoIterator<Item = (S::State, C)>) {
        for (state, cost) in moves {
            self.push(state, cost);
        }
    }

    /// The least cost of the state whose moves these are.
    #[inline]
    pub fn distance(&self) -> C::Total {
        self.queue.now
    }

    #[inline(always)]
    pub(super) fn new(
        space: &'a mut S,
        queue: &'a mut CostQueue<S::State, C::Total>,
        list: Option<&'a mut Vec<Offer<S::State, C::Total>>>,
    ) -> Self {
        NextAtCost { space, queue, list }
    }

    /// Takes the cheapest state that waits, whose cost is then final, with its number.
    #[inline(always)]
    fn take_cheapest(&mut self) -> Option<(S::State, usize)> {
        loop {
            let state = self.queue.pop()?;
            let number = self.space.numbered(&state);
            if self.queue.settle(number) {
                return Some((state, number));
            }
        }
    }

    #[inline(always)]
    #[track_caller]
    fn offer(&mut self, state: S::State, total: C::Total) {
        let number = self.space.numbered(&state);
        if S::GROWS {
            self.queue.grow_to(number);
        }
        match &mut self.list {
            Some(list) => list.push(Offer { state, number, total }),
            None => self.queue.offer(number, total, state),
        }
    }
}

impl<S: States, C: Cost, F: FnMut(S::State, &mut NextAtCost<S, C>)> Dijkstra<S, C, F> {
    /// The cost of the first state for which `is_goal` holds.
    ///
    /// It takes the search by value, so you can ask only once. To ask about several goals, call [`distances`](Dijkstra::distances) or
    /// [`paths`](Dijkstra::paths).
    ///
    /// ```compile_fail,E0382
    /// let search = bfs_core::dijkstra(9, [0], |at, next| next.push((at + 1) % 9, 2));
    /// search.distance_to(|at| at == 5);
    /// search.distance_to(|at| at == 2);
    /// ```
    pub fn distance_to(mut self, mut is_goal: impl FnMut(S::State) -> bool) -> Option<C::Total> {
        self.search_until(|state, _, _| is_goal(state)).map(|(_, cost)| cost)
    }

    /// Runs the whole search, and keeps the cost of each state.
    ///
    /// # Panics
    /// If the search has yielded a state already.
    #[track_caller]
    pub fn distances(mut self) -> Costs<S, C::Total> {
        assert_is_new(self.has_begun);
        let mut totals = vec![C::Total::NEVER; self.space.room()];
        self.search_until(|_, number, total| {
            if number >= totals.len() {
                totals.resize(number + 1, C::Total::NEVER);
            }
            totals[number] = total;
            false
        });
        Distances::new(self.space, CostTable(totals))
    }

    /// A cheapest path from a source to the first state for which `is_goal` holds, with both ends.
    ///
    /// It keeps every state that it visits, and 4 more bytes for each state of the space.
    ///
    /// # Panics
    /// If the search has yielded a state already.
    #[track_caller]
    pub fn path_to(mut self, mut is_goal: impl FnMut(S::State) -> bool) -> Option<Vec<S::State>> {
        let mut goal = None;
        let arrivals = self.record_until(Ties::Drop, |state| {
            goal = is_goal(state.clone()).then_some(state);
            goal.is_some()
        });
        Some(arrivals.path_to(&self.space, goal?))
    }

    /// Runs the whole search, and keeps all its cheapest paths. [`Paths`] states the cost.
    ///
    /// # Panics
    /// If the search has yielded a state already.
    #[track_caller]
    pub fn paths(mut self) -> Paths<S, C::Total> {
        let arrivals = self.record_until(Ties::Keep, |_| false);
        Paths::new(self.space, arrivals).sorted_topologically()
    }

    /// Finishes the search, and returns the states that it yields from now on, cheapest first.
    pub fn states(self) -> Vec<S::State> {
        self.map(|(state, _)| state).collect()
    }

    #[track_caller]
    fn new(
        mut space: S,
        totals: impl Iterator<Item = (S::State, Option<C::Total>)>,
        moves: F,
    ) -> Self {
        let mut queue = CostQueue::new(space.room());
        let mut sources = Vec::new();
        let mut next = NextAtCost::<S, C>::new(&mut space, &mut queue, Some(&mut sources));
        for (source, total) in totals {
            next.offer(source, total.expect(BAD_COST));
        }
        for Offer { state, number, total } in &sources {
            queue.offer(*number, *total, state.clone());
        }
        Dijkstra { space, moves, queue, sources, has_begun: false }
    }

    /// Searches up to the first goal, and returns the best moves so far.
    #[track_caller]
    fn record_until(
        &mut self,
        ties: Ties,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Arrivals<S::State, C::Total> {
        assert_is_new(self.has_begun);
        let Dijkstra { space, moves, queue, sources, .. } = self;
        let mut arrivals = Arrivals::new(space.room());
        for source in sources {
            arrivals.offer(source.number, source.total, Ties::Drop);
        }
        let mut offers = Vec::new();
        loop {
            let mut next = NextAtCost::new(space, queue, Some(&mut offers));
            let Some((state, left)) = next.take_cheapest() else { return arrivals };
            moves(state.clone(), &mut next);
            if is_goal(state.clone()) {
                return arrivals;
            }
            arrivals.leave(state);
            for Offer { state, number, total } in offers.drain(..).filter(|to| to.number != left) {
                arrivals.offer(number, total, ties);
                queue.offer(number, total, state);
            }
        }
    }

    /// `is_goal` gets a state, its number and its cost.
    fn search_until(
        &mut self,
        is_goal: impl FnMut(S::State, usize, C::Total) -> bool,
    ) -> Option<(S::State, C::Total)> {
        self.has_begun = true;
        let Dijkstra { space, moves, queue, .. } = self;
        let goal = expand_cheapest(space, moves, queue, is_goal)?;
        Some((goal, queue.now))
    }
}

impl<C: Cost, F: FnMut(Pos, &mut NextAtCost<Size, C>)> Dijkstra<Size, C, F> {
    /// Finishes the search, and returns all the cells that it has visited.
    pub fn reached(mut self) -> BitGrid {
        self.search_until(|_, _, _| false);
        BitGrid::from_fn(self.space, |at| self.queue.was_offered(self.space.cell_number(at)))
    }
}

impl<S: States, C: Cost, F: FnMut(S::State, &mut NextAtCost<S, C>)> Iterator for Dijkstra<S, C, F> {
    type Item = (S::State, C::Total);

    fn next(&mut self) -> Option<Self::Item> {
        self.search_until(|_, _, _| true)
    }
}

/// Takes the moves of one state after another, up to and including the first goal.
///
/// As separate arguments of a function of its own, the compiler knows that these parts do not
/// overlap, and need not load them again after each write.
#[inline(never)]
fn expand_cheapest<S: States, C: Cost>(
    space: &mut S,
    moves: &mut impl FnMut(S::State, &mut NextAtCost<S, C>),
    queue: &mut CostQueue<S::State, C::Total>,
    mut is_goal: impl FnMut(S::State, usize, C::Total) -> bool,
) -> Option<S::State> {
    let mut next = NextAtCost::new(space, queue, None);
    loop {
        let (state, number) = next.take_cheapest()?;
        moves(state.clone(), &mut next);
        if is_goal(state.clone(), number, next.queue.now) {
            return Some(state);
        }
    }
}
