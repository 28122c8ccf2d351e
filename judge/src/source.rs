//! What the user names as a program: a source file, a crate of the checkout, or a command.

use crate::run::interrupt;
use crate::terminal::say;
use anyhow::{ensure, Context, Result};
use judge_core::build::{CompileError, Program, Recipe};
use judge_core::language::Language;
use judge_core::name::{crate_name, is_problem};
use serde_json::Value;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub enum Source {
    File(Recipe),
    Crate { name: String, sanitize: bool },
    Command(Vec<OsString>),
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
    pub fn named(recipe: Recipe) -> Source {
        match crate_named(&recipe.source).filter(|_| !recipe.source.is_file()) {
            Some(name) => Source::Crate { name, sanitize: recipe.sanitize },
            None => Source::File(recipe),
        }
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
            Source::File(recipe) => recipe.build(|| say(format!("building {}", self.name()))),
            Source::Crate { name, sanitize } => {
                // The dev profile is optimised too, and has the overflow checks.
                build_crate(name, if *sanitize { "dev" } else { "release" })
            }
            Source::Command(words) => {
                Ok(Program { name: self.name(), command: words.clone(), language: None })
            }
        };
        interrupt::check().and(built)
    }
}

fn build_crate(name: &str, profile: &str) -> Result<Program> {
    say(format!("building {name}"));
    let mut cargo = Command::new("cargo");
    cargo.args([
        "build",
        "--quiet",
        "--message-format=json",
        "--package",
        name,
        "--profile",
        profile,
    ]);
    let built = cargo
        .current_dir(checkout().context("no checkout")?)
        .output()
        .context("cannot run cargo")?;
    let (mut program, mut messages) = (None, String::new());
    for line in String::from_utf8_lossy(&built.stdout).lines() {
        let event: Value = serde_json::from_str(line).unwrap_or_default();
        program = program.or(event["executable"].as_str().map(OsString::from));
        messages += event["message"]["rendered"].as_str().unwrap_or_default();
    }
    ensure!(
        built.status.success() || messages.is_empty(),
        CompileError { source: name.into(), messages }
    );
    ensure!(
        built.status.success(),
        "cannot build {name}: {}",
        String::from_utf8_lossy(&built.stderr)
    );
    let command = vec![program.with_context(|| format!("{name} has no program"))?];
    Ok(Program { name: name.into(), command, language: Some(Language::named("rust")?) })
}
