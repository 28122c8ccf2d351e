//! A row of one-byte cells to bits, 64 cells at a time.

use crate::simd::vector::{Job, Vector};

/// The bytes of the commonest cells.
#[derive(Clone, Copy)]
pub struct Letters {
    pub floor: u8,
    pub wall: u8,
    /// The first kind of mark.
    pub mark: u8,
}

/// A word of a row with cells that are neither floor nor wall.
pub struct Special {
    pub word: usize,
    pub marks: u64,
    /// The cells that are none of the letters, or are not followed by the gap.
    pub others: u64,
}

/// Sets `open` to the cells of a row that are not walls, and lists the words with special cells.
pub struct Scan<'a> {
    /// The row, and whatever follows it.
    pub text: &'a [u8],
    pub cols: usize,
    /// The byte after each cell, if there is one.
    pub gap: Option<u8>,
    pub letters: Letters,
    pub open: &'a mut [u64],
    pub specials: &'a mut Vec<Special>,
}

impl Job for Scan<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let (full_words, last_cells) = (self.cols / 64, self.cols % 64);
        let in_last_word = (1 << last_cells) - 1;
        if let Some(gap) = self.gap {
            for word in 0..full_words {
                self.sort::<V>(word, &V::without_gaps(&block(self.text, word), gap), u64::MAX);
            }
            let last = V::without_gaps(&block(self.text, full_words), gap);
            self.sort::<V>(full_words, &last, in_last_word);
        } else {
            for (word, cells) in self.text[..self.cols].chunks_exact(64).enumerate() {
                self.sort::<V>(word, cells.try_into().unwrap(), u64::MAX);
            }
            self.sort::<V>(full_words, &block(self.text, full_words), in_last_word);
        }
    }
}

impl Scan<'_> {
    /// Sorts the `cells` of one word by their letters. `in_row` has those that belong to the row.
    #[inline(always)]
    fn sort<V: Vector>(&mut self, word: usize, cells: &[u8; 64], in_row: u64) {
        let open = !V::matches(cells, self.letters.wall) & in_row;
        self.open[word] = open;
        let special = open & !V::matches(cells, self.letters.floor);
        if special != 0 {
            let marks = special & V::matches(cells, self.letters.mark);
            self.specials.push(Special { word, marks, others: special & !marks });
        }
    }
}

/// One block of `N` bytes of `text`, with zeros where the text has ended.
#[inline(always)]
fn block<const N: usize>(text: &[u8], index: usize) -> [u8; N] {
    let rest = text.get(index * N..).unwrap_or(&[]);
    if let Some(whole) = rest.get(..N) {
        return whole.try_into().unwrap();
    }
    let mut padded = [0; N];
    padded[..rest.len()].copy_from_slice(rest);
    padded
}
