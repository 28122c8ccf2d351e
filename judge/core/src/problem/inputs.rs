//! A problem made of stored inputs and of programs, from a folder or from flags.

use super::growth::Growth;
use super::helper::Helper;
use super::interface::{CaseFlags, Legality, Problem, Purpose, Test, Tests};
use super::layout::Layout;
use super::programs::Programs;
use crate::source::Source;
use crate::terminal::say;
use anyhow::{bail, ensure, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use judge_core::cases::StoredCase;
use judge_core::checker::Attempt;
use judge_core::language::Language;
use judge_core::limits::Terms;
use judge_core::line_ends::tidied;
use judge_core::memo::Memo;
use judge_core::metadata::NamedFiles;
use judge_core::text::{excerpt, read_bytes, read_text};
use judge_resize::shrink::{shrink_text, Caution, StillFails};
use std::path::Path;
use std::time::{Duration, Instant};

/// The inputs that `test` takes from the generators.
const TESTED_INPUTS: usize = 100;
/// Shrinking first looks for a smaller failure among this many inputs, for at most this long.
const FRESH_INPUTS: usize = 300;
const FRESH_TIME: Duration = Duration::from_secs(5);
const SEEDS: std::ops::Range<u64> = 0..1_000_000_000;

pub struct Folder(Programs);

impl Folder {
    /// Refuses a layout that cannot serve `purpose`, and warns about inputs that it must skip.
    pub fn new(mut layout: Layout, purpose: Purpose) -> Result<Folder> {
        let place = layout
            .folder
            .as_ref()
            .map_or(layout.name.clone(), |folder| folder.display().to_string());
        if let (Some(reason), []) = (&layout.needs_checker, layout.check.helpers()) {
            bail!("{place} cannot be judged: {reason}; name one with --checker");
        }
        if layout.references.is_empty() {
            ensure!(
                purpose == Purpose::Test,
                "{place} has no right solution; name one with --reference"
            );
            keep_only_answered_inputs(&mut layout);
            ensure!(
                layout.stored.len() + layout.saved.len() + layout.single_generators.len() > 0,
                "{place} has no .in files with answers, and no right solution to give them; name one with --reference"
            );
        }
        let inputs = layout.stored.len()
            + layout.saved.len()
            + layout.single_generators.len()
            + layout.generators.len();
        ensure!(
            inputs > 0 || layout.is_output_only,
            "{place} has no inputs and no generator; name one with --generator"
        );
        let memo = (purpose == Purpose::Test).then(|| Memo::of(&layout.name)).transpose()?;
        Ok(Folder(Programs::new(layout, memo)?))
    }

    fn layout(&self) -> &Layout {
        &self.0.layout
    }

    fn stored(&self, case: &StoredCase, flags: &CaseFlags) -> Result<Test> {
        let file = &case.input;
        let test = Test {
            answer: case.answer.as_deref().map(read_text).transpose()?,
            file: Some(file.clone()),
            flags: flags.clone(),
            ..Test::generated(self.name_of(file), read_bytes(file)?)
        };
        // Kattis runs no input validator while it judges, and hands over each input as it is.
        if self.layout().package.is_some() || self.layout().validators.is_empty() {
            return Ok(test);
        }
        self.require_legal(Test { input: tidied(&test.input), ..test }, &file.display().to_string())
    }

    /// Another problem may have a folder of the same name, so a saved case must prove to be this one's.
    fn saved(&self, case: &StoredCase) -> Option<Test> {
        let flags = self.flags_for_new_inputs();
        let checked = self.stored(case, &flags).and_then(|test| {
            if let (Some(output), Some(_)) = (&test.answer, self.0.references().next()) {
                let attempt =
                    Attempt { input: &test.input, output, answer: &self.answer(&test.input)? };
                ensure!(
                    self.check(attempt, &flags)?.is_none(),
                    "the reference gives another answer"
                );
            }
            Ok(test)
        });
        let warn = |error| say(format!("warning: {} is skipped: {error:#}", case.input.display()));
        checked.map_err(warn).ok()
    }

    /// The path of an input below the problem's folder, without its last extension unless that is
    /// its number.
    fn name_of(&self, file: &Path) -> String {
        let below = self.layout().folder.as_ref().and_then(|folder| file.strip_prefix(folder).ok());
        let name = below.or(file.file_name().map(Path::new)).unwrap_or(file);
        let extension = name.extension().unwrap_or_default().to_string_lossy();
        let is_numbered = extension.starts_with(|first: char| first.is_ascii_digit());
        excerpt(&if is_numbered { name.into() } else { name.with_extension("") }.to_string_lossy())
    }

    /// A package's tolerance must hold for inputs that are not its own too.
    fn flags_for_new_inputs(&self) -> CaseFlags {
        let output =
            self.layout().stored.last().map_or(Vec::new(), |(_, flags)| flags.output.clone());
        CaseFlags { output, ..CaseFlags::default() }
    }

    fn generated(&self, generator: &Helper, seed: Option<u64>) -> Result<Test> {
        let with_seed = seed.map_or(String::new(), |seed| format!(" --seed {seed}"));
        let test =
            Test::generated(generator.short_name() + &with_seed, self.0.generate(generator, seed)?);
        let what = format!("the input from {}{with_seed}", generator.title());
        self.require_legal(Test { flags: self.flags_for_new_inputs(), ..test }, &what)
    }

    fn require_legal(&self, test: Test, what: &str) -> Result<Test> {
        match self.0.validate_once(&test.input, &test.flags)? {
            Legality::Illegal(reason) => bail!("{what} is not legal: {reason}"),
            Legality::Legal | Legality::Unknown => Ok(test),
        }
    }

    /// Each generator in turn, with a seed, without end.
    fn seeded(&self, seed: u64) -> impl Iterator<Item = (&Helper, Option<u64>)> {
        let mut rng = Rng::with_seed(seed);
        let generators = self.layout().generators.iter().cycle();
        generators.map(move |generator| (generator, Some(rng.u64(SEEDS))))
    }

    /// With `--generator`, the stored inputs only serve to derive a time limit.
    fn own_stored_inputs(&self) -> impl Iterator<Item = Result<Test>> + '_ {
        let stored = self.layout().stored.iter().filter(|_| self.layout().folder.is_some());
        stored.map(|(case, flags)| self.stored(case, flags))
    }

    fn can_grow(&self) -> bool {
        let Layout { wants_growth, validators, references, .. } = self.layout();
        *wants_growth && !validators.is_empty() && !references.is_empty()
    }
}

fn keep_only_answered_inputs(layout: &mut Layout) {
    for (case, _) in layout.stored.iter().filter(|(case, _)| case.answer.is_none()) {
        say(format!("warning: {} has no answer, so it is skipped", case.input.display()));
    }
    layout.stored.retain(|(case, _)| case.answer.is_some());
    layout.saved.retain(|case| case.answer.is_some());
    layout.single_generators.retain(|(_, answer)| answer.is_some());
    layout.generators.clear();
    layout.is_output_only = false;
}

impl Problem for Folder {
    fn name(&self) -> &str {
        &self.layout().name
    }

    fn terms(&self) -> Terms {
        self.layout().terms
    }

    fn files(&self) -> NamedFiles {
        self.layout().files.clone()
    }

    fn admit(&self, solution: &mut Source, language: Option<&'static Language>) -> Result<String> {
        self.layout()
            .package
            .as_ref()
            .map_or(Ok(String::new()), |rules| rules.admit(solution, language))
    }

    fn has_derived_time_limit(&self) -> bool {
        self.layout().timing.is_some()
    }

    fn derive_time_limit(&self) -> Result<f64> {
        let timing = self.layout().timing.context("the time limit is stated")?;
        let mut slowest: f64 = 0.0;
        for solution in &self.layout().references {
            slowest = slowest.max(self.0.slowest_time_of(solution)?);
        }
        Ok((slowest * timing.times / timing.resolution).ceil().max(1.0) * timing.resolution)
    }

    fn origin(&self, seed: u64) -> String {
        let Layout { folder, generators, .. } = self.layout();
        let stored = folder.as_ref().map(|folder| format!("the cases in {}", folder.display()));
        let generated = (!generators.is_empty()).then(|| format!("generated cases (seed {seed})"));
        stored.into_iter().chain(generated).join(" and ")
    }

    fn helpers(&self) -> Vec<&Helper> {
        let Layout { generators, single_generators, references, validators, check, stored, .. } =
            self.layout();
        let are_all_answered = generators.is_empty()
            && stored.iter().all(|(case, _)| case.answer.is_some())
            && single_generators.iter().all(|(_, answer)| answer.is_some());
        let needs_validators = self.layout().package.is_none() || !generators.is_empty();
        let mut helpers = Vec::from_iter(generators);
        helpers.extend(
            validators.iter().filter(|_| needs_validators).map(|validator| &validator.helper),
        );
        helpers.extend(check.helpers());
        // A second right solution must agree on a grown input.
        helpers.extend(references.iter().take(if self.can_grow() {
            2
        } else {
            usize::from(!are_all_answered)
        }));
        helpers.extend(single_generators.iter().map(|(helper, _)| helper));
        helpers
    }

    fn fixed_inputs(&self) -> Tests<'_> {
        let Layout { saved, single_generators, is_output_only, .. } = self.layout();
        let saved = saved.iter().filter_map(|case| self.saved(case)).map(Ok);
        let empty = is_output_only.then(|| Ok(Test::generated("empty-input".into(), Vec::new())));
        let printed = single_generators.iter().map(|(generator, answer)| {
            let answer = answer.as_deref().map(read_text).transpose()?;
            Ok(Test { answer, ..self.generated(generator, None)? })
        });
        Box::new(saved.chain(empty).chain(self.own_stored_inputs()).chain(printed))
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

    fn needs_growth(&self) -> bool {
        self.layout().wants_growth && !self.layout().is_output_only
    }

    fn grown_inputs(&self, seed: u64, progress: &dyn Fn(String)) -> Result<Vec<Test>> {
        if !self.can_grow() {
            return Ok(Vec::new());
        }
        // A crate's own fixtures come and go, so they serve only if there is no generator.
        let has_generator = !self.layout().generators.is_empty();
        let originals: Vec<Test> = match has_generator {
            true => self.generate(seed, Purpose::Test).try_collect()?,
            false => self.own_stored_inputs().try_collect()?,
        };
        Growth { programs: &self.0, originals: &originals, progress }.inputs()
    }

    fn validate(&self, test: &Test) -> Result<Legality> {
        self.0.validate(&test.input, &test.flags)
    }

    fn answer(&self, input: &[u8]) -> Result<String> {
        self.0.answer(input)
    }

    fn check(&self, attempt: Attempt, flags: &CaseFlags) -> Result<Option<String>> {
        self.layout().check.objection(attempt, &flags.output)
    }

    /// First it prefers the smallest failure that the generators give, and then it edits that.
    fn shrink(&self, input: &[u8], budget: Duration, still_fails: StillFails) -> Result<()> {
        // An edited input may make the reference loop, and must not use up the time for shrinking.
        self.0.lose_patience();
        let deadline = Instant::now() + FRESH_TIME.min(budget / 4);
        let mut smallest = input.to_vec();
        let fresh_seeds = self.seeded(input.len() as u64).take(FRESH_INPUTS);
        for (generator, seed) in fresh_seeds.take_while(|_| Instant::now() <= deadline) {
            let fresh = self.0.generate(generator, seed)?;
            if fresh.len() < smallest.len() && still_fails(&fresh)? {
                smallest = fresh;
            }
        }
        let caution =
            if self.0.has_validator() { Caution::TryAnything } else { Caution::KeepTheFormat };
        shrink_text(&smallest, caution, still_fails)
    }
}
