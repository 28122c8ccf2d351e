//! Step 2: the crates of a program as one text: the solution first, and then a module for each library.
//!
//! `relocate` keeps the meaning of each name, and `exports` and `fragments` that of each macro.

mod exports;
mod fragments;
pub mod relocate;
pub mod solution;

use crate::code::{range, Code};
use crate::link::exports::Caller;
use crate::link::fragments::kept_fragments;
use crate::link::relocate::{relocate, with_features, Prelude, LIBRARY, TOP};
use crate::link::solution::{defines, Solution};
use crate::read::crates::Outside;
use crate::read::{Crate, Dependency, Graph};
use crate::syntax::{imports, macros_in, name_of};
use anyhow::{ensure, Result};
use judge_core::build::library::BfsCore;
use judge_core::judges::{Edition, Judge};
use quote::ToTokens;
use std::collections::BTreeMap;
use syn::Item;

pub struct Linked {
    pub solution: Solution,
    pub libraries: Code,
    pub bfs_core: Option<BfsCore>,
    pub outside: BTreeMap<String, Outside>,
}

/// A library's lints are not the user's business, even those that a newer edition makes errors.
const NO_LINTS: &str = "\n#[allow(warnings, static_mut_refs)]\n";

pub fn link(graph: Graph, judge: &Judge) -> Result<Linked> {
    let bfs_core = graph.bfs_core()?;
    let text = bfs_core.as_ref().map(BfsCore::text).transpose()?.unwrap_or_default();
    let (solution, libraries) = as_modules(&graph, needs_module(&graph, &text)?, judge)?;
    let solution = Solution::new(solution, &graph)?;
    Ok(Linked { solution, libraries, bfs_core, outside: graph.outside })
}

/// The solution and its libraries. A program that `is_wrapped` is a module too.
fn as_modules(graph: &Graph, is_wrapped: bool, judge: &Judge) -> Result<(Code, Code)> {
    let program = graph.program();
    let edition =
        program.edition.clamp(judge.editions[0], judge.editions[judge.editions.len() - 1]);
    let mut homes = module_paths(graph);
    homes.push(if is_wrapped { format!("{TOP}::program") } else { TOP.into() });
    let callers = graph.crates.iter().zip(&homes).map(|(user, home)| Caller {
        code: user,
        home,
        prelude: prelude_of(user, graph, &homes),
    });
    let callers = Vec::from_iter(callers);

    let mut solution = Code::default();
    let mut libraries = Code::default();
    for caller @ Caller { code: user, home, prelude } in &callers {
        let mut edits = relocate(&user.code, &user.syntax, home, prelude);
        edits.extend(with_features(user.syntax.to_token_stream(), &user.features, user.is_library));
        if !std::ptr::eq(*user, program) {
            exports::pass_on(caller, &callers, &mut edits)?;
        }
        let newest = if user.is_library { edition } else { Edition::Rust2021 };
        edits.extend(kept_fragments(&user.syntax, user.edition, newest));
        let moved = user.code.edited(edits);
        let module = |end: &str| {
            let name = home.rsplit("::").next().unwrap_or_default();
            moved.between(&format!("pub mod {name} {{\n"), end)
        };
        if user.is_library {
            libraries.append(&module("}\n").between(NO_LINTS, ""));
        } else if !std::ptr::eq(*user, program) {
            solution.append(&module("}\n\n"));
        } else if is_wrapped {
            solution.append(&module(MAIN));
        } else {
            solution.append(&moved);
        }
    }
    Ok((solution, libraries))
}

/// Ends the program's module, and calls its `main`.
const MAIN: &str = "
pub fn bundled_main() -> impl std::process::Termination {
    main()
}
}

fn main() -> impl std::process::Termination {
    program::bundled_main()
}
";

/// The program needs a module of its own to keep its names from those of its lib.rs, or its macros
/// from the libraries: a macro reaches all the text after it, up to the end of its module.
fn needs_module(graph: &Graph, bfs_core: &str) -> Result<bool> {
    let Crate { code, syntax, .. } = graph.program();
    let libraries = graph.crates.iter().filter(|other| other.is_library);
    let texts = Vec::from_iter(libraries.map(|library| &*library.code.text).chain([bfs_core]));
    let is_called = |name: &syn::Ident| texts.iter().any(|text| text.contains(&format!("{name}!")));
    if let Some(name) =
        macros_in(syntax).into_iter().filter_map(|rules| rules.ident).find(is_called)
    {
        let place = code.place(range(&name).start);
        ensure!(
            defines(syntax, "main"),
            "{place}: a library calls another macro `{name}`, so rename this one"
        );
        return Ok(true);
    }
    let has_lib = graph.crates.iter().filter(|other| !other.is_library).count() > 1;
    Ok(has_lib && !(syntax.attrs.is_empty() && matches!(syntax.items[..], [Item::Fn(_)])))
}

/// A path for each crate but the program. It gets a number if its name means something else there,
/// as with two versions of one crate.
fn module_paths(graph: &Graph) -> Vec<String> {
    let program = graph.program();
    let mut paths = Vec::new();
    for (place, library) in graph.crates[..graph.crates.len() - 1].iter().enumerate() {
        let is_free = |name: &String| {
            let is_this = program.dependencies.get(name) == Some(&Dependency::Crate(place));
            let is_taken = paths.contains(&format!("{TOP}::{name}")) || name == "program";
            let has_name = |item: &Item| {
                name_of(item).is_some_and(|defined| defined == name) && !matches!(item, Item::Fn(_))
                    || imports(item)
                        .iter()
                        .any(|import| import.local == *name && import.path[0] != *name)
            };
            let is_defined =
                program.defines_module(name) || program.syntax.items.iter().any(has_name);
            !is_taken && !is_defined && (is_this || !program.words.contains(name))
        };
        let numbered = (2..).map(|number| format!("{}_{number}", library.name));
        let name = [library.name.clone()].into_iter().chain(numbered).find(is_free);
        paths.push(format!("{TOP}::{}", name.unwrap_or_default()));
    }
    paths
}

fn prelude_of(user: &Crate, graph: &Graph, homes: &[String]) -> Prelude {
    let mut prelude = Prelude::new();
    for (name, &dependency) in &user.dependencies {
        let Dependency::Crate(place) = dependency else {
            prelude.insert(name.clone(), LIBRARY.into());
            continue;
        };
        let takes_macros = user.syntax.items.iter().any(|item| {
            matches!(item, Item::ExternCrate(import) if import.ident == name
                && import.attrs.iter().any(|mark| mark.path().is_ident("macro_use")))
        });
        let home = &homes[place];
        for (exported, _) in exports::macros(&graph.crates[place]).iter().filter(|_| takes_macros) {
            prelude.insert(exported.clone(), format!("{home}::{exported}"));
        }
        prelude.insert(name.clone(), home.clone());
    }
    prelude
}
