//! The files that a report points to. They are in one temporary folder, where a run replaces those of
//! the run before it.

use anyhow::{ensure, Context, Result};
use judge_core::store::bytes_in;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

/// When one run has kept more than this of a kind, it starts that kind anew.
const MOST_BYTES: u64 = 32 << 20;

/// The kinds of file that this run has written.
static BEGUN: Mutex<Vec<&str>> = Mutex::new(Vec::new());

/// A new path for a file `name` of this `kind`. The first of its kind removes the earlier ones.
pub fn kept_file(kind: &'static str, name: &str) -> Result<PathBuf> {
    let folder = users_folder()?.join(kind);
    let mut begun = BEGUN.lock().expect("no holder of the lock panics");
    if !begun.contains(&kind) || bytes_in(&folder) > MOST_BYTES {
        begun.push(kind);
        let _ = fs::remove_dir_all(&folder);
    }
    fs::create_dir_all(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    let numbered = (2..).map(|number| format!("{number}-{name}"));
    let mut paths = [name.into()].into_iter().chain(numbered).map(|name| folder.join(name));
    paths.find(|path| !path.exists()).context("no name is free")
}

#[cfg(unix)]
fn users_folder() -> Result<PathBuf> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    let user = nix::unistd::geteuid().as_raw();
    let folder = std::env::temp_dir().join(format!("boj-judge-{user}"));
    let _ = fs::DirBuilder::new().mode(0o700).create(&folder);
    // All users share the temporary folder, so another one may have put a link there.
    let is_own = folder.symlink_metadata().is_ok_and(|facts| facts.is_dir() && facts.uid() == user);
    ensure!(is_own, "cannot write in {}", folder.display());
    Ok(folder)
}

#[cfg(not(unix))]
fn users_folder() -> Result<PathBuf> {
    let shared = std::env::temp_dir();
    ensure!(shared.is_dir(), "cannot write in {}", shared.display());
    Ok(shared.join("boj-judge"))
}
