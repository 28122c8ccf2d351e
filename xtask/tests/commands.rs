//! `bundle` and `new`, each on a copy of the workspace.

use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

struct Copy(TempDir);

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.file_name() {
            name if name == "target" || name == ".git" => {}
            name if entry.path().is_dir() => copy(&entry.path(), &to.join(name)),
            name => drop(fs::copy(entry.path(), to.join(name)).unwrap()),
        }
    }
}

impl Copy {
    /// A copy with a new problem, whose number no real one has.
    fn new() -> Copy {
        let workspace = Copy(tempfile::tempdir().unwrap());
        copy(CHECKOUT.as_ref(), workspace.0.path());
        workspace.xtask(&["new", "0"]).unwrap();
        workspace
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// Standard output and standard error, or the latter alone on a failure.
    fn xtask(&self, arguments: &[&str]) -> Result<[String; 2], String> {
        let done = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args(arguments)
            .current_dir(&self.0)
            .output()
            .unwrap();
        let [stdout, stderr] =
            [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(done.status.success() || stdout.is_empty());
        if done.status.success() {
            Ok([stdout, stderr])
        } else {
            Err(stderr)
        }
    }

    /// A bundle that compiled, in both editions, and passed its fixtures without a warning.
    fn bundle(&self, problem: &str) -> String {
        let [bundle, warnings] =
            self.xtask(&["bundle", problem]).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(warnings, "");
        for unwanted in ["cfg(test)", "dead_code", "itertools", self.0.path().to_str().unwrap()] {
            assert!(!bundle.contains(unwanted), "{problem} holds {unwanted}");
        }
        bundle
    }
}

#[test]
fn the_solvers_fit_in_40_000_bytes_and_keep_code_for_other_cpus() {
    let workspace = Copy::new();
    for (problem, unused) in
        [("4179", "fn placements"), ("boj5427", "struct Bfs"), ("16973", "fn escape")]
    {
        let bundle = workspace.bundle(problem);
        assert!(bundle.len() <= 40_000, "{problem} has {} bytes", bundle.len());
        assert!(bundle.starts_with("//! Baekjoon") && !bundle.contains(unused));
        assert!(
            bundle.contains("impl Vector for Avx2") && bundle.contains("impl Vector for [u64; 4]")
        );
    }
}

#[test]
fn a_new_problem_passes_and_bundles_at_once() {
    let workspace = Copy::new();
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["test", "--quiet", "--package", "boj0"])
        .current_dir(&workspace.0)
        .env("INSTA_UPDATE", "no");
    let done = cargo
        .env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/new"))
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned();
    assert!(done.status.success() && report.contains("1 passed"), "{report}");
    let bundle = workspace.bundle("0");
    assert!(bundle.contains("struct Bfs") && !bundle.contains("struct Corridors"));
    assert_eq!(Copy::new().bundle("0"), bundle);
}

#[test]
fn new_overwrites_nothing() {
    let workspace = Copy::new();
    workspace.write("boj0/src/lib.rs", "mine");
    workspace.write("fixtures/boj0/example.in", "mine");
    assert!(workspace.xtask(&["new", "boj0"]).unwrap_err().contains("boj0 exists"));
    assert_eq!(workspace.read("boj0/src/lib.rs"), "mine");
    fs::remove_dir_all(workspace.path("boj0")).unwrap();
    assert!(workspace.xtask(&["new", "0"]).unwrap_err().contains("fixtures/boj0 exists"));
    assert_eq!(workspace.read("fixtures/boj0/example.in"), "mine");
    assert!(workspace.xtask(&["new", "../0"]).is_err());
}

#[test]
fn modules_macros_and_trait_impls_bundle() {
    let workspace = Copy::new();
    copy("tests/busy".as_ref(), &workspace.path("boj0"));
    let bundle = workspace.bundle("0");
    assert!(
        bundle.contains("// This comment stays.")
            && bundle.contains("\"crate::a bfs_core::b\n    mod c;\"")
    );
}

#[test]
fn each_example_bundles() {
    let workspace = Copy::new();
    fs::remove_file(workspace.path("boj0/src/lib.rs")).unwrap();
    for (example, input, answer) in [
        ("maze", "1 3\n111", "3"),
        ("tomatoes", "3 1\n1 0 0", "2"),
        ("knight", "1\n3\n0 0\n1 2", "1"),
        ("regions", "1\n3 1 2\n0 0\n2 0", "2"),
        ("break_wall", "1 3\n010", "3"),
    ] {
        workspace
            .write("boj0/src/main.rs", &workspace.read(&format!("bfs-core/examples/{example}.rs")));
        workspace.write("fixtures/boj0/example.in", input);
        workspace.write("fixtures/boj0/example.out", answer);
        assert!(!workspace.bundle("0").contains("fn escape"));
    }
}

#[test]
fn a_small_part_of_the_library_makes_a_small_bundle() {
    let workspace = Copy::new();
    workspace.write("boj0/src/lib.rs", "");
    for (answer, most_bytes) in [
        ("6", 100),
        ("bfs_core::Bfs::new(6, 0..6, |_| []).count()", 3000),
        ("bfs_core::Size::new(2, 3).cells().count()", 1500),
    ] {
        workspace
            .write("boj0/src/main.rs", &format!("fn main() {{ println!(\"{{}}\", {answer}) }}"));
        assert!(workspace.bundle("0").len() < most_bytes, "{answer}");
    }
}

#[test]
fn a_failure_says_why_and_leaves_the_earlier_file() {
    let workspace = Copy::new();
    let fails_with = |path: &str, reason: &str| {
        let before = workspace.read(path);
        let error = workspace.xtask(&["bundle", "0", "-o", path]).unwrap_err();
        assert!(error.contains(reason), "{error}");
        assert_eq!(workspace.read(path), before);
    };
    workspace.write("earlier.rs", "earlier");
    fails_with("fixtures/boj0/example.in", "choose another path");
    workspace.write("fixtures/boj0/example.out", "7");
    fails_with("earlier.rs", r#"example.in: expected ["7"], found ["6"]"#);
    workspace.write("boj0/src/lib.rs", "pub const HELP: &str = 1;");
    fails_with("earlier.rs", "mismatched types");
    workspace.write("boj0/src/lib.rs", "use itertools::Itertools;");
    workspace.write(
        "boj0/Cargo.toml",
        &(workspace.read("boj0/Cargo.toml") + "itertools.workspace = true\n"),
    );
    fails_with("earlier.rs", "the crate itertools outside its tests");
}

#[test]
fn a_large_bundle_is_written_with_a_warning() {
    let workspace = Copy::new();
    workspace.write(
        "boj0/src/lib.rs",
        &(workspace.read("boj0/src/lib.rs") + &"// padding\n".repeat(6000)),
    );
    let [_, notes] = workspace.xtask(&["bundle", "0", "-o", "out/large.rs"]).unwrap();
    assert!(
        notes.contains("only 64,000") && workspace.read("out/large.rs").len() > 64_000,
        "{notes}"
    );
}
