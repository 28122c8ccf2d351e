//! Results that are kept between runs, each in a folder that is named by all that it depends on.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// `BOJ_JUDGE_CACHE`, or else a folder among the user's caches.
pub fn cache_folder() -> Result<PathBuf> {
    let named = std::env::var_os("BOJ_JUDGE_CACHE").filter(|name| !name.is_empty());
    let usual = || dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("boj-judge");
    Ok(std::path::absolute(named.map_or_else(usual, PathBuf::from))?)
}

/// A name that changes whenever `value` does.
pub fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Changes whenever the running program is built again, and with it the way that results are made.
pub fn own_version() -> Result<impl Hash> {
    let program = std::env::current_exe()?.metadata()?;
    Ok((program.len(), program.modified()?))
}

pub struct Store {
    pub folder: PathBuf,
    /// Beyond this size, the entries that were unused for longest are removed.
    pub most_bytes: u64,
}

impl Store {
    /// The folder of the entry `key`, if there is one.
    pub fn find(&self, key: &str) -> Option<PathBuf> {
        let entry = self.folder.join(key);
        let _ = File::open(&entry).and_then(|used| used.set_modified(SystemTime::now()));
        entry.is_dir().then_some(entry)
    }

    /// Makes the entry `key`, whole or not at all. `fill` writes its files into an empty folder.
    pub fn insert(&self, key: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let scratch = fs::create_dir_all(&self.folder)
            .and_then(|()| tempfile::tempdir_in(&self.folder))
            .with_context(|| format!("cannot write in {}", self.folder.display()))?;
        self.remove_old_entries();
        fill(scratch.path())?;
        let entry = self.folder.join(key);
        // If this fails, another process has just made the same entry.
        let _ = fs::rename(scratch.path(), &entry);
        Ok(entry)
    }

    pub fn remove(&self, key: &str) {
        let _ = fs::remove_dir_all(self.folder.join(key));
    }

    fn remove_old_entries(&self) {
        let listing = |folder: &Path| folder.read_dir().into_iter().flatten().flatten();
        let last_use = |entry: &fs::DirEntry| entry.metadata().and_then(|own| own.modified()).ok();
        let mut bytes = 0;
        for entry in listing(&self.folder).sorted_by_cached_key(|entry| Reverse(last_use(entry))) {
            let files = listing(&entry.path()).flat_map(|file| file.metadata());
            bytes += files.map(|file| file.len()).sum::<u64>();
            if bytes > self.most_bytes {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}

#[test]
fn the_entries_that_were_unused_for_longest_go_first() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store { folder: folder.path().into(), most_bytes: 25 };
    let insert = |key| store.insert(key, |entry| Ok(fs::write(entry.join("file"), [0; 10])?));
    for key in ["used", "unused", "third"] {
        insert(key).unwrap();
    }
    File::open(folder.path().join("unused")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    insert("new").unwrap();
    assert!(store.insert("failed", |_| anyhow::bail!("no")).is_err());
    let kept = ["unused", "new", "failed"].map(|key| store.find(key).is_some());
    assert_eq!(kept, [false, true, false]);
}
