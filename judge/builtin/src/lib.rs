//! The three problems that are built into the judge.
//!
//! `rules` says what each must provide, in terms of maps and not of bytes.

pub mod case;
mod fire;
mod hard_maps;
pub mod inputs;
mod rectangle;
mod reference;
pub mod rules;
pub mod show;
pub mod shrink;
mod terrain;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use itertools::Itertools;
use judge_core::name::crate_name;
use rules::Rules;
use std::path::Path;

const ALL: [&dyn Rules; 3] = [&fire::BOJ4179, &fire::BOJ5427, &rectangle::Rectangle];

pub fn find(problem: &Path) -> Option<&'static dyn Rules> {
    let name = crate_name(problem.to_str()?).ok()?;
    ALL.into_iter().find(|rules| rules.name() == name)
}

pub fn names() -> String {
    ALL.iter().map(|rules| rules.name()).join(", ")
}

/// For the commands that serve no other problem.
pub fn require(problem: &str) -> Result<&'static dyn Rules> {
    find(problem.as_ref()).with_context(|| format!("this command knows only {}", names()))
}
