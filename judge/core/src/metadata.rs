//! `metadata.yaml`: testcase-ac's keys, and a few of our own for a crate's fixtures.

use crate::answer::CompareSettings;
use crate::name::{baekjoon_number, plain_file_name};
use crate::text::{positive, read_yaml};
use anyhow::{bail, Context, Result};
use std::collections::HashMap;
use std::path::Path;
use yaml_rust2::{Yaml, YamlEmitter};

pub const FILE: &str = "metadata.yaml";

/// The values of `compare`.
const WAYS: [&str; 2] = ["lines", "tokens"];

#[derive(Clone, Default)]
pub struct Metadata {
    pub title: Option<String>,
    /// The address of the problem's page.
    pub link: Option<String>,
    pub milliseconds: Option<u64>,
    pub megabytes: Option<u64>,
    /// Every language gets the stated limits, with none of Baekjoon's extras.
    pub has_exact_limits: bool,
    pub has_several_answers: bool,
    pub is_output_only: bool,
    pub is_interactive: bool,
    pub files: NamedFiles,
    pub compare: CompareSettings,
    /// The number of a fetched problem, whose programs serve this one too.
    pub baekjoon: Option<String>,
    /// The language of some files, by their names.
    pub languages: HashMap<String, String>,
}

/// The files that a solution uses in place of standard input and output.
#[derive(Clone, Default)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Metadata {
    /// The metadata of `folder`. It may have none.
    pub fn read(folder: &Path) -> Result<Metadata> {
        let file = folder.join(FILE);
        let yaml = read_yaml(&file)?;
        let text = |key: &str| yaml[key].as_str().map(String::from);
        let is_set = |key: &str| yaml[key].as_bool() == Some(true);
        let amount = |key: &str| positive(&yaml[key]).map(|amount| amount.ceil() as u64);
        let file_name = |key: &str| {
            let name = yaml[key].as_str().map(plain_file_name).transpose();
            name.with_context(|| format!("{key} in {}", file.display()))
        };
        let number =
            yaml["baekjoon"].as_i64().map(|number| number.to_string()).or(text("baekjoon"));
        let codes = yaml["codes"].as_hash().into_iter().flatten();
        let languages =
            codes.filter_map(|(file, code)| Some((file.as_str()?.into(), code.as_str()?.into())));
        Ok(Metadata {
            title: text("title"),
            link: text("externalLink"),
            milliseconds: amount("timeLimitMs"),
            megabytes: amount("memoryLimitMb"),
            has_exact_limits: is_set("exactLimits"),
            has_several_answers: is_set("isSpecialJudge"),
            is_output_only: is_set("outputOnly"),
            is_interactive: is_set("interactive"),
            files: NamedFiles { input: file_name("inputFile")?, output: file_name("outputFile")? },
            compare: compare_settings(&yaml)
                .with_context(|| format!("cannot use {}", file.display()))?,
            baekjoon: number.as_deref().and_then(baekjoon_number).map(String::from),
            languages: languages.collect(),
        })
    }

    /// The text of the file for a new crate, which has no programs of its own.
    pub fn to_yaml(&self) -> Result<String> {
        let text = |value: &Option<String>| value.clone().map(Yaml::String);
        let amount =
            |value: Option<u64>| value.and_then(|value| value.try_into().ok()).map(Yaml::Integer);
        let flag = |is_set: bool| is_set.then_some(Yaml::Boolean(true));
        let entries = [
            ("title", text(&self.title)),
            ("externalLink", text(&self.link)),
            ("timeLimitMs", amount(self.milliseconds)),
            ("memoryLimitMb", amount(self.megabytes)),
            ("exactLimits", flag(self.has_exact_limits)),
            ("interactive", flag(self.is_interactive)),
            ("inputFile", text(&self.files.input)),
            ("outputFile", text(&self.files.output)),
            (
                "compare",
                self.compare
                    .by_tokens
                    .map(|by_tokens| Yaml::String(WAYS[usize::from(by_tokens)].into())),
            ),
            ("tolerance", self.compare.tolerance.map(|error| Yaml::Real(format!("{error:e}")))),
            ("baekjoon", text(&self.baekjoon)),
        ];
        let entries =
            entries.into_iter().filter_map(|(key, value)| Some((Yaml::String(key.into()), value?)));
        let mut yaml = String::new();
        YamlEmitter::new(&mut yaml).dump(&Yaml::Hash(entries.collect()))?;
        Ok(yaml + "\n")
    }
}

fn compare_settings(yaml: &Yaml) -> Result<CompareSettings> {
    let by_tokens = match &yaml["compare"] {
        Yaml::BadValue | Yaml::Null => None,
        Yaml::String(way) if WAYS.contains(&&*way.to_lowercase()) => {
            Some(way.eq_ignore_ascii_case("tokens"))
        }
        _ => bail!("`compare` must be `tokens` or `lines`"),
    };
    let tolerance = match &yaml["tolerance"] {
        Yaml::BadValue | Yaml::Null => None,
        Yaml::Integer(error) => Some(*error as f64),
        Yaml::Real(text) | Yaml::String(text) => Some(text.parse().unwrap_or(f64::NAN)),
        _ => Some(f64::NAN),
    };
    if tolerance.is_some_and(|error| error < 0.0 || !error.is_finite()) {
        bail!("`tolerance` must be a number that is not negative, such as 1e-6");
    }
    Ok(CompareSettings { by_tokens, tolerance })
}
