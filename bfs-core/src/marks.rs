//! A set of cells that is usually small.

use super::Pos;

/// The cells of a map that bear one symbol. It costs memory only where there are some.
///
/// ```
/// use bfs_core::{Marks, Pos};
///
/// let fires = Marks::from_iter([Pos::new(4, 70), Pos::new(0, 1)]);
/// assert_eq!(fires.iter().next(), Some(Pos::new(0, 1)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The words of a bit grid that are not 0, in order, each with its first cell.
    pub(super) words: Vec<(Pos, u64)>,
}

/// The places of the bits that are set.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

impl Marks {
    /// The cells, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        let cells =
            |&(first, bits): &(Pos, u64)| ones(bits).map(move |bit| first.step((0, bit as isize)));
        self.words.iter().flat_map(cells)
    }

    /// Adds a cell that comes after all the others.
    pub(super) fn push(&mut self, at: Pos) {
        let (first, bit) = (Pos::new(at.row, at.col & !63), 1 << (at.col % 64));
        match self.words.last_mut() {
            Some((last, bits)) if *last == first => *bits |= bit,
            _ => self.words.push((first, bit)),
        }
    }
}

impl FromIterator<Pos> for Marks {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Marks {
        let (mut cells, mut marks) = (Vec::from_iter(cells), Marks::default());
        cells.sort_unstable();
        cells.into_iter().for_each(|at| marks.push(at));
        marks
    }
}
