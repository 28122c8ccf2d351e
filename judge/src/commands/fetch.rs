//! The only command that reaches the network. It clones beside the earlier copy, and then swaps.

use anyhow::{bail, ensure, Context, Result};
use judge_core::fetched::{self, PROBLEMS};
use judge_core::run::interrupt;
use judge_core::text::say;
use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const TESTCASE_AC: &str = "https://github.com/testcase-ac/testcase-ac.git";
/// Shows that `fetch` made a folder. It holds the commit that was fetched.
const MARK: &str = ".git/fetched-by-boj-judge";

/// A fetch works in a folder whose name starts with this. It holds these two, and the fresh copy.
const SCRATCH: &str = ".fetching-";
const LOCK: &str = "lock";
const EARLIER: &str = "earlier";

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
    let parent = root.parent().context("the problems need a folder of their own")?;
    clean_up_after_killed_fetches(parent, &root)?;
    let earlier_url = require_replaceable(&root, &root)?;
    let url = url.or(earlier_url).unwrap_or(TESTCASE_AC.into());
    say(format!("fetching {} into {}", url.display(), root.display()));

    fs::create_dir_all(parent).with_context(|| format!("cannot make {}", parent.display()))?;
    let scratch = tempfile::Builder::new().prefix(SCRATCH).tempdir_in(parent)?;
    // The system takes the lock away if this process is killed.
    let lock = File::create(scratch.path().join(LOCK))?;
    let _ = lock.lock();
    let fresh = scratch.path().join("fresh");
    clone(&url, &fresh)
        .with_context(|| format!("cannot fetch {}, so nothing was changed", url.display()))?;
    let count = fs::read_dir(fresh.join(PROBLEMS)).map(Iterator::count);
    let count = count
        .with_context(|| format!("{} has no {PROBLEMS}, so nothing was changed", url.display()))?;
    fs::write(fresh.join(MARK), git(&fresh, &["rev-parse", "HEAD"])?)?;
    interrupt::check()?;
    swap(&fresh, &root, &scratch.path().join(EARLIER))?;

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

/// Removes the folders of fetches that no longer run. One may hold the earlier copy.
fn clean_up_after_killed_fetches(parent: &Path, root: &Path) -> Result<()> {
    let entries = parent.read_dir().into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(SCRATCH)) {
        let lock = File::open(entry.path().join(LOCK)).map(|file| file.try_lock());
        if matches!(lock, Ok(Err(TryLockError::WouldBlock))) {
            continue;
        }
        let earlier = entry.path().join(EARLIER);
        if earlier.exists() && !root.exists() {
            fs::rename(earlier, root)?;
        }
        let _ = fs::remove_dir_all(entry.path());
    }
    Ok(())
}

/// Refuses a `copy` with any of the user's work in it. Returns where the copy came from.
fn require_replaceable(copy: &Path, root: &Path) -> Result<Option<OsString>> {
    let is_empty = copy.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    if !copy.exists() || is_empty {
        return Ok(None);
    }
    let place = root.display();
    let commit = fs::read_to_string(copy.join(MARK)).map_err(|_| {
        anyhow::anyhow!("{place} was not made by fetch, so it is left alone; name another folder in BOJ_JUDGE_PROBLEMS")
    })?;
    if let Some(work) = own_work_in(copy, commit.trim())? {
        bail!("{place} has your own changes ({work}), so it is left alone; move them away, or delete the folder");
    }
    Ok(Some(git(copy, &["remote", "get-url", "origin"])?.trim().into()))
}

/// Something in `copy` that a new clone would lack, when `commit` was fetched into it.
fn own_work_in(copy: &Path, commit: &str) -> Result<Option<String>> {
    let first_line = |arguments: &[&str], is_work: fn(&&str) -> bool| {
        git(copy, arguments)
            .map(|lines| lines.lines().find(is_work).map(|line| line.trim().to_owned()))
    };
    // A file that is only missing is no loss.
    let file =
        first_line(&["status", "--porcelain", "--ignored", "--untracked-files=all"], |line| {
            !line.starts_with(" D")
        })?;
    // git does not look at a file that was marked as unchanged.
    let marked = first_line(&["ls-files", "-v"], |line| !line.starts_with('H'))?;
    let stash = first_line(&["stash", "list"], |_| true)?.map(|_| "a stash".into());
    let commits = first_line(&["rev-list", "--all", "--reflog", "--not", commit], |_| true)?;
    let has_worktrees = git(copy, &["worktree", "list"])?.lines().count() > 1;
    let worktree = has_worktrees.then(|| "another worktree".into());
    Ok(file
        .or(marked)
        .or(stash)
        .or(commits.map(|commit| format!("a commit, {commit}")))
        .or(worktree))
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
    // The user may have added a file during the clone. Once the copy is aside, no more can come.
    let moved = require_replaceable(aside, root)
        .and_then(|_| fs::rename(fresh, root).with_context(failure));
    if moved.is_err() {
        let _ = fs::rename(aside, root);
    }
    moved
}
