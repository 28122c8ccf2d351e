//! Cargo compares dates, so it keeps an old build after `mv draft.rs a.rs`. This compares contents.
//!
//! When Cargo has built a crate, that gets a *seal*: an empty file, named by a hash of what was built
//! and of its sources. If Cargo calls a crate fresh that has no seal, its package is stale.

use super::cache::prerequisites;
use crate::store::fingerprint;
use anyhow::Result;
use cargo_metadata::{Artifact, PackageId};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Seals what was just built, and returns the stale packages. Cargo ran in the workspace at `root`.
pub fn stale_packages(artifacts: &[Artifact], root: &Path, seals: &Path) -> Result<Vec<PackageId>> {
    fs::create_dir_all(seals)?;
    let mut stale = Vec::new();
    // A user can edit only a package that has a path.
    let local = artifacts.iter().filter(|artifact| artifact.package_id.repr.starts_with("path+"));
    for artifact in local.clone() {
        let built = artifact.filenames.iter().min_by_key(|file| file.extension() != Some("rmeta"));
        let built = built.map(PathBuf::from).unwrap_or_default();
        let sources = sources_of(artifact, &built).into_iter().map(|file| root.join(file));
        let texts = sources.map(|file| (fs::read(&file).ok(), file)).collect_vec();
        let seal = seals.join(fingerprint((fs::read(&built).ok(), texts)));
        if !artifact.fresh {
            fs::write(seal, "")?;
        } else if !seal.exists() {
            // The program's sources have all that any build script has named, wherever that is.
            let is_stale = |other: &&Artifact| {
                other.package_id == artifact.package_id
                    || artifact.target.is_bin() && other.target.is_custom_build()
            };
            stale.extend(local.clone().filter(is_stale).map(|other| other.package_id.clone()));
        }
    }
    Ok(stale.into_iter().unique().collect())
}

/// rustc lists the sources of a library beside it, and Cargo those of a whole program.
fn sources_of(artifact: &Artifact, built: &Path) -> Vec<PathBuf> {
    if artifact.target.is_custom_build() {
        return files_for_script(artifact);
    }
    let name = built.file_stem().unwrap_or_default().to_string_lossy();
    let name = name.strip_prefix("lib").filter(|_| !artifact.target.is_bin()).unwrap_or(&name);
    let rule = fs::read_to_string(built.with_file_name(format!("{name}.d"))).unwrap_or_default();
    let listed = prerequisites(&rule).into_iter().map(PathBuf::from);
    // A build script may name a whole folder.
    listed.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// A build script may read any file of its package.
fn files_for_script(script: &Artifact) -> Vec<PathBuf> {
    let mut files = files_below(script.manifest_path.with_file_name("").as_ref());
    files.retain(|file| *file == script.target.src_path || file.extension() != Some("rs".as_ref()));
    files
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let is_source = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "fixtures")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_source);
    entries.flatten().filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path).collect()
}
