//! A shortest path on the general search.

use super::bfs::Bfs;
use super::moves::Next;
use super::states::{assert_is_new, States};
use std::iter::successors;

impl<S: States, F: FnMut(S::State, &mut Next<S>)> Bfs<S, F> {
    /// A shortest path from a source to the first state for which `is_goal` holds, with both ends.
    ///
    /// It keeps every state that it visits.
    ///
    /// # Panics
    /// If the search has yielded a state already.
    #[track_caller]
    pub fn path_to(mut self, mut is_goal: impl FnMut(S::State) -> bool) -> Option<Vec<S::State>> {
        assert_is_new(self.has_begun());
        // States leave the queue in the order that they entered it, so one index serves both lists.
        let mut parents = vec![None; self.queue_length()];
        let mut states = Vec::new();
        loop {
            let (state, _) = self.next()?;
            let index = states.len();
            states.push(state.clone());
            if is_goal(state) {
                return Some(path_to_last(&states, &parents));
            }
            parents.resize(states.len() + self.queue_length(), Some(index));
        }
    }
}

/// The path that ends in the last of `states`. `parents` has the index of the state before each.
pub fn path_to_last<State: Clone>(states: &[State], parents: &[Option<usize>]) -> Vec<State> {
    let back = successors(states.len().checked_sub(1), |&index| parents[index]);
    let mut path: Vec<State> = back.map(|index| states[index].clone()).collect();
    path.reverse();
    path
}
