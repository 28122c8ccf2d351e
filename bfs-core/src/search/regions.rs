//! Connected regions, with no search at all.
//!
//! A *span* is a longest stretch of cells of the set within one row. Spans are numbered in reading
//! order, and union-find joins each to the spans that it touches in the row above.

use crate::grid::bits::{ones, BitGrid};
use crate::grid::direction::AnyStep;
use crate::grid::geometry::{Pos, Size, Step};

/// The connected regions of a set of cells, labelled from 0 in the order of their first cells, row
/// by row. `{:?}` shows the labels as a map.
///
/// ```
/// use bfs_core::{BitGrid, Pos, Regions, Size};
///
/// let land = BitGrid::from_fn(Size::new(2, 4), |at| at.col != 1);
/// let islands = Regions::new(&land);
/// assert_eq!(islands.sizes(), [2, 4]);
/// assert_eq!(islands.label(Pos::new(1, 3)), Some(1));
/// ```
#[derive(Clone)]
pub struct Regions {
    pub(crate) cells: BitGrid,
    /// For each word of `cells`, the spans that start in it.
    starts: Vec<Starts>,
    /// For each span, its region.
    labels: Vec<u32>,
    count: usize,
}

#[derive(Clone, Copy)]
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
    /// Finds the four-way regions of `cells`, in about O(cells / 64 + spans) time and memory. A span
    /// is a stretch of cells of the set within one row.
    ///
    /// # Panics
    /// If there are more than `u32::MAX` spans.
    pub fn new(cells: &BitGrid) -> Regions {
        let words = cells.as_words();
        let stride = cells.row_stride();
        let mut regions = Regions::unjoined(cells, true);
        let Regions { starts, labels: parents, .. } = &mut regions;
        for index in stride..words.len() {
            let touching = words[index] & words[index - stride];
            // One cell from each stretch of contact is enough.
            for bit in ones(touching & !(touching << 1)) {
                join(parents, starts[index - stride].span_at(bit), starts[index].span_at(bit));
            }
        }
        regions.count = replace_parents_with_labels(parents);
        regions
    }

    /// Finds the regions of `cells`, where each of `steps` joins its two ends, in either direction.
    /// It costs about as much as [`new`](Regions::new) for each step, and has its panics.
    ///
    /// ```
    /// use bfs_core::{BitGrid, Regions, Size, KING};
    ///
    /// let diagonal = BitGrid::from_fn(Size::new(3, 3), |at| at.row == at.col);
    /// assert_eq!(Regions::with_steps(&diagonal, KING).count(), 1);
    /// ```
    pub fn with_steps(cells: &BitGrid, steps: impl IntoIterator<Item = impl AnyStep>) -> Regions {
        let opposite = |(down, right): Step| (down.saturating_neg(), right.saturating_neg());
        let steps = steps.into_iter().map(AnyStep::into_step);
        let mut steps = Vec::from_iter(steps.map(|step| step.max(opposite(step))));
        steps.sort_unstable();
        steps.dedup();
        let along_rows = steps.contains(&(0, 1));
        let mut regions = Regions::unjoined(cells, along_rows);
        for step in steps.into_iter().filter(|&step| step != (0, 1)) {
            let mut ends = cells.shifted(step);
            for (word, &own) in ends.as_words_mut().iter_mut().zip(cells.as_words()) {
                let touching = *word & own;
                *word = if along_rows { touching & !(touching << 1) } else { touching };
            }
            for at in ends.iter() {
                let (first, second) =
                    (regions.span_of(at.offset(opposite(step))), regions.span_of(at));
                join(&mut regions.labels, first, second);
            }
        }
        regions.count = replace_parents_with_labels(&mut regions.labels);
        regions
    }

    /// Divides a whole grid into regions. Two cells that share a side are joined if `are_joined`
    /// holds for them, in either order.
    ///
    /// ```
    /// use bfs_core::{Grid, Regions};
    ///
    /// let colours = Grid::from_rows(["RRG", "BGG"].map(str::bytes));
    /// let patches = Regions::joined(colours.size(), |a, b| colours[a] == colours[b]);
    /// assert_eq!(patches.sizes(), [2, 3, 1]);
    /// ```
    #[track_caller]
    pub fn joined(size: Size, mut are_joined: impl FnMut(Pos, Pos) -> bool) -> Regions {
        let mut regions = Regions::unjoined(&BitGrid::full(size), false);
        for at in size.cells() {
            for earlier in size.moves(at, [(0, -1), (-1, 0)]) {
                if are_joined(earlier, at) || are_joined(at, earlier) {
                    join(&mut regions.labels, size.cell_number(earlier), size.cell_number(at));
                }
            }
        }
        regions.count = replace_parents_with_labels(&mut regions.labels);
        regions
    }

    /// The number of regions.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The label of the region that holds `at`, if one does.
    #[inline]
    pub fn label(&self, at: Pos) -> Option<usize> {
        self.cells.contains(at).then(|| self.labels[self.span_of(at)] as usize)
    }

    /// The number of cells in each region, by label. Each call looks at every cell.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.count];
        self.cells.iter().filter_map(|at| self.label(at)).for_each(|label| sizes[label] += 1);
        sizes
    }

    /// The cells of each region, by label and then row by row. Each call looks at every cell.
    pub fn cells(&self) -> Vec<Vec<Pos>> {
        let mut regions = vec![Vec::new(); self.count];
        for at in self.cells.iter() {
            regions[self.labels[self.span_of(at)] as usize].push(at);
        }
        regions
    }

    /// Each span is a region of its own, and `labels` has the parents of union-find. If steps do not
    /// lead `along_rows`, each cell is a span.
    fn unjoined(cells: &BitGrid, along_rows: bool) -> Regions {
        let mut starts = Vec::with_capacity(cells.as_words().len());
        let mut spans = 0;
        let mut carry = 0;
        for &word in cells.as_words() {
            // A span starts at a cell whose left neighbour is not in the set.
            let bits = if along_rows { word & !(word << 1 | carry) } else { word };
            starts.push(Starts { bits, earlier: spans });
            spans += bits.count_ones() as usize;
            carry = word >> 63;
        }
        let labels = Vec::from_iter(0..u32::try_from(spans).expect("too many spans"));
        Regions { cells: cells.clone(), starts, labels, count: spans }
    }

    #[inline]
    fn span_of(&self, at: Pos) -> usize {
        self.starts[self.cells.word_index(at)].span_at(at.col % 64)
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
