//! The states that wait in Dijkstra's algorithm. No key is below the last one that was returned.
//!
//! Moves on a grid are mostly cheap. So each of the 64 keys from the last one on has a list, in a
//! ring, and a state needs only a byte to know its list. A move that costs 64 or more goes on a
//! heap, which also needs a whole key for each state. A state that gets a better offer is queued
//! again, and its older entry is skipped when it comes up.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

const RING: usize = 64;
/// The marks of a state that is in no list of the ring. Any other is one more than its list's place.
const NOT_IN_RING: u8 = 0;
const SETTLED: u8 = u8::MAX;

pub struct CostQueue<State> {
    /// The key that was returned last.
    pub now: u64,
    /// By the numbers of states.
    marks: Vec<u8>,
    /// For each mark, the key that an offer must be below. One look-up here saves three branches.
    keys_of_marks: [u64; 256],
    /// The states with a key below `now + RING`, at that key's remainder.
    ring: [Vec<State>; RING],
    /// States with the key `now` that have left the ring or the heap.
    level: Vec<State>,
    /// One bit for each list of the ring that has states.
    occupied: u64,
    heap: BinaryHeap<Waiting<State>>,
    /// Each state's least key in the heap. It is empty until the heap is needed.
    keys_in_heap: Vec<u64>,
}

impl<State> CostQueue<State> {
    /// An empty queue, with room for the numbers below `count`.
    pub fn new(count: usize) -> Self {
        let mut keys_of_marks = [0; 256];
        keys_of_marks[usize::from(NOT_IN_RING)] = u64::MAX;
        CostQueue {
            now: 0,
            marks: vec![NOT_IN_RING; count],
            keys_of_marks,
            ring: std::array::from_fn(|_| Vec::new()),
            level: Vec::new(),
            occupied: 0,
            heap: BinaryHeap::new(),
            keys_in_heap: Vec::new(),
        }
    }

    /// The states that wait, before the first `pop`.
    pub fn sources(&self) -> &[State] {
        &self.ring[0]
    }

    /// Makes room for `number`, which is at most one more than any before it.
    #[inline]
    pub fn grow_to(&mut self, number: usize) {
        if number == self.marks.len() {
            self.marks.push(NOT_IN_RING);
        }
    }

    /// Queues `state` if `key` is its best offer so far, and returns whether it is.
    #[inline(always)]
    pub fn offer(&mut self, number: usize, key: u64, state: State) -> bool {
        if key >= self.keys_of_marks[usize::from(self.marks[number])]
            || self.keys_in_heap.get(number).is_some_and(|&best| best <= key)
        {
            return false;
        }
        if key - self.now < RING as u64 {
            let place = key as usize % RING;
            self.marks[number] = place as u8 + 1;
            self.keys_of_marks[place + 1] = key;
            self.occupied |= 1 << place;
            self.ring[place].push(state);
        } else {
            self.push_on_heap(number, key, state);
        }
        true
    }

    /// Returns a state with the least key, and sets `now` to that. It may be settled already.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<State> {
        if self.level.is_empty() {
            self.next_level();
        }
        self.level.pop()
    }

    /// Notes that a state's cost is final, and returns whether it was not so before.
    #[inline(always)]
    pub fn settle(&mut self, number: usize) -> bool {
        std::mem::replace(&mut self.marks[number], SETTLED) != SETTLED
    }

    pub fn is_settled(&self, number: usize) -> bool {
        self.marks[number] == SETTLED
    }

    #[cold]
    #[inline(never)]
    fn push_on_heap(&mut self, number: usize, key: u64, state: State) {
        #[cfg(test)]
        crate::tests::note("heap of costs");
        self.keys_in_heap.resize(self.marks.len(), u64::MAX);
        self.keys_in_heap[number] = key;
        self.heap.push(Waiting { key, state });
    }

    #[inline(never)]
    fn next_level(&mut self) {
        let ahead = self.occupied.rotate_right((self.now % RING as u64) as u32).trailing_zeros();
        let nearest = (self.occupied != 0).then(|| self.now + u64::from(ahead));
        let is_heap_first = |key: &u64| self.heap.peek().is_some_and(|top| top.key < *key);
        if let Some(key) = nearest.filter(|key| !is_heap_first(key)) {
            self.now = key;
            self.occupied ^= 1 << (key as usize % RING);
            std::mem::swap(&mut self.level, &mut self.ring[key as usize % RING]);
        } else if let Some(Waiting { key, state }) = self.heap.pop() {
            self.now = key;
            self.level.push(state);
        }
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
