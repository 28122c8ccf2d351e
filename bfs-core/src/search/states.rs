//! What a search needs to know of its states, whether or not they have numbers of their own.

use super::space::Space;
use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

/// A [`Space`] or [`AnyState`]. Users never name this trait.
pub trait States {
    type State: Clone;
    /// Whether numbers are handed out as states are met, so that a search's lists must grow.
    const GROWS: bool;

    /// The numbers below this need room from the start.
    fn room(&self) -> usize;
    /// The number of `state`, which gets one if it has none.
    fn numbered(&mut self, state: &Self::State) -> usize;
    fn number_of(&self, state: &Self::State) -> Option<usize>;
    /// How many states make a line of a printed map.
    fn states_in_line(&self) -> usize;
}

impl<S: Space> States for S {
    type State = S::State;
    const GROWS: bool = false;

    #[inline]
    fn room(&self) -> usize {
        self.count()
    }

    #[inline]
    fn numbered(&mut self, state: &S::State) -> usize {
        self.index(*state)
    }

    #[inline]
    fn number_of(&self, state: &S::State) -> Option<usize> {
        Some(self.index(*state))
    }

    fn states_in_line(&self) -> usize {
        self.row_length()
    }
}

/// Stands in for a [`Space`] when the states are any hashable values: boards, strings or pairs.
///
/// A search then keeps a copy of each state that it meets, and hashes one for each move. That is
/// several times slower than a `Space`, but costs nothing for states that are never met.
///
/// ```
/// use bfs_core::{bfs, AnyState};
///
/// let mut words = bfs(AnyState::new(), ["a".to_owned()], |word, next| {
///     next.push(word.repeat(2));
///     next.push(word + "b");
/// });
/// assert_eq!(words.distance_to(|word| word == "abab"), Some(2));
/// ```
#[derive(Clone)]
pub struct AnyState<T> {
    numbers: HashMap<T, usize>,
}

impl<T> AnyState<T> {
    /// No state has been met yet. O(1); never panics.
    ///
    /// ```
    /// let search = bfs_core::bfs(bfs_core::AnyState::new(), [-7_i64], |_, _| {});
    /// assert_eq!(search.states(), [-7]);
    /// ```
    pub fn new() -> AnyState<T> {
        AnyState { numbers: HashMap::new() }
    }
}

impl<T> Default for AnyState<T> {
    fn default() -> Self {
        AnyState::new()
    }
}

impl<T: Clone + Eq + Hash> States for AnyState<T> {
    type State = T;
    const GROWS: bool = true;

    fn room(&self) -> usize {
        0
    }

    fn numbered(&mut self, state: &T) -> usize {
        self.number_of(state).unwrap_or_else(|| {
            let number = self.numbers.len();
            self.numbers.insert(state.clone(), number);
            number
        })
    }

    fn number_of(&self, state: &T) -> Option<usize> {
        self.numbers.get(state).copied()
    }

    fn states_in_line(&self) -> usize {
        self.numbers.len()
    }
}

/// The states in the order that they were met.
// bundle: optional
impl<T: fmt::Debug> fmt::Debug for AnyState<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut states = Vec::from_iter(&self.numbers);
        states.sort_by_key(|&(_, number)| number);
        formatter.debug_list().entries(states.into_iter().map(|(state, _)| state)).finish()
    }
}
