use judge_core::fixture;
use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const SHOWN_LINES: usize = 40;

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
    if fixture::is_invalid(input) {
        assert_eq!(stderr.lines().count(), 1, "{name} must give one message: {stderr}");
    }
    let text = String::from_utf8_lossy(&fs::read(input).unwrap()).into_owned();
    [("input", &text[..]), ("stdout", &stdout), ("stderr", &stderr)].map(section).concat()
}

/// The path of a fixture below its problem's folder. insta's own name changes with the other files.
pub fn fixture_name(input: &Path) -> String {
    let below = input.strip_prefix(fixture::problem_folder(input).unwrap()).unwrap();
    below.to_string_lossy().replace(['/', '\\'], "__")
}

fn section((title, text): (&str, &str)) -> String {
    let mut section = if text.is_empty() { String::new() } else { format!("{title}:\n") };
    for line in text.lines().take(SHOWN_LINES) {
        let visible = line.chars().take(160).map(|c| if c.is_control() { '?' } else { c });
        section += format!("  {}", String::from_iter(visible)).trim_end();
        section += "\n";
    }
    if text.lines().count() > SHOWN_LINES {
        section += "  (more)\n";
    }
    section
}
