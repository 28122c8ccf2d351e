//! The vector operations in AVX2 registers. This is the only `unsafe` code.
//!
//! A register holds a row in each 16-bit lane: rows 0 to 7 in its low half, 8 to 15 in its high one.

use super::tile::Tile;
use super::vector::{Job, Spill, Vector};
use std::arch::x86_64::*;
use std::mem::transmute;

/// Runs `job` with AVX2, or hands it back if this CPU has none.
#[inline]
pub fn try_run<J: Job>(job: J) -> Result<J::Output, J> {
    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn run<J: Job>(job: J) -> J::Output {
        job.run::<Avx2>()
    }
    if !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")) {
        return Err(job);
    }
    // SAFETY: the CPU has both features.
    Ok(unsafe { run(job) })
}

/// The high half gets the low one, and the low half gets zeros.
const LOW_TO_HIGH: i32 = 0x08;
/// The low half gets the high one, and the high half gets zeros.
const HIGH_TO_LOW: i32 = 0x81;

#[derive(Clone, Copy)]
struct Avx2(__m256i);

// SAFETY: the type is private, so its methods run only under `try_run`, after the check.
// None uses a pointer, and any bits are valid on both sides of each `transmute`.
impl Vector for Avx2 {
    #[inline(always)]
    fn load(tile: &Tile) -> Self {
        Avx2(unsafe { transmute::<Tile, __m256i>(*tile) })
    }

    #[inline(always)]
    fn store(self) -> Tile {
        unsafe { transmute::<__m256i, Tile>(self.0) }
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
    fn spread(self) -> Self {
        let Avx2(rows) = self;
        unsafe {
            // A shift by a row stays within each half, so the other half supplies the missing row.
            let down =
                _mm256_alignr_epi8(rows, _mm256_permute2x128_si256(rows, rows, LOW_TO_HIGH), 14);
            let up =
                _mm256_alignr_epi8(_mm256_permute2x128_si256(rows, rows, HIGH_TO_LOW), rows, 2);
            let (left, right) = (_mm256_srli_epi16(rows, 1), _mm256_slli_epi16(rows, 1));
            Avx2(left).or(Avx2(right)).or(Avx2(up).or(Avx2(down)))
        }
    }

    #[inline(always)]
    fn spill(self) -> Spill<Self> {
        let Avx2(rows) = self;
        unsafe {
            // Row 0 goes to the high half, and then 14 bytes on to row 15. And the reverse.
            let above = _mm256_slli_si256(_mm256_permute2x128_si256(rows, rows, LOW_TO_HIGH), 14);
            let below = _mm256_srli_si256(_mm256_permute2x128_si256(rows, rows, HIGH_TO_LOW), 14);
            let (left, right) = (_mm256_slli_epi16(rows, 15), _mm256_srli_epi16(rows, 15));
            Spill { above: Avx2(above), left: Avx2(left), right: Avx2(right), below: Avx2(below) }
        }
    }

    #[inline(always)]
    fn moved_left(self, columns: usize) -> Self {
        Avx2(unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi64_si128(columns as i64)) })
    }

    #[inline(always)]
    fn moved_right(self, columns: usize) -> Self {
        Avx2(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi64_si128(columns as i64)) })
    }

    #[inline(always)]
    fn from_quarters(words: [u64; 4]) -> Self {
        Avx2(unsafe { transmute::<[u64; 4], __m256i>(words) })
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        unsafe {
            // Unpacking works within each half. So the two low halves make the first result.
            let (early, late) =
                (_mm256_unpacklo_epi16(self.0, other.0), _mm256_unpackhi_epi16(self.0, other.0));
            [
                Avx2(_mm256_permute2x128_si256(early, late, 0x20)),
                Avx2(_mm256_permute2x128_si256(early, late, 0x31)),
            ]
        }
    }

    #[inline(always)]
    fn matches(text: &[u8; 64], letter: u8) -> u64 {
        unsafe {
            let [low, high] = transmute::<[u8; 64], [__m256i; 2]>(*text);
            let letters = _mm256_set1_epi8(letter as i8);
            let low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(low, letters)) as u32;
            let high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(high, letters)) as u32;
            u64::from(low) | u64::from(high) << 32
        }
    }
}
