//! Values in columns.

use std::any::type_name;
use std::fmt::{self, Debug, Formatter};

/// The texts of the cells in columns of one width, with a line end before each row.
pub fn table(cols: usize, texts: &[String]) -> String {
    let width = texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
    let mut table = String::new();
    for (index, text) in texts.iter().enumerate() {
        table.push(if index % cols.max(1) == 0 { '\n' } else { ' ' });
        table += &format!("{text:>0$}", width);
    }
    table
}

/// Writes `cells` as a table, with `.` for `None`.
pub fn write_table<T: Debug>(
    formatter: &mut Formatter<'_>,
    cols: usize,
    cells: impl Iterator<Item = Option<T>>,
) -> fmt::Result {
    let spell = |cell: Option<T>| cell.map_or(".".into(), |value| format!("{value:?}"));
    formatter.write_str(&table(cols, &Vec::from_iter(cells.map(spell))))
}

/// The letter that `value` may stand for, if it is a byte that can be printed.
pub fn as_letter<T: Debug>(value: &T) -> Option<char> {
    // Generic code can look at a value only through its text.
    let byte: u8 = format!("{value:?}").parse().ok()?;
    (type_name::<T>() == "u8" && (b' '..=b'~').contains(&byte)).then_some(byte as char)
}

/// `letters` with a line end before each row.
pub fn letter_rows(cols: usize, letters: &[char]) -> String {
    letters.chunks(cols.max(1)).map(|row| format!("\n{}", String::from_iter(row))).collect()
}

/// Whether most of `letters` are the usual symbols for a wall and for floor.
pub fn is_usual_map(letters: &[char]) -> bool {
    2 * letters.iter().filter(|letter| "#.".contains(**letter)).count() > letters.len()
}
