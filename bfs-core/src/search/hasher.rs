//! A hash that takes one multiplication for each eight bytes.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// Any odd number with well-mixed bits serves. This is 2^64 divided by the golden ratio.
const FACTOR: u128 = 0x9e37_79b9_7f4a_7c15;

/// It starts from a seed that changes between runs, so that nobody can prepare states that collide.
#[derive(Clone, Copy)]
pub struct QuickHasher(u64);

impl QuickHasher {
    pub fn seeded() -> QuickHasher {
        QuickHasher(RandomState::new().build_hasher().finish())
    }
}

impl Hasher for QuickHasher {
    /// Folding the two halves of the product lets each bit affect all the others.
    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * FACTOR;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let rest = words.remainder();
        words.for_each(|word| self.write_u64(u64::from_le_bytes(word.try_into().unwrap())));
        if !rest.is_empty() {
            self.write_u64(rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    /// One more round, so that states that differ only in their last few bits spread evenly.
    #[inline]
    fn finish(&self) -> u64 {
        let mut last = *self;
        last.write_u64(0);
        last.0
    }
}
