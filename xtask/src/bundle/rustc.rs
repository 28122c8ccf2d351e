//! rustc, run in a scratch folder away from the workspace.

use anyhow::{Context, Result};
use std::path::Path;
use std::process::{Command, Output};

pub fn rustc(folder: &Path, arguments: &[&str]) -> Result<Output> {
    let mut command = Command::new("rustc");
    command.args(arguments).current_dir(folder).output().context("cannot run rustc")
}

/// A file without `main` is checked as a library.
pub fn crate_type(has_main: bool) -> &'static str {
    if has_main {
        "--crate-type=bin"
    } else {
        "--crate-type=lib"
    }
}
