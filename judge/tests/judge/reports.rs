//! Which cases are found, how their answers are compared, and what a report shows.

use crate::{folder_with, judge_in, Run, PATIENT};
use std::path::Path;

fn test_script(folder: &Path, arguments: &[&str], script: &str) -> Run {
    judge_in(folder, &[&["test"], arguments, &PATIENT, &["--", "sh", "-c", script]].concat())
}

#[test]
fn a_folder_gives_one_verdict_as_a_problem_and_with_cases() {
    for (input, answer, status) in [
        ("p/01/A.INP", "p/01/A.OUT", 1),
        ("p/input1.txt", "p/output1.txt", 1),
        ("p/tests/01", "p/tests/01.a", 1),
        ("p/in/a.txt", "p/out/a.txt", 1),
        // Only testcase-ac takes a line end for a space.
        ("testcase/boj/p/a.in", "testcase/boj/p/a.out", 0),
        ("testcase/p/a.in", "testcase/p/a.out", 1),
    ] {
        let folder = folder_with(&[(input, "1 2\n"), (answer, "1 2\n"), ("p/.a.in.swp", "")]);
        let problem = &input[..=input.find("p/").unwrap()];
        for arguments in [&[problem][..], &["x", "--cases", problem], &["x", "--cases", input]] {
            test_script(folder.path(), arguments, "cat").assert(0, "1 passed");
            let run = test_script(folder.path(), arguments, "echo 1; echo 2");
            run.assert(status, ["1 passed", "`compare: tokens` in metadata.yaml"][status as usize]);
        }
    }
    let folder = folder_with(&[("p/cases.zip", "")]);
    for arguments in [&["p"][..], &["p/cases.zip"], &["x", "--cases=p/cases.zip"]] {
        test_script(folder.path(), arguments, "cat")
            .assert(2, "cases.zip is an archive: unpack it");
    }
}

#[test]
fn the_metadata_sets_the_comparison_and_flags_add_to_it() {
    let folder = folder_with(&[
        ("p/a.in", ""),
        ("p/a.out", "Yes 0.5"),
        ("p/metadata.yaml", "tolerance: 1e-3"),
    ]);
    for arguments in [&["p"][..], &["x", "--cases=p"]] {
        test_script(folder.path(), arguments, "echo Yes 0.5001").assert(0, "1 passed");
        test_script(folder.path(), arguments, "echo YES 0.5").assert(1, "only letter case differs");
        test_script(folder.path(), &[arguments, &["--tokens"]].concat(), "echo YES 0.5001")
            .assert(0, "1 passed");
    }
}

#[test]
fn a_drawing_on_stderr_is_shown_whole_for_a_small_input() {
    let folder = folder_with(&[
        ("small/a.in", ""),
        ("small/a.out", "7"),
        ("large/a.in", &"0".repeat(99_999)),
        ("large/a.out", "7"),
    ]);
    let shows_top = |arguments: &[&str], answer: u8| {
        let run = test_script(folder.path(), arguments, &format!("seq 101 150 >&2; echo {answer}"));
        (run.stdout.contains("    101\n"), run.stdout.contains("    150\n"))
    };
    assert_eq!(shows_top(&["small"], 8), (true, true));
    assert_eq!(shows_top(&["large"], 8), (false, true));
    assert_eq!(shows_top(&["small"], 7), (false, false));
    assert_eq!(shows_top(&["small", "--show-stderr"], 7), (true, true));
}

#[test]
fn an_endless_write_to_files_is_stopped() {
    let folder = folder_with(&[("p/a.in", ""), ("p/a.out", "")]);
    for script in
        ["exec yes > log", "while :; do head -c 30000000 /dev/zero > log$((i += 1)); done"]
    {
        test_script(folder.path(), &["p", "--input-file=in"], script)
            .assert(1, "more than 100 MB to files");
    }
}

#[test]
fn a_built_in_problem_runs_its_saved_cases_first() {
    let folder = folder_with(&[
        ("fixtures/boj4179/a.in", "1,1\nJ\n"),
        ("fixtures/boj4179/mine.in", "1 2\nJF\n"),
    ]);
    test_script(folder.path(), &["4179"], "echo 5")
        .assert(1, "verdict: wrong answer on mine (sh)\n");
}
