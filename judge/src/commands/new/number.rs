//! A statement from a fetched problem.

use super::files::{Sample, Statement};
use anyhow::Result;
use itertools::Itertools;
use judge_core::cases::{lower_name, StoredCase};
use judge_core::metadata::Metadata;
use judge_core::parallel::in_parallel;
use judge_core::problem::locate;
use judge_core::problem::programs::Programs;
use judge_core::run::interrupt;
use judge_core::text::{read_text, say};
use std::path::Path;

/// If a problem has no samples, this many of its other inputs stand in, if they are small.
const MOST_STAND_INS: usize = 3;
const SMALL_BYTES: usize = 10_000;
/// If it has no inputs at all, they are the smallest of this many generated ones.
const GENERATED_INPUTS: u64 = 30;

pub fn statement(number: &str, folder: &Path) -> Result<Statement> {
    let programs = Programs::new(locate::in_folder(folder, None)?, None)?;
    let answer_to = |input: &str| {
        anyhow::Ok(String::from_utf8_lossy(&programs.answer(input.as_bytes())?).into_owned())
    };
    let mut cases = Vec::new();
    for case in sample_cases(&programs) {
        let input = read_text(&case.input)?;
        match case.answer.as_deref().map_or_else(|| answer_to(&input), read_text) {
            Ok(answer) => cases.push((input, answer)),
            Err(error) => say(format!("warning: {} is left out: {error:#}", case.input.display())),
        }
    }
    let has_reference = programs.problem.can_answer();
    if cases.is_empty() && has_reference {
        let answered = generated_inputs(&programs)
            .into_iter()
            .filter_map(|input| Some((answer_to(&input).ok()?, input)));
        // Samples with different answers show more.
        let varied = answered.unique_by(|(answer, _)| answer.clone()).take(MOST_STAND_INS);
        cases.extend(varied.map(|(answer, input)| (input, answer)));
    }
    interrupt::check()?;
    let sample =
        |(place, (input, answer))| Sample { name: format!("sample_{place}"), input, answer };
    Ok(Statement {
        samples: (1..).zip(cases).map(sample).collect(),
        lacks_reference: !has_reference,
        metadata: Metadata { baekjoon: Some(number.into()), ..Metadata::read(folder)? },
    })
}

fn sample_cases(programs: &Programs) -> Vec<&StoredCase> {
    let is_sample = |case: &&StoredCase| lower_name(&case.input).contains("sample");
    let (samples, mut others): (Vec<_>, Vec<_>) =
        programs.inputs().stored.iter().map(|(case, _)| case).partition(is_sample);
    if !samples.is_empty() {
        return samples;
    }
    others.retain(|case| case.input.metadata().is_ok_and(|file| file.len() <= SMALL_BYTES as u64));
    others.sort_by_key(|case| case.answer.is_none());
    others.truncate(MOST_STAND_INS);
    others
}

/// Small inputs, the smallest first.
fn generated_inputs(programs: &Programs) -> Vec<String> {
    let inputs = programs.inputs();
    if inputs.is_output_only {
        return vec![String::new()];
    }
    // A generator takes long to build, so the right solution is built meanwhile.
    let needed = inputs.generators.first().into_iter().chain(programs.problem.references().first());
    in_parallel(&needed.collect_vec(), |helper| helper.program().is_ok());
    let Some(generator) = inputs.generators.iter().find(|generator| generator.program().is_ok())
    else {
        return Vec::new();
    };
    let generated =
        (1..=GENERATED_INPUTS).map_while(|seed| programs.generate(generator, Some(seed)).ok());
    let small = generated.filter(|input| input.len() <= SMALL_BYTES).sorted_by_key(Vec::len);
    small.map(|input| String::from_utf8_lossy(&input).into_owned()).collect()
}
