//! The timed search a cell at a time.
//!
//! In a maze a tile holds about one cell of the frontier, and moving all its 256 gains nothing. These
//! steps keep the same books as those with tiles, so the search can change over at any time.

use super::ledger::Ledger;
use super::moves::Moves;
use super::watcher::{Progress, Watcher};
use crate::grid::geometry::Pos;

/// After this many steps, tiles get another try.
const MOST_STEPS: usize = 512;

/// A cell, and the special moves used on the way to it.
pub type Place = (Pos, usize);

/// All of a timed search but its frontier.
pub struct Walker<'a, 'log> {
    pub plain: Moves,
    pub special: Option<Moves>,
    pub ledger: Ledger,
    pub watcher: &'a mut Watcher<'log>,
    pub distance: usize,
}

impl Walker<'_, '_> {
    /// Moves the frontier `now` on, until it has grown or it is time for another look at it.
    #[inline(never)]
    pub fn walk(&mut self, mut now: Vec<Place>) -> Vec<Place> {
        #[cfg(test)]
        crate::tests::note("single cells");
        let widest = 2 * now.len() + 8;
        let mut later = Vec::new();
        for _ in 0..MOST_STEPS {
            if self.watcher.arrival.is_some() || !(1..=widest).contains(&now.len()) {
                break;
            }
            self.distance += 1;
            for &(from, used) in &now {
                self.take_steps::<false>(from, used, &mut later);
                if used < self.ledger.budget {
                    self.take_steps::<true>(from, used + 1, &mut later);
                }
            }
            std::mem::swap(&mut now, &mut later);
            later.clear();
        }
        now
    }

    #[inline(always)]
    fn take_steps<const SPECIAL: bool>(&mut self, from: Pos, used: usize, later: &mut Vec<Place>) {
        let Walker { plain, special, ledger, watcher, distance } = self;
        let Moves { size, enterable, steps, .. } =
            special.as_mut().filter(|_| SPECIAL).unwrap_or(plain);
        for &step in steps.iter() {
            let to = from.offset(step);
            if !size.contains(to) {
                continue;
            }
            let strip = enterable.strip(to);
            if enterable.common(strip) != 0 && ledger.improve_cell(strip, used) {
                if used == 0 {
                    enterable.take(strip);
                }
                watcher.see_cell(to, strip, Progress { distance: *distance, used });
                later.push((to, used));
            }
        }
    }
}
