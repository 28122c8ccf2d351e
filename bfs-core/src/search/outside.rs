//! Why a state is not in its space.

use super::space::{Digits, Space};

pub struct Outside {
    /// The place of the value in the state's tuple, counted from 1, or 0 if the state is no tuple.
    pub part: usize,
    pub reason: String,
}

/// The number of `state`, or else a panic at the user's line.
#[inline(always)]
#[track_caller]
pub fn checked_index<S: Space>(space: &S, state: S::State) -> usize {
    // This panics if the numbers could overflow.
    space.count();
    index_in_counted(space, state)
}

/// Like `checked_index`, for a space that has been counted without overflow.
#[inline(always)]
#[track_caller]
pub fn index_in_counted<S: Space>(space: &S, state: S::State) -> usize {
    let Digits { value, is_inside } = space.append(state, Digits::NONE);
    if !is_inside {
        // Without this copy, the compiler stores each state in memory, in case it is needed here.
        panic_outside(space, std::hint::black_box(state));
    }
    value
}

/// Out of line, so that hot loops stay small enough to be unrolled.
#[cold]
#[inline(never)]
#[track_caller]
fn panic_outside<S: Space>(space: &S, state: S::State) -> ! {
    match space.why_outside(state) {
        Some(Outside { part: 0, reason }) => panic!("the state is out of range: {reason}"),
        Some(Outside { part, reason }) => {
            panic!("part {part} of the state is out of range: {reason}")
        }
        None => panic!("the state is out of range"),
    }
}

/// The first of a tuple's `parts` that is outside.
pub fn first_outside<const N: usize>(parts: [Option<Outside>; N]) -> Option<Outside> {
    (1..).zip(parts).find_map(|(part, outside)| Some(Outside { part, reason: outside?.reason }))
}
