//! A package in the format of Kattis and the ICPC: its legacy version, and those from 2023 on.

mod programs;
mod settings;
pub mod solution;

use self::settings::Settings;
use self::solution::SolutionRules;
use super::case::{CaseFlags, Test};
use super::check::Decider;
use super::helper::{Helper, Role};
use super::parts::{Inputs, Problem, Timing, Validator};
use crate::answer::CompareSettings;
use crate::build::Recipe;
use crate::cases::{stored_in, StoredCase};
use crate::checker::Protocol;
use crate::language::Language;
use crate::limits::{Limits, StatedLimits};
use crate::source::Source;
use crate::text::read_text;
use crate::yaml;
use anyhow::{ensure, Context, Result};
use std::path::Path;

const SETTINGS: &str = "problem.yaml";
/// The format calls these the typical defaults.
const USUAL_MEGABYTES: f64 = 2048.0;
const USUAL_OUTPUT_BYTES: u64 = 8 << 20;
const USUAL_VALIDATION_SECONDS: f64 = 60.0;

type Cases = Vec<(StoredCase, Option<CaseFlags>)>;

pub fn is_package(folder: &Path) -> bool {
    folder.join(SETTINGS).is_file()
}

pub fn read(folder: &Path, testlib: Option<&Path>) -> Result<Problem> {
    let package = Package { folder, testlib, settings: yaml::read(&folder.join(SETTINGS))? };
    for kind in ["multi-pass", "submit-answer"] {
        let place = folder.display();
        ensure!(
            !package.settings.says(kind),
            "{place} is a {kind} problem, which the judge cannot judge"
        );
    }
    let stored = package.cases()?;
    let rules = SolutionRules::of(folder, package.settings.limits().code);
    let references = package.references(&rules);
    let timing = package.timing(&references, &stored);
    let mut problem = Problem {
        limits: StatedLimits {
            seconds: package.stated_seconds().or(timing.as_ref().map(|timing| timing.resolution)),
            megabytes: Some(package.settings.limits().memory.unwrap_or(USUAL_MEGABYTES) as u64),
            output_bytes: Some(package.output_bytes(&stored)),
            has_extras: Some(false),
            has_memory_floor: Some(false),
        },
        timing,
        compare: CompareSettings { by_tokens: Some(true), tolerance: None },
        needs_interactor: package.settings.says("interactive"),
        references: Some(references).filter(|references| !references.is_empty()),
        validators: Some(package.input_validators(&stored)?),
        usual_flags: stored.last().and_then(|(_, flags)| flags.clone()),
        package: Some(rules),
        // Kattis runs no input validator while it judges, and hands over each input as it is.
        inputs: Some(Inputs {
            folder: Some(folder.join("data")),
            stored,
            are_final: true,
            ..Inputs::default()
        }),
        ..Problem::default()
    };
    // A flag may still take the place of an output validator that cannot be run.
    match package.output_validators(problem.needs_interactor) {
        Ok(found) if problem.needs_interactor => problem.interactor = found.into_iter().next(),
        Ok(found) => problem.checkers = Some(found).filter(|found| !found.is_empty()),
        Err(error) if problem.needs_interactor => problem.warnings.push(format!("{error:#}")),
        Err(error) => problem.needs_checker = Some(format!("{error:#}")),
    }
    Ok(problem)
}

struct Package<'a> {
    folder: &'a Path,
    testlib: Option<&'a Path>,
    settings: Settings,
}

impl Package<'_> {
    fn cases(&self) -> Result<Cases> {
        let mut cases = Vec::new();
        let groups = ["data/sample", "data/secret"].map(|group| self.folder.join(group));
        for group in groups.iter().filter(|group| group.is_dir()) {
            for case in stored_in(group)? {
                let flags = self.settings.flags_of(&case.input, self.folder)?;
                cases.push((case, Some(flags)));
            }
        }
        Ok(cases)
    }

    /// A package that states no limit, but has larger answers, was made for a judge with another default.
    fn output_bytes(&self, cases: &Cases) -> u64 {
        let mut answers =
            cases.iter().filter_map(|(case, _)| case.answer.as_ref()?.metadata().ok());
        match self.settings.limits().output {
            Some(megabytes) => (megabytes * f64::from(1 << 20)) as u64,
            None if answers.any(|file| file.len() > USUAL_OUTPUT_BYTES / 2) => {
                Limits::USUAL.output_bytes
            }
            None => USUAL_OUTPUT_BYTES,
        }
    }

    /// The legacy format has no key for it, so contests keep it in one of DOMjudge's two files.
    fn stated_seconds(&self) -> Option<f64> {
        let text = |name: &str| read_text(&self.folder.join(name)).unwrap_or_default();
        let seconds = |text: &str| {
            text.trim().trim_matches(['\'', '"']).parse().ok().filter(|&time| time > 0.0)
        };
        let in_ini =
            |line: &str| seconds(line.trim().strip_prefix("timelimit")?.split_once('=')?.1);
        (self.settings.limits().time_limit)
            .or_else(|| seconds(&text(".timelimit")))
            .or_else(|| text("domjudge-problem.ini").lines().find_map(in_ini))
    }

    fn timing(&self, solutions: &[Helper], inputs: &Cases) -> Option<Timing> {
        let limits = self.settings.limits();
        let usual = if self.settings.is_legacy() { 5.0 } else { 2.0 };
        (self.stated_seconds().is_none() && !solutions.is_empty()).then(|| Timing {
            times: limits
                .time_multiplier
                .or(limits.time_multipliers.ac_to_time_limit)
                .unwrap_or(usual),
            resolution: limits.time_resolution.unwrap_or(1.0),
            solutions: solutions.into(),
            inputs: inputs.clone(),
        })
    }

    fn references(&self, rules: &SolutionRules) -> Vec<Helper> {
        let accepted = self.programs(&["submissions/accepted"]).into_iter();
        let mut accepted = Vec::from_iter(accepted.filter_map(|(_, program)| program.ok()));
        accepted.retain(|recipe| {
            rules.require_no_included_files(Language::of_file(&recipe.source).ok()).is_ok()
        });
        accepted.iter_mut().for_each(|recipe| _ = solution::choose_python(recipe));
        // Compiled languages give answers soonest.
        accepted
            .sort_by_key(|recipe| recipe.languages().map_or(u64::MAX, |all| all[0].seconds.times));
        accepted.into_iter().map(|recipe| Helper::of(Role::Reference, recipe)).collect()
    }

    fn input_validators(&self, cases: &Cases) -> Result<Vec<Validator>> {
        let sample = cases.first().map(|(case, flags)| Test::stored(case, flags)).transpose()?;
        let validator = |(name, program): (String, Result<Recipe>)| Validator {
            helper: program.ok().map(|recipe| Helper::of(Role::Validator, recipe).optional()),
            name,
            legal_status: Protocol::Kattis.right_status(),
            sample: sample.clone(),
        };
        Ok(self
            .programs(&["input_validators", "input_format_validators"])
            .into_iter()
            .map(validator)
            .collect())
    }

    fn output_validators(&self, is_interactive: bool) -> Result<Vec<Decider>> {
        let own_folder = self.folder.join("output_validator");
        let is_custom = self.settings.says("custom");
        let found = if own_folder.is_dir() {
            vec![programs::recipe(&own_folder, self.testlib)]
        } else if is_custom || is_interactive || !self.settings.is_legacy() {
            self.programs(&["output_validators"]).into_iter().map(|(_, program)| program).collect()
        } else {
            Vec::new()
        };
        ensure!(
            !is_custom || !found.is_empty(),
            "it asks for its own output validator, but has none"
        );
        let role = if is_interactive { Role::Interactor } else { Role::Checker };
        let decider = |program: Result<Recipe>| {
            // As on Kattis, it is optimised.
            let mut helper = Helper::new(
                role,
                Source::File(program.context("cannot run the output validator")?),
            );
            helper.limits.seconds =
                self.settings.limits().validation_time.unwrap_or(USUAL_VALIDATION_SECONDS);
            Ok(Decider { helper, protocol: Protocol::Kattis })
        };
        found.into_iter().map(decider).collect()
    }

    /// The programs in `folders`, with their names.
    fn programs(&self, folders: &[&str]) -> Vec<(String, Result<Recipe>)> {
        let paths = folders.iter().flat_map(|folder| programs::entries(&self.folder.join(folder)));
        let name =
            |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        paths.map(|path| (name(&path), programs::recipe(&path, self.testlib))).collect()
    }
}
