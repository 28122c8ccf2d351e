//! The macros that a library exports.
//!
//! Under Cargo, such a macro is at the top of its crate. In its text, only `$crate` means that crate:
//! `crate`, the names of other crates and the features are those of the crate that calls it.

use crate::code::{insertion, range, replacement, Code, Edit};
use crate::link::relocate::{with_features, Prelude};
use crate::paths::path_start;
use crate::read::Crate;
use crate::syntax::{ends_with_separator, ends_with_sign, for_each_module, is_condition};
use crate::syntax::{is_word, starts_macro_call, walk};
use anyhow::{ensure, Result};
use itertools::Itertools;
use quote::ToTokens;
use syn::{Attribute, Item, ItemMacro};

/// A crate, with the path of its module and the crates that it can name.
pub struct Caller<'a> {
    pub code: &'a Crate,
    pub home: &'a str,
    pub prelude: Prelude,
}

/// The exported macros of `library`, with their names.
pub fn macros(library: &Crate) -> Vec<(String, &ItemMacro)> {
    let mut found = Vec::new();
    for_each_module(&library.syntax.items, &mut |items| {
        for item in items {
            let Item::Macro(rules @ ItemMacro { ident: Some(name), .. }) = item else { continue };
            found.extend(export_mark(rules).map(|_| (name.to_string(), rules)));
        }
    });
    found
}

/// Changes the `edits` of `library` so that its exported macros keep their places and their meanings.
pub fn pass_on(library: &Caller, all: &[Caller], edits: &mut Vec<Edit>) -> Result<()> {
    let Crate { code, syntax, .. } = library.code;
    for (name, rules) in macros(library.code) {
        let body = range(&rules.mac.tokens);
        edits.retain(|(place, _)| !body.contains(&place.start));
        let texts = |edits: &Vec<Edit>| {
            edits.iter().map(|(place, new)| (place.start, new.text.clone())).collect_vec()
        };
        // A macro that nothing calls is cut, so any meaning will do.
        let own_meaning = edits_for(rules, library, library);
        let meanings =
            all.iter().map(|caller| (caller, edits_for(rules, library, caller))).collect_vec();
        let mut meanings =
            match meanings.iter().all(|(_, edits)| texts(edits) == texts(&own_meaning)) {
                true => Vec::new(),
                false => meanings
                    .into_iter()
                    .filter(|(caller, _)| calls(caller.code, &name, all, 0))
                    .map(|(_, edits)| edits)
                    .unique_by(texts)
                    .collect_vec(),
            };
        ensure!(
            meanings.len() <= 1,
            "{}: `{name}!` means something else in each crate that calls it, which one file cannot \
             hold; write `$crate` for its own crate, and test features outside it",
            code.place(range(rules).start)
        );
        edits.extend(meanings.pop().unwrap_or(own_meaning));
    }
    for (conditions, name) in carry_up(code, &syntax.items, edits) {
        let import = format!("\n{conditions}pub(crate) use self::exported_{name}::{name};\n");
        edits.push(insertion(code.text.len(), import));
    }
    Ok(())
}

/// Puts each exported macro in a module `exported_NAME`, which each module around it passes on. An
/// import of the macro's own name could clash on the way. Returns their conditions and their names.
fn carry_up(code: &Code, items: &[Item], edits: &mut Vec<Edit>) -> Vec<(String, String)> {
    let conditions_in = |attributes: &[Attribute]| {
        attributes
            .iter()
            .filter(|mark| is_condition(mark))
            .map(|mark| format!("{}\n", mark.to_token_stream()))
            .join("")
    };
    let mut exported = Vec::new();
    for item in items {
        let end = range(item).end;
        match item {
            Item::Macro(rules @ ItemMacro { ident: Some(name), attrs, .. }) => {
                let Some(mark) = export_mark(rules) else { continue };
                let conditions = conditions_in(attrs);
                let module = format!("pub(crate) mod exported_{name} {{ pub(crate) use {name}; }}");
                edits.extend([
                    code.removal(range(mark)),
                    insertion(end, format!("\n{conditions}{module}")),
                ]);
                exported.push((conditions, name.to_string()));
            }
            Item::Mod(syn::ItemMod { ident, attrs, content: Some((_, inner)), .. }) => {
                for (conditions, name) in carry_up(code, inner, edits) {
                    let conditions = conditions_in(attrs) + &conditions;
                    let import =
                        format!("\n{conditions}pub(crate) use self::{ident}::exported_{name};");
                    edits.push(insertion(end, import));
                    exported.push((conditions, name));
                }
            }
            _ => {}
        }
    }
    exported
}

fn export_mark(rules: &ItemMacro) -> Option<&Attribute> {
    rules.attrs.iter().find(|mark| mark.path().is_ident("macro_export"))
}

/// Whether the macro `name` is expanded in `user`, directly or through another exported macro.
fn calls(user: &Crate, name: &str, all: &[Caller], depth: usize) -> bool {
    const DEEPEST: usize = 4;
    let exported = macros(user);
    let mut is_called = false;
    walk(user.syntax.to_token_stream(), &mut |_, token, after| {
        // With `as`, it may be called by another name.
        let is_use =
            starts_macro_call(after) || after.first().is_some_and(|next| is_word(next, "as"));
        is_called |= is_use
            && is_word(token, name)
            && !exported.iter().any(|(_, rules)| range(rules).contains(&range(token).start));
    });
    let mut outer = all.iter().flat_map(|library| macros(library.code));
    let passes_on = |(other, rules): (String, &ItemMacro)| {
        other != name
            && crate::syntax::words_in(rules).contains(name)
            && calls(user, &other, all, depth + 1)
    };
    is_called || depth < DEEPEST && outer.any(passes_on)
}

/// The edits that give the text of a macro of `library` the meaning that it has in `caller`.
fn edits_for(rules: &ItemMacro, library: &Caller, caller: &Caller) -> Vec<Edit> {
    let is_local = export_mark(rules).is_some_and(|mark| mark.meta.require_list().is_ok());
    let mut edits = with_features(rules.mac.tokens.clone(), &caller.code.features, true);
    walk(rules.mac.tokens.clone(), &mut |before, token, after| {
        let name = token.to_string();
        let is_plain = !ends_with_sign(before, '$') && !ends_with_separator(before);
        if name == "crate" {
            // `pub(crate)` is left as it is.
            let home = if is_plain { caller.home } else { library.home };
            edits.extend((!after.is_empty()).then(|| replacement(range(token), home)));
        } else if is_local
            && is_plain
            && starts_macro_call(after)
            && syn::parse_str::<syn::Ident>(&name).is_ok()
        {
            // This is what `local_inner_macros` does.
            edits.push(insertion(range(token).start, format!("${}::", library.home)));
        } else if !caller.code.defines_module(&name) {
            let path = caller.prelude.get(&name).or(library.prelude.get(&name));
            let places = path.and_then(|path| Some((path_start(before, token, after)?, path)));
            edits.extend(places.map(|(place, path)| replacement(place, path)));
        }
    });
    edits
}
