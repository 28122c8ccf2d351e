//! What problems ask of a four-way map.

use super::beeline::race_by_beelines;
use super::frontier::Frontier;
use super::race::{Arrival, Course, Outcome, Race};
use super::scout::race_near_hazard;
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::TileSet;
use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Pos, Size};
use crate::grid::marks::{Marks, Word};
use crate::search::distances::{DistanceTable, Distances};
use std::fmt;
use std::iter::successors;

static NO_HAZARD: Marks = Marks::EMPTY;

/// The tuned search: four-way steps through open cells, from any number of sources.
///
/// It is several times as fast as [`bfs`](crate::bfs). Each question is a search of its own, in
/// time that is about linear in the cells. It takes 2 to 3 bits for each cell, and up to 12 when
/// sources or hazards are all over the map.
///
/// ```
/// use bfs_core::{BitGrid, Pos, Size, Wave};
///
/// let row = BitGrid::from_fn(Size::new(1, 9), |_| true);
/// let wave = Wave::new(&row, [Pos::new(0, 0), Pos::new(0, 8)]);
/// assert_eq!(wave.distance_to([Pos::new(0, 5)]), Some(3));
/// assert_eq!(wave.level_sizes(), [2, 2, 2, 2, 1]);
/// ```
#[derive(Clone)]
pub struct Wave<'a> {
    open: &'a BitGrid,
    sources: Marks,
    hazard: &'a Marks,
    /// Only `avoiding` names the scout, so a bundle without a hazard has none.
    scout: fn(Course, &Marks) -> Outcome,
}

impl<'a> Wave<'a> {
    /// A search from those of `sources` that are `open`. It sorts them; it never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave};
    ///
    /// let walls = BitGrid::new(Size::new(2, 2));
    /// assert_eq!(Wave::new(&walls, [Pos::new(0, 0)]).level_sizes(), []);
    /// ```
    pub fn new(open: &'a BitGrid, sources: impl IntoIterator<Item = Pos>) -> Self {
        Wave {
            open,
            sources: open_among(open, sources),
            hazard: &NO_HAZARD,
            scout: |_, _| Outcome::Undecided,
        }
    }

    /// Sets a hazard that spreads like fire. O(its cells).
    ///
    /// In each step it spreads to the open cells beside it, and then the search moves to open cells
    /// that it has not reached. It burns goals too. For a goal that it cannot enter, take that cell
    /// out of `open`, search for its neighbours, and add one step.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Marks, Pos, Size, Wave};
    ///
    /// let row = BitGrid::from_fn(Size::new(1, 5), |_| true);
    /// let fire = Marks::from_iter([Pos::new(0, 4)]);
    /// let wave = Wave::new(&row, [Pos::new(0, 0)]).avoiding(&fire);
    /// assert_eq!(wave.distance_to([Pos::new(0, 1)]), Some(1));
    /// assert_eq!(wave.distance_to([Pos::new(0, 2)]), None);
    /// ```
    ///
    /// # Panics
    /// If a cell of `hazard` is not open.
    pub fn avoiding(self, hazard: &'a Marks) -> Self {
        let open = self.open;
        let is_open = |&Word { first, bits }: &Word| {
            open.size().contains(first) && bits & !open.as_words()[open.word_index(first)] == 0
        };
        assert!(hazard.as_words().iter().all(is_open), "the hazard is on a cell that is not open");
        Wave { hazard, scout: race_near_hazard, ..self }
    }

    /// The fewest steps to any of `goals`, if one can be reached. One search; never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave};
    ///
    /// let room = BitGrid::from_fn(Size::new(7, 7), |_| true);
    /// assert_eq!(Wave::new(&room, [Pos::new(3, 2)]).distance_to(room.size().border()), Some(2));
    /// ```
    pub fn distance_to(&self, goals: impl IntoIterator<Item = Pos>) -> Option<usize> {
        self.nearest(&open_among(self.open, goals)).map(|arrival| arrival.steps)
    }

    /// A shortest path from a source to any of `goals`, with both ends.
    ///
    /// It costs two searches, and the memory of [`distances`](Wave::distances), with its panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave};
    ///
    /// let open = BitGrid::from_fn(Size::new(2, 2), |at| at != Pos::new(0, 1));
    /// let (start, goal) = (Pos::new(0, 0), Pos::new(1, 1));
    /// assert_eq!(Wave::new(&open, [start]).path_to([goal]), Some(vec![start, Pos::new(1, 0), goal]));
    /// ```
    pub fn path_to(&self, goals: impl IntoIterator<Item = Pos>) -> Option<Vec<Pos>> {
        let Arrival { goal, steps } = self.nearest(&open_among(self.open, goals))?;
        // Every shortest route to a safe goal is safe, so the hazard need not spread again.
        let table = Wave { hazard: &NO_HAZARD, ..self.clone() }.distances_up_to(steps);
        let distance = |at: Pos| table.get(self.open.size().cell_number(at));
        let one_step_back = |&at: &Pos| {
            let nearer = distance(at)?.checked_sub(1)?;
            self.open.neighbors(at).find(|&from| distance(from) == Some(nearer))
        };
        let mut path = Vec::from_iter(successors(Some(goal), one_step_back));
        path.reverse();
        Some(path)
    }

    /// The distance of every cell that can be reached. One search, and 4 bytes for each cell.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave};
    ///
    /// let open = BitGrid::from_fn(Size::new(2, 3), |at| at != Pos::new(0, 1));
    /// let distances = Wave::new(&open, [Pos::new(0, 0)]).distances();
    /// assert_eq!([1, 2].map(|col| distances.get(Pos::new(0, col))), [None, Some(4)]);
    /// ```
    ///
    /// # Panics
    /// If a distance is `u32::MAX` or more.
    pub fn distances(&self) -> Distances<Size> {
        let size = self.open.size();
        Distances::new(size.cols, size, self.distances_up_to(usize::MAX))
    }

    /// The cells that can be reached. One search; never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave};
    ///
    /// let open = BitGrid::from_fn(Size::new(1, 5), |at| at.col != 2);
    /// assert_eq!(Wave::new(&open, [Pos::new(0, 0)]).reached().to_string(), "##...");
    /// ```
    pub fn reached(&self) -> BitGrid {
        if self.hazard.as_words().is_empty() {
            let mut runner = Frontier::new(TileSet::new(self.open), &self.sources);
            runner.advance(usize::MAX, &Goals::default());
            return runner.unvisited.taken_from(self.open);
        }
        let mut reached = BitGrid::new(self.open.size());
        self.for_each_cell(usize::MAX, |at, _| _ = reached.insert(at));
        reached
    }

    /// How many cells are at distance 0, at distance 1, and so on. One search; never panics.
    ///
    /// Its length is the number of levels, and its sum the number of cells that can be reached.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Size, Wave};
    ///
    /// let room = BitGrid::from_fn(Size::new(3, 3), |_| true);
    /// assert_eq!(Wave::new(&room, [Pos::new(1, 1)]).level_sizes(), [1, 4, 4]);
    /// ```
    pub fn level_sizes(&self) -> Vec<usize> {
        let mut sizes = Vec::new();
        self.for_each_level(usize::MAX, |level, _| sizes.push(level.cell_count()));
        sizes
    }

    fn distances_up_to(&self, last: usize) -> DistanceTable {
        let size = self.open.size();
        let mut table = DistanceTable::new(size.cell_count());
        self.for_each_cell(last, |at, distance| table.record(size.cell_number(at), distance));
        table
    }

    /// Calls `visit` with each safe cell up to the distance `last`, and its distance.
    fn for_each_cell(&self, last: usize, mut visit: impl FnMut(Pos, usize)) {
        self.for_each_level(last, |level, distance| {
            for patch in level.patches() {
                level.unvisited.for_each_cell(patch, |at| visit(at, distance));
            }
        });
    }

    /// Calls `visit` with the safe cells at each distance up to `last`, and that distance.
    fn for_each_level(&self, last: usize, mut visit: impl FnMut(&Frontier, usize)) {
        let no_goals = Goals::default();
        let has_hazard = !self.hazard.as_words().is_empty();
        let mut hazard = has_hazard.then(|| Frontier::new(TileSet::new(self.open), self.hazard));
        let mut runner = Frontier::new(TileSet::new(self.open), &self.sources);
        for distance in 0..=last {
            if let Some(hazard) = &mut hazard {
                runner.yield_to(hazard);
                hazard.advance(1, &no_goals);
            }
            if runner.width() == 0 {
                break;
            }
            visit(&runner, distance);
            runner.advance(1, &no_goals);
        }
    }

    /// Tries the two shortcuts, and then the whole race.
    fn nearest(&self, goals: &Marks) -> Option<Arrival> {
        let (course, hazard) =
            (Course { open: self.open, starts: &self.sources, goals }, self.hazard);
        let outcome = race_by_beelines(course, hazard)
            .or_else(|| (self.scout)(course, hazard))
            .or_else(|| {
                #[cfg(test)]
                crate::tests::note("whole race");
                Race::new(course, hazard).run(usize::MAX)
            });
        match outcome {
            Outcome::Arrived(arrival) => Some(arrival),
            Outcome::Trapped | Outcome::Undecided => None,
        }
    }
}

// bundle: optional
impl fmt::Debug for Wave<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Wave { open, sources, hazard, .. } = self;
        write!(formatter, "Wave from {sources:?}, avoiding {hazard:?}, on\n{open}")
    }
}

/// The fewest four-way steps from `start` to `finish` through `open` cells.
///
/// Gives `None` if there is no way, or if either end is not open. The cost is that of a [`Wave`].
///
/// ```
/// use bfs_core::{distance, BitGrid, Pos, Size};
///
/// let open = BitGrid::from_fn(Size::new(2, 3), |at| at != Pos::new(0, 1));
/// assert_eq!(distance(&open, Pos::new(0, 0), Pos::new(0, 2)), Some(4));
/// assert_eq!(distance(&open, Pos::new(0, 0), Pos::new(0, 1)), None);
/// ```
pub fn distance(open: &BitGrid, start: Pos, finish: Pos) -> Option<usize> {
    Wave::new(open, [start]).distance_to([finish])
}

/// The fewest four-way steps from `start` off the map, ahead of a spreading hazard.
///
/// In each step the hazard spreads to the open cells beside it, and then the runner moves to an
/// open cell that it has not reached. The step off the map counts. Gives `None` if there is no
/// way, or if `start` is not open or is in the hazard. The cost is that of a [`Wave`].
///
/// ```
/// use bfs_core::{escape, Input, Legend, Size};
///
/// let legend = Legend::new(".", "#").unique(["@"]).marks(["*"]);
/// let mut input = Input::new("####\n#*@.\n####\n".as_bytes())?;
/// let (open, [start], [fire]) = input.map(Size::new(3, 4), &legend)?;
/// assert_eq!(escape(&open, start, &fire), Some(2));
/// # Ok::<(), bfs_core::Error>(())
/// ```
///
/// # Panics
/// If a cell of `hazard` is not open.
pub fn escape(open: &BitGrid, start: Pos, hazard: &Marks) -> Option<usize> {
    let arrival = Wave::new(open, [start]).avoiding(hazard).nearest(&exits(open))?;
    Some(arrival.steps + 1)
}

fn open_among(open: &BitGrid, cells: impl IntoIterator<Item = Pos>) -> Marks {
    cells.into_iter().filter(|&at| open.contains(at)).collect()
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
