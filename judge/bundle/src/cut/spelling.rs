//! The links in a user's library that rustc does not report. The spelling of a name stands in for them.

use super::index::Marked;
use super::links::is_from_std;
use super::parts::{children, module_of, part_at, Kind, Part, ROOT};
use crate::read::crates::Outside;
use itertools::Itertools;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

type ByName = HashMap<String, Vec<usize>>;

/// rustc reports no use of a module, a macro, or another name for something.
pub fn is_unmarked(part: &Part) -> bool {
    match &part.kind {
        Kind::Import { path, .. } => path.last() != Some(&part.name) && part.name != "_",
        kind => matches!(kind, Kind::Module | Kind::Other),
    }
}

pub fn is_item(part: &Part) -> bool {
    matches!(part.kind, Kind::Item | Kind::Trait)
}

/// The module of the crate that the part `number` is in.
fn crate_of(parts: &[Part], number: usize) -> usize {
    match parts[number].parent {
        ROOT => number,
        parent => crate_of(parts, parent),
    }
}

/// A part needs the modules and the macros that it names. An import stays as long as what it imports.
pub fn link_by_spelling(
    marked: &mut Marked,
    by_name: &ByName,
    outside: &BTreeMap<String, Outside>,
) {
    let parts = &mut marked.index.parts;
    let named = |name: &String| by_name.get(name).into_iter().flatten().copied();
    let is_import_in = |parts: &[Part], number: usize, module: usize| {
        matches!(parts[number].kind, Kind::Import { .. }) && module_of(parts, number) == module
    };
    for (at, word) in &marked.words {
        let user = part_at(parts, *at);
        let (before, rest) = marked.index.text.split_at(*at);
        let may_be_module = parts[user].kind == Kind::Other
            || rest.get(word.len()..).is_some_and(|after| after.trim_start().starts_with("::"));
        let is_meant = |&other: &usize| match parts[other].kind {
            Kind::Module => may_be_module,
            Kind::Other => {
                crate_of(parts, other) == crate_of(parts, user)
                    || by_name.contains_key(&format!("exported_{word}"))
            }
            _ => is_unmarked(&parts[other]),
        };
        // A crate may be called `io` or `fmt`, as a module of std is.
        let is_std = |other: usize| {
            matches!(&parts[other].kind, Kind::Import { path, .. } if is_from_std(path))
                && is_import_in(parts, other, module_of(parts, user))
        };
        let is_import =
            matches!(parts[user].kind, Kind::Module | Kind::Imports | Kind::Import { .. });
        if !is_import && !before.ends_with("std::") && !named(word).any(is_std) {
            let meant = named(word).filter(is_meant).collect_vec();
            parts[user].needs.extend(meant);
        }
    }
    for number in 0..parts.len() {
        let Part { kind, name, parent, needs, .. } = &parts[number];
        match kind {
            Kind::Other if !name.is_empty() => parts[number].follows.clear(),
            // A macro may implement all of them.
            Kind::Trait => {
                let members = children(parts, number).collect_vec();
                parts[number].needs.extend(members);
            }
            // It would get the file refused, so it stays only for a part that needs it.
            Kind::Import { path, .. } if outside.contains_key(&path[0]) => {
                parts[number].follows.clear()
            }
            Kind::Import { path, .. } => {
                let module = module_of(parts, number);
                let mut on_path = Vec::new();
                for (place, name) in path.iter().enumerate().filter(|_| !is_from_std(path)) {
                    let is_last = place + 1 == path.len();
                    let may_be_meant = |&other: &usize| {
                        other != number
                            && (is_unmarked(&parts[other]) || !is_last && is_item(&parts[other]))
                    };
                    let is_beside = |other: usize| {
                        parts[other].parent == on_path.last().copied().unwrap_or(module)
                    };
                    let best = named(name)
                        .filter(may_be_meant)
                        .min_by_key(|&other| (!is_beside(other), is_item(&parts[other])));
                    on_path.extend(best);
                }
                let item = needs.iter().find(|&needed| needed != parent).or(on_path.last());
                // No part names a module of imports alone, such as a prelude.
                let has_own_parts = |&&other: &&usize| {
                    name != "*"
                        || children(parts, other).any(|inner| parts[inner].kind != Kind::Imports)
                };
                let follows =
                    item.filter(has_own_parts).copied().into_iter().chain([module]).collect();
                // The path may start with a name that another import brings in.
                on_path.extend(
                    named(&path[0])
                        .filter(|&other| is_import_in(parts, other, module))
                        .collect_vec(),
                );
                parts[number].follows = follows;
                parts[number].is_optional = false;
                parts[number].needs.extend(on_path);
            }
            _ => {}
        }
    }
}

/// rustc sees no code that is `off` here. Such code stays with its type or its module, and needs all
/// that has one of its words as a name. So does a macro that it names, or that has a `cfg` itself.
pub fn link_unchecked_code(marked: &mut Marked, by_name: &ByName, off: &[Range<usize>]) {
    let parts = &mut marked.index.parts;
    let is_off = |at: &usize| off.iter().any(|place| place.contains(at));
    let words_of =
        marked.words.iter().map(|(at, word)| (part_at(parts, *at), (at, word))).into_group_map();
    for (&user, words) in &words_of {
        let has_condition =
            parts[user].kind == Kind::Other && words.iter().any(|(_, word)| *word == "cfg");
        let mut unchecked = words
            .iter()
            .filter(|(at, _)| has_condition || is_off(at))
            .map(|(_, word)| *word)
            .collect_vec();
        while let Some(word) = unchecked.pop() {
            if parts[user].unchecked_words.contains(word) {
                continue;
            }
            parts[user].unchecked_words.push(word.clone());
            for &named in by_name.get(word).into_iter().flatten() {
                let is_import = matches!(parts[named].kind, Kind::Import { .. });
                if parts[named].kind == Kind::Other {
                    unchecked.extend(words_of[&named].iter().map(|(_, word)| *word));
                }
                if is_item(&parts[named])
                    || is_unmarked(&parts[named])
                    || is_import && module_of(parts, named) == module_of(parts, user)
                {
                    parts[user].needs.insert(named);
                }
            }
        }
    }
    for number in 1..parts.len() {
        let Part { place, parent, .. } = &parts[number];
        if is_off(&place.start) {
            let block = if parts[*parent].kind == Kind::Methods { *parent } else { number };
            let is_impl = matches!(parts[block].kind, Kind::Methods | Kind::TraitImpl { .. });
            let header = words_of.get(&block).into_iter().flatten().filter(|_| is_impl);
            let named = header.filter_map(|(_, word)| {
                by_name
                    .get(*word)?
                    .iter()
                    .filter(|&&other| is_item(&parts[other]))
                    .exactly_one()
                    .ok()
            });
            let its_type = named.min_by_key(|&&other| parts[other].kind == Kind::Trait);
            parts[number].follows = vec![its_type.copied().unwrap_or(parts[block].parent)];
        }
    }
}
