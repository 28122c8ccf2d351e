//! A program of a Cargo package.

use super::freshness::Seals;
use super::{tool_trouble, Checks, CompileError, Program};
use crate::language::RUST;
use crate::project::Binary;
use crate::store::{fingerprint, Store};
use crate::text::{read_bytes, say};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::Message;
use std::process::Command;
use std::sync::Arc;

/// As a judge builds a file: optimised, but with no long pass over the whole program.
const PROFILE: &str = "inherits='release' opt-level=3 lto=false codegen-units=16 panic='unwind' \
    strip='none' incremental=true";

#[derive(Clone, Default)]
pub struct Options {
    /// Any of them means overflow checks and debug assertions.
    pub checks: Checks,
    /// The package's own profile `release`.
    pub is_release: bool,
}

pub fn build(binary: &Binary, options: &Options) -> Result<Program> {
    let name = binary.name();
    say(format!("building {name}"));
    let profile = match options {
        Options { is_release: true, .. } => "release",
        Options { checks: Checks::None, .. } => "judge",
        _ => "judge-checks",
    };
    // All packages build in one folder, so that a library such as bfs-core is built only once.
    let shared = Store::open()?.find_or_make("cargo", |_| Ok(()))?;
    let mut seals = Seals::check(binary, &shared, profile)?;
    let built = command(binary, profile)
        .env("CARGO_BUILD_BUILD_DIR", &shared)
        .output()
        .context("cannot run cargo")?;
    seals.renew()?;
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
        ..Program::default()
    })
}

fn command(binary: &Binary, profile: &str) -> Command {
    let flags = Vec::from_iter(RUST.system_flags.split_whitespace());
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
    match profile {
        "release" => _ = cargo.arg("--release"),
        "judge" => as_on_a_judge(&mut cargo, Checks::None),
        _ => as_on_a_judge(&mut cargo, Checks::All),
    }
    cargo.args(flags.first().map(|_| "--")).args(flags);
    cargo
}

/// Gives a command of Cargo a profile of our own, which the user's profiles do not change.
pub fn as_on_a_judge(cargo: &mut Command, checks: Checks) {
    let has_checks = checks != Checks::None;
    let profile = if has_checks { "judge-checks" } else { "judge" };
    let checks = format!(
        "overflow-checks={has_checks} debug-assertions={has_checks} debug={}",
        u8::from(has_checks)
    );
    let settings = PROFILE.split(' ').chain(checks.split(' '));
    cargo.args(settings.map(|setting| format!("--config=profile.{profile}.{setting}")));
    cargo.args(["--profile", profile]);
}
