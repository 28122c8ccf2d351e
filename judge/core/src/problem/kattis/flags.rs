//! What a package tells its validators about one case.

use crate::problem::interface::CaseFlags;
use anyhow::{ensure, Result};
use judge_core::text::read_yaml;
use std::path::Path;
use yaml_rust2::Yaml;

/// A group's settings, in the newer formats and in the legacy one.
const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];

/// A key holds for a case if it is in the case's own file, or else in the nearest group that has it.
pub fn of_case(input: &Path, package: &Path, settings: &Yaml) -> Result<CaseFlags> {
    let groups = input.ancestors().skip(1).take_while(|&group| group != package);
    let group_files = groups.flat_map(|group| GROUP_FILES.map(|name| group.join(name)));
    let files = [input.with_extension("yaml")].into_iter().chain(group_files);
    let nearest_first = files.map(|file| read_yaml(&file)).collect::<Result<Vec<_>>>()?;
    let setting = |keys: &[&str]| {
        let mut values =
            nearest_first.iter().flat_map(|file| keys.iter().map(move |&key| &file[key]));
        values.find(|value| !value.is_badvalue()).unwrap_or(&Yaml::Null)
    };
    let has_arguments = words(setting(&["args"])).is_some_and(|arguments| !arguments.is_empty());
    ensure!(
        !has_arguments && !input.with_extension("files").exists(),
        "{} gives a solution arguments or more files, which the judge cannot do",
        input.display()
    );
    let for_output = setting(&["output_validator_args", "output_validator_flags"]);
    let for_output = words(for_output).or(words(&for_output["flags"]));
    let output =
        words(&settings["validator_flags"]).into_iter().chain(for_output).flatten().collect();
    Ok(CaseFlags {
        output,
        input: by_validator(setting(&["input_validator_args", "input_validator_flags"])),
    })
}

/// A string split at blank space, or a list.
pub fn words(value: &Yaml) -> Option<Vec<String>> {
    let word = |item: &Yaml| match item {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    };
    match value {
        Yaml::Array(items) => Some(items.iter().filter_map(word).collect()),
        _ => Some(word(value)?.split_whitespace().map(String::from).collect()),
    }
}

/// Flags for every validator, a legacy map of `name` and `flags`, or a map from names to flags.
fn by_validator(value: &Yaml) -> Vec<(Option<String>, Vec<String>)> {
    if let Some(flags) = words(value).or(words(&value["flags"])) {
        return vec![(value["name"].as_str().map(String::from), flags)];
    }
    let entries = value.as_hash().into_iter().flatten();
    entries.filter_map(|(name, flags)| Some((Some(name.as_str()?.into()), words(flags)?))).collect()
}
