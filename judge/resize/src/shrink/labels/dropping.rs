//! Takes labels out of an input, once it is known where they are.

use super::guess::{Labels, Part};
use crate::document::{Document, Token};
use itertools::Itertools;
use std::collections::HashSet;
use std::ops::Range;

/// Takes the labels at the places `gone` out of `document`.
pub fn drop_labels(labels: &Labels, document: &mut Document, gone: Range<usize>) {
    let mut dropping = Dropping {
        labels,
        heirs: (0..labels.count.value).collect(),
        gone,
        lost_lines: HashSet::new(),
    };
    if labels.merges {
        labels.parts.iter().for_each(|part| dropping.merge_along(part, document));
    }
    labels.parts.iter().for_each(|part| dropping.rewrite(part, document));
    document.set(labels.count.line, labels.count.token, labels.count.value - dropping.gone.len());
    let mut lines = 0..;
    document
        .lines
        .retain(|_| lines.next().is_some_and(|line| !dropping.lost_lines.contains(&line)));
}

struct Dropping<'a> {
    labels: &'a Labels,
    gone: Range<usize>,
    /// Union-find: for each place, one that it was merged into, or itself.
    heirs: Vec<usize>,
    lost_lines: HashSet<usize>,
}

impl Dropping<'_> {
    fn heir_of(&mut self, mut place: usize) -> usize {
        while self.heirs[place] != place {
            self.heirs[place] = self.heirs[self.heirs[place]];
            place = self.heirs[place];
        }
        place
    }

    /// Merges one end of an edge into the other if it has to go, and returns whether it did.
    fn merge(&mut self, first: usize, second: usize) -> bool {
        let ends = [self.heir_of(first), self.heir_of(second)];
        let Some(goes) = ends.iter().position(|end| self.gone.contains(end)) else { return false };
        self.heirs[ends[goes]] = ends[1 - goes];
        ends[0] != ends[1]
    }

    fn merge_along(&mut self, part: &Part, document: &Document) {
        match part {
            Part::Table { lines, columns, .. } if columns.len() > 1 => {
                for line in lines.clone() {
                    let ends = columns
                        .iter()
                        .filter_map(|&column| self.labels.place_of(&document.lines[line][column]));
                    if ends
                        .take(2)
                        .collect_tuple()
                        .is_some_and(|(first, second)| self.merge(first, second))
                    {
                        self.lost_lines.insert(line);
                    }
                }
            }
            Part::List { line, has_labels: true } => {
                let tokens = &document.lines[*line];
                for (place, token) in (self.labels.count.value - tokens.len()..).zip(tokens) {
                    if let Some(parent) =
                        self.labels.place_of(token).filter(|_| self.gone.contains(&place))
                    {
                        self.merge(place, parent);
                    }
                }
            }
            _ => {}
        }
    }

    /// Gives `token` its new number if it is a label. Returns false if that label is gone for good.
    fn renumber(&mut self, token: &mut Token) -> bool {
        let Some(place) = self.labels.place_of(token).map(|place| self.heir_of(place)) else {
            return true;
        };
        let new_place = if place >= self.gone.end { place - self.gone.len() } else { place };
        *token = (new_place + self.labels.first).to_string().into_bytes();
        !self.gone.contains(&place)
    }

    fn rewrite(&mut self, part: &Part, document: &mut Document) {
        match *part {
            Part::Permutation(line) => {
                let is_gone = |token: &Token| {
                    self.labels.place_of(token).is_some_and(|place| self.gone.contains(&place))
                };
                document.lines[line].retain(|token| !is_gone(token));
                document.lines[line].retain_mut(|token| self.renumber(token));
            }
            Part::List { line, has_labels } => {
                let tokens = &mut document.lines[line];
                let mut places = self.labels.count.value - tokens.len()..;
                tokens.retain(|_| places.next().is_some_and(|place| !self.gone.contains(&place)));
                tokens.iter_mut().filter(|_| has_labels).for_each(|token| _ = self.renumber(token));
            }
            Part::Table { ref lines, count, ref columns } => {
                self.rewrite_table(&mut document.lines, lines.clone(), columns);
                let kept = lines.clone().filter(|line| !self.lost_lines.contains(line)).count();
                count.into_iter().for_each(|count| document.set(count.line, count.token, kept));
            }
            Part::Single { line, token } => _ = self.renumber(&mut document.lines[line][token]),
        }
    }

    fn rewrite_table(&mut self, all: &mut [Vec<Token>], lines: Range<usize>, columns: &[usize]) {
        if columns.is_empty() && lines.len() == self.labels.count.value {
            // A line for each label.
            self.lost_lines.extend(self.gone.clone().map(|place| lines.start + place));
        }
        let ends = |row: &[Token]| {
            columns.iter().take(2).map(|&column| row[column].clone()).sorted().collect_vec()
        };
        let was_simple =
            columns.len() > 1 && all[lines.clone()].iter().map(|row| ends(row)).all_unique();
        let mut edges = HashSet::new();
        for line in lines {
            let row = &mut all[line];
            let was_loop = ends(row).iter().all_equal();
            let stays = columns.iter().all(|&column| self.renumber(&mut row[column]));
            // Few problems allow the loops and the double edges that a merge makes.
            let is_new_loop = !was_loop && ends(row).iter().all_equal();
            let is_kept = stays && !is_new_loop && !self.lost_lines.contains(&line);
            if !is_kept || was_simple && !edges.insert(ends(row)) {
                self.lost_lines.insert(line);
            }
        }
    }
}
