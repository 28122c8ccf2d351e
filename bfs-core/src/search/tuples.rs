//! A tuple of spaces is a space. Its parts count like the digits of a number.
//!
//! Each `index` first calls `count`, which panics if the numbers could overflow.

use super::space::{Axis, Space};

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

    #[inline(always)]
    #[track_caller]
    fn index(&self, state: Self::State) -> usize {
        self.count();
        self.0.index(state.0) * self.1.count() + self.1.index(state.1)
    }

    #[inline]
    fn has_state(&self, state: Self::State) -> bool {
        self.0.has_state(state.0) && self.1.has_state(state.1)
    }

    fn row_length(&self) -> usize {
        self.0.row_length() * self.1.count()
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

    #[inline(always)]
    #[track_caller]
    fn index(&self, state: Self::State) -> usize {
        self.count();
        let two = self.0.index(state.0) * self.1.count() + self.1.index(state.1);
        two * self.2.count() + self.2.index(state.2)
    }

    #[inline]
    fn has_state(&self, state: Self::State) -> bool {
        self.0.has_state(state.0) && self.1.has_state(state.1) && self.2.has_state(state.2)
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

    #[inline(always)]
    #[track_caller]
    fn index(&self, state: Self::State) -> usize {
        self.count();
        let two = self.0.index(state.0) * self.1.count() + self.1.index(state.1);
        let three = two * self.2.count() + self.2.index(state.2);
        three * self.3.count() + self.3.index(state.3)
    }

    #[inline]
    fn has_state(&self, state: Self::State) -> bool {
        self.0.has_state(state.0)
            && self.1.has_state(state.1)
            && self.2.has_state(state.2)
            && self.3.has_state(state.3)
    }

    fn axes(&self) -> Vec<Axis> {
        [self.0.axes(), self.1.axes(), self.2.axes(), self.3.axes()].concat()
    }
}
