//! Problem input, in the forms that people save and type it.
//!
//! Each layer keeps its state to itself, and uses only the layers above it in this table:
//!
//! | File | Has |
//! |---|---|
//! | `text` | What counts as a separator, a number and a comment |
//! | `decode` | UTF-16 as UTF-8 |
//! | `plain_words` | Quick readers for a number or a word |
//! | `lines` | Whole lines, or plain words, from a stream, through one small buffer |
//! | `cursor` | A place in the current line: words, and errors that point at them |
//! | `reader` | `Input`: numbers, words, titles and warnings |
//! | `typed` | Values that are read by their types, with no label |
//! | `cases` | Where the cases of an input end |
//! | `sizes` | Sizes and positions |
//! | `raw` | Text in which a space, a comma or an empty line matters |
//! | `plain_rows` | Quick readers for the rows of `grids` |
//! | `grids` | Grids of letters, digits or numbers |
//! | `position` | A cell that the input must have |
//! | `legend_checks` | Why a legend cannot work |
//! | `legend` | What the symbols of a map mean |
//! | `scan` | A row of one-byte cells to bits, with vectors |
//! | `fast_rows` | The layouts of a row that `scan` can take |
//! | `map` | A map as sets of cells |
//!
//! A word or a row is first offered to a quick reader, which works in the buffer, and either takes
//! all of it or leaves it untouched. What is left is copied and read a character at a time, and only
//! that way makes errors.

mod cases;
mod cursor;
mod decode;
mod fast_rows;
mod grids;
pub mod legend;
mod legend_checks;
mod lines;
mod map;
mod plain_rows;
mod plain_words;

mod raw;
pub mod reader;
mod scan;
mod sizes;
mod text;
mod typed;
