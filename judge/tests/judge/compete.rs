//! A repository that cargo-compete has made.

use crate::{folder_with, judge_in};
use std::fs;

const MANIFEST: &str = "[package]\nname = 'abc1'\nversion = '0.1.0'\nedition = '2018'
    [package.metadata.cargo-compete.bin]
    abc1-a = { alias = 'a', problem = 'https://atcoder.jp/contests/abc1/tasks/abc1_a' }
    [[bin]]\nname = 'abc1-a'\npath = 'src/bin/a.rs'";

#[test]
fn its_cases_limits_comparison_and_judge_are_used() {
    let folder = folder_with(&[
        ("compete.toml", "test-suite = '{{ manifest_dir }}/{{ contest }}/{{ bin_alias }}.yml'"),
        ("Cargo.toml", MANIFEST),
        ("src/bin/a.rs", r#"fn main() { #[cfg(atcoder)] println!("0.5001") }"#),
        ("abc1/a/in/more.txt", ""),
        ("abc1/a/out/more.txt", "0.5"),
    ]);
    let test_with = |way: &str| {
        let cases = "cases:\n- name: ../sample\n  in: |\n    1\n  out: |\n    0.5\n";
        let more = "extend:\n- { type: Text, path: ./a, in: /in/*.txt, out: /out/*.txt }";
        let suite = format!("type: Batch\ntimelimit: 11s 500ms\nmatch: {way}\n{cases}{more}");
        fs::write(folder.path().join("abc1/a.yml"), suite).unwrap();
        judge_in(folder.path(), &["test"])
    };
    let run = test_with("{ Float: { relative_error: ~, absolute_error: 1e-3 } }");
    run.assert(0, "a: 11.5 s and 1024 MB");
    run.assert(0, "2 passed");
    test_with("Lines").assert(1, "wrong answer on case-1 (src/bin/a.rs)");
    test_with("{ Checker: { cmd: 'grep 0.6 \"$ACTUAL_OUTPUT\"', shell: Bash } }")
        .assert(1, "rejects it");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4, "nothing is written there");
}
