//! What to build, and how.

use super::origins::Origins;
use crate::language::Language;
use anyhow::Result;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// What a program checks while it runs.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Checks {
    #[default]
    None,
    Overflow,
    All,
}

#[derive(Clone, Default)]
pub struct Recipe {
    pub source: PathBuf,
    /// What to build in place of the text of that file.
    pub text: Option<String>,
    pub origins: Origins,
    /// By default it follows from the file's extension.
    pub language: Option<&'static Language>,
    /// Whether a named language may still fall back to another standard.
    pub may_fall_back: bool,
    pub checks: Checks,
    /// The macros of its judge, if that is not Baekjoon.
    pub macros: Option<&'static [&'static str]>,
    /// For a program that runs briefly: build fast instead of running fast.
    pub is_quick: bool,
    /// Files that are copied beside the source, such as headers, by the paths that they get there.
    pub companions: BTreeMap<PathBuf, PathBuf>,
    /// A folder with a companion in it, which is deleted once nothing holds it.
    pub kept_folder: Option<Arc<TempDir>>,
    /// More arguments for the compiler.
    pub flags: Vec<OsString>,
}

impl Recipe {
    pub fn of(source: &Path) -> Recipe {
        Recipe { source: source.into(), ..Recipe::default() }
    }

    /// How one of a problem's own programs is built.
    pub fn for_helper(mut self, is_right_solution: bool) -> Recipe {
        // Only a right solution is optimised, which makes the first wait much shorter.
        self.is_quick = !is_right_solution;
        if is_right_solution && self.may_fall_back {
            // It was accepted under a solution's standard. Under a newer one it can be wrong: since
            // C++20, `cin >> row` stops one character before the end of a `char` array.
            self.language = None;
        }
        self
    }

    pub fn add_companion(&mut self, file: &Path) {
        self.companions.insert(file.file_name().unwrap_or_default().into(), file.into());
    }

    /// The languages to try, in order.
    pub fn languages(&self) -> Result<Vec<&'static Language>> {
        let first = self.language.map_or_else(|| Language::of_file(&self.source), Ok)?;
        let falls_back = self.language.is_none() || self.may_fall_back;
        let newest = first.for_problems.iter().filter(|_| self.may_fall_back);
        let others = first.fallbacks.iter().chain(newest).filter(|_| falls_back);
        let others = others.map(|name| Language::named(name));
        [Ok(first)].into_iter().chain(others).collect()
    }

    /// The compiler's command line from the language table. A later flag overrules an earlier one.
    pub(super) fn build_line(&self, language: &Language) -> String {
        let quick = if self.is_quick { language.quick_build } else { "" };
        let checks = match self.checks {
            Checks::None => "",
            Checks::Overflow => language.overflow_checks,
            Checks::All => language.sanitize,
        };
        self.for_its_judge(&[language.build, language.system_flags, quick, checks].join(" "))
    }

    pub(super) fn for_its_judge(&self, line: &str) -> String {
        let Some(macros) = self.macros else { return line.into() };
        let replaced = |word: &str| match word.strip_prefix("-DBOJ") {
            Some(value) => macros.iter().map(|name| format!("-D{name}{value}")).join(" "),
            None => word.into(),
        };
        line.split(' ').filter(|word| !word.starts_with("-DONLINE_JUDGE")).map(replaced).join(" ")
    }
}
