//! A new problem crate, from a name, a fetched problem's number, or a page in the browser.

mod files;
mod http;
pub mod listen;
mod number;
mod page;
mod write;

use crate::workspace::Workspace;
use anyhow::Result;
use judge_core::fetched;
use judge_core::name::baekjoon_number;

/// A fetched problem gets a skeleton with its samples, and any other a working example.
pub fn create(workspace: &Workspace, problem: &str) -> Result<()> {
    write::check_free(workspace, problem)?;
    let mut why_no_samples = None;
    if let Some(number) = baekjoon_number(problem) {
        match fetched::find(number) {
            Ok(folder) => {
                return write::create_from(workspace, problem, &number::statement(number, &folder)?)
            }
            Err(error) => why_no_samples = Some(error),
        }
    }
    // The maze solver would fail the cases that were saved for another problem.
    let saved = write::saved_cases(workspace, problem)?;
    if !saved.is_empty() && saved.iter().all(|case| case.name != "example") {
        return write::create_from(workspace, problem, &files::Statement::default());
    }
    write::write_crate(workspace, problem, &files::working_example(problem))?;
    eprintln!("made {problem}: edit {problem}/src/lib.rs and fixtures/{problem}, then run `cargo test -p {problem}`");
    if let Some(reason) = why_no_samples {
        eprintln!("note: it starts as a maze solver, not from its own samples, since {reason}");
    }
    Ok(())
}
