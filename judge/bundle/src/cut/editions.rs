//! A single file has one edition. This finds the code of another edition whose meaning would change.

use crate::cut::proof::blanked;
use crate::link::solution::TopItem;
use crate::rustc::{has_code, place_of, Rustc};
use crate::syntax::{is_word, macros_in, starts_macro_call, walk, words_in};
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use judge_core::judges::Edition::{self, Rust2021, Rust2024};
use proc_macro2::TokenStream;
use quote::ToTokens;

/// rustc's lints for code that compiles both before and since an edition, and does something else.
const LINTS: [(Edition, &str); 10] = [
    (Rust2021, "array_into_iter"),
    (Rust2021, "non_fmt_panics"),
    (Rust2021, "rust_2021_incompatible_closure_captures"),
    (Rust2021, "rust_2021_prelude_collisions"),
    (Rust2024, "boxed_slice_into_iter"),
    (Rust2024, "dependency_on_unit_never_type_fallback"),
    (Rust2024, WIDER_EXPR),
    (Rust2024, "if_let_rescope"),
    (Rust2024, "rust_2024_prelude_collisions"),
    (Rust2024, "tail_expr_drop_order"),
];
/// It names each `$name:expr`. That is harmless unless a macro is given `_` or a `const` block.
const WIDER_EXPR: &str = "edition_2024_expr_fragment_specifier";

/// What would change in the edition of `rustc`, in the `items` of `text`.
///
/// If a judge has only one edition, `test` builds the solution in that too, so only libraries count.
pub fn changes(text: &str, items: &[TopItem], rustc: &Rustc) -> Result<Vec<Diagnostic>> {
    let counted = || items.iter().filter(|item| item.is_library || rustc.judge.editions.len() > 1);
    let mut changes = Vec::new();
    for written in counted()
        .map(|item| item.edition)
        .filter(|&written| written != rustc.edition)
        .sorted()
        .dedup()
    {
        let (older, newer) = (written.min(rustc.edition), written.max(rustc.edition));
        let lints = LINTS.iter().filter(|&&(since, _)| older < since && since <= newer);
        let lints = lints.filter(|&&(_, lint)| lint != WIDER_EXPR || gives_wider_expression(text));
        let flags = lints.flat_map(|&(_, lint)| ["--force-warn", lint]).collect_vec();
        let mut said = rustc.in_edition(older).check(text, &flags)?;
        if !said.errors.is_empty() {
            // The newer code needs its edition, so the older code is checked without it.
            let others = items.iter().filter(|item| item.edition != written);
            let alone = blanked(text, others.map(|item| item.place.clone()));
            said =
                Rustc { edition: older, has_main: false, ..rustc.clone() }.check(&alone, &flags)?;
        }
        let is_change = |warning: &Diagnostic| {
            let byte = place_of(warning).map_or(0, |span| span.byte_start as usize);
            flags.iter().any(|lint| has_code(warning, lint))
                && can_show(warning, text, written < rustc.edition)
                && counted().any(|item| item.edition == written && item.place.contains(&byte))
        };
        // A file with no package may turn out to need the newer edition. A library must be checked.
        let has_library = items.iter().any(|item| item.is_library && item.edition == written);
        let errors = said.errors.into_iter().filter(|_| has_library);
        for mut change in said.warnings.into_iter().filter(is_change).chain(errors) {
            let doubt = format!(
                "this code of edition {written} may mean something else in {}",
                rustc.edition
            );
            change.message = format!("{doubt}: {}", change.message);
            change.children.retain(|note| !note.message.contains("--force-warn"));
            changes.push(change);
        }
    }
    Ok(changes)
}

/// A change of the order in which values are dropped shows only through a `Drop` that does something:
/// one of the program's own, that of a buffered writer, or, if it comes later, that of a lock.
fn can_show(change: &Diagnostic, text: &str, is_dropped_earlier: bool) -> bool {
    let words = text.parse().map(|tokens: TokenStream| words_in(&tokens)).unwrap_or_default();
    let has_locks = ["RefCell", "Mutex", "RwLock"].iter().any(|&lock| words.contains(lock));
    let mut destructors = change.children.iter().flat_map(|note| &note.spans);
    !["if_let_rescope", "tail_expr_drop_order"].iter().any(|lint| has_code(change, lint))
        || words.contains("Drop")
        || destructors.any(|span| span.file_name.ends_with("writer.rs"))
        || has_locks && !is_dropped_earlier
}

fn gives_wider_expression(text: &str) -> bool {
    let Ok(file) = syn::parse_file(text) else { return false };
    let names = macros_in(&file).into_iter().filter_map(|rules| rules.ident).collect_vec();
    let mut is_given = false;
    walk(file.to_token_stream(), &mut |_, token, after| {
        if starts_macro_call(after) && names.iter().any(|name| is_word(token, &name.to_string())) {
            walk(after[1].to_token_stream(), &mut |_, word, after| {
                let next = after.first().map(ToString::to_string).unwrap_or_default();
                is_given |= is_word(word, "_") || is_word(word, "const") && next.starts_with('{');
            });
        }
    });
    is_given
}
