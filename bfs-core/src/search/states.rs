//! What a search needs to know of its states, whether or not they have numbers of their own.

use super::outside::index_in_counted;
use super::space::{Axis, Digits, Space};

/// A [`Space`] or [`AnyState`](crate::AnyState). Users never name this trait.
pub trait States {
    type State: Clone;
    /// Whether numbers are handed out as states are met, so that a search's lists must grow.
    const GROWS: bool;

    /// The numbers below this need room from the start. A search asks this before it asks for a number.
    fn room(&self) -> usize;
    /// The number of `state`, which gets one if it has none. Panics if it is outside the space.
    fn numbered(&mut self, state: &Self::State) -> usize;
    /// Like `numbered`, but it tells whether `state` is inside the space.
    #[inline(always)]
    fn try_numbered(&mut self, state: &Self::State) -> (usize, bool) {
        (self.numbered(state), true)
    }
    fn number_of(&self, state: &Self::State) -> Option<usize>;
    /// How the numbers are divided among the parts of a state.
    fn layout(&self) -> Vec<Axis>;
}

impl<S: Space> States for S {
    type State = S::State;
    const GROWS: bool = false;

    #[inline]
    #[track_caller]
    fn room(&self) -> usize {
        self.count()
    }

    #[inline(always)]
    #[track_caller]
    fn numbered(&mut self, state: &S::State) -> usize {
        index_in_counted(self, *state)
    }

    #[inline(always)]
    fn try_numbered(&mut self, state: &S::State) -> (usize, bool) {
        let Digits { value, is_inside } = self.append(*state, Digits::NONE);
        (value, is_inside)
    }

    #[inline]
    #[track_caller]
    fn number_of(&self, state: &S::State) -> Option<usize> {
        Some(index_in_counted(self, *state))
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
