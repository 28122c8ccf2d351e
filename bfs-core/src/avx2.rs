//! Vectors in AVX2 registers. This is the only `unsafe` code.

use super::vector::{Job, Vector};
use std::arch::x86_64::*;
use std::mem::transmute;

/// Runs `job` with AVX2, or hands it back if this CPU has none.
pub fn try_run<J: Job>(job: J) -> Result<J::Output, J> {
    #[target_feature(enable = "avx2")]
    unsafe fn run<J: Job>(job: J) -> J::Output {
        job.run::<Avx2>()
    }
    if !is_x86_feature_detected!("avx2") {
        return Err(job);
    }
    // SAFETY: the CPU has AVX2.
    Ok(unsafe { run(job) })
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

// SAFETY: the type is private, so its methods run only under `try_run`, after the check.
// None touches memory, and any 256 bits are valid on both sides of a `transmute`.
impl Vector for Avx2 {
    #[inline(always)]
    fn new(words: [u64; 4]) -> Self {
        Avx2(unsafe { transmute::<[u64; 4], __m256i>(words) })
    }
    #[inline(always)]
    fn words(self) -> [u64; 4] {
        unsafe { transmute(self.0) }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Avx2(unsafe { _mm256_and_si256(self.0, other.0) })
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Avx2(unsafe { _mm256_or_si256(self.0, other.0) })
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }
    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        unsafe { _mm256_testz_si256(self.0, other.0) == 0 }
    }
    #[inline(always)]
    fn spread(self, [above, left, right, below]: [Self; 4]) -> Self {
        let cells = self.0;
        unsafe {
            // Byte shifts stay within half a register, so the next half is fetched first.
            let higher = _mm256_permute2x128_si256::<0x21>(above.0, cells);
            let lower = _mm256_permute2x128_si256::<0x21>(cells, below.0);
            let downward = Avx2(_mm256_alignr_epi8::<14>(cells, higher));
            let upward = Avx2(_mm256_alignr_epi8::<2>(lower, cells));
            Avx2(_mm256_srli_epi16::<15>(left.0))
                .or(Avx2(_mm256_slli_epi16::<15>(right.0)))
                .or(Avx2(_mm256_slli_epi16::<1>(cells)))
                .or(Avx2(_mm256_srli_epi16::<1>(cells)))
                .or(downward.or(upward))
        }
    }
    #[inline(always)]
    fn pack(first: Self, second: Self, gap: u8) -> Self {
        unsafe {
            // A pair that ends in `gap` becomes one byte's worth. Any other saturates.
            let gaps = _mm256_set1_epi16(i16::from(gap) << 8);
            let first = _mm256_xor_si256(first.0, gaps);
            let bytes = _mm256_packus_epi16(first, _mm256_xor_si256(second.0, gaps));
            Avx2(_mm256_permute4x64_epi64::<0b11_01_10_00>(bytes))
        }
    }
    #[inline(always)]
    fn find(self, byte: u8) -> u32 {
        unsafe {
            let equal = _mm256_cmpeq_epi8(self.0, _mm256_set1_epi8(byte as i8));
            _mm256_movemask_epi8(equal) as u32
        }
    }
}
