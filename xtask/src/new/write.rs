//! Puts a new crate into the workspace, whole or not at all.

use super::files::{skeleton, File, Statement};
use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use std::fs;
use std::path::Path;

/// Names that Rust, Cargo's own folders, this workspace or Windows already use.
const RESERVED: &str = "alloc core proc_macro std test gen build deps examples incremental \
    docs fixtures program src target aux con nul prn";
const LONGEST_NAME: usize = 64;

/// Makes a crate to fill in, and says what to do next.
pub fn create_from(workspace: &Workspace, problem: &str, statement: &Statement) -> Result<()> {
    write_crate(workspace, problem, &skeleton(problem, statement)?)?;
    let metadata = &statement.metadata;
    let next = match statement.samples.len() {
        _ if metadata.is_interactive => "cargo xtask bundle",
        0 if metadata.baekjoon.is_none() => "cargo xtask bundle",
        _ => "cargo judge test",
    };
    let samples = match statement.samples.len() {
        1 => "1 sample".into(),
        count => format!("{count} samples"),
    };
    eprintln!("made {problem} with {samples}: write `solve` in {problem}/src/lib.rs, then run `{next} {problem}`");
    Ok(())
}

pub fn write_crate(workspace: &Workspace, problem: &str, files: &[File]) -> Result<()> {
    check_free(workspace, problem)?;
    let written = write_files(workspace.root(), files);
    if written.is_err() {
        for folder in folders_of(problem) {
            let _ = fs::remove_dir_all(workspace.root().join(folder));
        }
    }
    written
}

/// Fails unless a new crate can have the name `problem`.
pub fn check_free(workspace: &Workspace, problem: &str) -> Result<()> {
    for folder in folders_of(problem) {
        let is_free = workspace.root().join(&folder).symlink_metadata().is_err();
        ensure!(is_free, "{folder} exists already, so nothing was written");
    }
    check_name(workspace, problem).with_context(|| format!("a crate cannot be named {problem}"))
}

fn folders_of(problem: &str) -> [String; 2] {
    [problem.to_owned(), format!("fixtures/{problem}")]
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

fn write_files(root: &Path, files: &[File]) -> Result<()> {
    for (path, contents) in files {
        let path = root.join(path);
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
