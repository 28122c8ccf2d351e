//! A file that ties the two runs of an exchange together. It grows while the interactor works, so
//! that the solution is not idle then. Both runs end when it is removed.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;

pub fn beat(file: &Path) {
    let _ = OpenOptions::new().append(true).open(file).and_then(|mut file| file.write_all(b"."));
}

/// The number of beats so far, unless the runs must end.
pub fn count(file: &Path) -> Option<u64> {
    Some(fs::metadata(file).ok()?.len())
}
