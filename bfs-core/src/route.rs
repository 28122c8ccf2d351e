//! What problems ask of a four-way map: masks go in, and a number of steps comes out.

use super::beeline::has_beeline;
use super::search::Search;
use super::{dispatch, BitGrid, Marks, Pos, Size};

/// The steps for which [`escape`] first tries the hazard near the start alone.
const TRIAL: usize = 128;

/// The fewest four-way steps from `start` to `finish` through `open` cells.
///
/// Gives `None` if there is no way, or if either end is not open. Time is at most linear in the
/// cells, and memory is about one more bit for each.
///
/// ```
/// use bfs_core::{distance, BitGrid, Pos, Size};
///
/// let open = BitGrid::from_fn(Size::new(2, 3), |at| at != Pos::new(0, 1));
/// assert_eq!(distance(&open, Pos::new(0, 0), Pos::new(0, 2)), Some(4));
/// assert_eq!(distance(&open, Pos::new(0, 0), Pos::new(0, 1)), None);
/// ```
pub fn distance(open: &BitGrid, start: Pos, finish: Pos) -> Option<usize> {
    if !open.contains(start) || !open.contains(finish) {
        return None;
    }
    let hazard = &Marks::default();
    nearest(Search { open, start, goals: &[finish], hazard, limit: usize::MAX })
}

/// The fewest four-way steps from `start` off the map, ahead of a spreading hazard.
///
/// In each step the hazard spreads to the open cells beside it, and then the runner moves to an
/// open cell that it has not reached. The step off the map counts. Gives `None` if there is no
/// way, or if `start` is not open or is in the hazard. The cost is that of [`distance`].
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
    for &(first, bits) in &hazard.words {
        let is_open = open.size.contains(first) && bits & !open.words[open.word_of(first)] == 0;
        assert!(is_open, "the hazard is on a cell that is not open");
    }
    if !open.contains(start) {
        return None;
    }
    let search = Search { open, start, goals: &exits(open), hazard, limit: usize::MAX };
    // Less hazard only helps the runner: if the near part traps them, the rest need not spread.
    let mut near = hazard.clone();
    near.words.retain(|(first, _)| first.manhattan(start) < TRIAL + 64);
    if (1..hazard.words.len() / 2).contains(&near.words.len()) {
        nearest(Search { hazard: &near, limit: TRIAL, ..search })?;
    }
    nearest(search).map(|steps| steps + 1)
}

/// Walls only lengthen routes, so nothing beats a beeline to the closest goal. It is tried first.
fn nearest(search: Search) -> Option<usize> {
    let closest = *search.goals.iter().min_by_key(|goal| goal.manhattan(search.start))?;
    let steps = closest.manhattan(search.start);
    let is_safe = search.hazard.iter().all(|at| at.manhattan(closest) > steps);
    if is_safe && has_beeline(search.open, search.start, closest) {
        return Some(steps);
    }
    dispatch(search)
}

/// The open cells of the border.
fn exits(open: &BitGrid) -> Vec<Pos> {
    let Size { rows, cols } = open.size;
    let ends = (0..cols).flat_map(|col| [Pos::new(0, col), Pos::new(rows - 1, col)]);
    let sides = (0..rows).flat_map(|row| [Pos::new(row, 0), Pos::new(row, cols - 1)]);
    let mut exits = Vec::with_capacity(2 * (rows + cols));
    ends.chain(sides).filter(|&at| open.contains(at)).for_each(|at| exits.push(at));
    exits
}
