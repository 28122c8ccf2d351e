//! Writes a new solution and its fixtures, whole or not at all.

use super::files::{skeleton, snapshot, File, Sample, Statement};
use super::place::Place;
use anyhow::{bail, Context, Result};
use judge_core::cases::valid_in;
use judge_core::run::interrupt;
use judge_core::text::{read_text, say};
use std::fs;
use std::path::Path;

/// Makes a solution to fill in, and says what to do next.
pub fn create_from(place: &Place, problem: &str, statement: &Statement) -> Result<()> {
    let saved = saved_cases(place, problem)?;
    let mut files = skeleton(place, problem, statement);
    files.extend(saved.iter().filter(|_| place.is_checkout()).map(|case| snapshot(problem, case)));
    write_all(place, problem, &files)?;

    let metadata = &statement.metadata;
    let has_cases = !statement.samples.is_empty() || !saved.is_empty();
    let next = match has_cases {
        false if statement.lacks_reference => place.command("test", problem) + " --reference FILE",
        _ => place.command("test", problem),
    };
    let counted =
        |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let mut cases = counted(statement.samples.len(), "sample");
    if !saved.is_empty() {
        cases += &format!(" and {}", counted(saved.len(), "saved case"));
    }
    let what =
        if place.is_checkout() && place.template.is_none() { "`solve`" } else { "the solution" };
    let needs_cases = !has_cases && metadata.baekjoon.is_none() && !metadata.is_interactive;
    let and_cases =
        if needs_cases { format!(", put cases in fixtures/{problem}") } else { String::new() };
    say(format!(
        "made {problem} with {cases}: write {what} in {}{and_cases}, then run `{next}`",
        place.source_of(problem)
    ));
    if statement.lacks_reference {
        eprintln!(
            "note: the fetched problem has no right solution, so the judge cannot answer new inputs; \
             name one of your own, however slow, with --reference"
        );
    }
    Ok(())
}

/// The cases that are in the problem's folder of fixtures before it has a solution, as after `hunt --save`.
fn saved_cases(place: &Place, problem: &str) -> Result<Vec<Sample>> {
    let folder = place.root.join("fixtures").join(problem);
    let cases = if folder.is_dir() { valid_in(&folder)? } else { Vec::new() };
    let samples =
        cases.iter().filter(|case| case.input.parent() == Some(&folder)).filter_map(|case| {
            let name = case.input.file_name()?.to_str()?.strip_suffix(".in")?.into();
            let input = String::from_utf8_lossy(&fs::read(&case.input).ok()?).into_owned();
            Some(Sample { name, input, answer: read_text(case.answer.as_ref()?).ok()? })
        });
    Ok(samples.collect())
}

/// The files are written aside first. The solution comes last, and in one step.
fn write_all(place: &Place, problem: &str, files: &[File]) -> Result<()> {
    place.check_free(problem)?;
    let root = &place.root;
    let home = place.home_of(problem);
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
        .and_then(|()| fs::create_dir_all(root.join(&home).with_file_name("")))
        .and_then(|()| put_in_place(&home));
    if moved.is_err() {
        fixtures.iter().for_each(|path| _ = fs::remove_file(root.join(path)));
        let _ = is_folder_new.then(|| fs::remove_dir(&folder));
    }
    moved.with_context(|| format!("cannot write {problem} and {}", folder.display()))?;
    place.declare(problem)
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
