//! Text in which a space, a comma or an empty line matters.

use super::cursor::Cursor;
use super::reader::Input;
use super::text::is_blank;
use crate::error::Error;
use crate::grid::geometry::Size;
use crate::grid::values::Grid;

impl Input<'_> {
    /// Reads the rest of this line or, if that is blank, the next line that is not. Blank space
    /// around it is dropped. `what` names it in an error.
    pub fn line(&mut self, what: &str) -> Result<String, Error> {
        while let Some(line) = self.raw_line()? {
            if !line.chars().all(is_blank) {
                return Ok(line.trim_matches(is_blank).into());
            }
        }
        Err(self.cursor()?.unexpected(what))
    }

    /// Reads the rest of this line or, if that has no word, the very next line, even an empty one.
    /// Only the line end is dropped. Returns `None` at the end of the input.
    pub fn raw_line(&mut self) -> Result<Option<String>, Error> {
        self.has_started = true;
        let cursor = self.cursor()?;
        cursor.restore_unless_comment();
        if !cursor.has_word() && !cursor.next_raw_line()? {
            return Ok(None);
        }
        cursor.take(cursor.rest().len());
        Ok(Some(cursor.token().into()))
    }

    /// Reads a grid in which every character is a cell, even a space, a comma or a semicolon.
    ///
    /// Each of the very next lines is a row. A short or empty one is filled up with spaces, since
    /// editors trim those.
    ///
    /// ```
    /// use bfs_core::{Input, Size};
    ///
    /// let map = Input::new("# ;\n,\n".as_bytes())?.raw_letters(Size::new(2, 3))?;
    /// assert_eq!(map.to_rows(), [b"# ;", b",  "]);
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
    pub fn raw_letters(&mut self, size: Size) -> Result<Grid<u8>, Error> {
        let cursor = self.start_rows()?;
        let mut cells = Vec::new();
        for row in 0..size.rows {
            if !cursor.next_raw_line()? {
                return Err(cursor.missing_row(row, size));
            }
            let letters = raw_row(cursor)?;
            cursor.end_row(letters.len().max(size.cols), size)?;
            cells.extend(letters);
            cells.resize((row + 1) * size.cols, b' ');
        }
        Ok(Grid::from_values(size, cells))
    }

    /// Reads a grid that has no size line, from the next line that is not blank up to a blank one
    /// or the end. Every character is a cell, as in [`raw_letters`](Input::raw_letters).
    ///
    /// If any row has a space before a cell, short rows are filled up with spaces. Otherwise all rows
    /// must have one length.
    ///
    /// ```
    /// let mut input = bfs_core::Input::new("#.\n.#\n\nLR\n".as_bytes())?;
    /// assert_eq!(input.block()?.to_rows(), [b"#.", b".#"]);
    /// assert_eq!(input.word("the moves")?, "LR");
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
    pub fn block(&mut self) -> Result<Grid<u8>, Error> {
        let cursor = self.start_rows()?;
        let mut rows: Vec<Vec<u8>> = Vec::new();
        let mut first_uneven = None;
        while cursor.next_raw_line()? {
            let row = raw_row(cursor)?;
            match rows.first() {
                None if row.is_empty() => continue,
                Some(_) if row.is_empty() => break,
                Some(first) if first_uneven.is_none() => {
                    first_uneven = cursor.end_row(row.len(), Size::new(0, first.len())).err();
                }
                _ => {}
            }
            rows.push(row);
        }
        let cols = rows.iter().map(Vec::len).max().ok_or_else(|| cursor.unexpected("a map"))?;
        if let Some(error) = first_uneven.filter(|_| !rows.iter().any(|row| row.contains(&b' '))) {
            return Err(error);
        }
        self.checked_size(Size::new(rows.len(), cols))?;
        rows.iter_mut().for_each(|row| row.resize(cols, b' '));
        Ok(Grid::from_rows(rows))
    }
}

/// The cells of the current line, without the blank space at its end.
fn raw_row(cursor: &mut Cursor) -> Result<Vec<u8>, Error> {
    let mut row = Vec::new();
    for (start, letter) in cursor.rest().trim_end_matches(is_blank).char_indices() {
        match letter {
            ' '..='~' => row.push(letter as u8),
            // A web page keeps its spaces apart with these.
            '\u{a0}' => row.push(b' '),
            _ => {
                cursor.take(start);
                cursor.take(letter.len_utf8());
                return Err(cursor.unexpected("an ASCII letter, digit, sign or space"));
            }
        }
    }
    cursor.leave_line();
    Ok(row)
}
