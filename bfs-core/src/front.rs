//! The cells that a search reached last, as a queue of tiles.

use super::tiles::tile_of;
use super::{Pos, Tiles, Vector};

/// A front in more tiles than this is wide.
pub const NARROW: usize = 16;

/// The first and last rows and columns of a tile.
const RIM: [u64; 4] = [SIDES | 0xffff, SIDES, SIDES, SIDES | 0xffff << 48];
const SIDES: u64 = 0x8001_8001_8001_8001;

pub struct Front<V> {
    /// The first `len` entries are the front: tiles, and its cells in each. Both lists are grown
    /// ahead of need, since a `push` that might allocate would force vectors out of registers.
    pub entries: Vec<(usize, V)>,
    pub len: usize,
    spare: Vec<(usize, V)>,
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
        let entry_of = vec![0; map.unvisited.len()];
        Front { entries: Vec::new(), len: 0, spare: Vec::new(), entry_of }
    }

    /// Adds the cells `bits`, from `at` rightward in its tile, as far as they are unvisited.
    #[inline(always)]
    pub fn enter(&mut self, map: &mut Tiles<V>, at: Pos, bits: u16) {
        if self.entries.len() == self.len {
            self.entries.push((0, V::new([0; 4])));
        }
        let (tile, entries, entry_of) = (map.index(at), &mut self.entries, &mut self.entry_of);
        let mut queue = Queue { entries, len: self.len, entry_of, unvisited: &mut map.unvisited };
        queue.claim(tile, tile_of(at, bits));
        self.len = queue.len;
    }

    /// Takes up to `steps` steps. A runner who is on a goal before one gives the number taken.
    #[inline(always)]
    pub fn advance(&mut self, map: &mut Tiles<V>, steps: usize, is_runner: bool) -> Option<usize> {
        let (across, mut taken) = (map.across, 0);
        while taken < steps && self.len > 0 {
            if self.spare.len() < 5 * self.len {
                self.spare.resize(5 * self.len, self.entries[0]);
            }
            let front = &mut self.entries[..self.len];
            let unvisited = &mut map.unvisited[..];
            if let [(tile, cells)] = front {
                // One tile needs no queue: it runs in registers up to a goal or a door to another.
                let doors = map.goals[map.goal_of[*tile] as usize]
                    .or(unvisited[*tile - across].spill()[3].or(unvisited[*tile - 1].spill()[2]))
                    .or(unvisited[*tile + 1].spill()[1].or(unvisited[*tile + across].spill()[0]));
                let (mut now, mut rest) = (*cells, unvisited[*tile]);
                while taken + 1 < steps && !now.meets(doors) && now.spread().meets(rest) {
                    (now, rest) = (now.spread().and(rest), rest.minus(now.spread()));
                    taken += 1;
                }
                (*cells, unvisited[*tile]) = (now, rest);
            }
            let entry_of = &mut self.entry_of[..unvisited.len()];
            let mut next = Queue { entries: &mut self.spare, len: 0, entry_of, unvisited };
            // Two passes keep a wide queue in order from step to step, so its branches repeat.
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
            self.len = next.len;
            std::mem::swap(&mut self.entries, &mut self.spare);
            taken += 1;
        }
        None
    }
}
