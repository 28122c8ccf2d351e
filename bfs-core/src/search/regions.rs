//! Connected regions, with no search at all.
//!
//! A *span* is a longest stretch of cells of the set within one row. Spans are numbered in reading
//! order, and union-find joins each to the spans that it touches in the row above.

use crate::grid::bits::{ones, BitGrid};
use crate::grid::geometry::Pos;

/// The four-way connected regions of a set of cells, labelled from 0 in the order of their first
/// cells, row by row.
///
/// ```
/// use bfs_core::{BitGrid, Pos, Regions, Size};
///
/// let land = BitGrid::from_fn(Size::new(2, 4), |at| at.col != 1);
/// let islands = Regions::new(&land);
/// assert_eq!(islands.sizes(), [2, 4]);
/// assert_eq!(islands.label(Pos::new(1, 3)), Some(1));
/// ```
#[derive(Clone, Debug)]
pub struct Regions {
    cells: BitGrid,
    /// For each word of `cells`, the spans that start in it.
    starts: Vec<Starts>,
    /// For each span, its region.
    labels: Vec<u32>,
    count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Starts {
    /// The first cell of each span.
    bits: u64,
    /// The number of spans that start in earlier words.
    earlier: usize,
}

impl Starts {
    /// The number of the span that holds the cell at `bit`: the last to start there or before.
    #[inline]
    fn span_at(self, bit: usize) -> usize {
        self.earlier + (self.bits << (63 - bit)).count_ones() as usize - 1
    }
}

impl Regions {
    /// Finds the regions of `cells`, in about O(cells / 64 + spans) time and memory. A span is a
    /// stretch of cells of the set within one row.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Regions, Size};
    ///
    /// let diagonal = BitGrid::from_fn(Size::new(3, 3), |at| at.row == at.col);
    /// assert_eq!(Regions::new(&diagonal).count(), 3);
    /// ```
    ///
    /// # Panics
    /// If there are more than `u32::MAX` spans.
    pub fn new(cells: &BitGrid) -> Regions {
        let (words, stride) = (cells.as_words(), cells.row_stride());
        let (mut starts, mut spans, mut carry) = (Vec::with_capacity(words.len()), 0, 0);
        for &word in words {
            // A span starts at a cell whose left neighbour is not in the set.
            let bits = word & !(word << 1 | carry);
            starts.push(Starts { bits, earlier: spans });
            spans += bits.count_ones() as usize;
            carry = word >> 63;
        }
        let mut parents = Vec::from_iter(0..u32::try_from(spans).expect("too many spans"));
        for index in stride..words.len() {
            let touching = words[index] & words[index - stride];
            // One cell from each stretch of contact is enough.
            for bit in ones(touching & !(touching << 1)) {
                join(&mut parents, starts[index - stride].span_at(bit), starts[index].span_at(bit));
            }
        }
        let count = replace_parents_with_labels(&mut parents);
        Regions { cells: cells.clone(), starts, labels: parents, count }
    }

    /// The number of regions. O(1); never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Regions, Size};
    ///
    /// assert_eq!(Regions::new(&BitGrid::new(Size::new(3, 3))).count(), 0);
    /// ```
    pub fn count(&self) -> usize {
        self.count
    }

    /// The label of the region that holds `at`, if one does. O(1); never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Pos, Regions, Size};
    ///
    /// let stripes = Regions::new(&BitGrid::from_fn(Size::new(3, 3), |at| at.row != 1));
    /// assert_eq!([1, 2].map(|row| stripes.label(Pos::new(row, 0))), [None, Some(1)]);
    /// ```
    #[inline]
    pub fn label(&self, at: Pos) -> Option<usize> {
        self.cells.contains(at).then(|| {
            let span = self.starts[self.cells.word_index(at)].span_at(at.col % 64);
            self.labels[span] as usize
        })
    }

    /// The number of cells in each region, by label. Each call is O(cells); never panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Regions, Size};
    ///
    /// let stripes = Regions::new(&BitGrid::from_fn(Size::new(4, 3), |at| at.row != 1));
    /// assert_eq!(stripes.sizes(), [3, 6]);
    /// ```
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.count];
        self.cells.iter().filter_map(|at| self.label(at)).for_each(|label| sizes[label] += 1);
        sizes
    }
}

/// Puts two spans in one tree. A parent always has a lower number than its child.
#[inline]
fn join(parents: &mut [u32], first: usize, second: usize) {
    let (first, second) = (root(parents, first), root(parents, second));
    parents[first.max(second)] = first.min(second) as u32;
}

/// The root of a span's tree. On the way, spans skip to their grandparents, which keeps trees flat.
#[inline]
fn root(parents: &mut [u32], mut span: usize) -> usize {
    loop {
        let parent = parents[span] as usize;
        let grandparent = parents[parent];
        if grandparent as usize == parent {
            return parent;
        }
        parents[span] = grandparent;
        span = grandparent as usize;
    }
}

/// Gives the number of regions. Parents come first, so a child finds its parent's label in place.
fn replace_parents_with_labels(parents: &mut [u32]) -> usize {
    let mut count = 0;
    for span in 0..parents.len() {
        let parent = parents[span] as usize;
        parents[span] = count;
        parents[span] = parents[parent];
        count += u32::from(parent == span);
    }
    count as usize
}
