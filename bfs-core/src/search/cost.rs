//! Costs of any number type, and their sums.

/// What a move may cost. Users never name this trait.
pub trait Cost: Copy {
    /// The sum of such costs. It is wide, so that cells of `u8` can add up to more than 255.
    type Total: Total;

    /// The total after one more move, unless the cost is negative or the total overflows.
    fn added_to(self, total: Self::Total) -> Option<Self::Total>;
}

/// Any cost but a [`Bottleneck`](crate::Bottleneck). The compiler's error shows this name.
pub trait CostThatAddsUp: Cost {}

impl<T: Whole> CostThatAddsUp for T {}
impl CostThatAddsUp for f64 {}

/// A sum of costs, whose default is 0. Users never name this trait.
pub trait Total: Copy + Default + PartialOrd {
    /// It is above every real total.
    const NEVER: Self;
    const PARTS: usize = 1;

    /// A part, counted from the last one, as a number that rises with it.
    fn bits(self, part: usize) -> u64;

    /// Whether it is below `other` by more than rounding explains.
    #[inline]
    fn is_clearly_below(self, other: Self) -> bool {
        self < other
    }
}

pub trait Whole: Copy + TryInto<u64> {}

impl Whole for bool {}
impl Whole for u8 {}
impl Whole for u16 {}
impl Whole for u32 {}
impl Whole for u64 {}
impl Whole for usize {}
impl Whole for i8 {}
impl Whole for i16 {}
impl Whole for i32 {}
impl Whole for i64 {}
impl Whole for isize {}

impl<T: Whole> Cost for T {
    type Total = u64;

    #[inline]
    fn added_to(self, total: u64) -> Option<u64> {
        total.checked_add(self.try_into().ok()?).filter(|&sum| sum < u64::MAX)
    }
}

impl Total for u64 {
    const NEVER: u64 = u64::MAX;

    #[inline]
    fn bits(self, _: usize) -> u64 {
        self
    }
}

impl Cost for f64 {
    type Total = f64;

    #[inline]
    fn added_to(self, total: f64) -> Option<f64> {
        Some(total + self).filter(|sum| self >= 0.0 && sum.is_finite())
    }
}

impl Total for f64 {
    const NEVER: f64 = f64::INFINITY;

    /// The bits of a float that is not negative rise with its value.
    #[inline]
    fn bits(self, _: usize) -> u64 {
        self.to_bits()
    }

    #[inline]
    fn is_clearly_below(self, other: f64) -> bool {
        self < other * (1.0 - 1e-9)
    }
}
