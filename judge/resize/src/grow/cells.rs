//! A block of cells in up to three dimensions, and the ways to make it larger.

use crate::document::Token;
use itertools::{iproduct, Itertools};
use std::cmp::Reverse;

/// Layers, rows and columns. A list has one layer and one row.
pub type Sides = [usize; 3];

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    /// Each cell becomes a block.
    Stretch,
    /// The pattern inside the edges repeats.
    Repeat,
    /// The cells move apart, and the commonest one, or that with this rank, fills the gaps.
    Fill(usize),
    /// The cells stay together in the last corner, and floor fills the rest.
    Pad,
    /// The cells count up from 1, as a permutation or the edges of a path do.
    Count,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub way: Way,
    /// A symbol with at most this many copies is a mark, such as a start, and gets no more.
    pub most_marks: usize,
}

pub struct Cells {
    pub sides: Sides,
    /// Layer after layer, and row after row.
    pub cells: Vec<Token>,
}

impl Cells {
    /// Calls `put` with each cell of a block with the `sides`, none of which is shorter than before.
    pub fn grow(&self, sides: Sides, style: Style, mut put: impl FnMut([usize; 3], &[u8])) {
        let symbols = self.symbols_by_count();
        let rare = symbols.iter().filter(|&&(_, count)| count <= style.most_marks).collect_vec();
        // Where most cells are rare, as among random numbers, none is special.
        let has_marks = 2 * rare.iter().map(|(_, count)| count).sum::<usize>() <= self.cells.len();
        let is_mark = self
            .cells
            .iter()
            .map(|cell| has_marks && rare.iter().any(|(mark, _)| *mark == cell))
            .collect_vec();
        let mut plain = symbols.iter().filter(|(_, count)| !has_marks || *count > style.most_marks);
        let floor = match style.way {
            Way::Fill(rank) => plain.nth(rank),
            _ => plain.find(|(symbol, _)| [b".", b"0"].iter().any(|usual| symbol[..] == usual[..])),
        };
        let floor = floor.unwrap_or(&symbols[0]).0;
        let has_frame = self.has_frame(&is_mark);
        let [layers, rows, cols] =
            [0, 1, 2].map(|axis| Source::all(self.sides[axis], sides[axis], style.way));
        for (number, (layer, row, col)) in iproduct!(&layers, &rows, &cols).enumerate() {
            let at = [layer.place, row.place, col.place];
            let copied = self.index([layer.copied, row.copied, col.copied]);
            let is_on_edge =
                [1, 2].iter().any(|&axis| at[axis] == 0 || at[axis] + 1 == sides[axis]);
            let moved = layer.moved.zip(row.moved).zip(col.moved);
            let moved = moved.map(|((layer, row), col)| self.index([layer, row, col]));
            match (style.way, moved) {
                (Way::Count, _) => put(at, &counted(&self.cells[copied], number)),
                (Way::Fill(_) | Way::Pad, Some(moved)) => put(at, &self.cells[moved]),
                (_, Some(moved)) if is_mark[moved] => put(at, &self.cells[moved]),
                (Way::Fill(_) | Way::Pad, _) if !(has_frame && is_on_edge) => put(at, floor),
                _ => put(at, if is_mark[copied] { floor } else { &self.cells[copied] }),
            }
        }
    }

    /// The commonest first. Of two that are equally common, the larger number comes first.
    fn symbols_by_count(&self) -> Vec<(&Token, usize)> {
        let counts = self.cells.iter().counts().into_iter();
        counts.sorted_by_key(|&(symbol, count)| Reverse((count, symbol.len(), symbol))).collect()
    }

    /// Whether the edge of a grid is all one symbol, as a wall around a map is.
    fn has_frame(&self, is_mark: &[bool]) -> bool {
        let [layers, rows, cols] = self.sides;
        let is_on_edge = |&(_, row, col): &(usize, usize, usize)| {
            row == 0 || col == 0 || row + 1 == rows || col + 1 == cols
        };
        let edge = iproduct!(0..layers, 0..rows, 0..cols)
            .filter(is_on_edge)
            .map(|at| self.index(at.into()));
        rows.min(cols) > 2
            && edge.filter(|&index| !is_mark[index]).map(|index| &self.cells[index]).all_equal()
    }

    fn index(&self, [layer, row, col]: [usize; 3]) -> usize {
        (layer * self.sides[1] + row) * self.sides[2] + col
    }
}

/// Where one layer, row or column of a larger block comes from.
struct Source {
    place: usize,
    /// The old one that it is a copy of.
    copied: usize,
    /// The old one that has moved here. Unless they are padded, they spread out from edge to edge.
    moved: Option<usize>,
}

impl Source {
    fn all(old: usize, new: usize, way: Way) -> Vec<Source> {
        let copied = |place: usize| match way {
            Way::Stretch | Way::Fill(_) | Way::Pad => place * old / new,
            _ if old <= 2 => place % old,
            _ if place == 0 => 0,
            _ if place + 1 == new => old - 1,
            _ => 1 + (place - 1) % (old - 2),
        };
        let mut all = (0..new)
            .map(|place| Source { place, copied: copied(place), moved: None })
            .collect_vec();
        for moved in 0..old {
            let spread = moved * (new - 1) / (old - 1).max(1);
            all[if way == Way::Pad { new - old + moved } else { spread }].moved = Some(moved);
        }
        all
    }
}

/// `cell` with its place as its first word, counted from 1. A second word becomes the next place.
fn counted(cell: &[u8], place: usize) -> Token {
    let mut words = cell.split(|&byte| byte == b' ').map(Token::from).collect_vec();
    for (word, number) in words.iter_mut().zip([place + 1, place + 2]) {
        *word = number.to_string().into_bytes();
    }
    words.join(&b' ')
}
