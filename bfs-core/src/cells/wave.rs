//! `Wave`, its options and its questions.

use super::engine::{Engine, Start};
use super::kinds::{check_hazard, AnySteps, Avoiding, FourWay};
use crate::grid::bits::BitGrid;
use crate::grid::collections::{Collection, Hazard};
use crate::grid::direction::AnyStep;
use crate::grid::geometry::{Pos, Size, ORTHOGONAL};
use crate::grid::marks::{Marks, Word};
use crate::search::distances::Distances;

/// A breadth-first search through the open cells of a map, from any number of sources.
///
/// Start with [`Wave::new`], add an option if the problem has one, and ask questions.
///
/// | The problem has | Option |
/// |---|---|
/// | a fire that spreads | [`.avoiding(&fires)`](Wave::avoiding) |
/// | other steps than the four | [`.steps(KNIGHT)`](Wave::steps) |
/// | at most `k` walls to break | [`.budget(k, &walls, ORTHOGONAL)`](Wave::budget) |
/// | to break the fewest walls | [`.paid_steps(&walls, ORTHOGONAL)`](Wave::paid_steps) |
///
/// Sources, goals and a hazard may be any collection of cells, owned or borrowed.
/// `budget` or `paid_steps` may follow `steps`. No other options go together.
///
/// Each question is a search of its own, in time that is about linear in the cells. A search takes
/// a few bits for each cell, or about 7 bytes without the [feature `tiles`](crate#the-feature-tiles).
///
/// ```
/// use bfs_core::{Grid, Pos, Wave, ORTHOGONAL};
///
/// let map = Grid::from_rows([".#.", ".#.", "..."].map(str::bytes));
/// let open = map.mask(|&cell| cell == b'.');
/// let (start, goal) = (Pos::new(0, 0), Pos::new(0, 2));
/// assert_eq!(Wave::new(&open, [start]).distance_to([goal]), Some(6));
///
/// let with_a_hammer = Wave::new(&open, [start]).budget(1, &!&open, ORTHOGONAL);
/// assert_eq!(with_a_hammer.distance_to([goal]), Some(2));
/// ```
#[derive(Clone)]
#[must_use = "a search does nothing until it is asked a question, such as `distance_to`"]
pub struct Wave<Kind = FourWay> {
    pub(crate) open: BitGrid,
    pub(crate) sources: Marks,
    kind: Kind,
}

/// The kind of a wave that has no option yet. The compiler's error shows this name.
pub trait TheseOptionsCannotBeCombined {}

impl TheseOptionsCannotBeCombined for FourWay {}

impl Wave {
    /// A search with four-way steps through `open` cells. A source on a wall is ignored.
    ///
    /// # Panics
    /// If a source is off the grid.
    #[track_caller]
    pub fn new<Form>(open: &BitGrid, sources: impl Collection<Pos, Form>) -> Wave {
        Wave { open: open.clone(), sources: open_among(open, sources.items()), kind: FourWay }
    }
}

impl<Kind: TheseOptionsCannotBeCombined> Wave<Kind> {
    /// Adds a hazard that spreads like fire.
    ///
    /// In each step the hazard spreads to the open cells beside it, and then the search moves to open
    /// cells that the hazard has not reached. The hazard can enter a goal too. If it cannot enter the
    /// goal, take that cell out of `open`, search for its neighbours, and add one step.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave};
    ///
    /// let row = BitGrid::full(Size::new(1, 5));
    /// let wave = Wave::new(&row, [Pos::new(0, 0)]).avoiding([Pos::new(0, 4)]);
    /// assert_eq!(wave.distance_to([Pos::new(0, 1)]), Some(1));
    /// assert_eq!(wave.distance_to([Pos::new(0, 2)]), None);
    /// ```
    ///
    /// # Panics
    /// If a cell of `hazard` is not open.
    #[track_caller]
    pub fn avoiding<Form>(self, hazard: impl Hazard<Form>) -> Wave<Avoiding> {
        let Wave { open, sources, .. } = self;
        let hazard = hazard.into_marks().into_owned();
        check_hazard(&hazard, &open);
        Wave { open, sources, kind: Avoiding { hazard } }
    }

    /// Moves by `steps` in place of the four usual ones. A step jumps over the cells between its ends.
    ///
    /// # Panics
    /// If a step goes more than 16 rows or 16 columns. [`bfs`](crate::bfs) takes any step.
    #[track_caller]
    pub fn steps(self, steps: impl IntoIterator<Item = impl AnyStep>) -> Wave<AnySteps> {
        Wave { open: self.open, sources: self.sources, kind: AnySteps::new(steps) }
    }

    /// Also allows up to `budget` special moves: any of `steps` onto any of `cells`.
    ///
    /// Each move is one step. The time grows with the number of different budgets with which a cell
    /// is reached.
    ///
    /// # Panics
    /// If `cells` has another size than the map, or if a step goes more than 16 rows or 16 columns.
    #[track_caller]
    pub fn budget(
        self,
        budget: usize,
        cells: &BitGrid,
        steps: impl IntoIterator<Item = impl AnyStep>,
    ) -> Wave<AnySteps<true>> {
        self.steps(ORTHOGONAL).budget(budget, cells, steps)
    }

    /// Makes the usual moves free, and adds moves that cost 1: any of `steps` onto any of `cells`.
    /// A distance is then the number of those paid moves.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave, ORTHOGONAL};
    ///
    /// let floor = BitGrid::from_fn(Size::new(1, 5), |at| at.col % 2 == 0);
    /// let digger = Wave::new(&floor, [Pos::new(0, 0)]).paid_steps(&!&floor, ORTHOGONAL);
    /// assert_eq!(digger.distance_to([Pos::new(0, 4)]), Some(2));
    /// ```
    ///
    /// # Panics
    /// In the same cases as [`budget`](Wave::budget).
    #[track_caller]
    pub fn paid_steps(
        self,
        cells: &BitGrid,
        steps: impl IntoIterator<Item = impl AnyStep>,
    ) -> Wave<AnySteps<true>> {
        self.steps(ORTHOGONAL).paid_steps(cells, steps)
    }
}

impl Wave<AnySteps> {
    /// The option [`budget`](Wave::budget), after [`steps`](Wave::steps).
    #[track_caller]
    pub fn budget(
        self,
        budget: usize,
        cells: &BitGrid,
        steps: impl IntoIterator<Item = impl AnyStep>,
    ) -> Wave<AnySteps<true>> {
        let Wave { open, sources, kind } = self;
        Wave { kind: kind.with_budget(open.size(), budget, cells.clone(), steps), open, sources }
    }

    /// The option [`paid_steps`](Wave::paid_steps), after [`steps`](Wave::steps).
    #[track_caller]
    pub fn paid_steps(
        self,
        cells: &BitGrid,
        steps: impl IntoIterator<Item = impl AnyStep>,
    ) -> Wave<AnySteps<true>> {
        let Wave { open, sources, kind } = self;
        Wave { kind: kind.with_paid_steps(open.size(), cells.clone(), steps), open, sources }
    }
}

impl<Kind: Engine> Wave<Kind> {
    /// The distance of the nearest of `goals`, if one can be reached.
    ///
    /// # Panics
    /// If there are goals, and all of them are off the grid.
    #[track_caller]
    pub fn distance_to<Form>(&self, goals: impl Collection<Pos, Form>) -> Option<usize> {
        self.kind.distance_to(self.start(), &self.possible(goals.items()))
    }

    /// A shortest path from a source to any of `goals`, with both ends.
    ///
    /// It takes 4 more bytes for each cell, or 8 without the feature `tiles`. With a budget, it takes
    /// that for each number of special moves with which the cell is reached.
    ///
    /// # Panics
    /// If there are goals, and all of them are off the grid.
    #[track_caller]
    pub fn path_to<Form>(&self, goals: impl Collection<Pos, Form>) -> Option<Vec<Pos>> {
        self.kind.path_to(self.start(), &self.possible(goals.items()))
    }

    /// The distance of every cell that can be reached. It takes 4 bytes for each cell.
    pub fn distances(&self) -> Distances<Size> {
        Distances::new(self.open.size(), self.kind.distances(self.start()))
    }

    /// The cells that can be reached.
    pub fn reached(&self) -> BitGrid {
        self.kind.reached(self.start())
    }

    /// How many cells are at distance 0, at distance 1, and so on.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave};
    ///
    /// let room = BitGrid::full(Size::new(3, 3));
    /// assert_eq!(Wave::new(&room, [Pos::new(1, 1)]).level_sizes(), [1, 4, 4]);
    /// ```
    pub fn level_sizes(&self) -> Vec<usize> {
        self.kind.level_sizes(self.start())
    }

    fn start(&self) -> Start<'_> {
        Start { open: &self.open, sources: &self.sources }
    }

    /// Some goals may be off the grid, such as the cells around one on the border.
    #[track_caller]
    fn possible(&self, goals: impl Iterator<Item = Pos>) -> Marks {
        let size = self.open.size();
        let mut last = None;
        let mut is_any_on_grid = false;
        let possible = Marks::from_iter(goals.filter(|&goal| {
            last = Some(goal);
            is_any_on_grid |= size.contains(goal);
            self.kind.may_end_at(&self.open, goal)
        }));
        match last {
            Some(goal) if !is_any_on_grid => size.panic_outside(goal),
            _ => possible,
        }
    }
}

/// The fewest four-way steps from `start` to `finish` through `open` cells: a short form of a [`Wave`].
///
/// Returns `None` if there is no way, or if either end is a wall.
///
/// # Panics
/// If either end is off the grid.
#[track_caller]
pub fn distance(open: &BitGrid, start: Pos, finish: Pos) -> Option<usize> {
    let sources = &open_among(open, [start]);
    FourWay.distance_to(Start { open, sources }, &open_among(open, [finish]))
}

/// The fewest four-way steps from `start` off the map, ahead of a hazard that spreads as in
/// [`Wave::avoiding`]. The step off the map counts.
///
/// Returns `None` if there is no way, or if `start` is a wall or is in the hazard.
///
/// # Panics
/// If `start` is off the grid, or if a cell of `hazard` is not open.
#[track_caller]
pub fn escape<Form>(open: &BitGrid, start: Pos, hazard: impl Hazard<Form>) -> Option<usize> {
    let hazard = &*hazard.into_marks();
    check_hazard(hazard, open);
    let start = Start { open, sources: &open_among(open, [start]) };
    Some(Avoiding { hazard }.distance_to(start, &exits(open))? + 1)
}

#[track_caller]
fn open_among(open: &BitGrid, cells: impl IntoIterator<Item = Pos>) -> Marks {
    // A panic in the closure could not name the user's line, so it waits until the end.
    let mut outside = None;
    let marks = Marks::from_iter(cells.into_iter().filter(|&at| {
        outside = outside.or((!open.size().contains(at)).then_some(at));
        open.contains(at)
    }));
    match outside {
        Some(at) => open.size().panic_outside(at),
        None => marks,
    }
}

/// The open cells of the border. Taking them by words is much quicker than cell by cell.
fn exits(open: &BitGrid) -> Marks {
    let Size { rows, cols } = open.size();
    let mut exits = Marks::with_room_for(2 * (rows + open.row_stride()));
    for (row, words) in open.as_words().chunks(open.row_stride()).enumerate() {
        if row == 0 || row == rows - 1 {
            for (index, &bits) in words.iter().enumerate() {
                exits.push_word(Word { first: Pos::new(row, 64 * index), bits });
            }
        } else {
            for col in [0, cols.saturating_sub(1)] {
                let Word { first, bits } = Word::of(Pos::new(row, col));
                exits.push_word(Word { first, bits: bits & words[col / 64] });
            }
        }
    }
    exits
}
