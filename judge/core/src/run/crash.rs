//! A crash in words.

use crate::text::excerpt;
use itertools::Itertools;
use std::process::ExitStatus;

const LAST_LINES: usize = 12;

/// A line with one of these says what went wrong, and may be far from the end.
const HEADLINES: [&str; 5] =
    ["Exception in thread", "ERROR: AddressSanitizer", "runtime error:", "panicked at", "Error: "];

/// How a program ended, and for a signal what usually causes it.
pub fn describe(status: ExitStatus) -> String {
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
        None => line.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect(),
    }
}
