//! When an output counts as the expected answer.

use anyhow::{Context, Result};
use itertools::{EitherOrBoth, Itertools};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    /// Line by line. Blank space at the end of a line or of the text does not count.
    Lines,
    /// Likewise, but a line end also counts as a space, as in testcase-ac.
    JoinedLines,
    /// Word by word and in any letter case, as on Kattis.
    Tokens,
}

impl Comparison {
    /// The first difference, if there is one that counts.
    pub fn difference(self, expected: &str, got: &str) -> Option<String> {
        if expected == got {
            return None;
        }
        let [expected_words, got_words] = [expected, got].map(str::split_whitespace);
        if self == Comparison::Tokens {
            return first_difference("token", expected_words, got_words, str::eq_ignore_ascii_case);
        }
        if self == Comparison::JoinedLines && lines(expected).join(" ") == lines(got).join(" ") {
            return None;
        }
        let difference = first_difference("line", lines(expected), lines(got), str::eq)?;
        let note = if expected_words.eq(got_words) { "; only blank space differs" } else { "" };
        Some(difference + note)
    }
}

/// The lines of `text`, without the blank space that never counts.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

/// A text file, in UTF-8 or in the encoding that its byte-order mark names.
pub fn read_text(file: &Path) -> Result<String> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The start of a line, with control characters made harmless.
pub fn excerpt(line: &str) -> String {
    line.chars().take(200).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

fn first_difference<'a>(
    unit: &str,
    expected: impl Iterator<Item = &'a str>,
    got: impl Iterator<Item = &'a str>,
    are_equal: fn(&str, &str) -> bool,
) -> Option<String> {
    let differs =
        |pair: &EitherOrBoth<&str>| !matches!(pair, EitherOrBoth::Both(a, b) if are_equal(a, b));
    let (index, pair) = expected.zip_longest(got).find_position(differs)?;
    let (expected, got) = pair.left_and_right();
    // In long lines, show the part where they differ.
    let same = expected
        .zip(got)
        .map_or(0, |(a, b)| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count());
    let skipped = if same < 180 { 0 } else { same - 20 };
    let quote = |part: Option<&str>| {
        let shown = |part: &str| excerpt(&String::from_iter(part.chars().skip(skipped).take(200)));
        part.map_or("nothing".into(), |part| format!("{:?}", shown(part)))
    };
    let from = if skipped > 0 { format!(", from column {}", skipped + 1) } else { String::new() };
    Some(format!("{unit} {}{from}: expected {}, got {}", index + 1, quote(expected), quote(got)))
}

#[test]
fn each_comparison_ignores_what_its_judge_does() {
    use Comparison::{JoinedLines, Lines, Tokens};
    let accepts =
        |got| [Lines, JoinedLines, Tokens].map(|way| way.difference("a b\nc\n", got).is_none());
    assert_eq!(accepts("a b \r\nc\n\n"), [true; 3]);
    assert_eq!(accepts("a\nb c"), [false, true, true]);
    assert_eq!(accepts(" A  b\nc"), [false, false, true]);
    assert_eq!(accepts("ab\nc"), [false; 3]);
    let long = Lines.difference(&("0".repeat(999) + "1"), &"0".repeat(1000)).unwrap();
    assert!(long.starts_with("line 1, from column 980: ") && long.contains("01\""), "{long}");
}
