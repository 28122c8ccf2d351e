//! A queue for keys of any size, where no key is below the last one that was taken.
//!
//! A key is read as digits in base 64. Its bucket is named by the first digit in which it differs
//! from the last key taken, so the first bucket with entries has the least key. When that is taken,
//! the bucket's other entries differ from it only in a later digit, and move to earlier buckets.

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = 11;
/// A bucket gives back its memory if it has room for more entries than this.
const MOST_KEPT: usize = 1024;

pub struct RadixHeap<State> {
    /// By a digit's place, counted from the right, and then by that digit.
    buckets: Vec<Vec<(u64, State)>>,
    /// For each place, one bit for each bucket that has entries.
    occupied: [u64; DIGITS],
}

impl<State> RadixHeap<State> {
    pub fn new() -> Self {
        RadixHeap { buckets: Vec::new(), occupied: [0; DIGITS] }
    }

    #[inline]
    pub fn push(&mut self, last: u64, key: u64, state: State) {
        let place = ((key ^ last) | 1).ilog2() / DIGIT_BITS;
        let digit = (key >> (DIGIT_BITS * place)) as usize % BASE;
        let index = place as usize * BASE + digit;
        if index >= self.buckets.len() {
            self.buckets.resize_with(index + 1, Vec::new);
        }
        self.buckets[index].push((key, state));
        self.occupied[place as usize] |= 1 << digit;
    }

    /// Moves the states with the least key to `level`, and returns that key.
    #[inline]
    pub fn take_least(&mut self, level: &mut Vec<State>) -> Option<u64> {
        let place = self.occupied.iter().position(|&bits| bits != 0)?;
        let digit = self.occupied[place].trailing_zeros() as usize;
        self.occupied[place] ^= 1 << digit;
        let mut entries = std::mem::take(&mut self.buckets[place * BASE + digit]);
        let least = entries.iter().map(|entry| entry.0).min()?;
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
