//! Numbers for states that have none of their own.

use super::hasher::QuickHasher;
use super::space::Axis;
use super::states::States;
use std::fmt;
use std::hash::{Hash, Hasher};

/// Stands in for a [`Space`](crate::Space) when the states are any hashable values: boards, strings or pairs.
///
/// A search then keeps a copy of each state that it meets, and hashes one for each move. That is
/// slower than a `Space`, but costs nothing for states that are never met.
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
    /// By their numbers.
    states: Vec<T>,
    /// A hash table with linear probing, whose length is a power of two. It has no states, so much
    /// of it fits in the cache. The low bits of a slot are one more than a number, or 0 if it is
    /// free. The bits that this leaves are from the hash, and rule out most other states.
    slots: Vec<u32>,
    hasher: QuickHasher,
}

impl<T> AnyState<T> {
    /// No state has been met yet.
    pub fn new() -> AnyState<T> {
        AnyState { states: Vec::new(), slots: vec![0; 16], hasher: QuickHasher::seeded() }
    }
}

impl<T> Default for AnyState<T> {
    fn default() -> Self {
        AnyState::new()
    }
}

/// Where a new state belongs, and the bits of its hash to put there.
struct FreeSlot {
    place: usize,
    high_bits: u32,
}

impl<T: Eq + Hash> AnyState<T> {
    #[inline(always)]
    fn find(&self, state: &T) -> Result<usize, FreeSlot> {
        let mut hasher = self.hasher;
        state.hash(&mut hasher);
        let hash = hasher.finish() as u32;
        let low_mask = (self.slots.len() - 1) as u32;
        let high_bits = hash & !low_mask;
        let mut place = (hash & low_mask) as usize;
        while self.slots[place] != 0 {
            // Other high bits make a number that no state has.
            let number = ((self.slots[place] ^ high_bits) as usize).wrapping_sub(1);
            if self.states.get(number) == Some(state) {
                return Ok(number);
            }
            place = (place + 1) & low_mask as usize;
        }
        Err(FreeSlot { place, high_bits })
    }

    #[cold]
    fn double_slots(&mut self) {
        assert!(u32::try_from(2 * self.slots.len()).is_ok(), "too many states");
        self.slots = vec![0; 2 * self.slots.len()];
        for (state, count) in self.states.iter().zip(1..) {
            if let Err(FreeSlot { place, high_bits }) = self.find(state) {
                self.slots[place] = high_bits | count;
            }
        }
    }
}

impl<T: Clone + Eq + Hash> States for AnyState<T> {
    type State = T;
    const GROWS: bool = true;

    fn room(&self) -> usize {
        0
    }

    #[inline]
    fn numbered(&mut self, state: &T) -> usize {
        self.find(state).unwrap_or_else(|FreeSlot { place, high_bits }| {
            self.states.push(state.clone());
            self.slots[place] = high_bits | self.states.len() as u32;
            if 4 * self.states.len() > 3 * self.slots.len() {
                self.double_slots();
            }
            self.states.len() - 1
        })
    }

    fn number_of(&self, state: &T) -> Option<usize> {
        self.find(state).ok()
    }

    fn layout(&self) -> Vec<Axis> {
        vec![Axis::Numbers { count: self.states.len(), row_length: self.states.len() }]
    }
}

/// The states in the order that they were met.
// bundle: optional
impl<T: fmt::Debug> fmt::Debug for AnyState<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.states.fmt(formatter)
    }
}
