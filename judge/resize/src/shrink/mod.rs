//! Makes a failing input smaller with no knowledge of its problem.
//!
//! It guesses at the format, tries the edits that would keep it, and keeps each after which the
//! input is still legal and still fails. A wrong guess costs only a run of the validator.

mod edits;
mod labels;

pub use crate::format::Caution;

use self::edits::{Coordinates, Edit};
use crate::document::{number, Document};
use crate::format::Format;
use anyhow::Result;
use itertools::{iproduct, Itertools};

/// Tells whether a solution still fails on an input. An error ends the shrinking.
pub type StillFails<'a> = &'a mut dyn FnMut(&[u8]) -> Result<bool>;

struct Shrinker<'a> {
    document: Document,
    caution: Caution,
    still_fails: StillFails<'a>,
    /// The edits that have been kept.
    kept: usize,
}

/// The last input that `still_fails` accepts is the smallest.
pub fn shrink_text(input: &[u8], caution: Caution, still_fails: StillFails) -> Result<()> {
    let mut shrinker = Shrinker { document: Document::parse(input), caution, still_fails, kept: 0 };
    loop {
        let kept_before = shrinker.kept;
        shrinker.sweep(labels::edits)?;
        shrinker.sweep(removals)?;
        shrinker.sweep(simplifications)?;
        shrinker.lower_numbers()?;
        if shrinker.kept == kept_before {
            return Ok(());
        }
    }
}

impl Shrinker<'_> {
    fn attempt(&mut self, change: impl FnOnce(&mut Document)) -> Result<bool> {
        let mut changed = self.document.clone();
        change(&mut changed);
        let is_empty = changed.lines.is_empty() || changed.lines.iter().any(Vec::is_empty);
        let is_kept = !is_empty
            && changed.lines != self.document.lines
            && (self.still_fails)(&changed.to_bytes())?;
        if is_kept {
            self.document = changed;
            self.kept += 1;
        }
        Ok(is_kept)
    }

    /// Tries each edit on halves of its things, then each on quarters, and so on to single things.
    fn sweep(&mut self, find_edits: fn(&Document, Caution) -> Vec<Edit>) -> Result<()> {
        let mut edits = find_edits(&self.document, self.caution);
        let mut parts = 2;
        while edits.iter().any(|edit| 2 * edit.things >= parts) {
            let mut index = 0;
            let mut from = 0;
            while let Some(edit) = edits.get(index) {
                let stretch = from..edit.things.min(from + edit.things.div_ceil(parts));
                // Without a validator, a count is never lowered to 0: few statements allow that.
                let is_allowed = self.caution == Caution::TryAnything || edit.things > 1;
                if stretch.is_empty() || !is_allowed {
                    (index, from) = (index + 1, 0);
                } else if self.attempt(|document| (edit.apply)(document, stretch.clone()))? {
                    edits = find_edits(&self.document, self.caution);
                } else {
                    from = stretch.end;
                }
            }
            parts *= 2;
        }
        Ok(())
    }

    fn lower_numbers(&mut self) -> Result<()> {
        let format = Format::guess(&self.document, self.caution);
        for line in 0..self.document.lines.len() {
            let is_row_of_digits = self.document.lines[line].len() == 1
                && format
                    .grids
                    .iter()
                    .any(|grid| grid.width.value > 1 && grid.block.lines.contains(&line));
            for token in 0..self.document.lines[line].len() {
                let is_needed =
                    self.caution == Caution::KeepTheFormat && format.has_count_at(line, token);
                if !is_row_of_digits && !is_needed {
                    self.lower_number(line, token)?;
                }
            }
        }
        Ok(())
    }

    /// Moves a number toward 0, by as large steps as keep the failure.
    fn lower_number(&mut self, line: usize, token: usize) -> Result<()> {
        let Some(mut value) = number(&self.document.lines[line][token]) else { return Ok(()) };
        // Many statements count from 1, so only a validator can allow 0.
        let least = if self.caution == Caution::TryAnything { 0 } else { value.signum() };
        let mut step = value - least;
        while step != 0 {
            if self.attempt(|document| document.set(line, token, value - step))? {
                value -= step;
                step = value - least;
            } else if step == value && value.unsigned_abs() > 1 {
                step -= value.signum();
            } else {
                step /= 2;
            }
        }
        Ok(())
    }
}

fn removals(document: &Document, caution: Caution) -> Vec<Edit> {
    let format = Format::guess(document, caution);
    let is_bold = caution == Caution::TryAnything;
    let all_shifts = [Coordinates::None, Coordinates::Odd, Coordinates::Even];
    let shifts = if is_bold { &all_shifts[..] } else { &all_shifts[..1] };
    let mut found = Vec::from_iter(format.cases.iter().map(edits::drop_cases));
    for (&shift, block) in iproduct!(shifts, &format.blocks) {
        let grids = || format.grids.iter().filter(|grid| grid.block == *block);
        if is_bold || !grids().any(|grid| grid.is_square()) {
            found.push(edits::drop_rows(block, shift));
        }
        found.extend(grids().flat_map(|grid| edits::drop_columns(grid, shift)));
    }
    found.extend(format.lists.iter().map(edits::drop_items));
    if is_bold || found.is_empty() {
        found.extend(edits::drop_anything(document));
    }
    found
}

fn simplifications(document: &Document, caution: Caution) -> Vec<Edit> {
    // A cell that appears once, such as a start, is probably required.
    let least_copies = if caution == Caution::TryAnything { 1 } else { 2 };
    let grids = Format::guess(document, caution).grids.into_iter().map(|grid| grid.block.lines);
    grids.unique().filter_map(|lines| edits::make_plain(document, lines, least_copies)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    /// `/` is a line break. `read` gives the data of a well-formed input.
    fn shrunk(text: &str, read: fn(&[Vec<&str>]) -> Option<String>, needle: &str) -> [String; 2] {
        [Caution::TryAnything, Caution::KeepTheFormat].map(|caution| {
            let (mut best, mut tried) =
                (text.replace('/', "\n") + "\n", std::collections::HashSet::new());
            shrink_text(best.clone().as_bytes(), caution, &mut |input| {
                let input = String::from_utf8(input.to_vec())?;
                let data = read(&input.lines().map(|line| line.split(' ').collect()).collect_vec());
                assert!(
                    data.is_some() || caution == Caution::TryAnything,
                    "it broke the format:\n{input}"
                );
                let fails =
                    tried.insert(input.clone()) && data.is_some_and(|data| data.contains(needle));
                best = if fails { input } else { best.clone() };
                Ok(fails)
            })
            .unwrap();
            best.trim_end().replace('\n', "/")
        })
    }

    fn grid(lines: &[Vec<&str>]) -> Option<String> {
        let (rows, cols): (usize, usize) =
            (lines[0][0].parse().ok()?, lines[0].last()?.parse().ok()?);
        let cells = lines[1..].iter().map(|row| row.concat()).collect_vec();
        (cells.len() == rows && cells.iter().all(|row| row.len() == cols)).then(|| cells.join("/"))
    }

    #[test]
    fn rows_and_columns_go_with_their_sides() {
        let oblong = |lines: &[Vec<&str>]| grid(lines).filter(|_| lines[0].len() == 2);
        assert_eq!(shrunk("4 5/..#../.#.../..S*./#...#", oblong, "S*"), ["1 2/S*"; 2]);
        assert_eq!(shrunk("3 3/1 1 1/1 7 8/1 1 1", oblong, "78"), ["1 2/7 8"; 2]);
        let square = |lines: &[Vec<&str>]| grid(lines).filter(|_| lines[0].len() == 1);
        assert_eq!(shrunk("4/..../..../S*../....", square, "S*").map(|text| text.len()), [7; 2]);
    }

    #[test]
    fn tokens_go_with_their_count() {
        let list = |lines: &[Vec<&str>]| {
            (lines.len() == 2 && lines[0] == [lines[1].len().to_string()])
                .then(|| lines[1].join(" "))
        };
        assert_eq!(shrunk("6/50 41 9 7 3 60", list, "9 7"), ["2/9 7"; 2]);
    }

    #[test]
    fn cases_go_with_their_count() {
        let cases = |lines: &[Vec<&str>]| {
            let mut rest = &lines[1..];
            let mut data = String::new();
            for _ in 0..lines[0].concat().parse().ok()? {
                let case;
                (case, rest) =
                    rest.split_at_checked(1 + rest.first()?[0].parse::<usize>().ok()?)?;
                data += &grid(case).filter(|_| case[0].len() == 2)?;
            }
            rest.is_empty().then_some(data)
        };
        assert_eq!(shrunk("3/2 3/.../.#./3 2/../S*/#./1 4/....", cases, "S*"), ["1/1 2/S*"; 2]);
    }

    /// Shrinks `text` with `fails` as both the validator and the failure.
    fn shrunk_numbers(text: String, fails: fn(&[Vec<usize>]) -> bool) -> String {
        let mut best = text.clone();
        let mut tries = 0;
        let mut still_fails = |input: &[u8]| {
            let input = String::from_utf8(input.to_vec())?;
            let lines = input
                .lines()
                .map(|line| line.split(' ').map(str::parse).try_collect())
                .try_collect();
            let fails = input != best && lines.is_ok_and(|lines: Vec<Vec<usize>>| fails(&lines));
            tries += 1;
            best = if fails { input } else { best.clone() };
            Ok(fails)
        };
        shrink_text(text.as_bytes(), Caution::TryAnything, &mut still_fails).unwrap();
        assert!(tries < 2000, "{tries} tries for {best}");
        best
    }

    #[test]
    fn a_permutation_is_renumbered() {
        let mut values = (1..=200).collect_vec();
        fastrand::Rng::with_seed(1).shuffle(&mut values);
        let has_three_falling = |lines: &[Vec<usize>]| {
            let [count, values] = lines else { return false };
            count == &[values.len()]
                && values.iter().copied().sorted().eq(1..=values.len())
                && values.iter().tuple_combinations().any(|(a, b, c)| a > b && b > c)
        };
        let text = format!("200\n{}\n", values.iter().join(" "));
        assert_eq!(shrunk_numbers(text, has_three_falling), "3\n3 2 1\n");
    }

    /// Whether the edges join all the vertices from 1 to `count`, with no loop or double edge.
    fn is_connected(count: usize, edges: &[Vec<usize>]) -> bool {
        let is_edge = |edge: &Vec<usize>| {
            edge.len() >= 2
                && edge[0] != edge[1]
                && edge[..2].iter().all(|end| (1..=count).contains(end))
        };
        if !edges.iter().all(is_edge)
            || !edges.iter().map(|edge| (edge[0].min(edge[1]), edge[0].max(edge[1]))).all_unique()
        {
            return false;
        }
        let mut groups = (0..count).collect_vec();
        for edge in edges {
            let old = groups[edge[0] - 1];
            let new = groups[edge[1] - 1];
            groups.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
        }
        groups.iter().all_equal()
    }

    #[test]
    fn trees_and_graphs_lose_vertices_and_stay_connected() {
        let mut rng = fastrand::Rng::with_seed(2);
        let mut names = (1..=200).collect_vec();
        rng.shuffle(&mut names);
        let parents =
            (1..200_usize).map(|child| rng.usize(child.saturating_sub(3)..child)).collect_vec();
        let edges = |weight: &str| {
            let edge = |(child, &parent): (usize, &usize)| {
                format!("{} {}{weight}\n", names[child], names[parent])
            };
            (1..).zip(&parents).map(edge).join("")
        };
        let tree_with_a_fork = |lines: &[Vec<usize>]| {
            lines[0] == [lines.len()]
                && lines[1..].iter().all(|edge| edge.len() == 2)
                && is_connected(lines.len(), &lines[1..])
                && lines[1..].concat().into_iter().counts().values().any(|&degree| degree > 2)
        };
        assert_eq!(
            shrunk_numbers(format!("200\n{}", edges("")), tree_with_a_fork).lines().count(),
            4
        );

        let graph_with_a_cycle = |lines: &[Vec<usize>]| {
            let [vertices, edges] = lines[0][..] else { return false };
            edges + 1 == lines.len()
                && edges >= vertices
                && vertices > 0
                && lines[1..].iter().all(|edge| edge.len() == 3)
                && is_connected(vertices, &lines[1..])
        };
        let text = format!("200 200\n{}{} {} 9\n", edges(" 7"), names[0], names[199]);
        assert!(shrunk_numbers(text, graph_with_a_cycle).starts_with("3 3\n"));

        let deep_parents = |lines: &[Vec<usize>]| {
            let [count, parents] = lines else { return false };
            count == &[parents.len() + 1]
                && (2..).zip(parents).all(|(child, parent)| (1..child).contains(parent))
                && parents.iter().any(|&parent| parent > 1 && parents[parent - 2] > 1)
        };
        let text = format!("200\n{}\n", parents.iter().map(|parent| parent + 1).join(" "));
        assert_eq!(shrunk_numbers(text, deep_parents), "4\n1 2 3\n");
    }
}
