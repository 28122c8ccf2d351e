//! A crate's tests run a solution as the judge does.
#![cfg(unix)]

use std::fs;

/// The report of a shell script on one fixture whose answer is `answer`, or why it fails.
fn run(metadata: &str, answer: &str, script: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("metadata.yaml", metadata), ("a.out", answer), ("a.in", script)] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    // The shell reads the script as its input.
    let report =
        std::panic::catch_unwind(|| testkit::run_fixture("sh", &folder.path().join("a.in")));
    report.map_err(|panic| *panic.downcast().unwrap())
}

#[test]
fn an_endless_loop_fails_and_the_stack_is_large() {
    let error = run("timeLimitMs: 50", "", "while :; do :; done").unwrap_err();
    assert!(
        error.contains("it used more than 0.2 s") || error.contains("clock ran out"),
        "{error}"
    );
    if cfg!(target_os = "linux") {
        run("", "1048576", "ulimit -s").unwrap();
    }
}

#[test]
fn the_comparison_is_that_of_the_metadata() {
    assert!(run("", "0.5", "echo 0.50").unwrap_err().contains("`tolerance: 1e-9`"));
    assert!(run("tolerance: 1e-6", "0.5", "echo 0.50").unwrap().ends_with("stdout:\n  0.5\n"));
    assert!(run("tolerance: 1e-6", "0.5", "echo 0.51").unwrap_err().contains(r#"expected "0.5""#));
    assert!(run("compare: tokens", "A b", "echo a; echo B").is_ok());
    assert!(run("baekjoon: 1", "1 2", "echo 1; echo 2").is_ok());
    assert!(run("compare: words", "", "").unwrap_err().contains("`tokens` or `lines`"));
    assert!(run("tolerance: 1,5", "", "").unwrap_err().contains("such as 1e-6"));
}
