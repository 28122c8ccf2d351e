//! Cuts the library to what a solution uses, and keeps more each time that rustc objects.

use super::index::Index;
use super::parts::{children, Kind, Part, MARK, ROOT};
use crate::code::{Code, Edit};
use crate::rustc::place_of;
use crate::syntax::Names;
use cargo_metadata::diagnostic::Diagnostic;
use std::collections::BTreeSet;

/// What a solution asks of the library.
#[derive(Default)]
pub struct Demands {
    /// The parts that rustc saw it use.
    pub parts: BTreeSet<usize>,
    /// All its words.
    pub words: Names,
    /// The words in those parts of it that rustc could not check.
    pub unchecked_words: Names,
}

pub struct Pruner<'a> {
    index: &'a Index,
    demands: Demands,
    /// The optional parts that rustc has missed.
    missed: BTreeSet<usize>,
    /// For each part, whether it stays.
    stays: Vec<bool>,
}

impl<'a> Pruner<'a> {
    pub fn new(index: &'a Index, demands: Demands) -> Pruner<'a> {
        let stays = vec![false; index.parts.len()];
        let mut pruner = Pruner { index, demands, missed: BTreeSet::new(), stays };
        pruner.keep(ROOT);
        for used in pruner.demands.parts.clone() {
            pruner.keep(used);
            // The solution may implement a trait that it names, and then it has all the members.
            if index.parts[used].kind == Kind::Trait {
                children(&index.parts, used).for_each(|member| pruner.keep(member));
            }
        }
        pruner.keep_followers();
        // rustc would surely miss these, and asking it takes a second.
        loop {
            let before = pruner.stays.clone();
            let only_impls =
                Vec::from_iter((0..before.len()).filter(|&number| pruner.is_only_impl(number)));
            pruner.missed.extend(only_impls);
            pruner.keep_followers();
            if pruner.stays == before {
                return pruner;
            }
        }
    }

    /// The text of the parts of bfs-core that stay.
    pub fn library(&self) -> Code {
        let whole = Code::new(&self.index.text);
        let rest = whole.edited(self.cuts(&whole)).text;
        // Within one crate the compiler inlines without a hint, and the lints and the formatter are off.
        let for_tools = [MARK, "#[must_use", "#[inline]", "#[allow(", "#[rustfmt::skip]"];
        let is_for_tools =
            |line: &&str| for_tools.iter().any(|start| line.trim_start().starts_with(start));
        let rest = String::from_iter(rest.split_inclusive('\n').filter(|line| !is_for_tools(line)));
        Code::new(rest.replace(", };", "};"))
    }

    /// The edits that remove what does not stay from `whole`, which has the text of the index.
    pub fn cuts(&self, whole: &Code) -> Vec<Edit> {
        let parts = self.index.parts.iter().zip(&self.stays);
        let cut = parts.filter(|(part, &stays)| !stays && self.stays[part.parent]);
        cut.map(|(part, _)| whole.removal(part.place.clone())).collect()
    }

    /// Keeps each part that `is_wanted`, given which parts stay. Returns whether one was new.
    pub fn keep_all(&mut self, is_wanted: impl Fn(usize, &[bool]) -> bool) -> bool {
        let before = self.stays.clone();
        for number in 0..before.len() {
            if is_wanted(number, &before) {
                self.keep(number);
            }
        }
        self.keep_followers();
        self.stays != before
    }

    /// Keeps the least that may mend `errors`. Returns false if all is kept already.
    pub fn keep_more(&mut self, errors: &[Diagnostic]) -> bool {
        let parts = &self.index.parts;
        let before = self.stays.clone();
        let optional = || (0..parts.len()).filter(|&number| parts[number].is_optional);
        for error in errors {
            self.missed.extend(optional().filter(|&number| is_named_in(parts, number, error)));
        }
        self.keep_followers();
        if self.stays == before {
            self.missed.extend(optional());
            self.keep_followers();
        }
        if self.stays == before {
            self.demands.unchecked_words.extend(self.demands.words.clone());
            self.keep_followers();
        }
        if self.stays == before {
            self.stays.fill(true);
        }
        self.stays != before
    }

    /// Whether this part implements a trait of the library that has no impl so far.
    fn is_only_impl(&self, number: usize) -> bool {
        let parts = &self.index.parts;
        let Part { name, follows, .. } = &parts[number];
        let is_impl =
            |part: &Part| matches!(part.kind, Kind::TraitImpl { .. }) && part.name == *name;
        follows.iter().any(|&followed| parts[followed].name == *name && self.stays[followed])
            && !parts.iter().zip(&self.stays).any(|(other, &stays)| stays && is_impl(other))
    }

    fn keep(&mut self, number: usize) {
        if !std::mem::replace(&mut self.stays[number], true) {
            let Part { needs, unchecked_words, .. } = &self.index.parts[number];
            self.demands.unchecked_words.extend(unchecked_words.iter().cloned());
            needs.iter().for_each(|&needed| self.keep(needed));
        }
    }

    /// Keeps the parts to which no reference leads, until there are no more.
    fn keep_followers(&mut self) {
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for number in 0..self.stays.len() {
                if !self.stays[number] && self.follows_now(number) {
                    self.keep(number);
                    has_grown = true;
                }
            }
        }
    }

    fn follows_now(&self, number: usize) -> bool {
        let parts = &self.index.parts;
        let part = &parts[number];
        let Demands { parts: used, words, unchecked_words } = &self.demands;
        let stays = |other: &usize| self.stays[*other];
        if !part.follows.is_empty() {
            let is_wanted = !part.is_optional || self.missed.contains(&number);
            return is_wanted && part.follows.iter().all(stays);
        }
        match part.kind {
            Kind::Import { is_public: true, .. } => {
                let target = part.needs.iter().find(|&&needed| needed != part.parent);
                let has_method =
                    |owner: &usize| children(parts, *owner).any(|member| used.contains(&member));
                let is_named = words.contains(&part.name) && target.is_some_and(stays);
                is_named || target.is_some_and(has_method) || unchecked_words.contains(&part.name)
            }
            Kind::Member if unchecked_words.contains(&part.name) => {
                let is_type = |&&needed: &&usize| parts[needed].kind == Kind::Item;
                let owner = &parts[part.parent];
                match owner.kind {
                    Kind::Methods => owner.needs.iter().filter(is_type).all(stays),
                    _ => stays(&part.parent),
                }
            }
            _ => false,
        }
    }
}

/// Whether `error` names an optional import, or both the trait and the types of an optional impl.
fn is_named_in(parts: &[Part], optional: usize, error: &Diagnostic) -> bool {
    let text = text_of(error);
    let is_named = |&number: &usize| {
        let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.any(|word| word == parts[number].name)
    };
    let mut types = parts[optional]
        .follows
        .iter()
        .filter(|&&followed| parts[followed].kind == Kind::Item)
        .peekable();
    let is_operator = operator_trait(error).is_some_and(|name| name == parts[optional].name);
    (is_operator || is_named(&optional)) && (types.peek().is_none() || types.any(is_named))
}

/// All that rustc says in `error`, without the source lines that it quotes.
fn text_of(error: &Diagnostic) -> String {
    let labels = error.spans.iter().filter_map(|span| span.label.clone());
    let notes = error.children.iter().map(text_of);
    labels.chain(notes).fold(error.message.clone(), |text, more| text + " " + &more)
}

/// The trait of the operator that `error` is about. For a reference, rustc does not name it.
fn operator_trait(error: &Diagnostic) -> Option<String> {
    let operator = match error.code.as_ref()?.code.as_str() {
        "E0368" | "E0600" => error.message.split('`').nth(1)?.to_owned(),
        "E0369" => {
            let line = place_of(error)?.text.first()?;
            line.text.chars().take(line.highlight_end - 1).skip(line.highlight_start - 1).collect()
        }
        "E0608" => return Some("Index".into()),
        _ => return None,
    };
    let traits =
        [("!", "Not"), ("+", "Add"), ("-", "Sub"), ("*", "Mul"), ("&", "BitAnd"), ("|", "BitOr")];
    let (sign, name) = traits.into_iter().find(|(sign, _)| operator.starts_with(sign))?;
    Some(name.to_owned() + if operator == sign { "" } else { "Assign" })
}
