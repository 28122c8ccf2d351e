//! bfs-core as the body of a module of the single file.

use crate::reach::unreached;
use crate::source::{
    apply, is_path_separator, is_word, range, read_crate, removal, starts_macro_call, walk, Edit,
};
use anyhow::Result;
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use std::path::Path;
use syn::visit::Visit;
use syn::Attribute;

/// Lines of the compact form are broken at the first chance after this many bytes.
const LINE_LENGTH: usize = 400;

/// The parts of the library at `root` that `solution` can reach, without their documentation.
pub fn reached_by(solution: &str, root: &Path) -> Result<String> {
    let text = read_crate(root)?;
    let mut notes = Notes(Vec::new());
    notes.visit_file(&syn::parse_file(&text)?);
    let text = without(&text, notes.0);
    let text = without(&text, unreached(&syn::parse_file(&text)?, &syn::parse_file(solution)?));
    let text = as_module(&text, solution)?;
    let lines = text.trim().lines().dedup_by(|a, b| a.is_empty() && b.is_empty());
    Ok(lines.map(|line| format!("{line}\n")).collect())
}

fn without(text: &str, parts: Vec<Range<usize>>) -> String {
    apply(text, parts.into_iter().map(|part| removal(text, part)).collect())
}

/// Doc comments, and the lints that only the library's own build needs.
struct Notes(Vec<Range<usize>>);

impl Visit<'_> for Notes {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        if ["doc", "deny"].iter().any(|name| attribute.path().is_ident(name)) {
            self.0.push(range(attribute));
        }
    }
}

/// Keeps the meaning of each name now that the library shares a crate with the solution.
fn as_module(text: &str, solution: &str) -> Result<String> {
    let mut edits: Vec<Edit> = Vec::new();
    walk(text.parse().map_err(syn::Error::from)?, &mut |tokens, index| {
        let (token, rest) = (&tokens[index], &tokens[index + 1..]);
        if is_word(token, "crate") {
            // A `pub(crate)` method must not become visible, or it could hide one of the solution's.
            let path = if tokens.len() == 1 { "in crate::bfs_core" } else { "crate::bfs_core" };
            edits.push((range(token), path.into()));
        } else if starts_macro_call(rest) {
            // The solution's macros come first in the file, and could hide those of std.
            let may_be_hidden =
                solution.contains("macro_rules") && solution.contains(&token.to_string());
            let is_keyword = syn::parse2::<syn::Ident>(token.into_token_stream()).is_err();
            let is_qualified = index >= 2 && is_path_separator(&tokens[index - 2..]);
            if may_be_hidden && !is_keyword && !is_qualified {
                edits.push((range(token), format!("std::{token}")));
            }
        }
    });
    Ok(apply(text, edits))
}

/// `text` without comments, and with only the blank space that keeps its tokens apart.
pub fn compact(text: &str) -> Result<String> {
    let mut places = Vec::new();
    list_tokens(text.parse().map_err(syn::Error::from)?, &mut places);
    let (mut compact, mut line_start, mut last_end) = (String::new(), 0, 0);
    for place in places {
        let (token, had_space) = (&text[place.clone()], place.start > last_end);
        if ["}", "]"].contains(&token) && compact.ends_with(',') {
            compact.pop();
        }
        if had_space && compact.len() - line_start > LINE_LENGTH {
            compact.push('\n');
            line_start = compact.len();
        } else if had_space && would_join(&compact, token) {
            compact.push(' ');
        }
        compact += token;
        last_end = place.end;
    }
    // Within one crate, the compiler inlines without this hint.
    Ok(compact.replace("#[inline]", "") + "\n")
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
    let is_in_operator = |letter: char| "!%&*+-./:<=>^|".contains(letter);
    // No operator of Rust is one of these pairs.
    let is_prefix = before.ends_with([':', '=']) && ["&", "*", "!", "|"].contains(&token);
    before.ends_with(is_in_word) && token.starts_with(is_in_word)
        || before.ends_with(is_in_operator) && token.starts_with(is_in_operator) && !is_prefix
        || before.ends_with(|last: char| last.is_ascii_digit()) && token.starts_with('.')
}
