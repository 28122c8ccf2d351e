//! A path on its map.

use super::table::{as_letter, letter_rows, table};
use crate::grid::bits::BitGrid;
use crate::grid::geometry::Pos;
use crate::grid::values::Grid;
use std::borrow::Borrow;
use std::fmt::Debug;

/// By the way that a step goes down, and then by the way that it goes to the right.
const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '●', '→'], ['↙', '↓', '↘']];

impl<T: Debug> Grid<T> {
    /// This map with an arrow on each cell of `path`, and a dot on its last one. It is for `eprintln!`.
    ///
    /// ```
    /// use bfs_core::{Grid, Pos, Wave};
    ///
    /// let map = Grid::from_rows(["S#E", "..."].map(str::bytes));
    /// let wave = Wave::new(&map.mask(|&cell| cell != b'#'), [Pos::new(0, 0)]);
    /// let path = wave.path_to([Pos::new(0, 2)]).unwrap();
    /// assert_eq!(map.draw_path(&path), "↓#●\n→→↑");
    /// ```
    ///
    /// # Panics
    /// If a cell of `path` is off the grid.
    #[must_use]
    #[track_caller]
    pub fn draw_path(&self, path: impl IntoIterator<Item = impl Borrow<Pos>>) -> String {
        let path = Vec::from_iter(path.into_iter().map(|at| *at.borrow()));
        let mut arrows = Grid::new(self.size(), None);
        for (index, &at) in path.iter().enumerate() {
            let next = path.get(index + 1).unwrap_or(&at);
            let way = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
            arrows[at] = Some(ARROWS[way(at.row, next.row)][way(at.col, next.col)]);
        }
        let letter = |(at, value): (Pos, &T)| as_letter(value).map(|own| arrows[at].unwrap_or(own));
        let text = |(at, value): (Pos, &T)| arrows[at].map_or(format!("{value:?}"), String::from);
        let rows = match self.iter().map(letter).collect::<Option<Vec<char>>>() {
            Some(letters) => letter_rows(self.size().cols, &letters),
            None => table(self.size().cols, &Vec::from_iter(self.iter().map(text))),
        };
        rows.trim_start_matches('\n').into()
    }
}

impl BitGrid {
    /// Like [`Grid::draw_path`], for a set of open cells. Those are drawn as `.`, and walls as `#`.
    #[must_use]
    #[track_caller]
    pub fn draw_path(&self, path: impl IntoIterator<Item = impl Borrow<Pos>>) -> String {
        Grid::from_fn(self.size(), |at| if self.contains(at) { b'.' } else { b'#' }).draw_path(path)
    }
}
