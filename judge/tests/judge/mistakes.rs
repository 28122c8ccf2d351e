//! The judge convicts each usual mistake, and only those.

use crate::{judge, judge_in, judge_mistake, solution, Run, PATIENT};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::fs;

const FIRE: &[&str] = &["4179", "5427"];
const WRONG: &[&str] = &["wrong answer"];
const WRONG_OR_CRASH: &[&str] = &["wrong answer", "runtime error"];

/// The problems, the mistake, and its verdict.
const SMALL: [(&[&str], &str, &[&str]); 14] = [
    (FIRE, "person-moves-first", WRONG),
    (FIRE, "one-fire-is-read", WRONG),
    (FIRE, "never-burns-is-time-0", WRONG),
    (FIRE, "tie-is-allowed", WRONG),
    (FIRE, "border-start-gives-0", WRONG),
    (FIRE, "border-start-gives-2", WRONG),
    (FIRE, "sides-swapped", WRONG_OR_CRASH),
    (&["5427"], "previous-case-is-left", WRONG),
    (&["5427"], "fire-walks-in-old-rows", WRONG),
    (&["5427"], "fire-walks-in-old-columns", WRONG),
    (&["16973"], "start-is-not-the-finish", WRONG),
    (&["16973"], "finish-is-not-checked", WRONG),
    (&["16973"], "sides-swapped", WRONG),
    (&["16973"], "edge-is-off-by-one", WRONG),
];
const LARGE: [(&[&str], &str, &[&str]); 5] = [
    (FIRE, "no-visited-set", &["time limit", "memory limit"]),
    (&["4179"], "one-search-for-each-fire", &["time limit"]),
    (&["16973"], "each-wall-is-painted", &["time limit"]),
    (FIRE, "queue-overflows", &["runtime error"]),
    (&["16973"], "whole-rectangle-is-checked", &["time limit"]),
];

fn inputs_tried(hunt: &Run) -> usize {
    let (_, count) = hunt.stderr.split_once("no fault found in ").unwrap();
    count.split(' ').next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn test_rejects_each_mistake_and_keeps_the_input() {
    for (problems, mistake, verdicts) in SMALL.into_iter().chain(LARGE) {
        for &problem in problems {
            let folder = tempfile::tempdir().unwrap();
            let limit = if verdicts.contains(&"time limit") {
                &["--time-limit", "1"][..]
            } else {
                &PATIENT
            };
            let program = solution(problem);
            let run = judge_in(
                folder.path(),
                &[&["test", problem], limit, &["--", &program, problem, mistake]].concat(),
            );
            assert_eq!(run.status, Some(1), "{mistake}: {run:?}");
            let is_convicted = run
                .stdout
                .lines()
                .any(|line| verdicts.iter().any(|verdict| line.starts_with(verdict)));
            assert!(
                is_convicted && run.stdout.ends_with(" 1 failed\n"),
                "{mistake}: {}",
                run.stdout
            );
            let kept = run.stdout.lines().find_map(|line| line.strip_prefix("  the input is in "));
            assert!(fs::metadata(kept.unwrap()).unwrap().len() > 0);
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn hunt_shrinks_each_small_mistake() {
    let mut found = String::new();
    for (problems, mistake, _) in SMALL {
        for &problem in problems {
            let run = judge_mistake(&["hunt", "--seconds", "300"], problem, mistake);
            assert!(run.status == Some(1) && run.stdout.len() < 200, "{mistake}: {run:?}");
            found += &format!("{problem} {mistake}: {}\n", run.stdout.lines().join(" / "));
        }
    }
    insta::assert_snapshot!(found);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn without_a_mistake_the_same_programs_pass() {
    for problem in ["4179", "5427", "16973"] {
        let run = judge_mistake(&["test", PATIENT[0], PATIENT[1]], problem, "none");
        assert!(
            run.status == Some(0) && run.stdout.contains("not the real judge's data"),
            "{run:?}"
        );
        let run = judge_mistake(&["hunt", "--seconds", "0.5"], problem, "none");
        assert_eq!((run.status, &run.stdout[..]), (Some(0), ""));
        assert!(inputs_tried(&run) > 0, "{run:?}");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_finish_on_a_wall_is_named_and_can_be_left_out() {
    let run = judge_mistake(
        &["test", "--keep-going", PATIENT[0], PATIENT[1]],
        "16973",
        "finish-is-not-checked",
    );
    let failures = run.stdout.lines().filter(|line| line.starts_with("wrong answer")).collect_vec();
    assert!(
        failures.len() > 1 && failures.iter().all(|line| line.ends_with("finish-on-wall")),
        "{failures:?}"
    );
    let judge = |command: &[&str]| judge_mistake(command, "16973", "finish-is-not-checked");
    judge(&["test", "--time-limit=30", "--no-finish-on-wall"]).assert(0, "verdict: accepted");
    // The hunt must get past the input at which it finds the mistake without the flag.
    let found = judge(&["hunt", "--seconds=300"]).stderr;
    let found_at = found.split_once("a fault in input ").unwrap().1.split(';').next().unwrap();
    let gets_past = |seconds: &&str| {
        let run = judge(&["hunt", "--seconds", seconds, "--no-finish-on-wall"]);
        assert_eq!(run.status, Some(0), "{run:?}");
        inputs_tried(&run) > found_at.parse().unwrap()
    };
    assert!(["1", "5", "60"].iter().any(gets_past));
}

#[test]
fn hunt_saves_a_fixture_once() {
    let (folder, program) = (tempfile::tempdir().unwrap(), solution("4179"));
    let hunt = |name, mistake| {
        judge_in(folder.path(), &["hunt", "4179", "--save", name, "--", &program, "4179", mistake])
    };
    let saved = || {
        ["in", "out"].map(|end| {
            fs::read_to_string(folder.path().join(format!("fixtures/boj4179/edge.{end}"))).unwrap()
        })
    };
    assert_eq!(hunt("edge", "border-start-gives-0").stdout, "1 1\nJ\n");
    hunt("edge", "tie-is-allowed").assert(2, "exists already");
    hunt("../edge", "tie-is-allowed").assert(2, "a fixture's name");
    assert_eq!(saved(), ["1 1\nJ\n", "1\n"]);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn bench_checks_answers() {
    let run = judge_mistake(&["bench", "--runs", "1"], "4179", "queue-overflows");
    let row = |shape: &str| run.stdout.lines().find(|line| line.starts_with(shape)).unwrap();
    assert!(run.status == Some(1) && row("hall").ends_with("runtime error"), "{run:?}");
    assert!(row("blaze").ends_with("MB") || row("blaze").ends_with("n/a"), "{run:?}");
    judge(&["bench", "4179"]).assert(2, "name a solution to time");
}
