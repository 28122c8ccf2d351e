//! The rules that the judge, `xtask` and `testkit` share, each in one place.
//!
//! This crate is internal to those three. Its items may change in any release.

pub mod answer;
pub mod build;
mod case_names;
pub mod cases;
pub mod checker;
pub mod fetched;
pub mod fixture;
pub mod folder;
pub mod judges;
pub mod language;
pub mod limits;
pub mod line_ends;
pub mod memo;
pub mod metadata;
pub mod name;
pub mod run;
pub mod store;
pub mod text;
