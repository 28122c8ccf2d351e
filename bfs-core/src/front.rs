//! The cells that a search reached last, as a queue of tiles.

use super::tiles::tile_of;
use super::{Pos, Tiles, Vector};

/// A front in more tiles than this is wide.
pub const NARROW: usize = 16;

/// The first and last rows and columns of a tile.
const RIM: [u64; 4] = [SIDES | 0xffff, SIDES, SIDES, SIDES | 0xffff << 48];
const SIDES: u64 = 0x8001_8001_8001_8001;

pub struct Front<V> {
    /// Tiles, and the front's cells in each. The lists take turns, and are grown ahead of need:
    /// a `push` that might allocate would force the vectors out of their registers.
    lists: [Vec<(usize, V)>; 2],
    /// The front is the first `len` entries of list `now`.
    now: usize,
    pub len: usize,
    /// Where each tile last stood in a queue. It is checked on use, so it is never cleared.
    entry_of: Vec<u32>,
}

/// A front that is being filled.
struct Queue<'a, V> {
    entries: &'a mut [(usize, V)],
    len: usize,
    entry_of: &'a mut [u32],
    unvisited: &'a mut [V],
}

impl<V: Vector> Queue<'_, V> {
    /// Adds those of `cells` that are unvisited, and visits them.
    #[inline(always)]
    fn claim(&mut self, tile: usize, cells: V) {
        let unvisited = self.unvisited[tile];
        if unvisited.meets(cells) {
            self.unvisited[tile] = unvisited.minus(cells);
            let (new, entry) = (unvisited.and(cells), self.entry_of[tile] as usize);
            if entry < self.len && self.entries[entry].0 == tile {
                self.entries[entry].1 = self.entries[entry].1.or(new);
            } else {
                (self.entries[self.len], self.entry_of[tile]) = ((tile, new), self.len as u32);
                self.len += 1;
            }
        }
    }
}

impl<V: Vector> Front<V> {
    pub fn new(map: &Tiles<V>) -> Self {
        Front { lists: [vec![], vec![]], now: 0, len: 0, entry_of: vec![0; map.unvisited.len()] }
    }

    pub fn entries(&mut self) -> &mut [(usize, V)] {
        &mut self.lists[self.now][..self.len]
    }

    /// Adds the cells `bits`, from `at` rightward in its tile, as far as they are unvisited.
    #[inline(always)]
    pub fn enter(&mut self, map: &mut Tiles<V>, at: Pos, bits: u16) {
        let (tile, entries, entry_of) =
            (map.index(at), &mut self.lists[self.now], &mut self.entry_of);
        if entries.len() == self.len {
            entries.push((0, V::new([0; 4])));
        }
        let mut queue = Queue { entries, len: self.len, entry_of, unvisited: &mut map.unvisited };
        queue.claim(tile, tile_of(at, bits));
        self.len = queue.len;
    }

    /// Takes up to `steps` steps. A runner who is on a goal before one gives the number taken.
    ///
    /// A wide front gets two passes. They keep its queue in order, so its branches repeat.
    #[inline(always)]
    pub fn advance(&mut self, map: &mut Tiles<V>, steps: usize, is_runner: bool) -> Option<usize> {
        let (across, mut taken) = (map.across, 0);
        while taken < steps && self.len > 0 {
            let [even, odd] = &mut self.lists;
            let (front, spare) = if self.now == 0 { (even, odd) } else { (odd, even) };
            let front = &mut front[..self.len];
            if spare.len() < 5 * self.len {
                spare.resize(5 * self.len, front[0]);
            }
            if let [(tile, cells)] = front {
                taken += run_alone(map, *tile, cells, steps - taken - 1);
            }
            let unvisited = &mut map.unvisited[..];
            let entry_of = &mut self.entry_of[..unvisited.len()];
            let mut next = Queue { entries: spare, len: 0, entry_of, unvisited };
            let wide = front.len() > NARROW;
            if wide {
                for &(tile, cells) in &*front {
                    next.claim(tile, cells.spread());
                }
            }
            for &(tile, cells) in &*front {
                let goals = map.goal_of[tile] as usize;
                if is_runner && goals != 0 && cells.meets(map.goals[goals]) {
                    return Some(taken);
                }
                if !wide {
                    next.claim(tile, cells.spread());
                }
                if wide || cells.meets(V::new(RIM)) {
                    let [above, left, right, below] = cells.spill();
                    next.claim(tile - across, above);
                    next.claim(tile - 1, left);
                    next.claim(tile + 1, right);
                    next.claim(tile + across, below);
                }
            }
            (self.len, self.now) = (next.len, 1 - self.now);
            taken += 1;
        }
        None
    }
}

/// A front in one tile needs no queue: it stays in registers up to a goal or a door to another.
///
/// Takes at most `steps` steps, and gives the number taken.
#[inline(always)]
fn run_alone<V: Vector>(map: &mut Tiles<V>, tile: usize, cells: &mut V, steps: usize) -> usize {
    let (tiles, across) = (&mut map.unvisited[..], map.across);
    let doors = map.goals[map.goal_of[tile] as usize]
        .or(tiles[tile - across].spill()[3].or(tiles[tile - 1].spill()[2]))
        .or(tiles[tile + 1].spill()[1].or(tiles[tile + across].spill()[0]));
    let (mut now, mut rest, mut taken) = (*cells, tiles[tile], 0);
    while taken < steps && !now.meets(doors) && now.spread().meets(rest) {
        (now, rest) = (now.spread().and(rest), rest.minus(now.spread()));
        taken += 1;
    }
    (*cells, tiles[tile]) = (now, rest);
    taken
}
