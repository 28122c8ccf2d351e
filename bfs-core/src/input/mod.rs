//! Problem input, in the forms that people save and type it.
//!
//! | File | Has |
//! |---|---|
//! | `text` | What counts as a separator, a number and a title |
//! | `cursor` | One buffer, one place in it, and errors that name that place |
//! | `reader` | `Input`: numbers, titles and warnings |
//! | `words`, `raw` | Words, and text in which a space, a comma or an empty line matters |
//! | `typed` | Values that are read by their types |
//! | `cases`, `sizes` | The number of cases and their end; sizes and positions |
//! | `rows`, `grids` | A row of cells; grids of letters, digits or numbers |
//! | `legend`, `legend_checks`, `map` | What the symbols of a map mean, and a map as sets of cells |
//!
//! Text is *plain* if it is written as judges write it. A plain integer or row is taken straight
//! from the buffer. All other text is read a character at a time, and only that way makes errors.

mod cases;
mod cursor;
mod grids;
pub mod legend;
mod legend_checks;
mod map;
mod raw;
pub mod reader;
mod rows;
mod sizes;
mod text;
pub mod typed;
mod words;
