//! Each format grows to the limits that its validator sets.

use super::grow;
use itertools::Itertools;
use pretty_assertions::assert_eq;

type Lines<'a> = [Vec<&'a str>];

/// The name and the text of each input that grows from `original`.
fn grown(original: &str, is_legal: impl Fn(&Lines) -> Option<bool>) -> Vec<(String, String)> {
    let mut all = Vec::new();
    let mut validator = |input: &[u8]| {
        let lines = std::str::from_utf8(input)?.lines().map(|line| line.split(' ').collect_vec());
        Ok(is_legal(&lines.collect_vec()) == Some(true))
    };
    grow(&[original.as_bytes()], &mut validator, &mut |grown| {
        all.push((grown.name, String::from_utf8(grown.input)?));
        Ok(())
    })
    .unwrap();
    all
}

fn numbers<const N: usize>(line: &[&str]) -> Option<[usize; N]> {
    line.iter().map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn is_map(lines: &Lines, rows: usize, cols: usize) -> bool {
    lines.len() == rows && lines.iter().all(|row| row.len() == 1 && row[0].len() == cols)
}

fn headers(all: &[(String, String)]) -> Vec<String> {
    all.iter().map(|(name, text)| format!("{name}: {}", text.lines().next().unwrap())).collect()
}

#[test]
fn a_grid_grows_in_each_way_and_its_marks_stay_unique() {
    // This validator does not look at the marks.
    let all = grown("3 4 1\nS.#.\n.##.\n...E\n", |lines| {
        let [rows, cols, budget] = numbers(&lines[0])?;
        Some(rows <= 60 && cols <= 75 && budget <= 10 && is_map(&lines[1..], rows, cols))
    });
    let expected = [
        "stretched: 60 75 1",
        "repeated: 60 75 1",
        "repeated-raised: 60 75 10",
        "filled: 60 75 1",
        "filled-2: 60 75 1",
    ];
    assert_eq!(headers(&all), expected);
    let count =
        |symbol: char| all.iter().map(|(_, text)| text.matches(symbol).count()).collect_vec();
    assert_eq!((count('S'), count('E')), (vec![1; 5], vec![1; 5]));
    assert_eq!((count('#')[0] > 1000, count('#')[3]), (true, 3));
    assert!(all.iter().all(|(_, text)| text.contains("\nS") && text.ends_with("E\n")));
}

#[test]
fn a_grid_whose_shapes_must_stay_whole_is_padded() {
    let all = grown("4\nBBB0\n0100\n0010\n0EEE\n", |lines| {
        let [side] = numbers(&lines[0])?;
        let text = lines[1..].concat().join("\n");
        let is_log = |log: &str| text.contains(log) && text.matches(&log[..1]).count() == 3;
        Some(side <= 50 && is_map(&lines[1..], side, side) && is_log("BBB") && is_log("EEE"))
    });
    assert_eq!(headers(&all).last().unwrap(), "padded: 50");
}

#[test]
fn a_file_of_cases_keeps_one_and_an_area_limits_both_sides() {
    let all = grown("2\n1 2\n..\n2 3\n.#.\n##.\n", |lines| {
        let ([cases], mut rest) = (numbers(&lines[0])?, &lines[1..]);
        for _ in 0..cases {
            let [rows, cols] = numbers(rest.first()?)?;
            (rows * cols <= 900 && is_map(rest.get(1..=rows)?, rows, cols)).then_some(())?;
            rest = &rest[rows + 1..];
        }
        Some(rest.is_empty())
    });
    assert!(
        all.len() >= 3 && all.iter().all(|(_, text)| text.starts_with("1\n30 30\n")),
        "{:?}",
        all.iter().map(|(name, text)| (name, &text[..9])).collect_vec()
    );
}

#[test]
fn layers_lists_trees_and_lone_numbers() {
    let layers = grown("3 2 2\n0 0 1\n0 0 0\n0 0 0\n0 0 0\n", |lines| {
        let [cols, rows, layers] = numbers(&lines[0])?;
        let has_cells =
            lines.len() == 1 + rows * layers && lines[1..].iter().all(|row| row.len() == cols);
        Some(cols <= 9 && rows <= 8 && layers <= 7 && has_cells)
    });
    assert_eq!(headers(&layers)[0], "stretched: 9 8 7");
    let two_lists = grown("3\n5 1 5\n7 7 2\n", |lines| {
        let [count] = numbers(&lines[0])?;
        Some(count <= 5000 && lines.len() == 3 && lines[1..].iter().all(|list| list.len() == count))
    });
    assert_eq!(
        headers(&two_lists),
        ["stretched: 5000", "repeated: 5000", "filled: 5000", "counted: 5000"]
    );
    let tree = grown("4\n1 2\n1 3\n3 4\n", |lines| {
        let [nodes] = numbers(&lines[0])?;
        Some(
            nodes <= 300
                && lines.len() == nodes
                && lines[1..].iter().all_unique()
                && lines[1..].iter().all(|edge| numbers::<2>(edge).is_some()),
        )
    });
    assert_eq!(headers(&tree), ["counted: 300"]);
    let pair =
        grown("5 17\n", |lines| Some(numbers::<2>(&lines[0])?.iter().all(|&own| own <= 100_000)));
    assert_eq!(
        headers(&pair),
        ["numbers: 100000 100000", "first-number: 100000 17", "last-number: 5 100000"]
    );
}

#[test]
fn a_number_with_no_limit_is_left_alone() {
    assert_eq!(grown("5\n", |_| Some(true)).iter().filter(|(_, text)| text.len() > 2).count(), 0);
}
