//! Cuts the user's own libraries. They may use globs, macros and imports in ways that bfs-core does
//! not, so more is decided by spelling.

use super::index::{Index, Linked, REPORT_USES};
use super::links::{is_from_std, Word};
use super::parts::{children, module_of, part_at, Kind, Part};
use super::prune::{Demands, Pruner};
use crate::code::Code;
use crate::conditions::conditional_words;
use crate::rustc::Rustc;
use crate::solution::Solution;
use crate::syntax::words_in;
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::collections::HashMap;

const NOTE: &str = "own-part-";

/// The parts of `libraries` that `solution` uses. `end` follows the two. It fails if rustc rejects
/// even the whole.
pub fn cut(solution: &Solution, libraries: &Code, rustc: &Rustc, end: &str) -> Result<Code> {
    let start = &solution.code.text;
    let check = |text: &str| {
        let messages =
            rustc.check(&[text, end].concat(), &["--json=diagnostic-short", REPORT_USES])?;
        ensure!(messages.errors.is_empty(), "the marked libraries do not compile");
        Ok(messages)
    };
    let Linked { mut index, words, used_before } = Index::linked(libraries, start, NOTE, &check)?;
    let by_name = link_by_spelling(&mut index.parts, &words);
    let words = words_in(&solution.syntax);
    let named = words.iter().filter_map(|word| by_name.get(word)).flatten().copied();
    let parts = used_before.into_iter().chain(named).collect();
    let mut pruner =
        Pruner::new(&index, Demands { parts, words, unchecked_words: conditional_words(solution) });
    loop {
        let rest = pruner.cut(libraries);
        let errors = rustc.check(&[start, &rest.text, end].concat(), &[])?.errors;
        if errors.is_empty() || !pruner.keep_more(&errors) {
            return Ok(rest);
        }
    }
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
