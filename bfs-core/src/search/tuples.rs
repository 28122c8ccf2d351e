//! A tuple of spaces is a space. Its parts count like the digits of a number.

use super::outside::{checked_index, first_outside, Outside};
use super::space::{Axis, Digits, Space};

/// The number of states with two independent parts.
#[inline]
#[track_caller]
fn product(first: usize, second: usize) -> usize {
    first.checked_mul(second).expect("the number of states overflows usize")
}

// bundle: optional
impl<A: Space, B: Space> Space for (A, B) {
    type State = (A::State, B::State);

    #[inline]
    #[track_caller]
    fn count(&self) -> usize {
        product(self.0.count(), self.1.count())
    }

    #[inline]
    #[track_caller]
    fn index(&self, state: Self::State) -> usize {
        checked_index(self, state)
    }

    fn row_length(&self) -> usize {
        self.0.row_length() * self.1.count()
    }

    #[inline]
    fn append(&self, state: Self::State, number: Digits) -> Digits {
        self.1.append(state.1, self.0.append(state.0, number))
    }

    fn why_outside(&self, state: Self::State) -> Option<Outside> {
        first_outside([self.0.why_outside(state.0), self.1.why_outside(state.1)])
    }

    fn axes(&self) -> Vec<Axis> {
        [self.0.axes(), self.1.axes()].concat()
    }
}

// bundle: optional
impl<A: Space, B: Space, C: Space> Space for (A, B, C) {
    type State = (A::State, B::State, C::State);

    #[inline]
    #[track_caller]
    fn count(&self) -> usize {
        product(product(self.0.count(), self.1.count()), self.2.count())
    }

    #[inline]
    #[track_caller]
    fn index(&self, state: Self::State) -> usize {
        checked_index(self, state)
    }

    #[inline]
    fn append(&self, state: Self::State, number: Digits) -> Digits {
        let number = self.1.append(state.1, self.0.append(state.0, number));
        self.2.append(state.2, number)
    }

    fn why_outside(&self, state: Self::State) -> Option<Outside> {
        first_outside([
            self.0.why_outside(state.0),
            self.1.why_outside(state.1),
            self.2.why_outside(state.2),
        ])
    }

    fn axes(&self) -> Vec<Axis> {
        [self.0.axes(), self.1.axes(), self.2.axes()].concat()
    }
}

// bundle: optional
impl<A: Space, B: Space, C: Space, D: Space> Space for (A, B, C, D) {
    type State = (A::State, B::State, C::State, D::State);

    #[inline]
    #[track_caller]
    fn count(&self) -> usize {
        product(product(product(self.0.count(), self.1.count()), self.2.count()), self.3.count())
    }

    #[inline]
    #[track_caller]
    fn index(&self, state: Self::State) -> usize {
        checked_index(self, state)
    }

    #[inline]
    fn append(&self, state: Self::State, number: Digits) -> Digits {
        let number = self.1.append(state.1, self.0.append(state.0, number));
        self.3.append(state.3, self.2.append(state.2, number))
    }

    fn why_outside(&self, state: Self::State) -> Option<Outside> {
        first_outside([
            self.0.why_outside(state.0),
            self.1.why_outside(state.1),
            self.2.why_outside(state.2),
            self.3.why_outside(state.3),
        ])
    }

    fn axes(&self) -> Vec<Axis> {
        [self.0.axes(), self.1.axes(), self.2.axes(), self.3.axes()].concat()
    }
}
