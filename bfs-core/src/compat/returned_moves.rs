//! Breadth-first searches whose closures return their moves, where that of `bfs` pushes them.

use crate::search::bfs::Bfs;
use crate::search::moves::{MoveSource, Next};
use crate::search::space::Space;
use crate::search::states::States;

#[doc(hidden)]
impl<S: States, F: FnMut(S::State) -> I, I: IntoIterator<Item = S::State>> Bfs<S, F> {
    /// Like `bfs`, but `moves` returns the states one step from a state.
    #[track_caller]
    pub fn new(space: S, sources: impl IntoIterator<Item = S::State>, moves: F) -> Self {
        Bfs::start(space, sources, moves)
    }
}

#[doc(hidden)]
impl<S: States, F: FnMut(S::State, usize) -> I, I: IntoIterator<Item = S::State>> Bfs<S, Timed<F>> {
    /// Like [`new`](Bfs::new), but `moves` is also told the state's distance.
    #[track_caller]
    pub fn timed(space: S, sources: impl IntoIterator<Item = S::State>, moves: F) -> Self {
        Bfs::start(space, sources, Timed(moves))
    }
}

#[doc(hidden)]
impl<S: States, F: MoveSource<S>> Bfs<S, F> {
    /// Finishes the search, then visits all that is left to reach from `source`.
    ///
    /// Returns the size of that region, which is 0 if `source` was visited before.
    #[track_caller]
    pub fn flood(&mut self, source: S::State) -> usize {
        self.for_each(drop);
        self.next_distance = 0;
        self.add_state(source);
        self.count()
    }
}

/// [`Bfs::new`] and [`Bfs::path_to`] in one call.
#[doc(hidden)]
#[track_caller]
pub fn shortest_path<S: Space, I: IntoIterator<Item = S::State>>(
    space: S,
    sources: impl IntoIterator<Item = S::State>,
    moves: impl FnMut(S::State) -> I,
    is_goal: impl FnMut(S::State) -> bool,
) -> Option<Vec<S::State>> {
    Bfs::new(space, sources, moves).path_to(is_goal)
}

// bundle: optional
impl<S: States, I: IntoIterator<Item = S::State>, F: FnMut(S::State) -> I> MoveSource<S> for F {
    #[inline(always)]
    fn push_from(&mut self, from: S::State, next: &mut Next<S>) {
        next.extend(self(from));
    }
}

/// Wraps a closure that is told the time, and returns its moves.
pub struct Timed<F>(F);

impl<S, I, F> MoveSource<S> for Timed<F>
where
    S: States,
    I: IntoIterator<Item = S::State>,
    F: FnMut(S::State, usize) -> I,
{
    #[inline(always)]
    fn push_from(&mut self, from: S::State, next: &mut Next<S>) {
        next.extend(self.0(from, next.distance()));
    }
}
