//! A problem made of stored inputs and of programs, from a folder or from flags.

use super::helper::{Helper, GENEROUS};
use super::interface::{CaseFlags, Legality, Problem, Purpose, Test, Tests};
use super::layout::{Layout, Validator};
use crate::terminal::say;
use anyhow::{bail, ensure, Context, Result};
use fastrand::Rng;
use judge_core::cases::{split_input_name, StoredCase};
use judge_core::checker::Attempt;
use judge_core::limits::{Limits, Terms};
use judge_core::line_ends::tidied;
use judge_core::metadata::NamedFiles;
use judge_core::run::runner::{FaultKind, Runner};
use judge_core::text::{excerpt, read_bytes, read_text};
use judge_resize::shrink::{shrink_text, Caution, StillFails};
use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant};

/// The inputs that `test` takes from the generators.
const TESTED_INPUTS: usize = 100;
/// Shrinking first looks for a smaller failure among this many inputs, for at most this long.
const FRESH_INPUTS: usize = 300;
const FRESH_TIME: Duration = Duration::from_secs(5);
const SEEDS: std::ops::Range<u64> = 0..1_000_000_000;

pub struct Folder {
    layout: Layout,
    runner: Runner,
    /// The most CPU seconds that the reference has needed, and those that it may use.
    slowest: Cell<f64>,
    patience: Cell<f64>,
}

impl Folder {
    /// Refuses a layout that cannot serve `purpose`, and warns about inputs that it must skip.
    pub fn new(mut layout: Layout, purpose: Purpose) -> Result<Folder> {
        let place = layout
            .folder
            .as_ref()
            .map_or(layout.name.clone(), |folder| folder.display().to_string());
        ensure!(
            !layout.needs_checker || !layout.check.helpers().is_empty(),
            "{place} cannot be judged: it has several right answers, but no checker; name one with --checker"
        );
        if layout.references.is_empty() {
            ensure!(
                purpose == Purpose::Test,
                "{place} has no right solution; name one with --reference"
            );
            keep_only_answered_inputs(&mut layout);
            ensure!(
                layout.stored.len() + layout.single_generators.len() > 0,
                "{place} has no .in files with answers, and no right solution to give them"
            );
        }
        let inputs = layout.stored.len() + layout.single_generators.len() + layout.generators.len();
        ensure!(inputs > 0, "{place} has no inputs and no generator; name one with --generator");
        let runner = Runner::for_helpers(layout.files.clone())?;
        Ok(Folder {
            layout,
            runner,
            slowest: Cell::new(0.0),
            patience: Cell::new(GENEROUS.seconds),
        })
    }

    fn stored(&self, case: &StoredCase, flags: &CaseFlags) -> Result<Test> {
        let file = &case.input;
        let mut input = read_bytes(file)?;
        if !self.layout.validators.is_empty() {
            input = tidied(&input);
        }
        let answer = case.answer.as_deref().map(read_text).transpose()?;
        let test = Test {
            name: self.name_of(file),
            input,
            answer,
            file: Some(file.clone()),
            flags: flags.clone(),
        };
        self.require_legal(test, &file.display().to_string())
    }

    /// The path of an input below the problem's folder, without its last extension unless that is
    /// its number.
    fn name_of(&self, file: &Path) -> String {
        let below = self.layout.folder.as_ref().and_then(|folder| file.strip_prefix(folder).ok());
        let name = below.or(file.file_name().map(Path::new)).unwrap_or(file);
        let is_numbered = split_input_name(file).is_some_and(|(_, number)| !number.is_empty());
        excerpt(&if is_numbered { name.into() } else { name.with_extension("") }.to_string_lossy())
    }

    fn generated(&self, generator: &Helper, seed: Option<u64>) -> Result<Test> {
        let with_seed = seed.map_or(String::new(), |seed| format!(" --seed {seed}"));
        let input = run_generator(generator, seed, &self.runner)?;
        let mut test = Test::generated(generator.short_name() + &with_seed, input);
        // A package's tolerance must hold for inputs that are not its own too.
        test.flags.output =
            self.layout.stored.last().map_or(Vec::new(), |(_, flags)| flags.output.clone());
        self.require_legal(test, &format!("the input from {}{with_seed}", generator.title()))
    }

    fn require_legal(&self, test: Test, what: &str) -> Result<Test> {
        match self.validate(&test)? {
            Legality::Illegal(reason) => bail!("{what} is not legal: {reason}"),
            Legality::Legal | Legality::Unknown => Ok(test),
        }
    }

    fn ask(&self, validator: &Validator, test: &Test) -> Result<Legality> {
        let Validator { helper, name, legal_status } = validator;
        if helper.is_optional && helper.program().is_err() {
            return Ok(Legality::Unknown);
        }
        let run = helper.run(
            &self.runner,
            test.flags.for_input_validator(name),
            &test.input,
            GENEROUS,
        )?;
        let ending = match &run.fault {
            Some(fault) if !matches!(fault.kind, FaultKind::Crash) => {
                return helper.output_of(run).map(|_| Legality::Unknown)
            }
            _ if run.status == Some(*legal_status) => return Ok(Legality::Legal),
            Some(fault) => &fault.reason,
            None => "status 0",
        };
        let reason = format!("{} ends with {ending}\n{}", helper.title(), run.stderr);
        Ok(Legality::Illegal(reason.trim_end().into()))
    }

    /// The first right solution that builds. If none does, the first one's error.
    fn reference(&self) -> Result<&Helper> {
        let references = &self.layout.references;
        let built = references.iter().find(|reference| reference.program().is_ok());
        built.or(references.first()).context("there is no right solution")
    }

    /// The most seconds that a right solution takes on a stored input. One that fails is left out.
    fn slowest_time_of(&self, solution: &Helper) -> Result<f64> {
        let mut slowest: f64 = 0.0;
        for (case, _) in self.layout.stored.iter().filter(|_| solution.program().is_ok()) {
            let run = solution.run(&self.runner, &[], &read_bytes(&case.input)?, GENEROUS)?;
            if run.fault.is_some() {
                return Ok(0.0);
            }
            slowest = slowest.max(run.usage.seconds);
        }
        Ok(slowest)
    }

    /// Each generator in turn, with a seed, without end.
    fn seeded(&self, seed: u64) -> impl Iterator<Item = (&Helper, Option<u64>)> {
        let mut rng = Rng::with_seed(seed);
        self.layout
            .generators
            .iter()
            .cycle()
            .map(move |generator| (generator, Some(rng.u64(SEEDS))))
    }
}

fn keep_only_answered_inputs(layout: &mut Layout) {
    for (case, _) in layout.stored.iter().filter(|(case, _)| case.answer.is_none()) {
        say(format!("warning: {} has no answer, so it is skipped", case.input.display()));
    }
    layout.stored.retain(|(case, _)| case.answer.is_some());
    layout.single_generators.retain(|(_, answer)| answer.is_some());
    layout.generators.clear();
}

pub fn run_generator(generator: &Helper, seed: Option<u64>, runner: &Runner) -> Result<Vec<u8>> {
    let argument = Vec::from_iter(seed.map(|seed| seed.to_string()));
    let printed = generator.output_of(generator.run(runner, &argument, b"", GENEROUS)?);
    let failure = || seed.map_or("no input".into(), |seed| format!("no input for seed {seed}"));
    Ok(tidied(&printed.with_context(failure)?))
}

impl Problem for Folder {
    fn name(&self) -> &str {
        &self.layout.name
    }

    fn terms(&self) -> Terms {
        self.layout.terms
    }

    fn files(&self) -> NamedFiles {
        self.layout.files.clone()
    }

    fn has_derived_time_limit(&self) -> bool {
        self.layout.timing.is_some()
    }

    fn derive_time_limit(&self) -> Result<f64> {
        let timing = self.layout.timing.context("the time limit is stated")?;
        let mut slowest: f64 = 0.0;
        for solution in &self.layout.references {
            slowest = slowest.max(self.slowest_time_of(solution)?);
        }
        Ok((slowest * timing.times / timing.resolution).ceil().max(1.0) * timing.resolution)
    }

    fn origin(&self, seed: u64) -> String {
        let stored =
            self.layout.folder.as_ref().map(|folder| format!("the cases in {}", folder.display()));
        let generated =
            (!self.layout.generators.is_empty()).then(|| format!("generated cases (seed {seed})"));
        Vec::from_iter(stored.into_iter().chain(generated)).join(" and ")
    }

    fn helpers(&self) -> Vec<&Helper> {
        let Layout { generators, single_generators, references, validators, check, stored, .. } =
            &self.layout;
        let are_all_answered = generators.is_empty()
            && stored.iter().all(|(case, _)| case.answer.is_some())
            && single_generators.iter().all(|(_, answer)| answer.is_some());
        let mut helpers = Vec::from_iter(generators);
        helpers.extend(validators.iter().map(|validator| &validator.helper));
        helpers.extend(check.helpers());
        helpers.extend(references.first().filter(|_| !are_all_answered));
        helpers.extend(single_generators.iter().map(|(helper, _)| helper));
        helpers
    }

    fn fixed_inputs(&self) -> Tests<'_> {
        // With `--generator`, the stored inputs only serve to derive a time limit.
        let stored = self.layout.stored.iter().filter(|_| self.layout.folder.is_some());
        let printed = self.layout.single_generators.iter().map(|(generator, answer)| {
            let answer = answer.as_deref().map(read_text).transpose()?;
            Ok(Test { answer, ..self.generated(generator, None)? })
        });
        Box::new(stored.map(|(case, flags)| self.stored(case, flags)).chain(printed))
    }

    fn generate(&self, seed: u64, purpose: Purpose) -> Tests<'_> {
        let count = match purpose {
            Purpose::Test => TESTED_INPUTS,
            Purpose::Hunt => usize::MAX,
        };
        Box::new(
            self.seeded(seed).take(count).map(|(generator, seed)| self.generated(generator, seed)),
        )
    }

    fn validate(&self, test: &Test) -> Result<Legality> {
        let mut is_known = !self.layout.validators.is_empty() && !self.layout.lacks_a_validator;
        for validator in &self.layout.validators {
            match self.ask(validator, test)? {
                Legality::Legal => {}
                Legality::Unknown => is_known = false,
                illegal => return Ok(illegal),
            }
        }
        Ok(if is_known { Legality::Legal } else { Legality::Unknown })
    }

    fn answer(&self, input: &[u8]) -> Result<String> {
        let reference = self.reference()?;
        let limits = Limits { seconds: self.patience.get(), ..GENEROUS };
        let run = reference.run(&self.runner, &[], input, limits)?;
        if run.fault.is_none() {
            self.slowest.set(self.slowest.get().max(run.usage.seconds));
        }
        Ok(String::from_utf8_lossy(&reference.output_of(run)?).into_owned())
    }

    fn check(&self, attempt: Attempt, flags: &CaseFlags) -> Result<Option<String>> {
        self.layout.check.objection(attempt, &flags.output)
    }

    /// First it prefers the smallest failure that the generators give, and then it edits that.
    fn shrink(&self, input: &[u8], budget: Duration, still_fails: StillFails) -> Result<()> {
        // An edited input may make the reference loop, and must not use up the time for shrinking.
        self.patience.set(0.5 + 3.0 * self.slowest.get());
        let deadline = Instant::now() + FRESH_TIME.min(budget / 4);
        let mut smallest = input.to_vec();
        let fresh_seeds = self.seeded(input.len() as u64).take(FRESH_INPUTS);
        for (generator, seed) in fresh_seeds.take_while(|_| Instant::now() <= deadline) {
            let fresh = run_generator(generator, seed, &self.runner)?;
            if fresh.len() < smallest.len() && still_fails(&fresh)? {
                smallest = fresh;
            }
        }
        let has_validator =
            self.layout.validators.iter().any(|validator| validator.helper.program().is_ok());
        let caution = if has_validator { Caution::TryAnything } else { Caution::KeepTheFormat };
        shrink_text(&smallest, caution, still_fails)
    }
}
