//! Each way of reading a row of a map, against the cells that were written.

use super::with_both_vectors;
use crate::{BitGrid, Input, Legend, Pos, Size};
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;

const WIDTHS: [usize; 9] = [1, 2, 63, 64, 65, 128, 129, 1000, 30_000];

#[test]
fn every_layout_gives_the_same_cells() {
    let mut rng = fastrand::Rng::with_seed(1);
    let gaps = ["", " ", ",", "  ", "\u{a0}"];
    for (cols, gap, end, wall) in iproduct!(WIDTHS, gaps, ["\n", " \r\n"], ["#", "-*", "벽"]) {
        let size = Size::new(5, cols);
        let symbols = [".", wall, "*", "x", "~"];
        let mut row = || (0..cols).map(|_| symbols[rng.usize(..5)]).collect_vec();
        let mut rows = [(); 5].map(|()| row());
        rows[3][cols - 1] = "@";
        let text = rows.iter().map(|row| row.join(gap) + end).join("");
        let cells = |wanted: &[&str]| {
            size.cells().filter(|at| wanted.contains(&rows[at.row][at.col])).collect_vec()
        };
        let legend = Legend::new(".", wall).unique(["@"]).marks(["* x", "~"]);
        with_both_vectors(|| {
            let (open, [start], marks) =
                Input::new(text.as_bytes()).unwrap().map(size, &legend).unwrap();
            assert!(open == BitGrid::from_fn(size, |at| rows[at.row][at.col] != wall));
            assert!(
                marks.map(|marks| marks.iter().collect_vec())
                    == [cells(&["*", "x"]), cells(&["~"])]
            );
            assert_eq!(start, Pos::new(3, cols - 1));
        });
    }
}

#[test]
fn a_damaged_row_fares_as_it_does_in_the_slow_reader() {
    let (mut rng, mut refused) = (fastrand::Rng::with_seed(5), 0);
    for (cols, indent, gap, wall) in iproduct!(1..200, 0..8, ["", " "], ["#", "-F"]) {
        let cells = (0..cols).map(|_| [".", wall, "F"][rng.usize(..3)]).join(gap);
        let mut row = (" ".repeat(indent) + &cells).into_bytes();
        let damaged = rng.usize(indent..row.len());
        row[damaged] = [rng.u8(14..), b' ', b'-', b'F', b'.', 0, 0xfe, 0xff][rng.usize(..8)];
        // A no-break space at the end keeps the fast readers from taking the row.
        let read = |end: &str| {
            let text = [b"\n", &row[..], end.as_bytes()].concat();
            let legend = Legend::new(".", wall).marks(["F"]);
            let map = Input::new(&text[..]).unwrap().map(Size::new(1, cols), &legend);
            map.map(|(open, [], [fires])| (open, fires.iter().collect_vec())).ok()
        };
        with_both_vectors(|| assert_eq!(read("\n"), read("\u{a0}\n"), "{row:?}"));
        refused += usize::from(read("\n").is_none());
    }
    assert!((2000..6000).contains(&refused), "{refused} refusals");
}
