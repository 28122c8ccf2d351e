//! What a `Wave` computes, as one plain queue. Read this before the engines on tiles, which give the
//! same answers sooner.
//!
//! The search goes level by level, and one rule serves every option: **a cell is entered again only
//! with more special moves left than ever before**. An arrival that is later and has no more left
//! cannot lead to anything better. With no special moves, that is the usual rule: enter each cell once.
//!
//! A hazard follows the same rule. It moves first in each step, and closes each cell that it enters. It
//! never needs a cell that the search has taken, since the search reaches all beyond that cell sooner.

use super::engine::{Engine, Start};
use super::frame::Frame;
use super::kinds::{AnySteps, Avoiding, FourWay};
use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Pos, Size, Step, ORTHOGONAL};
use crate::grid::marks::Marks;
use crate::search::distances::StepTable;
use std::borrow::Borrow;
use std::iter::successors;

/// The options of a `Wave`.
pub struct Rules<'a> {
    steps: &'a [Step],
    /// Only the special moves add to the distance.
    are_steps_free: bool,
    /// The cells that special moves may enter, and their steps.
    special: Option<&'a (BitGrid, Vec<Step>)>,
    budget: Option<usize>,
    hazard: Option<&'a Marks>,
}

const NO_OPTION: Rules =
    Rules { steps: &ORTHOGONAL, are_steps_free: false, special: None, budget: None, hazard: None };

/// An arrival on a cell.
#[derive(Clone, Copy)]
struct Arrival {
    /// Its number in the `Frame`.
    cell: usize,
    /// One more than the special moves that are left. So 0 can stand for a cell that is not visited.
    credit: u32,
    /// The arrival that this one came from, counted from 1 in the order of the visits. A source has 0.
    parent: u32,
}

/// A credit that never runs out, and that no arrival can beat.
const MOST_CREDIT: u32 = u32::MAX;

/// One kind of move.
struct Moves {
    offsets: Vec<isize>,
    may_enter: Vec<bool>,
}

impl Moves {
    fn new(frame: Frame, steps: &[Step], cells: &BitGrid) -> Moves {
        let offsets = steps.iter().map(|&step| frame.offset(step)).collect();
        Moves { offsets, may_enter: frame.flags(cells) }
    }

    /// Queues each move that brings more credit to its cell than `best` has for that cell.
    #[inline(always)]
    fn take(&self, from: Arrival, best: &mut [u32], queue: &mut Vec<Arrival>) {
        for &offset in &self.offsets {
            let cell = from.cell.wrapping_add_signed(offset);
            if from.credit > best[cell] && self.may_enter[cell] {
                best[cell] = from.credit;
                queue.push(Arrival { cell, ..from });
            }
        }
    }
}

impl Rules<'_> {
    fn frame(&self, size: Size) -> Frame {
        let special = self.special.iter().flat_map(|(_, steps)| steps);
        Frame::new(size, self.steps.iter().chain(special))
    }

    /// Shows each arrival and its distance to `is_goal`, nearest first. Returns the first goal's distance.
    fn search(
        &self,
        Start { open, sources }: Start,
        mut is_goal: impl FnMut(Arrival, usize) -> bool,
    ) -> Option<usize> {
        let frame = self.frame(open.size());
        let plain = Moves::new(frame, self.steps, open);
        let special = self.special.map(|(cells, steps)| Moves::new(frame, steps, cells));
        let (credit, price) = match self.budget {
            Some(budget) => (u32::try_from(budget + 1).unwrap_or(MOST_CREDIT), 1),
            // A paid move takes credit too, so that a free way into its cell can still beat it.
            None if self.are_steps_free => (MOST_CREDIT, 1),
            None => (MOST_CREDIT, 0),
        };
        // A cell that no move may enter starts as closed, so that one test turns most moves away.
        let ways_in = plain.may_enter.iter().zip(&special.as_ref().unwrap_or(&plain).may_enter);
        let closed_if_none =
            |(plain, special): (&bool, &bool)| if plain | special { 0 } else { MOST_CREDIT };
        let mut best = Vec::from_iter(ways_in.map(closed_if_none));
        let mut first_level = |sources: &Marks, credit: u32| {
            let cells = sources.iter().map(|at| frame.number(at));
            let new_cells = cells.filter(|&cell| std::mem::replace(&mut best[cell], credit) == 0);
            Vec::from_iter(new_cells.map(|cell| Arrival { cell, credit, parent: 0 }))
        };
        let mut hazard = first_level(self.hazard.unwrap_or(&Marks::EMPTY), MOST_CREDIT);
        let mut level = first_level(sources, credit);
        let mut next_level = Vec::new();
        let mut distance = 0;
        let mut visits: u32 = 0;
        while !level.is_empty() {
            for from in hazard.drain(..) {
                plain.take(from, &mut best, &mut next_level);
            }
            std::mem::swap(&mut hazard, &mut next_level);

            while let Some(arrival) = level.pop() {
                if is_goal(arrival, distance) {
                    return Some(distance);
                }
                visits = visits.wrapping_add(1);
                let from = Arrival { parent: visits, ..arrival };
                // A free move leads to a cell of this same level.
                let queue = if self.are_steps_free { &mut level } else { &mut next_level };
                plain.take(from, &mut best, queue);
                if let Some(special) = special.as_ref().filter(|_| from.credit > price) {
                    let from = Arrival { credit: from.credit - price, ..from };
                    special.take(from, &mut best, &mut next_level);
                }
            }

            std::mem::swap(&mut level, &mut next_level);
            distance += 1;
        }
        None
    }

    /// Calls `visit` with each cell that can be reached and its distance, and returns those cells.
    fn for_each_cell(&self, start: Start, mut visit: impl FnMut(Pos, usize)) -> BitGrid {
        let frame = self.frame(start.open.size());
        let mut reached = BitGrid::new(start.open.size());
        self.search(start, |arrival, distance| {
            let at = frame.cell(arrival.cell);
            if reached.insert(at) {
                visit(at, distance);
            }
            false
        });
        reached
    }
}

/// A kind of `Wave`, as the queue sees it. Users never name this trait.
pub trait HasRules {
    fn rules(&self) -> Rules<'_>;
}

impl HasRules for FourWay {
    fn rules(&self) -> Rules<'_> {
        NO_OPTION
    }
}

impl<Hazard: Borrow<Marks>> HasRules for Avoiding<Hazard> {
    fn rules(&self) -> Rules<'_> {
        Rules { hazard: Some(self.hazard.borrow()), ..NO_OPTION }
    }
}

impl<const HAS_SPECIAL_MOVES: bool> HasRules for AnySteps<HAS_SPECIAL_MOVES> {
    fn rules(&self) -> Rules<'_> {
        Rules {
            steps: &self.steps,
            are_steps_free: self.plain_cost == 0,
            special: self.special.as_ref(),
            budget: self.budget,
            hazard: None,
        }
    }
}

impl<Kind: HasRules> Engine for Kind {
    fn may_end_at(&self, open: &BitGrid, goal: Pos) -> bool {
        open.size().contains(goal)
    }

    fn distance_to(&self, start: Start, goals: &Marks) -> Option<usize> {
        let rules = self.rules();
        let is_goal = rules
            .frame(start.open.size())
            .flags(&BitGrid::from_cells(start.open.size(), goals.iter()));
        rules.search(start, |arrival, _| is_goal[arrival.cell])
    }

    fn path_to(&self, start: Start, goals: &Marks) -> Option<Vec<Pos>> {
        let rules = self.rules();
        let frame = rules.frame(start.open.size());
        let is_goal = frame.flags(&BitGrid::from_cells(start.open.size(), goals.iter()));
        // The cell and the parent of each arrival, in half the memory of an `Arrival`.
        let mut trail: Vec<(u32, u32)> = Vec::new();
        rules.search(start, |Arrival { cell, parent, .. }, _| {
            assert!(cell.max(trail.len()) < u32::MAX as usize, "too many cells for a path");
            trail.push((cell as u32, parent));
            is_goal[cell]
        })?;
        let back =
            successors(trail.last(), |(_, parent)| trail.get(parent.checked_sub(1)? as usize));
        let mut path = Vec::from_iter(back.map(|&(cell, _)| frame.cell(cell as usize)));
        path.reverse();
        Some(path)
    }

    fn distances(&self, start: Start) -> StepTable {
        let size = start.open.size();
        let mut table = StepTable::new(size.cell_count());
        let record = |at: Pos, distance: usize| table.record(size.cell_number(at), distance);
        self.rules().for_each_cell(start, record);
        table
    }

    fn reached(&self, start: Start) -> BitGrid {
        self.rules().for_each_cell(start, |_, _| {})
    }

    fn level_sizes(&self, start: Start) -> Vec<usize> {
        let mut sizes = Vec::new();
        self.rules().for_each_cell(start, |_, distance| {
            sizes.resize(distance + 1, 0);
            sizes[distance] += 1;
        });
        sizes
    }
}
