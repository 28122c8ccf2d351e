//! Guesses at the format of an input: which number announces what.

use super::document::{number, Count, Document, LONGEST_HEADER};
use itertools::Itertools;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Caution {
    /// A validator catches the wrong guesses, so every reading is worth a try.
    TryAnything,
    /// Nothing does, so only the likeliest reading is used.
    KeepTheFormat,
}

pub struct Format {
    pub cases: Vec<Cases>,
    pub blocks: Vec<Block>,
    pub grids: Vec<Grid>,
    pub lists: Vec<List>,
}

#[derive(Clone)]
pub struct Cases {
    /// The line at which each starts, and then the end of the last.
    pub starts: Vec<usize>,
    pub count: Option<Count>,
}

/// Lines that `count` announces, `stride` for each item.
#[derive(Clone, PartialEq)]
pub struct Block {
    pub count: Count,
    pub lines: Range<usize>,
    pub stride: usize,
}

/// A block whose lines all have `width` cells.
pub struct Grid {
    pub block: Block,
    pub width: Count,
}

/// Lines that each have `count` tokens or characters.
#[derive(Clone)]
pub struct List {
    pub count: Count,
    pub lines: Vec<usize>,
}

impl Grid {
    pub fn is_square(&self) -> bool {
        self.width == self.block.count
    }
}

impl Format {
    pub fn guess(document: &Document, caution: Caution) -> Format {
        let is_bold = caution == Caution::TryAnything;
        let blocks = if is_bold { possible_blocks(document) } else { likeliest_blocks(document) };
        let grids_of = |block: &Block| {
            width_counts(document, block)
                .into_iter()
                .map(|width| Grid { block: block.clone(), width })
                .collect_vec()
        };
        let grids = blocks.iter().flat_map(grids_of).collect();
        let mut format = Format { cases: Vec::new(), blocks, grids, lists: Vec::new() };
        if let Some(count) = document.case_count().filter(|_| is_bold || !format.has_count_at(0, 0))
        {
            let fitting = case_boundaries(document, 1)
                .into_iter()
                .filter(|starts| starts.len() - 1 == count.value);
            format.cases.extend(fitting.map(|starts| Cases { starts, count: Some(count) }));
        }
        if is_bold {
            // Cases may also run up to an end marker, or to the end of the input.
            let uncounted = case_boundaries(document, 0).into_iter().take(3);
            format.cases.extend(uncounted.map(|starts| Cases { starts, count: None }));
        }
        for count in document.counts() {
            let is_in_block = format.blocks.iter().any(|block| block.lines.contains(&count.line));
            if is_bold || !is_in_block && !format.has_count_at(count.line, count.token) {
                format.lists.extend(lists(document, count, caution));
            }
        }
        format
    }

    /// Whether the format depends on that token.
    pub fn has_count_at(&self, line: usize, token: usize) -> bool {
        let mut counts = itertools::chain!(
            self.cases.iter().filter_map(|cases| cases.count),
            self.blocks.iter().map(|block| block.count),
            self.grids.iter().map(|grid| grid.width),
            self.lists.iter().map(|list| list.count),
        );
        counts.any(|count| (count.line, count.token) == (line, token))
    }
}

/// Every stretch of lines that a count could announce.
fn possible_blocks(document: &Document) -> Vec<Block> {
    let mut blocks = Vec::new();
    let sections = document.section_starts().take(40).collect_vec();
    for count in document.counts() {
        let later_sections = sections.iter().copied().filter(|&start| start > count.line).take(3);
        let others = document.counts_in(count.line).into_iter().filter(|other| *other != count);
        // After another count's lines, as when queries follow a grid.
        let after_others = others.clone().map(|other| other.value.saturating_add(count.line + 1));
        for start in later_sections.chain([count.line + 1]).chain(after_others).sorted().dedup() {
            // A tree has one edge fewer than it has nodes.
            let lengths = [count.value, count.value.saturating_sub(1)];
            let mut lists = lengths.into_iter().map(|length| start..start.saturating_add(length));
            if let Some(lines) = lists
                .find(|lines| document.is_list(lines.clone()))
                .filter(|lines| lines.len() > 1 || count.value == 1)
            {
                blocks.push(Block { count, lines, stride: 1 });
            }
        }
        // Layers of a grid, which may have a blank line after each.
        for stride in others
            .flat_map(|rows| [rows.value, rows.value.saturating_add(1)])
            .filter(|&stride| stride > 1)
        {
            let lines =
                count.line + 1..stride.saturating_mul(count.value).saturating_add(count.line + 1);
            if count.value > 1 && lines.end <= document.lines.len() {
                blocks.push(Block { count, lines, stride });
            }
        }
    }
    blocks
}

/// The blocks that end where the lines begin to look different, without any that clash.
fn likeliest_blocks(document: &Document) -> Vec<Block> {
    let is_grid = |block: &Block| !width_counts(document, block).is_empty();
    let ends_a_section = |block: &Block| {
        let with_next = block.lines.start..block.lines.end + 1;
        !document.is_list(with_next.clone()) || is_grid(block) && !document.is_grid(with_next)
    };
    let likeliest_first = possible_blocks(document)
        .into_iter()
        .filter(ends_a_section)
        .sorted_by_cached_key(|block| {
            let (gap, is_tree) =
                (block.lines.start - block.count.line, block.lines.len() != block.count.value);
            (!is_grid(block), gap, is_tree)
        });
    let mut chosen: Vec<Block> = Vec::new();
    for block in likeliest_first {
        let clashes = |other: &Block| {
            let overlap =
                other.lines.start < block.lines.end && block.lines.start < other.lines.end;
            let holds_count =
                other.lines.contains(&block.count.line) || block.lines.contains(&other.count.line);
            overlap || holds_count || width_counts(document, other).contains(&block.count)
        };
        if !chosen.iter().any(clashes) {
            chosen.push(block);
        }
    }
    chosen
}

/// The counts above `block` that equal its width, if it is a grid.
fn width_counts(document: &Document, block: &Block) -> Vec<Count> {
    if block.lines.len() != block.count.value || !document.is_grid(block.lines.clone()) {
        return Vec::new();
    }
    let (width, _) = document.width(block.lines.start);
    let near = block.count.line.saturating_sub(1)..block.lines.start.min(block.count.line + 2);
    let counts = near
        .flat_map(|line| document.counts_in(line))
        .filter(|count| count.value == width)
        .collect_vec();
    // In `3 3`, the other number is the width. Alone, it is the side of a square.
    let beside = |count: &Count| count.line == block.count.line && *count != block.count;
    let has_one_beside = counts.iter().any(beside);
    counts.into_iter().filter(|count| !has_one_beside || beside(count)).collect()
}

/// All later lines that are as wide as `count`. Or just one of the first two, if that may be tried.
fn lists(document: &Document, count: Count, caution: Caution) -> Vec<List> {
    let later = count.line + 1..document.lines.len();
    let as_wide = later.filter(|&line| document.width(line).0 == count.value).collect_vec();
    let alone = as_wide.iter().take(if caution == Caution::TryAnything { 2 } else { 0 });
    let groups = alone.map(|&line| vec![line]).chain([as_wide.clone()]);
    groups.filter(|lines| !lines.is_empty()).unique().map(|lines| List { count, lines }).collect()
}

/// Ways to cut the lines from `first` on into cases. Each lists where they start, and the end.
fn case_boundaries(document: &Document, first: usize) -> Vec<Vec<usize>> {
    let end = document.lines.len();
    if first >= end {
        return Vec::new();
    }
    // Either each case starts with a line that looks like the first one,
    let is_like_first = |&line: &usize| {
        document.lines[line].len() == document.lines[first].len() && document.is_numeric(line)
    };
    let by_looks = (first..end).filter(is_like_first).chain([end]).collect_vec();
    // or it has a few fixed lines, and as many more as a number in its first line says.
    let by_length = |token: Option<usize>, fixed: usize| {
        let mut starts = vec![first];
        while let Some(line) = starts.last().and_then(|&start| document.lines.get(start)) {
            let more =
                token.map_or(Some(0), |token| usize::try_from(number(line.get(token)?)?).ok())?;
            starts.push(starts.last()?.checked_add(more)?.checked_add(fixed)?);
        }
        // A short last case is an end marker, such as `0 0`.
        if starts.last() > Some(&end) {
            starts.pop();
        }
        (starts.last()? + 1 >= end).then_some(starts)
    };
    let tokens = (0..document.lines[first].len().min(LONGEST_HEADER)).map(Some).chain([None]);
    let lengths =
        tokens.cartesian_product(1..=4).filter_map(|(token, fixed)| by_length(token, fixed));
    lengths.chain([by_looks]).filter(|starts| starts.len() > 2).unique().collect()
}
