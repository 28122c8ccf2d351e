//! The rules that the judge, `xtask` and `testkit` share, each in one place.
//!
//! This crate is internal to those three. Its items may change in any release.

pub mod answer;
pub mod build;
pub mod cases;
pub mod checker;
pub mod fixture;
mod java;
pub mod language;
pub mod name;
