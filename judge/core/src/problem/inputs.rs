//! The inputs that a solution is judged on.

use super::case::{CaseFlags, Legality, Purpose, Test, Tests};
use super::helper::Helper;
use super::parts::Inputs;
use super::programs::Programs;
use crate::cases::StoredCase;
use crate::checker::Attempt;
use crate::line_ends::tidied;
use crate::text::{excerpt, read_answer, say};
use anyhow::{bail, ensure, Result};
use fastrand::Rng;
use itertools::{chain, Itertools};
use std::cell::RefCell;
use std::path::{Path, PathBuf};

/// The inputs that `test` takes from the generators.
const TESTED_INPUTS: usize = 100;
const SEEDS: std::ops::Range<u64> = 0..1_000_000_000;

impl Programs {
    /// Refuses a problem that has nothing to check a solution on.
    pub fn require_inputs(&self) -> Result<()> {
        let place = self.problem.place();
        let Inputs { stored, saved, single_generators, .. } = self.inputs();
        ensure!(
            self.has_inputs(),
            "{place} has no inputs and no generator; add files such as 1.in and 1.out, or name a generator with --generator"
        );
        if !self.can_check_new_inputs() {
            let cases = stored.iter().map(|(case, _)| case).chain(saved);
            let mut answers = chain(
                cases.map(|case| &case.answer),
                single_generators.iter().map(|generator| &generator.1),
            );
            ensure!(
                self.may_lack_answers || answers.any(Option::is_some),
                "{place} has no .in files with answers, and no right solution to give them; name one with --reference"
            );
        }
        Ok(())
    }

    pub fn has_inputs(&self) -> bool {
        let Inputs {
            stored, saved, single_generators, generators, is_output_only, built_in, ..
        } = self.inputs();
        let count = stored.len() + saved.len() + single_generators.len() + generators.len();
        count > 0 || *is_output_only || built_in.is_some()
    }

    /// Where the inputs of `test` come from, in words.
    pub fn origin(&self, seed: u64) -> String {
        let Inputs { folder, built_in, .. } = self.inputs();
        let stored = folder.as_ref().map(|folder| format!("the cases in {}", folder.display()));
        let generated =
            (!self.generators().is_empty()).then(|| format!("generated cases (seed {seed})"));
        let built_in = built_in
            .as_ref()
            .map(|_| format!("generated cases (seed {seed}), not the real judge's data"));
        chain!(stored, generated, built_in).join(" and ")
    }

    /// The programs that judging will run, in the order in which it needs them.
    pub fn helpers(&self) -> Vec<Helper> {
        let Inputs { single_generators, stored, are_final, .. } = self.inputs();
        let are_stored_answered = stored.iter().all(|(case, _)| case.answer.is_some());
        let are_all_answered = self.generators().is_empty()
            && are_stored_answered
            && single_generators.iter().all(|(_, answer)| answer.is_some());
        let reference = self.problem.references().first().filter(|_| !are_all_answered);
        let deciders = self.problem.checkers().iter().chain(&self.problem.interactor);
        let validators = self.problem.validators().iter().filter(|_| !are_final);
        // A generator takes longer to build than the reference, so it starts sooner if both are needed.
        let helpers = chain!(
            deciders.map(|decider| &decider.helper),
            reference.filter(|_| !are_stored_answered),
            single_generators.iter().map(|(helper, _)| helper),
            self.generators().first(),
            reference.filter(|_| are_stored_answered),
            validators.flat_map(|validator| &validator.helper),
            self.generators().iter().skip(1)
        );
        helpers.cloned().collect()
    }

    pub fn fixed_inputs(&self) -> Tests<'_> {
        let Inputs { saved, single_generators, is_output_only, built_in, .. } = self.inputs();
        let saved = saved.iter().filter_map(|case| self.saved(case)).map(Ok);
        let empty = is_output_only.then(|| Ok(Test::generated("empty-input".into(), Vec::new())));
        let printed = single_generators.iter().map(|(generator, answer)| {
            let answer = answer.as_deref().map(read_answer).transpose()?;
            Ok(Test { answer, ..self.generated(generator, None)? })
        });
        let built_in = built_in.iter().flat_map(|rules| rules.fixed_inputs());
        Box::new(chain!(saved, empty, self.stored_inputs(), printed, built_in))
    }

    pub fn stored_inputs(&self) -> impl Iterator<Item = Result<Test>> + '_ {
        self.inputs().stored.iter().map(|(case, flags)| self.stored(case, flags))
    }

    pub fn generated_inputs(&self, seed: u64, purpose: Purpose) -> Tests<'_> {
        if let Some(built_in) = &self.inputs().built_in {
            return built_in.generate(seed, purpose);
        }
        let count = if purpose == Purpose::Test { TESTED_INPUTS } else { usize::MAX };
        Box::new(
            self.seeded(seed).take(count).map(|(generator, seed)| self.generated(generator, seed)),
        )
    }

    /// Each generator in turn, with a seed, without end.
    pub fn seeded(&self, seed: u64) -> impl Iterator<Item = (&Helper, Option<u64>)> {
        let mut rng = Rng::with_seed(seed);
        self.generators().iter().cycle().map(move |generator| (generator, Some(rng.u64(SEEDS))))
    }

    pub fn can_check_new_inputs(&self) -> bool {
        self.problem.can_answer() || self.problem.interactor.is_some()
    }

    fn generators(&self) -> &[Helper] {
        if self.can_check_new_inputs() || self.may_lack_answers {
            &self.inputs().generators
        } else {
            &[]
        }
    }

    fn stored(&self, case: &StoredCase, flags: &Option<CaseFlags>) -> Result<Test> {
        let test = Test { name: self.name_of(&case.input), ..Test::stored(case, flags)? };
        if self.inputs().are_final || self.problem.validators().is_empty() {
            return Ok(test);
        }
        self.require_legal(
            Test { input: tidied(&test.input), ..test },
            &case.input.display().to_string(),
        )
    }

    /// Another problem may have a folder of the same name, so a saved case must prove to be this one's.
    fn saved(&self, case: &StoredCase) -> Option<Test> {
        let test =
            Test::stored(case, &None).map(|test| Test { name: self.name_of(&case.input), ..test });
        let checked = test.and_then(|test| {
            let has_validator = !self.problem.validators().is_empty();
            let input = if has_validator { tidied(&test.input) } else { test.input };
            let test = match has_validator {
                true => self
                    .require_legal_now(Test { input, ..test }, &case.input.display().to_string())?,
                false => Test { input, ..test },
            };
            if let (Some(output), Some(_)) = (&test.answer, self.references().next()) {
                let attempt =
                    Attempt { input: &test.input, output, answer: &self.answer(&test.input)? };
                let decision =
                    self.problem.check(attempt, &self.problem.flags_of(&test).output, false)?;
                ensure!(decision.has_passed(), "the reference gives another answer");
            }
            Ok(test)
        });
        let warn = |error| say(format!("warning: {} is skipped: {error:#}", case.input.display()));
        checked.map_err(warn).ok()
    }

    /// The path of an input below the problem's folder, without its last extension unless that is
    /// its number.
    fn name_of(&self, file: &Path) -> String {
        let below = |folder: &PathBuf| {
            file.strip_prefix(folder).ok().or((folder == Path::new(".")).then_some(file))
        };
        let below = self.inputs().folder.as_ref().and_then(below);
        let name = below.or(file.file_name().map(Path::new)).unwrap_or(file);
        let extension = name.extension().unwrap_or_default().to_string_lossy();
        let is_numbered = extension.starts_with(|first: char| first.is_ascii_digit());
        excerpt(&if is_numbered { name.into() } else { name.with_extension("") }.to_string_lossy())
    }

    fn generated(&self, generator: &Helper, seed: Option<u64>) -> Result<Test> {
        let with_seed = seed.map_or(String::new(), |seed| format!(" --seed {seed}"));
        let test =
            Test::generated(generator.short_name() + &with_seed, self.generate(generator, seed)?);
        self.require_legal(test, &format!("the input from {}{with_seed}", generator.title()))
    }

    /// Refuses any input that was handed out before the validators were built, and is not legal.
    pub fn validate_earlier_inputs(&self) -> Result<()> {
        let earlier = self.unvalidated.as_ref().map(RefCell::take).unwrap_or_default();
        earlier
            .into_iter()
            .try_for_each(|(test, what)| self.require_legal_now(test, &what).map(drop))
    }

    fn require_legal(&self, test: Test, what: &str) -> Result<Test> {
        let mut validators =
            self.problem.validators().iter().flat_map(|validator| &validator.helper);
        if let Some(later) = self.unvalidated.as_ref().filter(|_| !validators.all(Helper::is_built))
        {
            later.borrow_mut().push((test.clone(), what.into()));
            return Ok(test);
        }
        self.validate_earlier_inputs().and_then(|()| self.require_legal_now(test, what))
    }

    fn require_legal_now(&self, test: Test, what: &str) -> Result<Test> {
        match self.validate(&test)? {
            Legality::Illegal(reason) => bail!("{what} is not legal: {reason}"),
            Legality::Legal | Legality::Unknown => Ok(test),
        }
    }
}
