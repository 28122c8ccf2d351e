//! Cuts the user's own libraries. They may use globs, macros and imports in ways that bfs-core does
//! not, so a cut counts only if it builds to the same program as the whole.

use super::index::{Index, Linked, REPORT_USES};
use super::links::{is_from_std, Word};
use super::parts::{children, module_of, part_at, Kind, Part};
use super::prune::{Demands, Pruner};
use crate::code::Code;
use crate::cut::conditions::conditional_words;
use crate::cut::proof::{blanked, Program};
use crate::link::solution::Solution;
use crate::rustc::Rustc;
use crate::syntax::words_in;
use anyhow::Result;
use itertools::Itertools;
use judge_core::judges::Edition;
use std::collections::HashMap;

const NOTE: &str = "own-part-";

/// The parts of `libraries` that `solution` uses. `end` follows the two. If rustc rejects even the
/// whole, that is returned.
pub fn cut(solution: &Solution, libraries: &Code, rustc: &Rustc, end: &str) -> Result<Code> {
    let mut rustc = rustc.clone();
    let mut whole = None;
    let mut build_whole = |text: &str| loop {
        let flags = ["--json=diagnostic-short", REPORT_USES];
        let (program, messages) = Program::of(&[text, end].concat(), &rustc, &flags)?;
        if messages.errors.is_empty() {
            whole = Some(program);
        } else if rustc.edition == solution.edition {
            // A part that nothing uses may need the other edition.
            rustc.edition = if rustc.edition == Edition::Rust2021 {
                Edition::Rust2024
            } else {
                Edition::Rust2021
            };
            continue;
        }
        break Ok(messages);
    };
    let mut linked = Index::linked(libraries, &solution.code.text, NOTE, &mut build_whole)?;
    let Some(whole) = whole else { return Ok(libraries.clone()) };
    let by_name = link_by_spelling(&mut linked.index.parts, &linked.words);
    let words = words_in(&solution.syntax);
    let named = words.iter().filter_map(|word| by_name.get(word)).flatten();
    let parts = linked.used_before.iter().chain(named).copied().collect();
    let demands = Demands { parts, words, unchecked_words: conditional_words(solution) };
    let mut pruner = Pruner::new(&linked.index, demands);
    let code_of_whole = whole.code();
    loop {
        let cuts = pruner.cuts(libraries);
        let places = cuts.iter().map(|(place, _)| linked.marked_place(place.clone()));
        let (rest, messages) =
            Program::of(&(blanked(&linked.marked, places) + end), &rustc, &["-Awarnings"])?;
        let is_same = messages.errors.is_empty() && rest.code() == code_of_whole;
        if is_same || !keep_more(&mut pruner, &linked, &whole) {
            return Ok(libraries.edited(cuts));
        }
    }
}

/// Keeps what the `whole` program runs, or else more and more. Returns false if all is kept already.
fn keep_more(pruner: &mut Pruner, linked: &Linked, whole: &Program) -> bool {
    let parts = &linked.index.parts;
    let line_starts = Vec::from_iter(
        [0].into_iter().chain(linked.marked.match_indices('\n').map(|(at, _)| at + 1)),
    );
    let function_lines = whole.function_lines();
    let has_function = |number: usize| {
        let place = linked.marked_place(parts[number].place.clone());
        let [first, last] = [place.start, place.end]
            .map(|byte| line_starts.partition_point(|&start| start <= byte));
        function_lines.range(first..=last).next().is_some()
    };
    pruner.keep_all(|number, _| has_function(number))
        || pruner.keep_all(|number, is_in_use| {
            is_in_use && matches!(parts[number].kind, Kind::Import { .. })
        })
        || pruner.keep_all(|_, is_in_use| is_in_use)
        || pruner.keep_all(|_, _| true)
}

/// rustc reports no use of a module or a macro, so a part needs those that it names. An import stays
/// as long as what it imports does. Returns the modules and the macros by their names.
fn link_by_spelling(parts: &mut [Part], words: &[Word]) -> HashMap<String, Vec<usize>> {
    let is_unmarked = |(_, part): &(usize, &Part)| {
        matches!(part.kind, Kind::Module | Kind::Other) && !part.name.is_empty()
    };
    let by_name = parts
        .iter()
        .enumerate()
        .filter(is_unmarked)
        .map(|(number, part)| (part.name.clone(), number))
        .into_group_map();
    for (at, word) in words {
        let user = &mut parts[part_at(parts, *at)];
        if !matches!(user.kind, Kind::Module | Kind::Imports | Kind::Import { .. }) {
            user.needs.extend(by_name.get(word).into_iter().flatten());
        }
    }
    for number in 0..parts.len() {
        let module = module_of(parts, number);
        let members = Vec::from_iter(children(parts, number));
        let Part { kind, name, parent, needs, follows, is_optional, .. } = &mut parts[number];
        match kind {
            Kind::Other if !name.is_empty() => follows.clear(),
            // A macro may implement all of them.
            Kind::Trait => needs.extend(members),
            Kind::Import { path, .. } => {
                let on_path = path
                    .iter()
                    .filter(|_| !is_from_std(path))
                    .filter_map(|name| by_name.get(name)?.first());
                let item = needs.iter().find(|&needed| needed != parent);
                *follows = item
                    .or(on_path.clone().next_back())
                    .copied()
                    .into_iter()
                    .chain([module])
                    .collect();
                *is_optional = false;
                needs.extend(on_path);
            }
            _ => {}
        }
    }
    by_name
}
