//! What counts as a separator, a number and a title.

/// Blank space, a comma or a semicolon.
///
/// Blank space is all of Unicode's, the zero-width characters that web pages hold, and the Ctrl-Z
/// that closes old DOS files.
#[inline]
pub const fn is_separator(letter: char) -> bool {
    match letter as u32 {
        0x09..=0x0d | 0x1a | 0x20 | 0x2c | 0x3b => true,
        0..=0x7f => false,
        0x85 | 0xa0 | 0x1680 | 0x2000..=0x200d | 0x2028 | 0x2029 | 0x202f => true,
        code => matches!(code, 0x205f | 0x2060 | 0x3000 | 0xfeff),
    }
}

#[inline]
pub fn is_blank(letter: char) -> bool {
    is_separator(letter) && !matches!(letter, ',' | ';')
}

#[inline]
pub fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r')
}

/// A separator within a line.
#[inline]
pub fn is_gap(letter: char) -> bool {
    is_separator(letter) && !is_line_end(letter)
}

#[inline]
fn is_in_number(letter: char) -> bool {
    matches!(letter, '0'..='9' | '+' | '-' | '.' | 'e' | 'E')
}

/// An integer or a float of any size, but not `inf`, nor a label such as `1.`.
pub fn is_number(word: &str) -> bool {
    word.chars().all(is_in_number) && word.ends_with(char::is_numeric)
}

/// The integer at the start of `text` and its length, if a space or a line end follows it. It takes
/// up to 18 digits, which cannot overflow.
#[inline(always)]
pub fn plain_integer(text: &[u8]) -> Option<(i64, usize)> {
    let text = text.get(..20)?;
    let sign = usize::from(text[0] == b'-');
    let mut value = 0;
    let mut end = sign;
    while end < sign + 18 && text[end].is_ascii_digit() {
        value = 10 * value + i64::from(text[end] - b'0');
        end += 1;
    }
    // An unsigned type refuses `-0`, so that is left to `parse`.
    let is_whole = end > sign && value >= sign as i64 && matches!(text[end], b' ' | b'\n' | b'\r');
    // The sign is random in many inputs, so it is applied without a branch.
    is_whole.then_some((value * (1 - 2 * sign as i64), end))
}

/// The words of `line`, up to a comment.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split("//")
        .take(1)
        .flat_map(|text| text.split(is_separator))
        .filter(|word| !word.is_empty())
}

/// Whether a line that is not the expected data may be skipped. One with a digit and no real word,
/// such as `1O 5`, is more likely mistyped data. So is `-5 Alice`, but not `4179. Fire`.
pub fn reads_like_title(line: &str) -> bool {
    let first = words(line).next().unwrap_or_default();
    let is_label = first.starts_with(is_letter) || first.ends_with(['.', ':', ')']);
    let is_mistyped = first.contains(char::is_numeric) && first.parse::<u64>().is_err();
    line.starts_with(['#', '/', '=', '*', '['])
        || !line.contains(char::is_numeric)
        || is_real_word(first)
        || (is_label || !is_mistyped) && words(line).any(is_real_word)
}

/// Bytes that are not UTF-8 count as letters. Those that people type for digits do not.
fn is_letter(letter: char) -> bool {
    letter == '\u{fffd}' || letter.is_alphabetic() && !"OolI".contains(letter)
}

/// In Chinese, Japanese and Korean, one character is enough.
fn is_real_word(word: &str) -> bool {
    let is_any_letter = |letter: char| is_letter(letter) || letter.is_alphabetic();
    word.contains(|letter| ('\u{3040}'..='\u{d7a3}').contains(&letter))
        || word.contains(is_letter) && word.matches(is_any_letter).count() > 1
}

/// The start of `text`, fit for a message.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("{start:?}{}", if start == text { "" } else { "..." })
}
