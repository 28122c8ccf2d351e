//! All the shortest paths of a finished search.

use super::arrivals::Arrivals;
use super::states::States;

/// All the shortest paths that [`bfs`](crate::bfs) or [`dijkstra`](crate::dijkstra) found. It can be
/// asked many times. A state outside the space counts as one that was not reached.
///
/// It takes 4 bytes for each state of the space, a copy of each state that was reached with 4 more
/// bytes, and 16 bytes for each move that is on a shortest path.
///
/// ```
/// use bfs_core::{bfs, Grid, Pos, Size};
///
/// let size = Size::new(3, 3);
/// let start = Pos::new(0, 0);
/// let paths = bfs(size, [start], |at, next| next.extend(size.neighbors(at))).paths();
///
/// // The routes to a cell are those to the cells before it.
/// let mut routes = Grid::from_fn(size, |at| u64::from(at == start));
/// for (at, _) in paths.iter() {
///     routes[at] += paths.before(at).map(|earlier| routes[earlier]).sum::<u64>();
/// }
/// assert_eq!((paths.get(size.last_cell()), routes[size.last_cell()]), (Some(4), 6));
/// ```
///
/// # Moves of cost 0
/// They count like other moves, but a move from a state to itself is left out. If such moves form a
/// cycle, its states are all before one another, and there is no end to the routes through them.
#[derive(Clone)]
pub struct Paths<S: States, Distance = usize> {
    space: S,
    arrivals: Arrivals<S::State, Distance>,
    /// The places of the states, in the order of `iter`.
    order: Vec<u32>,
}

impl<S: States, Distance: Copy> Paths<S, Distance> {
    /// The distance of `state`, if it was reached.
    #[inline]
    #[track_caller]
    pub fn get(&self, state: S::State) -> Option<Distance> {
        self.arrivals.total(self.space.number_of(&state)?)
    }

    /// A shortest path from a source to `state`, with both ends, if it was reached.
    #[track_caller]
    pub fn path_to(&self, state: S::State) -> Option<Vec<S::State>> {
        self.get(state.clone())?;
        Some(self.arrivals.path_to(&self.space, state))
    }

    /// Each state that was reached with its distance, nearest first. A state comes after all that
    /// are [`before`](Paths::before) it.
    pub fn iter(&self) -> impl Iterator<Item = (S::State, Distance)> + '_ {
        let states = self.order.iter().map(|&place| &self.arrivals.states[place as usize]);
        states.filter_map(|state| Some((state.clone(), self.get(state.clone())?)))
    }

    /// The states one move earlier on the shortest paths to `state`. A state with two such moves, as
    /// with two equal roads between two towns, comes twice.
    #[inline]
    #[track_caller]
    pub fn before(&self, state: S::State) -> impl Iterator<Item = S::State> + '_ {
        let places = self.arrivals.places_before(self.number_of(&state));
        places.map(|place| self.arrivals.states[place].clone())
    }

    pub(super) fn new(space: S, arrivals: Arrivals<S::State, Distance>) -> Self {
        let order = Vec::from_iter(0..arrivals.states.len() as u32);
        Paths { space, arrivals, order }
    }

    /// A move of cost 0 may lead to a state that the search has left already. So this lists each
    /// state only when a depth-first search has listed those before it.
    pub(super) fn sorted_topologically(mut self) -> Self {
        let states = &self.arrivals.states;
        let mut order = Vec::with_capacity(states.len());
        let mut is_met = vec![false; states.len()];
        let mut stack = Vec::new();
        for first in 0..states.len() {
            let mut to_visit = Some(first);
            loop {
                match to_visit {
                    Some(place) if is_met[place] => {}
                    Some(place) => {
                        is_met[place] = true;
                        stack.push((
                            place,
                            self.arrivals.places_before(self.number_of(&states[place])),
                        ));
                    }
                    None => order.extend(stack.pop().map(|(place, _)| place as u32)),
                }
                let Some((_, earlier)) = stack.last_mut() else { break };
                to_visit = earlier.next();
            }
        }
        drop(stack);
        self.order = order;
        self
    }

    #[inline]
    #[track_caller]
    fn number_of(&self, state: &S::State) -> usize {
        // No move leads to a state that has no number, nor to this one.
        self.space.number_of(state).unwrap_or(usize::MAX)
    }
}
