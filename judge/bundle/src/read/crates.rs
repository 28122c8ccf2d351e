//! The crates that stay outside the file. A bundle may import only those that its judge provides.

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Message, Package};
use itertools::Itertools;
use judge_core::build::cargo::Profile;
use judge_core::judges::{Crate, Judge, JUDGES};
use judge_core::progress;
use judge_core::store::{fingerprint, Store};
use serde_json::json;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::process::Command;

/// What is known of such a crate from the user's own build. A part that is cut may still need it.
#[derive(Default)]
pub struct Outside {
    /// What a manifest says to get that very crate.
    requirement: Option<String>,
    /// Why one of the user's own crates cannot be a part of the file.
    obstacle: Option<&'static str>,
}

impl Outside {
    pub fn of(
        package: &Package,
        features: Option<Vec<String>>,
        obstacle: Option<&'static str>,
    ) -> Outside {
        // A string or a list in JSON is one in TOML too.
        let [name, path] = [json!(package.name), json!(package.manifest_path.parent())];
        let features = json!(features.unwrap_or_default());
        let requirement = format!("package = {name}, path = {path}, features = {features}");
        Outside { requirement: Some(requirement), obstacle }
    }
}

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

pub fn is_provided(package: &str) -> bool {
    JUDGES.iter().flat_map(Judge::crates).any(|provided| provided.package == package)
}

/// Fails unless `judge` has the crate of this name in code.
pub fn require(name: &str, outside: &Outside, judge: &Judge) -> Result<()> {
    outside.obstacle.map_or(Ok(()), |obstacle| bail!("{name} {obstacle}"))?;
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

/// Builds `crates`, and returns the arguments that give them to rustc. One with no requirement has the
/// version and the features that `judge` has.
pub fn build(crates: &BTreeMap<String, Outside>, judge: &Judge) -> Result<Vec<OsString>> {
    let of_judge = |name: &String| find(name, judge).filter(|_| crates[name].requirement.is_none());
    let line = |(name, outside): (&String, &Outside)| match of_judge(name) {
        Some(Crate { package, version, features }) => {
            Some(format!("{package} = {{ version = {version:?}, features = {features:?} }}\n"))
        }
        None => Some(format!("{name} = {{ {} }}\n", outside.requirement.as_ref()?)),
    };
    let lines = String::from_iter(crates.iter().filter_map(line));
    if lines.is_empty() {
        return Ok(Vec::new());
    }
    let manifest = format!(
        "[workspace]\n[package]\nname = \"judge-crates\"\nedition = \"2024\"\n\
         [lib]\npath = \"lib.rs\"\n[dependencies]\n{lines}"
    );
    let store = Store::open()?;
    let package = store.find_or_make(&format!("crates-{}", fingerprint(&manifest)), |folder| {
        fs::write(folder.join("lib.rs"), "")?;
        Ok(fs::write(folder.join("Cargo.toml"), &manifest)?)
    })?;
    let names = crates.keys().join(", ");
    let _wait = progress::spinner(format!("building {names}"));
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--message-format=json", "--target-dir"]);
    // Cargo knows what is stale there, and solutions share many crates.
    let (shared, _lock) = store.hold("crates")?;
    cargo.arg(shared).current_dir(package);
    // This overrules all of the user's `rustflags`, which the judge does not have.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "").env_remove("CARGO_BUILD_BUILD_DIR");
    Profile::Plain.apply_to(&mut cargo);
    let built = cargo.output().context("cannot run cargo")?;
    ensure!(
        built.status.success(),
        "cannot build {names}: {}",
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
        let is_wanted =
            |provided: Crate| version.starts_with(provided.version.trim_start_matches(['=', '*']));
        if crates.contains_key(name)
            && of_judge(name).is_none_or(is_wanted)
            && !flags.iter().any(|flag| flag.starts_with(&format!("--extern={name}=")))
        {
            flags.push(format!("--extern={name}={file}"));
        }
    }
    Ok(flags.into_iter().unique().sorted().map(OsString::from).collect())
}
