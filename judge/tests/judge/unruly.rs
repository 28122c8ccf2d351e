//! Solutions that misbehave neither hang the judge nor outlive it.

use crate::{judge, judge_command, judge_in, PATIENT};
use nix::sys::signal::{kill, Signal};
use nix::unistd::Pid;
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

/// Leaves a child in a session of its own, and notes its number in the file `child`.
const LEAVE_CHILD: &str = "setsid sh -c 'echo $$ > pid; mv pid child; exec sleep 600' & until [ -e child ]; do sleep 0.01; done";

fn child_lives(folder: &Path) -> bool {
    Path::new("/proc").join(fs::read_to_string(folder.join("child")).unwrap().trim()).exists()
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    })
}

fn one_case(input: &[u8]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), input).unwrap();
    fs::write(folder.path().join("a.out"), "1\n").unwrap();
    folder
}

#[test]
fn each_gets_its_verdict() {
    for (script, limit, verdict) in [
        ("sleep 600", "--time-limit=0.1", "time limit"),
        ("while :; do :; done", "--time-limit=0.1", "time limit"),
        ("yes", "--time-limit=30", "wrong answer"),
        ("yes >&2", "--time-limit=0.1", "time limit"),
        ("tail /dev/zero", "--memory-limit=20", "memory limit"),
        ("echo 1; kill -SEGV $$", "--time-limit=30", "runtime error"),
        ("echo 1; exit 3", "--time-limit=30", "runtime error"),
    ] {
        let run = judge(&["test", "4179", limit, "--", "sh", "-c", script]);
        assert!(
            run.status == Some(1) && run.stdout.lines().nth(1).unwrap().starts_with(verdict),
            "{script}: {run:?}"
        );
    }
}

#[test]
fn unread_input_is_no_fault_and_is_not_the_solutions_memory() {
    let folder = one_case(&vec![b'.'; 60 << 20]);
    let run = judge_in(
        folder.path(),
        &["test", "1", "--cases=.", "--memory-limit=10", "--", "echo", "1"],
    );
    assert_eq!(run.status, Some(0), "{run:?}");
}

#[test]
fn a_child_that_is_left_behind_is_ended() {
    let (folder, script) = (one_case(b""), format!("{LEAVE_CHILD}; echo 1"));
    let run = judge_in(
        folder.path(),
        &["test", "1", "--cases=.", PATIENT[0], PATIENT[1], "--", "sh", "-c", &script],
    );
    assert_eq!((run.status, child_lives(folder.path())), (Some(0), false), "{run:?}");
}

#[test]
fn nothing_outlives_the_judge() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGKILL] {
        let (folder, script) = (tempfile::tempdir().unwrap(), format!("{LEAVE_CHILD}; sleep 600"));
        let mut command = judge_command(
            folder.path(),
            &["test", "4179", "--time-limit=600", "--", "sh", "-c", &script],
        );
        let mut judge = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| folder.path().join("child").exists()));
        kill(Pid::from_raw(judge.id() as i32), signal).unwrap();
        let status = judge.wait().unwrap();
        match signal {
            Signal::SIGKILL => assert!(eventually(|| !child_lives(folder.path()))),
            _ => assert_eq!((status.code(), child_lives(folder.path())), (Some(2), false)),
        }
    }
}
