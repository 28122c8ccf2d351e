//! The copy of testcase-ac that `judge fetch` keeps.

use anyhow::{ensure, Context, Result};
use std::path::PathBuf;

/// Where that repository keeps Baekjoon's problems.
pub const PROBLEMS: &str = "testcase/boj";

/// `BOJ_JUDGE_PROBLEMS`, or else a folder among the user's data. It may not exist.
pub fn root() -> Result<PathBuf> {
    let named = std::env::var_os("BOJ_JUDGE_PROBLEMS").filter(|name| !name.is_empty());
    let usual = || Some(dirs::data_local_dir()?.join("boj-judge").join("problems"));
    let root = named.map(PathBuf::from).or_else(usual);
    Ok(std::path::absolute(root.context("there is no data folder; set BOJ_JUDGE_PROBLEMS")?)?)
}

/// The folder of Baekjoon's problem `number`.
pub fn find(number: &str) -> Result<PathBuf> {
    let root = root()?;
    ensure!(
        root.join(PROBLEMS).is_dir(),
        "no problems have been fetched: run `cargo judge fetch`, or `boj-judge fetch`"
    );
    let folder = root.join(PROBLEMS).join(number);
    ensure!(
        folder.is_dir(),
        "problem {number} is missing from the fetched problems in {}",
        root.display()
    );
    Ok(folder)
}
