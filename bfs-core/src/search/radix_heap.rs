//! A queue for keys of any size, where no key is below the last one that was taken.
//!
//! A key is read as digits in base 64. Its bucket is named by the first digit in which it differs
//! from the last key taken, so the first bucket with entries has the least key. When that is taken,
//! the bucket's other entries differ from it only in a later digit, and move to earlier buckets.

use super::cost::Total;

const DIGIT_BITS: usize = 6;
const BASE: usize = 1 << DIGIT_BITS;
/// In each part of a key, which has three at most.
const DIGITS: usize = 11;
/// A bucket gives back its memory if it has room for more entries than this.
const MOST_KEPT: usize = 1024;

pub struct RadixHeap<State, Key> {
    /// By a digit's place, counted from the right, and then by that digit.
    buckets: Vec<Vec<(Key, State)>>,
    /// For each place, one bit for each bucket that has entries.
    occupied: [u64; 3 * DIGITS],
}

impl<State, Key: Total> RadixHeap<State, Key> {
    pub fn new() -> Self {
        RadixHeap { buckets: Vec::new(), occupied: [0; 3 * DIGITS] }
    }

    #[inline]
    pub fn push(&mut self, last: Key, key: Key, state: State) {
        let part = (1..Key::PARTS).rfind(|&part| key.bits(part) != last.bits(part)).unwrap_or(0);
        let place_in_part = ((key.bits(part) ^ last.bits(part)) | 1).ilog2() as usize / DIGIT_BITS;
        let digit = (key.bits(part) >> (DIGIT_BITS * place_in_part)) as usize % BASE;
        let place = part * DIGITS + place_in_part;
        let index = place * BASE + digit;
        if index >= self.buckets.len() {
            self.buckets.resize_with(index + 1, Vec::new);
        }
        self.buckets[index].push((key, state));
        self.occupied[place] |= 1 << digit;
    }

    /// Moves the states with the least key to `level`, and returns that key.
    #[inline]
    pub fn take_least(&mut self, level: &mut Vec<State>) -> Option<Key> {
        let place = self.occupied.iter().position(|&bits| bits != 0)?;
        let digit = self.occupied[place].trailing_zeros() as usize;
        self.occupied[place] ^= 1 << digit;
        let mut entries = std::mem::take(&mut self.buckets[place * BASE + digit]);
        let least = entries.iter().map(|entry| entry.0).reduce(|a, b| if b < a { b } else { a })?;
        while let Some((key, state)) = entries.pop() {
            match key == least {
                true => level.push(state),
                false => self.push(least, key, state),
            }
        }
        if entries.capacity() <= MOST_KEPT {
            self.buckets[place * BASE + digit] = entries;
        }
        Some(least)
    }
}
