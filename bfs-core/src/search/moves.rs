//! How a closure hands its moves to a breadth-first search.

use super::states::States;
use super::visited::Visited;

/// Takes the moves of one state in [`bfs`](crate::bfs). States that were met before are ignored.
pub struct Next<'a, S: States> {
    space: &'a mut S,
    visited: &'a mut Visited,
    queue: &'a mut Vec<S::State>,
    distance: usize,
    /// `paths` needs every move. Elsewhere this is a constant, and the compiler drops its test.
    pub(super) keeps_all: bool,
}

impl<'a, S: States> Next<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        space: &'a mut S,
        visited: &'a mut Visited,
        queue: &'a mut Vec<S::State>,
        distance: usize,
    ) -> Self {
        Next { space, visited, queue, distance, keeps_all: false }
    }

    /// Adds a move to `state`.
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State) {
        match S::GROWS {
            // The search looks these up later, all together.
            true => self.queue.push(state),
            false => self.visit(state),
        }
    }

    /// Pushes each of `states`.
    #[inline(always)]
    #[track_caller]
    pub fn extend(&mut self, states: impl IntoIterator<Item = S::State>) {
        // Unlike a `for` loop, `for_each` lets the compiler unroll the moves. But a panic in its
        // closure could not name the user's line, so a state that is outside waits until the end.
        let mut outside = None;
        states.into_iter().for_each(
            #[inline(always)]
            |state| match self.space.can_number(&state) {
                true => self.push(state),
                false => outside = Some(state),
            },
        );
        if let Some(state) = outside {
            self.push(state);
        }
    }

    /// The distance of the state whose moves these are.
    ///
    /// A state is visited only at its earliest time. If arriving later can help, as with a gate that
    /// opens, put the time or its remainder in the state.
    ///
    /// ```
    /// // Each jump is one longer than the last: 0, 1, 3, 6.
    /// let jumps = bfs_core::bfs(99, [0], |at, next| next.push(at + next.distance() + 1));
    /// assert_eq!(jumps.distance_to(|at| at == 6), Some(3));
    /// ```
    #[inline]
    pub fn distance(&self) -> usize {
        self.distance
    }

    /// Queues `state` if it is new.
    #[inline(always)]
    #[track_caller]
    pub(super) fn visit(&mut self, state: S::State) {
        let number = self.space.numbered(&state);
        if S::GROWS {
            self.visited.grow_to(number);
        }
        if self.keeps_all || self.visited.insert(number) {
            self.queue.push(state);
        }
    }
}
