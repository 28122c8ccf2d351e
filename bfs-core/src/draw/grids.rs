//! Maps for people to read. Each `{:?}` is a title line, and then a line for each row.

use crate::grid::bits::BitGrid;
use crate::grid::layers::Grid3;
use crate::grid::marks::Marks;
use crate::grid::values::Grid;
use std::fmt::{self, Debug, Display, Formatter};

/// Writes `cells` in columns, with `.` for `None`. Each row starts with a line end.
pub fn write_table<T: Debug>(
    formatter: &mut Formatter<'_>,
    cols: usize,
    cells: impl Iterator<Item = Option<T>>,
) -> fmt::Result {
    let spell = |cell: Option<T>| cell.map_or(".".into(), |value| format!("{value:?}"));
    let texts: Vec<String> = cells.map(spell).collect();
    let width = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    for (index, text) in texts.iter().enumerate() {
        let gap = if index % cols.max(1) == 0 { '\n' } else { ' ' };
        write!(formatter, "{gap}{text:>0$}", width)?;
    }
    Ok(())
}

/// Writes `values` as rows of letters if all are bytes that can be printed, or else as a table.
fn write_values<T: Debug>(
    formatter: &mut Formatter<'_>,
    cols: usize,
    values: &[&T],
) -> fmt::Result {
    // Generic code can look at a value only through its text.
    let as_letter = |value: &&T| {
        let byte: u8 = format!("{value:?}").parse().ok()?;
        (std::any::type_name::<T>() == "u8" && (b' '..=b'~').contains(&byte))
            .then_some(byte as char)
    };
    let Some(letters) = values.iter().map(as_letter).collect::<Option<Vec<char>>>() else {
        return write_table(formatter, cols, values.iter().map(Some));
    };
    write!(formatter, ", as letters")?;
    letters
        .chunks(cols.max(1))
        .try_for_each(|row| write!(formatter, "\n{}", String::from_iter(row)))
}

/// A line for each row, with `#` for a cell of the set and `.` for any other. O(cells).
///
/// ```
/// use bfs_core::{BitGrid, Size};
///
/// assert_eq!(BitGrid::from_fn(Size::new(2, 2), |at| at.row == at.col).to_string(), "#.\n.#");
/// ```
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
