//! What the symbols of a map mean.

use super::legend_checks::check_legend;

/// The symbols of a map: floor, wall, `U` that appear exactly once, and `M` kinds of mark.
///
/// A symbol may have several characters (`"-1"`) and several spellings, separated by single spaces
/// (`"J j"`). Every cell but a wall is open.
///
/// ```
/// use bfs_core::{Input, Legend, Pos, Size};
///
/// const BOX: Legend<0, 1> = Legend::new("0", "-1").marks(["1"]);
/// let (open, [], [ripe]) = Input::new("0 -1 1\n".as_bytes())?.map(Size::new(1, 3), &BOX)?;
/// assert_eq!((open.count_ones(), ripe.iter().next()), (2, Some(Pos::new(0, 2))));
/// # Ok::<(), bfs_core::Error>(())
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
    pub(super) hinted: &'static str,
    pub(super) hint: &'static str,
}

/// What a symbol stands for. The numbers are places in the legend's lists.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Floor,
    Wall,
    Mark(usize),
    Unique(usize),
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

    /// Each spelling of each symbol, with what it stands for.
    pub(super) fn spellings(&self) -> Vec<(&'static str, Kind)> {
        let symbols = [(self.floor, Kind::Floor), (self.wall, Kind::Wall)].into_iter();
        let marks = self.marks.into_iter().zip((0..).map(Kind::Mark));
        let unique = self.unique.into_iter().zip((0..).map(Kind::Unique));
        let spell =
            |(symbol, kind): (&'static str, Kind)| symbol.split(' ').map(move |text| (text, kind));
        symbols.chain(marks).chain(unique).flat_map(spell).collect()
    }

    #[track_caller]
    const fn checked(self) -> Self {
        check_legend(&[&[self.floor, self.wall], &self.unique, &self.marks]);
        self
    }
}
