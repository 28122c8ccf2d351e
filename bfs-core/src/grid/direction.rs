//! The four directions.

use super::geometry::{Pos, Size, Step};
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// Up, right, down or left.
///
/// [`Direction::ALL`] is a [`Space`](crate::Space), so a direction can be a part of a state.
/// `direction as usize` is its place in that list.
///
/// ```
/// use bfs_core::{Direction, Pos};
///
/// let heading = Direction::Up.turn_right();
/// assert_eq!(Pos::new(4, 4) + heading, Pos::new(4, 5));
/// assert_eq!(Direction::ALL[heading as usize], heading);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the row before.
    Up,
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the column before.
    Left,
}

impl Direction {
    /// All four, clockwise from up.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction of one of `U R D L`, `N E S W` or `^ > v <`.
    pub fn from_letter(letter: char) -> Option<Direction> {
        match letter {
            'U' | 'N' | '^' => Some(Direction::Up),
            'R' | 'E' | '>' => Some(Direction::Right),
            'D' | 'S' | 'v' => Some(Direction::Down),
            'L' | 'W' | '<' => Some(Direction::Left),
            _ => None,
        }
    }

    /// `U`, `R`, `D` or `L`.
    pub fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    pub fn turn_right(self) -> Direction {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub fn turn_left(self) -> Direction {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// A half turn.
    #[inline]
    #[must_use]
    pub fn opposite(self) -> Direction {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A [`Step`] or a [`Direction`]. Users never name this trait.
pub trait AnyStep {
    fn into_step(self) -> Step;
}

impl AnyStep for Step {
    #[inline]
    fn into_step(self) -> Step {
        self
    }
}

impl AnyStep for Direction {
    #[inline]
    fn into_step(self) -> Step {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}

/// The cell after a [`Step`] or a [`Direction`].
///
/// A step over the top or left edge leads to a cell that no grid contains.
///
/// ```
/// use bfs_core::{Direction, Pos};
///
/// assert_eq!(Pos::new(4, 4) + (-1, 2) + Direction::Up, Pos::new(2, 6));
/// ```
// bundle: optional
impl<S: AnyStep> Add<S> for Pos {
    type Output = Pos;

    #[inline]
    fn add(self, step: S) -> Pos {
        self.offset(step.into_step())
    }
}

// bundle: optional
impl<S: AnyStep> AddAssign<S> for Pos {
    #[inline]
    fn add_assign(&mut self, step: S) {
        *self = self.offset(step.into_step());
    }
}

/// The cell before a [`Step`] or a [`Direction`].
// bundle: optional
impl<S: AnyStep> Sub<S> for Pos {
    type Output = Pos;

    #[inline]
    fn sub(self, step: S) -> Pos {
        let (down, right) = step.into_step();
        self.offset((down.wrapping_neg(), right.wrapping_neg()))
    }
}

// bundle: optional
impl<S: AnyStep> SubAssign<S> for Pos {
    #[inline]
    fn sub_assign(&mut self, step: S) {
        let (down, right) = step.into_step();
        *self = self.offset((down.wrapping_neg(), right.wrapping_neg()));
    }
}

/// The step from another cell to this one.
///
/// ```
/// use bfs_core::Pos;
///
/// assert_eq!(Pos::new(1, 5) - Pos::new(3, 4), (-2, 1));
/// ```
// bundle: optional
impl Sub<Pos> for Pos {
    type Output = Step;

    #[inline]
    fn sub(self, from: Pos) -> Step {
        (self.row.wrapping_sub(from.row) as isize, self.col.wrapping_sub(from.col) as isize)
    }
}

/// So many cells in this direction, as one step. Panics if the count does not fit in an `isize`.
///
/// ```
/// use bfs_core::{Direction, Pos};
///
/// assert_eq!(Pos::new(4, 4) + Direction::Left * 3, Pos::new(4, 1));
/// ```
// bundle: optional
impl<Count: TryInto<isize>> Mul<Count> for Direction {
    type Output = Step;

    #[inline]
    #[track_caller]
    fn mul(self, count: Count) -> Step {
        let Ok(count) = count.try_into() else { panic!("a step is too long for an isize") };
        let (down, right) = self.into_step();
        (down * count, right * count)
    }
}

const OFF_GRID: Pos = Pos::new(usize::MAX, 0);

impl Size {
    /// The cells of the grid that one of `steps` leads to. The steps may be directions.
    ///
    /// ```
    /// use bfs_core::{Pos, Size, KNIGHT};
    ///
    /// let jumps: Vec<Pos> = Size::new(8, 8).moves(Pos::new(0, 0), KNIGHT).collect();
    /// assert_eq!(jumps, [Pos::new(1, 2), Pos::new(2, 1)]);
    /// ```
    #[inline(always)]
    pub fn moves(
        self,
        from: Pos,
        steps: impl IntoIterator<Item = impl AnyStep>,
    ) -> impl Iterator<Item = Pos> {
        let mut ends = steps.into_iter().map(move |step| from.offset(step.into_step())).fuse();
        // `filter` has a loop of its own, which keeps the compiler from unrolling the user's loop. So
        // the first four cells go through an array, which ends early only at the edge of the grid.
        let mut first = [OFF_GRID; 4];
        let mut are_on_grid = true;
        for (place, to) in first.iter_mut().zip(&mut ends) {
            *place = to;
            are_on_grid &= self.contains(to);
        }
        if !are_on_grid {
            first = self.on_grid_first(first);
        }
        let first = first.into_iter().map_while(move |to| self.contains(to).then_some(to));
        first.chain(ends.filter(move |&to| self.contains(to)))
    }

    #[cold]
    #[inline(never)]
    fn on_grid_first(self, cells: [Pos; 4]) -> [Pos; 4] {
        let mut on_grid = cells.into_iter().filter(|&at| self.contains(at));
        cells.map(|_| on_grid.next().unwrap_or(OFF_GRID))
    }

    /// The cell after a [`Step`] or a [`Direction`] on a grid whose opposite edges are joined.
    ///
    /// ```
    /// use bfs_core::{Pos, Size};
    ///
    /// assert_eq!(Size::new(3, 4).wrapping_step(Pos::new(0, 3), (-1, 2)), Pos::new(2, 1));
    /// ```
    ///
    /// # Panics
    /// If `from` is off the grid.
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn wrapping_step(self, from: Pos, step: impl AnyStep) -> Pos {
        if !self.contains(from) {
            self.panic_outside(from);
        }
        let (down, right) = step.into_step();
        // Most steps stay on the grid, and need no division.
        let wrap = |start: usize, change: isize, side: usize| match start.checked_add_signed(change)
        {
            Some(end) if end < side => end,
            _ => (start as i128 + change as i128).rem_euclid(side as i128) as usize,
        };
        Pos::new(wrap(from.row, down, self.rows), wrap(from.col, right, self.cols))
    }

    /// The cell after a [`Step`] or a [`Direction`], if that is on the grid.
    #[inline]
    #[must_use]
    pub fn step(self, from: Pos, step: impl AnyStep) -> Option<Pos> {
        Some(from.offset(step.into_step())).filter(|&to| self.contains(to))
    }
}

impl Pos {
    /// The cell one step away.
    ///
    /// A step over the top or left edge gives a cell that no grid contains.
    #[inline]
    #[must_use]
    pub fn neighbor(self, direction: Direction) -> Pos {
        self.offset(direction.into_step())
    }

    /// The direction of the step to `other`, if it is one step away.
    pub fn direction_to(self, other: Pos) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbor(direction) == other)
    }
}
