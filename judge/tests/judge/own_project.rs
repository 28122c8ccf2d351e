//! The judge outside the checkout: in a user's package, and in a plain folder.

use crate::{folder_with, judge_in, PATIENT};
use std::fs;
use tempfile::TempDir;

const PRINTS_SIX: &str = r#"fn main() { println!("6") }"#;

fn project() -> TempDir {
    copy_of("tests/own-project", "contest/Cargo.toml")
}

/// A copy of a `stored` project, with bfs-core by path at the end of its `manifest`.
fn copy_of(stored: &str, manifest: &str) -> TempDir {
    let folder = folder_with(&[]);
    for file in judge_core::cases::files_in(stored.as_ref(), 9).unwrap() {
        let copy = folder.path().join(file.strip_prefix(stored).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    let manifest = folder.path().join(manifest);
    let library =
        format!("bfs-core.path = {:?}", concat!(env!("CARGO_MANIFEST_DIR"), "/../bfs-core"));
    fs::write(&manifest, fs::read_to_string(&manifest).unwrap() + &library).unwrap();
    folder
}

/// A plain folder with the solution `a.rs`, which must print 6.
fn folder_with_solution(text: &str) -> TempDir {
    folder_with(&[("a.rs", text), ("fixtures/a/1.in", "2 3"), ("fixtures/a/1.out", "6")])
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_package_is_judged_and_bundled_with_the_used_parts_of_its_own_libraries() {
    let project = project();
    let package = project.path().join("contest");
    judge_in(&package, &[&["test", "src/bin/rooms.rs"][..], &PATIENT].concat())
        .assert(0, "1 passed");
    let run = judge_in(&package, &["bundle"]);
    for used in ["macro_rules! raise", "fn larger", "const FLOOR", "struct Regions"] {
        run.assert(0, used);
    }
    assert!(!run.stdout.contains("is_prime") && !run.stdout.contains("#[test]"));

    fs::write(project.path().join("helpers/build.rs"), "fn main() {}").unwrap();
    judge_in(&package, &["bundle"]).assert(1, "build script");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_package_of_format_5_is_judged_bundled_and_extended() {
    let package = copy_of("tests/format-5", "Cargo.toml");
    for name in ["maze", "twice", "contest-a-double"] {
        judge_in(package.path(), &[&["test", name][..], &PATIENT].concat()).assert(0, "1 passed");
        judge_in(package.path(), &["bundle", name]).assert(0, "mod bfs_core");
    }
    judge_in(package.path(), &["new", "b"]).assert(0, "src/bin/b.rs");
    let read = |name: &str| fs::read(package.path().join(name)).unwrap();
    assert_eq!(read("src/bin/b.rs"), read("template.rs"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_trait_that_a_macro_implements_does_not_stop_the_cut() {
    let project = project();
    let library = "pub trait Ends { fn least() -> Self; fn most() -> Self; }
        macro_rules! ends { ($t:ty) => { impl Ends for $t { fn least() -> $t { 0 } fn most() -> $t { 6 } } } }
        ends!(u8);
        pub fn top<T: Ends>() -> T { T::most() }
        pub fn unused() {}";
    fs::write(project.path().join("helpers/src/lib.rs"), library).unwrap();
    let solution = r#"fn main() { println!("{}", helpers::top::<u8>()) }"#;
    fs::write(project.path().join("contest/src/bin/a.rs"), solution).unwrap();
    let run = judge_in(project.path(), &["bundle", "a"]);
    assert!(run.status == Some(0) && !run.stdout.contains("fn unused"), "{run:?}");
}

#[test]
fn new_starts_from_the_users_template_and_overwrites_nothing() {
    let project = project();
    let folder = folder_with(&[("other.rs", "fn main() {}")]);
    for (place, made) in
        [(project.path().join("contest"), "src/bin/b.rs"), (folder.path().into(), "b.rs")]
    {
        fs::write(place.join("template.rs"), PRINTS_SIX).unwrap();
        judge_in(&place, &["new", "b"]).assert(0, made);
        assert_eq!(fs::read_to_string(place.join(made)).unwrap(), PRINTS_SIX);
        assert!(place.join("fixtures/b").is_dir());
        judge_in(&place, &["new", "b"]).assert(1, "exists");
    }
    judge_in(folder.path(), &["new", "c", "--template=other.rs"]).assert(0, "c.rs");
    assert_eq!(fs::read_to_string(folder.path().join("c.rs")).unwrap(), "fn main() {}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_failure_names_the_line_that_may_lose_or_reorder_output() {
    let solution = |line: &str| {
        format!("use bfs_core::*;\nfn main() {{ run(\"\", |_, output| {{\n{line}\nOk(()) }}); }}")
    };
    for (line, status, words) in [
        ("write!(output, \"6\")?; println!();", 1, "`println` at a.rs:3 prints before"),
        ("write_line(output, 6)?; std::process::exit(0);", 1, "`exit` at a.rs:3 loses"),
        ("write_line(output, 6)?; if false { println!() }", 0, ""),
    ] {
        let folder = folder_with_solution(&solution(line));
        for command in ["test", "bundle"] {
            judge_in(folder.path(), &[command, "a.rs"]).assert(status, words);
        }
    }
    let folder = folder_with_solution(&solution(r#"bfs(3, [0], |_, _| {}); println!("6");"#));
    for command in ["test", "bundle"] {
        judge_in(folder.path(), &[command, "a.rs"]).assert(0, "unused `Bfs` that must be used");
    }
}

#[test]
fn a_bundle_checks_its_legend() {
    let folder = folder_with_solution(
        r##"fn main() { let _ = bfs_core::Legend::new(".F", "#").marks([".F"]); println!("6") }"##,
    );
    judge_in(folder.path(), &["bundle", "a.rs"]).assert(1, "the same spelling");
}

#[test]
fn bundle_replaces_only_an_unchanged_bundle_or_an_empty_file() {
    let folder = folder_with_solution(&format!("mod other;\n{PRINTS_SIX}"));
    fs::write(folder.path().join("other.rs"), "// mine").unwrap();
    fs::write(folder.path().join("empty.rs"), "").unwrap();
    let bundle = |to| judge_in(folder.path(), &["bundle", "a.rs", "--no-verify", "-o", to]);
    bundle("other.rs").assert(1, "choose another path");
    assert_eq!(fs::read_to_string(folder.path().join("other.rs")).unwrap(), "// mine");
    bundle("empty.rs").assert(0, "wrote");
    bundle("empty.rs").assert(0, "wrote");
    let written = fs::read_to_string(folder.path().join("empty.rs")).unwrap();
    fs::write(folder.path().join("edited.rs"), written.replace("\"6\"", "\"7\"")).unwrap();
    bundle("edited.rs").assert(1, "may have been edited");
    fs::write(folder.path().join("windows.rs"), written.replace('\n', "\r\n")).unwrap();
    bundle("windows.rs").assert(0, "wrote");
    fs::write(folder.path().join("other.rs"), "#[path = \"other.rs\"] mod again;").unwrap();
    bundle("empty.rs").assert(1, "includes itself");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn test_and_bundle_build_as_the_chosen_judge_does() {
    for (line, cause) in [
        ("let gen = 6; dbg!(gen);", "AtCoder has edition 2024"),
        ("dbg!([1, 2].array_windows::<2>().count());", "needs rustc 1.94.0, but AtCoder has 1.89"),
    ] {
        let folder = folder_with_solution(&format!("fn main() {{ {line} println!(\"6\") }}"));
        for command in ["test", "bundle"] {
            judge_in(folder.path(), &[command, "a.rs", "--for=atcoder"]).assert(1, cause);
        }
        judge_in(folder.path(), &["test", "a.rs"]).assert(0, "1 passed");
    }
}

#[test]
fn a_named_judge_gives_each_language_the_stated_limits_and_no_boj() {
    let program = "#include <stdio.h>\nint main() {\n#ifndef BOJ\nputs(\"6\");\n#endif\n}";
    let folder = folder_with_solution("");
    fs::write(folder.path().join("a.c"), program).unwrap();
    fs::write(folder.path().join("a.py"), "print(6)").unwrap();
    judge_in(folder.path(), &["test", "a.c"]).assert(1, "wrong answer");
    judge_in(folder.path(), &["test", "a.c", "--for=codeforces"]).assert(0, "1 passed");
    judge_in(folder.path(), &["test", "a.py"]).assert(0, "8 s and 544 MB");
    judge_in(folder.path(), &["test", "a.py", "--for=codeforces"]).assert(0, "2 s and 256 MB");
}

#[test]
fn bundle_verifies_the_optimised_build_and_gives_advice_that_it_can_follow() {
    let folder = folder_with_solution(
        r#"fn main() { println!("{}", if cfg!(debug_assertions) { "6" } else { "6.0000001" }) }"#,
    );
    for advice in ["`tolerance: 1e-", "checker.py", "--no-verify"] {
        judge_in(folder.path(), &["bundle", "a.rs"]).assert(1, advice);
    }
}

#[test]
fn a_shell_can_complete_the_commands() {
    judge_in(".".as_ref(), &["completions", "bash"]).assert(0, "--template");
}
