//! A distance map.

use super::states::States;
use crate::draw::grids::write_table;
use std::fmt;

/// The distance of each state that a search reached. It takes 4 bytes for each state of the space.
/// `{:?}` shows them as a map.
///
/// ```
/// let distances = bfs_core::bfs(10, [3], |n, next| next.push(9.min(n + 1))).distances();
/// assert_eq!((distances.get(7), distances.get(2)), (Some(4), None));
/// ```
#[derive(Clone)]
pub struct Distances<S> {
    space: S,
    table: DistanceTable,
    row_length: usize,
}

/// Distances by the numbers of states.
#[derive(Clone)]
pub struct DistanceTable {
    /// One more than the distance, so that fresh zeroed memory means "not reached".
    stored: Vec<u32>,
}

impl<S: States> Distances<S> {
    /// The distance of `state`, if it was reached. O(1).
    ///
    /// ```
    /// assert_eq!(bfs_core::Bfs::new(2, [1], |_| []).distances().get(1), Some(0));
    /// ```
    ///
    /// # Panics
    /// If `state` is outside the space.
    #[inline]
    pub fn get(&self, state: S::State) -> Option<usize> {
        self.table.get(self.space.number_of(&state)?)
    }

    pub(crate) fn new(row_length: usize, space: S, table: DistanceTable) -> Self {
        Distances { space, table, row_length }
    }
}

impl DistanceTable {
    /// Nothing is reached, and there is room for the numbers below `count`.
    pub fn new(count: usize) -> DistanceTable {
        DistanceTable { stored: vec![0; count] }
    }

    #[inline]
    pub fn get(&self, number: usize) -> Option<usize> {
        (*self.stored.get(number)? as usize).checked_sub(1)
    }

    pub fn grow_to(&mut self, number: usize) {
        self.stored.resize(self.stored.len().max(number + 1), 0);
    }

    #[inline]
    pub fn record(&mut self, number: usize, distance: usize) {
        self.stored[number] = u32::try_from(distance + 1).expect("a distance overflows u32");
    }
}

// bundle: optional
impl<S: fmt::Debug> fmt::Debug for Distances<S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Distances in {:?}", self.space)?;
        let distances = (0..self.table.stored.len()).map(|number| self.table.get(number));
        write_table(formatter, self.row_length, distances)
    }
}
