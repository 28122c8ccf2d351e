//! 256 bits at a time, on any CPU.

use std::array::from_fn;

/// A tile of 16 x 16 cells, or 32 bytes of text.
///
/// In a tile, each word holds four rows, and the lowest bit is the top left.
pub trait Vector: Copy {
    fn new(words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn meets(self, other: Self) -> bool;
    /// The cells of this tile that are one step from a cell in it or in the four tiles beside it.
    fn spread(self, above_left_right_below: [Self; 4]) -> Self;
    /// Every other one of 64 bytes. One that is not followed by `gap` becomes 0 or 255.
    fn pack(first: Self, second: Self, gap: u8) -> Self;
    /// One bit for each byte: whether it equals `byte`.
    fn find(self, byte: u8) -> u32;
}

/// Work that is written once for every kind of vector.
///
/// `run` and all that it calls with a vector must be `#[inline(always)]`: only code inlined into
/// the AVX2 entry is compiled with AVX2.
pub trait Job {
    type Output;
    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs `job` with the best vectors that this CPU has.
pub fn dispatch<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    let job = match super::avx2::try_run(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<[u64; 4]>()
}

impl Vector for [u64; 4] {
    fn new(words: Self) -> Self {
        words
    }
    fn words(self) -> Self {
        self
    }
    fn and(self, other: Self) -> Self {
        from_fn(|i| self[i] & other[i])
    }
    fn or(self, other: Self) -> Self {
        from_fn(|i| self[i] | other[i])
    }
    fn minus(self, other: Self) -> Self {
        from_fn(|i| self[i] & !other[i])
    }
    fn meets(self, other: Self) -> bool {
        (0..4).fold(0, |any, i| any | self[i] & other[i]) != 0
    }
    #[inline(always)]
    fn spread(self, [above, left, right, below]: [Self; 4]) -> Self {
        const FIRST: u64 = 0x0001_0001_0001_0001;
        let column = [above[3], self[0], self[1], self[2], self[3], below[0]];
        from_fn(|i| {
            let rightward = (self[i] << 1) & !FIRST | (left[i] >> 15) & FIRST;
            let leftward = (self[i] & !FIRST) >> 1 | (right[i] & FIRST) << 15;
            let downward = self[i] << 16 | column[i] >> 48;
            rightward | leftward | downward | self[i] >> 16 | column[i + 2] << 48
        })
    }
    fn pack(first: Self, second: Self, gap: u8) -> Self {
        from_fn(|i| {
            u64::from_le_bytes(from_fn(|j| {
                let pair = [first, second][i / 2][i % 2 * 2 + j / 4] >> (j % 4 * 16);
                pair as u8 * u8::from((pair >> 8) as u8 == gap)
            }))
        })
    }
    fn find(self, byte: u8) -> u32 {
        const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        self.iter().rfold(0, |found, word| {
            let differ = word ^ u64::from_le_bytes([byte; 8]);
            // The top bit of each byte that is 0. The product lines those eight bits up.
            let zero = !(((differ & LOW) + LOW) | differ | LOW);
            found << 8 | (zero.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
        })
    }
}
