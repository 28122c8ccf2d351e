//! What the tool is waiting for. On a terminal, that is a line that goes away again.

use crate::text::say;
use indicatif::{MultiProgress, ProgressBar, ProgressFinish};
use std::sync::LazyLock;
use std::time::Duration;

static LINES: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A line with `message` until the result is dropped. Only a terminal shows it.
pub fn spinner(message: impl Into<String>) -> ProgressBar {
    let spinner = LINES.add(ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear));
    spinner.set_message(message.into());
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

/// The same for a wait that a log should show too.
pub fn announce(message: String) -> ProgressBar {
    if LINES.is_hidden() {
        say(&message);
    }
    spinner(message)
}

/// Takes the lines away while `print` writes to the terminal. `print` must not call `say`.
pub fn suspend<T>(print: impl FnOnce() -> T) -> T {
    LINES.suspend(print)
}
