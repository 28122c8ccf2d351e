//! A program of a Cargo package.

use super::{tool_trouble, CompileError, Program};
use crate::language::RUST;
use crate::project::Binary;
use crate::store::fingerprint;
use crate::text::{read_bytes, say};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::Message;
use std::process::Command;
use std::sync::Arc;

/// As a judge builds a file: optimised, but with no long pass over the whole program.
const PROFILE: &str = "inherits='release' opt-level=3 lto=false codegen-units=16 panic='unwind' \
    strip='debuginfo' incremental=true";

#[derive(Clone, Default)]
pub struct Options {
    /// Overflow checks and debug assertions.
    pub has_checks: bool,
    /// The package's own profile `release`.
    pub is_release: bool,
    /// For rustc, when it builds the program itself.
    pub flags: &'static [&'static str],
}

pub fn build(binary: &Binary, options: &Options) -> Result<Program> {
    let name = binary.name();
    say(format!("building {name}"));
    let built = command(binary, options).output().context("cannot run cargo")?;
    let mut program = None;
    let mut errors = String::new();
    let mut warnings = String::new();
    for message in Message::parse_stream(&built.stdout[..]).flatten() {
        match message {
            Message::CompilerArtifact(artifact) => program = artifact.executable.or(program),
            Message::CompilerMessage(report)
                if report.message.level != DiagnosticLevel::Warning =>
            {
                errors.extend(report.message.rendered);
            }
            Message::CompilerMessage(report) if report.package_id == binary.package.id => {
                warnings.extend(report.message.rendered);
            }
            _ => {}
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
    })
}

fn command(binary: &Binary, &Options { has_checks, is_release, flags }: &Options) -> Command {
    let flags = Vec::from_iter(flags.iter().copied().chain(RUST.system_flags.split_whitespace()));
    let mut cargo = Command::new("cargo");
    // Only `cargo rustc` passes flags to the program alone, but what it builds no other command reuses.
    cargo.arg(if flags.is_empty() { "build" } else { "rustc" }).current_dir(binary.folder());
    cargo.args([
        "--quiet",
        "--message-format=json",
        "--package",
        &binary.package.name,
        "--bin",
        &binary.target.name,
    ]);
    if is_release {
        cargo.arg("--release");
    } else {
        let profile = if has_checks { "judge-checks" } else { "judge" };
        let settings =
            format!("{PROFILE} overflow-checks={has_checks} debug-assertions={has_checks}");
        cargo.args(
            settings.split(' ').map(|setting| format!("--config=profile.{profile}.{setting}")),
        );
        cargo.args(["--profile", profile]);
    }
    cargo.args(flags.first().map(|_| "--")).args(flags);
    cargo
}
