use judge_core::{cases, fixture};
use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// Runs `binary` on a fixture, asserts the answer in its `.out` or a refusal, and gives a report to snapshot.
pub fn run_fixture(binary: &str, input: &Path) -> String {
    let name = input.display();
    let run = Command::new(binary).stdin(File::open(input).unwrap()).output().unwrap();
    let (stdout, stderr) =
        (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    // A snapshot alone could bless a wrong answer.
    if let Err(error) = fixture::check(input, &run) {
        panic!("{name}: {error:#}");
    }
    if cases::is_invalid(input) {
        assert_eq!(stderr.lines().count(), 1, "{name} must give one message: {stderr}");
    }
    let text = String::from_utf8_lossy(&fs::read(input).unwrap()).into_owned();
    fixture::report(&text, &stdout, &stderr)
}

/// The path of a fixture below its problem's folder. insta's own name changes with the other files.
pub fn fixture_name(input: &Path) -> String {
    let below = input.strip_prefix(fixture::problem_folder(input).unwrap()).unwrap();
    below.to_string_lossy().replace(['/', '\\'], "__")
}
