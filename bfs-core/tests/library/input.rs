//! Numbers, words, grids, titles and legends.

use bfs_core::{Error, Grid, Input, Legend, Size};
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;
use std::io::{repeat, Read};

fn input(text: &str) -> Input<'_> {
    Input::new(text.as_bytes()).unwrap()
}

fn message<T>(result: Result<T, Error>) -> String {
    result.err().expect("an error").to_string()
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
fn a_line_may_be_64_mebibytes_and_no_more() {
    let line = |length: u64| b"\r\r5".chain(repeat(b' ').take(length - 1)).chain(&b"\n"[..]);
    let read =
        |length| Input::new(line(length)).unwrap().number("n", 0..=9).map_err(|e| e.to_string());
    assert_eq!(read(64 << 20), Ok(5));
    for length in [(64 << 20) + 1, u64::MAX] {
        assert_eq!(
            read(length),
            Err("line 3: expected at most 64 MiB, found a longer line".into())
        );
    }
}

#[test]
fn a_first_line_that_is_too_long_is_line_1() {
    let error = message(Input::new(repeat(b'7')).unwrap().read::<u8>());
    assert_eq!(error, "line 1: expected at most 64 MiB, found a longer line");
}

#[test]
fn endless_utf16_is_refused() {
    let error = message(Input::new(b"\xff\xfe".chain(repeat(b' '))).unwrap().size());
    assert!(error.starts_with("line 1: expected at most 256 MiB of UTF-16"), "{error}");
}

#[test]
fn a_title_may_start_with_a_number_in_any_script_and_encoding() {
    let korean_windows = b"4179\xb9\xf8: \xba\xd2!";
    let titles = ["4179번: 불!", "4179. Fire", "4179 - Fire", "1) 火", "Задача 5", "예제 입력 1"];
    for title in titles.map(str::as_bytes).into_iter().chain([&korean_windows[..]]) {
        let mut input = Input::new(title.chain(&b"\n3 4\n"[..])).unwrap();
        assert_eq!(input.size().unwrap(), Size::new(3, 4));
        assert_eq!(input.finish(), ["line 1: ignored the text above line 2"]);
    }
}

/// A pipe that stays open, and has nothing more to give.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("the reader waits for more")
    }
}

#[test]
fn a_line_is_read_as_soon_as_any_line_end_has_come() {
    let size = Size::new(1, 2);
    let readers: [&dyn Fn(&mut Input) -> bool; 8] = [
        &|input| input.read::<u8>().unwrap() == 10,
        &|input| input.read::<String>().unwrap() == "10",
        &|input| input.word("").unwrap() == "10",
        &|input| input.line("").unwrap() == "10",
        &|input| input.raw_line().unwrap().unwrap() == "10",
        &|input| input.letters(size).is_ok(),
        &|input| input.raw_letters(size).is_ok(),
        &|input| input.map(size, &Legend::new("0", "1")).is_ok(),
    ];
    for (end, read) in iproduct!(["\n", "\r", "\r\n", "\r\r\n"], readers) {
        let text = format!("5{end}10{end}");
        let mut input = Input::new(text.as_bytes().chain(Silence)).unwrap();
        assert!(input.read::<u8>().unwrap() == 5 && read(&mut input), "{text:?}");
    }
}

#[test]
fn a_legend_that_cannot_work_is_refused_with_the_reason() {
    for (floor, mark, reason) in [
        (" ", "*", "is empty"),
        ("", "*", "is empty"),
        (".", "* ", "is empty"),
        (".  x", "*", "is empty"),
        (",", "*", "starts with blank space"),
        (".", "* \u{3000}", "starts with blank space"),
        (".", "\u{a0}x", "starts with blank space"),
        ("a\nb", "*", "line end"),
        ("x #", "*", "same spelling"),
        (". 불", "* 불", "same spelling"),
    ] {
        for as_unique in [false, true] {
            let panic = std::panic::catch_unwind(|| match as_unique {
                false => format!("{:?}", Legend::new(floor, "#").marks([mark])),
                true => format!("{:?}", Legend::new(floor, "#").unique([mark])),
            });
            let panic = panic.expect_err(floor);
            assert!(panic.downcast_ref::<&str>().unwrap().contains(reason), "{floor:?} {mark:?}");
        }
    }
    let legend = Legend::new("불", "불길 a,b");
    assert_eq!(input("불불길a,b").map(Size::new(1, 3), &legend).unwrap().0.count_ones(), 1);
}

#[test]
fn no_two_symbols_of_a_legend_share_a_spelling() {
    for (first, second) in iproduct!(0..6, 0..6) {
        let mut symbols = [".", "#", "S", "E", "F", "W"];
        symbols[second] = symbols[first];
        let [floor, wall, start, end, fire, water] = symbols;
        let legend = || Legend::new(floor, wall).unique([start, end]).marks([fire, water]);
        assert_eq!(std::panic::catch_unwind(legend).is_ok(), first == second, "{symbols:?}");
    }
}

#[test]
fn a_unique_symbol_is_refused_a_second_time_in_any_row() {
    let legend = Legend::new(".", "#").unique(["S", "E"]).marks(["F"]);
    for (text, place) in [("SEFS\n....", "line 1, column 4"), ("S.E.\n.FS.", "line 2, column 3")] {
        let error = message(input(text).map(Size::new(2, 4), &legend));
        assert_eq!(error, format!(r#"{place}: expected one "S", found a second"#));
    }
}

#[test]
fn a_line_that_starts_with_what_is_asked_for_is_data() {
    let mut text = input("2 R\n5\n");
    assert_eq!((text.number("n", 0..=9).unwrap(), text.word("w").unwrap()), (2, "R".into()));
    assert_eq!(input("3 4 R\n5 6\n").size().unwrap(), Size::new(3, 4));
    assert_eq!(input("-2.5 R\n5\n").value::<f64>("x").unwrap(), -2.5);
    assert_eq!(input("4179 Fire!\n5 6\n").size().unwrap(), Size::new(5, 6));
    assert_eq!(input("2012 10 BAPC\n3\n").case_count().unwrap(), 3);
    assert_eq!(input("Sample 1\n-3\n").value::<i8>("x").unwrap(), -3);
}

#[test]
fn errors_name_the_line_the_column_and_the_cause() {
    let size = Size::new(2, 3);
    for (found, expected) in [
        (
            message(input("\n 300\n1").value::<u8>("an age")),
            r#"line 2, column 2: expected an age, found "300" (number too large to fit in target type)"#,
        ),
        (
            message(input("1.5\n1").value::<u8>("an age")),
            r#"line 1, column 1: expected an age, found "1.5" (invalid digit found in string)"#,
        ),
        (message(input("old").value::<u8>("an age")), r#"line 1: expected an age, found "old""#),
        (message(input("").word("a key")), "line 1: expected a key, found the end of the input"),
        (message(input("").line("a name")), "line 1: expected a name, found the end of the input"),
        (
            message(input("123\n4x6").digits(size)),
            r#"line 2, column 2: expected a digit, found "x""#,
        ),
        (
            message(input("aéc").letters(size)),
            r#"line 1, column 2: expected an ASCII letter, digit or sign, found "é""#,
        ),
        (
            message(input("abc\n").letters(size)),
            "line 2: expected row 2 of 2, found the end of the input",
        ),
        (
            message(input("1 2\n3 4\n5 6").numbers::<i32>(size)),
            "line 1: expected 3 cells in the row, found 2; the height and the width may be swapped",
        ),
        (
            message(input("1 2 3\n4 - 6").numbers::<i32>(size)),
            r#"line 2, column 3: expected a number, found "-" (invalid digit found in string)"#,
        ),
    ] {
        assert_eq!(found, expected);
    }
}

#[test]
fn a_comment_follows_only_a_number_or_a_full_row() {
    let mut text = input("1// one\n2 3 // two\n1//\n/.. // row\nhttp://a // b\n");
    assert_eq!((text.case_count().unwrap(), text.size().unwrap()), (1, Size::new(2, 3)));
    let mut written = Vec::new();
    text.letters(Size::new(2, 3)).unwrap().write_letters(&mut written).unwrap();
    assert_eq!(written, b"1//\n/..\n");
    assert_eq!([text.word("a").unwrap(), text.line("b").unwrap()], ["http://a", "// b"]);
    assert!(text.is_at_end().unwrap() && text.finish().is_empty());
}

#[test]
fn asking_for_the_end_reads_nothing() {
    let mut text = input("\n \nab\n\n\u{a0}\n\x1a");
    assert!(!text.is_at_end().unwrap());
    assert!(text.letters(Size::new(1, 2)).is_ok() && text.is_at_end().unwrap());
}

#[test]
fn grids_are_read_in_every_form() {
    let mut rng = fastrand::Rng::with_seed(2);
    let ends = ["\n", "\r\n", " \r", "\n\n\u{200b}"];
    for (cols, gap, end) in iproduct!([1, 2, 15, 16, 17, 65], ["", " ", ", ", "\u{a0}"], ends) {
        let size = Size::new(3, cols);
        let digits = Grid::from_fn(size, |_| rng.u8(..10));
        let numbers = Grid::from_fn(size, |_| rng.i64(-999..999));
        let text = |cells: Vec<String>| cells.chunks(cols).map(|row| row.join(gap) + end).join("");
        let written = text(digits.iter().map(|(_, digit)| digit.to_string()).collect());
        assert_eq!(input(&written).digits(size).unwrap(), digits);
        let utf16 =
            format!("\u{feff}{written}").encode_utf16().flat_map(u16::to_be_bytes).collect_vec();
        let letters = Input::new(&utf16[..]).unwrap().letters(size).unwrap();
        assert_eq!(letters, digits.map(|digit| digit + b'0'));
        if !gap.is_empty() {
            let written = text(numbers.iter().map(|(_, number)| number.to_string()).collect());
            assert_eq!(input(&written).numbers(size).unwrap(), numbers);
        }
    }
}

#[test]
fn utf16_keeps_characters_of_two_units() {
    let bytes = "\u{feff}🔥\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert_eq!(Input::new(&bytes[..]).unwrap().word("a sign").unwrap(), "🔥");
}

#[test]
fn a_mistyped_first_line_is_no_title() {
    for line in ["1O 5", "\u{2212}5 3", "5 l0", "1.5 3", "\"5 3\"", "5x3", "\u{ff15} 3", "O 5"] {
        let text = format!("Sample 1\n{line}\n2 3\n");
        assert!(message(input(&text).size()).starts_with("line 2, column"), "{line}");
        assert!(message(input(&text).read::<(u32, u32)>()).starts_with("line 2, col"), "{line}");
    }
    assert!(message(input("-5 Alice\n3 Bob\n").read::<u8>()).starts_with("line 1, column 1"));
    for title in
        ["Sample 1", "4179 Fire!", "예제 입력 1", "# 1", "[1]", "-----", "1st case", "Input:"]
    {
        assert_eq!(input(&format!("{title}\n2 3\n")).size().unwrap(), Size::new(2, 3), "{title}");
    }
}

#[test]
fn half_of_a_symbol_is_no_cell() {
    let legend = Legend::new("0", "-1").marks(["1"]);
    for (row, column) in [("0 -2 0", 3), ("0 - 0", 3), ("--1 0 0", 1), ("0 0 -", 5), ("0-00", 2)] {
        let error = message(input(&format!("{row}\n")).map(Size::new(1, 3), &legend));
        assert!(error.starts_with(&format!("line 1, column {column}: ")), "{row}: {error}");
    }
}
