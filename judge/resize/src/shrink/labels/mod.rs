//! Drops labels from a permutation, a tree or a graph, and renumbers the rest.
//!
//! *Labels* are the numbers from 1 to a count, or from 0. Taking one number or line out of such an
//! input leaves it illegal. So a label goes together with its count and with all that names it. Or it
//! is *merged* into a neighbour, which keeps a tree a tree, and a graph connected.

mod dropping;
mod guess;

use self::dropping::drop_labels;
use self::guess::{Labels, LARGEST_TABLE};
use super::edits::Edit;
use crate::document::Document;
use crate::format::{Caution, Format};
use itertools::iproduct;

/// The count of labels is looked for among this many numbers at the start.
const MOST_COUNTS: usize = 4;

/// Only a validator can tell the right guess from the wrong ones.
pub fn edits(document: &Document, caution: Caution) -> Vec<Edit> {
    let is_large = |lines: usize, width: usize| lines > LARGEST_TABLE && width > LARGEST_TABLE;
    let grids = Format::guess(document, caution).grids;
    if caution != Caution::TryAnything
        || grids.iter().any(|grid| is_large(grid.block.lines.len(), grid.width.value))
    {
        return Vec::new();
    }
    let counts = document.counts().into_iter().take(MOST_COUNTS).filter(|count| count.value > 1);
    let mut guesses = Vec::new();
    for (count, first, is_bold, merges) in iproduct!(counts, [1, 0], [false, true], [true, false]) {
        let mut labels = Labels { count, first, parts: Vec::new(), merges };
        labels.parts = labels.find_parts(document, is_bold);
        if labels.is_plausible(document) && !guesses.contains(&labels) {
            guesses.push(labels);
        }
    }
    let as_edit = |labels: Labels| {
        Edit::new(labels.count.value, move |document, gone| drop_labels(&labels, document, gone))
    };
    guesses.into_iter().map(as_edit).collect()
}
