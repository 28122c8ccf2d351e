//! The general search: a queue of states over a bitset visited array.

use super::{Pos, Size};
use std::collections::VecDeque;
use std::iter::successors;

/// All the states that a search could reach, numbered so that each has one visited bit.
///
/// | Space | State |
/// |---|---|
/// | a [`Size`] | a [`Pos`] on that grid |
/// | a number `n` | a number below `n`: a floor, a heading, a set of keys |
/// | a pair of spaces, such as `(size, 2)` | a pair of their states |
pub trait Space {
    /// One state.
    type State: Copy;

    /// The number of states.
    fn count(&self) -> usize;

    /// The number of `state`, below [`count`](Space::count). Panics if it is outside the space.
    fn index(&self, state: Self::State) -> usize;
}

impl Space for usize {
    type State = usize;

    fn count(&self) -> usize {
        *self
    }

    #[inline]
    fn index(&self, state: usize) -> usize {
        assert!(state < *self, "state {state} is not below {self}");
        state
    }
}

impl Space for Size {
    type State = Pos;

    fn count(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    fn index(&self, at: Pos) -> usize {
        assert!(self.contains(at), "{at:?} is off the grid");
        at.row * self.cols + at.col
    }
}

impl<A: Space, B: Space> Space for (A, B) {
    type State = (A::State, B::State);

    fn count(&self) -> usize {
        self.0.count() * self.1.count()
    }

    fn index(&self, (first, second): Self::State) -> usize {
        self.0.index(first) * self.1.count() + self.1.index(second)
    }
}

/// A lazy search that yields each reachable state once, with its distance, nearest first.
///
/// To stop early, stop iterating. Memory is one bit a state, and the queue.
///
/// ```
/// use bfs_core::{Bfs, Pos, Size, KNIGHT};
///
/// let board = Size::new(8, 8);
/// let knight = Bfs::new(board, [Pos::new(0, 0)], |at| board.moves(at, KNIGHT));
/// let within_one_move = knight.take_while(|&(_, distance)| distance <= 1);
/// assert_eq!(within_one_move.count(), 3);
/// ```
pub struct Bfs<S: Space, F> {
    space: S,
    moves: F,
    visited: Vec<u64>,
    queue: VecDeque<(S::State, usize)>,
}

impl<S: Space, F: FnMut(S::State) -> I, I: IntoIterator<Item = S::State>> Bfs<S, F> {
    /// Starts from all `sources` at distance 0. `moves` gives the states one step from a state.
    ///
    /// The search panics if a source or a move is outside `space`.
    pub fn new(space: S, sources: impl IntoIterator<Item = S::State>, moves: F) -> Self {
        let mut search =
            Bfs { visited: vec![0; space.count() / 64 + 1], queue: VecDeque::new(), space, moves };
        for source in sources {
            search.visit(source, 0);
        }
        search
    }

    /// Searches on to the first state for which `is_goal` holds, and gives its distance.
    ///
    /// ```
    /// use bfs_core::Bfs;
    ///
    /// // From 5 to 17 by adding one or doubling: 5, 6, 7, 8, 16, 17.
    /// let moves = |n: usize| [n + 1, n * 2].into_iter().filter(|&n| n < 100);
    /// assert_eq!(Bfs::new(100, [5], moves).distance_to(|n| n == 17), Some(5));
    /// ```
    pub fn distance_to(&mut self, mut is_goal: impl FnMut(S::State) -> bool) -> Option<usize> {
        let goal = self.find(|&(state, _)| is_goal(state));
        goal.map(|(_, distance)| distance)
    }

    /// Finishes the search, then visits all that is left to reach from `source`.
    ///
    /// Gives the size of that region, which is 0 if `source` was visited before.
    pub fn flood(&mut self, source: S::State) -> usize {
        self.for_each(drop);
        self.visit(source, 0);
        self.count()
    }

    fn visit(&mut self, state: S::State, distance: usize) {
        let index = self.space.index(state);
        let (word, bit) = (&mut self.visited[index / 64], 1 << (index % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.queue.push_back((state, distance));
        }
    }
}

impl<S: Space, F: FnMut(S::State) -> I, I: IntoIterator<Item = S::State>> Iterator for Bfs<S, F> {
    type Item = (S::State, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let (state, distance) = self.queue.pop_front()?;
        for next in (self.moves)(state) {
            self.visit(next, distance + 1);
        }
        Some((state, distance))
    }
}

/// A shortest path from one of `sources` to a goal, with both ends. See [`Bfs::new`].
///
/// Unlike [`Bfs`], it keeps every state that it visits.
///
/// ```
/// use bfs_core::{shortest_path, BitGrid, Pos, Size};
///
/// let open = BitGrid::from_fn(Size::new(2, 2), |at| at != Pos::new(0, 1));
/// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 1));
/// let path = shortest_path(open.size(), [start], |at| open.neighbors(at), |at| at == goal);
/// assert_eq!(path, Some(vec![start, Pos::new(1, 0), goal]));
/// ```
pub fn shortest_path<S: Space, I: IntoIterator<Item = S::State>>(
    space: S,
    sources: impl IntoIterator<Item = S::State>,
    moves: impl FnMut(S::State) -> I,
    mut is_goal: impl FnMut(S::State) -> bool,
) -> Option<Vec<S::State>> {
    let mut search = Bfs::new(space, sources, moves);
    // States leave the queue in the order that they entered it, so one index serves both lists.
    let mut parents = vec![None; search.queue.len()];
    let mut states = Vec::new();
    loop {
        let (state, _) = search.next()?;
        let index = states.len();
        states.push(state);
        if is_goal(state) {
            let back = successors(Some(index), |&index| parents[index]);
            let mut path: Vec<S::State> = back.map(|index| states[index]).collect();
            path.reverse();
            return Some(path);
        }
        parents.resize(states.len() + search.queue.len(), Some(index));
    }
}
