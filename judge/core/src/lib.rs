//! The rules that the judge, its bundler and `testkit` share, each in one place.
//!
//! This crate is internal to those three. Its items may change in any release.

pub mod answer;
pub mod build;
mod case_names;
pub mod cases;
pub mod checker;
pub mod fetched;
pub mod fixture;
pub mod judges;
pub mod language;
pub mod limits;
pub mod line_ends;
pub mod metadata;
pub mod name;
pub mod parallel;
pub mod problem;
pub mod progress;
pub mod project;
pub mod run;
pub mod saves;
pub mod source;
pub mod store;
pub mod text;
pub mod verdict;
mod yaml;
