//! A queue that returns the state with the least key, where no key is below the last one returned.
//!
//! Moves on a grid are mostly cheap. So the 64 keys from the last one on each have a list, in a ring,
//! and only a dearer state pays for the heap.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

const RING: usize = 64;

pub struct CostQueue<State> {
    /// The key that was returned last.
    pub now: u64,
    /// The states with a key below `now + RING`, at that key's remainder.
    near: [Vec<State>; RING],
    /// One bit for each list of `near` that may have states.
    occupied: u64,
    far: BinaryHeap<Waiting<State>>,
}

impl<State> CostQueue<State> {
    pub fn new() -> Self {
        let near = std::array::from_fn(|_| Vec::new());
        CostQueue { now: 0, near, occupied: 0, far: BinaryHeap::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, state: State) {
        if key - self.now < RING as u64 {
            self.near[key as usize % RING].push(state);
            self.occupied |= 1 << (key as usize % RING);
        } else {
            #[cfg(test)]
            crate::tests::note("heap of costs");
            self.far.push(Waiting { key, state });
        }
    }

    /// Returns a state with the least key, and sets `now` to that.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<State> {
        self.near[self.now as usize % RING].pop().or_else(|| self.pop_later())
    }

    fn pop_later(&mut self) -> Option<State> {
        let place = self.now as usize % RING;
        self.occupied &= !(1 << place);
        let ahead = self.occupied.rotate_right(place as u32).trailing_zeros();
        let nearest = (self.occupied != 0).then(|| self.now + u64::from(ahead));
        let is_far_first = |key: &u64| self.far.peek().is_some_and(|far| far.key < *key);
        if let Some(key) = nearest.filter(|key| !is_far_first(key)) {
            self.now = key;
            return self.near[key as usize % RING].pop();
        }
        let Waiting { key, state } = self.far.pop()?;
        self.now = key;
        Some(state)
    }
}

/// Ordered by its key alone, so that the heap returns the least first.
struct Waiting<State> {
    key: u64,
    state: State,
}

impl<State> Ord for Waiting<State> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.cmp(&self.key)
    }
}

impl<State> PartialOrd for Waiting<State> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<State> PartialEq for Waiting<State> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<State> Eq for Waiting<State> {}
