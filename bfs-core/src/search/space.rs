//! A number for each state.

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
/// | a number `n` | a number below `n`: a count of broken walls, a set of keys |
/// | a pair or a triple of spaces, such as `(size, 2)` | a pair or a triple of their states |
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

    /// How many states `{:?}` of a search's distances puts on a line. By default, all. O(1).
    ///
    /// ```
    /// assert_eq!(bfs_core::Space::row_length(&bfs_core::Size::new(2, 3)), 3);
    /// ```
    fn row_length(&self) -> usize {
        self.count()
    }
}

/// The number of states with two independent parts.
#[inline]
fn product(first: usize, second: usize) -> usize {
    first.checked_mul(second).expect("the number of states overflows usize")
}

/// Out of line, so that hot loops do not prepare the message.
#[cold]
#[inline(never)]
fn too_large(state: usize, count: usize) -> ! {
    panic!("state {state} is not below {count}")
}

// bundle: optional
impl Space for usize {
    type State = usize;

    #[inline]
    fn count(&self) -> usize {
        *self
    }

    #[inline]
    fn index(&self, state: usize) -> usize {
        if state >= *self {
            too_large(state, *self);
        }
        state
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
}

// Each `index` below calls `count` for its overflow check. After that, no sum can overflow.

impl Space for Size {
    type State = Pos;

    #[inline]
    fn count(&self) -> usize {
        self.cell_count()
    }

    #[inline]
    fn index(&self, at: Pos) -> usize {
        self.count();
        self.cell_number(at)
    }

    fn row_length(&self) -> usize {
        self.cols
    }
}

// bundle: optional
impl<A: Space, B: Space> Space for (A, B) {
    type State = (A::State, B::State);

    #[inline]
    fn count(&self) -> usize {
        product(self.0.count(), self.1.count())
    }

    #[inline]
    fn index(&self, (first, second): Self::State) -> usize {
        self.count();
        self.0.index(first) * self.1.count() + self.1.index(second)
    }

    fn row_length(&self) -> usize {
        self.0.row_length() * self.1.count()
    }
}

// bundle: optional
impl<A: Space, B: Space, C: Space> Space for (A, B, C) {
    type State = (A::State, B::State, C::State);

    #[inline]
    fn count(&self) -> usize {
        product(product(self.0.count(), self.1.count()), self.2.count())
    }

    #[inline]
    fn index(&self, (first, second, third): Self::State) -> usize {
        self.count();
        let pair = self.0.index(first) * self.1.count() + self.1.index(second);
        pair * self.2.count() + self.2.index(third)
    }
}

impl Space for Volume {
    type State = (usize, Pos);

    #[inline]
    fn count(&self) -> usize {
        self.cell_count()
    }

    #[inline]
    fn index(&self, cell: (usize, Pos)) -> usize {
        self.count();
        self.cell_number(cell)
    }

    fn row_length(&self) -> usize {
        self.size.cols
    }
}
