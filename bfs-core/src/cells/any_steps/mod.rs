//! The engine for any steps.
//!
//! *Plain* moves can always be made. *Special* moves are either limited to a budget, or are the
//! only moves that cost anything.
//!
//! | File | Has |
//! |---|---|
//! | `moves` | Steps with the cells that they may enter, taken a tile at a time |
//! | `gather` | All the cells that the moves from a frontier enter |
//! | `watcher` | What a question wants to know of a search |
//! | `scores` | How much of the budget was left on each cell |
//! | `timed` | The search in which each move takes one step |
//! | `thin` | That search a cell at a time, in a maze or on a narrow map |
//! | `free` | The search in which plain moves are free |
//! | `trail` | Every arrival on a cell, from which a path is found |
//! | `query` | The engine's answer to each question |

mod free;
mod gather;
mod moves;
mod query;
mod scores;
mod thin;
mod timed;
mod trail;
mod watcher;
