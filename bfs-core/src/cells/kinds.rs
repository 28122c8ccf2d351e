//! The kinds of `Wave`: what each option adds to a search, for any engine.

use crate::grid::bits::BitGrid;
use crate::grid::direction::AnyStep;
use crate::grid::geometry::{Size, Step};
use crate::grid::marks::{Marks, Word};

/// The side of a tile. The queue has this limit too, so a solution works on both engines or on none.
const LONGEST_STEP: usize = 16;

/// The kind of a [`Wave`](crate::Wave) with no option.
#[derive(Clone)]
pub struct FourWay;

/// The kind of a [`Wave`](crate::Wave) after `avoiding`.
#[derive(Clone)]
pub struct Avoiding<Hazard = Marks> {
    /// `escape` only borrows it.
    pub(super) hazard: Hazard,
}

#[track_caller]
pub fn check_hazard(hazard: &Marks, open: &BitGrid) {
    let is_open = |&Word { first, bits }: &Word| {
        open.size().contains(first) && bits & !open.as_words()[open.word_index(first)] == 0
    };
    assert!(hazard.as_words().iter().all(is_open), "the hazard is on a cell that is not open");
}

/// The kind of a [`Wave`](crate::Wave) after `steps`. After `budget` or `paid_steps`, it is
/// `AnySteps<true>`.
#[derive(Clone)]
pub struct AnySteps<const HAS_SPECIAL_MOVES: bool = false> {
    pub(super) steps: Vec<Step>,
    /// The cells that special moves may enter, and their steps.
    pub(super) special: Option<(BitGrid, Vec<Step>)>,
    /// `None` if special moves are not counted against a budget.
    pub(super) budget: Option<usize>,
    pub(super) plain_cost: usize,
}

impl AnySteps {
    #[track_caller]
    pub(crate) fn new(steps: impl IntoIterator<Item = impl AnyStep>) -> Self {
        let steps = checked_steps(steps);
        AnySteps { steps, special: None, budget: None, plain_cost: 1 }
    }

    #[track_caller]
    pub(crate) fn with_budget(
        self,
        size: Size,
        budget: usize,
        cells: BitGrid,
        steps: impl IntoIterator<Item = impl AnyStep>,
    ) -> AnySteps<true> {
        // A shortest path enters no cell twice, so a budget for all the cells never runs out.
        let budget = Some(budget).filter(|&budget| budget < cells.count_ones());
        let special = special_moves(size, cells, steps);
        AnySteps { steps: self.steps, special, budget, plain_cost: 1 }
    }

    #[track_caller]
    pub(crate) fn with_paid_steps(
        self,
        size: Size,
        cells: BitGrid,
        steps: impl IntoIterator<Item = impl AnyStep>,
    ) -> AnySteps<true> {
        let special = special_moves(size, cells, steps);
        AnySteps { steps: self.steps, special, budget: None, plain_cost: 0 }
    }
}

#[track_caller]
fn special_moves(
    size: Size,
    cells: BitGrid,
    steps: impl IntoIterator<Item = impl AnyStep>,
) -> Option<(BitGrid, Vec<Step>)> {
    let other = cells.size();
    assert!(
        other == size,
        "two kinds of move have grids of different sizes: {size:?} and {other:?}"
    );
    Some((cells, checked_steps(steps)))
}

/// `steps` in order, with each only once.
#[track_caller]
fn checked_steps(steps: impl IntoIterator<Item = impl AnyStep>) -> Vec<Step> {
    let mut steps = Vec::from_iter(steps.into_iter().map(AnyStep::into_step));
    steps.sort_unstable();
    steps.dedup();
    for &(down, right) in &steps {
        let is_short = down.unsigned_abs().max(right.unsigned_abs()) <= LONGEST_STEP;
        assert!(is_short, "the step ({down}, {right}) goes more than 16 rows or columns: use bfs");
    }
    steps
}
