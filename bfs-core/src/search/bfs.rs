//! Breadth-first search: a queue of states over a bitset visited array.

use super::arrivals::{Arrivals, Ties};
use super::distances::{Distances, StepTable};
use super::moves::Next;
use super::paths::Paths;
use super::states::{assert_is_new, States};
use super::visited::Visited;
use crate::grid::bits::BitGrid;
use crate::grid::collections::Collection;
use crate::grid::geometry::{Pos, Size};
use std::collections::VecDeque;

/// Starts a breadth-first search from all `sources` at distance 0.
///
/// `space` is a [`Space`](crate::Space) or [`AnyState`](crate::AnyState). `moves` is called once for
/// each state that is reached, and pushes the states one step from it. [`Bfs`] states the cost.
///
/// ```
/// // From 5 to 17 by adding one or doubling: 5, 6, 7, 8, 16, 17.
/// let search = bfs_core::bfs(100, [5], |number, next| {
///     if number < 50 {
///         next.push(number + 1);
///         next.push(number * 2);
///     }
/// });
/// assert_eq!(search.distance_to(|number| number == 17), Some(5));
/// ```
///
/// # Panics
/// The search panics if a source or a move is outside `space`.
#[track_caller]
pub fn bfs<S: States, F: FnMut(S::State, &mut Next<S>), Form>(
    space: S,
    sources: impl Collection<S::State, Form>,
    moves: F,
) -> Bfs<S, F> {
    let visited = Visited::new(space.room());
    let mut search =
        Bfs { space, moves, visited, queue: Vec::new(), counters: Counters::default() };
    for source in sources.items() {
        search.add_state(source);
    }
    search
}

/// A lazy search that yields each reachable state once, with its distance, nearest first.
///
/// To stop early, stop iterating. Time is linear in the states and moves that it meets. Memory is
/// one bit for each state of the space, and the queue. A state's moves are taken *before* it is
/// yielded, so what a loop's body changes cannot affect them: use [`add_state`](Bfs::add_state).
///
/// ```
/// use bfs_core::{bfs, Pos, Size, KNIGHT};
///
/// let board = Size::new(8, 8);
/// let knight = bfs(board, [Pos::new(0, 0)], |at, next| next.extend(board.moves(at, KNIGHT)));
/// let within_one_move = knight.take_while(|&(_, distance)| distance <= 1);
/// assert_eq!(within_one_move.count(), 3);
/// ```
#[must_use = "a search does nothing until it is asked a question, such as `distance_to`"]
pub struct Bfs<S: States, F> {
    space: S,
    moves: F,
    visited: Visited,
    queue: Vec<S::State>,
    counters: Counters,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    /// The states of the queue before this place have been yielded.
    front: usize,
    /// The place in the queue where the next level starts.
    level_end: usize,
    /// How many levels have begun.
    levels: usize,
}

/// The queue drops its yielded states when it has this many, which is rare enough to cost little.
const MOST_YIELDED: usize = 256;

impl<S: States, F: FnMut(S::State, &mut Next<S>)> Bfs<S, F> {
    /// The distance of the first state for which `is_goal` holds.
    ///
    /// It uses up the search. To ask about several goals, call [`distances`](Bfs::distances) or
    /// [`paths`](Bfs::paths).
    ///
    /// ```compile_fail,E0382
    /// let search = bfs_core::bfs(9, [0], |at, next| next.push((at + 1) % 9));
    /// search.distance_to(|at| at == 5);
    /// search.distance_to(|at| at == 2);
    /// ```
    #[inline]
    pub fn distance_to(mut self, mut is_goal: impl FnMut(S::State) -> bool) -> Option<usize> {
        self.search_until(|state, _| is_goal(state)).map(|(_, distance)| distance)
    }

    /// Runs the whole search, and keeps the distance of each state.
    ///
    /// It costs the search's time, and 4 bytes for each state of the space.
    ///
    /// ```
    /// use bfs_core::{bfs, Pos, Size, KING};
    ///
    /// let board = Size::new(8, 8);
    /// let king = bfs(board, [Pos::new(0, 0)], |at, next| next.extend(board.moves(at, KING)));
    /// assert_eq!(king.distances().get(Pos::new(7, 3)), Some(7));
    /// ```
    ///
    /// # Panics
    /// If the search has yielded a state already, or if a distance is `u32::MAX` or more.
    #[track_caller]
    pub fn distances(mut self) -> Distances<S> {
        assert_is_new(self.has_begun());
        let mut table = StepTable::new(self.space.room());
        while let Some((state, distance)) = self.next() {
            let number = self.space.numbered(&state);
            table.grow_to(number);
            table.record(number, distance);
        }
        Distances::new(self.space, table)
    }

    /// Runs the whole search, and keeps all its shortest paths. [`Paths`] states the cost.
    ///
    /// # Panics
    /// If the search has yielded a state already.
    #[track_caller]
    pub fn paths(self) -> Paths<S> {
        assert_is_new(self.has_begun());
        let Bfs { mut space, mut moves, mut visited, queue: sources, .. } = self;
        let mut arrivals = Arrivals::new(&mut space, &sources);
        let mut queue = VecDeque::from_iter(sources.into_iter().map(|source| (source, 0)));
        let mut targets = Vec::new();
        while let Some((state, distance)) = queue.pop_front() {
            let mut next = Next::new(&mut space, &mut visited, &mut targets, distance);
            next.keeps_all = true;
            moves(state.clone(), &mut next);
            arrivals.leave(state);
            for target in targets.drain(..) {
                if arrivals.offer(space.numbered(&target), distance as u64 + 1, Ties::Keep) {
                    queue.push_back((target, distance + 1));
                }
            }
        }
        Paths::new(space, arrivals, |key| key as usize)
    }

    /// Finishes the search, and returns the states that it yields from now on, nearest first.
    pub fn states(self) -> Vec<S::State> {
        self.map(|(state, _)| state).collect()
    }

    /// Queues `state` as one more move from the state that was yielded last, or as a source if
    /// none was. Tells whether it is new; if not, nothing happens.
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[inline]
    #[track_caller]
    pub fn add_state(&mut self, state: S::State) -> bool {
        let Bfs { space, visited, queue, .. } = self;
        let length = queue.len();
        Next::new(space, visited, queue, 0).visit(state);
        queue.len() > length
    }

    /// Whether `state` has been yielded or waits in the queue.
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[inline]
    #[track_caller]
    pub fn has_visited(&self, state: S::State) -> bool {
        self.space.number_of(&state).is_some_and(|number| self.visited.contains(number))
    }

    pub(super) fn has_begun(&self) -> bool {
        self.counters.levels > 0
    }

    /// The number of states that wait in the queue.
    pub(super) fn queue_length(&self) -> usize {
        self.queue.len() - self.counters.front
    }

    #[inline]
    fn search_until(
        &mut self,
        is_goal: impl FnMut(S::State, usize) -> bool,
    ) -> Option<(S::State, usize)> {
        let Bfs { space, moves, visited, queue, counters } = self;
        expand(space, moves, visited, queue, counters, is_goal)
    }
}

impl<F: FnMut(Pos, &mut Next<Size>)> Bfs<Size, F> {
    /// Finishes the search, and returns all the cells that it has visited.
    pub fn reached(mut self) -> BitGrid {
        self.search_until(|_, _| false);
        BitGrid::from_fn(self.space, |at| self.has_visited(at))
    }
}

/// Takes the moves of one state after another, up to and including the first goal.
///
/// As separate arguments of a function of its own, the compiler knows that these parts do not
/// overlap, and need not load them again after each write.
#[inline(never)]
fn expand<S: States>(
    space: &mut S,
    moves: &mut impl FnMut(S::State, &mut Next<S>),
    visited: &mut Visited,
    queue: &mut Vec<S::State>,
    counters: &mut Counters,
    mut is_goal: impl FnMut(S::State, usize) -> bool,
) -> Option<(S::State, usize)> {
    let mut targets = Vec::new();
    loop {
        let state = queue.get(counters.front)?.clone();
        if counters.front == counters.level_end {
            if counters.front >= MOST_YIELDED {
                queue.drain(..std::mem::take(&mut counters.front));
            }
            counters.level_end = queue.len();
            counters.levels += 1;
        }
        counters.front += 1;
        let distance = counters.levels - 1;
        if S::GROWS {
            // Hashed look-ups that come one straight after another wait for memory at the same time.
            moves(state.clone(), &mut Next::new(space, visited, &mut targets, distance));
            let mut next = Next::new(space, visited, queue, distance);
            targets.drain(..).for_each(|target| next.visit(target));
        } else {
            moves(state.clone(), &mut Next::new(space, visited, queue, distance));
        }
        if is_goal(state.clone(), distance) {
            return Some((state, distance));
        }
    }
}

impl<S: States, F: FnMut(S::State, &mut Next<S>)> Iterator for Bfs<S, F> {
    type Item = (S::State, usize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.search_until(|_, _| true)
    }

    /// `count`, `last` and `for_each` come here, and run the whole search in one loop.
    #[inline]
    fn fold<T, G: FnMut(T, Self::Item) -> T>(mut self, start: T, mut combine: G) -> T {
        let mut total = Some(start);
        self.search_until(|state, distance| {
            total = total.take().map(|total| combine(total, (state, distance)));
            false
        });
        total.expect("each turn puts it back")
    }
}
