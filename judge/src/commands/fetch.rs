//! The only command that reaches the network. It clones beside the earlier copy, and then swaps.

use crate::terminal::say;
use anyhow::{ensure, Context, Result};
use judge_core::fetched::{self, PROBLEMS};
use judge_core::run::interrupt;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const TESTCASE_AC: &str = "https://github.com/testcase-ac/testcase-ac.git";
/// Shows that `fetch` made a folder. It holds the commit that was fetched.
const MARK: &str = ".git/fetched-by-boj-judge";

#[derive(clap::Args)]
pub struct Arguments {
    /// A git repository in the layout of testcase-ac [default: the last one, or testcase-ac itself]
    url: Option<OsString>,
}

pub fn run(Arguments { url }: Arguments) -> Result<()> {
    // From here on Ctrl-C ends the judge by an error, so that it cleans up.
    interrupt::lifeline()?;
    let root = fetched::root()?;
    let root = if root.is_symlink() { root.canonicalize()? } else { root };
    let earlier_url = require_replaceable(&root)?;
    let url = url.or(earlier_url).unwrap_or(TESTCASE_AC.into());
    say(format!("fetching {} into {}", url.display(), root.display()));

    let parent = root.parent().context("the problems need a folder of their own")?;
    fs::create_dir_all(parent).with_context(|| format!("cannot make {}", parent.display()))?;
    let scratch = tempfile::Builder::new().prefix(".fetching-").tempdir_in(parent)?;
    let fresh = scratch.path().join("fresh");
    clone(&url, &fresh)
        .with_context(|| format!("cannot fetch {}, so nothing was changed", url.display()))?;
    let count = fs::read_dir(fresh.join(PROBLEMS)).map(Iterator::count);
    let count = count
        .with_context(|| format!("{} has no {PROBLEMS}, so nothing was changed", url.display()))?;
    fs::write(fresh.join(MARK), git(&fresh, &["rev-parse", "HEAD"])?)?;
    interrupt::check()?;
    swap(&fresh, &root, &scratch.path().join("earlier"))?;

    let owner = if url == TESTCASE_AC {
        "testcase-ac (MIT licence)".into()
    } else {
        url.display().to_string()
    };
    say(format!(
        "fetched {count} problems. They are the work of the contributors to {owner}.\n\
         Their programs run unsandboxed, with your rights, when you judge on them."
    ));
    Ok(())
}

/// Refuses a folder with any of the user's work in it. Returns where the earlier copy came from.
fn require_replaceable(root: &Path) -> Result<Option<OsString>> {
    let is_empty = root.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    if !root.exists() || is_empty {
        return Ok(None);
    }
    let place = root.display();
    let commit = fs::read_to_string(root.join(MARK)).map_err(|_| {
        anyhow::anyhow!("{place} was not made by fetch, so it is left alone; name another folder in BOJ_JUDGE_PROBLEMS")
    })?;
    let changes = git(root, &["status", "--porcelain", "--untracked-files=normal"])?;
    // A file that is only missing is no loss.
    let change = changes.lines().find(|change| !change.starts_with(" D"));
    ensure!(
        change.is_none() && git(root, &["rev-parse", "HEAD"])? == commit,
        "{place} has your own changes ({}), so it is left alone; move them away, or delete the folder",
        change.map_or("a commit", str::trim)
    );
    Ok(Some(git(root, &["remote", "get-url", "origin"])?.trim().into()))
}

fn clone(url: &OsString, folder: &Path) -> Result<()> {
    let mut command = Command::new("git");
    // The inputs must keep their line ends. Without `--no-local`, git ignores the depth for a path.
    command.args([
        "clone",
        "--progress",
        "--depth=1",
        "--no-local",
        "--origin=origin",
        "--config=core.autocrlf=false",
        "--",
    ]);
    let child = command.arg(url).arg(folder).stdout(Stdio::null()).spawn();
    let mut child = child.context("cannot run git: is it installed?")?;
    loop {
        if let Err(interrupted) = interrupt::check() {
            child.kill().and_then(|()| child.wait())?;
            return Err(interrupted);
        }
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "git ended with {status}");
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// What git prints in `folder`.
fn git(folder: &Path, arguments: &[&str]) -> Result<String> {
    let done = Command::new("git").args(arguments).current_dir(folder).output();
    let done = done.context("cannot run git: is it installed?")?;
    ensure!(
        done.status.success(),
        "git fails in {}: {}",
        folder.display(),
        String::from_utf8_lossy(&done.stderr)
    );
    Ok(String::from_utf8_lossy(&done.stdout).into_owned())
}

/// Puts `fresh` in the place of `root`, which waits as `aside` until that has worked.
fn swap(fresh: &Path, root: &Path, aside: &Path) -> Result<()> {
    let failure = || format!("cannot replace {}", root.display());
    if root.exists() {
        fs::rename(root, aside).with_context(failure)?;
    }
    let moved = fs::rename(fresh, root);
    if moved.is_err() {
        let _ = fs::rename(aside, root);
    }
    moved.with_context(failure)
}
