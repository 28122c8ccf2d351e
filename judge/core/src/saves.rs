//! Notices that a file was saved, by looking again and again.
//!
//! A system's events would not do: under WSL, an edit from Windows raises none, and neither does one on
//! a network drive.

use crate::language::Language;
use std::collections::BTreeSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use walkdir::{DirEntry, WalkDir};

const SHORTEST_PAUSE: Duration = Duration::from_millis(80);
/// A pause is this many times as long as a look, so that many files do not keep a CPU busy.
const PAUSE_PER_LOOK: u32 = 4;

/// When the program that starts from `file` was last saved. A `main.rs` has all the files beside it,
/// but for other programs.
pub fn saved_at(file: &Path) -> Option<SystemTime> {
    let folder = file.with_file_name("");
    let is_part = |entry: &DirEntry| entry.path() != folder.join("bin");
    let beside = (file.ends_with("main.rs") && file.is_absolute())
        .then(|| WalkDir::new(&folder).into_iter().filter_entry(is_part));
    let beside = beside.into_iter().flatten().flatten().map(DirEntry::into_path);
    let files = beside.filter(|other| other.extension() == file.extension()).chain([file.into()]);
    files.filter_map(|file| file.metadata().ok()?.modified().ok()).max()
}

#[derive(Default)]
pub struct Watched {
    /// Files, and folders with all that is below them.
    pub paths: Vec<PathBuf>,
    /// Of these, only the source files at the top count.
    pub folders_of_sources: Vec<PathBuf>,
    /// Of these folders, only the list of names counts.
    pub listed: Vec<PathBuf>,
    time_of_last_look: Duration,
}

impl Watched {
    /// A number that changes with the files.
    pub fn look(&mut self) -> u64 {
        let started = Instant::now();
        // Editors and Cargo keep files of their own among the user's.
        let is_users = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0
                || !(name.starts_with(['.', '#']) || name.ends_with('~') || name == "target")
        };
        let below = |walk: WalkDir| {
            walk.follow_links(true)
                .into_iter()
                .filter_entry(is_users)
                .flatten()
                .map(DirEntry::into_path)
        };
        let sources = BTreeSet::from_iter(&self.folders_of_sources)
            .into_iter()
            .flat_map(|folder| below(WalkDir::new(folder).max_depth(1)));
        let others = self.paths.iter().flat_map(|path| below(WalkDir::new(path)));
        let mut hasher = DefaultHasher::new();
        for folder in &self.listed {
            folder.metadata().and_then(|facts| facts.modified()).ok().hash(&mut hasher);
        }
        // While gcc links, it keeps an empty C file in the temporary folder, which may be this one.
        let is_source = |file: &PathBuf| {
            Language::of_file(file).is_ok() && file.metadata().is_ok_and(|facts| facts.len() > 0)
        };
        for file in BTreeSet::from_iter(sources.filter(is_source).chain(others)) {
            let Some(facts) = file.metadata().ok().filter(fs::Metadata::is_file) else { continue };
            (file, facts.len(), facts.modified().ok()).hash(&mut hasher);
            // This changes even if a file with the same date takes its place.
            #[cfg(unix)]
            std::os::unix::fs::MetadataExt::ctime_nsec(&facts).hash(&mut hasher);
        }
        self.time_of_last_look = started.elapsed();
        hasher.finish()
    }

    pub fn look_after_a_pause(&mut self) -> u64 {
        std::thread::sleep(SHORTEST_PAUSE.max(self.time_of_last_look * PAUSE_PER_LOOK));
        self.look()
    }
}
