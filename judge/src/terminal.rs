//! Standard output and colour.

use console::{style, StyledObject};
use judge_core::verdict::Verdict;
use std::io::{self, Write};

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

/// `text` in the colour of `verdict`, on a terminal.
pub fn coloured(verdict: Verdict, text: String) -> StyledObject<String> {
    match verdict {
        Verdict::Accepted => style(text).green(),
        Verdict::NotChecked | Verdict::Scored => style(text).yellow(),
        _ => style(text).red().bold(),
    }
}
