//! Input as other judges than Baekjoon write it.

use bfs_core::{distance, Error, Input, Legend, Pos, Size, Volume};
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;
use std::io::{self, Read};

fn input(text: &str) -> Input<'_> {
    Input::new(text.as_bytes()).unwrap()
}

fn message<T>(result: Result<T, Error>) -> String {
    result.err().expect("an error").to_string()
}

/// Hands over a byte at a time. A read past the end would wait for ever in an interactive problem.
struct Trickle<'a> {
    bytes: &'a [u8],
    may_end: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        assert!(self.may_end || !self.bytes.is_empty(), "it reads ahead of need");
        self.bytes.read(&mut out[..1])
    }
}

#[test]
fn long_lines() {
    let numbers = format!("500000 {}", "1000 1000 ".repeat(500_000));
    let mut text = input(&numbers);
    for _ in 0..text.number("a count", 0..=500_000).unwrap() {
        assert_eq!(text.size().unwrap(), Size::new(1000, 1000));
    }
    assert!(text.is_at_end().unwrap());
    assert_eq!(input(&"ab".repeat(5_000_000)).word("a word").unwrap().len(), 10_000_000);
}

#[test]
fn cells_that_are_spaces_commas_and_semicolons() {
    for end in ["\n", "\r\n", "\r\r\n", "\r"] {
        let text = ["3 3", " ,;", "", "#\u{a0}# ", "7"].join(end);
        let mut text = input(&text);
        let size = text.size().unwrap();
        assert_eq!(text.raw_letters(size).unwrap().to_rows(), [b" ,;", b"   ", b"# #"]);
        assert!(message(text.number("n", 0..=1)).starts_with("line 5, column 1"));
    }
    let error = |text| message(input(text).raw_letters(Size::new(2, 3)));
    assert_eq!(error("a\nabcd"), "line 2: expected 3 cells in the row, found 4");
    assert_eq!(error("a\n"), "line 2: expected row 2 of 2, found the end of the input");
    assert!(error("a\n a\t#").starts_with("line 2, column 3: expected an ASCII"));
}

#[test]
fn a_map_with_no_size_line() {
    let mut text = input("\n#.\n.#\n \n # #\n#\n");
    assert!(!text.is_at_end().unwrap());
    assert_eq!(text.block().unwrap().to_rows(), [b"#.", b".#"]);
    assert_eq!(text.block().unwrap().to_rows(), [b" # #", b"#   "]);
    assert!(message(text.block()).ends_with("expected a map, found the end of the input"));
    assert_eq!(
        message(input("##\n##\n#\n").block()),
        "line 3: expected 2 cells in the row, found 1"
    );
}

#[test]
fn a_long_thin_grid_is_read_and_a_huge_one_refused() {
    for (size, gap) in [(Size::new(1, 200_000), ""), (Size::new(200_000, 1), "\n")] {
        let text = format!("{} {}\n{}", size.rows, size.cols, format!(".{gap}").repeat(200_000));
        let mut text = input(&text);
        assert_eq!(text.size().unwrap(), size);
        let (open, [], []) = text.map(size, &Legend::new(".", "#")).unwrap();
        assert_eq!(distance(&open, Pos::new(0, 0), size.last_cell()), Some(199_999));
    }
    let expected = "line 1, column 8: expected at most 900,000,000 cells, found 200000 x 200000";
    assert_eq!(message(input("200000 200000").size()), expected);
    assert!(message(input("30001").square()).contains("900,000,000 cells"));
}

#[test]
fn no_line_is_skipped_unasked() {
    let mut text = input("2,,\n;\n\n,,,\nend");
    assert_eq!(text.number("a count", 0..=9).unwrap(), 2);
    for expected in [";", ",,,", "end"] {
        assert!(!text.is_at_end().unwrap());
        assert_eq!(text.line("a line").unwrap(), expected);
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for (end, _) in iproduct!(["\n", "\r\n", "\r"], 0..50) {
        let lines = (0..6).map(|_| ["", "", " ", ";", " a b "][rng.usize(..5)]).collect_vec();
        let bytes = lines.iter().map(|line| format!("{line}{end}")).join("").into_bytes();
        let mut text = Input::new(Trickle { bytes: &bytes, may_end: true }).unwrap();
        let next_line = || text.is_at_end().and_then(|_| text.raw_line()).unwrap();
        assert_eq!(std::iter::from_fn(next_line).collect_vec(), lines);
    }
}

#[test]
fn a_table_whose_rows_are_wrapped_or_joined() {
    for text in ["1 2 3 4 5 6", "1\n2 3 4\n\n5\n6"] {
        let table = input(text).values::<u8>(Size::new(2, 3)).unwrap();
        assert_eq!(table.to_rows(), [[1, 2, 3], [4, 5, 6]]);
    }
    let error = message(input("1 2\n3 x").values::<u8>(Size::new(1, 4)));
    assert!(error.starts_with("line 2, column 3: expected a number"), "{error}");
}

#[test]
fn positions_squares_layers_and_end_marks() {
    let mut text = input("2\n1 2\n1 0\nab\ncd\n\nef\ngh\n0 7\n0 0\n");
    assert!(text.has_case_before("0").unwrap());
    let size = text.square().unwrap();
    assert_eq!(text.position_from_one(size).unwrap(), Pos::new(0, 1));
    assert_eq!(text.position(size).unwrap(), Pos::new(1, 0));
    assert!(text.has_case_before("END").unwrap());
    let rooms = text.layers(Volume { layers: 2, size }, Input::letters).unwrap();
    assert_eq!(rooms[(1, Pos::new(1, 0))], b'g');
    assert!(text.has_case_before("0 0").unwrap());
    let expected = r#"line 9, column 3: expected a column from 0 to 1, found "7""#;
    assert_eq!(message(text.position(size)), expected);
    assert!(!text.has_case_before("0 0").unwrap() && !text.has_case_before("0 0").unwrap());
    assert!(text.finish().is_empty());
}

#[test]
fn nothing_is_read_ahead_of_need() {
    let interactive = |bytes| Input::new(Trickle { bytes, may_end: false }).unwrap();
    interactive(b"");
    assert_eq!(interactive(b"\n").raw_line().unwrap().unwrap(), "");
    let mut text = interactive(b"1 2\r\n#.\nyes\n");
    let size = text.size().unwrap();
    assert!(text.letters(size).is_ok() && text.word("an answer").is_ok());
}

#[test]
fn a_damaged_row_of_a_grid_fares_as_it_does_in_the_slow_reader() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (cols, gap, _) in iproduct!(1..40, ["", " "], 0..20) {
        let mut row = (0..cols).map(|_| rng.u8(..10)).join(gap).into_bytes();
        let damaged = rng.usize(..row.len());
        row[damaged] = b" -.7x,/"[rng.usize(..7)];
        // A no-break space at the end keeps the fast readers from taking the row.
        let read = |end: &str| {
            let bytes = [&row[..], end.as_bytes(), b"\n"].concat();
            let text = || Input::new(&bytes[..]).unwrap();
            let size = Size::new(1, cols);
            let numbers = text().numbers::<i8>(size).ok();
            let cells = [text().digits(size).ok(), text().letters(size).ok()];
            (cells, numbers)
        };
        assert_eq!(read(""), read("\u{a0}"), "{row:?}");
    }
}
