//! The judge's own trouble is never the solution's fault.

use crate::{folder_with, has_tool, judge_command, judge_in, Run, PATIENT};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use tempfile::TempDir;

const PRINTS_SEVEN: &str = "#include <stdio.h>\nint main() { printf(\"7\"); }";

fn one_case_with(files: &[(&str, &str)]) -> TempDir {
    folder_with(&[&[("p/a.in", "7\n"), ("p/a.out", "7\n")], files].concat())
}

fn test_with(folder: &Path, solution: &str, variable: (&str, &str)) -> Run {
    let mut judge = judge_command(folder, &["test", "p", solution, PATIENT[0], PATIENT[1]]);
    Run::of(judge.env("BOJ_JUDGE_CACHE", "cache").env(variable.0, variable.1))
}

#[test]
fn a_change_to_anything_that_a_build_read_rebuilds_it() {
    if !has_tool("gcc") {
        return;
    }
    let source =
        "#include <stdio.h>\n#include <a/b/c/mine.h>\nint main() { printf(\"%d\", ANSWER); }";
    let header = "my headers/a/b/c/mine.h";
    let folder = one_case_with(&[
        ("a.c", source),
        (header, "#define ANSWER 7"),
        ("other/a/b/c/mine.h", "#define ANSWER 9"),
    ]);
    let test = |path: &str| test_with(folder.path(), "a.c", ("CPATH", path));
    test("my headers").assert(0, "building");
    assert!(!test("my headers").stderr.contains("building"));
    fs::write(folder.path().join(header), "#define ANSWER 8").unwrap();
    test("my headers").assert(1, r#"got "8""#);
    test("other").assert(1, r#"got "9""#);

    fs::write(folder.path().join("a.rs"), r#"fn main() { print!(env!("ANSWER")) }"#).unwrap();
    test_with(folder.path(), "a.rs", ("ANSWER", "7")).assert(0, "1 passed");
    test_with(folder.path(), "a.rs", ("ANSWER", "8")).assert(1, r#"got "8""#);
}

#[test]
fn a_damaged_build_is_made_again_even_by_two_judges_at_once() {
    if !has_tool("gcc") {
        return;
    }
    let folder = one_case_with(&[("a.c", PRINTS_SEVEN)]);
    let test = || test_with(folder.path(), "a.c", ("UNUSED", ""));
    test().assert(0, "building");
    let entries = folder.path().join("cache/store").read_dir().unwrap();
    let kept = entries
        .map(|entry| entry.unwrap().path())
        .find(|entry| entry.join("solution").exists())
        .unwrap();
    let damages: [fn(&Path) -> std::io::Result<()>; 4] = [
        |kept| fs::remove_file(kept.join("solution")),
        |kept| fs::write(kept.join("solution"), "junk"),
        |kept| fs::set_permissions(kept.join("solution"), fs::Permissions::from_mode(0o644)),
        |kept| fs::write(kept.join("build.json"), "9\n\n\n"),
    ];
    for damage in damages {
        damage(&kept).unwrap();
        let runs = std::thread::scope(|scope| {
            [scope.spawn(test), scope.spawn(test)].map(|run| run.join().unwrap())
        });
        runs.iter().for_each(|run| run.assert(0, "1 passed"));
        assert!(runs.iter().any(|run| run.stderr.contains("building")));
        test().assert(0, "1 passed");
    }
}

#[test]
fn a_compilers_own_trouble_is_status_2() {
    for (complaint, advice) in [
        ("error writing to a.s: No space left on device", "the disk is full"),
        ("fatal error: 'bits/stdc++.h' file not found", "brew install gcc"),
    ] {
        let folder = one_case_with(&[
            ("a.cpp", ""),
            ("bin/g++", &format!("#!/bin/sh\necho \"{complaint}\" >&2; exit 1")),
        ]);
        let bin = folder.path().join("bin");
        fs::set_permissions(bin.join("g++"), fs::Permissions::from_mode(0o755)).unwrap();
        test_with(folder.path(), "a.cpp", ("PATH", bin.to_str().unwrap())).assert(2, advice);
    }
}

#[test]
fn a_disk_that_fills_during_a_run_is_status_2() {
    // The solution stands in for a full disk: it leaves the judge no way to write its next file.
    let folder = one_case_with(&[]);
    let script = "for run in .tmp*/stdout; do ln -s /dev/full ${run%stdout}room; done";
    judge_in(folder.path(), &["test", "p", "--", "sh", "-c", script]).assert(2, "No space left");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn only_live_data_counts_for_java() {
    if !has_tool("javac") {
        return;
    }
    let program = |kept: usize| {
        format!(
            "class A {{ static Object[] kept = new Object[{kept}];
                public static void main(String[] a) {{
                    for (int i = 0; i < 4000; i++) kept[i % kept.length] = new byte[100_000];
                    System.out.print(7);
                }} }}"
        )
    };
    let folder = one_case_with(&[("garbage.java", &program(400)), ("live.java", &program(700))]);
    let test = |file| {
        judge_in(folder.path(), &["test", "p", file, "--memory-limit=64", PATIENT[0], PATIENT[1]])
    };
    test("garbage.java").assert(0, "1 passed");
    test("live.java").assert(1, "verdict: memory limit");
}

#[test]
fn the_time_of_children_that_have_ended_counts_at_once() {
    // Left alone, it would never end: each child stays far below the limit, and the parent waits.
    let script = "while :; do sh -c 'i=0; while [ $i -lt 20000 ]; do i=$((i + 1)); done'; done";
    let run = judge_in(
        one_case_with(&[]).path(),
        &["test", "p", "--time-limit=0.3", "--", "sh", "-c", script],
    );
    run.assert(1, "it used more than 0.3 s");
    let slowest = run.stdout.lines().find_map(|line| line.strip_prefix("slowest: ")).unwrap();
    assert!(slowest.split(' ').next().unwrap().parse::<f64>().unwrap() < 2000.0, "{run:?}");
}

#[test]
fn another_right_solution_stands_in() {
    if !has_tool("gcc") {
        return;
    }
    let folder = folder_with(&[
        ("p/a.in", ""),
        ("p/metadata.yaml", "codes: {correct_b.c: text, generator.c: text}"),
        ("p/generator.c", ""),
        ("p/correct_a.cs", ""),
        ("p/correct_b.c", ""),
        ("p/correct_c.c", "#include <boost/missing.h>"),
        ("p/correct_d.c", PRINTS_SEVEN),
    ]);
    let run = judge_in(folder.path(), &["test", "p", "--", "echo", "7"]);
    run.assert(0, "1 passed");
    run.assert(0, "correct_b.c is in a language that the judge cannot run");
    fs::write(folder.path().join("p/checker.cs"), "").unwrap();
    judge_in(folder.path(), &["test", "p", "--", "echo", "7"]).assert(2, "no checker");
}

#[test]
fn testcase_ac_has_a_floor_for_native_code_and_no_extras_for_koi() {
    for (problem, language, limits) in [
        ("boj/1", "c", "1 s and 64 MB"),
        ("boj/1", "rust", "1 s and 64 MB"),
        ("boj/1", "python", "5 s and 40 MB"),
        ("koi/2020/1", "c", "1 s and 64 MB"),
        ("koi/2020/1", "python", "1 s and 4 MB"),
    ] {
        let problem = &format!("testcase/{problem}");
        let [input, answer, metadata] =
            ["a.in", "a.out", "metadata.yaml"].map(|name| format!("{problem}/{name}"));
        let folder = folder_with(&[
            (&input, ""),
            (&answer, ""),
            (&metadata, "timeLimitMs: 1000\nmemoryLimitMb: 4"),
        ]);
        let run = judge_in(folder.path(), &["test", problem, "--language", language, "--", "true"]);
        assert!(run.stdout.starts_with(&format!("boj1: {limits}")), "{run:?}");
    }
}

#[test]
fn a_wrong_argument_is_refused_before_anything_is_built() {
    let folder =
        one_case_with(&[("p/generator.c", "broken"), ("p/correct.c", "broken"), ("a.c", "")]);
    for (arguments, sign) in [
        (&["test", "p", "missing.c"][..], "cannot read missing.c"),
        (&["test", "p", "a.c", "--checker=missing.c"], "cannot read missing.c"),
        (&["hunt", "p", "a.c", "--save=a/b"], "a fixture's name"),
    ] {
        let run = judge_in(folder.path(), arguments);
        run.assert(2, sign);
        assert!(!run.stderr.contains("building"), "{run:?}");
    }
}
