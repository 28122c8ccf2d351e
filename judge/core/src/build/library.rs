//! `bfs-core`, for a file that is in no package.

use super::{Checks, Program, Recipe};
use crate::language::RUST_LIBRARY;
use crate::project::checkout;
use crate::store::{fingerprint, Store};
use crate::text::say;
use anyhow::{anyhow, Context, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const BUILT: &str = "libbfs_core.rlib";

/// The path and the text of each source of the library that the tool was built with.
pub static INSTALLED: OnceLock<&[(&str, &str)]> = OnceLock::new();

/// The lib.rs of the checkout or, outside it, that of the library that the tool was built with.
pub fn usual_root() -> Result<PathBuf> {
    if let Some(checkout) = checkout() {
        return Ok(checkout.join("bfs-core/src/lib.rs"));
    }
    let files = INSTALLED.get().context("this program has no copy of bfs-core")?;
    let folder =
        Store::open()?.find_or_make(&format!("library-{}", fingerprint(files)), |folder| {
            files.iter().try_for_each(|(name, text)| {
                let file = folder.join(name);
                fs::create_dir_all(file.with_file_name(""))?;
                Ok(fs::write(file, text)?)
            })
        })?;
    Ok(folder.join("lib.rs"))
}

/// Builds the library whose lib.rs is `root`.
pub fn build(root: &Path, checks: Checks) -> Result<Program> {
    let mut library = Recipe { language: Some(&RUST_LIBRARY), checks, ..Recipe::of(root) };
    library.flags.push(root.into());
    // A new error, since a compile error would count as the solution's.
    library.build(&|_| say("building bfs-core")).map_err(|error| anyhow!("{error:#}"))
}

/// The argument that gives the built `library` to rustc.
pub fn extern_flag(library: &Program) -> OsString {
    let mut flag = OsString::from("--extern=bfs_core=");
    flag.push(Path::new(&library.command[0]).join(BUILT));
    flag
}

/// `recipe`, with the library whose lib.rs is `root`.
pub fn added_to(recipe: &Recipe, root: &Path) -> Result<Recipe> {
    let library = build(root, recipe.checks)?;
    let mut recipe = recipe.clone();
    recipe.add_companion(&Path::new(&library.command[0]).join(BUILT));
    recipe.flags.push(format!("--extern=bfs_core={BUILT}").into());
    recipe.kept_folder = library.folder;
    Ok(recipe)
}

pub fn is_in(recipe: &Recipe) -> bool {
    recipe.companions.contains_key(Path::new(BUILT))
}
