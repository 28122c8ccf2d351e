//! Where a path starts with a name, such as that of a crate.

use crate::code::range;
use crate::syntax::{
    ends_with_separator, ends_with_sign, ends_with_word, for_each_module, imports,
};
use crate::syntax::{is_sign, is_word, starts_macro_call, starts_with_separator, walk, Import};
use proc_macro2::TokenTree;
use quote::ToTokens;
use std::ops::Range;
use syn::{Ident, Item};

/// The first place where a path of `file` starts with `name`.
pub fn first_path_from(file: &syn::File, name: &str) -> Option<usize> {
    let mut first = None;
    walk(file.to_token_stream(), &mut |before, token, after| {
        if first.is_none() && is_word(token, name) {
            // In `num as usize` it is a variable, and in `tap::<u8>()` a function.
            let is_generic = after.get(2).is_some_and(|next| is_sign(next, '<'));
            let is_path =
                starts_with_separator(after) && !is_generic || ends_with_word(before, "use");
            let path = path_start(before, token, after).filter(|_| is_path);
            first = path.or(ends_with_word(before, "crate").then(|| range(token)));
        }
    });
    first.map(|place| place.start)
}

/// Whether `file` uses a crate of this name, and not a module.
pub fn uses_crate(file: &syn::File, name: &str) -> bool {
    let is_elsewhere = |import: &Import| {
        import.path[0] != name
            && (import.local == name || import.path.iter().any(|part| part == name))
    };
    let mut is_module = false;
    for_each_module(&file.items, &mut |items| {
        is_module |=
            items.iter().any(|item| matches!(item, Item::Mod(module) if module.ident == name));
        is_module |= items.iter().flat_map(imports).any(|import| is_elsewhere(&import));
    });
    !is_module && first_path_from(file, name).is_some()
}

/// If `name` starts a path or calls a macro: its place, with any `::` before it.
pub fn path_start(
    before: &[TokenTree],
    name: &TokenTree,
    after: &[TokenTree],
) -> Option<Range<usize>> {
    let place = range(name);
    let is_imported =
        ends_with_word(before, "use") || after.first().is_some_and(|next| is_word(next, "as"));
    if !ends_with_separator(before) {
        let is_path = starts_with_separator(after) || starts_macro_call(after) || is_imported;
        return (is_path && !ends_with_sign(before, '$')).then_some(place);
    }
    let (earlier, separator) = before.split_at(before.len() - 2);
    // `::name` starts a path, but `module::name` does not. Keywords do not parse as names.
    let continues_path = earlier.last().is_some_and(|last| {
        let is_module = ["crate", "self", "super", "Self"].iter().any(|word| is_word(last, word));
        is_module || syn::parse2::<Ident>(last.into_token_stream()).is_ok()
    });
    let is_inside_generics = ends_with_sign(earlier, '>') && !starts_with_separator(after);
    (!continues_path && !is_inside_generics).then(|| range(&separator[0]).start..place.end)
}
