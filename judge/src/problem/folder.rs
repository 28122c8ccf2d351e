//! A problem made of stored inputs and of programs, from a folder or from flags.

use super::helper::{Helper, GENEROUS};
use super::interface::{Legality, Problem, Purpose, Test, Tests};
use super::layout::Layout;
use crate::limits::Limits;
use crate::run::runner::{FaultKind, Runner};
use crate::terminal::say;
use anyhow::{bail, ensure, Context, Result};
use fastrand::Rng;
use judge_core::answer::{excerpt, read_text};
use judge_core::cases::StoredCase;
use judge_inputs::line_ends::tidied;
use judge_inputs::shrink::{shrink_text, Caution, StillFails};
use std::cell::Cell;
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
            !layout.needs_checker || layout.check.helper().is_some(),
            "{place} has several right answers, but no checker; name one with --checker"
        );
        if layout.reference.is_none() {
            ensure!(
                purpose == Purpose::Test,
                "{place} has no right solution; name one with --reference"
            );
            for case in layout.stored.iter().filter(|case| case.answer.is_none()) {
                say(format!("warning: {} has no answer, so it is skipped", case.input.display()));
            }
            layout.stored.retain(|case| case.answer.is_some());
            layout.single_generators.retain(|(_, answer)| answer.is_some());
            layout.generators.clear();
            let has_cases = layout.stored.len() + layout.single_generators.len() > 0;
            ensure!(
                has_cases,
                "{place} has no .in files with answers, and no right solution to give them"
            );
        }
        let inputs = layout.stored.len() + layout.single_generators.len() + layout.generators.len();
        ensure!(inputs > 0, "{place} has no inputs and no generator; name one with --generator");
        let (slowest, patience) = (Cell::new(0.0), Cell::new(GENEROUS.seconds));
        Ok(Folder { layout, runner: Runner::new()?, slowest, patience })
    }

    fn stored(&self, case: &StoredCase) -> Result<Test> {
        let file = &case.input;
        let mut input =
            std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        if self.layout.validator.is_some() {
            input = tidied(&input);
        }
        self.require_legal(&input, &file.display().to_string())?;
        let below = self.layout.folder.as_ref().and_then(|folder| file.strip_prefix(folder).ok());
        let name = excerpt(&below.unwrap_or(file).with_extension("").to_string_lossy());
        let answer = case.answer.as_deref().map(read_text).transpose()?;
        Ok(Test { name, input, answer, file: Some(file.clone()) })
    }

    fn generated(&self, generator: &Helper, seed: Option<u64>) -> Result<Test> {
        let with_seed = seed.map_or(String::new(), |seed| format!(" --seed {seed}"));
        let input = run_generator(generator, seed, &self.runner)?;
        self.require_legal(&input, &format!("the input from {}{with_seed}", generator.title()))?;
        Ok(Test::generated(generator.short_name() + &with_seed, input))
    }

    fn require_legal(&self, input: &[u8], what: &str) -> Result<()> {
        match self.validate(input)? {
            Legality::Illegal(reason) => bail!("{what} is not legal: {reason}"),
            Legality::Legal | Legality::Unknown => Ok(()),
        }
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

pub fn run_generator(generator: &Helper, seed: Option<u64>, runner: &Runner) -> Result<Vec<u8>> {
    let printed = generator.output_of(generator.run(runner, seed, b"", GENEROUS)?);
    Ok(tidied(&printed.with_context(|| {
        seed.map_or("no input".into(), |seed| format!("no input for seed {seed}"))
    })?))
}

impl Problem for Folder {
    fn name(&self) -> &str {
        &self.layout.name
    }

    fn limits(&self) -> Limits {
        self.layout.limits
    }

    fn origin(&self, seed: u64) -> String {
        let stored =
            self.layout.folder.as_ref().map(|folder| format!("the cases in {}", folder.display()));
        let generated =
            (!self.layout.generators.is_empty()).then(|| format!("generated cases (seed {seed})"));
        Vec::from_iter(stored.into_iter().chain(generated)).join(" and ")
    }

    fn helpers(&self) -> Vec<&Helper> {
        let Layout { generators, single_generators, reference, validator, check, .. } =
            &self.layout;
        let others = reference.iter().chain(single_generators.iter().map(|(helper, _)| helper));
        generators.iter().chain(validator).chain(check.helper()).chain(others).collect()
    }

    fn fixed_inputs(&self) -> Tests<'_> {
        let printed = self.layout.single_generators.iter().map(|(generator, answer)| {
            let answer = answer.as_deref().map(read_text).transpose()?;
            Ok(Test { answer, ..self.generated(generator, None)? })
        });
        Box::new(self.layout.stored.iter().map(|case| self.stored(case)).chain(printed))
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

    fn validate(&self, input: &[u8]) -> Result<Legality> {
        let Some(validator) = &self.layout.validator else { return Ok(Legality::Unknown) };
        let run = validator.run(&self.runner, None, input, GENEROUS)?;
        match &run.fault {
            Some(fault) if matches!(fault.kind, FaultKind::Crash) => {
                let reason =
                    format!("{} ends with {}\n{}", validator.title(), fault.reason, run.stderr);
                Ok(Legality::Illegal(reason.trim_end().into()))
            }
            _ => validator.output_of(run).map(|_| Legality::Legal),
        }
    }

    fn answer(&self, input: &[u8]) -> Result<String> {
        let reference = self.layout.reference.as_ref().context("there is no right solution")?;
        let limits = Limits { seconds: self.patience.get(), ..GENEROUS };
        let run = reference.run(&self.runner, None, input, limits)?;
        if run.fault.is_none() {
            self.slowest.set(self.slowest.get().max(run.usage.seconds));
        }
        Ok(String::from_utf8_lossy(&reference.output_of(run)?).into_owned())
    }

    fn check(&self, input: &[u8], output: &str, answer: &str) -> Result<Option<String>> {
        self.layout.check.objection(input, output, answer)
    }

    /// First it prefers the smallest failure that the generators give, and then it edits that.
    fn shrink(&self, input: &[u8], budget: Duration, still_fails: StillFails) -> Result<()> {
        // An edited input may make the reference loop, and must not use up the time for shrinking.
        self.patience.set(0.5 + 3.0 * self.slowest.get());
        let (mut smallest, deadline) =
            (input.to_vec(), Instant::now() + FRESH_TIME.min(budget / 4));
        for (generator, seed) in self.seeded(input.len() as u64).take(FRESH_INPUTS) {
            if Instant::now() > deadline {
                break;
            }
            let fresh = run_generator(generator, seed, &self.runner)?;
            if fresh.len() < smallest.len() && still_fails(&fresh)? {
                smallest = fresh;
            }
        }
        let caution = if self.layout.validator.is_some() {
            Caution::TryAnything
        } else {
            Caution::KeepTheFormat
        };
        shrink_text(&smallest, caution, still_fails)
    }
}
