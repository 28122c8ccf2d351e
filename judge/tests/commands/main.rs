//! `bundle` and `new`, each in an empty folder or on a copy of the workspace.

mod bundle;
mod cutting;
mod drafts;
mod judges;
mod libraries;
mod mixes;
mod new;

use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

const ENVIRONMENT: [(&str, &str); 3] = [
    ("INSTA_UPDATE", "no"),
    ("BOJ_JUDGE_CACHE", env!("CARGO_TARGET_TMPDIR")),
    ("BOJ_JUDGE_PROBLEMS", "fetched"),
];

/// What a fresh clone builds from. The user's own problems are left out: they may not build yet.
const FILES: [&str; 2] = ["Cargo.toml", "Cargo.lock"];
const SOLVERS: [&str; 3] = ["boj4179", "boj5427", "boj16973"];

struct Copy(TempDir);

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl Copy {
    fn empty() -> Copy {
        Copy(tempfile::tempdir().unwrap())
    }

    /// A copy with a solved maze from release b5c5171, under a number that no real problem has.
    fn new() -> Copy {
        let workspace = Copy::empty();
        for file in FILES {
            fs::copy(Path::new(CHECKOUT).join(file), workspace.path(file)).unwrap();
        }
        for folder in [&["bfs-core", "judge"][..], &SOLVERS, &["fixtures/examples"]].concat() {
            copy(&Path::new(CHECKOUT).join(folder), &workspace.path(folder));
        }
        copy("tests/format-6".as_ref(), workspace.0.path());
        workspace
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_boj-judge"));
        judge
            .args(arguments)
            .current_dir(&self.0)
            .envs(ENVIRONMENT)
            .env("CARGO_NET_OFFLINE", "true");
        judge.env_remove("CARGO_TARGET_DIR");
        judge
    }

    /// Standard output and standard error, or the latter alone on a failure.
    fn judge(&self, arguments: &[&str]) -> Result<[String; 2], String> {
        let done = self.command(arguments).output().unwrap();
        let [stdout, stderr] =
            [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(done.status.success() || stdout.is_empty(), "{stdout}");
        if done.status.success() {
            Ok([stdout, stderr])
        } else {
            Err(stderr)
        }
    }

    /// A bundle that compiled, in both editions, and passed its fixtures without a warning.
    fn bundle(&self, problem: &str) -> String {
        self.checked_bundle(&["bundle", problem])
    }

    /// A bundle that compiled likewise, but was not optimised and run.
    fn quick_bundle(&self, problem: &str) -> String {
        self.checked_bundle(&["bundle", "--no-verify", problem])
    }

    /// The bundle of one file with the text `solution`.
    fn bundle_text(&self, solution: &str, flags: &[&str]) -> Result<String, String> {
        self.write("mine.rs", solution);
        self.judge(&[&["bundle", "mine.rs"], flags].concat()).map(|[bundle, _]| bundle)
    }

    /// What `bundle` prints for `input`, when plain rustc builds it with `flags`.
    fn output_of(&self, bundle: &str, flags: &[&str], input: &str) -> String {
        self.write("submitted.rs", bundle);
        self.write("input", input);
        let mut rustc = Command::new("rustc");
        let built = rustc.args(flags).arg("submitted.rs").current_dir(&self.0).output().unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        let input = fs::File::open(self.path("input")).unwrap();
        let run = Command::new(self.path("submitted")).stdin(input).output().unwrap();
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        String::from_utf8(run.stdout).unwrap()
    }

    fn checked_bundle(&self, arguments: &[&str]) -> String {
        let [bundle, warnings] = self.judge(arguments).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(warnings, "");
        assert!(
            bundle.len() <= 64_000 && bundle.lines().next().unwrap().contains("--edition 2021")
        );
        for unwanted in ["cfg(test)", "itertools", self.0.path().to_str().unwrap()] {
            assert!(!bundle.contains(unwanted), "{arguments:?} holds {unwanted}");
        }
        bundle
    }

    /// What `cargo test` prints for the fixtures of `packages`.
    fn test(&self, packages: &[&str]) -> String {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--quiet", "--test=fixtures", "--no-fail-fast"]).args(packages);
        // The copy reuses the dependencies that were built for this test. Selecting the tools gives
        // those the same features, and another version keeps the copy's own crates apart from ours.
        cargo.arg("-pjudge");
        cargo.env("CARGO_BUILD_BUILD_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/.."));
        cargo.env("CARGO_TARGET_DIR", self.path("target"));
        let version = concat!("\nversion = \"", env!("CARGO_PKG_VERSION"));
        let manifest = self.read("Cargo.toml");
        assert!(manifest.contains(version));
        self.write(
            "Cargo.toml",
            &manifest.replace(&format!("{version}\""), &format!("{version}+copy\"")),
        );
        // Speed does not matter here, and an unoptimised build is much quicker.
        cargo.arg("--config=profile.test.opt-level=0");
        let done = cargo.current_dir(&self.0).envs(ENVIRONMENT).output().unwrap();
        String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned()
    }

    /// Makes `text` the whole program of the new problem.
    fn set_program(&self, text: &str) {
        let _ = fs::remove_file(self.path("boj0/src/lib.rs"));
        self.write("boj0/src/main.rs", text);
    }
}
