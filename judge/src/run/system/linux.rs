//! Follows every descendant, also those that left the solution's process group.

use crate::run::usage::{Sample, Usage};
use nix::sys::signal::{kill, Signal};
use nix::sys::wait::{waitid, waitpid, Id, WaitPidFlag};
use nix::unistd::Pid;
use procfs::process::{all_processes, Process, Stat};

pub fn adopt_orphans() {
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

fn has_children() -> bool {
    waitid(Id::All, WaitPidFlag::WEXITED | WaitPidFlag::WNOHANG | WaitPidFlag::WNOWAIT)
        != Err(nix::Error::ECHILD)
}

fn descendants() -> Vec<Stat> {
    let processes = has_children().then(all_processes).into_iter().flatten().flatten();
    let mut others: Vec<Stat> = processes.filter_map(|process| process.ok()?.stat().ok()).collect();
    let (mut found, mut parents) = (Vec::new(), vec![std::process::id() as i32]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.ppid == parent) {
            parents.push(child.pid);
            found.push(child);
        }
    }
    found
}

/// The time of all the processes, and the memory of the largest.
pub fn sample() -> Sample {
    let processes = descendants();
    let ticks: u64 = processes.iter().map(|process| process.utime + process.stime).sum();
    let pages = processes.iter().map(|process| process.rss).max();
    let megabytes = pages.map(|pages| (pages * procfs::page_size()) as f64 / f64::from(1 << 20));
    let usage = Usage { seconds: ticks as f64 / procfs::ticks_per_second() as f64, megabytes };
    Sample { usage, is_working: processes.iter().any(has_working_thread) }
}

/// State `R` is running or waiting for a CPU, and `D` is waiting for a disk.
fn has_working_thread(process: &Stat) -> bool {
    let threads = Process::new(process.pid).and_then(|process| process.tasks());
    let mut states = threads.into_iter().flatten().filter_map(|thread| thread.ok()?.stat().ok());
    states.any(|thread| matches!(thread.state, 'R' | 'D'))
}

pub fn kill_descendants() {
    for process in descendants() {
        let _ = kill(Pid::from_raw(process.pid), Signal::SIGKILL);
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
