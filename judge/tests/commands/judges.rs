//! A bundle takes the form that its judge needs.

use crate::cutting::area;
use crate::Copy;
use pretty_assertions::assert_eq;

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_flag_or_the_page_picks_the_limit() {
    let workspace = Copy::new();
    let has_comments = |bundle: String| bundle.contains("\t// ");
    assert!(!has_comments(workspace.quick_bundle("0")));
    workspace
        .write("fixtures/boj0/metadata.yaml", "externalLink: https://open.kattis.com/problems/a");
    assert!(has_comments(workspace.quick_bundle("0")));
    let [bundle, _] = workspace.judge(&["bundle", "--no-verify", "0", "--for=codeforces"]).unwrap();
    assert!(!has_comments(bundle));
    let [_, notes] = workspace.judge(&["bundle", "--no-verify", "0", "--for=cses"]).unwrap();
    assert!(notes.contains("may not suit CSES"), "{notes}");
    assert!(workspace.judge(&["bundle", "0", "--for=mars"]).unwrap_err().contains("atcoder, "));
}

#[test]
fn a_pasted_file_must_fit_with_longer_line_ends() {
    let workspace = Copy::empty();
    let within = |judge, limit: usize| {
        workspace.bundle_text(&area("", ""), &[judge, &format!("--max-bytes={limit}")]).unwrap()
    };
    let size = within("--for=kattis", 64_000).len();
    assert_eq!(within("--for=kattis", size).len(), size);
    assert!(within("--for=dmoj", size).replace('\n', "\r\n").len() <= size);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_let_chain_needs_a_judge_with_edition_2024() {
    let workspace = Copy::new();
    let solution =
        area("", "if let Some(half) = size.rows.checked_div(2) && half > 9 { dbg!(half); }");
    let bundle = workspace.bundle_text(&solution, &[]).unwrap();
    assert!(bundle.starts_with("// This file needs Rust edition 2024: rustc --edition 2024 "));
    assert_eq!(workspace.output_of(&bundle, &["--edition=2024"], "2 3"), "6\n");
    let error = workspace.bundle_text(&solution, &["--for=kattis"]).unwrap_err();
    assert!(error.contains("only as edition 2024, but Kattis has edition 2021"), "{error}");

    let manifest = workspace.read("boj0/Cargo.toml").replace("rust-version = \"1.70\"", "");
    workspace.write(
        "boj0/Cargo.toml",
        &manifest.replace("edition.workspace = true", "edition = \"2024\""),
    );
    workspace.set_program(&solution);
    let [bundle, _] = workspace.judge(&["bundle", "--no-verify", "0"]).unwrap();
    assert!(bundle.contains("--edition 2024 "));
    let older = area("", "let gen = 0; dbg!(gen);");
    let error = workspace.bundle_text(&older, &["--for=library-checker"]).unwrap_err();
    assert!(
        error.contains("only as edition 2021, but Library Checker has edition 2024"),
        "{error}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_solution_may_use_the_crates_of_its_judge() {
    let workspace = Copy::new();
    let manifest = workspace.read("boj0/Cargo.toml");
    let dependencies = "[dependencies]\nitertools.workspace = true";
    workspace.write("boj0/Cargo.toml", &manifest.replace("[dependencies]", dependencies));
    let solution = r#"use itertools::Itertools;
        fn main() { println!("{}", bfs_core::ORTHOGONAL.iter().combinations(2).count()) }"#;
    workspace.set_program(solution);
    let [bundle, notes] = workspace.judge(&["bundle", "0", "--for=atcoder"]).unwrap();
    assert!(bundle.contains(solution) && notes.is_empty(), "{notes}");
    assert_eq!(workspace.bundle_text(solution, &["--for=atcoder"]).unwrap(), bundle);
    let mut run = workspace.command(&["run", "mine.rs", "--for=atcoder"]);
    assert_eq!(run.env("CARGO_PROFILE_RELEASE_PANIC", "abort").output().unwrap().stdout, b"6\n");
    let error = workspace.judge(&["bundle", "0", "--for=dmoj"]).unwrap_err();
    assert!(error.contains("crate itertools outside its tests, but DMOJ is not known"), "{error}");
    workspace.set_program(&solution.replace("combinations", "no_such_method"));
    assert!(workspace.judge(&["bundle", "0", "--for=atcoder"]).unwrap_err().contains("main.rs:2"));
}

#[test]
fn a_name_of_the_solution_is_no_crate() {
    let workspace = Copy::empty();
    let top = "use std::{num::Wrapping}; mod itertools { pub const NONE: u8 = 0; }";
    workspace.bundle_text(&area(top, "dbg!(Wrapping(itertools::NONE));"), &[]).unwrap();
    workspace.bundle_text(&area("", "let num = 1_u8; dbg!(num as usize);"), &[]).unwrap();
}

#[test]
fn a_program_that_only_fits_its_limits_when_optimised_is_accepted() {
    let workspace = Copy::new();
    // The optimiser turns this loop into a formula.
    workspace.set_program(
        "fn main() { let mut sum = 0_u64; for n in 0..1 << 32 { sum += n } println!(\"{sum}\"); }",
    );
    std::fs::remove_dir_all(workspace.path("fixtures/boj0")).unwrap();
    std::fs::create_dir(workspace.path("fixtures/boj0")).unwrap();
    workspace.write("fixtures/boj0/only.in", "\n");
    workspace.write("fixtures/boj0/only.out", "9223372034707292160\n");
    workspace.write("fixtures/boj0/metadata.yaml", "timeLimitMs: 300");
    assert!(workspace.bundle("0").contains("let mut sum"));
}

#[test]
fn a_judge_on_windows_refuses_what_only_unix_has() {
    let workspace = Copy::empty();
    for (code, is_refused) in [
        ("use std::os::unix::io::AsRawFd;", true),
        ("#[cfg(ONLINE_JUDGE)] use std::os::{fd::RawFd};", true),
        ("#[cfg(unix)] mod fast { use std::os::unix::io::AsRawFd; }", false),
    ] {
        let bundle =
            workspace.bundle_text(&format!("fn main() {{}}\n{code}"), &["--for=codeforces"]);
        let error = bundle.err().unwrap_or_default();
        assert_eq!(error.contains("mine.rs:2: it uses `std::os::"), is_refused, "{error}");
        assert_eq!(error.is_empty(), !is_refused);
    }
}
