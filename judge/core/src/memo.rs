//! The results of a problem's own programs, kept between runs of the judge.
//!
//! A result is kept under a key that covers all that it depends on, so it is never stale.

use crate::store::{cache_folder, fingerprint, Store};
use anyhow::Result;
use std::cell::{Cell, OnceCell};
use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

/// For all problems together. Those that were unused for longest go first.
const MOST_BYTES: u64 = 1 << 30;
/// One run of the judge adds no more than this.
const MOST_NEW_BYTES: usize = 256 << 20;

pub struct Memo {
    store: Store,
    /// The entry of the store that has this problem's results.
    entry: String,
    writable: OnceCell<Option<PathBuf>>,
    new_bytes: Cell<usize>,
}

impl Memo {
    pub fn of(problem: &str) -> Result<Memo> {
        let store = Store { folder: cache_folder()?.join("inputs"), most_bytes: MOST_BYTES };
        let entry = fingerprint(problem);
        store.find(&entry);
        Ok(Memo { store, entry, writable: OnceCell::new(), new_bytes: Cell::new(0) })
    }

    /// The result that is kept under `key`, or else what `make` gives. An error is never kept.
    pub fn get_or(
        &self,
        key: impl Hash,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        if let Some(kept) = self.get(&key) {
            return Ok(kept);
        }
        let result = make()?;
        self.keep(key, &result);
        Ok(result)
    }

    /// A file ends with the fingerprint of the rest, so one that is damaged counts as none.
    pub fn get(&self, key: impl Hash) -> Option<Vec<u8>> {
        let mut result =
            fs::read(self.store.folder.join(&self.entry).join(fingerprint(key))).ok()?;
        let seal = result.split_off(result.len().checked_sub(fingerprint(()).len())?);
        (seal == fingerprint(&result[..]).as_bytes()).then_some(result)
    }

    /// If the result cannot be kept, it will only be made again.
    pub fn keep(&self, key: impl Hash, result: &[u8]) {
        self.new_bytes.set(self.new_bytes.get() + result.len());
        if let Some(folder) = self.writable().filter(|_| self.new_bytes.get() <= MOST_NEW_BYTES) {
            let _ = fs::write(
                folder.join(fingerprint(key)),
                [result, fingerprint(result).as_bytes()].concat(),
            );
        }
    }

    /// The first call also makes room.
    fn writable(&self) -> Option<&Path> {
        self.writable.get_or_init(|| self.store.insert(&self.entry, |_| Ok(())).ok()).as_deref()
    }
}

#[test]
fn a_result_is_made_again_if_its_key_differs_or_its_file_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store { folder: folder.path().into(), most_bytes: MOST_BYTES };
    let memo =
        Memo { store, entry: "p".into(), writable: OnceCell::new(), new_bytes: Cell::new(0) };
    let get = |key: u8, fresh: u8| memo.get_or(key, || Ok(vec![fresh])).unwrap();
    assert_eq!([get(1, 10), get(1, 11), get(2, 12)], [[10], [10], [12]]);
    fs::write(folder.path().join("p").join(fingerprint(1_u8)), [b'x'; 17]).unwrap();
    assert_eq!(get(1, 13), [13]);
}
