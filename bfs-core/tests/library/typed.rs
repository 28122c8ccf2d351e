//! Values that are read by their types, and words that look like comments or end markers.

use bfs_core::*;
use itertools::Itertools;
use pretty_assertions::assert_eq;

fn input(text: &str) -> Input<'_> {
    Input::new(text.as_bytes()).unwrap()
}

#[test]
fn tuples_arrays_and_lists() {
    let mut text = input("Title\n3, -4.5;\r\n\nR, a,b 1//.\n;\n7 8\n9");
    let first: (u8, f64, char) = text.read().unwrap();
    assert_eq!(first, (3, -4.5, 'R'));
    assert_eq!(text.read::<[String; 3]>().unwrap(), ["a,b", "1//.", ";"]);
    assert_eq!(text.list::<(i128,)>(3).unwrap(), [(7,), (8,), (9,)]);
}

#[test]
fn an_error_names_the_place_and_the_type() {
    let errors = [
        input("1\n 300").read::<(u8, u8)>().unwrap_err(),
        input("a bc").read::<[char; 2]>().unwrap_err(),
        input("1\n").read::<(i8, String)>().unwrap_err(),
        input("1 2").list::<u64>(usize::MAX).unwrap_err(),
        Grid::from_rows([[b'.']]).position_of(b'S').unwrap_err(),
    ];
    let expected = [
        r#"line 2, column 2: expected a number of type u8, found "300" (number too large to fit in target type)"#,
        r#"line 1, column 3: expected a char, found "bc""#,
        "line 2: expected a String, found the end of the input",
        "line 1: expected a number of type u64, found the end of the input",
        "expected a cell with 'S' (83) in the grid, found none",
    ];
    assert_eq!(errors.map(|error| error.to_string()), expected);
}

#[test]
fn a_number_from_one_counts_from_zero() {
    assert_eq!(input("1, 20").list::<FromOne>(2).unwrap(), [FromOne(0), FromOne(19)]);
    let error = input("1 0").list::<FromOne>(2).unwrap_err().to_string();
    assert_eq!(error, "line 1, column 3: expected a number that counts from 1, found 0");
}

#[test]
fn an_operator_of_two_slashes_is_no_comment() {
    assert_eq!(input("7 // 2\n").read::<(u8, String, u8)>().unwrap(), (7, "//".into(), 2));
}

#[test]
fn a_first_number_that_does_not_fit_is_no_title() {
    for first in ["5000000000", "-5000000000", "2.5", "1e3", "5O"] {
        let text = format!("{first} Alice\n7 Bob\n");
        let error = input(&text).read::<(i32, String)>().unwrap_err().to_string();
        assert!(error.starts_with("line 1, column 1: ") && error.contains(first), "{error}");
        assert!(input(&text).value::<i32>("an age").is_err());
        assert!(input(&text).number("an age", 0..=99).is_err());
    }
}

#[test]
fn an_end_marker_is_words_on_any_lines_but_no_start_of_a_row() {
    for (text, end, is_case) in [
        ("0\n\n0\n", "0 0", false),
        ("0\n5\n", "0 0", true),
        ("0\n", "0 0", true),
        ("# #\n", "#", true),
        ("#\nnotes\n", "#", false),
        ("0 1\n1 0\n0\n", "0", true),
        ("0 3\n", "0", false),
    ] {
        let mut input = input(text);
        assert_eq!(input.has_case_before(end).unwrap(), is_case, "{text:?}");
        assert!(!is_case || text.starts_with(&input.raw_line().unwrap().unwrap()));
    }
}

#[test]
fn a_million_empty_lines_are_looked_at_once() {
    // Looking at all that are left for each of them would take hours.
    let text = "\n".repeat(1_000_000) + "last\n\n";
    let mut input = input(&text);
    let mut lines = 0;
    while !input.is_at_end().unwrap() {
        lines += input.raw_line().unwrap().iter().count();
    }
    assert_eq!(lines, 1_000_001);
}

#[test]
fn combinations_and_permutations_are_those_of_itertools() {
    for (length, count) in (0..6).cartesian_product(0..7) {
        let items = Vec::from_iter(0..length);
        assert!(combinations(&items, count).eq(items.iter().copied().combinations(count)));
        assert!(permutations(&items).eq(items.iter().copied().permutations(length)));
    }
}
