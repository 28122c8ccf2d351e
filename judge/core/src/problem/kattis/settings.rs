//! What the judge reads of `problem.yaml`, and of the files of a group or a case.

use crate::problem::case::CaseFlags;
use crate::yaml::{self, positive, words};
use anyhow::{ensure, Result};
use serde::Deserialize;
use serde_json::Value;
use std::path::Path;

/// A group's settings, in the newer formats and in the legacy one.
const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Settings {
    problem_format_version: Option<String>,
    r#type: Value,
    validation: Value,
    validator_flags: Value,
    limits: Option<PackageLimits>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct PackageLimits {
    #[serde(deserialize_with = "positive")]
    pub time_limit: Option<f64>,
    #[serde(deserialize_with = "positive")]
    pub memory: Option<f64>,
    #[serde(deserialize_with = "positive")]
    pub output: Option<f64>,
    #[serde(deserialize_with = "positive")]
    pub code: Option<f64>,
    #[serde(deserialize_with = "positive")]
    pub validation_time: Option<f64>,
    #[serde(deserialize_with = "positive")]
    pub time_resolution: Option<f64>,
    #[serde(deserialize_with = "positive")]
    pub time_multiplier: Option<f64>,
    pub time_multipliers: Multipliers,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Multipliers {
    #[serde(deserialize_with = "positive")]
    pub ac_to_time_limit: Option<f64>,
}

#[derive(Default, Deserialize)]
struct Group {
    args: Option<Value>,
    grading: Option<Value>,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Option<Value>,
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Option<Value>,
}

impl Settings {
    pub fn limits(&self) -> PackageLimits {
        self.limits.unwrap_or_default()
    }

    pub fn is_legacy(&self) -> bool {
        self.problem_format_version.as_ref().is_none_or(|name| name.starts_with("legacy"))
    }

    /// Whether `type` or `validation` is `word`, or a list or a sentence with it.
    pub fn says(&self, word: &str) -> bool {
        [&self.r#type, &self.validation]
            .into_iter()
            .flat_map(words)
            .flatten()
            .any(|said| said == word)
    }

    /// A key holds for a case if it is in the case's own file, or else in the nearest group that has it.
    pub fn flags_of(&self, input: &Path, package: &Path) -> Result<CaseFlags> {
        let groups = input.ancestors().skip(1).take_while(|&group| group != package);
        let group_files = groups.flat_map(|group| GROUP_FILES.map(|name| group.join(name)));
        let files = [input.with_extension("yaml")].into_iter().chain(group_files);
        let nearest_first = files.map(|file| yaml::read(&file)).collect::<Result<Vec<Group>>>()?;
        let setting = |key: fn(&Group) -> &Option<Value>| {
            nearest_first.iter().find_map(|group| key(group).as_ref()).unwrap_or(&Value::Null)
        };
        let has_arguments = words(setting(|group| &group.args)).is_some_and(|all| !all.is_empty());
        ensure!(
            !has_arguments && !input.with_extension("files").exists(),
            "{} gives a solution arguments or more files, which the judge cannot do",
            input.display()
        );
        let for_output = setting(|group| &group.output_validator_args);
        let for_output = words(for_output).or(words(&for_output["flags"]));
        Ok(CaseFlags {
            output: words(&self.validator_flags).into_iter().chain(for_output).flatten().collect(),
            input: by_validator(setting(|group| &group.input_validator_args)),
            has_own_grader: nearest_first
                .iter()
                .any(|group| group.grading == Some("custom".into())),
        })
    }
}

/// Flags for every validator, a legacy map of `name` and `flags`, or a map from names to flags.
fn by_validator(value: &Value) -> Vec<(Option<String>, Vec<String>)> {
    if let Some(flags) = words(value).or(words(&value["flags"])) {
        return vec![(value["name"].as_str().map(String::from), flags)];
    }
    let entries = value.as_object().into_iter().flatten();
    entries.filter_map(|(name, flags)| Some((Some(name.clone()), words(flags)?))).collect()
}
