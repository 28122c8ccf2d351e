//! Standard error, progress and colour.

use indicatif::{ProgressBar, ProgressFinish};
use std::io::{self, Write};
use std::time::Duration;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Writes a result to standard output. A reader that has left is no error.
pub fn print_unless_closed(bytes: &[u8]) -> io::Result<()> {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// By the convention of `NO_COLOR`, an empty one counts as none. Call it before any thread starts.
pub fn ignore_empty_no_color() {
    if std::env::var_os("NO_COLOR").is_some_and(|value| value.is_empty()) {
        std::env::remove_var("NO_COLOR");
    }
}

pub fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

/// `text` with two spaces before each line.
pub fn indented(text: &str) -> String {
    format!("  {}", text.replace('\n', "\n  "))
}
