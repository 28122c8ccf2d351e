//! A new problem crate from the template.

use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::Path;

/// Paths and contents. `PROBLEM` stands for the crate's name, and `LIBRARY` for that name in code.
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

/// Names that Rust, Cargo's own folders, this workspace or Windows already use.
const RESERVED: &str = "alloc core proc_macro std test gen build deps examples incremental \
    docs fixtures program src target aux con nul prn";
const LONGEST_NAME: usize = 64;

pub fn create(workspace: &Workspace, problem: &str) -> Result<()> {
    let root = workspace.root();
    let folders = [problem.to_owned(), format!("fixtures/{problem}")];
    for folder in &folders {
        let is_free = root.join(folder).symlink_metadata().is_err();
        ensure!(is_free, "{folder} exists already, so nothing was written");
    }
    check_name(workspace, problem).with_context(|| format!("a crate cannot be named {problem}"))?;
    if let Err(error) = write_files(root, problem) {
        folders.iter().for_each(|folder| drop(fs::remove_dir_all(root.join(folder))));
        return Err(error);
    }
    eprintln!("made {problem}: edit {problem}/src/lib.rs and fixtures/{problem}, then run `cargo test -p {problem}`");
    Ok(())
}

fn check_name(workspace: &Workspace, problem: &str) -> Result<()> {
    let in_code = problem.replace('-', "_");
    ensure!(problem.len() <= LONGEST_NAME, "it has more than {LONGEST_NAME} characters");
    ensure!(syn::parse_str::<syn::Ident>(&in_code).is_ok(), "that is a keyword of Rust");
    let is_device = matches!(
        problem.as_bytes(),
        [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    let is_reserved = is_device || RESERVED.split_whitespace().any(|name| name == in_code);
    ensure!(!is_reserved, "Rust, Cargo, Windows or this workspace reserves that name");
    let is_taken = workspace.taken_names().iter().any(|name| name.replace('-', "_") == in_code);
    ensure!(!is_taken, "this workspace already uses a package of that name");
    Ok(())
}

fn write_files(root: &Path, problem: &str) -> Result<()> {
    for (path, contents) in FILES {
        let path = root.join(path.replace("PROBLEM", problem));
        let contents =
            contents.replace("PROBLEM", problem).replace("LIBRARY", &problem.replace('-', "_"));
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
