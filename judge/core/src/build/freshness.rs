//! Cargo compares dates, so it keeps an old build after `mv draft.rs a.rs`. This compares contents.
//!
//! For each crate, rustc writes a rule for make that lists its outputs and its sources. Beside that
//! rule goes a *seal*: the fingerprint of those sources. Outputs whose seal is broken are removed.

use super::cache::prerequisites;
use crate::project::Binary;
use crate::store::fingerprint;
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Seals<'a> {
    binary: &'a Binary,
    build_folder: &'a Path,
    profile: &'a str,
    /// What each source held before the build, since it may be saved again meanwhile.
    fingerprints: HashMap<PathBuf, String>,
    /// Another judge must not remove what this one is building.
    _lock: File,
}

impl<'a> Seals<'a> {
    /// Removes the outputs in `profile` that were built from other texts, or for another workspace.
    pub fn check(
        binary: &'a Binary,
        build_folder: &'a Path,
        profile: &'a str,
    ) -> Result<Seals<'a>> {
        let lock = File::create(build_folder.join("lock"));
        let lock = lock.with_context(|| format!("cannot write in {}", build_folder.display()))?;
        // Some file systems have no locks.
        let _ = lock.lock();
        let mut seals =
            Seals { binary, build_folder, profile, fingerprints: HashMap::new(), _lock: lock };
        for (file, rules, seal) in seals.crates() {
            if fs::read_to_string(file.with_extension("seal")).ok() == Some(seal) {
                continue;
            }
            let outputs =
                rules.lines().filter_map(|rule| Path::new(rule.split_once(": ")?.0).file_name());
            for output in outputs
                .map(|name| file.with_file_name(name))
                .filter(|output| *output != file && output.is_file())
            {
                fs::remove_file(&output)
                    .with_context(|| format!("cannot remove {}", output.display()))?;
            }
        }
        Ok(seals)
    }

    /// Call it after the build.
    pub fn renew(&mut self) -> Result<()> {
        for (file, _, seal) in self.crates() {
            fs::write(file.with_extension("seal"), seal)?;
        }
        Ok(())
    }

    /// For each crate that a user can edit: the file of its rules, their text, and its right seal.
    fn crates(&mut self) -> Vec<(PathBuf, String, String)> {
        let Seals {
            binary: Binary { workspace_root, target_folder, .. },
            build_folder,
            profile,
            ..
        } = *self;
        // Before 1.91, Cargo knows no build folder. With `build.target`, a profile is one level down.
        let levels = [build_folder, target_folder].map(|top| WalkDir::new(top).max_depth(1));
        let folders =
            levels.into_iter().flatten().flatten().map(|entry| entry.path().join(profile));
        let entries = folders.flat_map(|folder| {
            WalkDir::new(folder)
                .into_iter()
                .filter_entry(|entry| entry.file_name() != "incremental")
        });
        let files = entries.flatten().map(|entry| entry.into_path());
        let mut crates = Vec::new();
        for file in files.filter(|file| file.extension().is_some_and(|end| end == "d")) {
            let rules = fs::read_to_string(&file).unwrap_or_default();
            let sources = Vec::from_iter(
                prerequisites(&rules).iter().map(|source| workspace_root.join(source)),
            );
            let is_downloaded = |root: &Path| {
                root.ancestors().any(|folder| {
                    folder.ends_with("registry/src") || folder.ends_with("git/checkouts")
                })
            };
            if sources.first().is_some_and(|root| root.is_file() && !is_downloaded(root)) {
                let seal = fingerprint(Vec::from_iter(
                    sources.into_iter().map(|source| self.fingerprint_of(source)),
                ));
                crates.push((file, rules, seal));
            }
        }
        crates
    }

    fn fingerprint_of(&mut self, source: PathBuf) -> String {
        self.fingerprints
            .entry(source)
            .or_insert_with_key(|source| fingerprint((source, fs::read(source).ok())))
            .clone()
    }
}
