//! A crash in words.

use crate::text::{excerpt, harmless};
use itertools::Itertools;
use std::process::ExitStatus;

const LAST_LINES: usize = 12;
const MOST_LINES: usize = 2000;
const LONGEST_LINE: usize = 2000;

/// A line with one of these says what went wrong, and may be far from the end.
const HEADLINES: [&str; 5] =
    ["Exception in thread", "ERROR: AddressSanitizer", "runtime error:", "panicked at", "Error: "];

/// How a program ended: with the message of a panic or, for a signal, with what usually causes it.
pub fn describe(status: ExitStatus, stderr: &str) -> String {
    if let Some(panic) = panic_in(stderr) {
        return format!("{status}, since it panicked at {panic}");
    }
    // std names the signal.
    let ending = status.to_string();
    let causes = [
        ("SIGSEGV", "an index out of bounds, a null pointer, or recursion that is too deep"),
        ("SIGBUS", "an index out of bounds, or recursion that is too deep"),
        ("SIGABRT", "a failed assertion, an uncaught exception, or a write outside an array"),
        ("SIGFPE", "a division or a remainder by zero"),
        ("SIGILL", "a function that ends without returning its value"),
        ("SIGTRAP", "a function that ends without returning its value"),
        ("SIGKILL", "the system running out of memory"),
    ];
    match causes.iter().find(|(signal, _)| ending.contains(signal)) {
        Some((_, causes)) => format!("{ending}, usually from {causes}"),
        None => ending,
    }
}

/// The place and the message of the first Rust panic in `stderr`. They take one line before rustc
/// 1.73, and two from then on.
fn panic_in(stderr: &str) -> Option<String> {
    let is_start = |line: &&str| line.contains("thread '") && line.contains(" panicked at ");
    let mut lines = stderr.lines().skip_while(|line| !is_start(line));
    let (_, place) = lines.next()?.split_once(" panicked at ")?;
    let message = lines.next().filter(|_| place.ends_with(':')).unwrap_or_default();
    Some(excerpt(format!("{place} {message}").trim_end()))
}

/// Whether the system stopped a program's write at the limit on a file's size. Some runtimes
/// ignore the signal, and report the error.
pub fn is_from_full_file(status: ExitStatus, stderr: &str) -> bool {
    let is_reported = ["File too large", "File size limit exceeded", "EFBIG"]
        .iter()
        .any(|sign| stderr.contains(sign));
    status.to_string().contains("SIGXFSZ") || !status.success() && is_reported
}

/// All of `stderr`, which may be a drawing, unless it is too long to read.
pub fn whole(stderr: &str) -> String {
    let lines = stderr.trim_end().lines();
    if lines.clone().count() > MOST_LINES || lines.clone().any(|line| line.len() > LONGEST_LINE) {
        return summary(stderr);
    }
    lines.map(harmless).join("\n")
}

/// The end of `stderr`, and before it the line that names the error if that is farther up.
pub fn summary(stderr: &str) -> String {
    let lines = stderr.trim_end().lines().collect_vec();
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(LAST_LINES));
    let headline =
        HEADLINES.iter().find_map(|sign| earlier.iter().rfind(|line| line.contains(sign)));
    let cut = (!earlier.is_empty()).then_some(&"...");
    headline.into_iter().chain(cut).chain(last).map(|line| both_ends(line)).join("\n")
}

/// A long line may be all of stderr, whose end matters too.
fn both_ends(line: &str) -> String {
    match line.char_indices().nth_back(99).filter(|_| line.chars().count() > 300) {
        Some((end, _)) => format!("{} ... {}", excerpt(line), excerpt(&line[end..])),
        None => harmless(line),
    }
}

/// What tells one crash from another: its places in the source, and the kind of an exception.
pub fn signature(stderr: &str) -> Vec<&str> {
    let has_place = |line: &&str| {
        ["File \"", "at "].iter().any(|start| line.trim_start().starts_with(start))
            || line.contains("Assertion")
    };
    let panics = stderr.lines().filter_map(|line| Some(line.split_once(" panicked at ")?.1));
    let words = stderr.split(|letter: char| !letter.is_alphanumeric());
    let kinds = words.filter(|word| word.ends_with("Error") || word.ends_with("Exception"));
    let places = stderr.lines().filter(has_place).filter(|line| !line.contains("AssertionError"));
    places.chain(panics).chain(kinds).unique().collect()
}
