//! Ways to take something out of an input, guessed from its text alone.

use super::document::{number, Cells, Count, Document, Token};
use itertools::{iproduct, Itertools};
use std::ops::Range;

type Apply = dyn Fn(&mut Document, Range<usize>);

/// A row of `things`, of which any stretch can be removed or made plain.
pub struct Edit {
    pub things: usize,
    pub apply: Box<Apply>,
}

impl Edit {
    fn new(things: usize, apply: impl Fn(&mut Document, Range<usize>) + 'static) -> Edit {
        Edit { things, apply: Box::new(apply) }
    }
}

/// Lines that `count` announces, `stride` for each item.
#[derive(Clone)]
pub struct Block {
    pub count: Count,
    pub lines: Range<usize>,
    stride: usize,
}

/// Which numbers outside a grid may be rows or columns of it, by their place from the line's end.
#[derive(Clone, Copy, PartialEq)]
pub enum Coordinates {
    None,
    Even,
    Odd,
}

/// The likely blocks of lines.
pub fn blocks(document: &Document) -> Vec<Block> {
    let (mut blocks, sections) = (Vec::new(), document.section_starts().take(40).collect_vec());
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

/// Drops cases together with their count, if the first line is one.
pub fn drop_counted_cases(document: &Document) -> Vec<Edit> {
    let Some(count) = document.case_count() else { return Vec::new() };
    let fitting =
        document.case_boundaries(1).into_iter().filter(|starts| starts.len() - 1 == count.value);
    fitting.map(|starts| drop_cases(starts, Some(count))).collect()
}

/// Drops cases that run up to an end marker or the end of the input.
pub fn drop_uncounted_cases(document: &Document) -> Vec<Edit> {
    document.case_boundaries(0).into_iter().take(3).map(|starts| drop_cases(starts, None)).collect()
}

fn drop_cases(starts: Vec<usize>, count: Option<Count>) -> Edit {
    Edit::new(starts.len() - 1, move |document, cases| {
        document.lines.drain(starts[cases.start]..starts[cases.end]);
        count.into_iter().for_each(|count| lower(document, count, cases.len()));
    })
}

/// Drops lines of `block` together with their count.
pub fn drop_rows(block: &Block, coordinates: Coordinates) -> Edit {
    let block = block.clone();
    Edit::new(block.lines.len() / block.stride, move |document, items| {
        shift_coordinates(document, &block, coordinates, &items);
        let line_of = |item: usize| block.lines.start + item * block.stride;
        document.lines.drain(line_of(items.start)..line_of(items.end));
        lower(document, block.count, items.len());
    })
}

/// The counts above `block` that equal its width, if it is a grid.
pub fn width_counts(document: &Document, block: &Block) -> Vec<Count> {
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
    let has_other =
        counts.iter().any(|count| count.line == block.count.line && *count != block.count);
    counts.into_iter().filter(|count| !has_other || *count != block.count).collect()
}

/// Drops columns of a grid together with `width`. If that is its height too, rows go as well.
pub fn drop_columns(block: &Block, width: Count, coordinates: Coordinates) -> Vec<Edit> {
    let is_square = width == block.count;
    let edit = |mirrored: bool| {
        let block = block.clone();
        Edit::new(width.value, move |document, cols| {
            shift_coordinates(document, &block, coordinates, &cols);
            block.lines.clone().for_each(|line| drop_cells(document, line, cols.clone()));
            lower(document, width, cols.len());
            if is_square {
                let rows =
                    if mirrored { width.value - cols.end..width.value - cols.start } else { cols };
                let line_of = |row: usize| block.lines.start + row;
                document.lines.drain(line_of(rows.start)..line_of(rows.end));
            }
        })
    };
    [Some(edit(false)), is_square.then(|| edit(true))].into_iter().flatten().collect()
}

/// Drops tokens or characters of the lines that are as wide as `count`: of each alone, and of all.
pub fn drop_items(document: &Document, count: Count) -> Vec<Edit> {
    let as_wide = (count.line + 1..document.lines.len())
        .filter(|&line| document.width(line).0 == count.value)
        .collect_vec();
    let groups = as_wide.iter().take(2).map(|&line| vec![line]).chain([as_wide.clone()]);
    let edit = |lines: Vec<usize>| {
        Edit::new(count.value, move |document, items| {
            lines.iter().for_each(|&line| drop_cells(document, line, items.clone()));
            lower(document, count, items.len());
        })
    };
    groups.filter(|lines| !lines.is_empty()).unique().map(edit).collect()
}

/// Drops lines, or parts of the first lines, with no count.
pub fn drop_anything(document: &Document) -> Vec<Edit> {
    let lines =
        Edit::new(document.lines.len(), |document, lines| drop(document.lines.drain(lines)));
    let cells = |line: usize| {
        Edit::new(document.width(line).0, move |document, cells| drop_cells(document, line, cells))
    };
    [lines].into_iter().chain(document.section_starts().take(6).map(cells)).collect()
}

/// Turns cells of the grid in `lines` into its commonest one. Those that are `spared` stay.
pub fn make_plain(
    document: &Document,
    lines: Range<usize>,
    is_spared: fn(usize) -> bool,
) -> Option<Edit> {
    let (width, kind) = document.width(lines.start);
    let cell = |&(line, col): &(usize, usize)| match kind {
        Cells::Tokens => &document.lines[line][col][..],
        Cells::Characters => &document.lines[line][0][col..=col],
    };
    let places = iproduct!(lines, 0..width).collect_vec();
    let tally = places.iter().map(cell).counts();
    let plain: Token =
        tally.iter().max_by_key(|&(cell, count)| (count, std::cmp::Reverse(cell)))?.0.to_vec();
    let others = places
        .iter()
        .filter(|place| cell(place) != plain && !is_spared(tally[cell(place)]))
        .copied()
        .collect_vec();
    Some(Edit::new(others.len(), move |document, chosen| {
        for &(line, col) in &others[chosen] {
            match kind {
                Cells::Tokens => document.lines[line][col].clone_from(&plain),
                Cells::Characters => document.lines[line][0][col] = plain[0],
            }
        }
    }))
}

fn lower(document: &mut Document, count: Count, by: usize) {
    document.set(count.line, count.token, count.value - by);
}

fn drop_cells(document: &mut Document, line: usize, cells: Range<usize>) {
    match &mut document.lines[line][..] {
        [only] => drop(only.drain(cells)),
        _ => drop(document.lines[line].drain(cells)),
    }
}

/// Moves the coordinates around `block` so that they name the same cells once `gone` are gone.
fn shift_coordinates(
    document: &mut Document,
    block: &Block,
    coordinates: Coordinates,
    gone: &Range<usize>,
) {
    if coordinates == Coordinates::None {
        return;
    }
    for line in
        (block.count.line + 1..document.lines.len()).filter(|line| !block.lines.contains(line))
    {
        let skipped = usize::from(coordinates == Coordinates::Odd);
        for token in document.lines[line].iter_mut().rev().skip(skipped).step_by(2) {
            if let Some(value) = number(token).filter(|&value| value > gone.end as i128) {
                *token = (value - gone.len() as i128).to_string().into_bytes();
            }
        }
    }
}
