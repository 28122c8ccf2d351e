//! Arguments, source files, stored cases and generated inputs.

use crate::{judge, judge_in, PATIENT};
use pretty_assertions::assert_eq;
use std::fs;

#[test]
fn what_the_judge_cannot_do_is_status_2() {
    for (arguments, cause) in [
        (&["test", "4179"][..], "name a solution"),
        (&["test", "1000", "--", "cat"], "or a built-in problem"),
        (&["test", "4179", "missing.rs"], "cannot read missing.rs"),
        (&["test", "4179", "--", "no-such-program"], "cannot run"),
        (&["test", "4179", "--time-limit", "0", "--", "cat"], "more than 0 seconds"),
        (&["test", "4179", "--cases", ".", "--", "cat"], "has no inputs"),
        (&["show", "4179", "missing.in"], "cannot read missing.in"),
        (&["gen", "4179", "no-such-shape"], "there is no shape"),
        (&["gen", "4179", "maze", "--maps", "2"], "at most 1 maps"),
    ] {
        let run = judge(arguments);
        run.assert(2, cause);
        assert!(run.stderr.starts_with("error: "), "{run:?}");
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
#[ignore = "slow: .ci/run runs it"]
fn every_shape_parses_and_follows_its_seed() {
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

#[cfg(unix)]
#[test]
fn cases_come_in_the_layouts_that_people_have() {
    let folder = crate::folder_with(&[
        ("data/10.in", "b"),
        ("data/10.ans", "b"),
        ("data/10.out", "for display"),
        ("data/2.IN", "불"),
        ("data/._2.in", "resource fork"),
        ("data/secret/group/a.in", "c"),
        ("data/secret/group/A.Out", "c"),
        ("data/invalid_input/x.in", "e"),
    ]);
    let utf16 = "\u{feff}불\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(folder.path().join("data/2.out"), Vec::from_iter(utf16)).unwrap();
    let test = |rest: &[&str]| {
        judge_in(folder.path(), &[&["test", "kattis-x", "--cases=data"], rest].concat())
    };
    let run = test(&["--", "cat"]);
    let names = run.stdout.lines().filter(|line| line.starts_with("accepted"));
    assert!(
        names.map(|line| line.rsplit(' ').next().unwrap()).eq(["2", "10", "secret/group/a"]),
        "{run:?}"
    );
    assert_eq!(run.stderr, "");
    assert!(test(&["--", "sed", "s/^/ /"]).stdout.contains("only blank space differs"));
    test(&["--tokens", "--", "sed", "s/^/ /; s/b/B/"]).assert(0, "3 passed");
    let ending =
        Vec::from_iter(run.stdout.lines().skip(4).map(|line| line.split(':').next().unwrap()));
    assert_eq!(ending, ["verdict", "slowest", "most memory", "3 passed, 0 failed"]);
    assert!(
        run.stdout.contains(" ms of 2000 ms, on ") && run.stdout.contains(" MB of 256 MB, on ")
    );
}

#[cfg(unix)]
#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_large_output_is_measured_in_bytes() {
    let folder = crate::folder_with(&[("a.in", &"7\n".repeat(40 << 20))]);
    fs::hard_link(folder.path().join("a.in"), folder.path().join("a.out")).unwrap();
    let test = |script| {
        judge_in(
            folder.path(),
            &["test", "1", "--cases=.", PATIENT[0], PATIENT[1], "--", "sh", "-c", script],
        )
    };
    test("cat").assert(0, "1 passed");
    assert!(test("head -c 40000000 /dev/zero | tr '\\0' '\\377'")
        .stdout
        .contains("line 1: expected"));
}

#[test]
fn the_version_heads_the_first_section_of_the_changelog() {
    let changelog = std::fs::read_to_string("../CHANGELOG.md").unwrap();
    let heading = changelog.lines().find_map(|line| line.strip_prefix("## ")).unwrap();
    assert_eq!(crate::judge(&["--version"]).stdout, format!("boj-judge {heading}\n"));
}
