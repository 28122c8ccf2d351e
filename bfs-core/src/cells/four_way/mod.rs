//! The engine for four-way steps: sets of cells go in, and numbers of steps come out.
//!
//! A *runner* spreads from its sources, and so may a *hazard*. The *frontier* of either is the set
//! of cells that it reached last. A runner may enter a cell only strictly before the hazard.
//!
//! The engine rests on one fact. If the hazard catches up on any cell of a shortest route, it follows
//! the rest of that route and catches up at the end too. So **a goal is safe exactly if it is
//! strictly nearer to the runner than to the hazard**, and each can be searched on its own.
//!
//! Read the folder `tiles` first, and then these files from the top down:
//!
//! | File | Has |
//! |---|---|
//! | `step` | One step of a frontier, a tile at a time: the hot loop |
//! | `frontier` | A frontier with its visited set: one plain BFS |
//! | `corridors` | A maze as forks joined by corridors |
//! | `mover` | A BFS with a clock, which jumps down corridors |
//! | `course` | What goes into a race, and what comes out |
//! | `solo` | A runner with no hazard |
//! | `race` | A runner against a hazard |
//! | `scout` | A shortcut: leaves out hazard that is too far away to matter |
//! | `beeline` | A shortcut: finds a route that never turns back |
//! | `small` | A shortcut: a map that fits in 128 bits needs no tiles |
//! | `kinds` | The search with a hazard, and the one without |
//! | `query` | The engine's answer to each question |

mod beeline;
mod corridors;
mod course;
mod frontier;
mod kinds;
mod mover;
mod query;
mod race;
mod scout;
mod small;
mod solo;
mod step;
