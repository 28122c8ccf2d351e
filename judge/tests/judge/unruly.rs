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
#[ignore = "slow: .ci/run runs it"]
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
    run.assert(0, "verdict: accepted");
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

#[test]
fn a_failure_shows_the_input_the_signal_and_the_end_of_stderr() {
    let script =
        "head -c 20000000 /dev/zero | tr '\\0' x >&2; echo ' last words' >&2; kill -FPE $$";
    let run = judge(&["test", "4179", PATIENT[0], PATIENT[1], "--", "sh", "-c", script]);
    for part in ["SIGFPE", "by zero", "x last words\n", "\n    1 1\n    J\n"] {
        assert!(run.stdout.contains(part), "{part}: {run:?}");
    }
    let run = judge(&["test", "4179", "--", "sh", "-c", "echo debug >&2"]);
    assert!(run.stdout.contains("wrong answer") && run.stdout.contains("    debug\n"), "{run:?}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_program_that_waits_for_a_cpu_has_not_hung() {
    // At this priority and beside a busy loop on one CPU, it gets about a thirty-sixth of it. So
    // it runs for about 4 s, and a program that idles for 2.15 s has hung.
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    let cpu = allowed.trim().split([',', '-']).next().unwrap();
    let busy = ["taskset", "-c", cpu, "timeout", "60", "sh", "-c", "while :; do :; done"];
    let mut rival = std::process::Command::new(busy[0]).args(&busy[1..]).spawn().unwrap();
    let judged = ["test", "4179", "--time-limit=0.05", "--", "nice", "-n16"];
    let run = judge(&[&judged[..], &busy].concat());
    kill(Pid::from_raw(rival.id() as i32), Signal::SIGTERM).unwrap();
    rival.wait().unwrap();
    assert!(run.stdout.contains("it used more than 0.05 s"), "{run:?}");
}

#[test]
fn a_closed_stderr_changes_no_status_and_skips_no_clean_up_or_save() {
    let folder = crate::folder_with(&[("broken.rs", "broken")]);
    for arguments in
        [&["test", "4179", "broken.rs"][..], &["hunt", "4179", "--save=a", "--", "true"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut judge = judge_command(folder.path(), arguments);
        assert_eq!(
            judge.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code(),
            Some(1)
        );
    }
    assert!(folder.path().join("fixtures/boj4179/a.in").exists());
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let folder = one_case(b"");
    let script = "touch started; until [ -e go ]; do sleep 0.01; done; echo 1";
    let mut nohup = std::process::Command::new("nohup");
    nohup.arg(env!("CARGO_BIN_EXE_boj-judge")).args(["test", "1", "--cases=."]).args(PATIENT);
    let mut judge = nohup
        .args(["--", "sh", "-c", script])
        .current_dir(&folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    assert!(eventually(|| folder.path().join("started").exists()));
    kill(Pid::from_raw(judge.id() as i32), Signal::SIGHUP).unwrap();
    fs::write(folder.path().join("go"), "").unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(0));
}

#[test]
fn hunt_saves_no_failure_that_does_not_repeat() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("[ -e ran ] && exec {} 4179 none; touch ran", crate::solution("4179"));
    let hunt = ["hunt", "4179", "--save=a", "--", "sh", "-c", &script];
    let run = judge_in(folder.path(), &hunt);
    assert!(
        run.stderr.contains("did not repeat") && !folder.path().join("fixtures").exists(),
        "{run:?}"
    );
    // A file where the folder must go is noticed before the search.
    fs::write(folder.path().join("fixtures"), "").unwrap();
    let run = judge_in(folder.path(), &hunt);
    assert!(run.status == Some(2) && !run.stderr.contains("searching"), "{run:?}");
}

#[test]
fn hunt_counts_the_runs_that_timed_out() {
    let run =
        judge(&["hunt", "4179", "--time-limit=0.05", "--", "sh", "-c", "while :; do :; done"]);
    assert!(run.status == Some(1) && run.stderr.contains("1 run timed out"), "{run:?}");
}
