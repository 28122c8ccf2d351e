//! 0-1 BFS.

use super::space::Space;
use super::visited::Visited;
use std::collections::VecDeque;

/// A lazy search over moves that cost 0 or 1. It yields each reachable state once, with the least
/// cost of reaching it, cheapest first.
///
/// Time is linear in the states and moves that it meets. Memory is two bits for each state of the
/// space, and the queue.
///
/// ```
/// use bfs_core::ZeroOneBfs;
///
/// // Doubling is free, and adding one costs 1.
/// let moves = |n: usize| [(n * 2, 0), (n + 1, 1)].into_iter().filter(|&(n, _)| n < 100);
/// assert_eq!(ZeroOneBfs::new(100, [1], moves).find(|&(n, _)| n == 12), Some((12, 1)));
/// ```
pub struct ZeroOneBfs<S: Space, F> {
    space: S,
    moves: F,
    /// The states whose cost is known: they are in `level` or were yielded.
    settled: Visited,
    /// The states that have ever been in `next_level`.
    postponed: Visited,
    /// States that cost `cost`. A free move adds to this level.
    level: VecDeque<S::State>,
    /// States that cost one more, unless a free move settles them first.
    next_level: Vec<S::State>,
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
    /// ```
    /// let mut search = bfs_core::ZeroOneBfs::new(2, [0], |_| [(1, 0)]);
    /// assert_eq!(search.nth(1), Some((1, 0)));
    /// ```
    ///
    /// # Panics
    /// The search panics if a source or a move is outside `space`, or if a cost is above 1.
    pub fn new(space: S, sources: impl IntoIterator<Item = S::State>, moves: F) -> Self {
        let (mut settled, postponed) = (Visited::new(space.count()), Visited::new(space.count()));
        let level = sources.into_iter().filter(|&at| settled.insert(space.index(at))).collect();
        ZeroOneBfs { space, moves, settled, postponed, level, next_level: Vec::new(), cost: 0 }
    }

    /// Searches on to the first state for which `is_goal` holds, and gives its cost. Time and
    /// panics are those of the search.
    ///
    /// ```
    /// let mut search = bfs_core::ZeroOneBfs::new(9, [0], |n: usize| [((n + 1) % 9, n % 2)]);
    /// assert_eq!(search.distance_to(|n| n == 5), Some(2));
    /// ```
    #[inline]
    pub fn distance_to(&mut self, mut is_goal: impl FnMut(S::State) -> bool) -> Option<usize> {
        let goal = self.find(|&(state, _)| is_goal(state));
        goal.map(|(_, cost)| cost)
    }

    fn start_next_level(&mut self) {
        self.cost += 1;
        for state in self.next_level.drain(..) {
            if self.settled.insert(self.space.index(state)) {
                self.level.push_back(state);
            }
        }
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
        if self.level.is_empty() {
            self.start_next_level();
        }
        let state = self.level.pop_front()?;
        (self.moves)(state).into_iter().for_each(|(target, cost)| {
            assert!(cost <= 1, "a move of 0-1 BFS costs more than 1");
            let index = self.space.index(target);
            if self.settled.contains(index) {
                return;
            }
            if cost == 0 {
                self.settled.insert(index);
                self.level.push_back(target);
            } else if self.postponed.insert(index) {
                self.next_level.push(target);
            }
        });
        Some((state, self.cost))
    }
}
