//! Rows of a map into bits.

use super::input::{is_separator, quote};
use super::lines::is_line_end;
use super::scan::Scan;
use super::{dispatch, BitGrid, Error, Input, Legend, Marks, Pos, Size};

/// A kind of cell is an index into the symbols: floor, wall, the marks, the unique ones.
const WALL: usize = 1;

fn first_spelling(symbol: &str) -> &str {
    symbol.split(' ').next().unwrap_or(symbol)
}

impl Input<'_> {
    /// Reads a map from the next lines: its open cells, where each unique symbol is, and the marks.
    ///
    /// Memory grows with the rows that arrive, at one bit a cell.
    ///
    /// ```
    /// use bfs_core::{Input, Legend, Pos, Size};
    ///
    /// let legend = Legend::new("0", "-1").marks(["1"]);
    /// let (open, [], [ripe]) = Input::new("0 -1 1\n".as_bytes())?.map(Size::new(1, 3), &legend)?;
    /// assert_eq!(open.iter().count(), 2);
    /// assert_eq!(ripe.iter().collect::<Vec<_>>(), [Pos::new(0, 2)]);
    /// # Ok::<(), bfs_core::Error>(())
    /// ```
    pub fn map<const U: usize, const M: usize>(
        &mut self,
        size: Size,
        legend: &Legend<U, M>,
    ) -> Result<(BitGrid, [Pos; U], [Marks; M]), Error> {
        self.started = true;
        if self.next_word() {
            return Err(self.error("the end of the line", &self.found()));
        }
        let symbols = [&legend.ground[..], &legend.marks, &legend.unique].concat();
        let common = [0, WALL, if M > 0 { 2 } else { 0 }].map(|kind| first_spelling(symbols[kind]));
        let mut spellings = Vec::new();
        for (kind, symbol) in symbols.iter().enumerate() {
            spellings.extend(symbol.split(' ').map(|spelling| (spelling, kind)));
        }
        spellings.sort_by_key(|(spelling, _)| !spelling.len());
        let mut open = BitGrid { size, words: Vec::new() };
        let mut found = vec![[0; 3]; open.stride()];
        open.words.reserve(size.rows.saturating_mul(found.len()).min(1 << 16));
        let (mut unique, mut marks) = ([None; U], [(); M].map(|_| Marks::default()));
        for row in 0..size.rows {
            if self.scan_row(size.cols, common, &mut found)? {
                open.words.extend(found.iter().map(|[floor, _, mark]| floor | mark));
                for (word, &[_, _, bits]) in found.iter().enumerate() {
                    if M > 0 && bits != 0 {
                        marks[0].words.push((Pos::new(row, word * 64), bits));
                    }
                }
                continue;
            }
            if !self.next_line()? {
                let expected = format!("row {} of {}", row + 1, size.rows);
                return Err(self.error(&expected, &self.found()));
            }
            open.words.resize((row + 1) * found.len(), 0);
            let mut col = 0;
            while let Some(kind) = self.next_cell(&spellings, legend.hint)? {
                let at = Pos::new(row, col);
                if kind >= 2 + M && unique[kind - 2 - M].replace(at).is_some() {
                    let expected = format!("one {:?}", first_spelling(symbols[kind]));
                    return Err(self.error(&expected, "a second"));
                } else if (2..2 + M).contains(&kind) {
                    marks[kind - 2].push(at);
                }
                if kind != WALL && col < size.cols {
                    open.insert(at);
                }
                col += 1;
            }
            if col != size.cols {
                let swapped = "; the height and the width may be swapped";
                let found = format!("{col}{}", if col == size.rows { swapped } else { "" });
                return Err(self.error(&format!("{} cells in the row", size.cols), &found));
            }
        }
        if let Some(missing) = unique.iter().position(Option::is_none) {
            let symbol = first_spelling(legend.unique[missing]);
            return Err(self.error(&format!("one {symbol:?} in the map that ends here"), "none"));
        }
        Ok((open, unique.map(Option::unwrap), marks))
    }

    /// The fast path: takes the next line if it is `cols` common symbols, packed or evenly parted.
    fn scan_row(
        &mut self,
        cols: usize,
        common: [&str; 3],
        found: &mut [[u64; 3]],
    ) -> Result<bool, Error> {
        let [&[floor], &[wall], &[mark]] = common.map(str::as_bytes) else {
            return Ok(false);
        };
        let is_gap = |byte: &&u8| matches!(byte, b' ' | b'\t' | b',' | b';');
        let lines = self.lines.peek()?;
        let from = lines.iter().take_while(is_gap).count();
        let gap = lines.get(from + 1).filter(is_gap).copied();
        let to = from + cols + gap.map_or(0, |_| cols.saturating_sub(1));
        let Some(text) = lines.get(from..to).filter(|_| cols > 0) else {
            return Ok(false);
        };
        let end = to + lines[to..].iter().take_while(is_gap).count();
        let letters = [floor, wall, mark];
        dispatch(Scan { text, gap, letters, found });
        let known = |[floor, wall, mark]: &[u64; 3]| floor | wall | mark;
        let fits = lines.get(end).is_some_and(is_line_end)
            && found[..cols / 64].iter().fold(!0, |all, word| all & known(word)) == !0
            && known(&found[cols / 64]) == (1 << (cols % 64)) - 1;
        if fits {
            self.lines.start += end;
        }
        Ok(fits)
    }

    /// The tolerant path: moves to the next cell of this line, and gives its kind.
    ///
    /// The longest of `spellings` come first.
    fn next_cell(
        &mut self,
        spellings: &[(&str, usize)],
        [foreign, hint]: [&str; 2],
    ) -> Result<Option<usize>, Error> {
        let rest = self.line[self.to..].trim_start_matches(is_separator);
        self.from = self.line.len() - rest.len();
        self.to = self.from;
        let Some(letter) = rest.chars().next() else {
            return Ok(None);
        };
        for &(spelling, kind) in spellings {
            if rest.bytes().take(spelling.len()).eq(spelling.bytes()) {
                self.to += spelling.len();
                return Ok(Some(kind));
            }
        }
        self.to += letter.len_utf8();
        let known: Vec<String> = spellings.iter().map(|(spelling, _)| quote(spelling)).collect();
        let mut found = self.found();
        if foreign.contains(letter) {
            found += &format!("; {hint}");
        }
        Err(self.error(&format!("one of {}", known.join(" ")), &found))
    }
}
