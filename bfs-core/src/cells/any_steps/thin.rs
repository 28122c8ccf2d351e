//! The rest of a timed search, a cell at a time.
//!
//! In a maze a tile holds about one cell of the frontier, and moving all its 256 gains nothing. So
//! the search copies its books into a flat array, and goes on as a plain queue. A move then needs one
//! comparison: of its score with the cell's *bar*, which is the best score so far, or more than any
//! score if that kind of move may not enter.

use super::ledger::Ledger;
use super::moves::Moves;
use super::watcher::{Progress, Watcher};
use crate::cells::tiles::set::{Patch, TileSet};
use crate::grid::geometry::Pos;

/// A score must fit in a byte, below the bar of a wall.
pub const MOST_BUDGET: usize = 253;

/// All of a timed search but its frontier.
pub struct Books<'a, 'log> {
    /// The plain moves, and then the special ones if there are any.
    pub moves: Vec<Moves>,
    pub ledger: Ledger,
    pub watcher: &'a mut Watcher<'log>,
    pub distance: usize,
}

#[derive(Clone, Copy)]
struct Cell {
    /// For each kind of move.
    bars: [u8; 2],
    is_goal: bool,
}

/// Cells row after row, inside a margin of walls that no step crosses.
struct FlatMap {
    cells: Vec<Cell>,
    width: usize,
    /// The number of the top left cell.
    origin: usize,
}

/// Finishes the search from `frontier`, whose patches have `used` so many special moves.
#[inline(never)]
pub fn finish(books: Books, frontier: &[Patch], used: &[usize]) {
    #[cfg(test)]
    crate::tests::note("single cells");
    let mut map = FlatMap::new(&books);
    let Books { moves, ledger, watcher, mut distance } = books;
    let [plain, special] =
        [0, 1].map(|kind| moves.get(kind).map_or(Vec::new(), |moves| map.offsets(moves)));
    let mut now = Vec::new();
    let mut later = Vec::new();
    for (patch, used) in frontier.iter().zip(used) {
        let score = (ledger.budget + 1 - used) as u8;
        moves[0].enterable.for_each_cell(patch, |at| now.push((map.number(at), score)));
    }
    while watcher.arrival.is_none() && !now.is_empty() {
        distance += 1;
        let mut is_on_goal = false;
        for &(from, score) in &now {
            is_on_goal |= enter::<0>(&mut map.cells, from, &plain, score, &mut later);
            if score > 1 {
                is_on_goal |= enter::<1>(&mut map.cells, from, &special, score - 1, &mut later);
            }
        }
        watcher.arrival = is_on_goal.then_some(distance);
        if let Some(log) = &mut watcher.log {
            for &(number, score) in &later {
                log(
                    map.position(number),
                    Progress { distance, used: ledger.budget + 1 - usize::from(score) },
                );
            }
        }
        std::mem::swap(&mut now, &mut later);
        later.clear();
    }
}

/// Makes the moves of one `KIND` from a cell, and returns whether one enters a goal.
#[inline(always)]
fn enter<const KIND: usize>(
    cells: &mut [Cell],
    from: usize,
    offsets: &[isize],
    score: u8,
    later: &mut Vec<(usize, u8)>,
) -> bool {
    let mut is_on_goal = false;
    for &offset in offsets {
        let to = from.wrapping_add_signed(offset);
        let cell = &mut cells[to];
        if score > cell.bars[KIND] {
            cell.bars = cell.bars.map(|bar| bar.max(score));
            is_on_goal |= cell.is_goal;
            later.push((to, score));
        }
    }
    is_on_goal
}

impl FlatMap {
    fn new(Books { moves, ledger, watcher, .. }: &Books) -> FlatMap {
        let steps = moves.iter().flat_map(|moves| &moves.steps);
        let margin =
            steps.map(|&(down, right)| down.abs().max(right.abs())).max().unwrap_or(0) as usize;
        let Moves { size, enterable: tiles, .. } = &moves[0];
        let width = size.cols + margin;
        let origin = margin * width + margin;
        let wall = Cell { bars: [u8::MAX; 2], is_goal: false };
        let mut map = FlatMap { cells: vec![wall; size.rows * width + 2 * origin], width, origin };
        for (kind, moves) in moves.iter().enumerate() {
            for (tile, &cells) in moves.enterable.tiles.iter().enumerate() {
                map.change(tiles, Patch { tile, cells }, |cell| cell.bars[kind] = 0);
            }
        }
        for (place, patch) in ledger.digits() {
            map.change(tiles, patch, |cell| cell.bars = cell.bars.map(|bar| bar | 1 << place));
        }
        for &patch in watcher.goals.patches() {
            map.change(tiles, patch, |cell| cell.is_goal = true);
        }
        map
    }

    fn change(&mut self, tiles: &TileSet, patch: Patch, change: impl Fn(&mut Cell)) {
        // The empty tiles around the map have no position.
        if patch.cells != Default::default() {
            tiles.for_each_cell(&patch, |at| {
                let number = self.number(at);
                change(&mut self.cells[number]);
            });
        }
    }

    fn offsets(&self, moves: &Moves) -> Vec<isize> {
        moves.steps.iter().map(|(down, right)| down * self.width as isize + right).collect()
    }

    #[inline]
    fn number(&self, at: Pos) -> usize {
        self.origin + at.row * self.width + at.col
    }

    fn position(&self, number: usize) -> Pos {
        Pos::new((number - self.origin) / self.width, (number - self.origin) % self.width)
    }
}
