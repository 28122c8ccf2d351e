//! Panics if a legend cannot work. A *symbol* is one or more spellings, separated by single spaces.
//!
//! The checks also run at compile time. A `const fn` can use no iterators, so they loop by hand.

use super::text::is_separator_code;

/// Only a legend's author needs this, so a bundle leaves it out.
#[track_caller]
pub const fn check_legend(floor_and_wall: &[&str], unique: &[&str], marks: &[&str]) {
    check_symbols(floor_and_wall);
    check_symbols(unique);
    check_symbols(marks);
    check_disjoint(floor_and_wall, unique);
    check_disjoint(floor_and_wall, marks);
    check_disjoint(unique, marks);
}

/// Checks each of `symbols`, and that no two share a spelling.
#[track_caller]
const fn check_symbols(mut symbols: &[&str]) {
    while let [symbol, later @ ..] = symbols {
        check_spellings(symbol.as_bytes());
        check_disjoint(&[symbol], later);
        symbols = later;
    }
}

/// Checks that none of `ours` shares a spelling with one of `theirs`.
#[track_caller]
const fn check_disjoint(mut ours: &[&str], theirs: &[&str]) {
    while let [symbol, later @ ..] = ours {
        let mut index = 0;
        while index < theirs.len() {
            let is_shared = share_spelling(symbol.as_bytes(), theirs[index].as_bytes());
            assert!(!is_shared, "two symbols of a legend have the same spelling");
            index += 1;
        }
        ours = later;
    }
}

/// Where the spelling that starts at `start` ends.
#[track_caller]
const fn spelling_end(symbol: &[u8], start: usize) -> usize {
    let mut end = start;
    while end < symbol.len() && symbol[end] != b' ' {
        assert!(!matches!(symbol[end], b'\n' | b'\r'), "a spelling in a legend holds a line end");
        end += 1;
    }
    end
}

#[track_caller]
const fn check_spellings(symbol: &[u8]) {
    let mut start = 0;
    while start <= symbol.len() {
        let end = spelling_end(symbol, start);
        assert!(start < end, "a spelling in a legend is empty: a space separates spellings");
        assert!(
            !is_separator_code(code_point(symbol, start)),
            "a spelling in a legend starts with blank space, `,` or `;`, which separate cells"
        );
        start = end + 1;
    }
}

/// The character that starts at `start` of UTF-8 text.
const fn code_point(text: &[u8], start: usize) -> u32 {
    // The leading ones of the first byte count the bytes, and each later byte holds six bits.
    let bytes = text[start].leading_ones() as usize;
    let mut code = text[start] as u32 & 0x7f >> bytes;
    let mut done = 1;
    while done < bytes {
        code = code << 6 | text[start + done] as u32 & 0x3f;
        done += 1;
    }
    code
}

#[track_caller]
const fn share_spelling(ours: &[u8], theirs: &[u8]) -> bool {
    let mut start = 0;
    while start < ours.len() {
        let length = spelling_end(ours, start) - start;
        let mut other = 0;
        while other < theirs.len() {
            let other_length = spelling_end(theirs, other) - other;
            let mut same = 0;
            while length == other_length
                && same < length
                && ours[start + same] == theirs[other + same]
            {
                same += 1;
            }
            if same == length {
                return true;
            }
            other += other_length + 1;
        }
        start += length + 1;
    }
    false
}
