//! Collections as arguments, owned or borrowed. Users never name these traits.
//!
//! A bound such as `Item: Borrow<Pos>` would be shorter, but an empty list would then have no type.
//! With an impl for each form of argument, the compiler finds the one that fits. Two impls may not
//! overlap, so the parameter `Form` tells them apart.

use super::bits::BitGrid;
use super::geometry::{Pos, Size};
use super::marks::Marks;
use std::borrow::{Borrow, Cow};
use std::iter::Copied;

/// Any collection of `T`, owned or borrowed, or any iterator of `T`.
pub trait Collection<T, Form> {
    type Items: Iterator<Item = T>;

    fn items(self) -> Self::Items;
}

impl<T, C: IntoIterator<Item = T>> Collection<T, T> for C {
    type Items = C::IntoIter;

    #[inline]
    fn items(self) -> Self::Items {
        self.into_iter()
    }
}

// bundle: optional
impl<'a, T: Copy + 'a, C: ?Sized> Collection<T, &'a T> for &'a C
where
    &'a C: IntoIterator<Item = &'a T>,
{
    type Items = Copied<<&'a C as IntoIterator>::IntoIter>;

    #[inline]
    fn items(self) -> Self::Items {
        self.into_iter().copied()
    }
}

// bundle: optional
impl<'a, T: Copy> Collection<T, &'a T> for std::slice::Iter<'a, T> {
    type Items = Copied<Self>;

    #[inline]
    fn items(self) -> Self::Items {
        self.copied()
    }
}

impl BitGrid {
    /// The set of `cells`, which may be any collection of cells.
    ///
    /// # Panics
    /// If a cell is off the grid.
    #[track_caller]
    pub fn from_cells<Form>(size: Size, cells: impl Collection<Pos, Form>) -> BitGrid {
        let mut grid = BitGrid::new(size);
        for at in cells.items() {
            grid.insert(at);
        }
        grid
    }
}

/// Any collection of cells, owned or borrowed, or any iterator of cells. Unlike a [`Collection`],
/// it takes borrowed [`Marks`] with no copy.
pub trait Hazard<Form> {
    fn into_marks<'a>(self) -> Cow<'a, Marks>
    where
        Self: 'a;
}

impl<M: Borrow<Marks>> Hazard<Marks> for &M {
    fn into_marks<'a>(self) -> Cow<'a, Marks>
    where
        Self: 'a,
    {
        Cow::Borrowed(self.borrow())
    }
}

// bundle: optional
impl Hazard<BitGrid> for &BitGrid {
    fn into_marks<'a>(self) -> Cow<'a, Marks> {
        Cow::Owned(self.iter().collect())
    }
}

// bundle: optional
impl<'b, C: ?Sized> Hazard<&Pos> for &'b C
where
    &'b C: IntoIterator<Item = &'b Pos>,
{
    fn into_marks<'a>(self) -> Cow<'a, Marks> {
        Cow::Owned(self.into_iter().copied().collect())
    }
}

/// The second bound holds for a collection, but not for a reference to one.
// bundle: optional
impl<C: IntoIterator<Item = Pos>> Hazard<[Pos; 0]> for C
where
    for<'b> &'b C: IntoIterator,
{
    fn into_marks<'a>(self) -> Cow<'a, Marks> {
        Cow::Owned(self.into_iter().collect())
    }
}

// bundle: optional
impl<I: Iterator<Item = Cell>, Cell: Borrow<Pos>> Hazard<Option<Pos>> for I {
    fn into_marks<'a>(self) -> Cow<'a, Marks> {
        Cow::Owned(self.map(|at| *at.borrow()).collect())
    }
}
