use bfs_core::{BitGrid, Input, Legend, Pos, Size};
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;
use std::io::{repeat, Read};

#[test]
fn fast_and_tolerant_rows_give_the_same_cells() {
    let mut rng = fastrand::Rng::with_seed(1);
    let widths = [1, 2, 63, 64, 65, 128, 129, 1000, 30_000];
    for (cols, gap, end) in iproduct!(widths, ["", " ", ",", "  "], ["\n", " \r\n"]) {
        let size = Size::new(5, cols);
        let mut row = || (0..cols).map(|_| ['.', '#', '*'][rng.usize(..3)]).collect_vec();
        let mut rows = [(); 5].map(|()| row());
        rows[3][cols - 1] = '@';
        let text = rows.iter().map(|row| row.iter().join(gap) + end).join("");
        let legend = Legend::new(".", "#").unique(["@"]).marks(["*"]);
        let (open, [start], [fires]) =
            Input::new(text.as_bytes()).unwrap().map(size, &legend).unwrap();
        assert!(open == BitGrid::from_fn(size, |at| rows[at.row][at.col] != '#'));
        assert!(fires.iter().eq(size.cells().filter(|at| rows[at.row][at.col] == '*')));
        assert_eq!(start, Pos::new(3, cols - 1));
    }
}

#[test]
fn the_longest_spelling_wins() {
    let legend = Legend::new("1", "10").marks(["100", "2"]);
    let mut input = Input::new(&b"1 10 100 2"[..]).unwrap();
    let (open, [], marks) = input.map(Size::new(1, 4), &legend).unwrap();
    assert_eq!(open.iter().map(|at| at.col).collect_vec(), [0, 2, 3]);
    assert_eq!(marks.map(|marks| marks.iter().map(|at| at.col).collect_vec()), [[2], [3]]);
}

#[test]
fn a_line_may_be_one_mebibyte_and_no_more() {
    let line = |length: u64| b"\r\r5".chain(repeat(b' ').take(length - 1)).chain(&b"\n"[..]);
    let read =
        |length| Input::new(line(length)).unwrap().number("n", 0..=9).map_err(|e| e.to_string());
    assert_eq!(read(1 << 20), Ok(5));
    for length in [(1 << 20) + 1, u64::MAX] {
        assert_eq!(read(length), Err("line 3: expected at most 1 MiB, found a longer line".into()));
    }
}
