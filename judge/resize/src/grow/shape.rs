//! An input with the parts that can grow, and its text at any size.

use super::cells::{Cells, Sides, Style};
use crate::document::{self, Count, Document, Token, LONGEST_HEADER};
use crate::format::{Block, Caution, Format};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ops::Range;

/// No grown input has more bytes than about this.
const MOST_BYTES: u64 = 16 << 20;
const MOST_LATER_LINES: usize = 2;

/// New values for some of an input's numbers.
pub type Sizes = BTreeMap<Count, u64>;

/// Lines that grow with some counts.
#[derive(Clone, PartialEq)]
pub struct Part {
    pub lines: Range<usize>,
    /// The counts of its layers, its rows and its columns. With no count of columns, a line is one cell.
    counts: [Option<Count>; 3],
    /// Its rows in each layer. A tree has one line fewer than its count says.
    rows: usize,
    /// A blank line follows each layer.
    has_gaps: bool,
}

impl Part {
    /// Each way in which a count could announce a part of `document`, the likeliest first.
    pub fn guess(document: &Document) -> Vec<Part> {
        let format = Format::guess(document, Caution::TryAnything);
        let flat = |lines: &Range<usize>, rows: Option<Count>, cols: Option<Count>| Part {
            lines: lines.clone(),
            counts: [None, rows, cols],
            rows: lines.len(),
            has_gaps: false,
        };
        let (stacks, blocks): (Vec<&Block>, Vec<&Block>) =
            format.blocks.iter().partition(|block| block.stride > 1);
        let mut parts =
            stacks.into_iter().flat_map(|block| Part::stacks(document, block)).collect_vec();
        parts.extend(
            format
                .grids
                .iter()
                .map(|grid| flat(&grid.block.lines, Some(grid.block.count), Some(grid.width))),
        );
        parts.extend(blocks.into_iter().map(|block| flat(&block.lines, Some(block.count), None)));
        for list in &format.lists {
            parts.extend(
                list.lines
                    .iter()
                    .take(8)
                    .map(|&line| flat(&(line..line + 1), None, Some(list.count))),
            );
        }
        parts.into_iter().filter(|part| part.counts().all(|count| count.value > 0)).collect()
    }

    /// The readings of `block` as layers of a grid, whose sides are on the line of its count.
    fn stacks(document: &Document, block: &Block) -> Vec<Part> {
        let others = document
            .counts_in(block.count.line)
            .into_iter()
            .filter(|other| *other != block.count)
            .collect_vec();
        let stack = |(&rows, &cols): (&Count, &Count)| {
            let has_gaps = rows.value + 1 == block.stride;
            let part = Part {
                lines: block.lines.clone(),
                counts: [block.count, rows, cols].map(Some),
                rows: rows.value,
                has_gaps,
            };
            let is_as_wide = |line: usize| document.width(line).0 == cols.value;
            let fits = rows != cols
                && (has_gaps || rows.value == block.stride)
                && part.rows().all(is_as_wide);
            fits.then_some(part)
        };
        others.iter().cartesian_product(&others).filter_map(stack).collect()
    }

    pub fn counts(&self) -> impl Iterator<Item = Count> {
        self.counts.into_iter().flatten()
    }

    pub fn is_grid(&self) -> bool {
        self.counts().count() > 1
    }

    /// Whether the two cannot both be right: they share a line, or one holds a count of the other.
    pub fn clashes_with(&self, other: &Part) -> bool {
        let holds = |part: &Part, inner: &Part| {
            part.lines.contains(&inner.lines.start)
                || inner.counts().any(|count| part.lines.contains(&count.line))
        };
        holds(self, other) || holds(other, self)
    }

    /// The lines that hold cells.
    fn rows(&self) -> impl Iterator<Item = usize> + '_ {
        self.lines.clone().filter(|line| {
            !self.has_gaps || (line - self.lines.start) % (self.rows + 1) < self.rows
        })
    }

    fn cells(&self, document: &Document) -> (Cells, &'static [u8]) {
        let is_packed = document.width(self.lines.start).1 == document::Cells::Characters;
        let of_line = |line: usize| -> Vec<Token> {
            let tokens = &document.lines[line];
            match self.counts[2] {
                None => vec![tokens.join(&b' ')],
                Some(_) if is_packed => {
                    tokens.concat().into_iter().map(|letter| vec![letter]).collect()
                }
                Some(_) => tokens.clone(),
            }
        };
        let [layers, _, cols] = self.counts.map(|count| count.map_or(1, |count| count.value));
        let cells = Cells {
            sides: [layers, self.rows, cols],
            cells: self.rows().flat_map(of_line).collect(),
        };
        (cells, if is_packed { b"" } else { b" " })
    }

    /// Appends its lines at the `sizes`, unless that makes `text` too long.
    fn write(
        &self,
        document: &Document,
        sizes: &Sizes,
        style: Style,
        text: &mut Vec<u8>,
    ) -> Option<()> {
        let (cells, gap) = self.cells(document);
        let added = self.counts.map(|count| {
            count.and_then(|count| Some(sizes.get(&count)? - count.value as u64)).unwrap_or(0)
        });
        let sides = [0, 1, 2].map(|axis| cells.sides[axis] as u64 + added[axis]);
        let cell_bytes = cells.cells.iter().map(|cell| cell.len() + gap.len()).sum::<usize>()
            / cells.cells.len();
        let bytes = sides
            .iter()
            .try_fold(cell_bytes.max(1) as u64, |bytes, &side| bytes.checked_mul(side))?;
        if bytes > MOST_BYTES.saturating_sub(text.len() as u64) {
            return None;
        }
        let sides: Sides = sides.map(|side| side as usize);
        cells.grow(sides, style, |[_, row, col], cell| {
            text.extend_from_slice(cell);
            let ends_row = col + 1 == sides[2];
            text.extend_from_slice(if ends_row { b"\n" } else { gap });
            if self.has_gaps && ends_row && row + 1 == sides[1] {
                text.push(b'\n');
            }
        });
        Some(())
    }
}

#[derive(Clone)]
pub struct Shape {
    pub document: Document,
    /// No two of them clash.
    pub parts: Vec<Part>,
}

impl Shape {
    /// The counts that its parts grow with.
    pub fn counts(&self) -> Vec<Count> {
        self.parts.iter().flat_map(Part::counts).sorted().dedup().collect()
    }

    /// The other numbers above its first part, such as a budget.
    pub fn header_numbers(&self) -> Vec<Count> {
        let first_part = self.parts.iter().map(|part| part.lines.start).min().unwrap_or(usize::MAX);
        let counts = self.counts();
        let is_free = |count: &Count| count.line < first_part && !counts.contains(count);
        self.document.counts().into_iter().filter(is_free).collect()
    }

    /// Those, and the numbers on the first few later lines that are in no part.
    pub fn other_numbers(&self) -> Vec<Count> {
        let later = self.parts.iter().map(|part| part.lines.end).min().unwrap_or(usize::MAX);
        let is_free = |&line: &usize| self.parts.iter().all(|part| !part.lines.contains(&line));
        let lines = (later..self.document.lines.len()).filter(is_free).take(MOST_LATER_LINES);
        let counts = self.counts();
        let numbers = lines
            .flat_map(|line| self.document.counts_in(line))
            .filter(|count| !counts.contains(count));
        self.header_numbers().into_iter().chain(numbers).collect()
    }

    /// The lines that have its counts and its other numbers, at the `sizes`.
    pub fn describe(&self, sizes: &Sizes) -> String {
        let mut document = self.document.clone();
        sizes.iter().for_each(|(count, size)| document.set(count.line, count.token, size));
        let lines = self
            .counts()
            .into_iter()
            .chain(self.other_numbers())
            .map(|count| count.line)
            .sorted()
            .dedup();
        let text = |line: usize| {
            String::from_utf8_lossy(&document.lines[line][..].join(&b' ')).into_owned()
        };
        lines
            .filter(|&line| document.lines[line].len() <= LONGEST_HEADER)
            .take(4)
            .map(text)
            .join(" / ")
    }

    /// The input at the `sizes`, unless it would be too long.
    pub fn write(&self, sizes: &Sizes, style: Style) -> Option<Vec<u8>> {
        let mut document = self.document.clone();
        sizes.iter().for_each(|(count, size)| document.set(count.line, count.token, size));
        let mut text = Vec::new();
        let mut line = 0;
        while line < document.lines.len() {
            if let Some(part) = self.parts.iter().find(|part| part.lines.start == line) {
                part.write(&document, sizes, style, &mut text)?;
                line = part.lines.end;
            } else {
                text.extend(document.lines[line].join(&b' '));
                text.push(b'\n');
                line += 1;
            }
        }
        Some(text)
    }
}
