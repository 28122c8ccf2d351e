//! Rust source as text, edited where the parser points. Text keeps comments; a syntax tree would not.

use anyhow::{anyhow, Context, Result};
use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use std::path::Path;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Lit, Meta, Token};

pub type Edit = (Range<usize>, String);

pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// Applies edits. One that lies inside another is dropped.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
    let (mut edited, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            edited += &text[done..range.start];
            edited += &replacement;
            done = range.end;
        }
    }
    edited + &text[done..]
}

/// Removes `range`, with its lines and the comment above them if it has those lines to itself.
pub fn removal(text: &str, range: Range<usize>) -> Edit {
    let mut before = text[..range.start].trim_end_matches([' ', '\t']);
    let after = text[range.end..].trim_start_matches([' ', '\t', ',']);
    if !(before.is_empty() || before.ends_with('\n')) || !after.starts_with('\n') {
        return (range.start..text.len() - after.len(), String::new());
    }
    let is_comment = |line: &&str| line.trim_start().starts_with("// ") && !line.contains('"');
    while let Some(comment) = before.split_inclusive('\n').next_back().filter(is_comment) {
        before = &before[..before.len() - comment.len()];
    }
    (before.len()..text.len() - after.len() + 1, String::new())
}

/// Calls `each` with every run of tokens, macro bodies too, and each index in it.
pub fn walk(tokens: TokenStream, each: &mut dyn FnMut(&[TokenTree], usize)) {
    let tokens = Vec::from_iter(tokens);
    for (index, token) in tokens.iter().enumerate() {
        each(&tokens, index);
        if let TokenTree::Group(group) = token {
            walk(group.stream(), each);
        }
    }
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

pub fn mentions(node: &impl ToTokens, word: &str) -> bool {
    let mut found = false;
    walk(node.to_token_stream(), &mut |tokens, index| found |= is_word(&tokens[index], word));
    found
}

/// Whether the tokens start with `::`.
pub fn is_path_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(a), TokenTree::Punct(b), ..]
        if (a.as_char(), a.spacing(), b.as_char()) == (':', Spacing::Joint, ':'))
}

/// Whether the name before these tokens is that of a macro.
pub fn starts_macro_call(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [bang, TokenTree::Group(_), ..] if is_sign(bang, '!'))
}

/// Makes each path that starts with `root` start with `new`.
pub fn reroot(text: &str, root: &str, new: &str) -> Result<String> {
    Ok(apply(text, rerooting(&syn::parse_file(text)?, root, new)))
}

/// The edits that `reroot` makes in `code`.
pub fn rerooting(code: &impl ToTokens, root: &str, new: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    walk(code.to_token_stream(), &mut |tokens, index| {
        let is_import = index > 0 && is_word(&tokens[index - 1], "use");
        if !is_word(&tokens[index], root) || !(is_path_separator(&tokens[index + 1..]) || is_import)
        {
            return;
        }
        let mut span = range(&tokens[index]);
        if index >= 2 && is_path_separator(&tokens[index - 2..]) {
            // `::root` starts a path, but `module::root` does not. Keywords do not parse as names.
            let before =
                index.checked_sub(3).map_or(String::new(), |index| tokens[index].to_string());
            if syn::parse_str::<syn::Ident>(&before).is_ok()
                || ["crate", "self", "super"].contains(&&*before)
            {
                return;
            }
            span.start = range(&tokens[index - 2]).start;
        }
        edits.push((span, new.into()));
    });
    edits
}

/// Reads a crate as one text, with its modules inline and without its tests.
pub fn read_crate(root: &Path) -> Result<String> {
    read_module(root, root.parent().unwrap_or(root))
}

fn read_module(file: &Path, folder: &Path) -> Result<String> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut tests = Tests { text: &text, edits: Vec::new() };
    let syntax = syn::parse_file(&text).map_err(|error| {
        anyhow!("{}, line {}: {error}", file.display(), error.span().start().line)
    })?;
    if syntax.attrs.iter().any(is_for_tests) {
        return Ok(String::new());
    }
    tests.visit_file(&syntax);
    let text = apply(&text, tests.edits);
    let mut edits = Vec::new();
    inline(
        &syn::parse_file(&text)?.items,
        &text,
        file.parent().unwrap_or(folder),
        folder,
        &mut edits,
    )?;
    Ok(apply(&text, edits))
}

/// `#[path]` is relative to `here`, and other modules are found in `folder`.
fn inline(
    items: &[Item],
    text: &str,
    here: &Path,
    folder: &Path,
    edits: &mut Vec<Edit>,
) -> Result<()> {
    for item in items {
        let Item::Mod(module) = item else { continue };
        let name = syn::ext::IdentExt::unraw(&module.ident);
        let (mut file, mut inner) =
            (folder.join(format!("{name}.rs")), folder.join(name.to_string()));
        if let Some((_, items)) = &module.content {
            inline(items, text, &inner, &inner, edits)?;
            continue;
        }
        if let Some(attribute) =
            module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))
        {
            if let Expr::Lit(syn::ExprLit { lit: Lit::Str(path), .. }) =
                &attribute.meta.require_name_value()?.value
            {
                file = here.join(path.value());
                inner = file.with_file_name("");
                edits.push(removal(text, range(attribute)));
            }
        } else if inner.join("mod.rs").exists() {
            file = inner.join("mod.rs");
        }
        edits.push((range(&module.semi), format!(" {{\n{}\n}}\n", read_module(&file, &inner)?)));
    }
    Ok(())
}

fn is_for_tests(attribute: &Attribute) -> bool {
    fn needs_test(condition: &Meta) -> bool {
        let Meta::List(list) = condition else { return condition.path().is_ident("test") };
        let parts = list
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            .unwrap_or_default();
        match list.path.to_token_stream().to_string().as_str() {
            "cfg" | "all" => parts.iter().any(needs_test),
            "any" => parts.iter().all(needs_test),
            _ => false,
        }
    }
    needs_test(&attribute.meta)
}

struct Tests<'a> {
    text: &'a str,
    edits: Vec<Edit>,
}

impl Tests<'_> {
    fn check(&mut self, node: &impl ToTokens) {
        let attributes = |input: syn::parse::ParseStream| {
            let attributes = Attribute::parse_outer(input);
            input.parse::<TokenStream>().and(attributes)
        };
        let attributes = syn::parse::Parser::parse2(attributes, node.to_token_stream());
        if attributes.is_ok_and(|attributes| attributes.iter().any(is_for_tests)) {
            self.edits.push(removal(self.text, range(node)));
        }
    }
}

macro_rules! check_each {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            self.check(node);
            visit::$method(self, node);
        }
    )*};
}

impl Visit<'_> for Tests<'_> {
    check_each!(visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt,
        visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant, visit_arm: Arm);
}
