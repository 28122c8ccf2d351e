//! The crates of a program as one text: the solution first, and then a module for each library.

mod exports;
mod fragments;
pub mod relocate;
pub mod solution;

use crate::code::{range, Code};
use crate::link::exports::Caller;
use crate::link::fragments::with_patterns_of_2018;
use crate::link::relocate::{relocate, with_features, Prelude, LIBRARY, TOP};
use crate::link::solution::defines;
use crate::read::{Crate, Dependency, Graph};
use crate::syntax::macros_in;
use anyhow::{ensure, Result};
use judge_core::judges::Edition;
use quote::ToTokens;
use syn::Item;

/// The solution and its libraries. `bfs_core` is the text of that library, if it is used.
pub fn link(graph: &Graph, bfs_core: &str) -> Result<(Code, Code)> {
    let program = graph.program();
    let is_wrapped = needs_module(graph, bfs_core)?;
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
        if user.edition == Edition::Rust2018 {
            edits.extend(with_patterns_of_2018(&user.syntax));
        }
        let moved = user.code.edited(edits);
        let module = |end: &str| {
            let name = home.rsplit("::").next().unwrap_or_default();
            moved.between(&format!("pub mod {name} {{\n"), end)
        };
        if user.is_library {
            libraries.append(&module("}\n").between("\n#[allow(warnings)]\n", ""));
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
            !is_taken && !program.defines_module(name) && (is_this || !program.words.contains(name))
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
