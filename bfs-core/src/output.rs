//! Answers as text.

use crate::error::Error;
use std::fmt::Display;
use std::io::Write;

/// Writes `answer` and a line end. It can be the last expression of a solution.
pub fn write_line(output: &mut dyn Write, answer: impl Display) -> Result<(), Error> {
    Ok(writeln!(output, "{answer}")?)
}

/// Writes `words` on one line, with a space between them.
///
/// ```
/// let mut text = Vec::new();
/// bfs_core::write_words(&mut text, [Some(7), None].map(bfs_core::or_minus_one))?;
/// assert_eq!(text, b"7 -1\n");
/// # Ok::<(), bfs_core::Error>(())
/// ```
pub fn write_words(
    output: &mut dyn Write,
    words: impl IntoIterator<Item = impl Display>,
) -> Result<(), Error> {
    let mut gap = "";
    for word in words {
        write!(output, "{gap}{word}")?;
        gap = " ";
    }
    Ok(writeln!(output)?)
}

/// The text of `answer`, or `-1` if there is none.
pub fn or_minus_one(answer: Option<impl ToString>) -> String {
    answer.map_or_else(|| "-1".into(), |answer| answer.to_string())
}
