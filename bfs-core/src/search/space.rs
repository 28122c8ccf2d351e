//! A number for each state.

use super::outside::{checked_index, first_outside, Outside};
use crate::grid::direction::Direction;
use crate::grid::geometry::{Pos, Size};
use crate::grid::volume::Volume;

/// All the states that a search could reach, numbered so that each has one visited bit.
///
/// | Space | State |
/// |---|---|
/// | a [`Size`] | a [`Pos`] on that grid |
/// | a [`Volume`] | a layer and a [`Pos`] in it |
/// | [`Direction::ALL`] | a [`Direction`] |
/// | `[false, true]` | a `bool` |
/// | a number `n` | a number below `n`: a count of broken walls, a set of keys |
/// | a tuple of two to four spaces, such as `(size, 2)` | a tuple of their states |
///
/// ```
/// use bfs_core::{Direction, Size, Space};
///
/// // A cell, one of four headings, and any set of six keys.
/// assert_eq!((Size::new(10, 10), Direction::ALL, 1 << 6).count(), 25_600);
/// ```
pub trait Space {
    /// One state.
    type State: Copy;

    /// The number of states. The library's spaces panic if it overflows `usize`.
    fn count(&self) -> usize;

    /// The number of `state`, below [`count`](Space::count). Panics if it is outside the space.
    fn index(&self, state: Self::State) -> usize;

    /// How many states `{:?}` of a search's distances puts on a line. By default, all.
    fn row_length(&self) -> usize {
        self.count()
    }

    /// Appends the digits of `state` to `number`. With no branch here, a search needs only one for
    /// each move, and its panic can name the user's line.
    #[doc(hidden)]
    #[inline]
    fn append(&self, state: Self::State, number: Digits) -> Digits {
        number.followed_by(self.index(state), self.count())
    }

    #[doc(hidden)]
    fn why_outside(&self, _state: Self::State) -> Option<Outside> {
        None
    }

    /// The parts of a state, from the one that changes least often as the numbers rise.
    #[doc(hidden)]
    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Numbers { count: self.count(), row_length: self.row_length() }]
    }
}

/// The values that one part of a state can have.
#[derive(Clone, Copy)]
pub enum Axis {
    Cells(Size),
    Directions,
    Flags,
    Numbers { count: usize, row_length: usize },
}

/// The number of a state, as far as it is written. Each digit has a base of its own.
#[derive(Clone, Copy)]
pub struct Digits {
    /// It can wrap only if the state is outside the space.
    pub value: usize,
    pub is_inside: bool,
}

impl Digits {
    pub const NONE: Digits = Digits { value: 0, is_inside: true };

    #[inline(always)]
    fn followed_by(self, digit: usize, base: usize) -> Digits {
        let value = self.value.wrapping_mul(base).wrapping_add(digit);
        Digits { value, is_inside: self.is_inside & (digit < base) }
    }
}

// bundle: optional
impl Space for usize {
    type State = usize;

    #[inline]
    fn count(&self) -> usize {
        *self
    }

    #[inline]
    #[track_caller]
    fn index(&self, state: usize) -> usize {
        checked_index(self, state)
    }

    #[inline]
    fn append(&self, state: usize, number: Digits) -> Digits {
        number.followed_by(state, *self)
    }

    fn why_outside(&self, state: usize) -> Option<Outside> {
        let reason = format!("{} is not below {self}", state as isize);
        (state >= *self).then_some(Outside { part: 0, reason })
    }
}

// bundle: optional
impl Space for [Direction; 4] {
    type State = Direction;

    #[inline]
    fn count(&self) -> usize {
        4
    }

    #[inline]
    fn index(&self, direction: Direction) -> usize {
        direction as usize
    }

    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Directions]
    }
}

// bundle: optional
impl Space for [bool; 2] {
    type State = bool;

    #[inline]
    fn count(&self) -> usize {
        2
    }

    #[inline]
    fn index(&self, flag: bool) -> usize {
        usize::from(flag)
    }

    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Flags]
    }
}

impl Space for Size {
    type State = Pos;

    #[inline]
    #[track_caller]
    fn count(&self) -> usize {
        self.cell_count()
    }

    #[inline]
    #[track_caller]
    fn index(&self, at: Pos) -> usize {
        checked_index(self, at)
    }

    fn row_length(&self) -> usize {
        self.cols
    }

    #[inline]
    fn append(&self, at: Pos, number: Digits) -> Digits {
        number.followed_by(at.row, self.rows).followed_by(at.col, self.cols)
    }

    fn why_outside(&self, at: Pos) -> Option<Outside> {
        (!self.contains(at)).then(|| Outside { part: 0, reason: Size::why_outside(*self, at) })
    }

    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Cells(*self)]
    }
}

impl Space for Volume {
    type State = (usize, Pos);

    #[inline]
    #[track_caller]
    fn count(&self) -> usize {
        self.cell_count()
    }

    #[inline]
    #[track_caller]
    fn index(&self, cell: (usize, Pos)) -> usize {
        checked_index(self, cell)
    }

    fn row_length(&self) -> usize {
        self.size.cols
    }

    #[inline]
    fn append(&self, (layer, at): (usize, Pos), number: Digits) -> Digits {
        self.size.append(at, number.followed_by(layer, self.layers))
    }

    fn why_outside(&self, (layer, at): (usize, Pos)) -> Option<Outside> {
        first_outside([self.layers.why_outside(layer), Space::why_outside(&self.size, at)])
    }

    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Numbers { count: self.layers, row_length: 1 }, Axis::Cells(self.size)]
    }
}
