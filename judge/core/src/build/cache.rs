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
use crate::store::cache_folder;
use crate::text::read_bytes;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// The builds that are kept. Those unused for longest go first.
const MOST_KEPT: usize = 300;
/// A scratch folder this old was left by a judge that was killed.
const ABANDONED: Duration = Duration::from_secs(7 * 24 * 3600);
const SCRATCH: &str = ".tmp";
/// In a build's folder: the lines of its `Record`, and then its seal.
const RECORD: &str = "build.txt";
/// Where the language table has a compiler list the files that it read.
const INPUTS: &str = "inputs.d";

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn open() -> Result<Cache> {
        let cache = Cache { folder: cache_folder()?.join("builds") };
        fs::create_dir_all(&cache.folder).with_context(|| cache.advice())?;
        Ok(cache)
    }

    pub fn scratch(&self) -> Result<TempDir> {
        tempfile::Builder::new()
            .prefix(SCRATCH)
            .tempdir_in(&self.folder)
            .with_context(|| self.advice())
    }

    /// A copy of the build under `key` with its seal, if there is one that still holds.
    pub fn take_copy(&self, key: &str) -> Option<(TempDir, Record, String)> {
        let kept = self.folder.join(key);
        let copy = self.scratch().ok()?;
        copy_files(&kept, copy.path()).ok()?;
        let text = fs::read_to_string(copy.path().join(RECORD)).ok()?;
        let (attempt, file, class, _) = text.split('\n').collect_tuple()?;
        let record =
            Record { attempt: attempt.parse().ok()?, file: file.into(), class: class.into() };
        let _ = File::open(&kept).and_then(|used| used.set_modified(SystemTime::now()));
        (sealed(&record, copy.path()).ok()? == text).then_some((copy, record, text))
    }

    /// Keeps a copy of `build` under `key`, and returns its seal.
    pub fn keep(&self, key: &str, build: &Path, record: &Record) -> Result<String> {
        let copy = self.scratch()?;
        let seal = sealed(record, build).with_context(|| self.advice())?;
        copy_files(build, copy.path())
            .and_then(|()| fs::write(copy.path().join(RECORD), &seal))
            .with_context(|| self.advice())?;
        // If these fail, another judge is keeping the same build right now.
        let _ = fs::remove_dir_all(self.folder.join(key));
        let _ = fs::rename(copy.path(), self.folder.join(key));
        self.forget_old_builds();
        Ok(seal)
    }

    fn advice(&self) -> String {
        format!("cannot keep builds in {}; set BOJ_JUDGE_CACHE", self.folder.display())
    }

    fn forget_old_builds(&self) {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let (scratch, builds): (Vec<_>, Vec<_>) =
            entries.partition(|entry| entry.file_name().to_string_lossy().starts_with(SCRATCH));
        let last_use =
            |entry: &fs::DirEntry| entry.metadata().and_then(|folder| folder.modified()).ok();
        let is_abandoned = |entry: &fs::DirEntry| {
            last_use(entry).and_then(|time| time.elapsed().ok()).is_some_and(|age| age > ABANDONED)
        };
        let builds = builds.into_iter().filter(|entry| entry.path().join(RECORD).exists());
        let oldest = builds.sorted_by_cached_key(|entry| Reverse(last_use(entry))).skip(MOST_KEPT);
        for old in oldest.chain(scratch.into_iter().filter(is_abandoned)) {
            let _ = fs::remove_dir_all(old.path());
        }
    }
}

pub fn key(recipe: &Recipe, languages: &[&Language], text: &str) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    let lines = languages.iter().map(|language| recipe.build_line(language)).collect_vec();
    (text, lines, &recipe.flags, tools::version(languages[0])?).hash(&mut hasher);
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
    Ok(format!("{:016x}", hasher.finish()))
}

/// The text of the record of `build`, with the seal as things stand now.
fn sealed(record: &Record, build: &Path) -> io::Result<String> {
    let lines = format!("{}\n{}\n{}", record.attempt, record.file, record.class);
    let mut hasher = DefaultHasher::new();
    lines.hash(&mut hasher);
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
    Ok(format!("{lines}\n{:016x}", hasher.finish()))
}

/// The files after the colon of the first rule for make in `text`.
fn prerequisites(text: &str) -> Vec<String> {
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
