//! The last resort of a bundle that is too large: short names for what only the library sees.
//!
//! A short name is one that the library does not use, and two names share one only if no item
//! mentions both. So no name can hide another. A name that std also uses must stay in that role,
//! so methods are told apart from all other names.

use crate::code::{insertion, range, replacement, Code, Edit};
use crate::library::index::NamesFromStd;
use crate::syntax::{
    ends_with_sign, ends_with_word, for_each_module, imports, is_member, is_word, name_of,
    path_root, starts_macro_call, walk, words_in,
};
use anyhow::Result;
use itertools::{iproduct, Itertools};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Ident, Item, Visibility};

/// Names of the prelude that the library imports under a short one, if it uses them often enough.
const FROM_PRELUDE: [&str; 9] =
    ["usize", "isize", "bool", "Option", "Result", "Some", "String", "IntoIterator", "Iterator"];

/// `library` with short names, for a solution that has the words `in_solution`.
pub fn shorten(
    library: &Code,
    from_std: &NamesFromStd,
    in_solution: &HashSet<String>,
) -> Result<Code> {
    let file = library.parse()?;
    let mut names = Names::default();
    let exports = file.items.iter().flat_map(imports).collect_vec();
    names.exports.extend(exports.iter().map(|export| export.local.clone()));
    names.visit_file(&file);
    for_each_module(&file.items, &mut |items| items.iter().for_each(|item| names.add_scope(item)));
    let is_called =
        |name: &String| in_solution.contains(name) && names.public_methods.contains(name);
    names.methods.retain(|name| !is_called(name) && !from_std.methods.contains(name));
    names.kept.extend(from_std.fields.iter().cloned());
    let mut places = Vec::new();
    names.kept.extend(names.associated_types.iter().filter(|name| is_called(name)).cloned());
    names.plain.extend(FROM_PRELUDE.map(String::from));
    names.items.extend(FROM_PRELUDE.map(String::from));
    names.find(file.to_token_stream(), &mut places);
    let aliases = worthwhile_aliases(&library.text, &mut places);

    let short = assign(&library.text, &places, &names, &words_in(&file), in_solution);
    let edit = |place: Range<usize>| -> Option<Edit> {
        let name = &library.text[place.clone()];
        let is_export = exports.iter().any(|export| export.place == place);
        let alias = if is_export { format!(" as {name}") } else { String::new() };
        Some(replacement(place, format!("{}{alias}", short.get(name)?)))
    };
    let import = |name: &str| Some(insertion(0, format!("use {name} as {};", short.get(name)?)));
    let imports = aliases.into_iter().filter_map(import);
    Ok(library.edited(places.into_iter().filter_map(edit).chain(imports).collect()))
}

/// The prelude's names whose imports pay. The uses of its other names leave `places`.
fn worthwhile_aliases(library: &str, places: &mut Vec<Range<usize>>) -> Vec<&'static str> {
    let counts = places.iter().map(|place| &library[place.clone()]).counts();
    let pays =
        |name: &&str| counts.get(name).is_some_and(|uses| uses * (name.len() - 2) > name.len() + 6);
    let (aliases, others): (Vec<&str>, Vec<&str>) = FROM_PRELUDE.into_iter().partition(pays);
    places.retain(|place| !others.contains(&&library[place.clone()]));
    aliases
}

/// A short name for the text at each of `places`. The commonest get the shortest.
fn assign<'a>(
    library: &'a str,
    places: &[Range<usize>],
    names: &Names,
    in_library: &HashSet<String>,
    in_solution: &HashSet<String>,
) -> HashMap<&'a str, String> {
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs = iproduct!(letters(), letters()).map(|(a, b)| format!("{a}{b}"));
    let is_free =
        |name: &String| !in_library.contains(name) && syn::parse_str::<Ident>(name).is_ok();
    let candidates = letters().map(String::from).chain(pairs).filter(is_free).collect_vec();
    let scope_of = |place: &Range<usize>| Scope::Text(names.scope_of(place));
    let uses =
        places.iter().map(|place| (&library[place.clone()], scope_of(place))).into_group_map();
    let mut short = HashMap::new();
    let mut taken = HashSet::new();
    for (name, scopes) in
        uses.into_iter().sorted_by_key(|(name, scopes)| (Reverse(scopes.len()), *name))
    {
        let is_method = names.methods.contains(name);
        let shared = [(is_method, Scope::Methods), (names.items.contains(name), Scope::Items)];
        let shared = shared.into_iter().filter_map(|(applies, scope)| applies.then_some(scope));
        let scopes = scopes.into_iter().unique().chain(shared).collect_vec();
        // A pattern would take a variable for a constant of the same name, so the case stays.
        let is_upper = |name: &str| name.starts_with(char::is_uppercase);
        let fits = |new: &&String| {
            !(is_method && in_solution.contains(*new)
                || is_upper(new) != is_upper(name)
                || scopes.iter().any(|&scope| taken.contains(&(*new, scope))))
        };
        if let Some(new) = candidates.iter().find(fits) {
            taken.extend(scopes.into_iter().map(|scope| (new, scope)));
            short.insert(name, new.clone());
        }
    }
    short
}

/// Where two names could be confused.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    /// The text of one item.
    Text(Option<usize>),
    Items,
    Methods,
}

#[derive(Default)]
struct Names {
    /// Variables, fields, modules and the items of modules.
    plain: HashSet<String>,
    /// Methods, and the variants of private enums.
    methods: HashSet<String>,
    /// The names that a solution can use.
    exports: HashSet<String>,
    public_methods: HashSet<String>,
    associated_types: Vec<String>,
    /// The items of modules, and the modules.
    items: HashSet<String>,
    modules: HashSet<String>,
    /// The text of each item. One inside another comes later.
    scopes: Vec<Range<usize>>,
    /// Where methods are declared.
    method_starts: HashSet<usize>,
    /// Imported from std or shown by `{:?}`, or a public field of a plain value such as `Pos`.
    kept: HashSet<String>,
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) if words_in(import).contains("std") => {
                self.kept.extend(words_in(import))
            }
            Item::Impl(block) => {
                for member in &block.items {
                    let syn::ImplItem::Fn(method) = member else { continue };
                    let is_public =
                        block.trait_.is_some() || matches!(method.vis, Visibility::Public(_));
                    self.public_methods.extend(is_public.then(|| method.sig.ident.to_string()));
                }
            }
            Item::Enum(private) if !self.exports.contains(&private.ident.to_string()) => {
                private.variants.iter().for_each(|variant| self.add_method(&variant.ident));
            }
            Item::Macro(rules) => walk(rules.to_token_stream(), &mut |before, token, _| {
                if let (TokenTree::Ident(name), true) = (token, ends_with_word(before, "fn")) {
                    self.add_method(name);
                }
            }),
            Item::Mod(module) => {
                self.plain.insert(module.ident.to_string());
                self.items.insert(module.ident.to_string());
                self.modules.insert(module.ident.to_string());
            }
            Item::Struct(value)
                if value.attrs.iter().any(|derive| words_in(derive).contains("Eq")) =>
            {
                let fields =
                    value.fields.iter().filter(|field| matches!(field.vis, Visibility::Public(_)));
                self.kept
                    .extend(fields.filter_map(|field| Some(field.ident.as_ref()?.to_string())));
            }
            _ => {}
        }
        // `{:?}` shows the name of such a type.
        let attributes = match item {
            Item::Struct(definition) => &definition.attrs[..],
            Item::Enum(definition) => &definition.attrs[..],
            _ => &[],
        };
        let is_shown = attributes.iter().any(|derive| words_in(derive).contains("Debug"));
        let names = if is_shown { &mut self.kept } else { &mut self.plain };
        names.extend(name_of(item).map(Ident::to_string));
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

    /// It is named both inside a path and alone, as in `Space<State = State>`.
    fn visit_trait_item_type(&mut self, associated: &syn::TraitItemType) {
        // std's traits have an `Output` too.
        if associated.ident != "Output" {
            self.add_method(&associated.ident);
            self.public_methods.insert(associated.ident.to_string());
            self.plain.insert(associated.ident.to_string());
            self.associated_types.push(associated.ident.to_string());
        }
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        self.public_methods.insert(method.sig.ident.to_string());
        self.add_method(&method.sig.ident);
        visit::visit_trait_item_fn(self, method);
    }
}

impl Names {
    fn add_scope(&mut self, item: &Item) {
        self.items.extend(name_of(item).map(Ident::to_string));
        self.scopes.push(range(item));
    }

    /// The innermost item around `place`.
    fn scope_of(&self, place: &Range<usize>) -> Option<usize> {
        self.scopes.iter().rposition(|body| body.contains(&place.start))
    }

    fn add_method(&mut self, name: &Ident) {
        self.method_starts.insert(range(name).start);
        self.methods.insert(name.to_string());
    }

    /// Lists the places of the names that can be shortened.
    fn find(&self, tokens: TokenStream, places: &mut Vec<Range<usize>>) {
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            match token {
                _ if ends_with_sign(before, '#') || ends_with_sign(before, '\'') => {}
                _ if path_root(before).is_some_and(|root| is_word(root, "std")) => {}
                TokenTree::Ident(_) if starts_macro_call(after) => {}
                TokenTree::Group(group) => self.find(group.stream(), places),
                TokenTree::Ident(name) if !self.kept.contains(&name.to_string()) => {
                    let text = name.to_string();
                    let place = name.span().byte_range();
                    let is_in_module = path_root(before)
                        .is_some_and(|root| self.modules.contains(&root.to_string()));
                    let is_member = self.method_starts.contains(&place.start)
                        || is_member(before, after) && !is_in_module;
                    let names = if is_member { &self.methods } else { &self.plain };
                    places.extend(names.contains(&text).then_some(place));
                }
                // A format string names variables, as in "{line}".
                TokenTree::Literal(literal) => {
                    let text = literal.to_string();
                    let place = literal.span().byte_range();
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
