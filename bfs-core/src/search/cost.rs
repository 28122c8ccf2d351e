//! Costs of any number type.
//!
//! The search works on *keys*: a `u64` for each total, in the same order. A whole number is its own
//! key, and the bits of a float that is not negative rise with its value.

use super::states::States;
use crate::draw::grids::write_table;
use std::fmt;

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

/// The least cost of each state that [`dijkstra`](crate::dijkstra) reached. It takes 8 bytes for
/// each state of the space. `{:?}` shows them as a map.
///
/// ```
/// let costs = bfs_core::dijkstra(3, [0], |_, next| next.push(1, 7)).distances();
/// assert!(format!("{costs:?}").ends_with("\n0 7 ."));
/// ```
#[derive(Clone)]
pub struct Costs<S, Total> {
    pub(super) space: S,
    /// One more than each state's key, so that fresh zeroed memory means "not reached".
    pub(super) stored: Vec<u64>,
    pub(super) total: fn(u64) -> Total,
}

impl<S: States, Total> Costs<S, Total> {
    /// The least cost of `state`, if it was reached. O(1).
    ///
    /// ```
    /// let costs = bfs_core::dijkstra(3, [0], |_, next| next.push(1, 0.5)).distances();
    /// assert_eq!((costs.get(1), costs.get(2)), (Some(0.5), None));
    /// ```
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[inline]
    pub fn get(&self, state: S::State) -> Option<Total> {
        self.stored.get(self.space.number_of(&state)?)?.checked_sub(1).map(self.total)
    }
}

// bundle: optional
impl<S: States + fmt::Debug, Total: fmt::Debug> fmt::Debug for Costs<S, Total> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Costs in {:?}", self.space)?;
        let costs = self.stored.iter().map(|stored| stored.checked_sub(1).map(self.total));
        write_table(formatter, self.space.states_in_line(), costs)
    }
}
