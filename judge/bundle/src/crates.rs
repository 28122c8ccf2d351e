//! The crates that a judge provides. A bundle keeps its imports of them, and is verified against them.

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Dependency, Message};
use itertools::Itertools;
use judge_core::judges::{Judge, JUDGES};
use judge_core::store::fingerprint;
use serde_json::json;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

/// A crate other than bfs-core that a solution might use.
#[derive(Clone)]
pub struct OtherCrate {
    pub package: String,
    pub name_in_code: String,
    /// What stands after its name in a `Cargo.toml`.
    requirement: String,
}

impl OtherCrate {
    pub fn of(dependency: &Dependency) -> OtherCrate {
        let known = OtherCrate::all_on_judges().find(|known| known.package == dependency.name);
        let own_name = known.map_or(dependency.name.clone(), |known| known.name_in_code);
        // A string or a list in JSON is one in TOML too.
        let source = match &dependency.path {
            Some(path) => format!("path = {}", json!(path)),
            None => format!("version = {}", json!(dependency.req)),
        };
        OtherCrate {
            package: dependency.name.clone(),
            name_in_code: dependency.rename.clone().unwrap_or(own_name).replace('-', "_"),
            requirement: format!("{{ {source}, features = {} }}", json!(dependency.features)),
        }
    }

    /// A file with no crate of its own states no versions.
    pub fn all_on_judges() -> impl Iterator<Item = OtherCrate> {
        let all = JUDGES.iter().flat_map(|judge| judge.crates).unique_by(|known| known.package);
        all.map(|known| OtherCrate {
            package: known.package.into(),
            name_in_code: known.name_in_code.into(),
            requirement: "\"*\"".into(),
        })
    }

    /// Fails unless `judge` has this crate.
    pub fn require_on(&self, judge: &Judge) -> Result<()> {
        let has_it = |judge: &Judge| judge.crates.iter().any(|own| own.package == self.package);
        if has_it(judge) {
            return Ok(());
        }
        let reason = match judge.name {
            "" => "a judge takes one file and no crates".into(),
            _ => format!("{} is not known to have it", judge.title),
        };
        let other = JUDGES.iter().find(|other| has_it(other));
        let advice = other.map(|other| format!("; {} has it: --for {}", other.title, other.name));
        let package = &self.package;
        bail!(
            "it uses the crate {package} outside its tests, but {reason}{}",
            advice.unwrap_or_default()
        )
    }
}

/// Builds `crates` below `target_folder`, in the versions of `lock_file` where it has them. Returns
/// the arguments that give them to rustc.
pub fn build(
    crates: &[OtherCrate],
    lock_file: &Path,
    target_folder: &Path,
) -> Result<Vec<OsString>> {
    if crates.is_empty() {
        return Ok(Vec::new());
    }
    let requirements = crates.iter().map(|own| format!("{} = {}\n", own.package, own.requirement));
    let manifest = format!(
        "[workspace]\n[package]\nname = \"judge-crates\"\nedition = \"2021\"\n\
         [lib]\npath = \"lib.rs\"\n[dependencies]\n{}",
        String::from_iter(requirements)
    );
    let lock = fs::read(lock_file).unwrap_or_default();
    let builds = target_folder.join("judge-crates");
    let folder = builds.join(fingerprint((&manifest, &lock)));
    if !folder.join("Cargo.toml").exists() {
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("lib.rs"), "")?;
        fs::write(folder.join("Cargo.lock"), lock)?;
        fs::write(folder.join("Cargo.toml"), manifest)?;
    }
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--release", "--message-format=json", "--target-dir"]);
    cargo.arg(&builds).arg("--manifest-path").arg(folder.join("Cargo.toml"));
    let built = cargo.output().context("cannot run cargo")?;
    ensure!(
        built.status.success(),
        "cannot build {}: {}",
        crates.iter().map(|own| &own.package).join(", "),
        String::from_utf8_lossy(&built.stderr)
    );
    let mut flags = Vec::new();
    for message in Message::parse_stream(&built.stdout[..]).flatten() {
        let Message::CompilerArtifact(artifact) = message else { continue };
        let name = &artifact.target.name;
        let file = &artifact.filenames[0];
        flags.push(format!("-Ldependency={}", file.with_file_name("")));
        if crates.iter().any(|own| own.name_in_code == *name) {
            flags.push(format!("--extern={name}={file}"));
        }
    }
    Ok(flags.into_iter().unique().map(OsString::from).collect())
}
