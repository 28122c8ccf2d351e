//! Panics if a legend cannot work. A *symbol* is one or more spellings, separated by single spaces.
//!
//! The checks also run at compile time. A `const fn` can use no iterators, so they loop by hand.

use super::text::is_separator;

/// Checks each symbol, and that no two share a spelling.
#[track_caller]
pub const fn check_legend(groups: &[&[&str]]) {
    let mut index = 0;
    while let Some(symbol) = symbol_at(groups, index) {
        let mut rest = Some(symbol);
        while let Some(spelling) = rest {
            assert!(
                !matches!(spelling, [] | [b' ', ..]),
                "a spelling in a legend is empty: a space separates spellings"
            );
            rest = after_spelling(spelling);
            assert!(
                !matches!(first_letter(spelling), Some(letter) if is_separator(letter)),
                "a spelling in a legend starts with blank space, `,` or `;`, which separate cells"
            );
            let mut later = index + 1;
            while let Some(other) = symbol_at(groups, later) {
                let is_shared = has_spelling(other, spelling);
                assert!(!is_shared, "two symbols of a legend have the same spelling");
                later += 1;
            }
        }
        index += 1;
    }
}

/// Counts through all the groups, one after another.
const fn symbol_at<'a>(groups: &[&[&'a str]], index: usize) -> Option<&'a [u8]> {
    match groups {
        [group, ..] if index < group.len() => Some(group[index].as_bytes()),
        [group, later @ ..] => symbol_at(later, index - group.len()),
        [] => None,
    }
}

/// The other spellings of `symbol`, if its first is not its last.
#[track_caller]
const fn after_spelling(symbol: &[u8]) -> Option<&[u8]> {
    match symbol {
        [] => None,
        [b' ', rest @ ..] => Some(rest),
        [b'\n' | b'\r', ..] => panic!("a spelling in a legend holds a line end"),
        [_, rest @ ..] => after_spelling(rest),
    }
}

/// Whether `symbol` has the first spelling of `other`.
#[track_caller]
const fn has_spelling(symbol: &[u8], other: &[u8]) -> bool {
    start_alike(symbol, other)
        || matches!(after_spelling(symbol), Some(rest) if has_spelling(rest, other))
}

/// Whether two symbols have the same first spelling.
const fn start_alike(ours: &[u8], theirs: &[u8]) -> bool {
    match (ours, theirs) {
        ([] | [b' ', ..], [] | [b' ', ..]) => true,
        ([our, ours @ ..], [their, theirs @ ..]) => *our == *their && start_alike(ours, theirs),
        _ => false,
    }
}

/// The first character of UTF-8 text.
const fn first_letter(text: &[u8]) -> Option<char> {
    // The leading ones of the first byte count the bytes, and each later byte holds six bits.
    let bytes = text[0].leading_ones() as usize;
    let mut code = text[0] as u32 & 0x7f >> bytes;
    let mut done = 1;
    while done < bytes {
        code = code << 6 | text[done] as u32 & 0x3f;
        done += 1;
    }
    char::from_u32(code)
}
