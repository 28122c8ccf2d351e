//! The tuned search for any steps, on the same tiles as `wave`.
//!
//! *Plain* moves can always be made. *Special* moves are either limited to a budget, or are the
//! only moves that cost anything.
//!
//! | File | Has |
//! |---|---|
//! | `moves` | Steps with the cells that they may enter, taken a tile at a time |
//! | `gather` | All the cells that the moves from a frontier enter |
//! | `watcher` | What a question wants to know of a search |
//! | `ledger` | How much of the budget was left on each cell |
//! | `timed` | The search in which each move takes one step |
//! | `thin` | The rest of that search a cell at a time, in a maze |
//! | `free` | The search in which plain moves are free |
//! | `query` | The public calls |

mod free;
mod gather;
mod ledger;
pub mod moves;
pub mod query;
mod thin;
mod timed;
mod watcher;
