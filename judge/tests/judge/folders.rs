//! Problems from a folder, from flags and from a crate.

use crate::{folder_with, has_tool, judge_command, judge_in, Run, PATIENT};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const ROOMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/problems/rooms");
const SPLIT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/problems/split");

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    entries.map(|name| name.into_string().unwrap()).sorted().collect()
}

/// A folder with `problem` copied to `p`, and a wrong solution to `ROOMS`.
fn copy_of(problem: &str) -> TempDir {
    let right = fs::read_to_string(format!("{ROOMS}/correct.c")).unwrap();
    let folder = folder_with(&[("wrong.c", &format!("#define DIAGONALS\n{right}"))]);
    fs::create_dir(folder.path().join("p")).unwrap();
    for name in names_in(problem.as_ref()) {
        fs::copy(Path::new(problem).join(&name), folder.path().join("p").join(name)).unwrap();
    }
    folder
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_folder_is_tested_hunted_and_generated_from_but_not_written_to() {
    if !has_tool("gcc") {
        return;
    }
    let folder = copy_of(ROOMS);
    let judge = |arguments: &[&str]| judge_in(folder.path(), arguments);
    let run = judge(&["test", "p", "p/correct.c", "--no-grow"]);
    assert!(run.stdout.starts_with("p: 1.5 s and 128 MB"), "{run:?}");
    assert!(run.status == Some(0) && run.stdout.ends_with("102 passed, 0 failed\n"), "{run:?}");

    let run = judge(&["test", "p", "wrong.c"]);
    let failure = run.stdout.lines().find(|line| line.starts_with("wrong answer")).unwrap();
    let kept = run.stdout.lines().find_map(|line| line.strip_prefix("  the input is in "));
    let again = judge(&["gen", "p", "--seed", failure.rsplit(' ').next().unwrap()]).stdout;
    assert_eq!(again, fs::read_to_string(kept.unwrap()).unwrap());
    assert_eq!(judge(&["gen", "p", "--list"]).stdout, "generator_plan.c\n");

    // Two rooms that share a corner are the least that can fail.
    let run = judge(&["hunt", "p", "wrong.c", "--save=corner"]);
    assert_eq!((run.status, &run.stdout[..]), (Some(1), "2 2\n#.\n.#\n"), "{run:?}");
    assert!(!run.stderr.contains("building") && !run.stderr.contains("warning"), "{run:?}");
    assert_eq!(fs::read_to_string(folder.path().join("fixtures/p/corner.out")).unwrap(), "2\n");
    assert_eq!(names_in(&folder.path().join("p")), names_in(ROOMS.as_ref()));
}

#[test]
fn with_no_validator_the_original_is_kept_too() {
    if !has_tool("gcc") {
        return;
    }
    let folder = copy_of(ROOMS);
    let flags = ["--generator=p/generator_plan.c", "--reference=p/correct.c"];
    let run = judge_in(folder.path(), &["hunt", "wrong.c", flags[0], flags[1]]);
    assert_eq!((run.status, &run.stdout[..]), (Some(1), "2 2\n#.\n.#\n"), "{run:?}");
    let (_, original) =
        run.stderr.trim_end().split_once("may be illegal; the original is in ").unwrap();
    assert!(fs::metadata(original).unwrap().len() > 200);
}

#[test]
fn a_checker_decides_between_right_answers() {
    if !has_tool("gcc") {
        return;
    }
    let folder = copy_of(SPLIT);
    let test = |flags: &[&str], script: &str| {
        let arguments = [&["test"], flags, &PATIENT, &["--", "sh", "-c", script]].concat();
        judge_in(folder.path(), &arguments)
    };
    let right = "read n; echo 2 $((n - 2)) ' '; echo";
    test(&["p"], right).assert(0, "verdict: accepted");
    test(&["p"], "echo 2 8").assert(1, "the checker rejects it");
    fs::write(folder.path().join("a.in"), "9").unwrap();
    fs::write(folder.path().join("a.out"), "4 5").unwrap();
    test(&["1", "--cases=."], right).assert(1, r#"expected "4 5", got "2 7""#);
    test(&["1", "--cases=.", "--checker=p/checker.c"], right).assert(0, "verdict: accepted");
}

#[test]
fn a_fault_of_the_problem_is_status_2_and_names_its_file() {
    if !has_tool("gcc") {
        return;
    }
    let fails = Some("int main() { return 7; }");
    for (problem, file, text, message) in [
        (ROOMS, "generator_plan.c", fails, "generator p/generator_plan.c failed"),
        (
            ROOMS,
            "generator_plan.c",
            Some("int main() { puts(\"0 0\"); }"),
            "generator_plan.c --seed",
        ),
        (ROOMS, "correct.c", fails, "reference p/correct.c failed"),
        (ROOMS, "correct.c", Some("broken"), "cannot build the reference p/correct.c"),
        (ROOMS, "correct.c", Some("#include <boost/missing.h>"), "It needs Boost"),
        (ROOMS, "validator.c", fails, "validator p/validator.c"),
        (ROOMS, "validator.c", Some("#include \"testlib.h\""), "--testlib"),
        (ROOMS, "metadata.yaml", Some("interactive: true"), "interactive"),
        (ROOMS, "metadata.yaml", Some("title: ["), "metadata.yaml"),
        (SPLIT, "checker.c", fails, "checker p/checker.c failed"),
        (SPLIT, "checker.c", None, "no checker"),
    ] {
        let (folder, right) = (copy_of(problem), format!("{problem}/correct.c"));
        let file = folder.path().join("p").join(file);
        text.map_or_else(|| fs::remove_file(&file), |text| fs::write(&file, text)).unwrap();
        for command in ["test", "hunt"] {
            let run = judge_in(folder.path(), &[command, "p", &right]);
            assert!(run.status == Some(2) && run.stderr.contains(message), "{message}: {run:?}");
        }
    }
    let folder = folder_with(&[("p/a.in", "1")]);
    let run = judge_in(folder.path(), &["test", "p", "--", "cat"]);
    assert!(run.status == Some(2) && run.stderr.contains("no right solution"), "{run:?}");
}

#[test]
fn testlib_is_found_in_the_folder_in_the_repository_or_by_flag() {
    if !has_tool("g++") {
        return;
    }
    let header = |number: u8| format!("#include <cstdio>\nconst int WHERE = {number};");
    let folder = folder_with(&[
        ("third_party/testlib/testlib.h", &header(1)),
        ("boj/1/generator.cpp", "#include \"testlib.h\"\nint main() { printf(\"%d\", WHERE); }"),
        ("mine/testlib.h", &header(3)),
    ]);
    let generate =
        |flags: &[&str]| judge_in(folder.path(), &[&["gen", "boj/1"], flags].concat()).stdout;
    assert_eq!(generate(&[]), "1\n");
    fs::write(folder.path().join("boj/1/testlib.h"), header(2)).unwrap();
    assert_eq!([generate(&[]), generate(&["--testlib=mine/testlib.h"])], ["2\n", "3\n"]);
}

#[test]
fn a_crate_is_a_problem_and_a_solution() {
    let package =
        |name: &str| format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2021'");
    let folder = folder_with(&[
        ("Cargo.toml", "[workspace]\nmembers = ['bfs-core', 'cses-seven']\nresolver = '2'"),
        ("bfs-core/Cargo.toml", &package("bfs-core")),
        ("bfs-core/src/lib.rs", ""),
        ("cses-seven/Cargo.toml", &package("cses-seven")),
        ("cses-seven/src/main.rs", "fn main() { print!(\"7\") }"),
        ("fixtures/cses-seven/a.in", ""),
        ("fixtures/cses-seven/a.out", "7"),
        ("fixtures/cses-seven/invalid/b.in", ""),
    ]);
    let judge = |arguments: &[&str]| {
        Run::of(judge_command(folder.path(), arguments).env("CARGO_TARGET_DIR", "target"))
    };
    let run = judge(&["test", "cses-seven"]);
    assert!(
        run.stdout.ends_with("1 passed, 0 failed\n") && !run.stderr.contains("warning"),
        "{run:?}"
    );
    judge(&["test", "cses-seven", "--", "echo", "8"]).assert(1, r#"expected "7", got "8""#);
    assert!(judge(&["test", "fire3", "cses-seven"]).stdout.contains(r#"expected "1", got "7""#));
    let main = folder.path().join("cses-seven/src/main.rs");
    fs::write(&main, "fn main() {\n    panic!(\"out of luck\")\n}").unwrap();
    let mut with_backtrace = judge_command(folder.path(), &["test", "cses-seven"]);
    Run::of(with_backtrace.env("CARGO_TARGET_DIR", "target").env("RUST_BACKTRACE", "1"))
        .assert(1, "since it panicked at cses-seven/src/main.rs:2:5: out of luck");
    if cfg!(target_os = "linux") {
        // The first run takes away the program that Cargo built, as a new build would.
        let built = folder.path().join("target/judge/cses-seven");
        fs::write(
            &main,
            format!("fn main() {{ let _ = std::fs::remove_file({built:?}); print!(\"7\") }}"),
        )
        .unwrap();
        fs::write(folder.path().join("fixtures/cses-seven/b.in"), "").unwrap();
        fs::write(folder.path().join("fixtures/cses-seven/b.out"), "7").unwrap();
        judge(&["test", "cses-seven"]).assert(0, "2 passed");
        assert!(!built.exists());
    }
    fs::write(main, "fn main() { 7 }").unwrap();
    let run = judge(&["test", "cses-seven"]);
    assert!(run.status == Some(1) && run.stderr.contains("mismatched types"), "{run:?}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn hunt_saves_no_input_that_may_be_illegal_and_needs_a_generator_that_varies() {
    if !has_tool("python3") {
        return;
    }
    let folder = folder_with(&[
        ("p/generator.py", "import sys; print(100 + int(sys.argv[1]) % 100)"),
        ("p/correct.py", "print(input())"),
        ("same.py", "print(100)"),
    ]);
    judge_in(folder.path(), &["hunt", "p", "--save=found", "--shrink-seconds=1", "--", "true"])
        .assert(1, "saved");
    let saved = std::fs::read_to_string(folder.path().join("fixtures/p/found.in")).unwrap();
    assert!((100..200).contains(&saved.trim().parse().unwrap()), "{saved}");
    judge_in(folder.path(), &["hunt", "p", "--generator=same.py", "--", "cat"])
        .assert(2, "the same input");
}
