//! bfs-core as the body of one module, which saves its imports and a level of indentation.

use crate::source::{apply, is_path_separator, is_word, range, read_crate, removal, walk, Edit};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::Visit;
use syn::{Attribute, Item, Type, UseTree, Visibility};

const INSIDE: [&str; 3] = ["super", "self", "crate"];

/// The items of all the library's modules, without documentation. Only its exports are `pub`.
pub fn flatten(root: &Path) -> Result<String> {
    let text = without_notes(&read_crate(root)?)?;
    let file = syn::parse_file(&text)?;
    let (mut exports, mut imports, mut modules) = (Vec::new(), BTreeSet::new(), Vec::new());
    let (mut body, mut gated) = (String::new(), String::new());
    for item in &file.items {
        match item {
            Item::Use(export) if matches!(export.vis, Visibility::Public(_)) => {
                exports.extend(paths(&export.tree).into_iter().filter_map(|mut path| path.pop()));
            }
            Item::Use(_) => {}
            Item::Mod(module @ syn::ItemMod { content: Some((braces, items)), .. })
                if module.attrs.is_empty() =>
            {
                let inside =
                    braces.span.open().byte_range().end..braces.span.close().byte_range().start;
                let mut edits =
                    vec![(0..inside.start, String::new()), (inside.end..text.len(), String::new())];
                for item in items {
                    let Item::Use(import) = item else { continue };
                    let outside =
                        paths(&import.tree).into_iter().filter(|path| !INSIDE.contains(&&*path[0]));
                    imports.extend(outside.map(|path| path.join("::").replace("::self", "")));
                    edits.push(removal(&text, range(item)));
                }
                body += &apply(&text, edits);
                modules.push(module.ident.to_string());
            }
            // A module for one kind of CPU stays a module, under its `cfg`.
            _ => gated += &format!("\n{}\n", &text[range(item)]),
        }
    }
    let imports = imports.iter().map(|path| format!("use {path};\n")).join("");
    Ok(imports + &localize(&body, &modules, &exports)? + &gated)
}

/// Joins the imports from each module, which `flatten` gave one a line for easy removal.
pub fn group_imports(library: &str) -> Result<String> {
    let (mut edits, mut imports) = (Vec::new(), BTreeMap::<String, Vec<String>>::new());
    for item in syn::parse_file(library)?.items {
        let Item::Use(import) = &item else { continue };
        for mut path in paths(&import.tree) {
            let name = path.pop();
            imports.entry(path.join("::")).or_default().extend(name);
        }
        edits.push(removal(library, range(&item)));
    }
    let mut lines =
        imports.iter().map(|(module, names)| format!("use {module}::{{{}}};\n", names.join(", ")));
    Ok(lines.join("") + &apply(library, edits))
}

/// Each path that a `use` names.
fn paths(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
        UseTree::Path(path) => paths(&path.tree)
            .into_iter()
            .map(|rest| [vec![path.ident.to_string()], rest].concat())
            .collect(),
        leaf => vec![vec![leaf.to_token_stream().to_string()]],
    }
}

/// Drops doc comments, and attributes that only tools and other crates heed.
fn without_notes(text: &str) -> Result<String> {
    struct Notes<'a>(&'a str, Vec<Edit>);
    impl Visit<'_> for Notes<'_> {
        fn visit_attribute(&mut self, attribute: &Attribute) {
            let meta = attribute.meta.to_token_stream().to_string();
            if ["doc", "deny", "allow"].iter().any(|name| attribute.path().is_ident(name))
                || meta == "inline"
            {
                let span = range(attribute);
                self.1.push((
                    span.start..self.0.len() - self.0[span.end..].trim_start().len(),
                    String::new(),
                ));
            }
        }
    }
    let mut notes = Notes(text, Vec::new());
    notes.visit_file(&syn::parse_file(text)?);
    Ok(apply(text, notes.1))
}

/// The name that an item defines, or that of the type that it implements.
pub fn name_of(item: &Item) -> Option<&syn::Ident> {
    Some(match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Mod(item) => &item.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Impl(item) => match &*item.self_ty {
            Type::Path(path) => &path.path.segments.last()?.ident,
            _ => return None,
        },
        _ => return None,
    })
}

/// Drops the paths and the `pub` that led from one module to another.
fn localize(body: &str, modules: &[String], exports: &[String]) -> Result<String> {
    let mut edits = Vec::new();
    for item in syn::parse_file(body)?.items {
        let is_export = name_of(&item).is_some_and(|name| exports.contains(&name.to_string()));
        walk(item.to_token_stream(), &mut |tokens, index| {
            let (token, rest) = (&tokens[index], &tokens[index + 1..]);
            let is_module = modules.iter().any(|name| is_word(token, name));
            let follows = |word: &&str| index >= 3 && is_word(&tokens[index - 3], word);
            let leads_inside = INSIDE.iter().any(|word| is_word(token, word));
            let last = match rest {
                [_, colon, ..] if is_path_separator(rest) => {
                    (leads_inside || is_module && INSIDE.iter().any(follows)).then_some(colon)
                }
                [scope @ TokenTree::Group(_), ..] if is_word(token, "pub") => Some(scope),
                _ => (is_word(token, "pub") && !is_export).then_some(token),
            };
            edits.extend(last.map(|last| (range(token).start..range(last).end, String::new())));
        });
    }
    Ok(apply(body, edits))
}
