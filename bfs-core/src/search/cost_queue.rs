//! The states that wait in Dijkstra's algorithm. A state's *key* is its total cost so far, and none is
//! below the last one that was returned.
//!
//! Moves on a grid are mostly cheap. So each of the 64 keys from the last one on has a list, in a
//! ring, and a state needs only a byte to know its list. The first move that costs 64 or more
//! changes the queue to a radix heap, which needs a whole key for each state. A state that gets a
//! better offer is queued again, and its older entry is skipped when it comes up.

use super::cost::Total;
use super::radix_heap::RadixHeap;

const RING: usize = 64;
/// The marks of a state that is in no list of the ring. Any other is one more than its list's place.
const NOT_IN_RING: u8 = 0;
const SETTLED: u8 = u8::MAX;

pub struct CostQueue<State, Key> {
    /// The key that was returned last.
    pub now: Key,
    /// By the numbers of states.
    marks: Vec<u8>,
    /// For each mark, the key that an offer must be below. One look-up here saves three branches.
    keys_of_marks: [Key; 256],
    /// The states with a key below `now + RING`, at that key's remainder.
    ring: [Vec<State>; RING],
    /// States with the key `now` that have left the ring or the heap, the oldest last.
    level: Vec<State>,
    /// One bit for each list of the ring that has states.
    occupied: u64,
    heap: RadixHeap<State, Key>,
    /// Each state's least key. It is empty until the heap is needed, and then replaces `marks`.
    keys: Vec<Key>,
}

impl<State, Key: Total> CostQueue<State, Key> {
    /// An empty queue, with room for the numbers below `count`.
    pub fn new(count: usize) -> Self {
        let mut keys_of_marks = [Key::default(); 256];
        keys_of_marks[usize::from(NOT_IN_RING)] = Key::NEVER;
        CostQueue {
            now: Key::default(),
            marks: vec![NOT_IN_RING; count],
            keys_of_marks,
            ring: std::array::from_fn(|_| Vec::new()),
            level: Vec::new(),
            occupied: 0,
            heap: RadixHeap::new(),
            keys: Vec::new(),
        }
    }

    /// Makes room for `number`, which is at most one more than any before it.
    #[inline]
    pub fn grow_to(&mut self, number: usize) {
        if self.keys.is_empty() && number == self.marks.len() {
            self.marks.push(NOT_IN_RING);
        } else if !self.keys.is_empty() && number == self.keys.len() {
            self.keys.push(Key::NEVER);
        }
    }

    /// Queues `state` if `key` is its best offer so far.
    #[inline(always)]
    pub fn offer(&mut self, number: usize, key: Key, state: State) {
        if let Some(&best) = self.keys.get(number) {
            if key < best {
                self.push_on_heap(number, key, state);
            }
        } else if key < self.keys_of_marks[usize::from(self.marks[number])] {
            let is_alike = |part: usize| key.bits(part) == self.now.bits(part);
            if !(1..Key::PARTS).all(is_alike) || key.bits(0) - self.now.bits(0) >= RING as u64 {
                self.change_to_heap();
                return self.push_on_heap(number, key, state);
            }
            let place = key.bits(0) as usize % RING;
            self.marks[number] = place as u8 + 1;
            self.keys_of_marks[place + 1] = key;
            self.occupied |= 1 << place;
            self.ring[place].push(state);
        }
    }

    /// Returns a state with the least key, and sets `now` to that. It may be an older entry.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<State> {
        if self.level.is_empty() {
            self.next_level();
        }
        self.level.pop()
    }

    /// Notes that the cost of the state from `pop` is final, and returns whether it was not so before.
    #[inline(always)]
    pub fn settle(&mut self, number: usize) -> bool {
        match self.keys.get(number) {
            Some(&best) => best == self.now,
            None => std::mem::replace(&mut self.marks[number], SETTLED) != SETTLED,
        }
    }

    pub fn was_offered(&self, number: usize) -> bool {
        self.keys
            .get(number)
            .map_or_else(|| self.marks[number] != NOT_IN_RING, |&key| key < Key::NEVER)
    }

    #[inline(never)]
    fn push_on_heap(&mut self, number: usize, key: Key, state: State) {
        self.keys[number] = key;
        self.heap.push(self.now, key, state);
    }

    /// A settled state gets the key 0, which no offer beats and no older entry has.
    #[cold]
    #[inline(never)]
    fn change_to_heap(&mut self) {
        #[cfg(test)]
        crate::tests::note("heap of costs");
        let marks = std::mem::take(&mut self.marks);
        self.keys = marks.iter().map(|&mark| self.keys_of_marks[usize::from(mark)]).collect();
        for (place, list) in self.ring.iter_mut().enumerate() {
            for state in std::mem::take(list) {
                self.heap.push(self.now, self.keys_of_marks[place + 1], state);
            }
        }
        self.occupied = 0;
    }

    #[inline(never)]
    fn next_level(&mut self) {
        if self.occupied == 0 {
            self.now = self.heap.take_least(&mut self.level).unwrap_or(self.now);
            return;
        }
        let last_place = self.now.bits(0) as usize % RING;
        let ahead = self.occupied.rotate_right(last_place as u32).trailing_zeros();
        let place = (last_place + ahead as usize) % RING;
        self.now = self.keys_of_marks[place + 1];
        self.occupied ^= 1 << place;
        std::mem::swap(&mut self.level, &mut self.ring[place]);
        // First in, first out: neighbours then come one after another, which suits the cache.
        self.level.reverse();
    }
}
