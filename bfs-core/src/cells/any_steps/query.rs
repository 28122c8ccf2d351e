//! What problems ask of a map with any steps.

use super::free::FreeSearch;
use super::moves::Moves;
use super::timed::TimedSearch;
use super::watcher::{Progress, Watcher};
use crate::cells::tiles::goals::Goals;
use crate::grid::bits::BitGrid;
use crate::grid::geometry::{Pos, Size};
use crate::grid::marks::Marks;
use crate::search::distances::{DistanceTable, Distances};
use crate::simd::dispatch::dispatch;

/// The tuned search for any [`Moves`]: a knight's, a budget of walls to break, or moves for free.
///
/// It starts from each source that is on the grid, even on a wall. Each question is one search. Its
/// time is about linear in the cells, times the steps, times the number of different budgets with
/// which a cell is reached. It takes a few bits for each cell, and one more for each binary digit
/// of a budget. In a maze, where tiles gain nothing, it changes to a queue with 3 bytes for each cell.
///
/// ```
/// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, KING};
///
/// let king = Moves::new(&BitGrid::full(Size::new(8, 8)), KING);
/// assert_eq!(Flood::new([Pos::new(0, 0)], king).distance_to([Pos::new(7, 3)]), Some(7));
/// ```
#[derive(Clone)]
pub struct Flood {
    sources: Marks,
    plain: Moves,
    special: Option<Moves>,
    budget: usize,
    plain_cost: usize,
    /// Only a constructor names its search, so a bundle has no other.
    search: fn(Flood, &mut Watcher),
}

impl Flood {
    /// A search from `sources` in which each of `moves` takes one step. It sorts the sources; it
    /// never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, KNIGHT};
    ///
    /// let knight = Moves::new(&BitGrid::full(Size::new(3, 3)), KNIGHT);
    /// assert_eq!(Flood::new([Pos::new(0, 0)], knight).distance_to([Pos::new(1, 1)]), None);
    /// ```
    pub fn new(sources: impl IntoIterator<Item = Pos>, moves: Moves) -> Flood {
        let sources = on_grid(moves.size, sources);
        Flood {
            sources,
            plain: moves,
            special: None,
            budget: 0,
            plain_cost: 1,
            search: search_timed,
        }
    }

    /// Like [`new`](Flood::new), but up to `budget` of the steps may be `special` moves.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, ORTHOGONAL};
    ///
    /// let floor = BitGrid::from_fn(Size::new(1, 5), |at| at.col % 2 == 0);
    /// let (walk, smash) = (Moves::new(&floor, ORTHOGONAL), Moves::new(&!floor, ORTHOGONAL));
    /// let search = Flood::with_budget([Pos::new(0, 0)], walk, smash, 1);
    /// assert_eq!(search.reached().to_string(), "###..");
    /// ```
    ///
    /// # Panics
    /// If the two kinds of move have grids of different sizes.
    pub fn with_budget(
        sources: impl IntoIterator<Item = Pos>,
        plain: Moves,
        special: Moves,
        budget: usize,
    ) -> Flood {
        // A shortest path visits no cell twice.
        let budget = budget.min(common_size(&plain, &special).cell_count());
        Flood { special: Some(special), budget, ..Flood::new(sources, plain) }
    }

    /// A search in which a distance is the number of `paid` moves, and `free` ones do not count.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, ORTHOGONAL};
    ///
    /// let floor = BitGrid::from_fn(Size::new(1, 5), |at| at.col % 2 == 0);
    /// let (walk, dig) = (Moves::new(&floor, ORTHOGONAL), Moves::new(&!floor, ORTHOGONAL));
    /// let search = Flood::with_free_moves([Pos::new(0, 0)], walk, dig);
    /// assert_eq!(search.distance_to([Pos::new(0, 4)]), Some(2));
    /// ```
    ///
    /// # Panics
    /// If the two kinds of move have grids of different sizes.
    pub fn with_free_moves(
        sources: impl IntoIterator<Item = Pos>,
        free: Moves,
        paid: Moves,
    ) -> Flood {
        let sources = on_grid(common_size(&free, &paid), sources);
        Flood {
            sources,
            plain: free,
            special: Some(paid),
            budget: 0,
            plain_cost: 0,
            search: search_free,
        }
    }

    /// The least distance to any of `goals`, if one can be reached. One search; never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, KING};
    ///
    /// let board = Size::new(7, 7);
    /// let king = Flood::new([Pos::new(3, 2)], Moves::new(&BitGrid::full(board), KING));
    /// assert_eq!(king.distance_to(board.border()), Some(2));
    /// ```
    pub fn distance_to(self, goals: impl IntoIterator<Item = Pos>) -> Option<usize> {
        let goals = on_grid(self.plain.size, goals);
        self.run(&goals, None)
    }

    /// The distance of every cell that can be reached. One search, and 4 bytes for each cell.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, KNIGHT};
    ///
    /// let knight = Flood::new([Pos::new(0, 0)], Moves::new(&BitGrid::full(Size::new(8, 8)), KNIGHT));
    /// assert_eq!(knight.distances().get(Pos::new(1, 1)), Some(4));
    /// ```
    ///
    /// # Panics
    /// If a distance is `u32::MAX` or more.
    pub fn distances(self) -> Distances<Size> {
        let size = self.plain.size;
        let mut table = DistanceTable::new(size.cell_count());
        let mut record_first = |at: Pos, progress: Progress| {
            if table.get(size.cell_number(at)).is_none() {
                table.record(size.cell_number(at), progress.distance);
            }
        };
        self.run(&Marks::EMPTY, Some(&mut record_first));
        Distances::new(size.cols, size, table)
    }

    /// A shortest path from a source to any of `goals`, with both ends. One search, and 32 bytes
    /// each time that it comes to a cell; never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, KING};
    ///
    /// let king = Flood::new([Pos::new(0, 0)], Moves::new(&BitGrid::full(Size::new(3, 3)), KING));
    /// assert_eq!(king.path_to([Pos::new(2, 2)]), Some([0, 1, 2].map(|n| Pos::new(n, n)).to_vec()));
    /// ```
    pub fn path_to(self, goals: impl IntoIterator<Item = Pos>) -> Option<Vec<Pos>> {
        let goals = on_grid(self.plain.size, goals);
        let mut log = Vec::new();
        self.clone().run(&goals, Some(&mut |at, progress| log.push((at, progress))))?;
        let mut is_goal = BitGrid::new(self.plain.size);
        goals.iter().for_each(|at| _ = is_goal.insert(at));
        let mut last = log.iter().position(|&(at, _)| is_goal.contains(at))?;
        let mut path = vec![log[last].0];
        while let Some(before) = log[..last].iter().rposition(|&from| self.leads(from, log[last])) {
            path.push(log[before].0);
            last = before;
        }
        path.reverse();
        Some(path)
    }

    /// The cells that can be reached. One search; never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Flood, Moves, Pos, Size, KNIGHT};
    ///
    /// let knight = Flood::new([Pos::new(0, 0)], Moves::new(&BitGrid::full(Size::new(3, 3)), KNIGHT));
    /// assert_eq!(knight.reached().to_string(), "###\n#.#\n###");
    /// ```
    pub fn reached(self) -> BitGrid {
        let mut reached = BitGrid::new(self.plain.size);
        self.run(&Marks::EMPTY, Some(&mut |at, _| _ = reached.insert(at)));
        reached
    }

    fn run(self, goals: &Marks, log: Option<&mut dyn FnMut(Pos, Progress)>) -> Option<usize> {
        let mut watcher =
            Watcher { goals: Goals::new(&self.plain.enterable, goals), log, arrival: None };
        (self.search)(self, &mut watcher);
        watcher.arrival
    }

    /// Whether one move leads from one entry of the log to another.
    fn leads(&self, (from, before): (Pos, Progress), (to, after): (Pos, Progress)) -> bool {
        let is_move = |moves: &Moves, cost: usize, used: usize| {
            after == Progress { distance: before.distance + cost, used: before.used + used }
                && moves.steps.iter().any(|&step| from.offset(step) == to)
                && moves.enterable.contains(to)
        };
        is_move(&self.plain, self.plain_cost, 0)
            || self.special.as_ref().is_some_and(|special| is_move(special, 1, 1))
    }
}

fn search_timed(Flood { sources, plain, special, budget, .. }: Flood, watcher: &mut Watcher) {
    dispatch(TimedSearch { sources: &sources, plain, special, budget, watcher });
}

fn search_free(Flood { sources, plain, special, .. }: Flood, watcher: &mut Watcher) {
    let special = special.expect("the constructor sets it");
    dispatch(FreeSearch { sources: &sources, plain, special, watcher });
}

fn on_grid(size: Size, cells: impl IntoIterator<Item = Pos>) -> Marks {
    cells.into_iter().filter(|&at| size.contains(at)).collect()
}

fn common_size(first: &Moves, second: &Moves) -> Size {
    assert!(first.size == second.size, "two kinds of move have grids of different sizes");
    first.size
}
