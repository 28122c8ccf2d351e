//! Where the labels of an input may be.

use crate::document::{number, Count, Document, Token};
use itertools::Itertools;
use std::ops::Range;

/// A table with more rows and columns than this is a grid, whose cells are no labels.
pub const LARGEST_TABLE: usize = 4;

/// One guess at where the labels of an input are.
#[derive(Clone, PartialEq)]
pub struct Labels {
    pub count: Count,
    pub first: usize,
    pub parts: Vec<Part>,
    pub merges: bool,
}

#[derive(Clone, PartialEq)]
pub enum Part {
    /// A line with each label once.
    Permutation(usize),
    /// A line with a value for each label, or for each but the first. The values may be labels too.
    List { line: usize, has_labels: bool },
    /// Lines of one width, such as edges or queries, with labels in some `columns`.
    Table { lines: Range<usize>, count: Option<Count>, columns: Vec<usize> },
    /// A number in a line of counts, such as a start.
    Single { line: usize, token: usize },
}

impl Labels {
    /// The place of `token` among the labels, if it is one.
    pub fn place_of(&self, token: &Token) -> Option<usize> {
        let place = usize::try_from(number(token)?).ok()?.checked_sub(self.first)?;
        (place < self.count.value).then_some(place)
    }

    /// Something must hold labels. And a count far above all that the input names is no count.
    pub fn is_plausible(&self, document: &Document) -> bool {
        let has_labels = |part: &Part| match part {
            Part::Permutation(_) => true,
            Part::List { has_labels, .. } => *has_labels,
            Part::Table { columns, .. } => !columns.is_empty(),
            Part::Single { .. } => false,
        };
        let tokens: usize = document.lines.iter().map(Vec::len).sum();
        self.count.value <= 1000 * tokens && self.parts.iter().any(has_labels)
    }

    /// A bold guess takes all that could be a label as one. A careful one takes two columns at most.
    pub fn find_parts(&self, document: &Document, is_bold: bool) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut counts =
            (0..=self.count.line).flat_map(|line| document.counts_in(line)).collect_vec();
        counts.retain(|&count| count != self.count);
        let mut line = self.count.line + 1;
        while line < document.lines.len() {
            let width = document.lines[line].len();
            let alike =
                document.lines[line..].iter().take_while(|tokens| tokens.len() == width).count();
            let is_list = width > 1 && (self.count.value - 1..=self.count.value).contains(&width);
            if is_list && (width > LARGEST_TABLE || alike == 1 && !is_bold) {
                parts.push(self.list(document, line, is_bold));
                line += 1;
            } else if alike == 1 && width == 1 && line + 1 < document.lines.len() {
                counts.extend(document.counts_in(line));
                line += 1;
            } else {
                let (length, count) = self.table_length(alike, &mut counts);
                parts.push(self.table(document, line..line + length, count, is_bold));
                line += length;
            }
        }
        let is_single = |count: &&Count| {
            is_bold && self.place_of(&document.lines[count.line][count.token]).is_some()
        };
        let singles = counts.iter().filter(is_single).filter(|count| count.line >= self.count.line);
        parts.extend(singles.map(|count| Part::Single { line: count.line, token: count.token }));
        parts
    }

    fn list(&self, document: &Document, line: usize, is_bold: bool) -> Part {
        let places =
            document.lines[line].iter().filter_map(|token| self.place_of(token)).collect_vec();
        if places.len() == self.count.value && places.iter().all_unique() && !is_bold {
            return Part::Permutation(line);
        }
        // A root's parent is often written as 0 or -1.
        let are_labels = places.len() + 1 >= document.lines[line].len();
        Part::List { line, has_labels: are_labels && (is_bold || self.merges) }
    }

    /// How many of `alike` lines make the next table, and which of `counts` announces it.
    fn table_length(&self, alike: usize, counts: &mut Vec<Count>) -> (usize, Option<Count>) {
        let is_count = |length: usize| counts.iter().any(|count| count.value == length);
        // Edges may be followed by queries of the same width.
        let mut lengths =
            counts.iter().map(|count| count.value).chain([self.count.value - 1, self.count.value]);
        let first_of_two =
            lengths.find(|&length| (1..alike).contains(&length) && is_count(alike - length));
        let length = first_of_two.filter(|_| !is_count(alike)).unwrap_or(alike);
        let found = counts.iter().position(|count| count.value == length);
        (length, found.map(|index| counts.remove(index)))
    }

    fn table(
        &self,
        document: &Document,
        lines: Range<usize>,
        count: Option<Count>,
        is_bold: bool,
    ) -> Part {
        let rows = &document.lines[lines.clone()];
        let has_labels =
            |&column: &usize| rows.iter().all(|row| self.place_of(&row[column]).is_some());
        let columns =
            (0..rows[0].len()).filter(has_labels).take(if is_bold { usize::MAX } else { 2 });
        Part::Table { lines, count, columns: columns.collect() }
    }
}
