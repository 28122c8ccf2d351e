//! What Cargo would build for one package.

use anyhow::{ensure, Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package};
use std::process::Command;

pub struct Build {
    /// All packages. Their features there are those of the whole workspace, with its tests.
    workspace: Metadata,
    /// A line for each package in the program: its name, its version, its source, `|` and its features.
    tree: String,
}

impl Build {
    pub fn of(package: &Package) -> Result<Build> {
        let folder = package.manifest_path.with_file_name("");
        let ask = |program: &str, arguments: &[&str]| {
            let done = Command::new(program).args(arguments).current_dir(&folder).output();
            let done = done.with_context(|| format!("cannot run {program}"))?;
            let complaint = String::from_utf8_lossy(&done.stderr);
            ensure!(done.status.success(), "{program} fails: {complaint}");
            Ok(String::from_utf8(done.stdout)?)
        };
        // A library that a procedural macro uses is built a second time, with other features.
        let edges = "--edges=normal,no-proc-macro";
        let name = format!("--package={}@{}", package.name, package.version);
        let tree = ["tree", &name, edges, "--prefix=none", "--color=never", "--format={p}|{f}"];
        // For all systems, Cargo would download crates that are never built.
        let host = format!("--filter-platform={}", ask("rustc", &["--print=host-tuple"])?.trim());
        let workspace = MetadataCommand::new().current_dir(&folder).other_options([host]).exec()?;
        Ok(Build { workspace, tree: ask("cargo", &tree)? })
    }

    /// The features of `package`, if it is a part of the program.
    pub fn features_of(&self, package: &Package) -> Option<Vec<String>> {
        let name = format!("{} v{}", package.name, package.version);
        let has_place = package.source.as_ref().is_none_or(|from| !from.is_crates_io());
        let start = name + if has_place { " (" } else { "|" };
        let line = self.tree.lines().find(|line| line.starts_with(&start))?;
        let features = line.trim_end_matches(" (*)").rsplit('|').next()?;
        Some(features.split_terminator(',').map(String::from).collect())
    }

    /// The dependencies of `package`, each with its name in code.
    pub fn dependencies_of(&self, package: &Package) -> Vec<(&String, &Package)> {
        let edges = self.workspace.resolve.iter().flat_map(|graph| &graph[&package.id].deps);
        edges
            .filter(|edge| edge.dep_kinds.iter().any(|way| way.kind == DependencyKind::Normal))
            .map(|edge| (&edge.name, &self.workspace[&edge.pkg]))
            .collect()
    }
}
