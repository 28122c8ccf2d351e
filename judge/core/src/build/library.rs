//! `bfs-core`, for a file that is in no package.

use super::{Checks, Program, Recipe};
use crate::cases::files_in;
use crate::language::RUST_LIBRARY;
use crate::project::checkout;
use crate::store::{fingerprint, Store};
use crate::text::read_text;
use anyhow::{anyhow, Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const BUILT: &str = "libbfs_core.rlib";

/// The path and the text of each source of the library that the tool was built with.
pub static INSTALLED: OnceLock<&[(&str, &str)]> = OnceLock::new();

/// The one feature of the library.
pub const TILES: &str = "tiles";

#[derive(Clone, PartialEq)]
pub struct BfsCore {
    /// Its lib.rs.
    pub root: PathBuf,
    pub has_tiles: bool,
}

impl BfsCore {
    pub fn usual() -> Result<BfsCore> {
        Ok(BfsCore { root: usual_root()?, has_tiles: true })
    }

    /// All its sources, one after another, without their documentation.
    pub fn text(&self) -> Result<String> {
        let files = files_in(&self.root.with_file_name(""), usize::MAX)?;
        let text: String = files.iter().map(|file| read_text(file)).try_collect()?;
        let is_code =
            |line: &&str| !["///", "//!"].iter().any(|doc| line.trim_start().starts_with(doc));
        Ok(text.lines().filter(is_code).join("\n"))
    }

    pub fn build(&self, checks: Checks) -> Result<Program> {
        let mut library =
            Recipe { language: Some(&RUST_LIBRARY), checks, ..Recipe::of(&self.root) };
        library.flags.push(self.root.clone().into());
        library.flags.extend(self.has_tiles.then(|| format!("--cfg=feature={TILES:?}").into()));
        // A new error, since a compile error would count as the solution's.
        library.build_as("bfs-core").map_err(|error| anyhow!("{error:#}"))
    }

    /// `recipe`, with this library as a crate.
    pub fn added_to(&self, recipe: &Recipe) -> Result<Recipe> {
        let library = self.build(recipe.checks)?;
        let mut recipe = recipe.clone();
        recipe.add_companion(&Path::new(&library.command[0]).join(BUILT));
        recipe.flags.push(format!("--extern=bfs_core={BUILT}").into());
        recipe.kept_folder = library.folder;
        Ok(recipe)
    }
}

/// The lib.rs of the checkout or, outside it, that of the library that the tool was built with.
fn usual_root() -> Result<PathBuf> {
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

/// The argument that gives the built `library` to rustc.
pub fn extern_flag(library: &Program) -> OsString {
    let mut flag = OsString::from("--extern=bfs_core=");
    flag.push(Path::new(&library.command[0]).join(BUILT));
    flag
}

pub fn is_in(recipe: &Recipe) -> bool {
    recipe.companions.contains_key(Path::new(BUILT))
}
