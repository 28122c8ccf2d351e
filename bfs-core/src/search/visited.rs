//! A bitset visited array.

/// A set of the numbers of states.
pub struct Visited {
    words: Vec<u64>,
}

impl Visited {
    /// The empty set, with room for the numbers below `count`.
    pub fn new(count: usize) -> Visited {
        Visited { words: vec![0; count / 64 + 1] }
    }

    /// Makes room for `index`, which is at most one more than any before it, or has room already.
    #[inline]
    pub fn grow_to(&mut self, index: usize) {
        if index / 64 == self.words.len() {
            self.words.push(0);
        }
    }

    #[inline]
    #[track_caller]
    pub fn contains(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds `index`, and tells whether it is new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, index: usize) -> bool {
        let is_new = !self.contains(index);
        if is_new {
            self.words[index / 64] |= 1 << (index % 64);
        }
        is_new
    }
}
