//! What the symbols of a map mean.

use super::legend_checks::check_legend;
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
    #[track_caller]
    pub const fn new(floor: &'static str, wall: &'static str) -> Self {
        Legend { floor, wall, unique: [], marks: [], hinted: "", hint: "" }.checked()
    }
}

impl<const U: usize, const M: usize> Legend<U, M> {
    /// Sets the symbols that must appear exactly once, such as a start.
    #[track_caller]
    #[must_use]
    pub const fn unique<const N: usize>(self, unique: [&'static str; N]) -> Legend<N, M> {
        let Legend { floor, wall, marks, hinted, hint, .. } = self;
        Legend { floor, wall, unique, marks, hinted, hint }.checked()
    }

    /// Sets the symbols that may appear any number of times, such as fires.
    #[track_caller]
    #[must_use]
    pub const fn marks<const N: usize>(self, marks: [&'static str; N]) -> Legend<U, N> {
        let Legend { floor, wall, unique, hinted, hint, .. } = self;
        Legend { floor, wall, unique, marks, hinted, hint }.checked()
    }

    /// Adds `hint` to the error about an unknown character that is one of `characters`.
    #[must_use]
    pub const fn hint(self, characters: &'static str, hint: &'static str) -> Self {
        Legend { hinted: characters, hint, ..self }
    }

    pub(super) fn table(&self) -> SymbolTable<'_> {
        let Legend { floor, wall, ref unique, ref marks, hinted, hint } = *self;
        SymbolTable { spellings: all_spellings(floor, wall, unique, marks), unique, hinted, hint }
    }

    #[track_caller]
    const fn checked(self) -> Self {
        check_legend(&[&[self.floor, self.wall], &self.unique, &self.marks]);
        self
    }
}

/// A legend as the readers use it. It is not generic, so they are compiled only once.
pub struct SymbolTable<'a> {
    /// Longest first, so that the first to match is the right one.
    pub spellings: Vec<Spelling>,
    unique: &'a [&'static str],
    hinted: &'static str,
    hint: &'static str,
}

impl SymbolTable<'_> {
    /// The first spelling of a unique symbol, for messages.
    pub fn unique_name(&self, index: usize) -> &'static str {
        self.unique[index].split(' ').next().unwrap_or_default()
    }

    pub fn hint_for(&self, unknown: char) -> Option<&'static str> {
        self.hinted.contains(unknown).then_some(self.hint)
    }
}

fn all_spellings(
    floor: &'static str,
    wall: &'static str,
    unique: &[&'static str],
    marks: &[&'static str],
) -> Vec<Spelling> {
    let mut spellings = Vec::new();
    let mut add = |symbol: &'static str, kind: Kind| {
        spellings.extend(symbol.split(' ').map(|text| Spelling { text, kind }));
    };
    add(floor, Kind::Floor);
    add(wall, Kind::Wall);
    (0..marks.len()).for_each(|index| add(marks[index], Kind::Mark(index)));
    (0..unique.len()).for_each(|index| add(unique[index], Kind::Unique(index)));
    spellings.sort_by_key(|spelling| Reverse(spelling.text.len()));
    spellings
}
