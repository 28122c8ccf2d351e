//! Large inputs, grown from a problem's small ones.
//!
//! A validator may not check all that the statement promises. So a grown input is dropped unless the
//! right solutions answer it in time, do not overflow, agree, and give the kind of answer that they
//! usually give.

use anyhow::{Context, Result};
use itertools::Itertools;
use judge_core::checker::Attempt;
use judge_core::limits::COST_OF_CHECKS;
use judge_core::parallel::in_parallel;
use judge_core::problem::case::{Legality, Purpose, Test};
use judge_core::problem::helper::Helper;
use judge_core::problem::programs::Programs;
use judge_core::run::interrupt;
use judge_core::store::{fingerprint, own_version, Results};
use judge_resize::answers::UsualAnswers;
use judge_resize::grow::{grow, Grown};
use std::time::{Duration, Instant};

/// When the validator has taken this long, the search settles for what it has found.
const SEARCH_TIME: Duration = Duration::from_secs(13);

#[derive(Default)]
pub struct Growth {
    pub tests: Vec<Test>,
    /// The counts and the other numbers that were raised, as each input has them.
    pub sizes: Vec<String>,
    /// The time ran out. The validator's verdicts are kept, so the next search gets further.
    pub was_cut_short: bool,
}

/// Whether the problem's own inputs may all be small, so that only grown ones test speed.
pub fn is_wanted(programs: &Programs) -> bool {
    let inputs = programs.inputs();
    !inputs.are_final
        && !inputs.is_output_only
        && inputs.built_in.is_none()
        && programs.problem.interactor.is_none()
}

/// The inputs that were kept by an earlier run, or else new ones.
pub fn grown_inputs(programs: &Programs, seed: u64, progress: &dyn Fn(String)) -> Result<Growth> {
    if programs.problem.validators().is_empty() || programs.problem.references().is_empty() {
        return Ok(Growth::default());
    }
    // A solution's own fixtures come and go, so they serve only if there is no generator.
    let originals: Vec<Test> = match programs.inputs().generators.is_empty() {
        true => programs.stored_inputs().try_collect()?,
        false => programs.generated_inputs(seed, Purpose::Test).try_collect()?,
    };
    let results = programs.results.as_ref().context("only `test` grows inputs")?;
    let grower = Grower { programs, results, originals, progress };
    let key = grower.key()?;
    if let Some(kept) = load(results, &key) {
        return Ok(kept);
    }
    let growth = grower.grow()?;
    if !growth.was_cut_short {
        keep(results, &key, &growth)?;
    }
    Ok(growth)
}

fn keep(results: &Results, key: &str, Growth { tests, sizes, .. }: &Growth) -> Result<()> {
    for Test { name, input, answer, .. } in tests {
        results.keep((key, name, "input"), input);
        results.keep((key, name, "answer"), answer.as_deref().unwrap_or_default());
    }
    let labels = tests.iter().map(|test| (&test.name, &test.growth)).collect_vec();
    results.keep(key, &serde_json::to_vec(&(labels, sizes))?);
    Ok(())
}

fn load(results: &Results, key: &str) -> Option<Growth> {
    let (labels, sizes): (Vec<_>, _) = serde_json::from_slice(&results.get(key)?).ok()?;
    let test = |(name, growth): (String, Option<String>)| {
        let [input, answer] = ["input", "answer"].map(|part| results.get((key, &name, part)));
        Some(Test { answer: Some(answer?), growth, ..Test::generated(name, input?) })
    };
    Some(Growth {
        tests: labels.into_iter().map(test).collect::<Option<_>>()?,
        sizes,
        was_cut_short: false,
    })
}

struct Grower<'a> {
    programs: &'a Programs,
    results: &'a Results,
    /// Legal inputs to grow from.
    originals: Vec<Test>,
    progress: &'a dyn Fn(String),
}

impl Grower<'_> {
    /// All that the grown inputs depend on.
    fn key(&self) -> Result<String> {
        let problem = &self.programs.problem;
        let references = self.programs.references().take(2).collect_vec();
        let checkers = problem.checkers().iter().map(|checker| &checker.helper);
        let limits = references
            .iter()
            .map(|reference| problem.limits.for_language(reference.source.language()).to_string());
        let originals = self.originals.iter().map(|test| (&test.name, &test.input, &test.answer));
        Ok(fingerprint((
            versions(references.iter().copied().chain(checkers)),
            self.validator_versions(),
            format!("{:?}", problem.comparison(&[])?),
            (&problem.files, limits.collect_vec(), originals.collect_vec()),
            own_version()?,
        )))
    }

    fn validator_versions(&self) -> Vec<Option<String>> {
        versions(self.programs.problem.validators().iter().flat_map(|validator| &validator.helper))
    }

    fn grow(&self) -> Result<Growth> {
        let Some(reference) = self.programs.references().next() else {
            return Ok(Growth::default());
        };
        let mut usual = UsualAnswers::default();
        for Test { input, answer, .. } in &self.originals {
            usual.add(&String::from_utf8_lossy(
                &answer.clone().map_or_else(|| self.programs.answer(input), Ok)?,
            ));
        }
        let with_checks =
            reference.with_overflow_checks().filter(|checked| self.tells_overflow(checked));
        let validators = self.validator_versions();
        let mut spent = Duration::ZERO;
        let mut was_cut_short = false;
        let mut is_legal = |input: &[u8]| {
            let key = fingerprint(("grown", &validators, input));
            if let Some(verdict) = self.results.get(&key) {
                return Ok(verdict == [1]);
            } else if spent > SEARCH_TIME {
                was_cut_short = true;
                return Ok(false);
            }
            (self.progress)(format!("growing inputs: trying {} bytes", input.len()));
            let started = Instant::now();
            // A validator that runs out of time or memory has not allowed the input.
            let legality = self.programs.validate(&Test::generated(String::new(), input.into()));
            spent += started.elapsed();
            interrupt::check()?;
            let is_legal = matches!(legality, Ok(Legality::Legal));
            self.results.keep(key, &[u8::from(is_legal)]);
            Ok(is_legal)
        };
        let mut growth = Growth::default();
        let inputs = self.originals.iter().map(|test| &test.input[..]).collect_vec();
        grow(&inputs, &mut is_legal, &mut |Grown { name, how, original, input, sizes }| {
            (self.progress)(format!("growing inputs: answering {} bytes", input.len()));
            let answer = self
                .agreed_answer(&input)?
                .filter(|answer| usual.covers(&String::from_utf8_lossy(answer)));
            let overflows =
                || with_checks.as_ref().map_or(Ok(false), |checked| self.crashes(checked, &input));
            if answer.is_some() && !overflows()? {
                let how = Some(format!(
                    "the input was grown from {}, by {how}",
                    self.originals[original].name
                ));
                growth.tests.push(Test {
                    answer,
                    growth: how,
                    ..Test::generated(format!("grown-{name}"), input)
                });
                growth.sizes.push(sizes);
            }
            Ok(())
        })?;
        Ok(Growth { was_cut_short, ..growth })
    }

    /// Some right solutions overflow on any input, with no harm. Their checks then tell nothing.
    fn tells_overflow(&self, with_checks: &Helper) -> bool {
        let mut smallest = self.originals.iter().sorted_by_key(|test| test.input.len()).take(5);
        smallest.any(|test| self.crashes(with_checks, &test.input).is_ok_and(|crashes| !crashes))
    }

    fn crashes(&self, reference: &Helper, input: &[u8]) -> Result<bool> {
        let limits = self.programs.problem.limits.for_language(reference.source.language());
        Ok(reference
            .run(&self.programs.runner, &[], input, limits.times(COST_OF_CHECKS))?
            .has_crashed())
    }

    /// The reference's answer, if the second right solution gives the same or there is none.
    fn agreed_answer(&self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        let problem = &self.programs.problem;
        let mut agreed: Option<Vec<u8>> = None;
        for reference in self.programs.references().take(2) {
            let limits = problem.limits.for_language(reference.program()?.language);
            let run = reference.run(&self.programs.runner, &[], input, limits)?;
            let Ok(output) = reference.output_of(run) else { return Ok(None) };
            let answer = agreed.get_or_insert_with(|| output.clone());
            // This also drops an input on which the checker fails, or rejects the reference itself.
            let decision = problem.check(Attempt { input, output: &output, answer }, &[], false);
            interrupt::check()?;
            if !decision.is_ok_and(|decision| decision.has_passed()) {
                return Ok(None);
            }
        }
        Ok(agreed)
    }
}

fn versions<'a>(helpers: impl Iterator<Item = &'a Helper>) -> Vec<Option<String>> {
    in_parallel(&helpers.collect_vec(), |helper| Some(helper.program().ok()?.version.clone()))
}
