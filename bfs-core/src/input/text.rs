//! What counts as a separator, a number and a comment.

/// After a number, this starts a comment that lasts to the end of the line.
pub const COMMENT: &str = "//";

#[inline]
pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// A fold has no early exit, so the compiler can test a whole block with vectors.
#[inline]
fn has_no_line_end(block: &&[u8]) -> bool {
    block.iter().fold(0, |any, &byte| any | u8::from(byte == b'\n') | u8::from(byte == b'\r')) == 0
}

pub fn first_line_end(text: &[u8]) -> Option<usize> {
    let clear = 64 * text.chunks_exact(64).take_while(has_no_line_end).count();
    Some(clear + text[clear..].iter().position(is_line_end)?)
}

pub fn last_line_end(text: &[u8]) -> Option<usize> {
    let clear = 64 * text.rchunks_exact(64).take_while(has_no_line_end).count();
    text[..text.len() - clear].iter().rposition(is_line_end)
}

/// The separators that the fast readers know.
#[inline]
pub fn is_gap(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

/// A comma, a semicolon or blank space, by its code point.
///
/// Blank space is all of Unicode's, and the zero-width characters that web pages hold.
#[inline]
pub const fn is_separator_code(code: u32) -> bool {
    let is_ascii_one = matches!(code, 0x09..=0x0d | 0x20 | 0x2c | 0x3b);
    let is_wide = matches!(code, 0x85 | 0xa0 | 0x1680 | 0x2000..=0x200a | 0x202f | 0x205f | 0x3000);
    let is_zero_width = matches!(code, 0x200b..=0x200d | 0x2028 | 0x2029 | 0x2060 | 0xfeff);
    is_ascii_one || code > 0x7f && (is_wide || is_zero_width)
}

#[inline]
pub fn is_separator(letter: char) -> bool {
    is_separator_code(letter as u32)
}

pub fn is_blank(letter: char) -> bool {
    is_separator(letter) && !matches!(letter, ',' | ';')
}

/// An integer or a float, but not a word such as `inf`.
pub fn is_number(word: &str) -> bool {
    let is_part = |byte: u8| byte.is_ascii_digit() || b"+-.eE".contains(&byte);
    word.bytes().all(is_part) && word.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether a line that is not the expected data may be skipped. One with a digit and no real word,
/// such as `1O 5` or `1.5 3`, is more likely mistyped data. So is `-5 Alice`.
pub fn reads_like_title(line: &str) -> bool {
    // These letters are typed for digits.
    let is_letter = |letter: char| letter.is_alphabetic() && !"OolI".contains(letter);
    let has_digit = |text: &str| text.contains(char::is_numeric);
    let is_real_word =
        |word: &str| word.contains(is_letter) && word.matches(char::is_alphabetic).count() > 1;
    let first = words(line).next().unwrap_or_default();
    let is_mistyped = has_digit(first) && !is_real_word(first) && first.parse::<u64>().is_err();
    first.starts_with(['#', '/', '=', '*', '['])
        || !is_mistyped && (words(line).any(is_real_word) || !has_digit(line))
}

/// Splits `text`, which starts with no separator, into its first word and what follows.
///
/// If that word is a number and a comment follows it, the comment is left out.
pub fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    let (before_slash, after) = text.split_at(word.find('/').unwrap_or(word.len()));
    if after.trim_start_matches(is_separator).starts_with(COMMENT) && is_number(before_slash) {
        return (before_slash, "");
    }
    (word, rest)
}

/// Whether `text`, which follows a number and starts with `//` after any separators, goes on as a
/// person writes a comment: with a space and more text, or with a letter if it stands apart.
pub fn reads_like_comment(text: &str) -> bool {
    let Some((gap, note)) = text.split_once(COMMENT) else { return false };
    let is_apart = !gap.is_empty() && note.starts_with(char::is_alphabetic);
    is_apart || note.starts_with(is_blank) && !note.chars().all(is_blank)
}

/// The words of `text`, up to a comment.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (word, rest) = split_word(text.trim_start_matches(is_separator));
        text = rest;
        (!word.is_empty()).then_some(word)
    })
}

/// The start of `text`, fit for a message.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("{start:?}{}", if start == text { "" } else { "..." })
}
