//! Arguments, source files, stored cases and generated inputs.

use crate::{judge, judge_in, PATIENT};
use pretty_assertions::assert_eq;
use std::fs;

#[test]
fn what_the_judge_cannot_do_is_status_2() {
    for arguments in [
        &["test", "4179"][..],
        &["test", "1000", "--", "cat"],
        &["test", "4179", "missing.rs"],
        &["test", "4179", "--", "no-such-program"],
        &["test", "4179", "--time-limit", "0", "--", "cat"],
        &["test", "4179", "--cases", ".", "--", "cat"],
        &["show", "4179", "missing.in"],
        &["gen", "4179", "no-such-shape"],
        &["gen", "4179", "maze", "--maps", "2"],
    ] {
        let run = judge(arguments);
        assert!(
            run.status == Some(2) && run.stderr.starts_with("error: "),
            "{arguments:?}: {run:?}"
        );
    }
}

#[test]
fn stored_cases_serve_any_problem_and_trailing_space_does_not_count() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.in"), "").unwrap();
    fs::write(folder.path().join("a.out"), "1\r\n2\r\n").unwrap();
    for (body, status, message) in [
        (r#"print!("1 \t\n2\n\n")"#, 0, "1 passed"),
        (r#"print!("1\n 2")"#, 1, r#"line 2: expected "2", got " 2""#),
        (r#"print!("1")"#, 1, "got nothing"),
        (r#"print!("1\n2\n3")"#, 1, "expected nothing"),
        ("let n: u8 = true;", 1, "mismatched types"),
    ] {
        fs::write(folder.path().join("my file; v1.2.rs"), format!("fn main() {{ {body} }}"))
            .unwrap();
        let run = judge_in(
            folder.path(),
            &["test", "2178", "my file; v1.2.rs", "--cases", ".", PATIENT[0], PATIENT[1]],
        );
        assert!(
            run.status == Some(status) && (run.stdout.clone() + &run.stderr).contains(message),
            "{run:?}"
        );
    }
}

#[test]
fn every_shape_is_legal_and_follows_its_seed() {
    let folder = tempfile::tempdir().unwrap();
    for problem in ["4179", "5427", "16973"] {
        for shape in judge(&["gen", problem]).stdout.lines() {
            for side in ["20", "37"] {
                let generate =
                    || judge(&["gen", problem, shape, "--side", side, "--seed", "9"]).stdout;
                assert_eq!(generate(), generate());
                fs::write(folder.path().join("map"), generate()).unwrap();
                let run = judge_in(folder.path(), &["show", problem, "map"]);
                assert_eq!((run.status, &run.stderr[..]), (Some(0), ""), "{problem} {shape}");
            }
        }
    }
    let rubble = |seed| judge(&["gen", "4179", "rubble", "--side", "30", "--seed", seed]).stdout;
    assert_ne!(rubble("1"), rubble("2"));
    // People note seeds down, so an update of the random numbers must not pass unseen.
    insta::assert_snapshot!(rubble("1"));
}
