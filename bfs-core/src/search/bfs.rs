//! Breadth-first search: a queue of states over a bitset visited array.

use super::distances::Distances;
use super::space::Space;
use super::visited::Visited;

/// A lazy search that yields each reachable state once, with its distance, nearest first.
///
/// To stop early, stop iterating. Time is linear in the states and moves that it meets. Memory is
/// one bit for each state of the space, and the queue. A state's moves are taken *before* it is
/// yielded, so what a loop's body changes cannot affect them: use [`add_state`](Bfs::add_state).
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
    visited: Visited,
    /// The current level, of which the first `yielded` states are done.
    level: Vec<S::State>,
    yielded: usize,
    next_level: Vec<S::State>,
    /// The distance of the states in `next_level`.
    next_distance: usize,
}

/// The two kinds of closure that give moves. Users never name this trait.
pub trait Moves<State> {
    type Targets: IntoIterator<Item = State>;
    fn targets(&mut self, from: State, time: usize) -> Self::Targets;
}

/// Wraps a closure that is told the time.
pub struct Timed<F>(F);

impl<State, I: IntoIterator<Item = State>, F: FnMut(State) -> I> Moves<State> for F {
    type Targets = I;

    #[inline]
    fn targets(&mut self, from: State, _time: usize) -> I {
        self(from)
    }
}

impl<State, I: IntoIterator<Item = State>, F: FnMut(State, usize) -> I> Moves<State> for Timed<F> {
    type Targets = I;

    #[inline]
    fn targets(&mut self, from: State, time: usize) -> I {
        self.0(from, time)
    }
}

impl<S: Space, F: FnMut(S::State) -> I, I: IntoIterator<Item = S::State>> Bfs<S, F> {
    /// Starts from all `sources` at distance 0. `moves` gives the states one step from a state.
    ///
    /// The search panics if a source or a move is outside `space`.
    pub fn new(space: S, sources: impl IntoIterator<Item = S::State>, moves: F) -> Self {
        Bfs::start(space, sources, moves)
    }
}

impl<S: Space, F: FnMut(S::State, usize) -> I, I: IntoIterator<Item = S::State>> Bfs<S, Timed<F>> {
    /// Like [`new`](Bfs::new) in cost and panics, but `moves` is also told the state's distance.
    ///
    /// A state is still visited only once, at its earliest time. If arriving later can help, as
    /// with a gate that opens, put the time or its remainder in the state.
    ///
    /// ```
    /// use bfs_core::Bfs;
    ///
    /// // Each jump is one longer than the last: 0, 1, 3, 6.
    /// let mut jumps = Bfs::timed(99, [0], |at: usize, time| [at + time + 1]);
    /// assert_eq!(jumps.distance_to(|at| at == 6), Some(3));
    /// ```
    pub fn timed(space: S, sources: impl IntoIterator<Item = S::State>, moves: F) -> Self {
        Bfs::start(space, sources, Timed(moves))
    }
}

impl<S: Space, F: Moves<S::State>> Bfs<S, F> {
    fn start(space: S, sources: impl IntoIterator<Item = S::State>, moves: F) -> Self {
        let (visited, level, next_level) = (Visited::new(space.count()), Vec::new(), Vec::new());
        let mut search =
            Bfs { space, moves, visited, level, yielded: 0, next_level, next_distance: 0 };
        for source in sources {
            search.add_state(source);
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
    #[inline]
    pub fn distance_to(&mut self, is_goal: impl FnMut(S::State) -> bool) -> Option<usize> {
        self.search_until(is_goal).map(|(_, distance)| distance)
    }

    /// Finishes the search, and keeps the distance of each state that it yields from now on.
    ///
    /// It costs the search's time, and 4 bytes for each state of the space.
    ///
    /// ```
    /// use bfs_core::{Bfs, Pos, Size, KING};
    ///
    /// let board = Size::new(8, 8);
    /// let king = Bfs::new(board, [Pos::new(0, 0)], |at| board.moves(at, KING)).distances();
    /// assert_eq!(king.get(Pos::new(7, 3)), Some(7));
    /// ```
    ///
    /// # Panics
    /// If a distance is `u32::MAX` or more.
    pub fn distances(self) -> Distances<S>
    where
        S: Clone,
    {
        let mut distances = Distances::unreached(self.space.clone());
        self.for_each(|(state, distance)| distances.record(state, distance));
        distances
    }

    /// Finishes the search, then visits all that is left to reach from `source`.
    ///
    /// Gives the size of that region, which is 0 if `source` was visited before.
    pub fn flood(&mut self, source: S::State) -> usize {
        self.for_each(drop);
        self.next_distance = 0;
        self.add_state(source);
        self.count()
    }

    /// Queues `state` as one more move from the state that was yielded last, or as a source if
    /// none was. Tells whether it is new; if not, nothing happens. O(1).
    ///
    /// ```
    /// let mut search = bfs_core::Bfs::new(10, [0], |_| []);
    /// assert_eq!(search.next(), Some((0, 0)));
    /// assert!(search.add_state(7) && !search.add_state(0));
    /// assert_eq!(search.next(), Some((7, 1)));
    /// ```
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[inline]
    pub fn add_state(&mut self, state: S::State) -> bool {
        let is_new = self.visited.insert(self.space.index(state));
        if is_new {
            self.next_level.push(state);
        }
        is_new
    }

    /// Whether `state` has been yielded or waits in the queue. O(1).
    ///
    /// ```
    /// let search = bfs_core::Bfs::new(10, [4], |_| []);
    /// assert!(search.has_visited(4) && !search.has_visited(5));
    /// ```
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[inline]
    pub fn has_visited(&self, state: S::State) -> bool {
        self.visited.contains(self.space.index(state))
    }

    /// The number of states that wait in the queue.
    pub(super) fn queue_length(&self) -> usize {
        self.level.len() - self.yielded + self.next_level.len()
    }

    /// Takes the moves of one state after another, up to and including the first goal.
    #[inline]
    fn search_until(
        &mut self,
        mut is_goal: impl FnMut(S::State) -> bool,
    ) -> Option<(S::State, usize)> {
        while self.queue_length() > 0 {
            if self.yielded == self.level.len() {
                self.level.clear();
                std::mem::swap(&mut self.level, &mut self.next_level);
                self.yielded = 0;
                self.next_distance += 1;
            }
            let (states, distance) = (&self.level[self.yielded..], self.next_distance - 1);
            let Bfs { space, moves, visited, next_level, .. } = self;
            let goal = expand(space, moves, visited, next_level, states, distance, &mut is_goal);
            self.yielded += goal.map_or(states.len(), |goal| goal + 1);
            if let Some(goal) = goal {
                return Some((states[goal], distance));
            }
        }
        None
    }
}

/// Queues the new targets of `states` up to the first goal, and gives that goal's place.
///
/// As separate arguments of a function of its own, the compiler knows that these parts do not
/// overlap, and need not load them again after each write.
#[inline(never)]
fn expand<S: Space>(
    space: &S,
    moves: &mut impl Moves<S::State>,
    visited: &mut Visited,
    next_level: &mut Vec<S::State>,
    states: &[S::State],
    distance: usize,
    is_goal: &mut impl FnMut(S::State) -> bool,
) -> Option<usize> {
    // Checking for overflow once here lets the compiler drop that check from each `index`.
    space.count();
    states.iter().position(|&state| {
        // Unlike a `for` loop, `for_each` lets the compiler unroll the moves.
        moves.targets(state, distance).into_iter().for_each(
            #[inline(always)]
            |target| {
                if visited.insert(space.index(target)) {
                    next_level.push(target);
                }
            },
        );
        is_goal(state)
    })
}

impl<S: Space, F: Moves<S::State>> Iterator for Bfs<S, F> {
    type Item = (S::State, usize);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.search_until(|_| true)
    }
}
