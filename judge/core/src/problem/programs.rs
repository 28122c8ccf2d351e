//! Runs a problem's generators, validators and right solutions.

use super::helper::Helper;
use super::interface::{CaseFlags, Legality};
use super::layout::{Layout, Validator};
use anyhow::{Context, Result};
use judge_core::cases::StoredCase;
use judge_core::limits::Limits;
use judge_core::line_ends::tidied;
use judge_core::memo::Memo;
use judge_core::run::crash;
use judge_core::run::runner::{FaultKind, Runner};
use judge_core::text::read_bytes;
use std::cell::{Cell, OnceCell};
use std::hash::Hash;

pub struct Programs {
    pub layout: Layout,
    pub runner: Runner,
    /// `test` asks for the same inputs again and again, so it keeps them. `hunt` does not.
    pub memo: Option<Memo>,
    /// For each validator, whether it works on this machine.
    working: OnceCell<Vec<bool>>,
    /// The most CPU seconds that the reference has needed, and those that it may use.
    slowest: Cell<f64>,
    patience: Cell<f64>,
}

impl Programs {
    pub fn new(layout: Layout, memo: Option<Memo>) -> Result<Programs> {
        Ok(Programs {
            runner: Runner::for_helpers(layout.files.clone())?,
            layout,
            memo,
            working: OnceCell::new(),
            slowest: Cell::new(0.0),
            patience: Cell::new(Limits::GENEROUS.seconds),
        })
    }

    pub fn generate(&self, generator: &Helper, seed: Option<u64>) -> Result<Vec<u8>> {
        self.remembered(("input", &generator.program()?.version, seed), || {
            let argument = Vec::from_iter(seed.map(|seed| seed.to_string()));
            let run = generator.run(&self.runner, &argument, b"", Limits::GENEROUS)?;
            let failure =
                || seed.map_or("no input".into(), |seed| format!("no input for seed {seed}"));
            Ok(tidied(&generator.output_of(run).with_context(failure)?))
        })
    }

    /// Like `validate`, but a legal input is remembered.
    pub fn validate_once(&self, input: &[u8], flags: &CaseFlags) -> Result<Legality> {
        let key = ("legal", self.validator_versions(), flags, input);
        let Some(memo) = &self.memo else { return self.validate(input, flags) };
        if memo.get(&key).is_some() {
            return Ok(Legality::Legal);
        }
        let legality = self.validate(input, flags)?;
        if let Legality::Legal = legality {
            memo.keep(key, &[]);
        }
        Ok(legality)
    }

    pub fn validate(&self, input: &[u8], flags: &CaseFlags) -> Result<Legality> {
        let Layout { validators, lacks_a_validator, .. } = &self.layout;
        let working = self.working();
        for (validator, _) in validators.iter().zip(working).filter(|(_, &works)| works) {
            if let Some(reason) = self.objection(validator, input, flags)? {
                return Ok(Legality::Illegal(reason));
            }
        }
        let is_known = !validators.is_empty() && !lacks_a_validator && !working.contains(&false);
        Ok(if is_known { Legality::Legal } else { Legality::Unknown })
    }

    pub fn has_validator(&self) -> bool {
        self.working().contains(&true)
    }

    pub fn validator_versions(&self) -> Vec<Option<&String>> {
        let programs =
            self.layout.validators.iter().map(|validator| validator.helper.program().ok());
        programs.map(|program| Some(&program?.version)).collect()
    }

    /// The right solutions that build, in order. Each is built when it is first needed.
    pub fn references(&self) -> impl Iterator<Item = &Helper> {
        self.layout.references.iter().filter(|reference| reference.program().is_ok())
    }

    pub fn answer(&self, input: &[u8]) -> Result<String> {
        // If none builds, the first one gives its error.
        let reference = self.references().next().or(self.layout.references.first());
        let reference = reference.context("there is no right solution")?;
        let files = (&self.layout.files.input, &self.layout.files.output);
        let run = || {
            let limits = Limits { seconds: self.patience.get(), ..Limits::GENEROUS };
            let run = reference.run(&self.runner, &[], input, limits)?;
            if run.fault.is_none() {
                self.slowest.set(self.slowest.get().max(run.usage.seconds));
            }
            reference.output_of(run)
        };
        // With no input, the answer can only depend on something else, such as the date.
        let key = ("answer", &reference.program()?.version, files, input);
        let answer = if input.is_empty() { run() } else { self.remembered(key, run) };
        Ok(String::from_utf8_lossy(&answer?).into_owned())
    }

    /// From now on, the reference gets little more time than it has needed so far.
    pub fn lose_patience(&self) {
        self.patience.set(0.5 + 3.0 * self.slowest.get());
    }

    /// The most seconds that a right solution takes on a stored input. One that fails is left out.
    pub fn slowest_time_of(&self, solution: &Helper) -> Result<f64> {
        let mut slowest: f64 = 0.0;
        for (case, _) in self.layout.stored.iter().filter(|_| solution.program().is_ok()) {
            let run =
                solution.run(&self.runner, &[], &read_bytes(&case.input)?, Limits::GENEROUS)?;
            if run.fault.is_some() {
                return Ok(0.0);
            }
            slowest = slowest.max(run.usage.seconds);
        }
        Ok(slowest)
    }

    fn remembered(
        &self,
        key: impl Hash,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        match &self.memo {
            Some(memo) => memo.get_or(key, make),
            None => make(),
        }
    }

    fn working(&self) -> &[bool] {
        self.working
            .get_or_init(|| self.layout.validators.iter().map(|own| self.works(own)).collect())
    }

    /// A package's validator that does not build, or refuses the jury's first input, is broken here.
    fn works(&self, validator: &Validator) -> bool {
        let accepts = |(case, flags): &(StoredCase, CaseFlags)| {
            matches!(
                read_bytes(&case.input).and_then(|input| self.objection(validator, &input, flags)),
                Ok(None)
            )
        };
        let helper = &validator.helper;
        !helper.is_optional
            || helper.program().is_ok() && self.layout.stored.first().is_none_or(accepts)
    }

    fn objection(
        &self,
        validator: &Validator,
        input: &[u8],
        flags: &CaseFlags,
    ) -> Result<Option<String>> {
        let Validator { helper, name, legal_status } = validator;
        let run =
            helper.run(&self.runner, flags.for_input_validator(name), input, Limits::GENEROUS)?;
        if run.fault.as_ref().is_some_and(|fault| !matches!(fault.kind, FaultKind::Crash)) {
            return helper.output_of(run).map(|_| None);
        }
        let reason = || {
            format!(
                "{} ends with {}\n{}",
                helper.title(),
                run.ending(),
                crash::summary(&run.stderr)
            )
        };
        Ok((run.status != Some(*legal_status)).then(|| reason().trim_end().into()))
    }
}
