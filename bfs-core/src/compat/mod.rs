//! What earlier releases offered, and newer calls replace. It works as it did, but the reference
//! does not show it, and nothing else in the library uses it.
//!
//! | Earlier call | Today |
//! |---|---|
//! | `Flood`, `Moves` | `Wave` with `steps`, `budget` or `paid_steps` |
//! | `Bfs::new`, `Bfs::timed`, `shortest_path` | `bfs` |
//! | `Bfs::flood` | `Regions` |
//! | `ZeroOneBfs` | `dijkstra` |

pub mod flood;
pub mod returned_moves;
pub mod zero_one;
