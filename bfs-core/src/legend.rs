//! What the symbols of a map mean.

/// The symbols of a map: floor, wall, `U` that stand exactly once, and `M` kinds of mark.
///
/// A symbol may have several characters (`"-1"`) and several spellings, parted by spaces
/// (`"J j"`). Every cell but a wall is open. Rows are read with vector instructions where they
/// hold only the first spellings of floor, wall and the first mark, each of one byte.
///
/// ```
/// use bfs_core::Legend;
///
/// const FOREST: Legend<2, 1> = Legend::new(".", "X").unique(["S", "D"]).marks(["*"]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Legend<const U: usize, const M: usize> {
    pub(super) ground: [&'static str; 2],
    pub(super) unique: [&'static str; U],
    pub(super) marks: [&'static str; M],
    pub(super) hint: [&'static str; 2],
}

impl Legend<0, 0> {
    /// A map of floor and walls.
    pub const fn new(floor: &'static str, wall: &'static str) -> Self {
        Legend { ground: [floor, wall], unique: [], marks: [], hint: [""; 2] }
    }
}

impl<const U: usize, const M: usize> Legend<U, M> {
    /// Sets the symbols that must stand exactly once, such as a start.
    pub const fn unique<const N: usize>(self, unique: [&'static str; N]) -> Legend<N, M> {
        Legend { ground: self.ground, unique, marks: self.marks, hint: self.hint }
    }

    /// Sets the symbols that may stand any number of times, such as fires.
    pub const fn marks<const N: usize>(self, marks: [&'static str; N]) -> Legend<U, N> {
        Legend { ground: self.ground, unique: self.unique, marks, hint: self.hint }
    }

    /// Adds `hint` to the error about an unknown character that is one of `characters`.
    pub const fn hint(mut self, characters: &'static str, hint: &'static str) -> Self {
        self.hint = [characters, hint];
        self
    }
}
