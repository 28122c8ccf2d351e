//! A solution under other settings of its `cfg`s. rustc sees only the code whose condition holds.

use crate::code::{insertion, range, Code};
use crate::conditions::parts_with;
use crate::link::solution::Solution;
use crate::syntax::{ends_with_word, is_condition, is_sign, macros_in, walk, words_in, Names};
use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeMap;
use std::ops::Range;
use syn::Item;

/// Each setting costs a run of rustc. This allows all settings of four options.
const MOST_SETTINGS: usize = 16;

/// The places of each option, such as `unix` or `feature = "local"`.
type Options = BTreeMap<String, Vec<Range<usize>>>;

pub struct Setting {
    /// The options that are the opposite of what they are on a judge like this machine.
    pub inverted: Vec<String>,
    pub code: Code,
}

/// The names of the options that `solution` tests.
pub fn options(solution: &Solution) -> Vec<String> {
    options_in(solution).into_keys().collect()
}

/// The settings other than the judge's own, with the fewest changes first.
pub fn other_settings(solution: &Solution) -> Vec<Setting> {
    let options = options_in(solution);
    let setting = |inverted: Vec<String>| {
        let places = inverted.iter().flat_map(|option| &options[option]);
        let edits = places.flat_map(|at| [insertion(at.start, "not("), insertion(at.end, ")")]);
        Setting { code: solution.code.edited(edits.collect()), inverted }
    };
    options.keys().cloned().powerset().take(MOST_SETTINGS).skip(1).map(setting).collect()
}

/// The words in the code that has a condition, and in the macros that such code may call.
pub fn conditional_words(solution: &Solution) -> Names {
    let mut words = Names::new();
    for part in parts_with(&solution.syntax, &is_condition) {
        words
            .extend(words_in(&solution.code.text[part].parse::<TokenStream>().unwrap_or_default()));
    }
    for rules in macros_in(&solution.syntax) {
        let inside = words_in(&Item::Macro(rules.clone()));
        let is_called = rules.ident.as_ref().is_some_and(|name| words.contains(&name.to_string()));
        if is_called || inside.contains("cfg") {
            words.extend(inside);
        }
    }
    words
}

fn options_in(solution: &Solution) -> Options {
    let mut options = Options::new();
    walk(solution.syntax.to_token_stream(), &mut |before, token, _| {
        let TokenTree::Group(arguments) = token else { return };
        if before.len() == 1 && ends_with_word(before, "cfg") {
            add_options(arguments.stream(), &mut options);
        } else if before.len() == 1 && ends_with_word(before, "cfg_attr") {
            let condition = arguments.stream().into_iter().take_while(|token| !is_sign(token, ','));
            add_options(condition.collect(), &mut options);
        }
    });
    // A bundle has no tests.
    options.remove("test");
    options
}

fn add_options(conditions: TokenStream, options: &mut Options) {
    for condition in Vec::from_iter(conditions).split(|token| is_sign(token, ',')) {
        match condition {
            [TokenTree::Ident(_), TokenTree::Group(inner)] => add_options(inner.stream(), options),
            [first @ TokenTree::Ident(_), rest @ ..] => {
                let place = range(first).start..range(rest.last().unwrap_or(first)).end;
                options.entry(condition.iter().join("")).or_default().push(place);
            }
            _ => {}
        }
    }
}
