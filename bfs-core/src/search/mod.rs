//! The general searches: any states, any moves, one state at a time.
//!
//! | File | Has |
//! |---|---|
//! | `space` | `Space`, which gives each possible state a number |
//! | `tuples` | Spaces whose states have several parts |
//! | `states` | What a search needs of a space |
//! | `any_state`, `hasher` | `AnyState`, which numbers states as they come, and its hash |
//! | `visited` | One bit for each state |
//! | `distances` | The distance or the cost of each state |
//! | `moves` | How a closure hands its moves to `bfs` |
//! | `bfs` | The textbook search, as a lazy iterator |
//! | `path` | A shortest path from that search |
//! | `cost`, `cost_tuples`, `bottleneck` | Costs of any number type, with several parts, or that do not add up |
//! | `cost_queue`, `radix_heap` | A queue that returns the cheapest state |
//! | `dijkstra`, `guided` | The search for moves with costs, and A* |
//! | `arrivals`, `paths` | The best moves into each state, and all shortest paths from them |
//! | `regions` | Connected regions of a `BitGrid`, by union-find |
//! | `combinations` | Every way to choose or to order some items, for a search on each |
//!
//! A *level* is all the states at one distance from the sources. The queue of `bfs` is a list for
//! this level and one for the next, so it stores no distances.

pub mod any_state;
mod arrivals;
pub mod bfs;
pub mod bottleneck;
pub mod combinations;
mod cost;
mod cost_queue;
mod cost_tuples;
pub mod dijkstra;
pub mod distances;
pub mod guided;
mod hasher;
pub mod moves;
mod path;
pub mod paths;
mod radix_heap;
pub mod regions;
pub mod space;
pub mod states;
mod tuples;
mod visited;
