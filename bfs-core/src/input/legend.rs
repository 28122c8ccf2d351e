//! What the symbols of a map mean.

use super::text::is_separator_code;
use std::cmp::Reverse;

/// The symbols of a map: floor, wall, `U` that appear exactly once, and `M` kinds of mark.
///
/// A symbol may have several characters (`"-1"`) and several spellings, separated by single spaces
/// (`"J j"`). Every cell but a wall is open.
///
/// ```
/// use bfs_core::Legend;
///
/// const FOREST: Legend<2, 1> = Legend::new(".", "X").unique(["S", "D"]).marks(["*"]);
/// ```
///
/// # Panics
/// As soon as a legend cannot work, which in a `const` is a compile error: if a spelling is empty,
/// starts with a separator or holds a line end, or if two symbols share a spelling.
#[derive(Clone, Copy, Debug)]
pub struct Legend<const U: usize, const M: usize> {
    floor: &'static str,
    wall: &'static str,
    unique: [&'static str; U],
    marks: [&'static str; M],
    hinted: &'static str,
    hint: &'static str,
}

/// What a symbol stands for. The numbers are places in the legend's lists.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Floor,
    Wall,
    Mark(usize),
    Unique(usize),
}

#[derive(Clone, Copy)]
pub struct Spelling {
    pub text: &'static str,
    pub kind: Kind,
}

impl Legend<0, 0> {
    /// A map of floor and walls.
    pub const fn new(floor: &'static str, wall: &'static str) -> Self {
        Legend { floor, wall, unique: [], marks: [], hinted: "", hint: "" }.checked()
    }
}

impl<const U: usize, const M: usize> Legend<U, M> {
    /// Sets the symbols that must appear exactly once, such as a start.
    pub const fn unique<const N: usize>(self, unique: [&'static str; N]) -> Legend<N, M> {
        let Legend { floor, wall, marks, hinted, hint, .. } = self;
        Legend { floor, wall, unique, marks, hinted, hint }.checked()
    }

    /// Sets the symbols that may appear any number of times, such as fires.
    pub const fn marks<const N: usize>(self, marks: [&'static str; N]) -> Legend<U, N> {
        let Legend { floor, wall, unique, hinted, hint, .. } = self;
        Legend { floor, wall, unique, marks, hinted, hint }.checked()
    }

    /// Adds `hint` to the error about an unknown character that is one of `characters`.
    pub const fn hint(self, characters: &'static str, hint: &'static str) -> Self {
        Legend { hinted: characters, hint, ..self }
    }

    /// Every spelling, longest first, so that the first to match is the right one.
    pub(super) fn all_spellings(&self) -> Vec<Spelling> {
        let mut spellings = Vec::new();
        for index in 0..2 + M + U {
            let Spelling { text, kind } = self.nth_symbol(index);
            spellings.extend(text.split(' ').map(|text| Spelling { text, kind }));
        }
        spellings.sort_by_key(|spelling| Reverse(spelling.text.len()));
        spellings
    }

    /// The first spelling of a unique symbol, for messages.
    pub(super) fn unique_name(&self, index: usize) -> &'static str {
        self.unique[index].split(' ').next().unwrap_or_default()
    }

    pub(super) fn hint_for(&self, unknown: char) -> Option<&'static str> {
        self.hinted.contains(unknown).then_some(self.hint)
    }

    /// One of the `2 + M + U` symbols, with all its spellings in `text`.
    const fn nth_symbol(&self, index: usize) -> Spelling {
        match index {
            0 => Spelling { text: self.floor, kind: Kind::Floor },
            1 => Spelling { text: self.wall, kind: Kind::Wall },
            _ if index < 2 + M => {
                Spelling { text: self.marks[index - 2], kind: Kind::Mark(index - 2) }
            }
            _ => Spelling { text: self.unique[index - 2 - M], kind: Kind::Unique(index - 2 - M) },
        }
    }

    // A `const fn` can use no iterators, so the checks below walk over bytes by hand.

    const fn checked(self) -> Self {
        let mut index = 0;
        while index < 2 + M + U {
            let symbol = self.nth_symbol(index).text.as_bytes();
            check_spellings(symbol);
            let mut earlier = 0;
            while earlier < index {
                let is_shared = share_spelling(symbol, self.nth_symbol(earlier).text.as_bytes());
                assert!(!is_shared, "two symbols of a legend have the same spelling");
                earlier += 1;
            }
            index += 1;
        }
        self
    }
}

/// Where the spelling that starts at `start` ends.
const fn spelling_end(symbol: &[u8], start: usize) -> usize {
    let mut end = start;
    while end < symbol.len() && symbol[end] != b' ' {
        assert!(!matches!(symbol[end], b'\n' | b'\r'), "a spelling in a legend holds a line end");
        end += 1;
    }
    end
}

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
    let (mut code, mut done) = (text[start] as u32 & 0x7f >> bytes, 1);
    while done < bytes {
        code = code << 6 | text[start + done] as u32 & 0x3f;
        done += 1;
    }
    code
}

const fn share_spelling(ours: &[u8], theirs: &[u8]) -> bool {
    let mut start = 0;
    while start < ours.len() {
        let (length, mut other) = (spelling_end(ours, start) - start, 0);
        while other < theirs.len() {
            let (other_length, mut same) = (spelling_end(theirs, other) - other, 0);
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
