//! A program of a Cargo package.

use super::freshness::stale_packages;
use super::{tool_trouble, Checks, CompileError, Program};
use crate::language::RUST;
use crate::progress;
use crate::project::Binary;
use crate::store::{fingerprint, Store};
use crate::text::read_bytes;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, DependencyKind, Message};
use std::path::Path;
use std::process::{Command, Output};
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Options {
    /// Any of them means overflow checks and debug assertions.
    pub checks: Checks,
    /// The package's own profile `release`.
    pub is_release: bool,
}

/// A profile of our own, which builds as a judge does, whatever the user's profiles say.
#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Plain,
    /// A judge gets one file, so it can inline any function of the user's own libraries.
    AcrossCrates,
    WithChecks,
}

impl Profile {
    pub fn apply_to(self, cargo: &mut Command) {
        let (name, lto) = match self {
            Profile::Plain => ("judge", "false"),
            Profile::AcrossCrates => ("judge-lto", "'thin'"),
            Profile::WithChecks => ("judge-checks", "false"),
        };
        let checks = self == Profile::WithChecks;
        let of_each_crate = format!(
            "opt-level=3 codegen-units=16 incremental=false overflow-checks={checks} \
             debug-assertions={checks} debug={}",
            u8::from(checks)
        );
        let of_program =
            format!("inherits='release' lto={lto} panic='unwind' strip='none' {of_each_crate}");
        cargo.args(
            of_program.split(' ').map(|setting| format!("--config=profile.{name}.{setting}")),
        );
        cargo.args(
            of_each_crate
                .split(' ')
                .map(|setting| format!("--config=profile.{name}.package.'*'.{setting}")),
        );
        cargo.args(["--profile", name]).env("CARGO_INCREMENTAL", "0");
        for (variable, _) in std::env::vars_os() {
            if variable.to_string_lossy().starts_with("CARGO_PROFILE_") {
                cargo.env_remove(variable);
            }
        }
    }
}

pub fn build(binary: &Binary, options: &Options) -> Result<Program> {
    let name = binary.name();
    let _wait = progress::announce(format!("building {name}"));
    // All packages build in one folder, so that a library such as bfs-core is built only once.
    let (shared, _lock) = Store::open()?.hold("cargo")?;
    let cargo = Cargo { binary, options, shared: &shared };
    let (built, artifacts) = cargo.build_from_contents()?;
    let mut errors = String::new();
    let mut warnings = String::new();
    for message in Message::parse_stream(&built.stdout[..]).flatten() {
        let Message::CompilerMessage(report) = message else { continue };
        if report.message.level != DiagnosticLevel::Warning {
            errors.extend(report.message.rendered);
        } else if report.package_id == binary.package.id {
            warnings.extend(report.message.rendered);
        }
    }
    if !built.status.success() {
        let complaint = format!("{errors}{}", String::from_utf8_lossy(&built.stderr));
        ensure!(
            !errors.is_empty() && tool_trouble(&complaint).is_none(),
            "cannot build {name}: {complaint}"
        );
        bail!(CompileError { source: name.into(), messages: errors });
    }
    let program = artifacts.into_iter().rev().find_map(|artifact| artifact.executable);
    let program = program.with_context(|| format!("{name} has no program"))?;
    // The user may build the crate again during the run, so the judge takes a copy.
    let folder = tempfile::tempdir_in(program.with_file_name(""))?;
    let copy = folder.path().join(program.file_name().unwrap_or(name));
    std::fs::copy(&program, &copy)?;
    Ok(Program {
        name: name.into(),
        version: fingerprint(read_bytes(&copy)?),
        command: vec![copy.into()],
        language: Some(&RUST),
        folder: Some(Arc::new(folder)),
        warnings,
        ..Program::default()
    })
}

struct Cargo<'a> {
    binary: &'a Binary,
    options: &'a Options,
    shared: &'a Path,
}

impl Cargo<'_> {
    /// Builds once more if Cargo has kept something that came from other texts.
    fn build_from_contents(&self) -> Result<(Output, Vec<Artifact>)> {
        let seals = self.shared.join("seals");
        let first = self.build()?;
        let stale = stale_packages(&first.1, &self.binary.workspace_root, &seals)?;
        if stale.is_empty() {
            return Ok(first);
        }
        let packages = stale.iter().map(|package| format!("--package={package}"));
        let cleaned = self.command("clean").args(packages).output()?;
        ensure!(
            cleaned.status.success(),
            "cargo clean fails: {}",
            String::from_utf8_lossy(&cleaned.stderr)
        );
        let second = self.build()?;
        stale_packages(&second.1, &self.binary.workspace_root, &seals).and(Ok(second))
    }

    fn build(&self) -> Result<(Output, Vec<Artifact>)> {
        let flags = Vec::from_iter(RUST.system_flags.split_whitespace());
        // rustc would optimise all of std again, which takes seconds. LLVM's linker does not, but it
        // is the usual one only on Linux, since Rust 1.90.
        if cfg!(target_os = "linux") && self.profile() == Some(Profile::AcrossCrates) {
            let built = self.build_with(&[&flags[..], &["-Clinker-plugin-lto"]].concat())?;
            if !String::from_utf8_lossy(&built.0.stdout).contains("error: linking with") {
                return Ok(built);
            }
        }
        self.build_with(&flags)
    }

    fn build_with(&self, flags: &[&str]) -> Result<(Output, Vec<Artifact>)> {
        let Binary { package, target, .. } = self.binary;
        // Only `cargo rustc` passes flags to the program alone, but what it builds no other command reuses.
        let mut cargo = self.command(if flags.is_empty() { "build" } else { "rustc" });
        cargo.args(["--message-format=json", "--package", &package.name, "--bin", &target.name]);
        let built = cargo
            .args(flags.first().map(|_| "--"))
            .args(flags)
            .output()
            .context("cannot run cargo")?;
        let artifacts =
            Message::parse_stream(&built.stdout[..]).filter_map(|message| match message {
                Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
                _ => None,
            });
        let artifacts = artifacts.collect();
        Ok((built, artifacts))
    }

    fn command(&self, name: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo
            .args([name, "--quiet"])
            .current_dir(self.binary.folder())
            .env("CARGO_BUILD_BUILD_DIR", self.shared);
        match self.profile() {
            Some(profile) => profile.apply_to(&mut cargo),
            None => _ = cargo.arg("--release"),
        }
        cargo
    }

    fn profile(&self) -> Option<Profile> {
        let package = &self.binary.package;
        let has_library = package.targets.iter().any(|target| target.is_lib() || target.is_rlib())
            || package
                .dependencies
                .iter()
                .any(|used| used.kind == DependencyKind::Normal && used.name != "bfs-core");
        match self.options {
            Options { is_release: true, .. } => None,
            Options { checks: Checks::None, .. } if has_library => Some(Profile::AcrossCrates),
            Options { checks: Checks::None, .. } => Some(Profile::Plain),
            _ => Some(Profile::WithChecks),
        }
    }
}
