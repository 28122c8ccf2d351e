//! Positions, and what can be stored at them. Nothing here searches or reads.
//!
//! | File | Has |
//! |---|---|
//! | `geometry` | `Pos`, `Size` and steps. The row always comes before the column |
//! | `direction` | The four directions, and adding a step to a position |
//! | `volume` | Grids stacked in a third dimension |
//! | `bits` | `BitGrid`, a set of cells at one bit a cell |
//! | `algebra` | Complement, union, intersection, difference and shifts of those sets |
//! | `neighbors` | The cells beside one cell |
//! | `placements` | Where a rectangle fits in a `BitGrid` |
//! | `marks` | `Marks`, a set of cells that is usually small |
//! | `collections` | Any collection of cells as an argument |
//! | `values` | `Grid`, a value for each cell |
//! | `copies` | A `Grid` turned, transposed or framed |
//! | `layers` | `Grid3`, a value for each cell of a volume |
//! | `position` | A cell that the input must have |
//! | `print` | A `Grid` as an answer, quickly |
//!
//! Both kinds of set keep cells in *words*: 64 neighbouring cells of one row in a `u64`, with the
//! leftmost cell in the lowest bit. A word starts at a column that is a multiple of 64.

mod algebra;
pub mod bits;
pub mod collections;
mod copies;
pub mod direction;
pub mod geometry;
pub mod layers;
pub mod marks;
mod neighbors;
mod placements;
mod position;
mod print;
pub mod values;
pub mod volume;
