//! The crates that a judge provides. A bundle keeps its imports of them, and is verified against them.

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::Message;
use itertools::Itertools;
use judge_core::judges::{Crate, Judge, JUDGES};
use judge_core::store::{fingerprint, Store};
use serde_json::json;
use std::ffi::OsString;
use std::fs;
use std::process::Command;

/// The crate that `judge` has under this name in code. If it has none, another judge's stands in.
fn find(name: &str, judge: &Judge) -> Option<Crate> {
    [judge]
        .into_iter()
        .chain(&JUDGES)
        .flat_map(Judge::crates)
        .find(|provided| provided.name_in_code() == name)
}

/// The names in code of the crates of all judges.
pub fn all_names() -> impl Iterator<Item = String> {
    JUDGES.iter().flat_map(Judge::crates).map(|provided| provided.name_in_code()).unique()
}

/// Fails unless `judge` has the crate of this name in code.
pub fn require(name: &str, judge: &Judge) -> Result<()> {
    let has_it = |judge: &Judge| judge.crates().any(|provided| provided.name_in_code() == name);
    if has_it(judge) {
        return Ok(());
    }
    let reason = match judge.is_named() {
        true => format!("{} is not known to have it", judge.title),
        false => "a judge takes one file and no crates".into(),
    };
    let other = JUDGES.iter().find(|other| has_it(other));
    let advice = other.map(|other| format!("; {} has it: --for {}", other.title, other.name));
    bail!("it uses the crate {name} outside its tests, but {reason}{}", advice.unwrap_or_default())
}

/// Builds the crates with these `names`, in the versions and with the features of `judge`. Returns
/// the arguments that give them to rustc.
pub fn build(names: &[String], judge: &Judge) -> Result<Vec<OsString>> {
    let crates = names.iter().sorted().filter_map(|name| find(name, judge)).collect_vec();
    if crates.is_empty() {
        return Ok(Vec::new());
    }
    // A string or a list in JSON is one in TOML too.
    let requirement = |Crate { package, version, features }: &Crate| {
        format!("{package} = {{ version = {}, features = {} }}\n", json!(version), json!(features))
    };
    let manifest = format!(
        "[workspace]\n[package]\nname = \"judge-crates\"\nedition = \"2024\"\n\
         [lib]\npath = \"lib.rs\"\n[dependencies]\n{}",
        String::from_iter(crates.iter().map(requirement))
    );
    let store = Store::open()?;
    let package = store.find_or_make(&format!("crates-{}", fingerprint(&manifest)), |folder| {
        fs::write(folder.join("lib.rs"), "")?;
        Ok(fs::write(folder.join("Cargo.toml"), &manifest)?)
    })?;
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--release", "--message-format=json", "--target-dir"]);
    // Cargo knows what is stale there, and solutions share many crates.
    cargo.arg(store.find_or_make("crates", |_| Ok(()))?).current_dir(package);
    // This overrules all of the user's `rustflags`, which the judge does not have.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "").env_remove("CARGO_BUILD_BUILD_DIR");
    let built = cargo.output().context("cannot run cargo")?;
    ensure!(
        built.status.success(),
        "cannot build {}: {}",
        names.join(", "),
        String::from_utf8_lossy(&built.stderr)
    );
    let mut flags = Vec::new();
    for message in Message::parse_stream(&built.stdout[..]).flatten() {
        let Message::CompilerArtifact(artifact) = message else { continue };
        let name = &artifact.target.name;
        let file = &artifact.filenames[0];
        flags.push(format!("-Ldependency={}", file.with_file_name("")));
        // Another crate may need an older version of the same one.
        let version = artifact.package_id.repr.rsplit('@').next().unwrap_or_default();
        let is_asked_for = |provided: &Crate| {
            provided.name_in_code() == *name
                && version.starts_with(provided.version.trim_start_matches(['=', '*']))
        };
        if crates.iter().any(is_asked_for)
            && !flags.iter().any(|flag| flag.starts_with(&format!("--extern={name}=")))
        {
            flags.push(format!("--extern={name}={file}"));
        }
    }
    Ok(flags.into_iter().unique().sorted().map(OsString::from).collect())
}
