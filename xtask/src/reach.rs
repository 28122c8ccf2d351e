//! Which parts of the library a solution can reach.
//!
//! Code can use an item only by naming it. So an item stays if code that stays mentions its name,
//! whatever that name resolves to there, and for whatever CPU that code is. Keeping too much is
//! harmless, and nothing that a name could resolve to is ever removed. Two things have no name at
//! the place of use, and have rules of their own: a trait stays while it is in scope of code that
//! stays, and an impl of a trait stays as long as the trait and the type do.

use crate::source::{is_path_separator, is_sign, range, walk};
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::collections::HashSet;
use std::ops::Range;
use syn::{ImplItem, Item, UseTree, Visibility};

type Names = HashSet<String>;

/// The byte ranges of all that `solution` cannot reach in `library`, whose modules are inline.
pub fn unreached(library: &syn::File, solution: &syn::File) -> Vec<Range<usize>> {
    let mut reach = Reach::default();
    for_each_module(&library.items, &mut |items| reach.note_definitions(items));
    // The solution may import anything, and a `*` brings traits that it never names.
    let from_solution = Mentions::of(solution);
    if from_solution.after_separator.contains("*") {
        reach.items.extend(reach.traits.clone());
    }
    reach.items.extend(from_solution.words.clone());
    reach.members.extend(from_solution.words);
    let mut size = 0;
    while std::mem::replace(&mut size, reach.items.len() + reach.members.len()) != size {
        for_each_module(&library.items, &mut |items| reach.follow(items));
    }
    let mut unreached = Vec::new();
    reach.list_unreached(&library.items, &mut unreached);
    unreached
}

/// Every name that `code` mentions.
pub fn words_in(code: &impl ToTokens) -> Names {
    Mentions::of(code).words
}

#[derive(Default)]
struct Reach {
    /// The names of all the library's items, and of its traits.
    defined: Names,
    traits: Names,
    /// The names of the items that stay, and of the methods and constants that stay with their type.
    items: Names,
    members: Names,
}

#[derive(Default)]
struct Mentions {
    words: Names,
    /// What follows a `::`, and so can be in any module.
    after_separator: Names,
    /// What follows a `.` and is called.
    methods: Names,
}

impl Mentions {
    fn of(code: &impl ToTokens) -> Mentions {
        let mut mentions = Mentions::default();
        mentions.add(code);
        mentions
    }

    fn add(&mut self, code: &impl ToTokens) {
        walk(code.to_token_stream(), &mut |tokens, index| {
            let text = match &tokens[index] {
                // A `*` in a group of imports counts as one after the `::` before it.
                TokenTree::Group(group)
                    if group.stream().into_iter().any(|token| is_sign(&token, '*')) =>
                {
                    "*".into()
                }
                TokenTree::Group(_) => return,
                token => token.to_string().trim_start_matches("r#").to_owned(),
            };
            // A format string names values too, as in "{KING:?}".
            let captures = text.split('{').skip(1).flat_map(|rest| rest.split(['}', ':']).next());
            self.words.extend(captures.map(String::from));
            if index >= 2 && is_path_separator(&tokens[index - 2..]) {
                self.after_separator.insert(text.clone());
            }
            let rest = &tokens[index + 1..];
            let is_called =
                matches!(rest.first(), Some(TokenTree::Group(_))) || is_path_separator(rest);
            if is_called && index > 0 && is_sign(&tokens[index - 1], '.') {
                self.methods.insert(text.clone());
            }
            self.words.insert(text);
        });
    }
}

/// One name that a `use` brings in.
pub struct Import {
    original: String,
    pub local: String,
    place: Range<usize>,
}

/// What `item` imports from the library's own modules.
pub fn imports(item: &Item) -> Vec<Import> {
    fn leaves(tree: &UseTree) -> Vec<Import> {
        let (original, local) = match tree {
            UseTree::Path(path) => return leaves(&path.tree),
            UseTree::Group(group) => return group.items.iter().flat_map(leaves).collect(),
            UseTree::Name(name) => (name.ident.to_string(), name.ident.to_string()),
            UseTree::Rename(names) => (names.ident.to_string(), names.rename.to_string()),
            UseTree::Glob(_) => ("*".into(), "*".into()),
        };
        vec![Import { original, local, place: range(tree) }]
    }
    match item {
        Item::Use(syn::ItemUse { tree: UseTree::Path(path), .. }) if path.ident != "std" => {
            leaves(&path.tree)
        }
        _ => Vec::new(),
    }
}

pub fn for_each_module(items: &[Item], each: &mut dyn FnMut(&[Item])) {
    each(items);
    for item in items {
        if let Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) = item {
            for_each_module(inner, each);
        }
    }
}

pub fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

impl Reach {
    fn note_definitions(&mut self, items: &[Item]) {
        self.defined.extend(items.iter().filter_map(name_of));
        self.traits
            .extend(items.iter().filter(|item| matches!(item, Item::Trait(_))).filter_map(name_of));
    }

    /// Whether an item stays. Modules and imports have no say of their own.
    fn keeps(&self, item: &Item) -> bool {
        match item {
            Item::Mod(_) | Item::Use(_) => false,
            Item::Impl(syn::ItemImpl { trait_: Some((_, path, _)), self_ty, .. }) => {
                let header = &words_in(self_ty) | &words_in(path);
                header.intersection(&self.defined).all(|name| self.items.contains(name))
            }
            Item::Impl(block) => {
                let syn::Type::Path(owner) = &*block.self_ty else { return true };
                owner
                    .path
                    .segments
                    .last()
                    .is_some_and(|name| self.items.contains(&name.ident.to_string()))
                    && block.items.iter().any(|member| self.keeps_member(block, member))
            }
            _ => name_of(item).is_none_or(|name| self.items.contains(&name)),
        }
    }

    fn keeps_member(&self, block: &syn::ItemImpl, member: &ImplItem) -> bool {
        let name = match member {
            ImplItem::Fn(method) => &method.sig.ident,
            ImplItem::Const(constant) => &constant.ident,
            _ => return true,
        };
        block.trait_.is_some() || self.members.contains(&name.to_string())
    }

    /// What the code that stays in one module mentions.
    fn mentions(&self, items: &[Item]) -> Mentions {
        let mut mentions = Mentions::default();
        for item in items.iter().filter(|item| self.keeps(item)) {
            if let Item::Impl(block) = item {
                let mut kept = block.clone();
                kept.items.retain(|member| self.keeps_member(block, member));
                mentions.add(&kept);
            } else {
                mentions.add(item);
            }
        }
        if !mentions.words.is_empty() {
            mentions.words.extend(self.traits.clone());
        }
        mentions
    }

    /// Keeps all that the code which stays in one module names.
    fn follow(&mut self, items: &[Item]) {
        let Mentions { words, after_separator, methods } = self.mentions(items);
        self.members.extend(methods.union(&after_separator).cloned());
        self.items.extend(after_separator);
        self.items.extend(items.iter().filter_map(name_of).filter(|name| words.contains(name)));
        for item in items {
            for import in imports(item) {
                if import.local == "*" {
                    self.items.extend(words.clone());
                } else if self.keeps_import(item, &import, &words) {
                    self.items.insert(import.original);
                }
            }
        }
    }

    fn keeps_import(&self, item: &Item, import: &Import, words: &Names) -> bool {
        let is_export =
            matches!(item, Item::Use(export) if !matches!(export.vis, Visibility::Inherited));
        let is_nameless = ["*", "_", "self"].contains(&&*import.local);
        if is_export {
            is_nameless || self.items.contains(&import.local)
        } else {
            words.contains(&import.local) || is_nameless && !words.is_empty()
        }
    }

    /// Lists what goes from one module, and tells whether anything in it stays.
    fn list_unreached(&self, items: &[Item], unreached: &mut Vec<Range<usize>>) -> bool {
        let (words, mut has_content) = (self.mentions(items).words, false);
        for item in items {
            let stays = match item {
                Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => {
                    self.list_unreached(inner, unreached)
                }
                Item::Use(_) if imports(item).is_empty() => !words.is_empty(),
                Item::Use(_) => {
                    let (kept, dropped): (Vec<_>, Vec<_>) = imports(item)
                        .into_iter()
                        .partition(|import| self.keeps_import(item, import, &words));
                    unreached.extend(dropped.into_iter().map(|import| import.place));
                    !kept.is_empty()
                }
                Item::Impl(block) => {
                    let dropped =
                        block.items.iter().filter(|member| !self.keeps_member(block, member));
                    unreached.extend(dropped.map(range));
                    self.keeps(item)
                }
                _ => self.keeps(item),
            };
            has_content |= stays;
            unreached.extend((!stays).then(|| range(item)));
        }
        has_content
    }
}
