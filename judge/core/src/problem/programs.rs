//! Runs a problem's generators, validators and right solutions.

use super::case::{Legality, Test};
use super::helper::Helper;
use super::parts::{Inputs, Problem, Validator};
use crate::limits::Limits;
use crate::line_ends::tidied;
use crate::run::crash;
use crate::run::runner::Runner;
use crate::store::Results;
use anyhow::{Context, Result};
use std::cell::{Cell, OnceCell, RefCell};
use std::hash::Hash;

pub struct Programs {
    pub problem: Problem,
    pub runner: Runner,
    /// `test` asks for the same inputs again and again, so it keeps them. `hunt` does not.
    pub results: Option<Results>,
    /// New inputs are wanted even if nothing can tell their answers.
    pub may_lack_answers: bool,
    /// If this is set, an input need not wait for the validators to be built. It is noted here, with
    /// what to call it, and validated later.
    pub unvalidated: Option<RefCell<Vec<(Test, String)>>>,
    /// For each validator, whether it works on this machine.
    working: OnceCell<Vec<bool>>,
    /// The most CPU seconds that the reference has needed, and those that it may use.
    slowest: Cell<f64>,
    reference_seconds: Cell<f64>,
}

impl Programs {
    pub fn new(mut problem: Problem, results: Option<Results>) -> Result<Programs> {
        problem.inputs.get_or_insert_default();
        Ok(Programs {
            runner: Runner::for_helpers(problem.files.clone())?,
            problem,
            results,
            may_lack_answers: false,
            unvalidated: None,
            working: OnceCell::new(),
            slowest: Cell::new(0.0),
            reference_seconds: Cell::new(Limits::GENEROUS.seconds),
        })
    }

    pub fn inputs(&self) -> &Inputs {
        self.problem.inputs.as_ref().expect("`new` has set them")
    }

    pub fn generate(&self, generator: &Helper, seed: Option<u64>) -> Result<Vec<u8>> {
        self.remembered(("input", &generator.program()?.version, seed), || {
            let argument = Vec::from_iter(seed.map(|seed| seed.to_string()));
            let run = generator.run(&self.runner, &argument, b"", generator.limits)?;
            let failure =
                || seed.map_or("no input".into(), |seed| format!("no input for seed {seed}"));
            Ok(tidied(&generator.output_of(run).with_context(failure)?))
        })
    }

    pub fn validate(&self, test: &Test) -> Result<Legality> {
        let validators = self.problem.validators();
        if let Some(built_in) = self.problem.built_in.as_ref().filter(|_| validators.is_empty()) {
            let refusal = Legality::Illegal("the statement does not allow it".into());
            return Ok(if built_in.is_legal(&test.input) { Legality::Legal } else { refusal });
        }
        let working = self.working();
        for (validator, _) in validators.iter().zip(working).filter(|(_, &works)| works) {
            if let Some(reason) = self.objection(validator, test)? {
                return Ok(Legality::Illegal(reason));
            }
        }
        let is_known = !validators.is_empty() && !working.contains(&false);
        Ok(if is_known { Legality::Legal } else { Legality::Unknown })
    }

    pub fn has_validator(&self) -> bool {
        self.working().contains(&true)
    }

    /// The right solutions that build, in order. Each is built when it is first needed.
    pub fn references(&self) -> impl Iterator<Item = &Helper> {
        self.problem.references().iter().filter(|reference| reference.program().is_ok())
    }

    /// Gives `test` an answer, if it has none and the problem can make one.
    pub fn add_answer(&self, test: &mut Test) -> Result<()> {
        if test.answer.is_none() && self.problem.can_answer() {
            test.answer =
                Some(self.answer(&test.input).with_context(|| format!("on {}", test.name))?);
        }
        Ok(())
    }

    pub fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        // If none builds, the first one gives its error.
        let Some(reference) = self.references().next().or(self.problem.references().first()) else {
            return self
                .problem
                .built_in
                .as_ref()
                .context("there is no right solution")?
                .answer(input);
        };
        let run = || {
            let limits = Limits { seconds: self.reference_seconds.get(), ..Limits::GENEROUS };
            let run = reference.run(&self.runner, &[], input, limits)?;
            if run.fault.is_none() {
                self.slowest.set(self.slowest.get().max(run.usage.seconds));
            }
            reference.output_of(run)
        };
        // With no input, the answer can only depend on something else, such as the date.
        let key = ("answer", &reference.program()?.version, &self.problem.files, input);
        if input.is_empty() {
            run()
        } else {
            self.remembered(key, run)
        }
    }

    /// From now on, the reference gets little more time than it has needed so far.
    pub fn tighten_reference_time(&self) {
        self.reference_seconds.set(0.5 + 3.0 * self.slowest.get());
    }

    /// The result that is kept under `key`, or else what `make` gives. An error is never kept.
    pub fn remembered(
        &self,
        key: impl Hash,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let Some(results) = &self.results else { return make() };
        results.get(&key).map_or_else(|| make().inspect(|result| results.keep(&key, result)), Ok)
    }

    fn working(&self) -> &[bool] {
        let works = |validator: &Validator| {
            let accepts = |sample: &Test| matches!(self.objection(validator, sample), Ok(None));
            validator.helper.is_some() && validator.sample.as_ref().is_none_or(accepts)
        };
        self.working.get_or_init(|| self.problem.validators().iter().map(works).collect())
    }

    fn objection(&self, validator: &Validator, test: &Test) -> Result<Option<String>> {
        let Validator { helper: Some(helper), name, legal_status, .. } = validator else {
            return Ok(None);
        };
        let flags = self.problem.flags_of(test);
        let flags = flags.for_input_validator(name);
        let reason =
            self.remembered(("objection", &helper.program()?.version, flags, &test.input), || {
                let run = helper.run(&self.runner, flags, &test.input, helper.limits)?;
                if run.fault.is_some() && !run.has_crashed() {
                    return helper.output_of(run);
                }
                let reason = format!("ends with {}\n{}", run.ending(), crash::summary(&run.stderr));
                Ok(if run.status == Some(*legal_status) { Vec::new() } else { reason.into_bytes() })
            })?;
        let reason = String::from_utf8_lossy(&reason);
        Ok((!reason.is_empty()).then(|| format!("{} {}", helper.title(), reason.trim_end())))
    }
}
