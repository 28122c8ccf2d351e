//! A new problem crate from the template.

use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::Path;

/// Paths and contents. `PROBLEM` stands for the crate's name in both.
const FILES: [(&str, &str); 7] = [
    ("PROBLEM/src/lib.rs", include_str!("../template/lib.rs.txt")),
    ("PROBLEM/src/main.rs", include_str!("../template/main.rs.txt")),
    ("PROBLEM/Cargo.toml", include_str!("../template/Cargo.toml.txt")),
    ("PROBLEM/tests/fixtures.rs", include_str!("../template/fixtures.rs.txt")),
    (
        "PROBLEM/tests/snapshots/fixtures__fixture@example.in.snap",
        include_str!("../template/example.snap.txt"),
    ),
    ("fixtures/PROBLEM/example.in", "3 4\n1011\n1110\n0011\n"),
    ("fixtures/PROBLEM/example.out", "6\n"),
];

pub fn create(root: &Path, problem: &str) -> Result<()> {
    for folder in [problem.to_owned(), format!("fixtures/{problem}")] {
        let is_free = root.join(&folder).symlink_metadata().is_err();
        ensure!(is_free, "{folder} exists already, so nothing was written");
    }
    for (path, contents) in FILES {
        let path = root.join(path.replace("PROBLEM", problem));
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(&path, contents.replace("PROBLEM", problem)))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    eprintln!("made {problem}: edit {problem}/src/lib.rs and fixtures/{problem}, then run `cargo test -p {problem}`");
    Ok(())
}
