//! `Wave`, the search whose states are cells. It moves 256 cells at a time.
//!
//! | File or folder | Has |
//! |---|---|
//! | `wave` | The public calls |
//! | `engine` | What those calls ask of an engine |
//! | `tiles` | A map in tiles of 16 x 16 cells, which both engines use |
//! | `four_way` | The engine for four-way steps, with or without a hazard |
//! | `any_steps` | The engine for any steps, for a budget, and for paid steps |

pub mod any_steps;
pub mod engine;
pub mod four_way;
pub mod kinds;
mod tiles;
pub mod wave;
