//! Text pictures, for people to read. A bundle has only those that its solution draws.
//!
//! | File | Has |
//! |---|---|
//! | `table` | Values in columns |
//! | `grids` | Sets and grids |
//! | `searches` | Distances, costs and regions |
//! | `path` | A path on its map |

mod grids;
mod path;
mod searches;
mod table;
