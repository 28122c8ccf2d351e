//! The expected output beside the actual one.

use super::saving::keep_output;
use anyhow::Result;
use console::{measure_text_width, pad_str, Alignment};
use itertools::Itertools;
use judge_core::problem::case::Test;
use judge_core::problem::parts::Problem;
use judge_core::text::{harmless, lines};
use judge_core::verdict::{Trial, Verdict};

/// An output of up to so many lines is shown whole. Of a longer one, `AROUND` lines are shown on each side
/// of the first difference.
const MOST_LINES: usize = 30;
const AROUND: usize = 5;
/// A longer line is cut to the part around its first difference.
const WIDTH: usize = 50;
const NO_LINE: &str = "(no line)";

/// What to show of the output of `trial`: both outputs if it is wrong, and its own if it has no answer.
pub fn shown(problem: &Problem, test: &Test, trial: &Trial) -> Result<Option<String>> {
    let output = String::from_utf8_lossy(&trial.output);
    let answer = String::from_utf8_lossy(test.answer.as_deref().unwrap_or_default());
    let (table, is_whole) = match trial.verdict {
        _ if trial.transcript.is_some() => return Ok(None),
        Verdict::NotChecked => alone(&output),
        Verdict::WrongAnswer if test.answer.is_some() => {
            let comparison = problem.comparison(&problem.flags_of(test).output)?;
            let differs = |ours: &str, theirs: &str| {
                comparison.difference(ours.as_bytes(), theirs.as_bytes()).is_some()
            };
            side_by_side(&answer, &output, &differs)
        }
        _ => return Ok(None),
    };
    let file = (!is_whole).then(|| keep_output(test, &trial.output)).transpose()?;
    Ok(Some([table].into_iter().chain(file).join("\n")))
}

/// The text, and whether it has all of the output.
fn alone(output: &str) -> (String, bool) {
    let shown = lines(output).take(MOST_LINES).map(|line| window(line, 0, 4 * WIDTH)).collect_vec();
    let is_whole = lines(output).map(harmless).eq(shown.iter().cloned());
    let title = if shown.is_empty() { "it printed nothing" } else { "its output:" };
    (shown.iter().fold(title.into(), |text, line| text + "\n  " + line), is_whole)
}

fn side_by_side(
    answer: &str,
    output: &str,
    differs: &dyn Fn(&str, &str) -> bool,
) -> (String, bool) {
    let pairs = || lines(answer).zip_longest(lines(output)).map(|pair| pair.left_and_right());
    let is_marked = |(expected, got): (Option<&str>, Option<&str>)| {
        expected.zip(got).is_none_or(|(expected, got)| differs(expected, got))
    };
    let count = pairs().count();
    let mut marked = pairs().positions(is_marked).peekable();
    let first = marked.peek().map_or(0, |first| first.saturating_sub(AROUND));
    let shown = if count <= MOST_LINES { 0..count } else { first..first + 2 * AROUND + 1 };
    let mut is_whole = count <= MOST_LINES;
    let mut rows = vec![(String::new(), "expected".to_owned(), "got".to_owned())];
    for (index, (expected, got)) in pairs().enumerate().take(shown.end).skip(shown.start) {
        let [ours, theirs] = [expected, got].map(|line| line.unwrap_or(NO_LINE));
        let common = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
        let is_long = [ours, theirs].iter().any(|line| line.chars().nth(WIDTH).is_some());
        let start = if is_long && ours != theirs { common.saturating_sub(WIDTH / 2) } else { 0 };
        is_whole &= !is_long;
        let mark = if is_marked((expected, got)) { '>' } else { ' ' };
        rows.push((
            format!("{mark} {}", index + 1),
            window(ours, start, WIDTH),
            window(theirs, start, WIDTH),
        ));
    }
    let numbers = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let width = rows.iter().map(|row| measure_text_width(&row.1)).max().unwrap_or(0);
    let line = |(number, expected, got): &(String, String, String)| {
        format!("{number:numbers$}  {} | {got}", pad_str(expected, width, Alignment::Left, None))
            .trim_end()
            .to_owned()
    };
    let tally =
        (count > MOST_LINES).then(|| format!("lines that differ: {} of {count}", marked.count()));
    (rows.iter().map(line).chain(tally).join("\n"), is_whole)
}

/// Up to `width` characters of `line` from `start` on, with dots for the others.
fn window(line: &str, start: usize, width: usize) -> String {
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    let part = String::from_iter(line.chars().skip(start).take(width));
    [dots(start > 0), &harmless(&part), dots(line.chars().nth(start + width).is_some())].concat()
}

#[test]
fn a_short_output_is_whole_and_a_long_one_is_cut_around_its_first_difference() {
    let table = |answer: &str, output: &str| side_by_side(answer, output, &|a, b| a != b);
    let short = "     expected  | got\n  1  1         | 1\n> 2  2 불      | 3\n> 3  (no line) | 4";
    assert_eq!(table("1\n2 불\n", "1 \r\n3\n4"), (short.into(), true));

    let numbers = |wrong: &[u32]| {
        (1..=100).map(|line| if wrong.contains(&line) { 0 } else { line }).join("\n")
    };
    let (long, is_whole) = table(&numbers(&[]), &numbers(&[50, 90]));
    assert!(!is_whole && long.contains("  45  45") && !long.contains("44") && !long.contains("56"));
    assert!(long.contains("> 50  50       | 0") && long.ends_with("differ: 2 of 100"), "{long}");

    let (wide, is_whole) = table(&("a".repeat(99) + "b"), &("a".repeat(99) + "c"));
    assert!(!is_whole && wide.contains("ab | ...a") && wide.ends_with("ac"), "{wide}");
}
