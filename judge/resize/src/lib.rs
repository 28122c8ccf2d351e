//! Makes any input smaller or larger, with no knowledge of its problem.
//!
//! Both directions guess the format from the text, and a validator catches the wrong guesses.
//!
//! This crate is internal to the judge. Its items may change in any release.

pub mod answers;
mod document;
mod format;
pub mod grow;
pub mod shrink;
