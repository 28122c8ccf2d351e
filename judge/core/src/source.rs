//! What the user names as a program: a source file, a program of a Cargo package, or a command.

use crate::build::{cargo, library, Checks, Program, Recipe};
use crate::language::{Language, RUST};
use crate::project::Binary;
use crate::run::interrupt;
use crate::text::read_text;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Source {
    File(Recipe),
    Binary(Box<Binary>, cargo::Options),
    Command(Vec<OsString>),
}

impl Source {
    /// The program of a package that `path` stands for, or else the file.
    pub fn named(path: &Path, language: Option<&'static Language>) -> Result<Source> {
        if let Some(binary) = Binary::named(path)? {
            return Ok(Source::of(binary));
        }
        File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        let recipe = Recipe { language, ..Recipe::of(path) };
        recipe.languages()?;
        Ok(Source::File(recipe))
    }

    pub fn file_at(file: &Path) -> Source {
        Source::File(Recipe::of(file))
    }

    pub fn of(binary: Binary) -> Source {
        Source::Binary(Box::new(binary), cargo::Options::default())
    }

    pub fn binary(&self) -> Option<&Binary> {
        match self {
            Source::Binary(binary, _) => Some(binary),
            _ => None,
        }
    }

    pub fn with_checks(mut self, checks: Checks) -> Source {
        match &mut self {
            Source::File(recipe) => recipe.checks = checks,
            Source::Binary(_, options) => options.checks = checks,
            Source::Command(_) => {}
        }
        self
    }

    pub fn checks(&self) -> Checks {
        match self {
            Source::File(recipe) => recipe.checks,
            Source::Binary(_, options) => options.checks,
            Source::Command(_) => Checks::None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Source::File(recipe) => recipe.source.display().to_string(),
            Source::Binary(binary, _) => binary.name().into(),
            Source::Command(words) => words[0].to_string_lossy().into_owned(),
        }
    }

    /// Its file, from the current folder if it is below that. A report names this.
    pub fn place(&self) -> String {
        let Some(file) = self.file() else { return self.name() };
        let here = std::env::current_dir().unwrap_or_default();
        file.strip_prefix(here).unwrap_or(&file).display().to_string()
    }

    /// The file that it starts from.
    pub fn file(&self) -> Option<PathBuf> {
        match self {
            Source::File(recipe) => Some(recipe.source.clone()),
            Source::Binary(binary, _) => Some(binary.source().into()),
            Source::Command(_) => None,
        }
    }

    pub fn language(&self) -> Option<&'static Language> {
        match self {
            Source::File(recipe) => Some(recipe.languages().ok()?[0]),
            Source::Binary(..) => Some(&RUST),
            Source::Command(_) => None,
        }
    }

    pub fn build(&self) -> Result<Program> {
        let built = match self {
            Source::File(recipe) if self.uses_library(recipe)? => {
                library::BfsCore::usual()?.added_to(recipe)?.build()
            }
            Source::File(recipe) => recipe.build(),
            Source::Binary(binary, options) => cargo::build(binary, options),
            Source::Command(words) => Ok(Program::command(words.clone())),
        };
        interrupt::check().and(built)
    }

    /// A Rust file may use `bfs_core` as a crate does. A bundle has its own copy.
    fn uses_library(&self, recipe: &Recipe) -> Result<bool> {
        if !self.language().is_some_and(Language::is_rust) || library::is_in(recipe) {
            return Ok(false);
        }
        let mut text = recipe.text.clone().map_or_else(|| read_text(&recipe.source), Ok)?;
        for module in recipe.companions.values() {
            text += &read_text(module)?;
        }
        Ok(text.contains("bfs_core") && !text.contains("mod bfs_core {"))
    }
}
