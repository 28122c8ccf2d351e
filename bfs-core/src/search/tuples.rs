//! A tuple of spaces is a space. Its parts count like the digits of a number.
//!
//! Each `try_index` calls `count` for its overflow check. After that, no sum can overflow.

use super::outside::{in_part, or_panic, Outside};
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

    #[inline]
    #[track_caller]
    fn index(&self, state: Self::State) -> usize {
        or_panic(self.try_index(state))
    }

    fn row_length(&self) -> usize {
        self.0.row_length() * self.1.count()
    }

    #[inline]
    fn try_index(&self, state: Self::State) -> Result<usize, Outside> {
        self.count();
        let first = in_part(1, self.0.try_index(state.0))?;
        let second = in_part(2, self.1.try_index(state.1))?;
        Ok(first * self.1.count() + second)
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
        or_panic(self.try_index(state))
    }

    #[inline]
    fn try_index(&self, state: Self::State) -> Result<usize, Outside> {
        self.count();
        let first = in_part(1, self.0.try_index(state.0))?;
        let second = in_part(2, self.1.try_index(state.1))?;
        let third = in_part(3, self.2.try_index(state.2))?;
        Ok((first * self.1.count() + second) * self.2.count() + third)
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
        or_panic(self.try_index(state))
    }

    #[inline]
    fn try_index(&self, state: Self::State) -> Result<usize, Outside> {
        self.count();
        let first = in_part(1, self.0.try_index(state.0))?;
        let second = in_part(2, self.1.try_index(state.1))?;
        let third = in_part(3, self.2.try_index(state.2))?;
        let fourth = in_part(4, self.3.try_index(state.3))?;
        Ok(((first * self.1.count() + second) * self.2.count() + third) * self.3.count() + fourth)
    }

    fn axes(&self) -> Vec<Axis> {
        [self.0.axes(), self.1.axes(), self.2.axes(), self.3.axes()].concat()
    }
}
