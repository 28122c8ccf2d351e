//! Ways to take something out of an input.

use crate::document::{number, Cells, Count, Document, Token};
use crate::format::{Block, Cases, Grid, List};
use itertools::{iproduct, Itertools};
use std::ops::Range;

type Apply = dyn Fn(&mut Document, Range<usize>);

/// A row of `things`, of which any stretch can be removed or made plain.
pub struct Edit {
    pub things: usize,
    pub apply: Box<Apply>,
}

impl Edit {
    pub fn new(things: usize, apply: impl Fn(&mut Document, Range<usize>) + 'static) -> Edit {
        Edit { things, apply: Box::new(apply) }
    }
}

/// Which numbers outside a grid may be rows or columns of it, by their place from the line's end.
#[derive(Clone, Copy, PartialEq)]
pub enum Coordinates {
    None,
    Even,
    Odd,
}

/// Drops cases, together with their count if they have one.
pub fn drop_cases(cases: &Cases) -> Edit {
    let Cases { starts, count } = cases.clone();
    Edit::new(starts.len() - 1, move |document, cases| {
        document.lines.drain(starts[cases.start]..starts[cases.end]);
        count.into_iter().for_each(|count| lower(document, count, cases.len()));
    })
}

/// Drops tokens or characters together with their count.
pub fn drop_items(list: &List) -> Edit {
    let List { count, lines } = list.clone();
    Edit::new(count.value, move |document, items| {
        lines.iter().for_each(|&line| drop_cells(document, line, items.clone()));
        lower(document, count, items.len());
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

/// Drops columns of a grid together with its width. If that is its height too, rows go as well.
pub fn drop_columns(grid: &Grid, coordinates: Coordinates) -> Vec<Edit> {
    let block = &grid.block;
    let width = grid.width;
    let is_square = grid.is_square();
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

/// Drops lines, or parts of the first lines, with no count.
pub fn drop_anything(document: &Document) -> Vec<Edit> {
    let lines =
        Edit::new(document.lines.len(), |document, lines| drop(document.lines.drain(lines)));
    let cells = |line: usize| {
        Edit::new(document.width(line).0, move |document, cells| drop_cells(document, line, cells))
    };
    [lines].into_iter().chain(document.section_starts().take(6).map(cells)).collect()
}

/// Turns cells of the grid in `lines` into its commonest one. Rarer ones than `least_copies` stay.
pub fn make_plain(document: &Document, lines: Range<usize>, least_copies: usize) -> Option<Edit> {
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
        .filter(|place| cell(place) != plain && tally[cell(place)] >= least_copies)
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
