use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const SHOWN_LINES: usize = 40;

/// Runs `binary` on a fixture, holds it to the `.out` or to a refusal, and gives a report to snapshot.
pub fn run_fixture(binary: &str, input: &Path) -> String {
    let name = input.display();
    let run = Command::new(binary).stdin(File::open(input).unwrap()).output().unwrap();
    let (stdout, stderr) =
        (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    if input.parent().is_some_and(|folder| folder.ends_with("invalid")) {
        assert_eq!(run.status.code(), Some(1), "{name} must be refused: {stderr}");
        assert_eq!(stderr.lines().count(), 1, "{name} must give one message: {stderr}");
    } else {
        // A snapshot alone could bless a wrong answer.
        let expected = fs::read_to_string(input.with_extension("out"))
            .unwrap_or_else(|error| panic!("{name} needs its answer in a .out file: {error}"));
        assert_eq!(run.status.code(), Some(0), "{name} must be answered: {stderr}");
        assert_eq!(lines(&stdout), lines(&expected), "the answer to {name}");
    }
    let text = String::from_utf8_lossy(&fs::read(input).unwrap()).into_owned();
    [("input", &text[..]), ("stdout", &stdout), ("stderr", &stderr)].map(section).concat()
}

/// The path of a fixture below its problem's folder. insta's own name changes with the other files.
pub fn fixture_name(input: &Path) -> String {
    let is_problem =
        |folder: &&Path| folder.parent().is_some_and(|parent| parent.ends_with("fixtures"));
    let below = input.strip_prefix(input.ancestors().find(is_problem).unwrap()).unwrap();
    below.to_string_lossy().replace(['/', '\\'], "__")
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end).collect()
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
