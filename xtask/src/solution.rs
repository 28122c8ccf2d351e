//! A problem crate as the top of the single file.

use crate::source::{apply, mentions, range, read_crate, removal, reroot, rerooting, Edit};
use crate::workspace::root_of;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{Package, Target};
use syn::Item;

/// The problem's library at the crate root, so that its `crate::` paths hold, and then its `main`.
///
/// The text stays as written, but for its tests and for what one file makes necessary.
pub fn as_one_text(package: &Package) -> Result<String> {
    let main = read_crate(root_of(package, Target::is_bin).context("it has no main.rs")?)?;
    let text = match root_of(package, Target::is_lib) {
        None => main,
        Some(root) => {
            let file = syn::parse_file(&main)?;
            let is_only_main = file.attrs.is_empty() && file.items.len() == 1;
            let main = if is_only_main { main } else { in_module(&main)? };
            let main = reroot(&main, &package.name.replace('-', "_"), "crate")?;
            format!("{}\n{main}", read_crate(root)?)
        }
    };
    let file = syn::parse_file(&text)?;
    for dependency in package.dependencies.iter().filter(|dependency| dependency.name != "bfs-core")
    {
        let name = dependency.rename.as_ref().unwrap_or(&dependency.name).replace('-', "_");
        ensure!(
            rerooting(&file, &name, "").is_empty(),
            "it uses the crate {} outside its tests, but a judge takes one file and no crates",
            dependency.name
        );
    }
    Ok(apply(&text, edits_for_library(&text, &file)))
}

/// What must change because `bfs_core` is now a module beside the solution.
fn edits_for_library(text: &str, file: &syn::File) -> Vec<Edit> {
    // A lint that the solution forbids for itself would now fall on the library too.
    let is_strict =
        |lint: &&syn::Attribute| ["deny", "forbid"].iter().any(|name| lint.path().is_ident(name));
    let mut edits: Vec<Edit> =
        file.attrs.iter().filter(is_strict).map(|lint| removal(text, range(lint))).collect();
    for item in &file.items {
        let mut paths = rerooting(item, "bfs_core", "crate::bfs_core");
        match item {
            Item::ExternCrate(name) if name.ident == "bfs_core" => {
                edits.push(removal(text, range(item)))
            }
            Item::Mod(_) | Item::Macro(_) => {}
            // At the top of the file, `bfs_core::` finds the module as it is. Only `::bfs_core` fails.
            _ if !mentions(item, "mod") => {
                paths.retain(|(path, _)| text[path.clone()].starts_with(':'))
            }
            _ => {}
        }
        edits.extend(paths);
    }
    edits
}

/// A main.rs that has more than `main`, kept apart so that its names cannot clash.
fn in_module(main: &str) -> Result<String> {
    let main = reroot(main, "crate", "crate::program")?;
    let edits = syn::parse_file(&main)?.items.into_iter().filter_map(|item| match item {
        Item::Fn(entry)
            if entry.sig.ident == "main" && matches!(entry.vis, syn::Visibility::Inherited) =>
        {
            Some((range(&entry.sig.fn_token), "pub(super) fn".into()))
        }
        _ => None,
    });
    let body = apply(&main, edits.collect());
    Ok(format!("fn main() -> impl std::process::Termination {{ program::main() }}\n\nmod program {{\n{body}\n}}\n"))
}
