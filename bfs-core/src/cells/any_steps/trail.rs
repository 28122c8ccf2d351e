//! Every arrival of a search on a cell, in order, at about 4 bytes each.

use super::watcher::Progress;
use crate::grid::geometry::{Pos, Size};

pub struct Trail {
    size: Size,
    /// An arrival's number counts the cells row by row, once for each special move that was used.
    /// These are the low halves of those numbers.
    low: Vec<u32>,
    /// The high halves, up to the last one that is not 0. Only a large budget needs any.
    high: Vec<u32>,
    /// For each distance, the index of its first arrival.
    level_starts: Vec<usize>,
}

impl Trail {
    pub fn new(size: Size) -> Trail {
        Trail { size, low: Vec::new(), high: Vec::new(), level_starts: Vec::new() }
    }

    /// No arrival may have a smaller distance than the one before it.
    pub fn push(&mut self, at: Pos, Progress { distance, used }: Progress) {
        let number = used as u64 * self.size.cell_count() as u64 + self.size.cell_number(at) as u64;
        if number >> 32 != 0 {
            self.high.resize(self.low.len(), 0);
            self.high.push((number >> 32) as u32);
        }
        self.level_starts.resize(distance + 1, self.low.len());
        self.low.push(number as u32);
    }

    /// The arrivals, from the last to the first.
    pub fn backwards(&self) -> impl Iterator<Item = (Pos, Progress)> + '_ {
        let mut distance = self.level_starts.len();
        (0..self.low.len()).rev().map(move |index| {
            while self.level_starts.get(distance).map_or(true, |&start| start > index) {
                distance -= 1;
            }
            let high = self.high.get(index).copied().unwrap_or(0);
            let number = u64::from(high) << 32 | u64::from(self.low[index]);
            let cells = self.size.cell_count() as u64;
            let at = self.size.cell_at((number % cells) as usize);
            (at, Progress { distance, used: (number / cells) as usize })
        })
    }
}
