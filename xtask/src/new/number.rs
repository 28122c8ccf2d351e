//! A statement from a fetched problem.

use super::files::{Sample, Statement};
use anyhow::Result;
use judge_core::cases::{lower_name, StoredCase};
use judge_core::folder::ProblemFolder;
use judge_core::metadata::Metadata;
use judge_core::text::read_text;
use std::path::Path;

/// If a problem has no samples, so many of its other answered inputs stand in, if they are small.
const MOST_STAND_INS: usize = 3;
const SMALL_BYTES: u64 = 10_000;

pub fn statement(number: &str, folder: &Path) -> Result<Statement> {
    let folder = ProblemFolder::open(folder)?;
    let answered = folder.cases()?.into_iter().filter(|case| case.answer.is_some());
    let (mut cases, others): (Vec<_>, Vec<_>) =
        answered.partition(|case| lower_name(&case.input).starts_with("sample"));
    if cases.is_empty() {
        let is_small =
            |case: &StoredCase| case.input.metadata().is_ok_and(|file| file.len() <= SMALL_BYTES);
        cases.extend(others.into_iter().filter(is_small).take(MOST_STAND_INS));
    }
    let mut samples = Vec::new();
    for (place, case) in (1..).zip(cases) {
        let answer = case.answer.as_deref().map(read_text).transpose()?.unwrap_or_default();
        samples.push(Sample {
            name: format!("sample_{place}"),
            input: read_text(&case.input)?,
            answer,
        });
    }
    Ok(Statement {
        metadata: Metadata { baekjoon: Some(number.into()), ..folder.metadata },
        samples,
    })
}
