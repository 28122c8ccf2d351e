//! Which part of the library needs which.

use super::parts::{children, module_of, part_at, Kind, Part};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

/// A name in the text, and the part that it refers to.
pub struct Reference {
    pub place: Range<usize>,
    pub target: usize,
}

/// A word of the text, with the byte at which it starts.
pub type Word = (usize, String);

/// Sets what each part needs and follows, from the `references` that rustc has reported.
pub fn link(parts: &mut [Part], mut references: Vec<Reference>, words: &[Word]) {
    let targets = import_targets(parts);
    references.extend(conditional_references(parts, &targets, words));
    for Reference { place, target } in references {
        let part = &mut parts[part_at(parts, place.start)];
        match &part.kind {
            Kind::Import { .. } => continue,
            Kind::TraitImpl { header } if header.contains(&place.start) => {
                part.follows.push(target);
            }
            _ => {}
        }
        part.needs.insert(target);
    }
    link_imports(parts, &targets, words);
    for number in 0..parts.len() {
        link_unnamed_part(parts, number);
    }
}

pub fn is_from_std(path: &[String]) -> bool {
    ["std", "core", "alloc"].contains(&&*path[0])
}

/// The item that each import names, unless it is one of std's.
fn import_targets(parts: &[Part]) -> HashMap<usize, usize> {
    let target = |(import, part): (usize, &Part)| {
        let Kind::Import { path, .. } = &part.kind else { return None };
        let [.., module, name] = &path[..] else { return None };
        let is_named = |&item: &usize| {
            parts[item].name == *name && matches!(parts[item].kind, Kind::Item | Kind::Trait)
        };
        let named = (0..parts.len()).filter(|_| !is_from_std(path)).filter(is_named);
        Some((import, named.max_by_key(|&item| parts[parts[item].parent].name == *module)?))
    };
    parts.iter().enumerate().filter_map(target).collect()
}

/// rustc does not see code for another CPU, so there the spelling of a name decides.
fn conditional_references(
    parts: &[Part],
    targets: &HashMap<usize, usize>,
    words: &[Word],
) -> Vec<Reference> {
    let conditions = words.iter().filter(|(_, word)| word == "cfg");
    let with_conditions: HashSet<usize> = conditions.map(|(at, _)| part_at(parts, *at)).collect();
    let mut references = Vec::new();
    for (at, word) in words {
        let user = part_at(parts, *at);
        if !parts[user].is_conditional && !with_conditions.contains(&user) {
            continue;
        }
        for (number, part) in parts.iter().enumerate().filter(|(_, part)| part.name == *word) {
            let is_in_scope = module_of(parts, number) == module_of(parts, user);
            let target = match part.kind {
                Kind::Item | Kind::Trait if is_in_scope || part.is_conditional => Some(number),
                Kind::Import { .. } if is_in_scope => targets.get(&number).copied(),
                _ => None,
            };
            let place = *at..at + word.len();
            references.extend(target.map(|target| Reference { place, target }));
        }
    }
    references
}

/// A part needs the imports of the names that it has, and of the traits whose methods it calls.
fn link_imports(parts: &mut [Part], targets: &HashMap<usize, usize>, words: &[Word]) {
    let mentions: HashSet<(usize, &str)> =
        words.iter().map(|(at, word)| (part_at(parts, *at), word.as_str())).collect();
    for import in 0..parts.len() {
        let Kind::Import { .. } = parts[import].kind else { continue };
        let module = module_of(parts, import);
        let target = targets.get(&import).copied();
        let needs_import = |&user: &usize| {
            let Part { kind, needs, .. } = &parts[user];
            let has_name = mentions.contains(&(user, &parts[import].name));
            let calls_method =
                |owner: usize| needs.iter().any(|&needed| parts[needed].parent == owner);
            !matches!(kind, Kind::Imports | Kind::Import { .. } | Kind::Module)
                && target.map_or(has_name, |target| {
                    has_name && needs.contains(&target) || calls_method(target)
                })
        };
        let in_module = (0..parts.len()).filter(|&user| module_of(parts, user) == module);
        let users = Vec::from_iter(in_module.filter(needs_import));
        parts[import].needs.extend(target);
        if target.is_none() {
            // It may be a trait of std. One that no part names is surely that.
            parts[import].follows = vec![module];
            parts[import].is_optional = !users.is_empty();
        }
        for user in users {
            parts[user].needs.insert(import);
        }
    }
}

/// No name refers to an impl, to a member of one, or to the call of a macro.
fn link_unnamed_part(parts: &mut [Part], number: usize) {
    let Part { kind, name, parent, follows, .. } = &parts[number];
    let owner = &parts[*parent];
    parts[number].follows = match (kind, &owner.kind) {
        (Kind::TraitImpl { .. } | Kind::Other, _) if follows.is_empty() => vec![*parent],
        (Kind::Member, Kind::TraitImpl { .. }) => {
            let own_trait = owner.follows.iter().filter(|&&other| parts[other].name == owner.name);
            let members = own_trait.flat_map(|&own_trait| children(parts, own_trait));
            members.filter(|&member| parts[member].name == *name).chain([*parent]).collect()
        }
        _ => return,
    };
}
