//! What problems ask of a four-way map: masks go in, and a number of steps comes out.

use super::beeline::has_beeline;
use super::bitgrid::BitGrid;
use super::geometry::{Pos, Size};
use super::marks::Marks;
use super::vector::dispatch;
use super::wave::Search;

/// How far around the start [`escape`] looks first: a multiple of 64.
const NEARBY: usize = 128;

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
    nearest(open, start, &[finish], &Marks::default())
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
    if !open.contains(start) || is_trapped_nearby(open, start, hazard) {
        return None;
    }
    nearest(open, start, &exits(open), hazard).map(|steps| steps + 1)
}

/// The steps to the nearest goal that is reached strictly before the hazard.
fn nearest(open: &BitGrid, start: Pos, goals: &[Pos], hazard: &Marks) -> Option<usize> {
    // Walls only lengthen routes, so nothing beats a beeline to the closest goal.
    let closest = *goals.iter().min_by_key(|goal| goal.manhattan(start))?;
    let steps = closest.manhattan(start);
    if hazard.iter().all(|at| at.manhattan(closest) > steps) && has_beeline(open, start, closest) {
        return Some(steps);
    }
    dispatch(Search { open, start, goals, hazard })
}

/// The open cells of the border.
fn exits(open: &BitGrid) -> Vec<Pos> {
    let Size { rows, cols } = open.size;
    let ends = (0..cols).flat_map(|col| [Pos::new(0, col), Pos::new(rows - 1, col)]);
    let sides = (0..rows).flat_map(|row| [Pos::new(row, 0), Pos::new(row, cols - 1)]);
    ends.chain(sides).filter(|&at| open.contains(at)).collect()
}

/// Whether the hazard near `start` is enough to trap it, so that the rest need not spread.
pub fn is_trapped_nearby(open: &BitGrid, start: Pos, hazard: &Marks) -> bool {
    let (top, left) = (start.row.saturating_sub(NEARBY), start.col.saturating_sub(NEARBY) & !63);
    let rows = top..open.size.rows.min(start.row + NEARBY);
    let cols = left..open.size.cols.min((start.col + NEARBY + 63) & !63);
    let shift = |at: Pos| Pos::new(at.row - top, at.col - left);
    let mut near = Marks::default();
    for &(first, bits) in &hazard.words {
        if rows.contains(&first.row) && cols.contains(&first.col) {
            near.words.push((shift(first), bits));
        }
    }
    if near.words.is_empty() || near.words.len() == hazard.words.len() {
        return false;
    }
    let window = open.crop(Pos::new(top, left), Size::new(rows.len(), cols.len()));
    nearest(&window, shift(start), &exits(&window), &near).is_none()
}
