//! Follows every descendant, also those that left the solution's process group.

use super::proc::{processes, threads_of, Task};
use crate::run::usage::Sample;
use nix::sys::signal::{kill, Signal};
use nix::sys::wait::{waitid, waitpid, Id, WaitPidFlag};
use nix::unistd::Pid;

pub fn adopt_orphans() {
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

fn has_children() -> bool {
    waitid(Id::All, WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT)
        != Err(nix::Error::ECHILD)
}

/// Those of this process. If `child` is given, only that one and its own.
fn descendants(child: Option<i32>) -> Vec<Task> {
    let mut others: Vec<Task> = if has_children() { processes().collect() } else { Vec::new() };
    let own_id = std::process::id() as i32;
    others.retain(|process| process.parent != own_id || child.is_none_or(|id| id == process.id));
    let mut found = Vec::new();
    let mut parents = vec![own_id];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent == parent) {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

/// The time of all the processes, and the memory of the largest.
pub fn sample(child: Option<i32>) -> Sample {
    let processes = descendants(child);
    let seconds: f64 = processes.iter().map(|process| process.cpu_seconds).sum();
    let bytes = processes.iter().map(|process| process.resident_bytes).reduce(f64::max);
    let megabytes = bytes.map(|bytes| bytes / f64::from(1 << 20));
    let is_working = processes.iter().flat_map(threads_of).any(|thread| thread.is_working);
    Sample { seconds: Some(seconds), megabytes, is_working }
}

pub fn kill_descendants() {
    for process in descendants(None) {
        let _ = kill(Pid::from_raw(process.id), Signal::SIGKILL);
    }
}

pub fn reap_descendants() {
    while has_children() {
        kill_descendants();
        let _ = waitpid(None, None);
        while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok_and(|status| status.pid().is_some()) {
        }
    }
}
