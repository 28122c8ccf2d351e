//! What the two engines share: a map in tiles of 16 x 16 cells.
//!
//! A *patch* is some cells of one tile, and a frontier is a list of patches.
//!
//! | File | Has |
//! |---|---|
//! | `set` | A set of cells, cut into tiles |
//! | `goals` | The cells at which a search stops |
//! | `filling` | A frontier while it is being filled |

pub mod filling;
pub mod goals;
pub mod set;
