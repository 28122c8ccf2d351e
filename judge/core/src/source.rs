//! What the user names as a program: a source file, a crate of the checkout, or a command.

use crate::terminal::say;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::Message;
use judge_core::build::{tool_trouble, CompileError, Program, Recipe};
use judge_core::language::{RUST, RUST_LIBRARY};
use judge_core::name::{crate_name, is_problem};
use judge_core::run::interrupt;
use judge_core::store::fingerprint;
use judge_core::text::{read_bytes, read_text};
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

pub enum Source {
    File(Recipe),
    Crate { name: String, build: Build },
    Command(Vec<OsString>),
}

/// How a crate is built.
#[derive(Clone, Copy)]
pub enum Build {
    /// As a judge builds a file: optimised, but with no long pass over the whole program.
    AsOnAJudge,
    /// Cargo's dev profile is optimised too, and has the overflow checks.
    WithChecks,
    Release,
}

impl Build {
    fn cargo_arguments(self) -> &'static [&'static str] {
        match self {
            Build::AsOnAJudge => &[
                "--profile=judge",
                "--config=profile.judge.inherits='release'",
                "--config=profile.judge.lto=false",
                "--config=profile.judge.codegen-units=16",
                "--config=profile.judge.panic='unwind'",
                "--config=profile.judge.strip='debuginfo'",
                "--config=profile.judge.incremental=true",
            ],
            Build::WithChecks => &["--profile=dev"],
            Build::Release => &["--profile=release"],
        }
    }
}

/// The folder of the fixtures of `problem`: in the checkout, or else in the current folder.
pub fn fixtures_of(problem: &str) -> PathBuf {
    checkout().unwrap_or(".".into()).join("fixtures").join(problem)
}

/// The checkout that the current folder is in.
pub fn checkout() -> Option<PathBuf> {
    let here = std::env::current_dir().ok()?;
    here.ancestors().find(|folder| folder.join("bfs-core/Cargo.toml").exists()).map(PathBuf::from)
}

/// The problem crate of the checkout that `name` stands for.
pub fn crate_named(name: &Path) -> Option<String> {
    // A shell completes a folder's name with a slash.
    let name = crate_name(name.to_str()?.trim_end_matches('/')).ok()?;
    (is_problem(&name) && checkout()?.join(&name).join("Cargo.toml").exists()).then_some(name)
}

impl Source {
    /// The file of `recipe` or, if there is no such file, the crate of that name.
    pub fn named(recipe: Recipe) -> Result<Source> {
        let file = &recipe.source;
        if let Some(name) = crate_named(file).filter(|_| !file.is_file()) {
            let build = if recipe.sanitize { Build::WithChecks } else { Build::AsOnAJudge };
            return Ok(Source::Crate { name, build });
        }
        File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
        recipe.languages()?;
        Ok(Source::File(recipe))
    }

    pub fn name(&self) -> String {
        match self {
            Source::File(recipe) => recipe.source.display().to_string(),
            Source::Crate { name, .. } => name.clone(),
            Source::Command(words) => words[0].to_string_lossy().into_owned(),
        }
    }

    pub fn build(&self) -> Result<Program> {
        let built = match self {
            Source::File(recipe) => build_file(recipe),
            Source::Crate { name, build } => build_crate(name, *build),
            Source::Command(words) => Ok(Program::command(words.clone())),
        };
        interrupt::check().and(built)
    }
}

/// In the checkout, a Rust file may use `bfs_core` as a crate does. A bundle has its own copy.
fn build_file(recipe: &Recipe) -> Result<Program> {
    let text = read_text(&recipe.source)?;
    let is_bundle = text.contains("mod bfs_core {") || text.contains("as bfs_core;");
    let uses_library =
        recipe.languages()?[0].file == RUST.file && text.contains("bfs_core") && !is_bundle;
    let Some(checkout) = checkout().filter(|_| uses_library) else { return recipe.build(&say) };

    let root = checkout.join("bfs-core/src/lib.rs");
    let mut library =
        Recipe { language: Some(&RUST_LIBRARY), sanitize: recipe.sanitize, ..Recipe::of(&root) };
    library.flags.push(root.into());
    // A new error, since a compile error would count as the solution's.
    let library = library.build(&say).map_err(|error| anyhow::anyhow!("{error:#}"))?;
    let mut recipe = recipe.clone();
    recipe.add_companion(&Path::new(&library.command[0]).join("libbfs_core.rlib"));
    recipe.flags.push("--extern=bfs_core=libbfs_core.rlib".into());
    recipe.build(&say)
}

fn build_crate(name: &str, build: Build) -> Result<Program> {
    say(format!("building {name}"));
    let mut cargo = Command::new("cargo");
    // Only `cargo rustc` passes flags to the program alone, but what it builds no other command reuses.
    cargo.arg(if RUST.system_flags.is_empty() { "build" } else { "rustc" });
    cargo
        .args(["--quiet", "--message-format=json", "--package", name])
        .args(build.cargo_arguments());
    if !RUST.system_flags.is_empty() {
        cargo.args(["--bin", name, "--", RUST.system_flags]);
    }
    let built = cargo
        .current_dir(checkout().context("no checkout")?)
        .output()
        .context("cannot run cargo")?;
    let mut program = None;
    let mut messages = String::new();
    for message in Message::parse_stream(&built.stdout[..]).flatten() {
        match message {
            Message::CompilerArtifact(artifact) => program = program.or(artifact.executable),
            Message::CompilerMessage(report) => messages.extend(report.message.rendered),
            _ => {}
        }
    }
    if !built.status.success() {
        let complaint = format!("{messages}{}", String::from_utf8_lossy(&built.stderr));
        ensure!(
            !messages.is_empty() && tool_trouble(&complaint).is_none(),
            "cannot build {name}: {complaint}"
        );
        bail!(CompileError { source: name.into(), messages });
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
    })
}
