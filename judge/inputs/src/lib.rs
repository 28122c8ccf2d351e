//! The judge's work on inputs: it generates, solves, shrinks and draws them.
//!
//! These are the judge's hot loops, so they are optimised even in a plain `cargo judge`. Nothing
//! here starts a process or reads a flag.
//!
//! This crate is internal to the judge. Its items may change in any release.

pub mod builtin;
pub mod line_ends;
pub mod show;
pub mod shrink;
