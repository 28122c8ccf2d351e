//! One file from a problem crate and the library: the solution first, then `mod bfs_core`.

use crate::library::{flatten, group_imports};
use crate::prune::prune;
use crate::rustc::Rustc;
use crate::source::{apply, mentions, range, read_crate, removal, reroot};
use crate::verify::verify;
use crate::workspace::Workspace;
use anyhow::{bail, Context, Result};
use cargo_metadata::{Package, Target};
use std::path::Path;
use syn::Item;

/// Codeforces takes no more bytes than this.
const TIGHTEST_LIMIT: usize = 64_000;

/// Tabs and long lines keep the library small, and leave room for the solution.
const COMPACT: &str = "hard_tabs = true\nmax_width = 120\nuse_small_heuristics = \"Max\"";

/// The bundle of `problem`, once it has compiled and passed its fixtures.
pub fn make(workspace: &Workspace, problem: &str) -> Result<String> {
    let make = || -> Result<String> {
        let rustc = Rustc::new()?;
        let solution = solution(workspace.package(problem)?)?;
        let root = root_of(workspace.package("bfs-core")?, Target::is_lib)
            .context("bfs-core has no library")?;
        let library = group_imports(&prune(&rustc, &solution, &flatten(root)?)?)?;
        let mut bundle = rustc.format(&solution, "")?;
        if !library.trim().is_empty() {
            bundle += "\n// The parts of the bfs-core library that the solution uses.\n#[rustfmt::skip]\n";
            bundle += &format!("mod bfs_core {{\n{}}}\n", rustc.format(&library, COMPACT)?);
        }
        verify(&rustc, &bundle, &workspace.root().join("fixtures").join(problem))?;
        Ok(bundle)
    };
    let bundle = make().with_context(|| format!("cannot bundle {problem}"))?;
    if bundle.len() > TIGHTEST_LIMIT {
        eprintln!("warning: {problem} is {} bytes, and some judges take only 64,000", bundle.len());
    }
    Ok(bundle)
}

fn root_of(package: &Package, is_wanted: fn(&Target) -> bool) -> Option<&Path> {
    package
        .targets
        .iter()
        .find(|target| is_wanted(target))
        .map(|target| target.src_path.as_std_path())
}

/// The problem's library at the crate root, so that its `crate::` paths hold, and then its `main`.
fn solution(package: &Package) -> Result<String> {
    let main = read_crate(root_of(package, Target::is_bin).context("it has no main.rs")?)?;
    let text = match root_of(package, Target::is_lib) {
        None => main,
        Some(root) => {
            let file = syn::parse_file(&main)?;
            let main = if file.attrs.is_empty() && file.items.len() == 1 {
                main
            } else {
                in_module(&main)?
            };
            format!("{}\n{}", read_crate(root)?, reroot(&main, &package.name, "crate")?)
        }
    };
    let file = syn::parse_file(&text)?;
    for dependency in package.dependencies.iter().filter(|dependency| dependency.name != "bfs-core")
    {
        let name = dependency.rename.as_ref().unwrap_or(&dependency.name).replace('-', "_");
        if mentions(&file, &name) && reroot(&text, &name, "")? != text {
            bail!(
                "it uses the crate {} outside its tests, but a judge takes one file and no crates",
                dependency.name
            );
        }
    }
    // A lint that the solution forbids for itself would now fall on the library too.
    let lints = file
        .attrs
        .iter()
        .filter(|lint| ["deny", "forbid"].iter().any(|name| lint.path().is_ident(name)));
    let externs = file
        .items
        .iter()
        .filter(|item| matches!(item, Item::ExternCrate(name) if name.ident == "bfs_core"));
    let edits =
        lints.map(range).chain(externs.map(range)).map(|part| removal(&text, part)).collect();
    reroot(&apply(&text, edits), "bfs_core", "crate::bfs_core")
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
