//! Costs of any number type.
//!
//! The search works on *keys*: a `u64` for each total, in the same order. A whole number is its own
//! key, and the bits of a float that is not negative rise with its value.

/// What a move may cost. Users never name this trait.
pub trait Cost: Copy {
    /// The sum of such costs. It is wide, so that cells of `u8` can add up to more than 255.
    type Total: Copy;

    /// The key of one more move, unless the cost is negative or the total overflows.
    fn added_to(self, key: u64) -> Option<u64>;
    fn total(key: u64) -> Self::Total;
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
    fn added_to(self, key: u64) -> Option<u64> {
        key.checked_add(self.try_into().ok()?).filter(|&sum| sum < u64::MAX)
    }

    #[inline]
    fn total(key: u64) -> u64 {
        key
    }
}

impl Cost for f64 {
    type Total = f64;

    #[inline]
    fn added_to(self, key: u64) -> Option<u64> {
        let sum = f64::from_bits(key) + self;
        (self >= 0.0 && sum.is_finite()).then(|| sum.to_bits())
    }

    #[inline]
    fn total(key: u64) -> f64 {
        f64::from_bits(key)
    }
}
