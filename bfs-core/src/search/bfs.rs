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
#[inline(always)]
#[track_caller]
pub fn bfs<S: States, F: FnMut(S::State, &mut Next<S>), Form>(
    mut space: S,
    sources: impl Collection<S::State, Form>,
    moves: F,
) -> Bfs<S, F> {
    let mut visited = Visited::new(space.room());
    let mut queue = Vec::new();
    for source in sources.items() {
        Next::new(&mut space, &mut visited, &mut queue, 0).visit(source);
    }
    let level = Level { states: Vec::new(), yielded: 0, count: 0 };
    Bfs { space, moves, visited, level, queue }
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
    level: Level<S::State>,
    /// The states of the next level.
    queue: Vec<S::State>,
}

/// The front of the queue: the states at the distance that the search has come to.
struct Level<State> {
    states: Vec<State>,
    yielded: usize,
    /// How many levels have begun.
    count: usize,
}

impl<S: States, F: FnMut(S::State, &mut Next<S>)> Bfs<S, F> {
    /// The distance of the first state for which `is_goal` holds.
    ///
    /// It takes the search by value, so you can ask only once. To ask about several goals, call [`distances`](Bfs::distances) or
    /// [`paths`](Bfs::paths).
    ///
    /// ```compile_fail,E0382
    /// let search = bfs_core::bfs(9, [0], |at, next| next.push((at + 1) % 9));
    /// search.distance_to(|at| at == 5);
    /// search.distance_to(|at| at == 2);
    /// ```
    #[inline(always)]
    pub fn distance_to(self, mut is_goal: impl FnMut(S::State) -> bool) -> Option<usize> {
        self.search_until(|state, _| is_goal(state))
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
        let mut arrivals = Arrivals::new(space.room());
        for source in &sources {
            arrivals.offer(space.numbered(source), 0, Ties::Drop);
        }
        let mut queue = VecDeque::from_iter(sources.into_iter().map(|source| (source, 0)));
        let mut targets = Vec::new();
        while let Some((state, distance)) = queue.pop_front() {
            let mut next = Next::new(&mut space, &mut visited, &mut targets, distance);
            next.keeps_all = true;
            moves(state.clone(), &mut next);
            arrivals.leave(state);
            for target in targets.drain(..) {
                if arrivals.offer(space.numbered(&target), distance + 1, Ties::Keep) {
                    queue.push_back((target, distance + 1));
                }
            }
        }
        Paths::new(space, arrivals)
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

    /// Whether `state` has been yielded or waits in the queue. A state outside the space has not.
    #[inline]
    #[track_caller]
    pub fn has_visited(&self, state: S::State) -> bool {
        self.space.number_of(&state).is_some_and(|number| self.visited.contains(number))
    }

    pub(super) fn has_begun(&self) -> bool {
        self.level.count > 0
    }

    /// The number of states that wait in the queue.
    pub(super) fn queue_length(&self) -> usize {
        self.level.states.len() - self.level.yielded + self.queue.len()
    }

    /// The distance of the first goal. As separate variables, the parts can stay in registers.
    #[inline(always)]
    fn search_until(self, mut is_goal: impl FnMut(S::State, usize) -> bool) -> Option<usize> {
        let Bfs { mut space, mut moves, mut visited, mut level, mut queue } = self;
        loop {
            let (state, distance) =
                expand(&mut space, &mut moves, &mut visited, &mut level, &mut queue)?;
            if is_goal(state, distance) {
                return Some(distance);
            }
        }
    }
}

impl<F: FnMut(Pos, &mut Next<Size>)> Bfs<Size, F> {
    /// Finishes the search, and returns all the cells that it has visited.
    pub fn reached(mut self) -> BitGrid {
        while self.next().is_some() {}
        BitGrid::from_fn(self.space, |at| self.has_visited(at))
    }
}

/// Takes the next state from the queue, and queues its moves.
#[inline(always)]
fn expand<S: States>(
    space: &mut S,
    moves: &mut impl FnMut(S::State, &mut Next<S>),
    visited: &mut Visited,
    level: &mut Level<S::State>,
    queue: &mut Vec<S::State>,
) -> Option<(S::State, usize)> {
    if level.yielded >= level.states.len() {
        queue.first()?;
        std::mem::swap(&mut level.states, queue);
        queue.clear();
        level.yielded = 0;
        level.count += 1;
    }
    let state = level.states[level.yielded].clone();
    let distance = level.count - 1;
    level.yielded += 1;
    let old_length = queue.len();
    moves(state.clone(), &mut Next::new(space, visited, queue, distance));
    if S::GROWS {
        // Hashed look-ups that come one straight after another wait for memory at the same time.
        let mut length = old_length;
        for place in old_length..queue.len() {
            let number = space.numbered(&queue[place]);
            visited.grow_to(number);
            if visited.insert(number) {
                queue.swap(length, place);
                length += 1;
            }
        }
        queue.truncate(length);
    }
    Some((state, distance))
}

impl<S: States, F: FnMut(S::State, &mut Next<S>)> Iterator for Bfs<S, F> {
    type Item = (S::State, usize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let Bfs { space, moves, visited, level, queue } = self;
        expand(space, moves, visited, level, queue)
    }

    /// `count`, `last` and `for_each` come here, and run the whole search in one loop.
    #[inline]
    fn fold<T, G: FnMut(T, Self::Item) -> T>(self, start: T, mut combine: G) -> T {
        let mut total = Some(start);
        self.search_until(|state, distance| {
            total = total.take().map(|total| combine(total, (state, distance)));
            false
        });
        total.expect("each turn puts it back")
    }
}
