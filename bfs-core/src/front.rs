//! The cells that a search reached last, as a queue of tiles.

use super::tiles::Tiles;
use super::vector::Vector;

/// A tile that the front is in.
#[derive(Clone, Copy)]
pub struct Awake<V> {
    pub tile: usize,
    /// The front now and a step later; `Front::now` tells which is which.
    pub cells: [V; 2],
    /// Goals, and cells that lead into a sleeping tile: where the front needs a closer look.
    doors: V,
}

pub struct Front<V> {
    /// Entry 0 stays empty, and stands for every sleeping tile.
    pub queue: Vec<Awake<V>>,
    pub now: usize,
    entry_of: Vec<u32>,
    seeks_goals: bool,
}

impl<V: Vector> Front<V> {
    #[inline(always)]
    pub fn new(tiles: &Tiles<V>, seeks_goals: bool) -> Self {
        let mut front = Front {
            queue: Vec::new(),
            now: 0,
            entry_of: vec![0; tiles.unvisited.len()],
            seeks_goals,
        };
        front.wake(0);
        front
    }

    pub fn is_asleep(&self) -> bool {
        self.queue.len() == 1
    }

    /// Adds those of `cells` that are unvisited.
    #[inline(always)]
    pub fn enter(&mut self, tiles: &mut Tiles<V>, tile: usize, cells: V) {
        let new = tiles.claim(tile, cells);
        if new.meets(new) {
            if self.entry_of[tile] == 0 {
                self.wake(tile);
            }
            let front = &mut self.queue[self.entry_of[tile] as usize].cells[self.now];
            *front = front.or(new);
        }
    }

    /// Takes up to `steps` steps. If it stands on a goal before one, gives the number taken.
    #[inline(always)]
    pub fn advance(&mut self, tiles: &mut Tiles<V>, steps: usize) -> Option<usize> {
        let mut taken = 0;
        while taken < steps && !self.is_asleep() {
            if let [_, alone] = &mut self.queue[..] {
                // One tile needs no queue: it runs in registers until it reaches a door.
                let (mut cells, mut unvisited) =
                    (alone.cells[self.now], tiles.unvisited[alone.tile]);
                while taken + 1 < steps && !cells.meets(alone.doors) && cells.meets(cells) {
                    let reached = cells.spread([V::new([0; 4]); 4]);
                    (cells, unvisited) = (reached.and(unvisited), unvisited.minus(reached));
                    taken += 1;
                }
                (alone.cells[self.now], tiles.unvisited[alone.tile]) = (cells, unvisited);
            }
            for entry in 1..self.queue.len() {
                let awake = &self.queue[entry];
                if awake.cells[self.now & 1].meets(awake.doors) && self.open_doors(tiles, entry) {
                    return Some(taken);
                }
            }
            self.step(tiles);
            taken += 1;
        }
        None
    }

    #[inline(always)]
    fn wake(&mut self, tile: usize) {
        self.entry_of[tile] = self.queue.len() as u32;
        // Its doors are not known yet, so every cell counts as one.
        let (cells, doors) = ([V::new([0; 4]); 2], V::new([!0; 4]));
        self.queue.push(Awake { tile, cells, doors });
    }

    /// Wakes the tiles that an entry is about to step into, and tells whether it is on a goal.
    #[inline(always)]
    fn open_doors(&mut self, tiles: &Tiles<V>, entry: usize) -> bool {
        let (tile, cells) = (self.queue[entry].tile, self.queue[entry].cells[self.now]);
        let none = V::new([0; 4]);
        let goals = if self.seeks_goals { tiles.goals_in(tile) } else { none };
        let mut doors = goals;
        for (side, other) in tiles.beside(tile).into_iter().enumerate() {
            let mut beyond = [none; 4];
            let asleep = u64::from(self.entry_of[other] == 0).wrapping_neg();
            beyond[side] = tiles.unvisited[other].and(V::new([asleep; 4]));
            let door = none.spread(beyond);
            if cells.meets(door) {
                self.wake(other);
            } else {
                doors = doors.or(door);
            }
        }
        self.queue[entry].doors = doors;
        cells.meets(goals)
    }

    #[inline(always)]
    fn step(&mut self, tiles: &mut Tiles<V>) {
        let (queue, now) = (&mut self.queue[..], self.now & 1);
        let mut empty = 0;
        for entry in 1..queue.len() {
            let tile = queue[entry].tile;
            let beside = tiles.beside(tile);
            let mut around = [queue[entry].cells[now]; 4];
            for side in 0..4 {
                around[side] = queue[self.entry_of[beside[side]] as usize].cells[now];
            }
            let new = tiles.claim(tile, queue[entry].cells[now].spread(around));
            queue[entry].cells[now ^ 1] = new;
            empty += usize::from(!new.meets(new));
        }
        self.now ^= 1;
        if 4 * empty >= queue.len() - 1 {
            self.drop_empty(tiles);
        }
    }

    #[inline(always)]
    fn drop_empty(&mut self, tiles: &Tiles<V>) {
        let mut kept = 1;
        for entry in 1..self.queue.len() {
            let awake = self.queue[entry];
            let stays = awake.cells[self.now].meets(awake.cells[self.now]);
            self.entry_of[awake.tile] = kept as u32 * u32::from(stays);
            // A neighbour may fall asleep, which makes new doors.
            self.queue[kept] = Awake { doors: V::new([!0; 4]), ..awake };
            kept += usize::from(stays);
        }
        self.queue.truncate(kept);
    }
}
