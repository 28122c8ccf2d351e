//! A number for each state.

use crate::grid::direction::Direction;
use crate::grid::geometry::{Pos, Size, Step};
use crate::grid::volume::Volume;

/// All the states that a search could reach, numbered so that each has one visited bit.
///
/// | Space | State |
/// |---|---|
/// | a [`Size`] | a [`Pos`] on that grid |
/// | a [`Volume`] | a layer and a [`Pos`] in it |
/// | [`Direction::ALL`] | a [`Direction`] |
/// | an array of steps, such as [`KNIGHT`](crate::KNIGHT) | one of those steps |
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

    /// Whether `index` would not panic, as far as that is known.
    #[doc(hidden)]
    #[inline]
    fn has_state(&self, _state: Self::State) -> bool {
        true
    }

    /// The parts of a state, from the one that changes least often as the numbers rise.
    #[doc(hidden)]
    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Numbers { count: self.count(), row_length: self.row_length() }]
    }
}

/// The values that one part of a state can have.
#[derive(Clone)]
pub enum Axis {
    Cells(Size),
    Directions,
    Steps(Vec<Step>),
    Flags,
    Numbers { count: usize, row_length: usize },
}

/// `value`, which is the `part` of a state that must be below `limit`.
#[inline(always)]
#[track_caller]
fn below(limit: usize, value: usize, part: &'static str) -> usize {
    if value >= limit {
        panic_outside(limit, value, part);
    }
    value
}

/// It takes plain numbers. To pass a whole state, a hot loop would have to keep each one in memory.
#[cold]
#[inline(never)]
#[track_caller]
fn panic_outside(limit: usize, value: usize, part: &str) -> ! {
    panic!("the state is out of range: its {part} {} is not below {limit}", value as isize)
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
        below(*self, state, "number")
    }

    #[inline]
    fn has_state(&self, state: usize) -> bool {
        state < *self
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
impl<const N: usize> Space for [Step; N] {
    type State = Step;

    #[inline]
    fn count(&self) -> usize {
        N
    }

    #[inline]
    #[track_caller]
    fn index(&self, step: Step) -> usize {
        let Some(place) = self.iter().position(|&listed| listed == step) else {
            panic!("the state is out of range: its step {step:?} is none of {self:?}")
        };
        place
    }

    #[inline]
    fn has_state(&self, step: Step) -> bool {
        self.contains(&step)
    }

    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Steps(self.to_vec())]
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
        // This panics if the numbers could overflow.
        self.count();
        below(self.rows, at.row, "row") * self.cols + below(self.cols, at.col, "column")
    }

    #[inline]
    fn has_state(&self, at: Pos) -> bool {
        self.contains(at)
    }

    fn row_length(&self) -> usize {
        self.cols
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
    fn index(&self, (layer, at): (usize, Pos)) -> usize {
        self.count();
        below(self.layers, layer, "layer") * self.size.rows * self.size.cols + self.size.index(at)
    }

    #[inline]
    fn has_state(&self, (layer, at): (usize, Pos)) -> bool {
        layer < self.layers && self.size.contains(at)
    }

    fn row_length(&self) -> usize {
        self.size.cols
    }

    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Numbers { count: self.layers, row_length: 1 }, Axis::Cells(self.size)]
    }
}
