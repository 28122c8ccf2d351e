//! A number for each state.

use super::outside::{in_part, or_panic, Outside, Value};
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

    /// Like `index`, but a search makes the panic, which can then name the user's line.
    #[doc(hidden)]
    #[inline]
    fn try_index(&self, state: Self::State) -> Result<usize, Outside> {
        Ok(self.index(state))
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
        or_panic(self.try_index(state))
    }

    #[inline]
    fn try_index(&self, state: usize) -> Result<usize, Outside> {
        Outside::unless(state < *self, Value::Number(state, *self))?;
        Ok(state)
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

// Each `try_index` below calls `count` for its overflow check. After that, no sum can overflow.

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
        or_panic(self.try_index(at))
    }

    fn row_length(&self) -> usize {
        self.cols
    }

    #[inline]
    fn try_index(&self, at: Pos) -> Result<usize, Outside> {
        self.count();
        Outside::unless(self.contains(at), Value::Cell(at, *self))?;
        Ok(at.row * self.cols + at.col)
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
        or_panic(self.try_index(cell))
    }

    fn row_length(&self) -> usize {
        self.size.cols
    }

    #[inline]
    fn try_index(&self, (layer, at): (usize, Pos)) -> Result<usize, Outside> {
        self.count();
        if layer >= self.layers {
            return Err(Outside { part: 1, value: Value::Number(layer, self.layers) });
        }
        Ok(layer * self.size.count() + in_part(2, self.size.try_index(at))?)
    }

    fn axes(&self) -> Vec<Axis> {
        vec![Axis::Numbers { count: self.layers, row_length: 1 }, Axis::Cells(self.size)]
    }
}
