//! A statement from a fetched problem.

use super::files::{Sample, Statement};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge_core::build::{Program, Recipe};
use judge_core::cases::{lower_name, StoredCase};
use judge_core::folder::ProblemFolder;
use judge_core::limits::Limits;
use judge_core::line_ends::tidied;
use judge_core::metadata::Metadata;
use judge_core::run::interrupt;
use judge_core::run::runner::Runner;
use judge_core::text::read_text;
use std::cell::LazyCell;
use std::path::Path;

/// If a problem has no samples, this many of its other inputs stand in, if they are small.
const MOST_STAND_INS: usize = 3;
const SMALL_BYTES: usize = 10_000;
/// If it has no inputs at all, they are the smallest of this many generated ones.
const GENERATED_INPUTS: usize = 30;

pub fn statement(number: &str, folder: &Path) -> Result<Statement> {
    let folder = ProblemFolder::open(folder)?;
    let reference = LazyCell::new(|| first_that_builds(&folder, "correct"));
    let answer_to =
        |input: &str| output_of(reference.as_ref().context("no right solution builds")?, input);
    let mut cases = Vec::new();
    for case in sample_cases(&folder)? {
        let input = read_text(&case.input)?;
        match case.answer.as_deref().map_or_else(|| answer_to(&input), read_text) {
            Ok(answer) => cases.push((input, answer)),
            Err(error) => eprintln!("warning: {} is left out: {error:#}", case.input.display()),
        }
    }
    let has_reference = folder.programs("correct", None).iter().any(Result::is_ok);
    if cases.is_empty() && has_reference {
        // A generator takes long to build, so the right solution is built meanwhile.
        let inputs = std::thread::scope(|scope| {
            let inputs = scope.spawn(|| generated_inputs(&folder));
            LazyCell::force(&reference);
            inputs.join().expect("generating does not panic")
        });
        let answered =
            inputs.into_iter().filter_map(|input| Some((answer_to(&input).ok()?, input)));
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
        metadata: Metadata { baekjoon: Some(number.into()), ..folder.metadata.clone() },
    })
}

fn sample_cases(folder: &ProblemFolder) -> Result<Vec<StoredCase>> {
    let is_sample = |case: &StoredCase| lower_name(&case.input).contains("sample");
    let (samples, mut others): (Vec<_>, Vec<_>) = folder.cases()?.into_iter().partition(is_sample);
    if !samples.is_empty() {
        return Ok(samples);
    }
    others.retain(|case| case.input.metadata().is_ok_and(|file| file.len() <= SMALL_BYTES as u64));
    others.sort_by_key(|case| case.answer.is_none());
    others.truncate(MOST_STAND_INS);
    Ok(others)
}

/// Small inputs, the smallest first.
fn generated_inputs(folder: &ProblemFolder) -> Vec<String> {
    if folder.metadata.is_output_only {
        return vec![String::new()];
    }
    let Some(generator) = first_that_builds(folder, "generator") else { return Vec::new() };
    let generate = |seed: usize| output_of(&generator.with_arguments([seed.to_string()]), "").ok();
    let inputs =
        (1..=GENERATED_INPUTS).map_while(generate).filter(|input| input.len() <= SMALL_BYTES);
    let inputs =
        inputs.map(|input| String::from_utf8_lossy(&tidied(input.as_bytes())).into_owned());
    inputs.sorted_by_key(String::len).collect()
}

/// It is built as the judge builds it, so that the judge finds it in the cache.
fn first_that_builds(folder: &ProblemFolder, role: &str) -> Option<Program> {
    let build = |recipe: Recipe| {
        recipe.for_helper(role == "correct").build(&|message| eprintln!("{message}"))
    };
    folder.programs(role, None).into_iter().flatten().find_map(|recipe| build(recipe).ok())
}

fn output_of(program: &Program, input: &str) -> Result<String> {
    let runner = Runner::new()?;
    runner.set_input(input.as_bytes())?;
    let run = runner.run(program, Limits::GENEROUS)?;
    if let Some(fault) = run.fault {
        bail!("{} failed: {}", program.name, fault.reason);
    }
    Ok(String::from_utf8_lossy(&run.output).into_owned())
}
