//! Tuned queues, as a contestant would write each for its one problem: a byte for each cell, a
//! border in place of bounds checks, and a state packed into one `u32`.

use bfs_core::{Grid, Pos, Step};

/// No step leaves a border this wide.
const BORDER: usize = 2;
const OUTSIDE: u8 = u8::MAX;

pub struct Flat {
    cells: Vec<u8>,
    width: usize,
    start: usize,
    goal: usize,
}

impl Flat {
    /// For a search from corner to corner of `map`.
    pub fn new(map: &Grid<u8>) -> Flat {
        let size = map.size();
        let width = size.cols + 2 * BORDER;
        let place = |at: Pos| (at.row + BORDER) * width + at.col + BORDER;
        let mut cells = vec![OUTSIDE; width * (size.rows + 2 * BORDER)];
        map.iter().for_each(|(at, &cell)| cells[place(at)] = cell);
        Flat { cells, width, start: place(Pos::new(0, 0)), goal: place(size.last_cell()) }
    }

    fn offsets<const N: usize>(&self, steps: [Step; N]) -> [isize; N] {
        steps.map(|(down, right)| down * self.width as isize + right)
    }

    /// The fewest `steps` through cells that are 0.
    pub fn plain<const N: usize>(&self, steps: [Step; N]) -> Option<usize> {
        let offsets = self.offsets(steps);
        let mut cells = self.cells.clone();
        let mut now = vec![self.start as u32];
        let mut later = Vec::new();
        let mut distance = 0;
        while !now.is_empty() && cells[self.goal] == 0 {
            for from in now.drain(..) {
                for offset in offsets {
                    let to = (from as usize).wrapping_add_signed(offset);
                    if cells[to] == 0 {
                        cells[to] = OUTSIDE;
                        later.push(to as u32);
                    }
                }
            }
            std::mem::swap(&mut now, &mut later);
            distance += 1;
        }
        (cells[self.goal] != 0).then_some(distance)
    }

    /// The fewest moves, of which up to `budget`, below 32, are `special` ones onto cells of `kind`.
    pub fn with_budget<const N: usize>(
        &self,
        special: [Step; N],
        kind: u8,
        budget: u32,
    ) -> Option<usize> {
        let plain = self.offsets(bfs_core::ORTHOGONAL);
        let special = self.offsets(special);
        // For each cell, one more than the most that was left on it.
        let mut best = vec![0_u8; self.cells.len()];
        let mut now = vec![(self.start as u32) << 5 | budget];
        let mut later = Vec::new();
        let mut distance = 0;
        while !now.is_empty() && best[self.goal] == 0 {
            for state in now.drain(..) {
                let mut enter = |offset: isize, kind: u8, left: u32| {
                    let to = (state as usize >> 5).wrapping_add_signed(offset);
                    if u32::from(best[to]) <= left && self.cells[to] == kind {
                        best[to] = left as u8 + 1;
                        later.push((to as u32) << 5 | left);
                    }
                };
                plain.iter().for_each(|&offset| enter(offset, 0, state & 31));
                if let Some(left) = (state & 31).checked_sub(1) {
                    special.iter().for_each(|&offset| enter(offset, kind, left));
                }
            }
            std::mem::swap(&mut now, &mut later);
            distance += 1;
        }
        (best[self.goal] != 0).then_some(distance)
    }

    /// The least sum of the cells that are entered, each below 16. A cell's first offer is its best.
    pub fn cheapest(&self) -> Option<usize> {
        let offsets = self.offsets(bfs_core::ORTHOGONAL);
        let mut cells = self.cells.clone();
        let mut lists: [Vec<u32>; 16] = Default::default();
        lists[0].push(self.start as u32);
        for total in 0.. {
            while let Some(from) = lists[total % 16].pop() {
                if from as usize == self.goal {
                    return Some(total);
                }
                for offset in offsets {
                    let to = (from as usize).wrapping_add_signed(offset);
                    if cells[to] != OUTSIDE {
                        lists[(total + usize::from(cells[to])) % 16].push(to as u32);
                        cells[to] = OUTSIDE;
                    }
                }
            }
        }
        None
    }
}
