//! A statement from a fetched problem.

use super::files::{Sample, Statement};
use anyhow::{ensure, Context, Result};
use judge_core::build::Program;
use judge_core::cases::{lower_name, StoredCase};
use judge_core::checker;
use judge_core::folder::ProblemFolder;
use judge_core::metadata::Metadata;
use judge_core::text::read_text;
use std::cell::LazyCell;
use std::fs::File;
use std::path::Path;
use std::process::Stdio;

/// If a problem has no samples, so many of its other inputs stand in, if they are small.
const MOST_STAND_INS: usize = 3;
const SMALL_BYTES: u64 = 10_000;
/// What a right solution gets for a sample.
const MEGABYTES: u64 = 2048;

pub fn statement(number: &str, folder: &Path) -> Result<Statement> {
    let folder = ProblemFolder::open(folder)?;
    let reference = LazyCell::new(|| build_reference(&folder));
    let mut samples = Vec::new();
    for case in sample_cases(&folder)? {
        let answer = match &case.answer {
            Some(file) => read_text(file),
            None => reference
                .as_ref()
                .context("no right solution builds")
                .and_then(|program| answer_of(program, &case.input)),
        };
        match answer {
            Ok(answer) => {
                let name = format!("sample_{}", samples.len() + 1);
                samples.push(Sample { name, input: read_text(&case.input)?, answer });
            }
            Err(error) => eprintln!("warning: {} is left out: {error:#}", case.input.display()),
        }
    }
    Ok(Statement {
        metadata: Metadata { baekjoon: Some(number.into()), ..folder.metadata.clone() },
        samples,
    })
}

fn sample_cases(folder: &ProblemFolder) -> Result<Vec<StoredCase>> {
    let is_sample = |case: &StoredCase| lower_name(&case.input).contains("sample");
    let (samples, mut others): (Vec<_>, Vec<_>) = folder.cases()?.into_iter().partition(is_sample);
    if !samples.is_empty() {
        return Ok(samples);
    }
    others.retain(|case| case.input.metadata().is_ok_and(|file| file.len() <= SMALL_BYTES));
    others.sort_by_key(|case| case.answer.is_none());
    others.truncate(MOST_STAND_INS);
    Ok(others)
}

fn build_reference(folder: &ProblemFolder) -> Option<Program> {
    let mut recipes = folder.programs("correct", None).into_iter().flatten();
    recipes.find_map(|recipe| recipe.build(&|message| eprintln!("{message}")).ok())
}

fn answer_of(reference: &Program, input: &Path) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let answer = folder.path().join("answer");
    let mut command = reference.to_command(MEGABYTES);
    command.stdin(File::open(input)?).stdout(File::create(&answer)?).stderr(Stdio::null());
    let status = checker::wait(command.current_dir(&folder).spawn()?)?;
    ensure!(status.success(), "{} ends with {status}", reference.name);
    read_text(&answer)
}
