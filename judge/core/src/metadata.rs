//! `metadata.yaml`: testcase-ac's keys, and a few of our own for a crate's fixtures.

use crate::answer::{relative_tolerance, CompareSettings};
use crate::name::{baekjoon_number, plain_file_name};
use crate::yaml::{self, amount, scalar};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use serde_json::{json, Map, Value};
use std::collections::HashMap;
use std::path::Path;

pub const FILE: &str = "metadata.yaml";

/// The last is testcase-ac's, and does not matter to a judge.
const KEYS: &str = "title externalLink timeLimitMs memoryLimitMb exactLimits isSpecialJudge \
    outputOnly interactive inputFile outputFile compare tolerance baekjoon codes authors";
const MILLISECONDS: [(&str, f64); 2] = [("ms", 1.0), ("s sec second seconds", 1000.0)];
const MEGABYTES: [(&str, f64); 2] = [("m mb mib megabytes", 1.0), ("g gb gib", 1024.0)];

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
    /// Keys that are not even close to a known one. They may be the user's own notes.
    pub other_keys: Vec<String>,
}

/// The files that a solution uses in place of standard input and output.
#[derive(Clone, Default, Hash)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Metadata {
    /// The metadata of `folder`. It may have none.
    pub fn read(folder: &Path) -> Result<Metadata> {
        let file = folder.join(FILE);
        let mut metadata = Metadata::default();
        for (key, value) in yaml::read::<Map<String, Value>>(&file)? {
            let set = metadata.set(&key, &value);
            set.with_context(|| format!("cannot use `{key}` in {}", file.display()))?;
        }
        Ok(metadata)
    }

    /// Letter case, `_` and `-` do not matter in `key`.
    fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        let plain = |key: &str| key.to_lowercase().replace(['_', '-', ' '], "");
        let likeness = |known: &str| strsim::jaro_winkler(&plain(key), &plain(known));
        let known =
            KEYS.split(' ').max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
        if likeness(known) < 0.85 {
            self.other_keys.push(key.into());
            return Ok(());
        } else if plain(known) != plain(key) {
            bail!("there is no such key; did you mean `{known}`?");
        }
        let expected = |what: &str| format!("expected {what}, found {value}");
        let text = || scalar(value).with_context(|| expected("text"));
        let flag =
            || text()?.to_lowercase().parse().ok().with_context(|| expected("true or false"));
        let limit = |units: &[(&str, f64)]| {
            let limit = amount(value, units).with_context(|| expected("a number, such as 256"));
            limit.map(|limit| Some(limit.ceil() as u64).filter(|&limit| limit > 0))
        };
        match known {
            _ if value.is_null() => {}
            "title" => self.title = Some(text()?),
            "externalLink" => self.link = Some(text()?),
            "timeLimitMs" => self.milliseconds = limit(&MILLISECONDS)?,
            "memoryLimitMb" => self.megabytes = limit(&MEGABYTES)?,
            "exactLimits" => self.has_exact_limits = flag()?,
            "isSpecialJudge" => self.has_several_answers = flag()?,
            "outputOnly" => self.is_output_only = flag()?,
            "interactive" => self.is_interactive = flag()?,
            "inputFile" => self.files.input = Some(plain_file_name(&text()?)?),
            "outputFile" => self.files.output = Some(plain_file_name(&text()?)?),
            "compare" => match &*text()?.to_lowercase() {
                way @ ("tokens" | "lines") => self.compare.by_tokens = Some(way == "tokens"),
                _ => bail!("`compare` must be `tokens` or `lines`"),
            },
            "tolerance" => {
                let why = "`tolerance` must be a number that is not negative, such as 1e-6";
                self.compare.tolerance =
                    Some(relative_tolerance(amount(value, &[]).context(why)?)?);
            }
            "baekjoon" => {
                let number = baekjoon_number(&text()?).map(String::from);
                self.baekjoon = Some(number.with_context(|| expected("a problem's number"))?);
            }
            "codes" => self.languages = serde_json::from_value(value.clone())?,
            _ => {}
        }
        Ok(())
    }

    /// The text of the file for a new problem. A value in JSON is one in YAML too.
    pub fn to_yaml(&self) -> String {
        let way =
            self.compare.by_tokens.map(|by_tokens| if by_tokens { "tokens" } else { "lines" });
        let entries = [
            ("title", json!(self.title)),
            ("externalLink", json!(self.link)),
            ("timeLimitMs", json!(self.milliseconds)),
            ("memoryLimitMb", json!(self.megabytes)),
            ("exactLimits", json!(self.has_exact_limits)),
            ("interactive", json!(self.is_interactive)),
            ("inputFile", json!(self.files.input)),
            ("outputFile", json!(self.files.output)),
            ("compare", json!(way)),
            ("tolerance", json!(self.compare.tolerance)),
            ("baekjoon", json!(self.baekjoon)),
        ];
        // JSON leaves some control characters as they are, which YAML does not allow.
        let escape = |letter: char| match letter {
            '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => format!("\\u{:04x}", letter as u32),
            _ => letter.into(),
        };
        let set = entries.iter().filter(|(_, value)| !value.is_null() && *value != false);
        set.map(|(key, value)| format!("{key}: {value}\n")).join("").chars().map(escape).collect()
    }
}
