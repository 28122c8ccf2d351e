//! Tests of the engines and the fast paths, whose switches are private.

mod fast_paths;
mod floods;
mod levels;
mod maps;
mod races;
mod rows;
mod simulation;

use std::cell::RefCell;
use std::collections::BTreeSet;

/// Runs `check` with the best vectors that this CPU has, and then with the portable ones.
fn with_both_vectors(mut check: impl FnMut()) {
    #[cfg(feature = "tiles")]
    for is_portable in [false, true] {
        crate::cpu::simd::dispatch::USE_PORTABLE.with(|switch| switch.set(is_portable));
        check();
    }
    #[cfg(not(feature = "tiles"))]
    check();
}

thread_local! {
    static NOTED: RefCell<BTreeSet<&'static str>> = const { RefCell::new(BTreeSet::new()) };
}

/// A fast path calls this, so that a test can see it run.
pub fn note(path: &'static str) {
    NOTED.with(|noted| noted.borrow_mut().insert(path));
}

/// The fast paths that `work` takes.
fn paths_taken_by<T>(work: impl FnOnce() -> T) -> BTreeSet<&'static str> {
    NOTED.with(RefCell::take);
    work();
    NOTED.with(RefCell::take)
}
