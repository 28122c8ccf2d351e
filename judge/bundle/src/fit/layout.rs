//! A library's text in fewer bytes, with the same names.

use crate::code::{insertion, range, replacement, Code, Edit};
use crate::syntax::{ends_with_sign, macros_in, starts_macro_call, walk, words_in};
use crate::syntax::{for_each_module, imports, is_condition, name_of, Import, Names};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::ops::Range;
use syn::{ImplItem, Item, Visibility};

const STARTS_ITEM: [&str; 8] = ["#", "pub", "fn", "impl", "struct", "enum", "const", "mod"];

/// Rust reads each of these pairs as one token, or as a part of one.
const SIGNS_OF_TWO: &str =
    "&& || << >> <= >= == != -> => <- :: .. .= += -= *= /= %= ^= &= |= // /*";

/// A line without layout ends at the first item after this many bytes.
const LINE_BYTES: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Comments {
    Keep,
    Drop,
}

/// `text` indented with tabs, and without the gaps that cuts have left behind.
pub fn tidy(text: &str, comments: Comments) -> Result<String> {
    let mut tidy = String::new();
    let mut done = 0;
    for place in token_places(text)? {
        let token = &text[place.clone()];
        let gap = &text[done..place.start];
        if let Some((before, indent)) = gap.rsplit_once('\n') {
            let is_at_edge = tidy.ends_with('{') || token == "}";
            let has_empty_line = before.split('\n').skip(1).any(|line| line.trim().is_empty());
            tidy += if has_empty_line && !is_at_edge { "\n\n" } else { "\n" };
            for comment in
                before.lines().filter(|line| comments == Comments::Keep && line.contains("//"))
            {
                tidy += &format!("{}\n", comment.replace("    ", "\t"));
            }
            tidy += &indent[..indent.len() - indent.trim_start().len()].replace("    ", "\t");
        } else {
            tidy += gap;
        }
        tidy += token;
        done = place.end;
    }
    Ok(format!("{}\n", tidy.trim()))
}

/// `stringify!` shows whether there was a space, and so does each macro that passes tokens on to it.
pub fn macros_that_show_spaces(file: &syn::File) -> Names {
    let mut names = Names::from(["stringify".into()]);
    let mut users = Vec::new();
    users.extend(
        macros_in(file)
            .into_iter()
            .filter_map(|rules| Some((rules.ident?.to_string(), words_in(&rules.mac)))),
    );
    for_each_module(&file.items, &mut |items| {
        users.extend(
            items
                .iter()
                .flat_map(imports)
                .map(|import| (import.local, Names::from_iter(import.path))),
        );
    });
    while let Some(found) = users.iter().position(|(_, words)| !words.is_disjoint(&names)) {
        names.insert(users.swap_remove(found).0);
    }
    names
}

/// `text` without comments, and with only the blank space that keeps its tokens apart, or that one of
/// the `spaced` macros gets.
pub fn compact(text: &str, spaced: &Names) -> Result<String> {
    let mut shown = Vec::new();
    walk(text.parse().map_err(syn::Error::from)?, &mut |before, name, after| {
        if starts_macro_call(after)
            && (spaced.contains(&name.to_string()) || ends_with_sign(before, '$'))
        {
            shown.push(range(&after[1]));
        }
    });
    let mut compact = String::new();
    let mut line_start = 0;
    let mut done = 0;
    for place in token_places(text)? {
        let token = &text[place.clone()];
        let is_at_item = STARTS_ITEM.contains(&token) && compact.ends_with(['}', ';']);
        if shown.iter().any(|arguments| arguments.contains(&place.start)) {
            compact += if place.start > done { " " } else { "" };
        } else if is_at_item && compact.len() - line_start > LINE_BYTES {
            compact.push('\n');
            line_start = compact.len();
        } else if place.start > done && would_join(&compact, token) {
            compact.push(' ');
        }
        compact += token;
        done = place.end;
    }
    Ok(compact + "\n")
}

/// Replaces the imports between the library's modules with globs: each module passes its items up
/// to the library's top, and takes all from there. A name with two meanings keeps its imports.
pub fn with_glob_imports(library: &Code) -> Result<Code> {
    let file = library.parse()?;
    let mut names = Vec::new();
    for_each_module(&file.items, &mut |items| {
        names.extend(items.iter().filter_map(name_of).map(ToString::to_string));
    });
    let ambiguous: Names = names.into_iter().duplicates().collect();
    let mut edits = Vec::new();
    glob_imports(library, &file.items, "", &ambiguous, &mut edits);
    Ok(library.edited(edits))
}

fn glob_imports(
    library: &Code,
    items: &[Item],
    visibility: &str,
    ambiguous: &Names,
    edits: &mut Vec<Edit>,
) {
    let must_stay = |Import { path, local, .. }: &Import| {
        path[0] == "std" || path.last() != Some(local) || ambiguous.contains(local)
    };
    let mut globs = Vec::new();
    for item in items {
        match item {
            Item::Use(import)
                if matches!(import.vis, Visibility::Inherited)
                    && !imports(item).iter().any(must_stay) =>
            {
                edits.push(library.removal(range(item)));
            }
            Item::Mod(syn::ItemMod { ident, attrs, content: Some((braces, inner)), .. }) => {
                edits.push(insertion(braces.span.open().byte_range().end, "\nuse super::*;"));
                glob_imports(library, inner, "pub ", ambiguous, edits);
                let shares_items = inner
                    .iter()
                    .any(|item| name_of(item).is_some() || matches!(item, Item::Mod(_)));
                if shares_items && !attrs.iter().any(is_condition) {
                    globs.push(format!("{ident}::*"));
                }
            }
            _ => {}
        }
    }
    if let Some(last) = items.iter().rfind(|item| matches!(item, Item::Mod(_))) {
        let import = format!("\n\n{visibility}use self::{{{}}};", globs.join(", "));
        edits.push(insertion(range(last).end, import));
    }
}

/// What only the library may use needs its long `pub(in …)` only if it could hide a method of the
/// solution's.
pub fn with_short_visibilities(library: &Code, in_solution: &Names) -> Result<Code> {
    let mut edits = Vec::new();
    for_each_module(&library.parse()?.items, &mut |items| {
        for item in items {
            if let Item::Struct(definition) = item {
                let fields = definition.fields.iter().map(|field| &field.vis);
                let restricted = fields.filter(|field| matches!(field, Visibility::Restricted(_)));
                edits.extend(restricted.map(|field| replacement(range(field), "pub")));
            }
            let Item::Impl(block) = item else { continue };
            for member in &block.items {
                let (visibility, name) = match member {
                    ImplItem::Fn(method) => (&method.vis, &method.sig.ident),
                    ImplItem::Const(constant) => (&constant.vis, &constant.ident),
                    _ => continue,
                };
                let is_restricted = matches!(visibility, Visibility::Restricted(_));
                if is_restricted && !in_solution.contains(&name.to_string()) {
                    edits.push(replacement(range(visibility), "pub"));
                }
            }
        }
    });
    Ok(library.edited(edits))
}

fn token_places(text: &str) -> Result<Vec<Range<usize>>> {
    let mut places = Vec::new();
    list_tokens(text.parse().map_err(syn::Error::from)?, &mut places);
    // A doc comment in a macro is several tokens, and the first has the place of the whole comment.
    let is_comment = |place: &Range<usize>| place.len() > 1 && text[place.clone()].starts_with('/');
    let comments = Vec::from_iter(places.iter().filter(|place| is_comment(place)).cloned());
    places.retain(|place| !comments.iter().any(|comment| comment.contains(&place.start)));
    Ok(places)
}

fn list_tokens(tokens: TokenStream, places: &mut Vec<Range<usize>>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                places.push(group.span_open().byte_range());
                list_tokens(group.stream(), places);
                places.push(group.span_close().byte_range());
            }
            token => places.push(token.span().byte_range()),
        }
    }
}

fn would_join(before: &str, token: &str) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() || "_\"'#".contains(letter);
    let makes_sign = |pair: &str| before.ends_with(&pair[..1]) && token.starts_with(&pair[1..]);
    before.ends_with(is_in_word) && token.starts_with(is_in_word)
        || SIGNS_OF_TWO.split(' ').any(makes_sign)
        || before.ends_with(|last: char| last.is_ascii_digit()) && token.starts_with('.')
        || before.ends_with('.') && token == "as"
}
