//! The best moves into each state, recorded while a search runs.
//!
//! A state's *place* counts the states that were left before it. The moves into one state are a
//! linked list, newest first.

use super::states::States;
use std::iter::successors;

/// Stands for the state before a source.
const NOWHERE: u32 = u32::MAX;

#[derive(Clone)]
pub struct Arrivals<State, Total> {
    /// By their places.
    pub states: Vec<State>,
    /// By the numbers of states: one more than the index of the newest move, or 0.
    newest: Vec<u32>,
    moves: Vec<Move<Total>>,
}

#[derive(Clone, Copy)]
struct Move<Total> {
    /// The distance after this move.
    total: Total,
    /// The place of the state that it leaves.
    from: u32,
    /// One more than the index of an equally good move into the same state, or 0.
    older: u32,
}

/// What to do with a move that is as good as the best so far.
#[derive(Clone, Copy, PartialEq)]
pub enum Ties {
    Keep,
    Drop,
}

impl<State: Clone, Total: Copy> Arrivals<State, Total> {
    /// There is room for the numbers below `count`. The first offers are the sources.
    pub fn new(count: usize) -> Self {
        Arrivals { states: Vec::new(), newest: vec![0; count], moves: Vec::new() }
    }

    /// The next offers are the moves of `state`.
    #[inline]
    pub fn leave(&mut self, state: State) {
        self.states.push(state);
    }

    /// Notes a move to the state with `number`, and tells whether it is the first such move.
    #[inline]
    pub fn offer(&mut self, number: usize, total: Total, ties: Ties) -> bool
    where
        Total: PartialOrd,
    {
        if number >= self.newest.len() {
            self.newest.resize(number + 1, 0);
        }
        let from = self.states.len().checked_sub(1).map_or(NOWHERE, |place| place as u32);
        let older = self.newest[number];
        match self.moves.get_mut((older as usize).wrapping_sub(1)) {
            Some(best) if total < best.total => *best = Move { total, from, older: 0 },
            Some(best) if total > best.total || ties == Ties::Drop => {}
            _ => {
                self.moves.push(Move { total, from, older });
                self.newest[number] = u32::try_from(self.moves.len()).expect("too many moves");
            }
        }
        older == 0
    }

    /// The distance of the state with `number`, if it was reached.
    #[inline]
    pub fn total(&self, number: usize) -> Option<Total> {
        self.moves_into(number).next().map(|best| best.total)
    }

    /// The places of the states that have a best move to the state with `number`.
    #[inline]
    pub fn places_before(&self, number: usize) -> impl Iterator<Item = usize> + '_ {
        self.moves_into(number).filter(|best| best.from != NOWHERE).map(|best| best.from as usize)
    }

    /// A best path to `goal`, which was reached. The oldest move into a state comes from an earlier
    /// place, so following those cannot go round in a circle.
    pub fn path_to<S: States<State = State>>(&self, space: &S, goal: State) -> Vec<State> {
        let back = successors(Some(goal), |state| {
            let oldest = self.moves_into(space.number_of(state)?).last()?;
            self.states.get(oldest.from as usize).cloned()
        });
        let mut path = Vec::from_iter(back);
        path.reverse();
        path
    }

    #[inline]
    fn moves_into(&self, number: usize) -> impl Iterator<Item = &Move<Total>> {
        let linked = |link: u32| self.moves.get((link as usize).wrapping_sub(1));
        let newest = self.newest.get(number).and_then(|&link| linked(link));
        successors(newest, move |best| linked(best.older))
    }
}
