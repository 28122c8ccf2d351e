//! What a macro of an older edition matches, in the words of a newer one.

use crate::code::{insertion, range, Edit};
use crate::syntax::{ends_with_sign, is_word, macros_in, walk};

/// Since 2021, `$name:pat` also takes `1 | 2`. What it meant before is now called `pat_param`.
pub fn with_patterns_of_2018(syntax: &syn::File) -> Vec<Edit> {
    let mut edits = Vec::new();
    for rules in macros_in(syntax) {
        // A rule has five tokens: what it matches, `=`, `>`, what it makes, and `;`.
        walk(rules.mac.tokens.into_iter().step_by(5).collect(), &mut |before, kind, _| {
            let is_pattern = is_word(kind, "pat") && ends_with_sign(before, ':');
            edits.extend(is_pattern.then(|| insertion(range(kind).end, "_param")));
        });
    }
    edits
}
