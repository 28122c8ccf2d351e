//! A distance map.

use super::space::Space;

/// The distance of each state that a search reached. It takes 4 bytes for each state of the space.
///
/// ```
/// use bfs_core::Bfs;
///
/// let distances = Bfs::new(10, [3], |n: usize| (n < 9).then_some(n + 1)).distances();
/// assert_eq!((distances.get(7), distances.get(2)), (Some(4), None));
/// ```
#[derive(Clone, Debug)]
pub struct Distances<S> {
    space: S,
    /// One more than the distance, so that fresh zeroed memory means "not reached".
    stored: Vec<u32>,
}

impl<S: Space> Distances<S> {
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
        (self.stored[self.space.index(state)] as usize).checked_sub(1)
    }

    /// A map in which nothing is reached.
    pub(crate) fn unreached(space: S) -> Self {
        Distances { stored: vec![0; space.count()], space }
    }

    #[inline]
    pub(crate) fn record(&mut self, state: S::State, distance: usize) {
        let stored = u32::try_from(distance + 1).expect("a distance overflows u32");
        self.stored[self.space.index(state)] = stored;
    }
}
