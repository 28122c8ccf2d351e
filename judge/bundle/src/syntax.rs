//! Small questions about tokens and items.

use crate::code::range;
use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use std::ops::Range;
use syn::visit::Visit;
use syn::{Attribute, Ident, Item, ItemMacro, UseTree};

pub type Names = HashSet<String>;

/// Gets a token, between the tokens of its group that come before and after it.
type Visitor<'a> = dyn FnMut(&[TokenTree], &TokenTree, &[TokenTree]) + 'a;

/// Calls `visit` with each token, in macros too.
pub fn walk(tokens: TokenStream, visit: &mut Visitor) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        visit(&tokens[..index], token, &tokens[index + 1..]);
        if let TokenTree::Group(group) = token {
            walk(group.stream(), visit);
        }
    }
}

/// Every name that `code` mentions, in format strings too.
pub fn words_in(code: &impl ToTokens) -> Names {
    let mut words = Names::new();
    walk(code.to_token_stream(), &mut |_, token, _| match token {
        TokenTree::Ident(word) => {
            words.insert(syn::ext::IdentExt::unraw(word).to_string());
        }
        TokenTree::Literal(literal) => {
            let text = literal.to_string();
            let captures = text.split('{').skip(1).flat_map(|rest| rest.split(['}', ':']).next());
            words.extend(captures.map(String::from));
        }
        _ => {}
    });
    words
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

pub fn ends_with_word(tokens: &[TokenTree], word: &str) -> bool {
    tokens.last().is_some_and(|last| is_word(last, word))
}

pub fn ends_with_sign(tokens: &[TokenTree], sign: char) -> bool {
    tokens.last().is_some_and(|last| is_sign(last, sign))
}

/// Whether `tokens` start with `::`.
pub fn starts_with_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_sign(second, ':'))
}

/// Whether `tokens` end with `::`.
pub fn ends_with_separator(tokens: &[TokenTree]) -> bool {
    starts_with_separator(&tokens[tokens.len().saturating_sub(2)..])
}

/// Whether the name before `tokens` is that of a macro.
pub fn starts_macro_call(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [bang, TokenTree::Group(_), ..] if is_sign(bang, '!'))
}

/// Calls `visit` with `items`, and with the items of each module inside them.
pub fn for_each_module<'a>(items: &'a [Item], visit: &mut dyn FnMut(&'a [Item])) {
    visit(items);
    for item in items {
        if let Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) = item {
            for_each_module(inner, visit);
        }
    }
}

/// The name that `item` defines, unless it is a module or a macro.
pub fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

/// One name that a `use` brings in.
pub struct Import {
    /// Without a closing `self`.
    pub path: Vec<String>,
    pub local: String,
    /// The last part of the tree, such as `Pos` or `self as grid`.
    pub place: Range<usize>,
}

pub fn imports(item: &Item) -> Vec<Import> {
    match item {
        Item::Use(import) => imports_below(&[], &import.tree),
        _ => Vec::new(),
    }
}

fn imports_below(parents: &[String], tree: &UseTree) -> Vec<Import> {
    let extended = |name: String| [parents, &[name]].concat();
    let (name, alias) = match tree {
        UseTree::Path(path) => return imports_below(&extended(path.ident.to_string()), &path.tree),
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| imports_below(parents, tree)).collect()
        }
        UseTree::Name(name) => (name.ident.to_string(), None),
        UseTree::Rename(names) => (names.ident.to_string(), Some(names.rename.to_string())),
        UseTree::Glob(_) => ("*".into(), None),
    };
    let path = if name == "self" && !parents.is_empty() { parents.into() } else { extended(name) };
    let local = alias.unwrap_or_else(|| path[path.len() - 1].clone());
    vec![Import { path, local, place: range(tree) }]
}

/// Whether it is a `#[cfg(..)]`.
pub fn is_condition(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg")
}

/// The macros that `file` defines.
pub fn macros_in(file: &syn::File) -> Vec<ItemMacro> {
    struct Macros(Vec<ItemMacro>);
    impl Visit<'_> for Macros {
        fn visit_item_macro(&mut self, item: &ItemMacro) {
            self.0.extend(item.ident.is_some().then(|| item.clone()));
        }
    }
    let mut macros = Macros(Vec::new());
    macros.visit_file(file);
    macros.0
}
