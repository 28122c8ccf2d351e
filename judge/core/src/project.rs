//! What Cargo knows of the checkout.

use anyhow::{ensure, Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use judge_core::name::is_problem;
use std::fs;
use std::path::{Path, PathBuf};

/// The first of a package's targets that `is_wanted`.
pub fn target_of(package: &Package, is_wanted: fn(&Target) -> bool) -> Option<&Target> {
    package.targets.iter().find(|target| is_wanted(target))
}

pub struct Workspace(Metadata);

impl Workspace {
    /// The workspace around the current folder.
    pub fn find() -> Result<Self> {
        Ok(Workspace(MetadataCommand::new().no_deps().exec()?))
    }

    pub fn root(&self) -> &Path {
        self.0.workspace_root.as_std_path()
    }

    pub fn target_folder(&self) -> &Path {
        self.0.target_directory.as_std_path()
    }

    /// The lib.rs of bfs-core.
    pub fn library(&self) -> Result<&Path> {
        let target = target_of(self.package("bfs-core")?, Target::is_lib);
        Ok(target.context("bfs-core has no library")?.src_path.as_std_path())
    }

    pub fn problems(&self) -> impl Iterator<Item = &str> {
        let programs =
            self.0.packages.iter().filter(|package| target_of(package, Target::is_bin).is_some());
        programs.map(|package| package.name.as_str()).filter(|name| is_problem(name))
    }

    /// The names of the workspace's packages, and of all that they depend on.
    pub fn taken_names(&self) -> Vec<String> {
        let lock = fs::read_to_string(self.root().join("Cargo.lock")).unwrap_or_default();
        // A package with no source is a member, or one that was deleted since.
        let locked = lock.split("[[package]]").filter(|entry| entry.contains("\nsource = "));
        let locked = locked.filter_map(|entry| entry.split('"').nth(1));
        self.0
            .packages
            .iter()
            .map(|package| package.name.as_str())
            .chain(locked)
            .map(String::from)
            .collect()
    }

    pub fn package(&self, name: &str) -> Result<&Package> {
        let package = self.0.packages.iter().find(|package| package.name == name);
        package.with_context(|| {
            format!("there is no {name}; the problems are {}", self.problems().join(", "))
        })
    }

    /// Replaces `path` with the text that `make` gives, whole or not at all.
    pub fn write_output(&self, path: &Path, make: impl FnOnce() -> Result<String>) -> Result<()> {
        ensure!(
            !self.is_protected(path),
            "{} is part of a crate or a fixture: choose another path",
            path.display()
        );
        let text = &make()?;
        let write = || -> Result<()> {
            let path = std::path::absolute(path)?;
            let folder = path.parent().context("it names no file")?;
            fs::create_dir_all(folder)?;
            // Not a temporary file, whose permissions would be private.
            let scratch = tempfile::tempdir_in(folder)?;
            fs::write(scratch.path().join("bundle"), text)?;
            Ok(fs::rename(scratch.path().join("bundle"), &path)?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
        eprintln!("wrote {} ({} bytes)", path.display(), text.len());
        Ok(())
    }

    /// Whether `path` exists, among the fixtures or in a crate.
    fn is_protected(&self, path: &Path) -> bool {
        let Ok(existing) = path.canonicalize() else { return false };
        let crates =
            self.0.packages.iter().map(|package| package.manifest_path.with_file_name("").into());
        let folders = crates.chain([self.root().join("fixtures")]);
        folders.flat_map(fs::canonicalize::<PathBuf>).any(|folder| existing.starts_with(folder))
    }
}
