//! bfs-core as the body of a module of the single file.

use super::code::{insertion, range, replacement, Code, Edit};
use super::read::{conditional_parts, read_crate};
use super::relocate::paths_from_crate_root;
use super::solution::{Solution, LIBRARY};
use super::syntax::{
    ends_with_separator, ends_with_sign, imports, name_of, starts_macro_call, walk, words_in, Names,
};
use anyhow::Result;
use quote::ToTokens;
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item};

/// Marks an item that stays even if rustc sees no use of it.
pub const KEEP: &str = "#[allow(dead_code)] ";

/// What a solution asks of the library besides the uses that rustc sees.
#[derive(Default)]
pub struct Demands {
    /// The names in its imports. An unused import must still resolve.
    imported: Names,
    /// The names in its code for another CPU or another build, which rustc may skip.
    pub conditional: Names,
    /// Its own macros. They come first in the file, and could hide those of std.
    macros: Names,
    /// The names in its macros.
    in_macros: Names,
}

impl Demands {
    pub fn of(solution: &Solution) -> Demands {
        let mut demands = Demands::default();
        demands.visit_file(&solution.syntax);
        let is_condition = |attribute: &Attribute| attribute.path().is_ident("cfg");
        for part in conditional_parts(&solution.syntax, is_condition) {
            let tokens = solution.code.text[part].parse::<proc_macro2::TokenStream>();
            demands.conditional.extend(words_in(&tokens.unwrap_or_default()));
        }
        // A macro may hold a condition, or be called under one.
        if demands.in_macros.contains("cfg") || !demands.conditional.is_disjoint(&demands.macros) {
            demands.conditional.extend(demands.in_macros.clone());
        }
        demands
    }

    /// Whether an item of a module must stay, with its export.
    pub fn names(&self, item: &str) -> bool {
        self.imported.contains(item) || self.conditional.contains(item)
    }
}

impl Visit<'_> for Demands {
    fn visit_item(&mut self, item: &Item) {
        self.imported.extend(imports(item).into_iter().flat_map(|import| import.path));
        if let Item::Macro(rules) = item {
            self.macros.extend(rules.ident.iter().map(Ident::to_string));
            self.in_macros.extend(words_in(rules));
        }
        visit::visit_item(self, item);
    }
}

/// The whole library at `root`, without its documentation, and with `demands` marked to [`KEEP`].
pub fn read(root: &Path, demands: &Demands) -> Result<Code> {
    let library = read_crate(root, &|code, file| {
        let mut preparer = Preparer { code, demands, edits: paths_from_crate_root(file, LIBRARY) };
        preparer.visit_file(file);
        preparer.qualify_hidden_macros(file);
        preparer.edits
    })?;
    Ok(Code::new(library.text))
}

struct Preparer<'a> {
    code: &'a Code,
    demands: &'a Demands,
    edits: Vec<Edit>,
}

impl Visit<'_> for Preparer<'_> {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        if ["doc", "deny"].iter().any(|name| attribute.path().is_ident(name)) {
            self.edits.push(self.code.removal(range(attribute)));
        }
    }

    fn visit_item(&mut self, item: &Item) {
        if name_of(item).is_some_and(|name| self.demands.names(&name.to_string())) {
            self.keep(item);
        }
        visit::visit_item(self, item);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        for member in block.items.iter().filter(|_| block.trait_.is_none()) {
            let name = match member {
                ImplItem::Fn(method) => &method.sig.ident,
                ImplItem::Const(constant) => &constant.ident,
                _ => continue,
            };
            if self.demands.conditional.contains(&name.to_string()) {
                self.keep(member);
            }
        }
        visit::visit_item_impl(self, block);
    }
}

impl Preparer<'_> {
    /// The mark goes after the attributes, which may be removed with their lines.
    fn keep(&mut self, item: &impl ToTokens) {
        let tokens = Vec::from_iter(item.to_token_stream());
        let is_attribute = |pair: &&[proc_macro2::TokenTree]| ends_with_sign(&pair[..1], '#');
        let attributes = tokens.chunks(2).take_while(is_attribute).count();
        self.edits.push(insertion(range(&tokens[2 * attributes]).start, KEEP));
    }

    fn qualify_hidden_macros(&mut self, file: &syn::File) {
        if self.demands.macros.is_empty() {
            return;
        }
        walk(file.to_token_stream(), &mut |before, token, after| {
            let is_plain_call = starts_macro_call(after) && !ends_with_separator(before);
            if is_plain_call && self.demands.macros.contains(&token.to_string()) {
                self.edits.push(replacement(range(token), format!("std::{token}")));
            }
        });
    }
}
