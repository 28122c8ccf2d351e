//! A shortest path on the general search.

use super::bfs::Bfs;
use super::space::Space;
use std::iter::successors;

/// A shortest path from one of `sources` to a goal, with both ends. See [`Bfs::new`].
///
/// Unlike [`Bfs`], it keeps every state that it visits.
///
/// ```
/// use bfs_core::{shortest_path, BitGrid, Pos, Size};
///
/// let open = BitGrid::from_fn(Size::new(2, 2), |at| at != Pos::new(0, 1));
/// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 1));
/// let path = shortest_path(open.size(), [start], |at| open.neighbors(at), |at| at == goal);
/// assert_eq!(path, Some(vec![start, Pos::new(1, 0), goal]));
/// ```
pub fn shortest_path<S: Space, I: IntoIterator<Item = S::State>>(
    space: S,
    sources: impl IntoIterator<Item = S::State>,
    moves: impl FnMut(S::State) -> I,
    mut is_goal: impl FnMut(S::State) -> bool,
) -> Option<Vec<S::State>> {
    let mut search = Bfs::new(space, sources, moves);
    // States leave the queue in the order that they entered it, so one index serves both lists.
    let mut parents = vec![None; search.queue_length()];
    let mut states = Vec::new();
    loop {
        let (state, _) = search.next()?;
        let index = states.len();
        states.push(state);
        if is_goal(state) {
            let back = successors(Some(index), |&index| parents[index]);
            let mut path: Vec<S::State> = back.map(|index| states[index]).collect();
            path.reverse();
            return Some(path);
        }
        parents.resize(states.len() + search.queue_length(), Some(index));
    }
}
