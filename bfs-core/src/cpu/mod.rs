//! What depends on the CPU.
//!
//! | File or folder | Has |
//! |---|---|
//! | `text` | Finding a letter in 64 bytes at once, in plain Rust |
//! | `simd` | Vector code. Only the feature `tiles` has it |

#[cfg(feature = "tiles")]
pub mod simd;
pub mod text;

/// Runs `work` with the best instructions that this CPU has, and lends it the quickest `matches`.
///
/// `work` and what it calls must be `#[inline(always)]`, or they do not get those instructions.
#[inline]
pub fn with_best_instructions<T>(work: impl FnOnce(text::Matches) -> T) -> T {
    #[cfg(feature = "tiles")]
    return simd::dispatch::dispatch(simd::dispatch::Plain(work));
    #[cfg(not(feature = "tiles"))]
    return work(text::matches);
}
