//! No setting, flag or case is dropped in silence.

use crate::{folder_with, has_tool, judge_command, judge_in, solution, Run, PATIENT};
use pretty_assertions::assert_eq;
use std::fs;

fn with_metadata(text: &str) -> Run {
    let folder = folder_with(&[("p/metadata.yaml", text), ("p/1.in", "1"), ("p/1.out", "1")]);
    judge_in(folder.path(), &["test", "p", "--", "cat"])
}

#[test]
fn a_value_is_read_as_it_was_meant_or_is_refused() {
    with_metadata("TimeLimitMS: \"3000\"\nmemoryLimitMb: 64MB").assert(0, "p: 3 s and 64 MB");
    with_metadata("tolerence: 1e-6").assert(2, "did you mean `tolerance`?");
    with_metadata("timeLimitMs: soon").assert(2, "cannot use `timeLimitMs`");
    assert_eq!(with_metadata("authors: {correct.cpp: someone}").stderr, "");
}

#[test]
fn yaml_that_would_fill_the_memory_or_the_stack_is_refused() {
    let level = |n: usize| format!("k{n}: &k{n} [{}]\n", format!("*k{},", n - 1).repeat(9));
    let aliases = "k0: &k0 [1]\n".to_owned() + &String::from_iter((1..10).map(level));
    let nested = format!("title: {}", "[".repeat(200_000));
    for text in [aliases, nested] {
        with_metadata(&text).assert(2, "metadata.yaml");
    }
}

#[test]
fn an_input_with_no_answer_is_run_and_named() {
    let folder = folder_with(&[
        ("p/input1.txt", "1"),
        ("p/output1.txt", "1"),
        ("p/input2.txt", "2"),
        ("p/ouput2.txt", "2"),
    ]);
    let test =
        |command: &[&str]| judge_in(folder.path(), &[&["test", "p", "--"], command].concat());
    test(&["cat"]).assert(0, "the output was not checked on input2");
    test(&["grep", "1"]).assert(1, "runtime error on input2");
}

#[test]
fn a_flag_replaces_only_what_it_names() {
    if !has_tool("python3") {
        return;
    }
    let folder = folder_with(&[
        ("p/metadata.yaml", "timeLimitMs: 7000"),
        ("p/checker.py", "import sys; sys.exit(open(sys.argv[2]).read() != 'other')"),
        ("mine/1.in", ""),
        ("mine/1.out", "usual"),
        ("one_cell.py", "print('1 1\\nJ')"),
        ("always_9.py", "print(9)"),
    ]);
    let judge = |arguments: &[&str]| judge_in(folder.path(), arguments);
    let run = judge(&["test", "p", "--cases=mine", "--", "echo", "other"]);
    run.assert(0, "7 s and 256 MB");
    assert_eq!(judge(&["gen", "4179", "--generator=one_cell.py"]).stdout, "1 1\nJ\n");
    judge(&["hunt", "4179", "--reference=always_9.py", "--shrink-seconds=1", "--", "echo", "8"])
        .assert(1, r#"expected "9", got "8""#);
}

#[test]
fn a_typed_fixture_of_a_built_in_problem_gets_the_clean_files_verdict() {
    let folder = folder_with(&[
        ("fixtures/boj4179/typed.in", "\n3 3\n### \n\n#J.\n###\n\n"),
        ("fixtures/boj4179/typed.out", "2"),
    ]);
    let test = |answer: &str| {
        let run = judge_in(folder.path(), &["test", "4179", "--", "echo", answer]);
        run.stdout.lines().nth(1).unwrap_or_else(|| panic!("{run:?}")).to_owned()
    };
    assert!(test("2").starts_with("accepted") && test("3").starts_with("wrong answer"));
    let right = ["--cases=fixtures/boj4179", "--", &solution("4179"), "4179", "none"];
    judge_in(folder.path(), &[&["test", "4179"][..], &PATIENT, &right].concat())
        .assert(0, "1 passed");
}

#[test]
fn the_input_on_which_the_reference_crashes_is_shown_and_kept() {
    if !has_tool("python3") {
        return;
    }
    let folder = folder_with(&[("gen.py", "print(4321)"), ("slow.py", "print(1 // 0)")]);
    let run = judge_in(
        folder.path(),
        &["hunt", "--generator=gen.py", "--reference=slow.py", "--", "cat"],
    );
    run.assert(2, "4321");
    let kept = run.stderr.lines().find_map(|line| line.trim().strip_prefix("the input is in "));
    assert_eq!(fs::read_to_string(kept.unwrap_or_else(|| panic!("{run:?}"))).unwrap(), "4321\n");
}

#[test]
fn a_compile_error_comes_before_any_error_of_the_problems_programs() {
    let folder = folder_with(&[("p/1.in", ""), ("p/correct.rs", "}"), ("a.rs", "fn main(")]);
    let mut command = judge_command(folder.path(), &["test", "p", "a.rs"]);
    let run = Run::of(command.env("BOJ_JUDGE_CACHE", "cache"));
    run.assert(1, "a.rs does not compile");
    assert!(!run.stderr.contains("correct.rs does not"), "{run:?}");
}

#[test]
fn a_source_runs_in_a_small_environment_and_a_command_in_the_users() {
    if !has_tool("python3") {
        return;
    }
    let prints = "import os; print(os.environ.get('PYTHONUNBUFFERED', 'unset'))";
    let folder = folder_with(&[("p/1.in", ""), ("p/1.out", "unset"), ("a.py", prints)]);
    let test = |solution: &[&str]| {
        let mut command = judge_command(folder.path(), &[&["test", "p"], solution].concat());
        Run::of(command.env("PYTHONUNBUFFERED", "1"))
    };
    test(&["a.py"]).assert(0, "1 passed");
    test(&["--", "python3", "a.py"]).assert(1, r#"got "1""#);
}

#[test]
fn a_part_of_the_score_is_no_plain_accepted() {
    if !has_tool("python3") {
        return;
    }
    let validator = "import sys
name, score = input().split()
open(sys.argv[3] + name, 'w').write(score)
open(sys.argv[3] + 'teammessage.txt', 'w').write('try harder')
sys.exit(42)";
    let folder = folder_with(&[
        ("p/problem.yaml", "type: scoring\nvalidation: custom score"),
        ("p/data/secret/1.in", ""),
        ("p/data/secret/1.ans", ""),
        ("p/output_validators/score.py", validator),
        ("q/1.in", ""),
        ("q/1.out", ""),
        ("q/checker.py", "import sys; print('points 12.5', file=sys.stderr); sys.exit(7)"),
    ]);
    let test = |problem, output| judge_in(folder.path(), &["test", problem, "--", "echo", output]);
    for sign in ["verdict: partly accepted", "0.01", "try harder"] {
        test("p", "score_multiplier.txt 0.01").assert(1, sign);
    }
    test("p", "score_multiplier.txt 1").assert(0, "verdict: accepted");
    test("p", "score.txt 37").assert(0, "37");
    test("q", "").assert(0, "12.5");
}

#[test]
fn answers_are_compared_as_bytes() {
    let folder = folder_with(&[("p/1.in", "")]);
    fs::write(folder.path().join("p/1.out"), [0xe5]).unwrap();
    let test = |byte| judge_in(folder.path(), &["test", "p", "--", "printf", byte]);
    test("\\345").assert(0, "1 passed");
    test("\\366").assert(1, "wrong answer");
}

#[test]
fn a_key_that_comes_twice_is_named_with_its_line() {
    let folder = folder_with(&[
        ("1.in", ""),
        ("1.out", ""),
        ("metadata.yaml", "title: a\ntimeLimitMs: 1\ntimeLimitMs: 2"),
    ]);
    let run = judge_in(folder.path(), &["test", ".", "--", "true"]);
    ["timeLimitMs", "line 3"].iter().for_each(|sign| run.assert(2, sign));
    assert!(!run.stderr.contains("Policy"), "{run:?}");
}
