//! A crate as a module of the single file, with every name meaning what it did.
//!
//! | In a crate | In a module |
//! |---|---|
//! | `crate::a`, `pub(crate)` | `crate::home::a`, `pub(in crate::home)` |
//! | `bfs_core::Pos` | The same text, and `use crate::bfs_core;` at the end of its module |
//! | That path after `::`, or in a macro | `crate::bfs_core::Pos` |
//! | `extern crate bfs_core as grid;` | `use crate::bfs_core as grid;`, also in the inner modules |
//! | A crate's name that is given to a macro | The same text, and a glob import of that name |
//! | `cfg(feature = "a")` | `cfg(all())` or `cfg(any())` |

use crate::code::{insertion, range, replacement, Code, Edit};
use crate::paths::path_start;
use crate::syntax::{
    ends_with_separator, ends_with_word, imports, is_sign, is_word, name_of, walk, Names,
};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Ident, Item, ItemExternCrate, Visibility};

/// The path of the single file's top level.
pub const TOP: &str = "crate";
/// The path of bfs-core in the single file.
pub const LIBRARY: &str = "crate::bfs_core";

/// The names that every module of a crate can use without an import, each with its new path.
pub type Prelude = BTreeMap<String, String>;

/// The edits that fit `code` for the module with the path `home`. `crates` has the crates that it can name.
pub fn relocate(code: &Code, file: &syn::File, home: &str, crates: &Prelude) -> Vec<Edit> {
    let prelude = with_extern_crates(crates.clone(), file, home);
    let top = Module::new(0..code.text.len(), &file.items, crates);
    let mut mover = Mover {
        code,
        home,
        crates,
        prelude,
        modules: vec![top],
        spelled_out: vec![],
        edits: vec![],
    };
    mover.visit_file(file);
    mover.redirect_paths(file);
    mover.add_imports();
    let mut edits = mover.edits;
    if home != TOP {
        edits.extend(paths_from_crate_root(file, home));
    }
    edits.extend(file.attrs.iter().flat_map(|attribute| relaxed(code, attribute)));
    edits
}

/// The edits that take the errors out of an attribute of a whole crate. A judge's compiler may have
/// other lints, and at the top of the file they would fall on the library too.
fn relaxed(code: &Code, attribute: &syn::Attribute) -> Vec<Edit> {
    let strict = ["deny", "forbid"];
    if strict.iter().chain(&["no_implicit_prelude"]).any(|name| attribute.path().is_ident(name)) {
        return vec![code.removal(range(attribute))];
    }
    let mut edits = Vec::new();
    walk(attribute.to_token_stream(), &mut |_, token, _| {
        if strict.iter().any(|level| is_word(token, level)) {
            edits.push(replacement(range(token), "allow"));
        }
    });
    edits
}

/// The edits that move `crate::` and `pub(crate)` to the module `home`.
pub fn paths_from_crate_root(file: &syn::File, home: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    walk(file.to_token_stream(), &mut |before, token, after| {
        if is_word(token, "crate") && !ends_with_word(before, "extern") {
            let is_visibility = before.is_empty() && after.is_empty();
            let path = if is_visibility { format!("in {home}") } else { home.into() };
            edits.push(replacement(range(token), path));
        }
    });
    edits
}

/// A judge sets no features, so each of `features` becomes a condition that always holds. In a
/// library, the others become one that never does.
pub fn with_features(tokens: TokenStream, features: &[String], is_library: bool) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut in_condition = |condition: TokenStream| {
        walk(condition, &mut |_, token, after| {
            let [sign, name, ..] = after else { return };
            let is_on = features.iter().any(|feature| format!("{feature:?}") == name.to_string());
            if is_word(token, "feature") && is_sign(sign, '=') && (is_on || is_library) {
                let condition = if is_on { "all()" } else { "any()" };
                edits.push(replacement(range(token).start..range(name).end, condition));
            }
        });
    };
    walk(tokens, &mut |_, token, after| {
        if is_word(token, "cfg") || is_word(token, "cfg_attr") {
            after.iter().take(2).for_each(|next| in_condition(next.to_token_stream()));
        }
    });
    edits
}

/// An `extern crate` at the top of a crate gives its name to all the modules.
fn with_extern_crates(mut prelude: Prelude, file: &syn::File, home: &str) -> Prelude {
    for item in &file.items {
        let Item::ExternCrate(item) = item else { continue };
        let name = local_name(item);
        if name != "_" && name != "std" {
            prelude.entry(name.to_string()).or_insert(format!("{home}::{name}"));
        }
    }
    prelude
}

fn local_name(item: &ItemExternCrate) -> &Ident {
    item.rename.as_ref().map_or(&item.ident, |(_, alias)| alias)
}

struct Module {
    body: Range<usize>,
    /// The names that it defines or imports, other than as crates. They hide those of the prelude.
    own_names: Names,
    /// The names of the prelude that it imports itself.
    imported: Names,
    /// The names of the prelude that it uses.
    needed: BTreeSet<String>,
    /// Those that it gives to a macro, which may make a path of them, or even import them.
    given: BTreeSet<String>,
}

impl Module {
    fn new(body: Range<usize>, items: &[Item], crates: &Prelude) -> Module {
        let mut own_names = Names::new();
        let mut imported = Names::new();
        for item in items {
            match item {
                Item::Mod(module) => own_names.extend([module.ident.to_string()]),
                Item::Macro(rules) => own_names.extend(rules.ident.iter().map(Ident::to_string)),
                Item::ExternCrate(item) => imported.extend([local_name(item).to_string()]),
                // Values have a namespace of their own.
                Item::Fn(_) | Item::Const(_) | Item::Static(_) => {}
                _ => own_names.extend(name_of(item).map(Ident::to_string)),
            }
            for import in imports(item) {
                // `use maze::maze` needs the crate, so only a path from elsewhere hides it.
                if import.path == [&*import.local] {
                    imported.insert(import.local);
                } else if import.path[0] != import.local || !crates.contains_key(&import.local) {
                    own_names.insert(import.local);
                }
            }
        }
        Module { body, own_names, imported, needed: BTreeSet::new(), given: BTreeSet::new() }
    }
}

struct Mover<'a> {
    code: &'a Code,
    home: &'a str,
    crates: &'a Prelude,
    prelude: Prelude,
    /// Each comes before those inside it.
    modules: Vec<Module>,
    /// Where an import at the end of the module would not help.
    spelled_out: Vec<Range<usize>>,
    edits: Vec<Edit>,
}

impl Visit<'_> for Mover<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(syn::ItemMod { content: Some((braces, items)), .. }) => {
                let body =
                    braces.span.open().byte_range().end..braces.span.close().byte_range().start;
                self.modules.push(Module::new(body, items, self.crates));
            }
            // A macro's paths are looked up where it is called.
            Item::Macro(rules) if rules.ident.is_some() => self.spelled_out.push(range(rules)),
            Item::ExternCrate(item) => self.replace_extern_crate(item),
            Item::Use(import) => self.redirect_import_of_crate(item, &import.vis),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let start = call.bang_token.span.byte_range().start;
        let module = self.module_at(start);
        walk(call.tokens.clone(), &mut |before, token, after| {
            let TokenTree::Ident(name) = token else { return };
            let name = name.to_string();
            let is_crate = self
                .crates
                .get(&name)
                .is_some_and(|path| path != LIBRARY && path.matches("::").count() == 1)
                && !self.is_beside(&name, start);
            if is_crate
                && path_start(before, token, after).is_none()
                && !ends_with_separator(before)
            {
                self.modules[module].given.insert(name);
            }
        });
    }
}

impl Mover<'_> {
    fn module_at(&self, byte: usize) -> usize {
        self.modules.iter().rposition(|module| module.body.contains(&byte)).unwrap_or(0)
    }

    /// Whether `name` is a module beside the code at `byte`, so that an import would clash with it.
    fn is_beside(&self, name: &str, byte: usize) -> bool {
        let is_at_top = self.home == TOP && self.module_at(byte) == 0;
        is_at_top && self.crates.get(name) == Some(&format!("{TOP}::{name}"))
    }

    fn replace_extern_crate(&mut self, item: &ItemExternCrate) {
        let path = match self.crates.get(&item.ident.to_string()) {
            Some(path) => path,
            None if item.ident == "self" => self.home,
            None => return,
        };
        let name = local_name(item).to_string();
        let place = range(item);
        if self.is_beside(&name, place.start) {
            self.edits.push(self.code.removal(place));
        } else {
            let import = format!("#[allow(unused_imports)]\npub(crate) use {path} as {name};");
            self.edits.push(replacement(place, import));
        }
    }

    /// For `use bfs_core;`, `use bfs_core as grid;` and `use bfs_core::{self, Pos};`.
    fn redirect_import_of_crate(&mut self, item: &Item, visibility: &Visibility) {
        let all = imports(item);
        for import in &all {
            let [name] = &import.path[..] else { continue };
            let Some(path) = self.prelude.get(name) else { continue };
            if import.local == *name && self.is_beside(name, import.place.start) {
                let place = if all.len() == 1 { range(item) } else { import.place.clone() };
                self.edits.push(self.code.removal(place));
                continue;
            }
            self.spelled_out.push(range(item));
            if self.code.text[import.place.clone()] == *name {
                self.edits.push(replacement(import.place.clone(), named(path, name)));
            }
            if let Visibility::Public(public) = visibility {
                // The library's module is private, so it cannot be passed on any farther.
                self.edits.push(replacement(range(public), "pub(crate)"));
            }
        }
    }

    fn redirect_paths(&mut self, file: &syn::File) {
        walk(file.to_token_stream(), &mut |before, token, after| {
            let TokenTree::Ident(name) = token else { return };
            let name = name.to_string();
            let Some(path) = self.prelude.get(&name) else { return };
            let Some(place) = path_start(before, token, after) else { return };
            let module = self.module_at(place.start);
            let is_absolute = place != range(token);
            if !is_absolute && self.modules[module].own_names.contains(&name) {
                return;
            }
            if is_absolute || self.spelled_out.iter().any(|part| part.contains(&place.start)) {
                self.edits.push(replacement(place, path));
            } else if !self.is_beside(&name, place.start) {
                self.modules[module].needed.insert(name);
            }
        });
    }

    fn add_imports(&mut self) {
        let import = |name: &String| format!("use {};", named(&self.prelude[name], name));
        for Module { body, needed, given, imported, .. } in &self.modules {
            // A glob gives way to any other import of the name, as the name of a crate does.
            let names = needed.difference(given).filter(|name| !imported.contains(*name));
            let mut text = names.map(|name| format!("\n{}\n", import(name))).join("");
            if !given.is_empty() {
                let imports = given.iter().map(|name| format!("pub {}", import(name))).join(" ");
                let allow = "#[allow(unused_imports)]";
                text += &format!("\n{allow} mod named_crates {{ {imports} }}\n{allow} pub use self::named_crates::*;\n");
            }
            self.edits.push(insertion(body.end, text));
        }
    }
}

/// What an import says to bring in `path` as `name`.
fn named(path: &str, name: &str) -> String {
    if path.ends_with(&format!("::{name}")) {
        path.into()
    } else {
        format!("{path} as {name}")
    }
}
