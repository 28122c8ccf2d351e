//! The builds that are kept.
//!
//! A build's *key* covers what is known before it is made: the text, the flags and the compiler.
//! Its *seal* covers the rest: its own files, and all that the compiler says it read. A build whose
//! seal no longer matches is made again. A judge checks and runs a copy of its own, so another one
//! may replace or remove the kept build at any time.

use super::compile::Record;
use super::recipe::Recipe;
use super::tools;
use crate::language::Language;
use crate::store::Store;
use crate::text::read_bytes;
use anyhow::Result;
use itertools::Itertools;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// In a build's folder: its `Record` and its seal, as JSON.
const RECORD: &str = "build.json";
/// Where the language table has a compiler list the files that it read.
const INPUTS: &str = "inputs.d";

/// A copy of the build under `key` with its seal, if there is one that still holds.
pub fn take_copy(store: &Store, key: &str) -> Option<(TempDir, Record, String)> {
    let kept = store.find(key)?;
    let copy = store.scratch().ok()?;
    copy_files(&kept, copy.path()).ok()?;
    let text = fs::read(copy.path().join(RECORD)).ok()?;
    let (record, seal): (Record, String) = serde_json::from_slice(&text).ok()?;
    (seal_of(&record, copy.path()).ok()? == seal).then_some((copy, record, seal))
}

/// Keeps a copy of `build` under `key`, and returns its seal.
pub fn keep(store: &Store, key: &str, build: &Path, record: &Record) -> Result<String> {
    let seal = seal_of(record, build)?;
    store.remove(key);
    store.find_or_make(key, |entry| {
        copy_files(build, entry)?;
        Ok(fs::write(entry.join(RECORD), serde_json::to_vec(&(record, &seal))?)?)
    })?;
    Ok(seal)
}

pub fn key(recipe: &Recipe, languages: &[&Language], text: &str) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    let lines = languages.iter().map(|language| recipe.build_line(language)).collect_vec();
    let name = languages[0].is_rust().then_some(&recipe.source);
    (text, lines, name, &recipe.flags, tools::version(languages[0])?).hash(&mut hasher);
    for (name, original) in &recipe.companions {
        (name, read_bytes(original)?).hash(&mut hasher);
    }
    // A new file on a search path can hide one that the last build read, and the linker lists nothing.
    for variable in languages[0].search_paths {
        let folders = tools::search_path(variable);
        (variable, &folders).hash(&mut hasher);
        let listing = |folder: &PathBuf| WalkDir::new(folder).max_depth(2).sort_by_file_name();
        for entry in
            folders.iter().flat_map(listing).flatten().filter(|entry| !entry.file_type().is_dir())
        {
            let stamp = entry.metadata().ok().map(|file| (file.len(), file.modified().ok()));
            (entry.path(), stamp).hash(&mut hasher);
        }
    }
    Ok(format!("build-{:016x}", hasher.finish()))
}

/// The seal of `build` as things stand now.
fn seal_of(record: &Record, build: &Path) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    record.hash(&mut hasher);
    for file in files_of(build) {
        let file = file?;
        if file.file_name() != RECORD {
            let permissions = format!("{:?}", file.metadata()?.permissions());
            (file.path().strip_prefix(build).ok(), permissions, fs::read(file.path())?)
                .hash(&mut hasher);
        }
    }
    let rule = fs::read(build.join(INPUTS)).unwrap_or_default();
    let rule = String::from_utf8_lossy(&rule);
    for input in prerequisites(&rule) {
        fs::read(build.join(input)).ok().hash(&mut hasher);
    }
    // rustc adds the variables that `env!` read.
    for variable in rule.lines().filter_map(|line| line.strip_prefix("# env-dep:")) {
        variable.split('=').next().map(std::env::var_os).hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// The files after the colon of the first rule for make in `text`.
pub fn prerequisites(text: &str) -> Vec<String> {
    let joined = text.replace("\r\n", "\n").replace("\\\n", " ").replace("\\ ", "\0");
    let files = joined.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default().1;
    let unescape = |file: &str| file.replace('\0', " ").replace("\\#", "#").replace("$$", "$");
    files.split(' ').filter(|file| !file.is_empty()).map(unescape).collect()
}

fn files_of(build: &Path) -> impl Iterator<Item = io::Result<DirEntry>> {
    let entries = WalkDir::new(build).follow_links(true).sort_by_file_name().into_iter();
    entries.filter_ok(|entry| entry.file_type().is_file()).map(|entry| Ok(entry?))
}

fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for file in files_of(from) {
        let file = file?.into_path();
        let copy = to.join(file.strip_prefix(from).map_err(io::Error::other)?);
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::copy(file, copy)?;
    }
    Ok(())
}

#[test]
fn a_rule_for_make_names_its_files() {
    let rule = "solution: Main.cpp /my\\ headers/a.h \\\n C:\\b\\#.h\n\nMain.cpp:\n";
    assert_eq!(prerequisites(rule), ["Main.cpp", "/my headers/a.h", "C:\\b#.h"]);
}
