//! Puts a new crate into the workspace, whole or not at all.

use super::files::{skeleton, snapshot, File, Sample, Statement};
use crate::workspace::Workspace;
use anyhow::{bail, ensure, Context, Result};
use judge_core::cases::files_in;
use judge_core::metadata;
use judge_core::run::interrupt;
use judge_core::text::read_text;
use std::fs;
use std::path::{Path, PathBuf};

/// Names that Rust, Cargo's own folders, this workspace or Windows already use.
const RESERVED: &str = "alloc core proc_macro std test gen build deps examples incremental \
    docs fixtures program src target aux con nul prn";
const LONGEST_NAME: usize = 64;

/// Makes a crate to fill in, and says what to do next.
pub fn create_from(workspace: &Workspace, problem: &str, statement: &Statement) -> Result<()> {
    let saved = saved_cases(workspace, problem)?;
    let mut files = skeleton(problem, statement)?;
    files.extend(saved.iter().map(|case| snapshot(problem, case)));
    write_crate(workspace, problem, &files)?;

    let metadata = &statement.metadata;
    let has_cases = !statement.samples.is_empty() || !saved.is_empty();
    let next = match has_cases {
        _ if metadata.is_interactive => format!("cargo xtask bundle {problem}"),
        false if statement.lacks_reference => {
            format!("cargo judge test {problem} --reference FILE")
        }
        false if metadata.baekjoon.is_none() => format!("cargo xtask bundle {problem}"),
        _ => format!("cargo judge test {problem}"),
    };
    let counted =
        |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let mut cases = counted(statement.samples.len(), "sample");
    if !saved.is_empty() {
        cases += &format!(" and {}", counted(saved.len(), "saved case"));
    }
    eprintln!(
        "made {problem} with {cases}: write `solve` in {problem}/src/lib.rs, then run `{next}`"
    );
    if statement.lacks_reference {
        eprintln!(
            "note: the fetched problem has no right solution, so the judge cannot answer new inputs; \
             name one of your own, however slow, with --reference"
        );
    }
    Ok(())
}

/// The cases that are in the problem's folder of fixtures before it has a crate, as after `hunt --save`.
pub fn saved_cases(workspace: &Workspace, problem: &str) -> Result<Vec<Sample>> {
    let folder = workspace.root().join("fixtures").join(problem);
    let inputs = if folder.is_dir() { files_in(&folder, 1)? } else { Vec::new() };
    let as_sample = |file: &PathBuf| {
        let name = file.file_name()?.to_str()?.strip_suffix(".in")?.into();
        let input = String::from_utf8_lossy(&fs::read(file).ok()?).into_owned();
        Some(Sample { name, input, answer: read_text(&file.with_extension("out")).ok()? })
    };
    Ok(inputs.iter().filter_map(as_sample).collect())
}

/// The files are written aside first. The crate's folder comes last, and in one step.
pub fn write_crate(workspace: &Workspace, problem: &str, files: &[File]) -> Result<()> {
    check_free(workspace, problem)?;
    let root = workspace.root();
    let fixtures = Vec::from_iter(
        files.iter().map(|(path, _)| path).filter(|path| path.starts_with("fixtures/")),
    );
    if let Some(taken) = fixtures.iter().find(|path| root.join(path).symlink_metadata().is_ok()) {
        bail!("fixtures/{problem} exists already, with {taken}, so nothing was written");
    }
    // From here on, Ctrl-C waits until the crate is whole.
    interrupt::lifeline()?;
    let scratch = tempfile::Builder::new().prefix(".new-").tempdir_in(root)?;
    write_files(scratch.path(), files)?;
    let folder = root.join("fixtures").join(problem);
    let is_folder_new = !folder.exists();
    let put_in_place = |path: &str| fs::rename(scratch.path().join(path), root.join(path));
    let moved = fs::create_dir_all(&folder)
        .and_then(|()| fixtures.iter().try_for_each(|path| put_in_place(path)))
        .and_then(|()| put_in_place(problem));
    if moved.is_err() {
        fixtures.iter().for_each(|path| _ = fs::remove_file(root.join(path)));
        let _ = is_folder_new.then(|| fs::remove_dir(&folder));
    }
    moved.with_context(|| format!("cannot write {problem} and {}", folder.display()))
}

/// Fails unless a new crate can have the name `problem`.
pub fn check_free(workspace: &Workspace, problem: &str) -> Result<()> {
    let exists = |path: &str| workspace.root().join(path).symlink_metadata().is_ok();
    ensure!(!exists(problem), "{problem} exists already, so nothing was written");
    ensure!(
        !exists(&format!("fixtures/{problem}/{}", metadata::FILE)),
        "fixtures/{problem} exists already, with its {}, so nothing was written",
        metadata::FILE
    );
    check_name(workspace, problem).with_context(|| format!("a crate cannot be named {problem}"))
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
