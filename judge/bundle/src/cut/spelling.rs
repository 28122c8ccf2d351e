//! The links in a user's library that rustc does not report. The spelling of a name stands in for them.

use super::index::Marked;
use super::links::is_from_std;
use super::parts::{children, module_of, part_at, Kind, Part, ROOT};
use crate::syntax::Names;
use itertools::Itertools;
use std::collections::HashMap;
use std::iter::successors;
use std::ops::Range;

pub struct Spelling<'a> {
    parts: &'a mut [Part],
    text: &'a str,
    by_name: HashMap<String, Vec<usize>>,
    /// The words that are in each part and in no part inside it, with their places.
    words: HashMap<usize, Vec<(usize, &'a String)>>,
}

impl Spelling<'_> {
    pub fn of(Marked { index, words, .. }: &mut Marked) -> Spelling<'_> {
        let mut by_name =
            index.parts.iter().map(|part| part.name.clone()).zip(0..).into_group_map();
        by_name.remove("");
        let words = words
            .iter()
            .map(|(at, word)| (part_at(&index.parts, *at), (*at, word)))
            .into_group_map();
        Spelling { parts: &mut index.parts, text: &index.text, by_name, words }
    }

    /// Adds all the links. `off` has the code that rustc has not seen, and `outside` the other crates.
    pub fn link(&mut self, off: &[Range<usize>], outside: &Names) {
        let is_off = |at: usize| off.iter().any(|place| place.contains(&at));
        for number in 1..self.parts.len() {
            let mut needs = self.modules_and_macros_in(number);
            match &self.parts[number].kind {
                Kind::Other if !self.parts[number].name.is_empty() => {
                    self.parts[number].follows.clear()
                }
                // A macro may implement all of them.
                Kind::Trait => needs.extend(children(self.parts, number)),
                // It would get the file refused, so it stays only for a part that needs it.
                Kind::Import { path, .. } if outside.contains(&path[0]) => {
                    self.parts[number].follows.clear()
                }
                Kind::Import { path, .. } => self.link_import(number, &path.clone()),
                _ => {}
            }
            // rustc does not tell which code of a macro is off.
            let is_macro = self.parts[number].kind == Kind::Other;
            let has_condition = is_macro && self.words_in(number).any(|(_, word)| word == "cfg");
            let unseen = self.words_in(number).filter(|&(at, _)| has_condition || is_off(at));
            let unseen = self.with_those_of_macros(unseen.map(|(_, word)| word.clone()).collect());
            needs.extend(self.meant_by_unseen(&unseen, module_of(self.parts, number)));
            self.parts[number].needs.extend(needs);
            self.parts[number].unchecked_words = unseen;
            if is_off(self.parts[number].place.start) {
                self.parts[number].follows = vec![self.type_or_module_of(number)];
            }
        }
    }

    /// The modules, the macros and the other names for things that are among `words`.
    pub fn unmarked_among(&self, words: &Names) -> Vec<usize> {
        let named = words.iter().flat_map(|word| self.named(word));
        named.filter(|&number| is_unmarked(&self.parts[number])).collect()
    }

    /// A macro that only unseen code calls is unseen too.
    pub fn with_those_of_macros(&self, mut words: Names) -> Names {
        let mut waiting = Vec::from_iter(words.clone());
        while let Some(name) = waiting.pop() {
            let macros = self.named(&name).filter(|&number| self.parts[number].kind == Kind::Other);
            let inside =
                macros.flat_map(|number| self.words_in(number)).map(|(_, word)| word.clone());
            waiting.extend(inside.filter(|word| words.insert(word.clone())));
        }
        words
    }

    /// All that unseen code in `module` may mean by `words`. A method of a type waits for that type.
    pub fn meant_by_unseen(&self, words: &Names, module: usize) -> Vec<usize> {
        let may_be_meant = |&number: &usize| {
            let part = &self.parts[number];
            let is_of_trait = self.parts[part.parent].kind == Kind::Trait;
            is_item(part) || is_unmarked(part) || is_of_trait || self.is_import_in(number, module)
        };
        words.iter().flat_map(|word| self.named(word)).filter(may_be_meant).collect()
    }

    fn modules_and_macros_in(&self, user: usize) -> Vec<usize> {
        let Spelling { parts, text, .. } = self;
        if matches!(parts[user].kind, Kind::Module | Kind::Imports | Kind::Import { .. }) {
            return Vec::new();
        }
        // A crate may be called `io` or `fmt`, as a module of std is.
        let is_std = |other: usize| {
            matches!(&parts[other].kind, Kind::Import { path, .. } if is_from_std(path))
                && self.is_import_in(other, module_of(parts, user))
        };
        let mut meant = Vec::new();
        for (at, word) in self.words_in(user) {
            let starts_path =
                text.get(at + word.len()..).is_some_and(|rest| rest.trim_start().starts_with("::"));
            let is_meant = |&other: &usize| match parts[other].kind {
                Kind::Module => starts_path || parts[user].kind == Kind::Other,
                Kind::Other if self.crate_of(other) != self.crate_of(user) => {
                    self.by_name.contains_key(&format!("exported_{word}"))
                }
                _ => is_unmarked(&parts[other]),
            };
            if !text[..at].ends_with("std::") && !self.named(word).any(is_std) {
                meant.extend(self.named(word).filter(is_meant));
            }
        }
        meant
    }

    /// An import stays as long as what it imports does, and needs all that is on its path.
    fn link_import(&mut self, import: usize, path: &[String]) {
        let parts = &*self.parts;
        let module = module_of(parts, import);
        let mut on_path = Vec::new();
        for (length, name) in (1..).zip(path).filter(|_| !is_from_std(path)) {
            let may_be_meant = |&other: &usize| {
                other != import
                    && (is_unmarked(&parts[other]) || length < path.len() && is_item(&parts[other]))
            };
            let around = on_path.last().copied().unwrap_or(module);
            let unlikeness =
                |&other: &usize| (parts[other].parent != around, is_item(&parts[other]));
            on_path.extend(self.named(name).filter(may_be_meant).min_by_key(unlikeness));
        }
        let Part { name, parent, needs, .. } = &parts[import];
        let imported = needs.iter().find(|&needed| needed != parent).or(on_path.last()).copied();
        // No part names a module of imports alone, such as a prelude.
        let is_prelude = |&other: &usize| {
            name == "*" && children(parts, other).all(|inner| parts[inner].kind == Kind::Imports)
        };
        let follows =
            imported.filter(|other| !is_prelude(other)).into_iter().chain([module]).collect();
        // The path may start with a name that another import brings in.
        on_path.extend(self.named(&path[0]).filter(|&other| self.is_import_in(other, module)));
        let import = &mut self.parts[import];
        (import.follows, import.is_optional) = (follows, false);
        import.needs.extend(on_path);
    }

    /// For an impl or its method, the type or the trait that it names first. Or else the part around it.
    fn type_or_module_of(&self, number: usize) -> usize {
        let parts = &*self.parts;
        let parent = parts[number].parent;
        let block = if parts[parent].kind == Kind::Methods { parent } else { number };
        let is_impl = matches!(parts[block].kind, Kind::Methods | Kind::TraitImpl { .. });
        let the_item = |word: &str| {
            self.named(word).filter(|&other| is_item(&parts[other])).exactly_one().ok()
        };
        let named = self.words_in(block).filter(|_| is_impl).filter_map(|(_, word)| the_item(word));
        named.min_by_key(|&other| parts[other].kind == Kind::Trait).unwrap_or(parts[block].parent)
    }

    fn named(&self, name: &str) -> impl Iterator<Item = usize> + '_ {
        self.by_name.get(name).into_iter().flatten().copied()
    }

    fn words_in(&self, number: usize) -> impl Iterator<Item = (usize, &String)> {
        self.words.get(&number).into_iter().flatten().copied()
    }

    fn is_import_in(&self, number: usize, module: usize) -> bool {
        matches!(self.parts[number].kind, Kind::Import { .. })
            && module_of(self.parts, number) == module
    }

    fn crate_of(&self, number: usize) -> Option<usize> {
        let outwards = successors(Some(number), |&inner| Some(self.parts[inner].parent));
        outwards.take_while(|&outer| outer != ROOT).last()
    }
}

/// rustc reports no use of a module, a macro, or another name for something.
fn is_unmarked(part: &Part) -> bool {
    match &part.kind {
        Kind::Import { path, .. } => path.last() != Some(&part.name) && part.name != "_",
        kind => matches!(kind, Kind::Module | Kind::Other),
    }
}

pub fn is_item(part: &Part) -> bool {
    matches!(part.kind, Kind::Item | Kind::Trait)
}
