//! The choice between the two kinds of vector.

use super::tile::Tile;
use super::vector::{Job, Vector};
use crate::cpu::text::Matches;

#[cfg(test)]
thread_local! {
    /// Lets a test reach the portable code on any CPU.
    pub static USE_PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Runs `job` with the best vectors that this CPU has.
#[inline]
pub fn dispatch<J: Job>(job: J) -> J::Output {
    #[cfg(test)]
    if USE_PORTABLE.with(std::cell::Cell::get) {
        return run_portable(job);
    }
    #[cfg(target_arch = "x86_64")]
    let job = match super::avx2::try_run(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    run_portable(job)
}

/// Code with no vectors of its own, in which the compiler may still use this CPU's best instructions.
pub struct Plain<F>(pub F);

impl<T, F: FnOnce(Matches) -> T> Job for Plain<F> {
    type Output = T;

    #[inline(always)]
    fn run<V: Vector>(self) -> T {
        self.0(V::matches)
    }
}

/// Out of line, so that callers stay small.
#[inline(never)]
fn run_portable<J: Job>(job: J) -> J::Output {
    job.run::<Tile>()
}
