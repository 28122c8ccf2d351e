//! A problem of a repository that cargo-compete has made.
//!
//! The manifest has each program's page. `compete.toml` says where its *suite* is, a YAML file with the
//! cases. Those are copied to files in the store, so nothing is written into the repository.

use super::check::Decider;
use super::helper::{Helper, Role};
use super::parts::{Inputs, Problem};
use crate::answer::{relative_tolerance, Comparison, TokenRules};
use crate::cases::{valid_in, StoredCase};
use crate::judges::Judge;
use crate::limits::StatedLimits;
use crate::name::plain_file_name;
use crate::project::Binary;
use crate::source::Source;
use crate::store::{fingerprint, Store};
use crate::text::read_text;
use crate::yaml;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

const USUAL_SUITE: &str = "{{ manifest_dir }}/testcases/{{ bin_alias }}.yml";
/// A suite states no memory limit. This is the usual one on AtCoder.
const MEGABYTES: u64 = 1024;
/// Runs the command `$0` in the folder `$1`, and gives it a checker's three files as it expects them.
const AS_CHECKER: &str =
    r#"cd "$1" && INPUT=$2 ACTUAL_OUTPUT=$3 EXPECTED_OUTPUT=$4 bash -c "$0" || exit 1"#;

/// What the manifest says of one program.
pub struct Entry<'a> {
    binary: &'a Binary,
    alias: &'a str,
    page: &'a str,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Suite {
    r#type: String,
    timelimit: Option<String>,
    r#match: Value,
    cases: Vec<Case>,
    extend: Vec<Case>,
}

/// One case, or with a `path`, a folder of them.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Case {
    name: Option<String>,
    path: Option<PathBuf>,
    r#in: String,
    out: Option<String>,
    timelimit: Option<String>,
    r#match: Value,
}

impl Entry<'_> {
    pub fn of(binary: &Binary) -> Option<Entry<'_>> {
        let entries = binary.package.metadata["cargo-compete"]["bin"].as_object()?;
        entries.iter().find_map(|(key, entry)| {
            // An older version has the alias as the key, and the program's name in the entry.
            let (name, alias) = (entry["name"].as_str(), entry["alias"].as_str());
            let page = entry["problem"].as_str().or(entry["problem"]["url"].as_str())?;
            let is_this = name.unwrap_or(key) == binary.target.name;
            is_this.then(|| Entry { binary, alias: alias.unwrap_or(key), page })
        })
    }

    pub fn suite_file(&self) -> Result<PathBuf> {
        let folder = self.binary.folder();
        let settings =
            folder.ancestors().map(|above| above.join("compete.toml")).find(|file| file.is_file());
        let settings: toml_edit::DocumentMut =
            settings.as_deref().map_or(Ok(String::new()), read_text)?.parse()?;
        let mut rest =
            settings.get("test-suite").and_then(|path| path.as_str()).unwrap_or(USUAL_SUITE);
        let mut path = String::new();
        while let Some((before, inside)) = rest.split_once("{{") {
            let (expression, after) = inside.split_once("}}").unwrap_or((inside, ""));
            let contest =
                self.page.split('/').skip_while(|part| !part.starts_with("contest")).nth(1);
            let value = match expression.split('|').map(str::trim).collect_vec()[..] {
                ["manifest_dir"] => folder.to_string_lossy().into_owned(),
                ["contest"] => contest.unwrap_or_default().into(),
                ["bin_name"] => self.binary.target.name.clone(),
                ["bin_alias" | "problem"] => self.alias.into(),
                ["bin_alias" | "problem", "kebabcase"] => {
                    self.alias.to_lowercase().replace('_', "-")
                }
                _ => bail!(
                    "the judge cannot fill in `{}` of `test-suite` in compete.toml",
                    expression.trim()
                ),
            };
            path += &(before.to_owned() + &value);
            rest = after;
        }
        Ok(self.binary.workspace_root.join(path + rest).components().collect())
    }

    pub fn problem(&self) -> Result<Problem> {
        let file = self.suite_file()?;
        let suite: Suite = yaml::read(&file)?;
        self.problem_of(&suite, &file).with_context(|| format!("cannot use {}", file.display()))
    }

    fn problem_of(&self, suite: &Suite, file: &Path) -> Result<Problem> {
        let is_usual = |case: &Case| case.timelimit.is_none() && case.r#match.is_null();
        let are_usual = suite.cases.iter().chain(&suite.extend).all(is_usual);
        ensure!(are_usual, "a case has its own `timelimit` or `match`; give one to the whole file");
        let time = suite.timelimit.as_deref().map(humantime::parse_duration).transpose()?;
        let checker = suite.r#match["Checker"]["cmd"].as_str().map(|command| {
            let words = [
                "bash".into(),
                "-c".into(),
                AS_CHECKER.into(),
                command.into(),
                self.binary.folder().into(),
            ];
            vec![Decider::testlib(Helper::new(Role::Checker, Source::Command(words.into())))]
        });
        let mut cases = as_files(&suite.cases, checker.is_some())?;
        let folders = suite
            .extend
            .iter()
            .filter_map(|more| Some(file.with_file_name("").join(more.path.as_ref()?)));
        for folder in folders.filter(|folder| folder.is_dir()) {
            cases.extend(valid_in(&folder)?);
        }
        let stored = cases.into_iter().map(|case| (case, None)).collect();
        Ok(Problem {
            name: self.binary.name().into(),
            judge: Judge::of_page(self.page),
            page: Some(self.page.into()),
            limits: StatedLimits {
                seconds: time.map(|time| time.as_secs_f64()),
                megabytes: Some(MEGABYTES),
                has_extras: Some(false),
                ..StatedLimits::default()
            },
            usual_comparison: comparison(&suite.r#match)?,
            checkers: checker,
            needs_interactor: suite.r#type == "Interactive",
            inputs: Some(Inputs { folder: Some(file.into()), stored, ..Inputs::default() }),
            ..Problem::default()
        })
    }
}

/// `None` stands for lines.
fn comparison(way: &Value) -> Result<Option<Comparison>> {
    let words = TokenRules::new(false, None);
    let error = |key: &str| yaml::amount(&way["Float"][key], &[]);
    Ok(Some(Comparison::Tokens(match way.as_str() {
        Some("Exact") => TokenRules { is_space_sensitive: true, ..words },
        Some("SplitWhitespace") => words,
        None if way["Float"].is_object() => TokenRules {
            absolute_tolerance: error("absolute_error"),
            relative_tolerance: error("relative_error").map(relative_tolerance).transpose()?,
            ..words
        },
        _ => {
            ensure!(
                way.is_null() || way == "Lines" || way["Checker"].is_object(),
                "`match` cannot be {way}"
            );
            return Ok(None);
        }
    })))
}

/// A case that a checker decides needs no answer.
fn as_files(cases: &[Case], has_checker: bool) -> Result<Vec<StoredCase>> {
    let mut files = Vec::new();
    for (number, Case { name, r#in, out, .. }) in (1..).zip(cases) {
        let is_unique = cases.iter().filter(|other| other.name == *name).count() == 1;
        let name =
            name.as_deref().filter(|_| is_unique).and_then(|name| plain_file_name(name).ok());
        let name = name.unwrap_or(format!("case-{number}"));
        files.push((format!("{name}.in"), r#in.as_str()));
        files.extend(
            out.as_deref().or(has_checker.then_some("")).map(|out| (format!("{name}.out"), out)),
        );
    }
    let write = |folder: &Path| {
        Ok(files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?)
    };
    valid_in(&Store::open()?.find_or_make(&format!("cases-{}", fingerprint(&files)), write)?)
}
