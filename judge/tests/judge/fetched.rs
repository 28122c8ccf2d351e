//! Problems by their numbers, from a local repository in the layout of testcase-ac.

use crate::{folder_with, has_tool, judge_command, Run};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

fn commit_all(repository: &Path) {
    git_in(repository, &["init", "add .", "commit --message=problems"]);
}

fn git_in(repository: &Path, commands: &[&str]) {
    for arguments in commands.iter().map(|command| command.split(' ')) {
        let mut git = Command::new("git");
        git.args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@localhost",
            "-c",
            "commit.gpgSign=false",
        ]);
        assert!(git.args(arguments).current_dir(repository).output().unwrap().status.success());
    }
}

/// Problem 7 doubles a number from 1 to 99.
fn with_repository() -> TempDir {
    let folder = folder_with(&[
        ("origin/testcase/boj/7/metadata.yaml", "timeLimitMs: 30000"),
        ("origin/testcase/boj/7/generator.py", "import sys\nprint(int(sys.argv[1]) % 99 + 1)"),
        ("origin/testcase/boj/7/correct.py", "print(2 * int(input()))"),
        ("origin/testcase/boj/7/validator.py", "assert 0 < int(input()) < 100"),
        ("origin/testcase/boj/8/metadata.yaml", "outputOnly: true"),
        ("origin/testcase/boj/8/correct.py", "print('Hello')"),
        ("origin/.gitignore", "tmp/"),
    ]);
    commit_all(&folder.path().join("origin"));
    folder
}

fn judge(folder: &TempDir, arguments: &[&str]) -> Run {
    Run::of(&mut judge_command(folder.path(), arguments))
}

const WRONG_FROM_50: [&str; 4] = ["--", "sh", "-c", "read n; echo $((2 * n % 100))"];

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_number_names_a_fetched_problem() {
    if !has_tool("git") || !has_tool("python3") {
        return;
    }
    let folder = with_repository();
    let judge = |arguments: &[&str]| judge(&folder, arguments);
    judge(&["test", "7", "--", "cat"]).assert(2, "cargo judge fetch");
    judge(&["fetch", "origin"]).assert(0, "unsandboxed");
    judge(&["test", "7", "--", "cat"]).assert(1, "boj7: 30 s");
    judge(&["gen", "boj7", "--seed=4"]).assert(0, "5\n");
    judge(&["test", "8", "--", "echo", "Hello"]).assert(0, "1 passed");
    judge(&["test", "8", "--", "cat"]).assert(1, "wrong answer on empty-input");
    judge(&["test", "9", "--", "cat"]).assert(2, "problem 9 is missing");

    // A saved case comes first, unless it is another problem's.
    judge(&[&["hunt", "7", "--save=half", "--shrink-seconds=0.1"][..], &WRONG_FROM_50].concat())
        .assert(1, "that input is generator.py --seed ");
    fs::write(folder.path().join("fixtures/boj7/another.in"), "3\n").unwrap();
    fs::write(folder.path().join("fixtures/boj7/another.out"), "9\n").unwrap();
    let run = judge(&[&["test", "7"][..], &WRONG_FROM_50].concat());
    run.assert(1, "another.in is skipped: the reference gives another answer");
    assert!(
        run.stdout.contains("wrong answer on half") && run.stdout.contains("0 passed"),
        "{run:?}"
    );

    // A crate that was made from the number has its programs, and its own limits.
    for (name, text) in [
        ("Cargo.toml", "workspace.members = ['mine']"),
        ("mine/Cargo.toml", "package.name = 'mine'"),
        ("mine/src/main.rs", ""),
        ("fixtures/mine/metadata.yaml", "baekjoon: 7\ntimeLimitMs: 20000"),
    ] {
        fs::create_dir_all(folder.path().join(name).with_file_name("")).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = judge(&[&["hunt", "mine", "--shrink-seconds=8"][..], &WRONG_FROM_50].concat());
    run.assert(1, "with 20 s and 256 MB");
    assert!((50..100).contains(&run.stdout.trim().parse().unwrap()), "{run:?}");
}

#[test]
fn fetch_loses_nothing() {
    if !has_tool("git") {
        return;
    }
    let folder = with_repository();
    let judge = |arguments: &[&str]| judge(&folder, arguments);
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("fetched")).unwrap();
    fs::write(path("fetched/notes.txt"), "mine").unwrap();
    judge(&["fetch", "origin"]).assert(2, "was not made by fetch");
    fs::remove_file(path("fetched/notes.txt")).unwrap();
    judge(&["fetch", "origin"]).assert(0, "fetched 2 problems");

    judge(&["fetch", "no-such-repository"]).assert(2, "nothing was changed");
    judge(&["fetch", "--", "--upload-pack=touch ran"]).assert(2, "nothing was changed");
    assert!(path("fetched/testcase/boj/7/correct.py").exists() && !path("ran").exists());

    fs::write(path("origin/testcase/boj/7/sample_1.in"), "1\n").unwrap();
    commit_all(&path("origin"));
    fs::write(path("fetched/testcase/boj/7/generator_mine.py"), "mine").unwrap();
    judge(&["fetch"]).assert(2, "generator_mine.py");
    fs::remove_file(path("fetched/testcase/boj/7/generator_mine.py")).unwrap();
    judge(&["fetch"]).assert(0, "fetched 2 problems");
    assert!(path("fetched/testcase/boj/7/sample_1.in").exists());
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn fetch_refuses_to_replace_work_that_git_status_does_not_show() {
    if !has_tool("git") {
        return;
    }
    for (file, commands, sign) in [
        ("tmp/mine.cpp", &[][..], "tmp/mine.cpp"),
        ("mine.cpp", &["stash --include-untracked"], "a stash"),
        (
            "mine.cpp",
            &["switch --create mine", "add .", "commit --message=mine", "switch -"],
            "a commit",
        ),
        (".gitignore", &["update-index --assume-unchanged .gitignore"], ".gitignore"),
    ] {
        let folder = with_repository();
        judge(&folder, &["fetch", "origin"]).assert(0, "fetched 2 problems");
        let copy = folder.path().join("fetched");
        fs::create_dir_all(copy.join("tmp")).unwrap();
        fs::write(copy.join(file), "mine").unwrap();
        git_in(&copy, commands);
        judge(&folder, &["fetch"]).assert(2, sign);
    }
}

#[test]
fn fetch_keeps_a_file_that_comes_during_the_clone_and_cleans_up_after_a_killed_fetch() {
    if !has_tool("git") {
        return;
    }
    let folder = with_repository();
    let path = |name: &str| folder.path().join(name);
    judge(&folder, &["fetch", "origin"]).assert(0, "fetched 2 problems");
    // A fetch was killed while the earlier copy was aside.
    fs::create_dir_all(path(".fetching-killed/fresh")).unwrap();
    fs::rename(path("fetched"), path(".fetching-killed/earlier")).unwrap();
    // git runs this hook at the end of a clone.
    let hook = path("template/hooks/post-checkout");
    fs::create_dir_all(hook.with_file_name("")).unwrap();
    fs::write(&hook, format!("#!/bin/sh\ntouch '{}'", path("fetched/late.cpp").display())).unwrap();
    fs::set_permissions(&hook, fs::Permissions::from_mode(0o755)).unwrap();
    Run::of(judge_command(folder.path(), &["fetch"]).env("GIT_TEMPLATE_DIR", path("template")))
        .assert(2, "late.cpp");
    assert!(path("fetched/late.cpp").exists() && !path(".fetching-killed").exists());
}
