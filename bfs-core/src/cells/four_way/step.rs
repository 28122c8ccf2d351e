//! Steps of a frontier, a tile at a time. This is the hot loop.
//!
//! ```text
//!  a tile    | the next            a tile    | the next
//!  . . . . o | . . .               . . . . - | o . .        o  the frontier
//!  . . . o - | # . .      step     . . o - - | # . .        -  visited
//!  . . o - - | # . .      --->     . o - - - | # . .        .  unvisited
//!  . . # # - | # . .               . . # # - | # . .        #  wall
//! ```

use crate::cells::tiles::filling::Filling;
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::{Patch, TileSet};
use crate::cpu::simd::tile::Tile;
use crate::cpu::simd::vector::{Job, Vector};

/// A frontier in more tiles than this is wide.
pub const NARROW: usize = 16;

/// A list of patches with at most one for each tile.
#[derive(Default)]
pub struct PatchList {
    /// Only the first `len` count, as in a `Filling`.
    pub patches: Vec<Patch>,
    pub len: usize,
}

/// Takes up to `steps` steps, and gives the number taken. It stops early when the frontier is on a
/// goal or has become empty.
pub struct Advance<'a> {
    pub frontier: &'a mut PatchList,
    pub spare: &'a mut PatchList,
    pub index_of: &'a mut [u32],
    pub unvisited: &'a mut TileSet,
    pub goals: &'a Goals,
    pub steps: usize,
}

impl Job for Advance<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(self) -> usize {
        let Advance { frontier, spare, index_of, unvisited, goals, steps } = self;
        let across = unvisited.across;
        let unvisited = &mut unvisited.tiles[..];
        let index_of = &mut index_of[..unvisited.len()];
        let mut now = &mut frontier.patches;
        let mut later = &mut spare.patches;
        let mut len = frontier.len;
        let mut taken = 0;
        let mut has_swapped = false;
        while taken < steps && len > 0 {
            // Quick steps within tiles come first. They leave room for the one full step below.
            let most = steps - taken - 1;
            taken += match len {
                1 => step_within_tiles::<V, 1>(now, unvisited, across, goals, most),
                // Two patches side by side are one frontier that is crossing a door right now.
                2 if ![1, across].contains(&now[0].tile.abs_diff(now[1].tile)) => {
                    step_within_tiles::<V, 2>(now, unvisited, across, goals, most)
                }
                _ => 0,
            };
            if !goals.patches().is_empty() && is_on_goal::<V>(&now[..len], goals) {
                break;
            }
            // A patch reaches its own tile and the four around it.
            let most_patches = (5 * len).min(unvisited.len());
            if later.len() < most_patches {
                later.resize(most_patches, Patch::default());
            }
            let list = Filling { patches: later, len: 0, index_of };
            let mut next = NextFrontier { list, unvisited, across };
            next.fill_from::<V>(&now[..len]);
            len = next.list.len;
            (now, later, has_swapped) = (later, now, !has_swapped);
            taken += 1;
        }
        // Only the references changed places, so the last frontier may be in the spare list.
        if has_swapped {
            std::mem::swap(now, later);
        }
        frontier.len = len;
        taken
    }
}

#[inline(always)]
fn is_on_goal<V: Vector>(frontier: &[Patch], goals: &Goals) -> bool {
    for patch in frontier {
        if let Some(goals) = goals.in_tile(patch.tile) {
            if V::load(goals).meets(V::load(&patch.cells)) {
                return true;
            }
        }
    }
    false
}

/// The frontier of the next step, while it is being filled.
struct NextFrontier<'a> {
    list: Filling<'a>,
    unvisited: &'a mut [Tile],
    across: usize,
}

impl NextFrontier<'_> {
    #[inline(always)]
    fn fill_from<V: Vector>(&mut self, frontier: &[Patch]) {
        if frontier.len() > NARROW {
            #[cfg(test)]
            crate::tests::note("wide frontier");
            // Two passes keep the tiles in the same order at each step, so the branches repeat.
            self.claim_within::<V>(frontier);
            for patch in frontier {
                self.claim_around(patch.tile, V::load(&patch.cells));
            }
        } else {
            for patch in frontier {
                let cells = V::load(&patch.cells);
                self.claim(patch.tile, cells.spread());
                if cells.meets(V::load(&Tile::RIM)) {
                    self.claim_around(patch.tile, cells);
                }
            }
        }
    }

    /// Starts the list with what each patch reaches in its own tile. No tile is listed yet, so this
    /// needs no branch: an empty patch is written too, and the next one overwrites it.
    #[inline(always)]
    fn claim_within<V: Vector>(&mut self, frontier: &[Patch]) {
        for &Patch { tile, ref cells } in frontier {
            let reached = V::load(cells).spread();
            let unvisited = V::load(&self.unvisited[tile]);
            self.unvisited[tile] = unvisited.minus(reached).store();
            self.list.patches[self.list.len] =
                Patch { tile, cells: unvisited.and(reached).store() };
            self.list.index_of[tile] = self.list.len as u32;
            self.list.len += usize::from(unvisited.meets(reached));
        }
    }

    /// Claims what `cells` reach in the four tiles around `tile`.
    #[inline(always)]
    fn claim_around<V: Vector>(&mut self, tile: usize, cells: V) {
        let spill = cells.spill();
        self.claim(tile - self.across, spill.above);
        self.claim(tile - 1, spill.left);
        self.claim(tile + 1, spill.right);
        self.claim(tile + self.across, spill.below);
    }

    /// Visits those of `cells` that are unvisited, and adds them to the patch of `tile`.
    #[inline(always)]
    fn claim<V: Vector>(&mut self, tile: usize, cells: V) {
        let unvisited = V::load(&self.unvisited[tile]);
        if !unvisited.meets(cells) {
            return;
        }
        self.unvisited[tile] = unvisited.minus(cells).store();
        self.list.add(tile, unvisited.and(cells));
    }
}

/// A frontier of very few patches needs no list. Its `N` patches stay in registers until one is on
/// a goal, could leave its tile, or would die out. Takes at most `steps` steps, and gives how many.
#[inline(always)]
fn step_within_tiles<V: Vector, const N: usize>(
    patches: &mut [Patch],
    unvisited: &mut [Tile],
    across: usize,
    goals: &Goals,
    steps: usize,
) -> usize {
    let empty = [V::load(&Tile::default()); N];
    let patches = &mut patches[..N];
    let mut cells = empty;
    let mut rest = empty;
    let mut stops = empty;
    for (index, patch) in patches.iter().enumerate() {
        cells[index] = V::load(&patch.cells);
        rest[index] = V::load(&unvisited[patch.tile]);
        stops[index] = doors(patch.tile, unvisited, across);
        if let Some(goals) = goals.in_tile(patch.tile) {
            stops[index] = stops[index].or(V::load(goals));
        }
    }
    let mut taken = 0;
    'steps: while taken < steps {
        for index in 0..N {
            if cells[index].meets(stops[index]) || !cells[index].spread().meets(rest[index]) {
                break 'steps;
            }
        }
        for index in 0..N {
            cells[index] = cells[index].spread().and(rest[index]);
            rest[index] = rest[index].minus(cells[index]);
        }
        taken += 1;
        #[cfg(test)]
        crate::tests::note(["one tile in registers", "two tiles in registers"][N - 1]);
    }
    for (index, patch) in patches.iter_mut().enumerate() {
        patch.cells = cells[index].store();
        unvisited[patch.tile] = rest[index].store();
    }
    taken
}

/// The cells of `tile` that are next to an unvisited cell of another tile.
#[inline(always)]
fn doors<V: Vector>(tile: usize, unvisited: &[Tile], across: usize) -> V {
    let top = V::load(&unvisited[tile - across]).spill().below;
    let left = V::load(&unvisited[tile - 1]).spill().right;
    let right = V::load(&unvisited[tile + 1]).spill().left;
    let bottom = V::load(&unvisited[tile + across]).spill().above;
    top.or(left).or(right.or(bottom))
}
