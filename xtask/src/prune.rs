//! Removes the parts of the library that a solution does not use. The compiler says which.

use crate::library::name_of;
use crate::rustc::Rustc;
use crate::source::{apply, mentions, range, removal, Edit};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::ops::Range;
use syn::{ImplItem, Item, TraitItem, Visibility};

/// What is left of `library` when all that `solution` does not reach is gone.
pub fn prune(rustc: &Rustc, solution: &str, library: &str) -> Result<String> {
    // A `pub` method counts as used once the solution exposes its type, so those are hidden for now.
    let mut library = set_method_visibility(library, "pub(crate)")?;
    let head = format!("{solution}\nmod bfs_core {{\n");
    let unused_in = |library: &str| -> Result<Result<Vec<usize>, String>> {
        let places = rustc.unused(&format!("{head}{library}\n}}\n"))?;
        Ok(places.map(|places| {
            places.iter().filter_map(|place| place.checked_sub(head.len())).collect()
        }))
    };
    let mut unused = match unused_in(&library)? {
        Ok(unused) => unused,
        Err(errors) => bail!("it does not compile as one file:\n{errors}"),
    };
    let mut needed: Vec<String> = Vec::new();
    'shrink: loop {
        let file = syn::parse_file(&library)?;
        let dead = parts_at(&file.items, &unused);
        // The compiler never calls a trait impl unused, so each is tried without.
        let impls = file.items.iter().filter(|item| is_optional_impl(item)).map(range);
        let singles = dead.iter().cloned().chain(impls).map(|part| vec![part]);
        for parts in [dead.clone()].into_iter().chain(singles).filter(|parts| !parts.is_empty()) {
            let key = parts.iter().map(|part| &library[part.clone()]).join("");
            if needed.contains(&key) {
                continue;
            }
            let smaller = remove(&library, parts)?;
            match unused_in(&smaller)? {
                Ok(places) => (library, unused) = (smaller, places),
                Err(_) => {
                    needed.push(key);
                    continue;
                }
            }
            continue 'shrink;
        }
        return set_method_visibility(&library, "pub");
    }
}

fn set_method_visibility(library: &str, visibility: &str) -> Result<String> {
    let mut edits = Vec::new();
    for item in syn::parse_file(library)?.items {
        let Item::Impl(block) = item else { continue };
        for method in block.items {
            if let ImplItem::Fn(syn::ImplItemFn {
                vis: old @ (Visibility::Public(_) | Visibility::Restricted(_)),
                ..
            }) = method
            {
                edits.push((range(&old), visibility.into()));
            }
        }
    }
    Ok(apply(library, edits))
}

/// Removing `Drop`, or an impl that may serve only another CPU, could compile and still be wrong.
fn is_optional_impl(item: &Item) -> bool {
    matches!(item, Item::Impl(syn::ItemImpl { trait_: Some((_, name, _)), attrs, .. })
        if attrs.is_empty() && !name.is_ident("Drop"))
}

/// The imports, and the items and methods whose names are at `places`.
fn parts_at(items: &[Item], places: &[usize]) -> Vec<Range<usize>> {
    let is_dead = |name: &syn::Ident| places.contains(&range(name).start);
    let parts = |item: &Item| match item {
        Item::Use(_) if places.iter().any(|place| range(item).contains(place)) => vec![range(item)],
        Item::Impl(block) => {
            let dead = |part: &&ImplItem| matches!(part, ImplItem::Fn(method) if is_dead(&method.sig.ident));
            block.items.iter().filter(dead).map(range).collect()
        }
        _ if name_of(item).is_some_and(is_dead) => vec![range(item)],
        Item::Trait(block) => {
            let dead = |part: &&TraitItem| trait_item_name(part).is_some_and(is_dead);
            block.items.iter().filter(dead).map(range).collect()
        }
        _ => Vec::new(),
    };
    items.iter().flat_map(parts).collect()
}

fn trait_item_name(item: &TraitItem) -> Option<&syn::Ident> {
    match item {
        TraitItem::Fn(method) => Some(&method.sig.ident),
        TraitItem::Const(constant) => Some(&constant.ident),
        _ => None,
    }
}

/// Removes `parts`, and what cannot stand without them. This goes by names, not by the compiler,
/// so that it holds in code for other CPUs too.
fn remove(library: &str, parts: Vec<Range<usize>>) -> Result<String> {
    let before = syn::parse_file(library)?.items;
    let text = apply(library, parts.iter().map(|part| removal(library, part.clone())).collect());
    let is_gone = |item: &&Item| !matches!(item, Item::Impl(_)) && parts.contains(&range(item));
    let gone =
        before.iter().filter(is_gone).filter_map(name_of).map(ToString::to_string).collect_vec();
    let items = syn::parse_file(&text)?.items;
    let mut edits = Vec::new();
    orphans(&text, &items, &items, &gone, &mut edits);
    Ok(apply(&text, edits))
}

fn orphans(text: &str, items: &[Item], all: &[Item], gone: &[String], edits: &mut Vec<Edit>) {
    for item in items {
        match item {
            Item::Mod(module)
                if all
                    .iter()
                    .filter(|other| mentions(other, &module.ident.to_string()))
                    .count()
                    == 1 =>
            {
                edits.push(removal(text, range(item)));
            }
            Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => {
                orphans(text, inner, all, gone, edits)
            }
            Item::Impl(block) => {
                let path = block.trait_.as_ref().map(|(_, path, _)| path);
                let is_empty = path.is_none() && block.items.is_empty();
                if is_empty
                    || gone
                        .iter()
                        .any(|name| mentions(&block.self_ty, name) || mentions(&path, name))
                {
                    edits.push(removal(text, range(item)));
                }
                let declared = all.iter().find_map(|other| match other {
                    Item::Trait(declared) if path?.is_ident(&declared.ident) => {
                        Some(&declared.items)
                    }
                    _ => None,
                });
                for part in &block.items {
                    let (ImplItem::Fn(syn::ImplItemFn {
                        sig: syn::Signature { ident, .. }, ..
                    })
                    | ImplItem::Const(syn::ImplItemConst { ident, .. })) = part
                    else {
                        continue;
                    };
                    if declared.is_some_and(|items| {
                        !items.iter().filter_map(trait_item_name).contains(ident)
                    }) {
                        edits.push(removal(text, range(part)));
                    }
                }
            }
            _ => {}
        }
    }
}
