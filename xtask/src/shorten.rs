//! The last resort of a bundle that is too large: short names for what only the library sees.
//!
//! Each name gets a fresh one that appears nowhere else, so no name can hide another. A name that
//! std also uses must stay in that role, so methods are told apart from all other names.

use crate::reach::{imports, name_of, words_in};
use crate::source::{apply, is_path_separator, is_word, range, Edit};
use anyhow::Result;
use itertools::{iproduct, Itertools};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Ident, Item, Visibility};

/// The library's methods of several words that std has too.
const ALSO_IN_STD: [&str; 4] = ["count_ones", "from_fn", "from_iter", "index_mut"];

/// `library` with short names, for a bundle with `solution`.
pub fn shorten(library: &str, solution: &str) -> Result<String> {
    let (file, in_solution) = (syn::parse_file(library)?, words_in(&syn::parse_file(solution)?));
    let mut names = Names::default();
    names.kept.extend(ALSO_IN_STD.map(String::from));
    names.visit_file(&file);
    names.methods.retain(|name| !in_solution.contains(name));
    let mut places = Vec::new();
    names.find(file.to_token_stream(), &mut places);

    let letters = || ('a'..='z').chain('A'..='Z');
    let candidates = letters()
        .map(String::from)
        .chain(iproduct!(letters(), letters()).map(|(a, b)| format!("{a}{b}")));
    let in_library = words_in(&file);
    let is_free = |name: &String| {
        !in_library.contains(name)
            && !in_solution.contains(name)
            && syn::parse_str::<Ident>(name).is_ok()
    };
    let counts = places.iter().map(|place| &library[place.clone()]).counts();
    let commonest_first = counts.iter().sorted_by_key(|&(name, count)| (Reverse(count), name));
    let short: HashMap<&str, String> =
        commonest_first.map(|(&name, _)| name).zip(candidates.filter(is_free)).collect();
    let edit = |place: Range<usize>| -> Option<Edit> {
        Some((place.clone(), short.get(&library[place])?.clone()))
    };
    Ok(apply(library, places.into_iter().filter_map(edit).collect()))
}

#[derive(Default)]
struct Names {
    /// Variables, fields, modules and the items of modules.
    plain: HashSet<String>,
    /// Only those of several words: one word, such as `find`, is likely to be std's too.
    methods: HashSet<String>,
    /// Where methods are declared.
    method_starts: HashSet<usize>,
    /// Exported or imported, or shown by `{:?}`.
    kept: HashSet<String>,
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => {
                let words = words_in(import);
                if words.contains("std") {
                    self.kept.extend(words);
                } else if matches!(import.vis, Visibility::Public(_)) {
                    self.kept.extend(imports(item).into_iter().map(|import| import.local));
                }
            }
            Item::Mod(module) => drop(self.plain.insert(module.ident.to_string())),
            Item::Struct(shown)
                if shown.attrs.iter().any(|derive| words_in(derive).contains("Debug")) =>
            {
                let fields =
                    shown.fields.iter().filter(|field| matches!(field.vis, Visibility::Public(_)));
                self.kept
                    .extend(fields.filter_map(|field| Some(field.ident.as_ref()?.to_string())));
            }
            _ => {}
        }
        self.plain.extend(name_of(item));
        visit::visit_item(self, item);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.plain.extend(field.ident.as_ref().map(Ident::to_string));
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        // `None` is such a pattern too.
        let name = Some(pattern.ident.to_string());
        self.plain.extend(name.filter(|name| !name.starts_with(char::is_uppercase)));
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.add_method(&method.sig.ident);
        visit::visit_impl_item_fn(self, method);
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        self.add_method(&method.sig.ident);
        visit::visit_trait_item_fn(self, method);
    }
}

impl Names {
    fn add_method(&mut self, name: &Ident) {
        self.method_starts.insert(range(name).start);
        self.methods.extend(Some(name.to_string()).filter(|name| name.contains('_')));
    }

    /// Lists the places of the names that can be shortened.
    fn find(&self, tokens: TokenStream, places: &mut Vec<Range<usize>>) {
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            let (text, place) = (token.to_string(), token.span().byte_range());
            match token {
                _ if ends_with_sign(before, '#') || ends_with_sign(before, '\'') => {}
                TokenTree::Group(group) => self.find(group.stream(), places),
                TokenTree::Ident(_) if !self.kept.contains(&text) => {
                    let is_member =
                        self.method_starts.contains(&place.start) || is_member(before, after);
                    let names = if is_member { &self.methods } else { &self.plain };
                    places.extend(names.contains(&text).then_some(place));
                }
                // A format string names variables, as in "{line}".
                TokenTree::Literal(_) => {
                    for (brace, _) in text.match_indices('{') {
                        let name = text[brace + 1..].split(['}', ':']).next().unwrap_or_default();
                        if self.plain.contains(name) && !self.kept.contains(name) {
                            let start = place.start + brace + 1;
                            places.push(start..start + name.len());
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

fn ends_with_sign(tokens: &[TokenTree], sign: char) -> bool {
    matches!(tokens.last(), Some(TokenTree::Punct(last)) if last.as_char() == sign)
}

/// Whether the name between these tokens is a method, a macro, or inside a type or another crate.
fn is_member(before: &[TokenTree], after: &[TokenTree]) -> bool {
    let is_called = matches!(after.first(), Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis)
        || is_path_separator(after);
    let is_after_dot =
        ends_with_sign(before, '.') && !ends_with_sign(&before[..before.len() - 1], '.');
    let is_macro =
        matches!(after, [TokenTree::Punct(bang), TokenTree::Group(_), ..] if bang.as_char() == '!');
    // Walk back over each `name ::` to the start of the path.
    let mut start = before.len();
    while start >= 3 && is_path_separator(&before[start - 2..]) {
        start -= 3;
    }
    let is_foreign = before
        .get(start)
        .is_some_and(|root| !["crate", "self", "super"].iter().any(|word| is_word(root, word)));
    is_after_dot && is_called || is_macro || is_foreign
}
