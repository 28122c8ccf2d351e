//! Inputs that are grown to a problem's limits, and the cache that keeps them.

use crate::{folder_with, has_tool, judge_command, Run};
use pretty_assertions::assert_eq;
use std::fs;
use tempfile::TempDir;

const GENERATOR: &str = r#"#include <stdio.h>
    #include <stdlib.h>
    int main(int count, char **words) {
        int seed = atoi(words[1]), length = 3 + seed % 5;
        printf("%d\n", length);
        for (int i = 1; i <= length; i++) printf("%d%c", 90000 + (seed + i) % 7, i < length ? ' ' : '\n');
    }"#;

/// It allows a list of at most 50,000 numbers, on one line.
const VALIDATOR: &str = r#"#include <stdio.h>
    int main() {
        int length, number;
        if (scanf("%d", &length) != 1 || length < 1 || length > 50000 || getchar() != '\n') return 1;
        while (length--) if (scanf("%d", &number) != 1 || getchar() != (length ? ' ' : '\n')) return 1;
        return getchar() != EOF;
    }"#;

/// Prints the sum of the list, which it keeps in the type `total`. `more` runs before that.
fn sum(total: &str, more: &str) -> String {
    format!(
        r#"#include <stdio.h>
        int main() {{
            int length, number;
            {total} sum = 0;
            scanf("%d", &length);
            for (int i = 0; i < length; i++) scanf("%d", &number), sum += number;
            {more}
            printf("%lld\n", (long long) sum);
        }}"#
    )
}

fn problem() -> TempDir {
    folder_with(&[
        ("p/metadata.yaml", "timeLimitMs: 30000"),
        ("p/generator.c", GENERATOR),
        ("p/validator.c", VALIDATOR),
        ("p/correct.c", &sum("long long", "")),
        ("overflows.c", &sum("unsigned", "")),
    ])
}

fn judge(folder: &TempDir, arguments: &[&str]) -> Run {
    Run::of(judge_command(folder.path(), arguments).env("BOJ_JUDGE_CACHE", "cache"))
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_sum_that_overflows_shows_at_the_limit_and_the_input_is_kept() {
    if !has_tool("gcc") {
        return;
    }
    let folder = problem();
    let run = judge(&folder, &["test", "p", "overflows.c"]);
    for sign in [
        "growing inputs",
        "wrong answer on grown-stretched",
        "grown from generator.c --seed ",
        "largest input: 300006 bytes",
    ] {
        run.assert(1, sign);
    }
    let kept = run.stdout.lines().find_map(|line| line.strip_prefix("  the input is in ")).unwrap();
    assert_eq!(
        judge(&folder, &["gen", "p", "grown-stretched"]).stdout,
        fs::read_to_string(kept).unwrap()
    );
    let run = judge(&folder, &["test", "p", "p/correct.c"]);
    assert!(
        run.status == Some(0) && run.stderr.is_empty() && !run.stdout.contains("not tested"),
        "{run:?}"
    );
    judge(&folder, &["test", "p", "overflows.c", "--no-grow"]).assert(0, "speed was not tested");

    // Nothing that is kept outlives a program that it came from.
    let change =
        |name: &str, text: &str| fs::write(folder.path().join("p").join(name), text).unwrap();
    change("validator.c", &VALIDATOR.replace("50000", "500"));
    judge(&folder, &["test", "p", "overflows.c"]).assert(0, "largest input: 3004 bytes");
    change("correct.c", &sum("long long", "sum++;"));
    judge(&folder, &["test", "p", "overflows.c"]).assert(1, "0 passed");
    change("generator.c", "int main() { return 0; }");
    judge(&folder, &["test", "p", "overflows.c"]).assert(2, "is not legal");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_grown_input_is_dropped_unless_the_right_solutions_vouch_for_it() {
    if !has_tool("gcc") {
        return;
    }
    let folder = problem();
    for (file, on_long_lists) in
        [("correct.c", "return 1;"), ("correct.c", "sum = -1;"), ("correct_other.c", "sum++;")]
    {
        fs::write(folder.path().join("p/correct.c"), sum("long long", "")).unwrap();
        fs::write(
            folder.path().join("p").join(file),
            sum("long long", &format!("if (length > 9) {on_long_lists}")),
        )
        .unwrap();
        judge(&folder, &["test", "p", "overflows.c"])
            .assert(0, "speed was not tested: no input could be grown");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_input_on_which_the_reference_overflows_is_dropped() {
    if !has_tool("gcc") {
        return;
    }
    let folder = problem();
    // The sum wraps around to a number that looks like any other answer.
    fs::write(folder.path().join("p/correct.c"), sum("int", "")).unwrap();
    fs::write(folder.path().join("exact.c"), sum("long long", "")).unwrap();
    judge(&folder, &["test", "p", "exact.c"]).assert(0, "verdict: accepted");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_limit_on_the_last_line_is_raised_and_the_sizes_are_shown() {
    if !has_tool("gcc") {
        return;
    }
    let folder = problem();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("p/generator.c", &GENERATOR.replace("'\\n');", r#"'\n'); puts("3");"#));
    let last_line = r#"if (scanf("%d", &number) != 1 || number < 1 || number > 10000 || getchar() != '\n') return 1;
        return getchar() != EOF;"#;
    write("p/validator.c", &VALIDATOR.replace("return getchar() != EOF;", last_line));
    write("wrong.c", &sum("long long", r#"scanf("%d", &number); sum += number == 10000;"#));
    let run = judge(&folder, &["test", "p", "wrong.c"]);
    run.assert(1, "-raised");
    run.assert(1, "sizes reached: `50000");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_new_tolerance_brings_back_the_inputs_that_were_dropped() {
    if !has_tool("gcc") {
        return;
    }
    let folder = problem();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("p/correct_other.c", &sum("long long", "if (length > 9) sum++;"));
    judge(&folder, &["test", "p", "overflows.c"]).assert(0, "speed was not tested");
    write("p/metadata.yaml", "timeLimitMs: 30000\ntolerance: 1e-6");
    judge(&folder, &["test", "p", "overflows.c"]).assert(1, "wrong answer on grown-");
}

#[test]
fn a_large_input_of_the_problems_own_counts_as_a_test_of_speed() {
    let folder = folder_with(&[("p/1.in", &"1 ".repeat(1_000_000)), ("p/1.out", "")]);
    let run = judge(&folder, &["test", "p", "--", "true"]);
    run.assert(0, "largest input: 2000000 bytes");
    assert!(!run.stdout.contains("not tested"), "{run:?}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_search_that_is_cut_short_says_so_and_goes_on_in_the_next_run() {
    if !has_tool("gcc") {
        return;
    }
    let folder = problem();
    // It takes 14 s for the first long list, as on a busy machine.
    let pause = format!(
        r#"if (length > 9 && !fopen({0:?}, "r")) fopen({0:?}, "w"), sleep(14); while (length--)"#,
        folder.path().join("paused")
    );
    let validator =
        format!("#include <unistd.h>\n{}", VALIDATOR.replace("while (length--)", &pause));
    fs::write(folder.path().join("p/validator.c"), validator).unwrap();
    judge(&folder, &["test", "p", "p/correct.c"]).assert(0, "cut short");
    judge(&folder, &["test", "p", "overflows.c"]).assert(1, "largest input: 300006 bytes");
}

#[test]
fn a_right_solution_is_built_under_the_standard_that_a_solution_gets() {
    if !has_tool("g++") {
        return;
    }
    let standard = "#include <cstdio>\nint main() { printf(\"%ld\\n\", __cplusplus); }";
    let folder = folder_with(&[("p/correct.cpp", standard), ("p/1.in", "1\n")]);
    let run = judge(&folder, &["test", "./p", "p/correct.cpp"]);
    assert_eq!(run.status, Some(0), "{}", run.stdout);
}
