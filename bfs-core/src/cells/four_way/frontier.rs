//! A frontier with its visited set: one plain BFS.

use super::step::{Advance, PatchList};
use crate::cells::tiles::goals::Goals;
use crate::cells::tiles::set::{Patch, Strip, TileSet};
use crate::cpu::simd::dispatch::dispatch;
use crate::cpu::simd::tile::Tile;
use crate::cpu::simd::vector::Vector;
use crate::cpu::with_best_instructions;
use crate::grid::geometry::Pos;
use crate::grid::marks::Marks;

pub struct Frontier {
    /// The open cells that this search has not reached.
    pub unvisited: TileSet,
    /// The cells that it reached last. No patch is empty.
    list: PatchList,
    spare: PatchList,
    index_of: Vec<u32>,
}

impl Frontier {
    /// Starts on those of `sources` that are in `open`. All must be on the map.
    pub fn new(open: TileSet, sources: &Marks) -> Frontier {
        let list = PatchList::default();
        let spare = PatchList::default();
        let index_of = vec![0; open.tiles.len()];
        let mut frontier = Frontier { unvisited: open, list, spare, index_of };
        for &word in sources.as_words() {
            for strip in frontier.unvisited.strips(word) {
                frontier.add(strip);
            }
        }
        frontier
    }

    pub fn patches(&self) -> &[Patch] {
        &self.list.patches[..self.list.len]
    }

    /// The number of tiles that it is in.
    pub fn width(&self) -> usize {
        self.list.len
    }

    pub fn cell_count(&self) -> usize {
        with_best_instructions(
            #[inline(always)]
            |_| {
                let mut count = 0;
                for patch in self.patches() {
                    count += patch.cells.count();
                }
                count
            },
        )
    }

    #[inline]
    pub fn for_each_cell(&self, mut visit: impl FnMut(Pos)) {
        self.patches().iter().for_each(|patch| self.unvisited.for_each_cell(patch, &mut visit));
    }

    /// Visits those cells of `strip` that are unvisited, and adds them.
    #[inline]
    pub fn add(&mut self, strip: Strip) {
        let new = self.unvisited.take(strip);
        if new == 0 {
            return;
        }
        let mut index = self.index_of[strip.tile] as usize;
        if self.patches().get(index).map(|patch| patch.tile) != Some(strip.tile) {
            index = self.list.len;
            self.index_of[strip.tile] = index as u32;
            self.list.patches.truncate(index);
            self.list.patches.push(Patch { tile: strip.tile, cells: Tile::default() });
            self.list.len += 1;
        }
        self.list.patches[index].cells.rows[strip.row] |= new;
    }

    /// Takes up to `steps` steps, and gives the number taken. It stops early when it is on a goal
    /// or has become empty.
    pub fn advance(&mut self, steps: usize, goals: &Goals) -> usize {
        let Frontier { unvisited, list, spare, index_of } = self;
        dispatch(Advance { frontier: list, spare, index_of, unvisited, goals, steps })
    }

    /// A goal that it is on.
    pub fn goal(&self, goals: &Goals) -> Option<Pos> {
        let mut found = None;
        for patch in self.patches() {
            if let Some(&goals) = goals.in_tile(patch.tile) {
                let on_goals = Patch { tile: patch.tile, cells: patch.cells.and(goals) };
                self.unvisited.for_each_cell(&on_goals, |at| found = found.or(Some(at)));
            }
        }
        found
    }

    /// Replaces each patch's cells with those that `keep` gives. The others stay visited.
    pub fn retain(&mut self, mut keep: impl FnMut(&Patch, &TileSet) -> Tile) {
        let mut kept = 0;
        for index in 0..self.list.len {
            let patch = &self.list.patches[index];
            let patch = Patch { tile: patch.tile, cells: keep(patch, &self.unvisited) };
            if patch.cells != Tile::default() {
                self.list.patches[kept] = patch;
                self.index_of[patch.tile] = kept as u32;
                kept += 1;
            }
        }
        self.list.len = kept;
    }

    /// Drops the cells that `rival` has visited.
    pub fn yield_to(&mut self, rival: &Frontier) {
        self.retain(|patch, _| patch.cells.and(rival.unvisited.tiles[patch.tile]));
    }
}
