//! What Cargo knows of the checkout.

use anyhow::{ensure, Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use itertools::Itertools;
use std::fs;
use std::path::Path;

/// `boj4179` from itself or from `4179`.
pub fn crate_name(problem: &str) -> Result<String> {
    let number = problem.strip_prefix("boj").unwrap_or(problem);
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    ensure!(is_number, "a problem is a number, as in 4179 or boj4179");
    Ok(format!("boj{number}"))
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

    pub fn problems(&self) -> impl Iterator<Item = &str> {
        let names = self.0.packages.iter().map(|package| package.name.as_str());
        names.filter(|name| crate_name(name).is_ok())
    }

    pub fn package(&self, name: &str) -> Result<&Package> {
        let package = self.0.packages.iter().find(|package| package.name == name);
        package.with_context(|| {
            format!("there is no {name}; the problems are {}", self.problems().join(", "))
        })
    }

    /// Replaces `path` whole or not at all, and never a fixture or a file of a crate.
    pub fn write_output(&self, path: &Path, text: &str) -> Result<()> {
        if let Ok(existing) = path.canonicalize() {
            let crates = self
                .0
                .packages
                .iter()
                .map(|package| package.manifest_path.with_file_name("").into());
            let mut kept = crates
                .chain([self.root().join("fixtures")])
                .flat_map(fs::canonicalize::<std::path::PathBuf>);
            let is_kept = kept.any(|folder| existing.starts_with(folder));
            ensure!(
                !is_kept,
                "{} is part of a crate or a fixture: choose another path",
                path.display()
            );
        }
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
}
