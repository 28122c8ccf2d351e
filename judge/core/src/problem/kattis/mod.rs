//! A package in the format of Kattis and the ICPC: its legacy version, and those from 2023 on.

mod flags;
mod programs;
pub mod solution;

use self::solution::SolutionRules;
use super::answer_check::AnswerCheck;
use super::helper::{Helper, Role};
use super::layout::{Layout, Timing, Validator};
use anyhow::{bail, ensure, Context, Result};
use judge_core::answer::{Comparison, TokenRules};
use judge_core::cases::{stored_in, StoredCase};
use judge_core::language::Language;
use judge_core::limits::{Limits, Terms};
use judge_core::text::{positive, read_text, read_yaml};
use std::path::Path;
use yaml_rust2::Yaml;

const SETTINGS: &str = "problem.yaml";
/// The format calls these the typical defaults.
const USUAL_MEGABYTES: u64 = 2048;
const USUAL_OUTPUT_BYTES: u64 = 8 << 20;
/// An input validator's status for a legal input.
const LEGAL: i32 = 42;

pub fn is_package(folder: &Path) -> bool {
    folder.join(SETTINGS).is_file()
}

pub fn read(name: String, folder: &Path, testlib: Option<&Path>) -> Result<Layout> {
    let package = Package { folder, testlib, settings: read_yaml(&folder.join(SETTINGS))? };
    package.require_plain_runs()?;
    let mut layout = Layout::empty(name, Terms::exactly(package.limits()));
    layout.folder = Some(folder.join("data"));
    for case in package.cases()? {
        let flags = flags::of_case(&case.input, folder, &package.settings)?;
        layout.stored.push((case, flags));
    }
    match package.answer_check() {
        Ok(check) => layout.check = check,
        // `--checker` may still take its place.
        Err(error) => layout.needs_checker = Some(format!("{error:#}")),
    }
    let largest_answer =
        layout.stored.iter().filter_map(|(case, _)| case.answer.as_ref()?.metadata().ok());
    layout.terms.stated.output_bytes =
        package.output_bytes(largest_answer.map(|file| file.len()).max());
    layout.wants_growth = false;
    let rules = SolutionRules::of(folder, &package.settings);
    for (name, program) in package.programs(&["input_validators", "input_format_validators"]) {
        let Ok(recipe) = program else {
            layout.lacks_a_validator = true;
            continue;
        };
        let helper = Helper::of(Role::Validator, recipe).optional();
        layout.validators.push(Validator { helper, name, legal_status: LEGAL });
    }
    let accepted = package.programs(&["submissions/accepted"]).into_iter();
    let mut accepted = Vec::from_iter(accepted.filter_map(|(_, program)| program.ok()));
    accepted.retain(|recipe| {
        rules.require_no_included_files(Language::of_file(&recipe.source).ok()).is_ok()
    });
    accepted.iter_mut().for_each(|recipe| _ = solution::choose_python(recipe));
    layout.package = Some(rules);
    // Compiled languages give answers soonest.
    accepted.sort_by_key(|recipe| recipe.languages().map_or(u64::MAX, |all| all[0].seconds.times));
    layout.references =
        accepted.into_iter().map(|recipe| Helper::of(Role::Reference, recipe)).collect();
    if package.stated_seconds().is_none() && !layout.references.is_empty() {
        let timing = package.timing();
        layout.terms.stated.seconds = timing.resolution;
        layout.timing = Some(timing);
    }
    Ok(layout)
}

struct Package<'a> {
    folder: &'a Path,
    testlib: Option<&'a Path>,
    settings: Yaml,
}

impl Package<'_> {
    /// Whether `key` is `word`, or a list or a sentence with it.
    fn says(&self, key: &str, word: &str) -> bool {
        flags::words(&self.settings[key]).is_some_and(|words| words.iter().any(|own| own == word))
    }

    /// Refuses a problem on which a solution does more than read an input and print an answer.
    fn require_plain_runs(&self) -> Result<()> {
        let place = self.folder.display();
        for (word, kind) in [
            ("interactive", "an interactive problem"),
            ("multi-pass", "a multi-pass problem"),
            ("submit-answer", "a submit-answer problem"),
            ("score", "a problem whose validator gives a score"),
        ] {
            if self.says("type", word) || self.says("validation", word) {
                bail!("{place} is {kind}, which the judge cannot judge");
            }
        }
        Ok(())
    }

    fn cases(&self) -> Result<Vec<StoredCase>> {
        let mut cases = Vec::new();
        for group in ["data/sample", "data/secret"].map(|group| self.folder.join(group)) {
            if group.is_dir() {
                cases.extend(stored_in(&group)?);
            }
        }
        Ok(cases)
    }

    fn limits(&self) -> Limits {
        let megabytes = positive(&self.settings["limits"]["memory"]);
        Limits {
            seconds: self.stated_seconds().unwrap_or(Limits::USUAL.seconds),
            megabytes: megabytes.map_or(USUAL_MEGABYTES, |megabytes| megabytes as u64),
            ..Limits::USUAL
        }
    }

    /// A package that states no limit, but has larger answers, was made for a judge with another default.
    fn output_bytes(&self, largest_answer: Option<u64>) -> u64 {
        match positive(&self.settings["limits"]["output"]) {
            Some(megabytes) => (megabytes * f64::from(1 << 20)) as u64,
            None if largest_answer > Some(USUAL_OUTPUT_BYTES / 2) => Limits::USUAL.output_bytes,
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
        positive(&self.settings["limits"]["time_limit"])
            .or_else(|| seconds(&text(".timelimit")))
            .or_else(|| text("domjudge-problem.ini").lines().find_map(in_ini))
    }

    fn timing(&self) -> Timing {
        let limits = &self.settings["limits"];
        let version = self.settings["problem_format_version"].as_str().unwrap_or("legacy");
        let usual = if version.starts_with("legacy") { 5.0 } else { 2.0 };
        let times = positive(&limits["time_multiplier"])
            .or(positive(&limits["time_multipliers"]["ac_to_time_limit"]));
        Timing {
            times: times.unwrap_or(usual),
            resolution: positive(&limits["time_resolution"]).unwrap_or(1.0),
        }
    }

    fn answer_check(&self) -> Result<AnswerCheck> {
        let own_folder = self.folder.join("output_validator");
        let is_legacy = self.settings["problem_format_version"]
            .as_str()
            .is_none_or(|name| name.starts_with("legacy"));
        let found = if own_folder.is_dir() {
            vec![programs::recipe(&own_folder, self.testlib)]
        } else if self.says("validation", "custom") || !is_legacy {
            self.programs(&["output_validators"]).into_iter().map(|(_, program)| program).collect()
        } else {
            Vec::new()
        };
        if found.is_empty() {
            ensure!(
                !self.says("validation", "custom"),
                "it asks for its own output validator, but has none"
            );
            return Ok(AnswerCheck::Compare(Comparison::Tokens(TokenRules::default())));
        }
        let helper = |program: Result<_>| {
            Ok(Helper::of(Role::Checker, program.context("cannot run the output validator")?))
        };
        Ok(AnswerCheck::OutputValidators(found.into_iter().map(helper).collect::<Result<_>>()?))
    }

    /// The programs in `folders`, with their names.
    fn programs(&self, folders: &[&str]) -> Vec<(String, Result<judge_core::build::Recipe>)> {
        let paths = folders.iter().flat_map(|folder| programs::entries(&self.folder.join(folder)));
        let name =
            |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        paths.map(|path| (name(&path), programs::recipe(&path, self.testlib))).collect()
    }
}
