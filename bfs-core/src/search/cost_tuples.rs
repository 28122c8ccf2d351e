//! A tuple of costs is a cost. Its parts add up separately, and are compared in order.

use super::cost::{Cost, CostThatAddsUp, Total};

/// The total of one part.
pub trait Part: Total {}

impl Part for u64 {}
impl Part for f64 {}

// bundle: optional
impl<A: CostThatAddsUp, B: CostThatAddsUp> Cost for (A, B)
where
    A::Total: Part,
    B::Total: Part,
{
    type Total = (A::Total, B::Total);

    #[inline]
    fn added_to(self, total: Self::Total) -> Option<Self::Total> {
        Some((self.0.added_to(total.0)?, self.1.added_to(total.1)?))
    }
}

// bundle: optional
impl<A: Part, B: Part> Total for (A, B) {
    const NEVER: Self = (A::NEVER, B::NEVER);
    const PARTS: usize = 2;

    #[inline]
    fn bits(self, part: usize) -> u64 {
        [self.1.bits(0), self.0.bits(0)][part]
    }

    #[inline]
    fn is_clearly_below(self, other: Self) -> bool {
        self.0.is_clearly_below(other.0) || self.0 == other.0 && self.1.is_clearly_below(other.1)
    }
}

// bundle: optional
impl<A: CostThatAddsUp, B: CostThatAddsUp, C: CostThatAddsUp> Cost for (A, B, C)
where
    A::Total: Part,
    B::Total: Part,
    C::Total: Part,
{
    type Total = (A::Total, B::Total, C::Total);

    #[inline]
    fn added_to(self, total: Self::Total) -> Option<Self::Total> {
        Some((self.0.added_to(total.0)?, self.1.added_to(total.1)?, self.2.added_to(total.2)?))
    }
}

// bundle: optional
impl<A: Part, B: Part, C: Part> Total for (A, B, C) {
    const NEVER: Self = (A::NEVER, B::NEVER, C::NEVER);
    const PARTS: usize = 3;

    #[inline]
    fn bits(self, part: usize) -> u64 {
        [self.2.bits(0), self.1.bits(0), self.0.bits(0)][part]
    }

    #[inline]
    fn is_clearly_below(self, other: Self) -> bool {
        (self.0, self.1).is_clearly_below((other.0, other.1))
            || (self.0, self.1) == (other.0, other.1) && self.2.is_clearly_below(other.2)
    }
}
