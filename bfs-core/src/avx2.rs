//! Vectors in AVX2 registers. This is the only `unsafe` code.

use super::{Job, Vector};
use std::arch::x86_64::*;
use std::mem::transmute;

/// Runs `job` with AVX2, or hands it back if this CPU has none.
pub(super) fn try_run<J: Job>(job: J) -> Result<J::Output, J> {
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
#[repr(transparent)]
struct Avx2(__m256i);

// SAFETY: the type is private, so its methods run only under `try_run`, after the check.
// None touches memory, and any 256 bits are valid on both sides of a `transmute`.
impl Vector for Avx2 {
    #[inline(always)]
    fn new(words: [u64; 4]) -> Self {
        unsafe { transmute(words) }
    }
    #[inline(always)]
    fn words(self) -> [u64; 4] {
        unsafe { transmute(self) }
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
    /// Byte shifts stay within half a register, so the other half is fetched first.
    #[inline(always)]
    fn spread(self) -> Self {
        unsafe {
            let down = _mm256_alignr_epi8(self.0, _mm256_permute2x128_si256(self.0, self.0, 8), 14);
            let up = _mm256_alignr_epi8(_mm256_permute2x128_si256(self.0, self.0, 0x81), self.0, 2);
            let (left, right) = (_mm256_srli_epi16(self.0, 1), _mm256_slli_epi16(self.0, 1));
            Avx2(left).or(Avx2(right)).or(Avx2(up).or(Avx2(down)))
        }
    }
    #[inline(always)]
    fn spill(self) -> [Self; 4] {
        unsafe {
            let above = _mm256_slli_si256(_mm256_permute2x128_si256(self.0, self.0, 8), 14);
            let below = _mm256_srli_si256(_mm256_permute2x128_si256(self.0, self.0, 0x81), 14);
            let (left, right) = (_mm256_slli_epi16(self.0, 15), _mm256_srli_epi16(self.0, 15));
            [Avx2(above), Avx2(left), Avx2(right), Avx2(below)]
        }
    }
    /// A pair that ends in `gap` fits in a byte. Any other saturates.
    #[inline(always)]
    fn pack(self, next: Self, gap: u8) -> Self {
        unsafe {
            let gaps = _mm256_set1_epi16(i16::from(gap) << 8);
            let bytes =
                _mm256_packus_epi16(_mm256_xor_si256(self.0, gaps), _mm256_xor_si256(next.0, gaps));
            Avx2(_mm256_permute4x64_epi64(bytes, 0b11_01_10_00))
        }
    }
    #[inline(always)]
    fn find(self, byte: u8) -> u64 {
        unsafe {
            _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.0, _mm256_set1_epi8(byte as i8))) as u32
                as u64
        }
    }
}
