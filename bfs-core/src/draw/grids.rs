//! Sets and grids. Each `{:?}` is a title line, and then a line for each row.

use super::table::{as_letter, is_usual_map, letter_rows, write_table};
use crate::grid::bits::BitGrid;
use crate::grid::layers::Grid3;
use crate::grid::marks::Marks;
use crate::grid::values::Grid;
use std::fmt::{self, Debug, Display, Formatter};

/// Writes `values` as a table. Bytes that can be printed may be numbers or letters, so they are
/// shown in both ways, unless they are plainly a map.
fn write_values<T: Debug>(
    formatter: &mut Formatter<'_>,
    cols: usize,
    values: &[&T],
) -> fmt::Result {
    let letters: Option<Vec<char>> = values.iter().map(|&value| as_letter(value)).collect();
    let Some(letters) = letters else {
        return write_table(formatter, cols, values.iter().map(Some));
    };
    if is_usual_map(&letters) {
        write!(formatter, ", as letters")?;
    } else {
        write_table(formatter, cols, values.iter().map(Some))?;
        write!(formatter, "\nor as letters")?;
    }
    formatter.write_str(&letter_rows(cols, &letters))
}

/// A line for each row, with `#` for a cell of the set and `.` for any other.
// bundle: optional
impl Display for BitGrid {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for at in self.size().cells() {
            if at.col == 0 && at.row > 0 {
                text.push('\n');
            }
            text.push(if self.contains(at) { '#' } else { '.' });
        }
        formatter.write_str(&text)
    }
}

// bundle: optional
impl Debug for BitGrid {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "BitGrid of {:?}\n{self}", self.size())
    }
}

/// Marks know no size, so they are a list of rows and columns.
// bundle: optional
impl Debug for Marks {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "Marks {:?}", Vec::from_iter(self.iter().map(|at| (at.row, at.col))))
    }
}

// bundle: optional
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "Grid of {:?}", self.size())?;
        write_values(formatter, self.size().cols, &Vec::from_iter(self.value_rows().flatten()))
    }
}

// bundle: optional
impl<T: Debug> Debug for Grid3<T> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let volume = self.volume();
        write!(formatter, "Grid3 of {volume:?}")?;
        for layer in 0..volume.layers {
            write!(formatter, "\nlayer {layer}")?;
            let values = Vec::from_iter(volume.size.cells().map(|at| &self[(layer, at)]));
            write_values(formatter, volume.size.cols, &values)?;
        }
        Ok(())
    }
}
