//! Breadth-first search on grids, with std alone.
//!
//! | To | Use |
//! |---|---|
//! | search with your own moves or extra state | [`Bfs`], [`shortest_path`] |
//! | cross a four-way map as fast as possible | [`distance`], [`escape`] |
//! | find where a rectangle fits | [`BitGrid::placements`] |
//! | read numbers and maps | [`Input`], [`Legend`] |
//! | turn a solver into a program | [`run`] |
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
#![deny(missing_docs, unsafe_code)]

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod beeline;
mod bitgrid;
mod cli;
mod corridor;
mod error;
mod front;
mod geometry;
mod input;
mod legend;
mod lines;
mod map;
mod marks;
mod queue;
mod route;
mod scan;
mod search;
#[cfg(test)]
mod tests;
mod tiles;
mod vector;
mod wave;

pub use self::bitgrid::BitGrid;
pub use self::cli::run;
pub use self::error::Error;
pub use self::geometry::{Pos, Size, Step, KING, KNIGHT, ORTHOGONAL};
pub use self::input::Input;
pub use self::legend::Legend;
pub use self::marks::Marks;
pub use self::queue::{shortest_path, Bfs, Space};
pub use self::route::{distance, escape};

use self::corridor::Corridors;
use self::tiles::Tiles;
use self::vector::{dispatch, Job, Vector};
use self::wave::Wave;
