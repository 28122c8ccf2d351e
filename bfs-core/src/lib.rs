//! Breadth-first search on grids, with std alone.
//!
//! # Three ways in
//!
//! | A state is | Start with | The goal is |
//! |---|---|---|
//! | a cell | [`Wave::new(&open, sources)`](Wave) | a list or a set of cells |
//! | anything, and each move is one step | [`bfs(space, sources, moves)`](bfs) | a test |
//! | anything, and moves have costs | [`dijkstra(space, sources, moves)`](dijkstra) | a test |
//!
//! Each of them answers `distance_to`, `path_to` and `distances`. The last two also give all their
//! shortest paths, as [`Paths`].
//!
//! ```
//! use bfs_core::*;
//!
//! let mut input = Input::new("2 3\nS#E\n...\n".as_bytes())?;
//! let size = input.size()?;
//! let map = input.letters(size)?;
//! let (start, end) = (map.position_of(b'S')?, map.position_of(b'E')?);
//! let open = map.mask(|&cell| cell != b'#');
//!
//! // Cells: walk round the wall.
//! assert_eq!(Wave::new(&open, [start]).distance_to([end]), Some(4));
//!
//! // States: a cell, and how many walls were broken, which must stay below 2.
//! let search = bfs((size, 2), [(start, 0)], |(at, broken), next| {
//!     for to in size.neighbors(at) {
//!         let broken = broken + usize::from(!open.contains(to));
//!         if broken < 2 {
//!             next.push((to, broken));
//!         }
//!     }
//! });
//! assert_eq!(search.distance_to(|(at, _)| at == end), Some(2));
//!
//! // Costs: a wall takes twice as long as floor.
//! let search = dijkstra(size, [start], |at, next| {
//!     for to in size.neighbors(at) {
//!         next.push(to, if open.contains(to) { 1 } else { 2 });
//!     }
//! });
//! assert_eq!(search.distance_to(|at| at == end), Some(3));
//! # Ok::<(), Error>(())
//! ```
//!
//! # Around a search
//!
//! | To | Use |
//! |---|---|
//! | turn a solution into a program | [`run`], [`stop`] |
//! | read numbers, words, grids and maps | [`Input`], [`Legend`], [`Readable`], [`FromOne`] |
//! | write answers | [`write_line`], [`write_words`], [`or_minus_one`] |
//! | keep a value, or a bit, for each cell | [`Grid`], [`Grid3`], [`BitGrid`], [`Marks`] |
//! | step, turn, or go in three dimensions | [`Pos`], [`Size`], [`Direction`], [`Volume`] |
//! | say which states there are | [`Space`], [`AnyState`] |
//! | count or label connected regions | [`Regions`] |
//! | try every choice or order of a few cells | [`combinations`], [`permutations`] |
//! | start from sources that have costs | [`dijkstra_from`] |
//! | find the path whose worst move is least bad | [`Bottleneck`] |
//! | head straight for a goal, with A* | [`Dijkstra::guided_by`] |
//! | see what a search did | `{:?}` of [`Distances`], [`Grid::draw_path`] |
//!
//! A call panics only where its description says so, or if a grid has more cells than a `usize` can
//! count. The panic names the line of your call.
//!
//! # The feature `tiles`
//!
//! With this Cargo feature, which is on by default, [`Wave`], [`distance`] and [`escape`] move 256
//! cells at a time. Without it they run on one plain queue, which is slower and much less code. The
//! calls, the answers and the panics are the same. Only the choice among equally short paths may differ.
//!
//! To read the source, start with `grid` and `search`, then `cells`, then `input`. Each folder's
//! `mod.rs` has its terms and a guide to its files.
#![deny(missing_docs, unsafe_code)]

mod cells;
mod cli;
mod cpu;
mod draw;
mod error;
mod grid;
mod input;
mod output;
mod search;
#[cfg(test)]
mod tests;

pub use self::cells::wave::{distance, escape, Wave};
pub use self::cli::{run, stop};
pub use self::error::Error;
pub use self::grid::bits::BitGrid;
pub use self::grid::direction::Direction;
pub use self::grid::geometry::{Pos, Size, Step, DIAGONAL, KING, KNIGHT, ORTHOGONAL};
pub use self::grid::layers::Grid3;
pub use self::grid::marks::Marks;
pub use self::grid::values::Grid;
pub use self::grid::volume::Volume;
pub use self::input::legend::Legend;
pub use self::input::reader::Input;
pub use self::input::typed::{FromOne, Readable};
pub use self::output::{or_minus_one, write_line, write_words};
pub use self::search::any_state::AnyState;
pub use self::search::bfs::{bfs, Bfs};
pub use self::search::bottleneck::Bottleneck;
pub use self::search::combinations::{combinations, permutations};
pub use self::search::dijkstra::{dijkstra, dijkstra_from, Dijkstra, NextAtCost};
pub use self::search::distances::{Costs, Distances};
pub use self::search::guided::Guided;
pub use self::search::moves::Next;
pub use self::search::paths::Paths;
pub use self::search::regions::Regions;
pub use self::search::space::Space;

/// Tells the judge's build script where these sources are.
#[doc(hidden)]
pub const PACKAGE_FOLDER: Option<&str> = option_env!("CARGO_MANIFEST_DIR");

/// The kinds of [`Wave`]. You need them only to write the type of a wave that has options.
pub mod wave_kinds {
    pub use crate::cells::kinds::{AnySteps, Avoiding, FourWay};
}
