//! A problem, as the commands see it.
//!
//! `interface` has the trait. `folder` implements it with the programs and inputs that `layout`
//! finds on disk, and `builtin` implements it for the three problems that the judge knows.

pub mod answer_check;
mod builtin;
pub mod choose;
pub mod folder;
pub mod helper;
pub mod interface;
pub mod layout;
