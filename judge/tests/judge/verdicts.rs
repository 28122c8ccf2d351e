//! Verdicts that must not depend on how the judge builds and waits.

use crate::{folder_with, has_tool, judge_in};
use judge_core::store::bytes_in;

#[test]
fn each_judge_has_its_own_macros() {
    if !has_tool("gcc") {
        return;
    }
    let program =
        "int puts(const char *);\nint main() {\n#ifndef ONLINE_JUDGE\nputs(\"local\");\n#endif\n}";
    let files = [
        ("a.c", program),
        ("p/problem.yaml", ""),
        ("p/data/sample/1.in", ""),
        ("p/data/sample/1.ans", "local"),
    ];
    let folder = folder_with(&files);
    for (judge, status) in [("--for=kattis", 0), ("--for=cses", 1)] {
        judge_in(folder.path(), &["test", "p/data", "a.c", judge]).assert(status, "verdict");
    }
    judge_in(folder.path(), &["test", "p", "a.c"]).assert(0, "accepted");
}

#[test]
fn a_tolerance_of_one_or_more_is_a_slip_and_points_may_be_a_word() {
    let checker =
        "import sys; print('points points_info=gold well done', file=sys.stderr); sys.exit(7)";
    let files = [
        ("p/1.in", ""),
        ("p/1.out", "0.33"),
        ("q/metadata.yaml", "tolerance: 1e6"),
        ("check.py", checker),
    ];
    let folder = folder_with(&files);
    let test = |words: &[&str]| {
        judge_in(folder.path(), &[&["test"], words, &["--", "echo", "42"]].concat())
    };
    test(&["p", "--tolerance", "1"]).assert(2, "almost any number");
    test(&["q"]).assert(2, "almost any number");
    test(&["p", "--checker", "check.py"]).assert(0, "score: gold");
}

#[test]
fn what_is_kept_has_a_bound_and_replaces_the_last_run() {
    let folder = folder_with(&[("p/1.in", ""), ("p/1.out", "1")]);
    for _ in 0..2 {
        let run = judge_in(
            folder.path(),
            &["test", "p", "--", "sh", "-c", "yes $(seq -s_ 999) | head -c 5000000"],
        );
        run.assert(1, "the start of the output is in");
    }
    assert!(bytes_in(folder.path()) < 4_500_000);
}

#[test]
fn a_solution_that_never_reads_is_stopped_while_the_interactor_still_works() {
    let slow =
        "import sys\nfor line in sys.stdin:\n    sum(range(300_000))\n    print('no', flush=True)";
    let folder = folder_with(&[("p/1.in", ""), ("p/interactor.py", slow)]);
    let run = judge_in(folder.path(), &["test", "p", "--time-limit=0.2", "--", "yes"]);
    run.assert(1, "does not read the replies");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn hunt_with_no_right_solution_shrinks_the_same_crash() {
    let generator = "import sys; print(4); print(1, int(sys.argv[1]) % 5 + 10, 77, 3)";
    let solution = "count = int(input())\nnumbers = input().split()\nnumbers[count - 1]\nassert '77' not in numbers";
    let folder = folder_with(&[("gen.py", generator), ("s.py", solution)]);
    let run = judge_in(folder.path(), &["hunt", "s.py", "--generator", "gen.py"]);
    run.assert(1, "answers are not checked");
    assert_eq!(run.stdout, "1\n77\n");
}

#[test]
fn a_stored_case_is_judged_while_the_validator_is_built_but_must_still_be_legal() {
    let files =
        [("p/1.in", ""), ("p/1.out", "1"), ("p/validator.rs", "fn main() { panic!(\"empty\") }")];
    judge_in(folder_with(&files).path(), &["test", "p", "--", "echo", "2"])
        .assert(2, "is not legal");
}
