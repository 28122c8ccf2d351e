//! Text from files and from programs.

use anyhow::{Context, Result};
use std::io::Write;
use std::path::Path;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(text: impl std::fmt::Display) {
    let _ = crate::progress::suspend(|| writeln!(std::io::stderr(), "{text}"));
}

/// `text` with two spaces before each line.
pub fn indented(text: &str) -> String {
    format!("  {}", text.replace('\n', "\n  "))
}

pub fn read_bytes(file: &Path) -> Result<Vec<u8>> {
    std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// A text file, in UTF-8 or in the encoding that its byte-order mark names.
pub fn read_text(file: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(file)?).0.into_owned())
}

/// An answer is bytes, unless a byte-order mark shows that it is text.
pub fn read_answer(file: &Path) -> Result<Vec<u8>> {
    let bytes = read_bytes(file)?;
    let has_mark = encoding_rs::Encoding::for_bom(&bytes).is_some();
    Ok(if has_mark { read_text(file)?.into_bytes() } else { bytes })
}

/// `bytes` as text. Unlike with `from_utf8_lossy`, different bytes stay different: one that is not
/// UTF-8 becomes the replacement character and its value.
pub fn escaped(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += &chunk.valid().replace('\u{fffd}', "\u{fffd}\u{fffd}");
        text.extend(chunk.invalid().iter().map(|byte| format!("\u{fffd}{byte:02X}")));
    }
    text
}

/// The lines of `text`, without the blank space at their ends and at its end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

/// The start of a line, with control characters made harmless.
pub fn excerpt(line: &str) -> String {
    harmless(&String::from_iter(line.chars().take(200)))
}

/// A line with a space for each control character, which a terminal might obey.
pub fn harmless(line: &str) -> String {
    line.replace(char::is_control, " ")
}
