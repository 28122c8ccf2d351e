//! `Wave`, the search whose states are cells.
//!
//! | File or folder | Has |
//! |---|---|
//! | `wave` | The public calls |
//! | `kinds` | What each option adds to a search |
//! | `engine` | What those calls ask of an engine |
//! | `queue`, `frame` | The engine that is one plain queue, and its numbers for cells. Read it first |
//! | `tiles` | A map in tiles of 16 x 16 cells, on which the next two move 256 cells at a time |
//! | `four_way` | The engine for four-way steps, with or without a hazard |
//! | `any_steps` | The engine for any steps, for a budget, and for paid steps |

pub mod engine;
pub mod kinds;
pub mod wave;

#[cfg(not(feature = "tiles"))]
mod frame;
#[cfg(not(feature = "tiles"))]
mod queue;

#[cfg(feature = "tiles")]
mod any_steps;
#[cfg(feature = "tiles")]
mod four_way;
#[cfg(feature = "tiles")]
mod tiles;
