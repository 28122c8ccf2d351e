//! What a macro of an older edition matches, in the words of a newer one.

use crate::code::{insertion, range, Edit};
use crate::syntax::{ends_with_sign, is_word, macros_in, walk};
use judge_core::judges::Edition::{self, Rust2021, Rust2024};

/// A fragment that matches more since an edition, and what to add to its name to keep its meaning.
/// `pat` has come to match `1 | 2`, and `expr` to match `_` and `const { 1 }`.
const WIDENED: [(&str, Edition, &str); 2] =
    [("pat", Rust2021, "_param"), ("expr", Rust2024, "_2021")];

/// The edits that keep the meaning of the macros of a crate of edition `written` in a file of `edition`.
pub fn kept_fragments(syntax: &syn::File, written: Edition, edition: Edition) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (name, _, end) in
        WIDENED.iter().filter(|(_, since, _)| written < *since && *since <= edition)
    {
        for rules in macros_in(syntax) {
            // A rule has five tokens: what it matches, `=`, `>`, what it makes, and `;`.
            walk(rules.mac.tokens.into_iter().step_by(5).collect(), &mut |before, kind, _| {
                let is_widened = is_word(kind, name) && ends_with_sign(before, ':');
                edits.extend(is_widened.then(|| insertion(range(kind).end, *end)));
            });
        }
    }
    edits
}
