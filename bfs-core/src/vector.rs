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
    /// The cells of the same tile that are one step away.
    fn spread(self) -> Self;
    /// The cells one step away in the tiles above, left, right and below.
    fn spill(self) -> [Self; 4];
    /// Every other one of 64 bytes. One that is not followed by `gap` becomes 0 or 255.
    fn pack(self, next: Self, gap: u8) -> Self;
    /// One bit for each byte: whether it equals `byte`.
    fn find(self, byte: u8) -> u64;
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

/// The first column of a tile.
const FIRST: u64 = 0x0001_0001_0001_0001;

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
    #[inline]
    fn spread(self) -> Self {
        let column = [0, self[0], self[1], self[2], self[3], 0];
        from_fn(|i| {
            let sideways = (self[i] << 1) & !FIRST | (self[i] & !FIRST) >> 1;
            sideways | self[i] << 16 | column[i] >> 48 | self[i] >> 16 | column[i + 2] << 48
        })
    }
    #[inline]
    fn spill(self) -> [Self; 4] {
        let (left, right) =
            (from_fn(|i| (self[i] & FIRST) << 15), from_fn(|i| self[i] >> 15 & FIRST));
        [[0, 0, 0, self[0] << 48], left, right, [self[3] >> 48, 0, 0, 0]]
    }
    fn pack(self, next: Self, gap: u8) -> Self {
        from_fn(|i| {
            u64::from_le_bytes(from_fn(|j| {
                let pair = [self, next][i / 2][i % 2 * 2 + j / 4] >> (j % 4 * 16);
                pair as u8 * u8::from((pair >> 8) as u8 == gap)
            }))
        })
    }
    /// `zero` has the top bit of each byte that matches. The product lines those eight bits up.
    fn find(self, byte: u8) -> u64 {
        const LOW: u64 = u64::from_le_bytes([0x7f; 8]);
        self.iter().rfold(0, |found, word| {
            let differ = word ^ u64::from_le_bytes([byte; 8]);
            let zero = !(((differ & LOW) + LOW) | differ | LOW);
            found << 8 | zero.wrapping_mul(0x0002_0408_1020_4081) >> 56
        })
    }
}
