//! The distance or the cost of each state.

use super::cost::Total;
use super::space::Axis;
use super::states::States;
use crate::grid::geometry::{Pos, Size};

/// The distance of each state that a search reached. It takes 4 bytes for each state of the space.
///
/// `{:?}` draws a map. If a state is more than a cell, it draws one for each layer that was reached.
///
/// ```
/// use bfs_core::{bfs, Pos, Size};
///
/// let size = Size::new(1, 3);
/// let search = bfs((2, size), [(0, Pos::new(0, 0))], |(_, at), next| {
///     next.extend(size.neighbors(at).map(|beside| (1, beside)));
/// });
/// let distances = search.distances();
/// assert_eq!((distances.get((1, Pos::new(0, 1))), distances.max()), (Some(1), Some(2)));
/// assert!(format!("{distances:?}").ends_with("layer 0\n0 . .\nlayer 1\n2 1 2"));
/// ```
#[derive(Clone)]
pub struct Distances<S, T = StepTable> {
    pub(crate) space: S,
    pub(crate) axes: Vec<Axis>,
    pub(crate) table: T,
}

/// The [`Distances`] that [`dijkstra`](crate::dijkstra) finds: a `Total` of `u64`, `f64` or a tuple
/// of them for each state. It takes 8 bytes for each part, and each state of the space.
pub type Costs<S, Total> = Distances<S, CostTable<Total>>;

impl<S: States, T: Table> Distances<S, T> {
    /// The distance of `state`, if it was reached. A state outside the space was not.
    #[inline]
    #[track_caller]
    pub fn get(&self, state: S::State) -> Option<T::Distance> {
        self.table.get(self.space.number_of(&state)?)
    }

    /// The greatest distance, if any state was reached. It looks at every state.
    pub fn max(&self) -> Option<T::Distance> {
        self.table.get(self.table.farthest()?)
    }

    pub(crate) fn new(space: S, table: T) -> Self {
        Distances { axes: space.layout(), space, table }
    }
}

impl<T: Table> Distances<Size, T> {
    /// Each cell that was reached with its distance, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, T::Distance)> + '_ {
        let cells = self.space.cells().enumerate();
        cells.filter_map(|(number, at)| Some((at, self.table.get(number)?)))
    }
}

/// Distances by the numbers of states. Users never name this trait.
pub trait Table {
    type Distance;
    const TITLE: &'static str;

    fn get(&self, number: usize) -> Option<Self::Distance>;
    /// The number of a state with the greatest distance.
    fn farthest(&self) -> Option<usize>;
}

/// It stores one more than each distance, so that fresh zeroed memory means "not reached".
#[derive(Clone)]
pub struct StepTable {
    stored: Vec<u32>,
}

impl StepTable {
    /// Nothing is reached, and there is room for the numbers below `count`.
    pub fn new(count: usize) -> StepTable {
        StepTable { stored: vec![0; count] }
    }

    pub fn grow_to(&mut self, number: usize) {
        self.stored.resize(self.stored.len().max(number + 1), 0);
    }

    #[inline]
    pub fn record(&mut self, number: usize, distance: usize) {
        self.stored[number] = u32::try_from(distance + 1).expect("a distance overflows u32");
    }
}

impl Table for StepTable {
    type Distance = usize;
    const TITLE: &'static str = "Distances";

    #[inline]
    fn get(&self, number: usize) -> Option<usize> {
        (*self.stored.get(number)? as usize).checked_sub(1)
    }

    fn farthest(&self) -> Option<usize> {
        (0..self.stored.len()).max_by_key(|&number| self.stored[number])
    }
}

/// It has `NEVER` for a state that was not reached.
#[derive(Clone)]
pub struct CostTable<T>(pub(super) Vec<T>);

impl<T: Total> Table for CostTable<T> {
    type Distance = T;
    const TITLE: &'static str = "Costs";

    #[inline]
    fn get(&self, number: usize) -> Option<T> {
        self.0.get(number).copied().filter(|&total| total < T::NEVER)
    }

    fn farthest(&self) -> Option<usize> {
        (0..self.0.len())
            .reduce(|best, other| if self.get(other) > self.get(best) { other } else { best })
    }
}
