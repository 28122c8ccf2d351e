//! What a search needs to know of its states, whether or not they have numbers of their own.

use super::space::{Axis, Space};

/// A [`Space`] or [`AnyState`](crate::AnyState). Users never name this trait.
pub trait States {
    type State: Clone;
    /// Whether numbers are handed out as states are met, so that a search's lists must grow.
    const GROWS: bool;

    /// The numbers below this need room from the start. A search asks this before it asks for a number.
    fn room(&self) -> usize;
    /// The number of `state`, which gets one if it has none. Panics if it is outside the space.
    fn numbered(&mut self, state: &Self::State) -> usize;
    /// Whether `numbered` would not panic, as far as that is known.
    fn can_number(&self, _state: &Self::State) -> bool {
        true
    }
    /// It is `None` outside the space, and for a state that has no number yet.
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
        self.index(*state)
    }

    #[inline(always)]
    fn can_number(&self, state: &S::State) -> bool {
        self.has_state(*state)
    }

    #[inline]
    #[track_caller]
    fn number_of(&self, state: &S::State) -> Option<usize> {
        self.has_state(*state).then(|| self.index(*state))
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
