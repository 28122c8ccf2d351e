//! Breadth-first search on grids, with std alone.
//!
//! | To | Use |
//! |---|---|
//! | read numbers, words, grids and maps | [`Input`], [`Legend`] |
//! | keep a value, or a bit, for each cell | [`Grid`], [`Grid3`], [`BitGrid`], [`Marks`] |
//! | step, turn, or go in three dimensions | [`Pos`], [`Size`], [`Direction`], [`Volume`] |
//! | search a four-way map as fast as possible | [`Wave`], [`distance`], [`escape`] |
//! | search cells with other steps, a budget or free moves | [`Flood`], [`Moves`] |
//! | search with extra state, or with costs | [`bfs`], [`dijkstra`], [`Space`], [`AnyState`] |
//! | count or label connected regions | [`Regions`] |
//! | find where a rectangle fits | [`BitGrid::placements`] |
//! | turn a solver into a program | [`run`], [`or_minus_one`], [`stop`] |
//!
//! ```
//! use bfs_core::{distance, Input, Legend};
//!
//! let mut input = Input::new("2 3\nS#E\n...\n".as_bytes())?;
//! let size = input.size()?;
//! let legend = Legend::new(".", "#").unique(["S", "E"]);
//! let (open, [start, end], []) = input.map(size, &legend)?;
//! assert_eq!(distance(&open, start, end), Some(4));
//! # Ok::<(), bfs_core::Error>(())
//! ```
//!
//! To read the source, start with `grid` and `search`, then `simd`, `tiles`, `wave` and `flood`, then
//! `input`. Each folder's `mod.rs` has its terms and a guide to its files.
#![deny(missing_docs, unsafe_code)]

mod cells;
mod cli;
mod compat;
mod draw;
mod grid;
mod input;
mod search;
mod simd;
#[cfg(test)]
mod tests;

pub use self::cells::any_steps::moves::Moves;
pub use self::cells::any_steps::query::Flood;
pub use self::cells::four_way::query::{distance, escape, Wave};
pub use self::cli::{or_minus_one, run, stop};
pub use self::compat::zero_one::ZeroOneBfs;
pub use self::grid::bits::BitGrid;
pub use self::grid::direction::Direction;
pub use self::grid::geometry::{Pos, Size, Step, KING, KNIGHT, ORTHOGONAL};
pub use self::grid::layers::Grid3;
pub use self::grid::marks::Marks;
pub use self::grid::values::Grid;
pub use self::grid::volume::Volume;
pub use self::input::error::Error;
pub use self::input::legend::Legend;
pub use self::input::reader::Input;
pub use self::search::bfs::{bfs, Bfs};
pub use self::search::cost::Costs;
pub use self::search::dijkstra::{dijkstra, Dijkstra, NextAtCost};
pub use self::search::distances::Distances;
pub use self::search::moves::Next;
pub use self::search::path::shortest_path;
pub use self::search::regions::Regions;
pub use self::search::space::Space;
pub use self::search::states::AnyState;
