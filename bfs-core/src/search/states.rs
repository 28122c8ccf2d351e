//! What a search needs to know of its states, whether or not they have numbers of their own.

use super::outside::{or_panic, Outside};
use super::space::{Axis, Space};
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
    fn try_numbered(&mut self, state: &Self::State) -> Result<usize, Outside>;
    fn number_of(&self, state: &Self::State) -> Option<usize>;
    /// How the numbers are divided among the parts of a state.
    fn layout(&self) -> Vec<Axis>;

    #[inline(always)]
    #[track_caller]
    fn numbered(&mut self, state: &Self::State) -> usize {
        or_panic(self.try_numbered(state))
    }
}

impl<S: Space> States for S {
    type State = S::State;
    const GROWS: bool = false;

    #[inline]
    #[track_caller]
    fn room(&self) -> usize {
        self.count()
    }

    #[inline]
    fn try_numbered(&mut self, state: &S::State) -> Result<usize, Outside> {
        self.try_index(*state)
    }

    #[inline]
    #[track_caller]
    fn number_of(&self, state: &S::State) -> Option<usize> {
        Some(self.index(*state))
    }

    fn layout(&self) -> Vec<Axis> {
        self.axes()
    }
}

/// A search does not keep the states that it has yielded, so an answer about all of them needs a new one.
#[track_caller]
pub fn assert_is_new(has_begun: bool) {
    assert!(!has_begun, "this search has yielded states already, so a part would be missing");
}

/// Stands in for a [`Space`] when the states are any hashable values: boards, strings or pairs.
///
/// A search then keeps a copy of each state that it meets, and hashes one for each move. That is
/// several times slower than a `Space`, but costs nothing for states that are never met.
///
/// ```
/// use bfs_core::{bfs, AnyState};
///
/// let words = bfs(AnyState::new(), ["a".to_owned()], |word, next| {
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
    /// No state has been met yet.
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

    fn try_numbered(&mut self, state: &T) -> Result<usize, Outside> {
        Ok(self.number_of(state).unwrap_or_else(|| {
            let number = self.numbers.len();
            self.numbers.insert(state.clone(), number);
            number
        }))
    }

    fn number_of(&self, state: &T) -> Option<usize> {
        self.numbers.get(state).copied()
    }

    fn layout(&self) -> Vec<Axis> {
        vec![Axis::Numbers { count: self.numbers.len(), row_length: self.numbers.len() }]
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
