//! Cutting the library is never why a bundle fails, or swells.

use crate::Copy;
use pretty_assertions::assert_eq;

/// A solution that prints 6 for `2 3`, with `top` above it and `line` in it.
pub fn area(top: &str, line: &str) -> String {
    format!(
        r#"{top}
        use bfs_core::*;
        fn main() -> std::process::ExitCode {{
            run("", |input, output| {{
                let size = input.size()?;
                {line}
                Ok(writeln!(output, "{{}}", size.rows * size.cols)?)
            }})
        }}"#
    )
}

fn library_of(bundle: &str) -> &str {
    bundle.split_once("\nmod bfs_core {").unwrap().1
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn lines_that_use_nothing_add_nothing() {
    let workspace = Copy::empty();
    let plain = workspace.bundle_text(&area("", ""), &[]).unwrap();
    for (top, line) in [
        ("#![allow(warnings)]", ""),
        ("#![cfg_attr(unix, forbid(unsafe_code, unused))]", ""),
        ("#!/usr/bin/env -S cargo +nightly -Zscript", ""),
        ("", r#"#[cfg(feature = "local")] let _log = String::new();"#),
        ("", "#[cfg(debug_assertions)] let _ = [1].iter().map(|one| one + 1).count();"),
        (
            "#[cfg(windows)] use std::os::windows::io;",
            "#[cfg(windows)] let _ = String::from(\"\");",
        ),
    ] {
        let bundle = workspace.bundle_text(&area(top, line), &[]).unwrap();
        assert_eq!(library_of(&bundle), library_of(&plain), "{top}{line}");
    }
}

#[test]
fn an_unused_import_keeps_only_its_type() {
    let workspace = Copy::empty();
    let bundle = workspace.bundle_text(&area("use bfs_core::Wave;", ""), &[]).unwrap();
    assert!(bundle.len() <= 19_400, "{}", bundle.len());
    assert_eq!(workspace.output_of(&bundle, &["--edition=2021"], "2 3"), "6\n");
}

#[test]
fn code_for_another_build_keeps_what_it_uses() {
    let workspace = Copy::empty();
    let line = r#"#[cfg(feature = "local")] writeln!(output, "{}", !BitGrid::new(size))?;"#;
    let bundle = workspace.bundle_text(&area("", line), &[]).unwrap();
    assert!(!bundle.contains("Legend"));
    let local = ["--edition=2021", "--cfg", r#"feature="local""#];
    assert_eq!(workspace.output_of(&bundle, &local, "1 3"), "###\n3\n");
}

#[test]
fn a_bundle_is_verified_as_an_optimised_build() {
    let workspace = Copy::empty();
    let top = "#[cfg_attr(not(debug_assertions), derive(Debug))] struct Seen(bfs_core::BitGrid);";
    let bundle = workspace.bundle_text(&area(top, "Seen(BitGrid::new(size));"), &[]).unwrap();
    workspace.output_of(&bundle, &["--edition=2021", "-Cdebug-assertions=off"], "2 3");
    let broken = area("", "#[cfg(not(debug_assertions))] missing();");
    assert!(workspace.bundle_text(&broken, &[]).unwrap_err().contains("mine.rs:6: cannot find"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_lower_limit_never_gives_a_larger_file() {
    let workspace = Copy::empty();
    let sizes = [64_001, 64_000, 63_999, 19_000, 15_000].map(|limit| {
        workspace.bundle_text(&area("", ""), &[&format!("--max-bytes={limit}")]).unwrap().len()
    });
    assert!(sizes.is_sorted_by(|more, less| more >= less) && sizes[4] < sizes[3], "{sizes:?}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_library_may_use_any_names() {
    let workspace = Copy::new();
    for file in judge_core::cases::files_in(&workspace.path("bfs-core/src"), 9).unwrap() {
        let text = std::fs::read_to_string(&file).unwrap();
        // Another module has a `Row`, and a `Vec` has `resize`.
        std::fs::write(file, text.replace("Goals", "Row").replace("push_word", "resize")).unwrap();
    }
    let [real, _] = workspace.judge(&["bundle", "--no-verify", "4179"]).unwrap();
    assert!(real.len() <= 90_000 && real.contains("fn resize("), "{}", real.len());
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_bundle_has_only_its_own_engine_and_no_pictures() {
    let workspace = Copy::new();
    let [four_way, any_steps] = ["mod frontier", "mod timed"];
    for (example, engine, others) in [
        ("distances", four_way, [any_steps, "mod dijkstra", "fn wrapping_step"]),
        ("wall_budget", any_steps, [four_way, "mod bfs ", "fn permutations"]),
        ("cave", "mod dijkstra", ["mod guided", "mod cost_tuples", "for [Step; N]"]),
    ] {
        let source = workspace.read(&format!("bfs-core/examples/{example}.rs"));
        let bundle = workspace.bundle_text(&source, &["--for=kattis"]).unwrap();
        assert!(bundle.contains(engine) && !bundle.contains("mod draw"), "{example}");
        let later_calls =
            ["dijkstra_from", "Bottleneck", "FromOne", "DIAGONAL", "fn get_mut", "Mul<"];
        assert!(!later_calls.iter().any(|call| bundle.contains(call)), "{example}");
        assert!(!others.iter().any(|other| bundle.contains(other)), "{example}");
    }
}

#[test]
fn a_panic_in_a_bundle_names_a_line_of_the_solution() {
    let workspace = Copy::empty();
    let top = r#"fn tell_line(panic: &std::panic::PanicHookInfo) {
        print!("{}", panic.location().unwrap().line());
        std::process::exit(0)
    }"#;
    let line = "std::panic::set_hook(Box::new(tell_line)); dbg!(Grid::new(size, 0)[size.last_cell() + (1, 0)]);";
    let bundle = workspace.bundle_text(&area(top, line), &[]).unwrap();
    let number = bundle.lines().position(|own| own.contains(line)).unwrap() + 1;
    assert_eq!(workspace.output_of(&bundle, &["--edition=2021"], "2 3"), number.to_string());
}
