//! The general searches: any states, any moves, one state at a time.
//!
//! | File | Has |
//! |---|---|
//! | `space` | `Space`, which gives each possible state a number |
//! | `visited` | One bit for each state of a space |
//! | `distances` | One distance for each state of a space |
//! | `bfs` | The textbook search, as a lazy iterator |
//! | `path` | A shortest path from that search |
//! | `zero_one` | The search for moves that cost 0 or 1 |
//! | `regions` | Connected regions of a `BitGrid`, by union-find |
//!
//! A *level* is all the states at one distance from the sources. The searches keep a list for the
//! current level and one for the next, so the queue stores no distances.

pub mod bfs;
pub mod distances;
pub mod path;
pub mod regions;
pub mod space;
mod visited;
pub mod zero_one;
