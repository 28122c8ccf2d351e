//! A set of cells that is usually small.

use super::bits::ones;
use super::geometry::Pos;

/// The cells of a map that have one symbol. It costs memory only where there are some.
#[derive(Clone, Default)]
pub struct Marks {
    /// In order, and none is empty.
    words: Vec<Word>,
}

/// Up to 64 cells of one row: bit `n` is the cell `n` columns right of `first`.
#[derive(Clone, Copy)]
pub struct Word {
    pub first: Pos,
    pub bits: u64,
}

impl Word {
    /// The word whose only cell is `at`.
    #[inline]
    pub fn of(at: Pos) -> Word {
        Word { first: Pos::new(at.row, at.col / 64 * 64), bits: 1 << (at.col % 64) }
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        ones(self.bits).map(move |bit| Pos::new(self.first.row, self.first.col + bit))
    }
}

impl Marks {
    pub(crate) const EMPTY: Marks = Marks { words: Vec::new() };

    /// The cells, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        self.words.iter().flat_map(|word| word.cells())
    }

    /// Whether `at` is in the set. It is a binary search.
    pub fn contains(&self, at: Pos) -> bool {
        let Word { first, bits } = Word::of(at);
        let found = self.words.binary_search_by_key(&first, |word| word.first);
        found.is_ok_and(|index| self.words[index].bits & bits != 0)
    }

    pub(crate) fn with_room_for(words: usize) -> Marks {
        Marks { words: Vec::with_capacity(words) }
    }

    pub(crate) fn as_words(&self) -> &[Word] {
        &self.words
    }

    pub(crate) fn keep_rows_above(&mut self, row: usize) {
        self.words.truncate(self.words.partition_point(|word| word.first.row < row));
    }

    /// Adds cells. No cell of the set may be in a later word.
    #[inline]
    pub(crate) fn push_word(&mut self, word: Word) {
        match self.words.last_mut() {
            Some(last) if last.first == word.first => last.bits |= word.bits,
            _ => {
                // Taking an empty word back needs no branch, which on a random map would be slow.
                self.words.push(word);
                self.words.truncate(self.words.len() - usize::from(word.bits == 0));
            }
        }
    }
}

impl FromIterator<Pos> for Marks {
    fn from_iter<I: IntoIterator<Item = Pos>>(cells: I) -> Marks {
        // Cells mostly come in order, so packing them first leaves little to sort.
        let mut marks = Marks::with_room_for(4);
        cells.into_iter().for_each(|at| marks.push_word(Word::of(at)));
        marks.words.sort_unstable_by_key(|word| word.first);
        marks.words.dedup_by(|word, kept| {
            kept.bits |= if word.first == kept.first { word.bits } else { 0 };
            word.first == kept.first
        });
        marks
    }
}

/// A set can stand wherever cells are asked for, such as the sources or the goals of a search.
// bundle: optional
impl<'a> IntoIterator for &'a Marks {
    type Item = Pos;
    type IntoIter = Box<dyn Iterator<Item = Pos> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

// bundle: optional
impl IntoIterator for Marks {
    type Item = Pos;
    type IntoIter = std::vec::IntoIter<Pos>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from_iter(self.iter()).into_iter()
    }
}
