//! All that is kept between runs: builds, inputs, answers and the bundler's indexes.
//!
//! Each *entry* is a folder. Most are named by a hash of what they depend on. A build is also checked
//! against the files that it read, and Cargo keeps its own two folders up to date.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::cell::{Cell, OnceCell};
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;
use walkdir::WalkDir;

/// Beyond this size, the entries that were unused for longest are removed.
const MOST_BYTES: u64 = 2 << 30;
/// One run of the judge adds no more results than this.
const MOST_NEW_BYTES: usize = 256 << 20;
const LOCK: &str = "lock";
const SCRATCH: &str = ".tmp";
/// A scratch folder this old was left by a judge that was killed.
const ABANDONED: Duration = Duration::from_secs(7 * 24 * 3600);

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
    folder: PathBuf,
    most_bytes: u64,
}

impl Store {
    /// The one in `BOJ_JUDGE_CACHE`, or else among the user's caches.
    pub fn open() -> Result<Store> {
        let named = std::env::var_os("BOJ_JUDGE_CACHE").filter(|name| !name.is_empty());
        let usual = || dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("boj-judge");
        let folder = std::path::absolute(named.map_or_else(usual, PathBuf::from))?.join("store");
        Ok(Store { folder, most_bytes: MOST_BYTES })
    }

    /// The folder of the entry `key`, if there is one.
    pub fn find(&self, key: &str) -> Option<PathBuf> {
        let entry = self.folder.join(key);
        let _ = File::open(&entry).and_then(|used| used.set_modified(SystemTime::now()));
        entry.is_dir().then_some(entry)
    }

    /// The folder of the entry `key`. If there is none, `fill` writes its files into an empty
    /// folder, which becomes the entry in one step.
    pub fn find_or_make(
        &self,
        key: &str,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        if let Some(entry) = self.find(key) {
            return Ok(entry);
        }
        let scratch = self.scratch()?;
        self.remove_old_entries();
        fill(scratch.path())?;
        let entry = self.folder.join(key);
        // If this fails, another process has just made the same entry.
        let _ = fs::rename(scratch.path(), &entry);
        Ok(entry)
    }

    /// The entry `key` for this process alone, until the lock is dropped. Others wait, and leave it there.
    pub fn hold(&self, key: &str) -> Result<(PathBuf, File)> {
        loop {
            let entry = self.find_or_make(key, |_| Ok(()))?;
            let lock = File::create(entry.join(LOCK));
            let lock = lock.with_context(|| format!("cannot write in {}", entry.display()))?;
            // Some file systems have no locks.
            let _ = lock.lock();
            // Another process may have removed it while this one waited.
            if entry.join(LOCK).exists() {
                return Ok((entry, lock));
            }
        }
    }

    pub fn remove(&self, key: &str) {
        let _ = fs::remove_dir_all(self.folder.join(key));
    }

    /// A folder for this process alone, on the same disk as the entries.
    pub fn scratch(&self) -> Result<TempDir> {
        fs::create_dir_all(&self.folder)
            .and_then(|()| tempfile::Builder::new().prefix(SCRATCH).tempdir_in(&self.folder))
            .with_context(|| {
                format!("cannot write in {}; set BOJ_JUDGE_CACHE", self.folder.display())
            })
    }

    fn remove_old_entries(&self) {
        let last_use =
            |entry: &fs::DirEntry| entry.metadata().and_then(|facts| facts.modified()).ok();
        let entries = self.folder.read_dir().into_iter().flatten().flatten();
        let mut bytes = 0;
        for entry in entries.sorted_by_cached_key(|entry| Reverse(last_use(entry))) {
            let is_old = if entry.file_name().to_string_lossy().starts_with(SCRATCH) {
                last_use(&entry).and_then(|time| time.elapsed().ok()) > Some(ABANDONED)
            } else {
                bytes += bytes_in(&entry.path());
                bytes > self.most_bytes
            };
            let lock = File::open(entry.path().join(LOCK));
            if is_old
                && !lock
                    .as_ref()
                    .is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
            {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}

/// The size of all the files below `folder`.
pub fn bytes_in(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).into_iter().flatten().flat_map(|entry| entry.metadata());
    entries.filter(fs::Metadata::is_file).map(|file| file.len()).sum()
}

/// One entry with the many small results of a problem's own programs.
pub struct Results {
    store: Store,
    entry: String,
    folder: OnceCell<Option<PathBuf>>,
    new_bytes: Cell<usize>,
}

impl Results {
    pub fn of(store: Store, problem: &str) -> Results {
        let entry = format!("results-{}", fingerprint(problem));
        Results { store, entry, folder: OnceCell::new(), new_bytes: Cell::new(0) }
    }

    /// A file ends with the fingerprint of the rest, so one that is damaged counts as none.
    pub fn get(&self, key: impl Hash) -> Option<Vec<u8>> {
        let mut result = fs::read(self.file(key)?).ok()?;
        let seal = result.split_off(result.len().checked_sub(fingerprint(()).len())?);
        (seal == fingerprint(&result[..]).as_bytes()).then_some(result)
    }

    /// If the result cannot be kept, it will only be made again.
    pub fn keep(&self, key: impl Hash, result: &[u8]) {
        self.new_bytes.set(self.new_bytes.get() + result.len());
        if let Some(file) = self.file(key).filter(|_| self.new_bytes.get() <= MOST_NEW_BYTES) {
            let _ = fs::write(file, [result, fingerprint(result).as_bytes()].concat());
        }
    }

    fn file(&self, key: impl Hash) -> Option<PathBuf> {
        let folder =
            self.folder.get_or_init(|| self.store.find_or_make(&self.entry, |_| Ok(())).ok());
        Some(folder.as_ref()?.join(fingerprint(key)))
    }
}

#[test]
fn the_entries_that_were_unused_for_longest_go_first() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store { folder: folder.path().into(), most_bytes: 25 };
    let make = |key| store.find_or_make(key, |entry| Ok(fs::write(entry.join("file"), [0; 10])?));
    for key in ["used", "unused", "third"] {
        make(key).unwrap();
    }
    File::open(folder.path().join("unused")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let (held, _lock) = store.hold("held").unwrap();
    fs::write(held.join("file"), [0; 10]).unwrap();
    File::open(&held).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    make("new").unwrap();
    assert!(held.is_dir());
    assert!(store.find_or_make("failed", |_| anyhow::bail!("no")).is_err());
    let kept = ["unused", "new", "failed"].map(|key| store.find(key).is_some());
    assert_eq!(kept, [false, true, false]);
}

#[test]
fn a_result_is_missing_if_its_key_differs_or_its_file_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let results = Results::of(Store { folder: folder.path().into(), most_bytes: MOST_BYTES }, "p");
    results.keep(1, &[10]);
    assert_eq!([results.get(1), results.get(2)], [Some(vec![10]), None]);
    fs::write(results.file(1).unwrap(), [b'x'; 17]).unwrap();
    assert_eq!(results.get(1), None);
}
