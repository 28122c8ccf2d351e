//! Other contests' files, as they are.

use crate::{folder_with, has_tool, judge_in, Run, PATIENT};
use std::path::Path;

/// Judges a shell script on the problem `p`.
fn test_script(folder: &Path, flags: &[&str], script: &str) -> Run {
    judge_in(folder, &[&["test", "p"], flags, &PATIENT, &["--", "sh", "-c", script]].concat())
}

#[test]
fn a_package_sets_the_comparer_for_each_group() {
    let folder = folder_with(&[
        (
            "p/problem.yaml",
            "validator_flags: case_sensitive\nlimits: {memory: 99, time_limit: 1.5}",
        ),
        ("p/data/sample/1.in", "Yes  0.5"),
        ("p/data/sample/1.ans", "Yes\n0.5"),
        ("p/data/invalid_input/1.in", ""),
        ("p/data/secret/testdata.yaml", "output_validator_flags: float_tolerance 0.1"),
        ("elsewhere/1.in", "No 1.05"),
        ("elsewhere/1.ans", "No 1"),
        (
            "p/data/secret/wide/test_group.yaml",
            "output_validator_args: [float_absolute_tolerance, 5]",
        ),
        ("p/data/secret/wide/1.in", "No 5"),
        ("p/data/secret/wide/1.ans", "No 1"),
    ]);
    std::os::unix::fs::symlink("../../../elsewhere", folder.path().join("p/data/secret/linked"))
        .unwrap();
    let run = judge_in(folder.path(), &["test", "p", "--language=python", "--", "cat"]);
    run.assert(0, "p: 1.5 s and 99 MB on");
    run.assert(0, "3 passed");
    test_script(folder.path(), &[], "sed s/Y/y/").assert(1, r#"expected "Yes", got "yes""#);
    test_script(folder.path(), &[], "sed s/1.05/1.2/").assert(1, "wrong answer on secret/linked/1");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_package_has_its_own_validators_and_reference() {
    if !has_tool("gcc") || !has_tool("python3") {
        return;
    }
    let check = r#"#include <stdio.h>
        #include "status.h"
        int sum(void);
        int main(int count, char **words) {
            int n;
            char path[999];
            fscanf(fopen(words[1], "r"), "%d", &n);
            sprintf(path, "%sjudgemessage.txt", words[3]);
            fputs(words[4], fopen(path, "w"));
            return sum() == n ? RIGHT : RIGHT + 1;
        }"#;
    let folder = folder_with(&[
        ("p/problem.yaml", "validation: custom\nvalidator_flags: bad-sum"),
        ("p/output_validators/sum/check.c", check),
        (
            "p/output_validators/sum/add.c",
            r#"int sum(void) { int a, b; scanf("%d%d", &a, &b); return a + b; }"#,
        ),
        ("p/output_validators/sum/status.h", "#define RIGHT 42"),
        (
            "p/input_validators/range.py",
            "import sys\nsys.exit(42 if 7 <= int(input()) <= int(sys.argv[1]) else 43)",
        ),
        ("p/submissions/accepted/a.hs", ""),
        ("p/submissions/accepted/b.c", "broken"),
        ("p/submissions/accepted/c.py", "print(1, int(input()) - 1)"),
        ("p/data/testdata.yaml", "input_validator_flags: 50"),
        ("p/data/secret/1.in", "40\n"),
        ("p/data/secret/1.ans", "1 39\n"),
    ]);
    test_script(folder.path(), &[], "read n; echo 2 $((n - 2))").assert(0, "1 passed");
    test_script(folder.path(), &[], "echo 2 2").assert(1, "the checker rejects it: bad-sum");
    let run = judge_in(folder.path(), &["hunt", "p", "--", "echo", "2", "2"]);
    assert!(run.status == Some(1) && run.stdout == "7\n", "{run:?}");
    std::fs::write(folder.path().join("p/data/secret/1.in"), "51\n").unwrap();
    test_script(folder.path(), &[], "echo 1 50").assert(0, "1 passed");
}

#[test]
fn a_validator_may_be_a_script_and_its_own_failure_is_status_2() {
    for (script, status, sign) in [
        ("exit 42", 0, "1 passed"),
        ("echo 0 > $3score.txt; exit 42", 0, "score: 0"),
        ("exit 0", 2, "failed with exit status: 0"),
    ] {
        let folder = folder_with(&[
            ("p/problem.yaml", "problem_format_version: 2025-09"),
            (
                "p/output_validator/build",
                // Only bash has `[[`.
&format!("#!/usr/bin/env bash\n[[ 1 ]] && printf '#!/bin/sh\\n{script}' > run && chmod +x run"),
            ),
            ("p/data/secret/1.in", ""),
            ("p/data/secret/1.ans", "1"),
        ]);
        test_script(folder.path(), &[], "echo 2").assert(status, sign);
    }
}

#[test]
fn a_time_limit_that_is_not_stated_comes_from_the_accepted_submissions() {
    if !has_tool("python3") {
        return;
    }
    let busy = |seconds: f64| format!("import time\nwhile time.process_time() < {seconds}: pass");
    let folder = folder_with(&[
        ("p/problem.yaml", "limits: {time_multiplier: 9, time_resolution: 0.25}"),
        ("p/submissions/accepted/slow.py", &busy(0.2)),
        ("p/data/secret/1.in", ""),
        ("p/data/secret/1.ans", ""),
        ("slower.py", &busy(0.4)),
    ]);
    let run = judge_in(folder.path(), &["test", "p", "slower.py"]);
    run.assert(0, "p: 0.25 s and 2048 MB");
    run.assert(0, "timing the accepted submissions");
    judge_in(folder.path(), &["test", "p", "slower.py", "--time-limit=0.25"])
        .assert(1, "verdict: time limit");
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    for (file, text, sign) in [
        ("p/problem.yaml", "type: [scoring, interactive]", "interactive"),
        ("p/problem.yaml", "validation: custom interactive", "interactive"),
        ("p/problem.yaml", "type: multi-pass", "multi-pass"),
        ("p/problem.yaml", "type: submit-answer", "submit-answer"),
        ("p/problem.yaml", "validation: custom", "its own output validator"),
        ("p/problem.yaml", "validator_flags: roughly", "no flag \"roughly\""),
        ("p/output_validator/check.hs", "", "cannot run the output validator"),
        ("p/include/cpp/grader.cpp", "", "include/"),
        ("p/data/secret/1.yaml", "args: [fast]", "arguments"),
    ] {
        let case =
            [("p/problem.yaml", ""), ("p/data/secret/1.in", ""), ("p/data/secret/1.ans", "")];
        let folder = folder_with(&[&case[..], &[(file, text)]].concat());
        test_script(folder.path(), &[], "true").assert(2, sign);
    }
}

#[test]
fn numbered_cases_and_a_tolerance_serve_any_folder() {
    let folder = folder_with(&[
        ("p/a/third.in.1a", "0.3333331"),
        ("p/a/third.out.1a", "0.333333"),
        ("p/third.in.2", "1000000.5"),
        ("p/third.out.2", "1e6"),
    ]);
    for cases in [&[][..], &["--cases=p"]] {
        test_script(folder.path(), cases, "cat").assert(1, "wrong answer on a/third.in.1a");
        test_script(folder.path(), &[cases, &["--tolerance=1e-6"]].concat(), "cat")
            .assert(0, "2 passed");
        test_script(folder.path(), &[cases, &["--tolerance=2e-7"]].concat(), "cat")
            .assert(1, "1 passed");
    }
}

#[test]
fn named_files() {
    if !has_tool("gcc") {
        return;
    }
    let source = r#"#include <stdio.h>
        int main() { freopen("cow.in", "r", stdin); freopen("cow.out", "w", stdout); putchar(getchar()); }"#;
    let folder = folder_with(&[("p/1.in", "7"), ("p/1.out", "7"), ("cow.c", source)]);
    let flags = ["--input-file=cow.in", "--output-file=cow.out"];
    let test = |flags: &[&str]| judge_in(folder.path(), &[&["test", "p", "cow.c"], flags].concat());
    test(&[]).assert(1, "--input-file and --output-file");
    test(&flags).assert(0, "1 passed");
    test(&["--input-file=../cow.in"]).assert(2, "no plain file name");
    test_script(folder.path(), &flags, "cat cow.in").assert(1, "it wrote no file named cow.out");
    assert!(!folder.path().join("cow.out").exists());
    std::fs::write(folder.path().join("p/metadata.yaml"), "inputFile: cow.in\noutputFile: cow.out")
        .unwrap();
    test(&[]).assert(0, "1 passed");
}

#[test]
fn a_packages_own_cases_reach_the_solution_as_they_are() {
    if !has_tool("python3") {
        return;
    }
    let folder = folder_with(&[
        ("p/problem.yaml", "limits: {time_limit: 30}"),
        ("p/input_validators/old.py", "raw_input()"),
        ("p/submissions/accepted/count.py", "import sys\nprint(len(sys.stdin.buffer.read()))"),
        ("p/data/secret/1.in", "10\r\n20"),
        ("p/data/secret/1.ans", "6"),
        ("p/data/secret/.backup/1.in", ""),
        ("p/data/secret/.backup/1.ans", "6"),
    ]);
    test_script(folder.path(), &[], "wc -c").assert(0, "1 passed");
    judge_in(folder.path(), &["hunt", "p", "--", "echo", "99"]).assert(1, "there is no validator");
}

#[test]
fn a_package_limits_output_and_code_and_runs_python_on_pypy() {
    if !has_tool("python3") || !has_tool("pypy3") {
        return;
    }
    let folder = folder_with(&[
        ("p/problem.yaml", "limits: {output: 1, code: 1, time_limit: 30}"),
        ("p/include/java/Helper.java", ""),
        ("p/data/secret/1.in", ""),
        ("p/data/secret/1.ans", "PyPy"),
        ("name.py", "import platform\nprint(platform.python_implementation())"),
        ("chatty.py", "print('PyPy', ' ' * 2**20)"),
        ("long.py", &format!("print('PyPy') # {}", "x".repeat(1024))),
        ("Main.java", ""),
    ]);
    let test = |rest: &[&str]| judge_in(folder.path(), &[&["test", "p"], rest].concat());
    test(&["name.py"]).assert(0, "Python runs on PyPy");
    test(&["name.py", "--language=python"]).assert(1, r#"got "CPython""#);
    test(&["chatty.py"]).assert(1, "it wrote more than 1 MB");
    test(&["long.py"]).assert(1, "limits.code allows 1 KiB");
    test(&["Main.java"]).assert(2, "include/java");
}

#[test]
fn a_validator_may_be_a_python_module_or_be_replaced() {
    if !has_tool("python3") {
        return;
    }
    let case = [
        ("p/problem.yaml", "validation: custom"),
        ("p/data/secret/1.in", ""),
        ("p/data/secret/1.ans", "1"),
    ];
    let module = [
        ("p/output_validator/__init__.py", ""),
        ("p/output_validator/__main__.py", "from rules.main import WRONG\nraise SystemExit(WRONG)"),
        ("p/output_validator/rules/main.py", "WRONG = 43"),
    ];
    test_script(folder_with(&[case, module].concat()).path(), &[], "echo 1")
        .assert(1, "the checker rejects it");
    let with_none = folder_with(&[&case[..], &[("any.py", "")]].concat());
    test_script(with_none.path(), &["--checker=any.py"], "echo 2").assert(0, "1 passed");
}
