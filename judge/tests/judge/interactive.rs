//! Problems in which the solution talks to an interactor.

use crate::{folder_with, has_tool, judge_in, Run, PATIENT};
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;

/// Sends the case's number, and wants its double back. `RIGHT` and `WRONG` are its statuses.
const DOUBLER: &str = "import sys
number = int(open(sys.argv[1]).read())
print(number, flush=True)
reply = sys.stdin.readline().strip()
if reply != str(2 * number):
    print('not the double', file=open(sys.argv[3] + 'judgemessage.txt', 'w') if RIGHT else sys.stderr)
    sys.exit(WRONG)
sys.exit(RIGHT)";

const DOUBLES: &str = "read n; echo $((2 * n))";

fn doubler(right: &str, wrong: &str) -> String {
    DOUBLER.replace("RIGHT", right).replace("WRONG", wrong)
}

fn test_script(folder: &Path, arguments: &[&str], script: &str) -> Run {
    judge_in(folder, &[&["test"], arguments, &["--", "sh", "-c", script]].concat())
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_verdict_follows_the_order_of_kattis_in_both_layouts() {
    if !has_tool("python3") {
        return;
    }
    let folder = folder_with(&[
        ("plain/1.in", "21"),
        ("plain/interactor.py", &doubler("0", "1")),
        ("package/problem.yaml", "validation: custom interactive"),
        ("package/data/secret/1.in", "21"),
        ("package/data/secret/1.ans", ""),
        ("package/output_validators/double.py", &doubler("42", "43")),
    ]);
    for problem in ["plain", "package"] {
        for (script, seconds, status, signs) in [
            (DOUBLES, "30", 0, &["verdict: accepted"][..]),
            ("read n; echo 7; read more || exit 9", "30", 1, &["verdict: wrong answer"]),
            ("read n; echo 7", "30", 1, &["interactor: 21\n    solution:   7", "not the double"]),
            ("read n; echo 42; exit 9", "30", 1, &["verdict: runtime error"]),
            ("read n; echo 42; while :; do :; done", "0.2", 1, &["verdict: time limit"]),
            ("read n; read more", "0.1", 1, &["verdict: time limit", "forgotten to flush"]),
        ] {
            let run = test_script(folder.path(), &[problem, "--time-limit", seconds], script);
            signs.iter().for_each(|sign| run.assert(status, sign));
        }
    }
    let run = test_script(folder.path(), &["plain"], "read n; echo 7");
    let kept = run.stdout.lines().find_map(|line| line.strip_prefix("  the whole exchange is in "));
    assert_eq!(fs::read_to_string(kept.unwrap()).unwrap(), "interactor: 21\nsolution:   7\n");
}

#[test]
fn a_fault_of_the_problem_is_status_2() {
    if !has_tool("python3") {
        return;
    }
    let folder = folder_with(&[
        ("p/1.in", "21"),
        ("p/metadata.yaml", "interactive: true"),
        ("broken.py", "import sys; sys.exit(3)"),
        ("double.py", &doubler("0", "1")),
    ]);
    let test = |flags: &[&str]| test_script(folder.path(), &[&["p"], flags].concat(), DOUBLES);
    test(&[]).assert(2, "--interactor");
    test(&["--interactor=broken.py"]).assert(2, "broken.py");
    test(&["--interactor=double.py"]).assert(0, "1 passed");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_checker_reads_what_the_interactor_wrote_and_its_time_is_not_the_solutions() {
    if !has_tool("python3") {
        return;
    }
    let slow = "import sys, time
while time.process_time() < 1: pass
print(21, flush=True)
open(sys.argv[2], 'w').write(input())";
    let folder = folder_with(&[
        ("p/1.in", ""),
        ("p/interactor.py", slow),
        ("p/checker.py", "import sys; sys.exit(open(sys.argv[2]).read() != '42')"),
    ]);
    let test = |script| test_script(folder.path(), &["p", "--time-limit=0.5"], script);
    test(DOUBLES).assert(0, "1 passed");
    test("read n; echo 7").assert(1, "verdict: wrong answer");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn hunt_needs_no_reference_and_shrinks_the_case() {
    if !has_tool("python3") {
        return;
    }
    let folder = folder_with(&[
        ("p/interactor.py", &doubler("0", "1")),
        ("p/generator.py", "import sys; print(100 + int(sys.argv[1]) % 100)"),
        ("p/validator.py", "assert 1 <= int(input()) < 200"),
    ]);
    let wrong_from_5 = ["--", "sh", "-c", "read n; echo $((n < 5 ? 2 * n : 0))"];
    let run = judge_in(folder.path(), &[&["hunt", "p"][..], &PATIENT, &wrong_from_5].concat());
    run.assert(1, "not the double");
    assert!((5..10).contains(&run.stdout.trim().parse().unwrap()), "{run:?}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn points_are_no_acceptance_and_the_solution_need_not_have_ended() {
    if !has_tool("python3") {
        return;
    }
    // This is how testlib's `quitp` and `_pc` end.
    for (message, ending, status, signs) in [
        ("points 0.3 fine", 7, 0, ["verdict: scored", "score: 0.3"]),
        ("partially correct (50) fine", 50, 0, ["verdict: scored", "score: 50"]),
        ("partially correct (1) fine", 1, 0, ["verdict: scored", "score: 1"]),
        ("partially correct (0) fine", 0, 1, ["verdict: wrong answer", "score of 0"]),
    ] {
        let interactor =
            format!("import sys; input(); print({message:?}, file=sys.stderr); sys.exit({ending})");
        let folder = folder_with(&[("p/1.in", ""), ("p/interactor.py", &interactor)]);
        let run = test_script(
            folder.path(),
            &["p", "--time-limit=30"],
            "echo 1; read more; sleep 1; exit 9",
        );
        signs.iter().for_each(|sign| run.assert(status, sign));
    }
    let package = folder_with(&[
        ("problem.yaml", "type: scoring"),
        ("data/testdata.yaml", "grading: custom"),
        ("data/secret/1.in", ""),
        ("data/secret/1.ans", "6"),
    ]);
    test_script(package.path(), &["."], "echo 6").assert(0, "verdict: scored");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_solution_that_never_reads_is_told_so() {
    if !has_tool("python3") {
        return;
    }
    let echo = "import sys\nfor line in sys.stdin: print(99 * line, flush=True)";
    let folder = folder_with(&[("p/1.in", ""), ("p/interactor.py", echo)]);
    for script in ["yes", "while :; do echo 1; sleep 0.3; done"] {
        test_script(folder.path(), &["p", "--time-limit=0.3"], script)
            .assert(1, "does not read the replies");
    }
}
