//! Tests that run with both kinds of vector. The switch between them is private.

mod levels;
mod maps;
mod races;
mod rows;
mod simulation;

use crate::simd::dispatch::USE_PORTABLE;

/// Runs `check` with the best vectors that this CPU has, and then with the portable ones.
fn with_both_vectors(mut check: impl FnMut()) {
    for is_portable in [false, true] {
        USE_PORTABLE.with(|switch| switch.set(is_portable));
        check();
    }
}
