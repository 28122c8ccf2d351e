//! Which of the user's files each line of a single file came from.

use std::path::PathBuf;

/// In the order of the single file. Each holds up to the next.
#[derive(Clone, Default)]
pub struct Origins(pub Vec<Origin>);

#[derive(Clone)]
pub struct Origin {
    pub line: usize,
    pub file: PathBuf,
    pub line_in_file: usize,
}

impl Origins {
    /// `messages` with the user's own place for each `NAME:LINE`, where `name` is the single file's.
    pub fn restore(&self, messages: &str, name: &str) -> String {
        let start = format!("{name}:");
        let mut pieces = messages.split(&start);
        let mut restored = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let rest = piece.trim_start_matches(|letter: char| letter.is_ascii_digit());
            let line: usize = piece[..piece.len() - rest.len()].parse().unwrap_or(0);
            restored += &match self.0.iter().rfind(|origin| origin.line <= line) {
                Some(origin) => format!(
                    "{}:{}{rest}",
                    origin.file.display(),
                    origin.line_in_file + line - origin.line
                ),
                None => format!("{start}{piece}"),
            };
        }
        restored
    }
}
