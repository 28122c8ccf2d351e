//! What a folder holds, in the layout of testcase-ac or as plain inputs and answers.

use super::answer_check::AnswerCheck;
use super::helper::Helper;
use crate::limits::Limits;
use crate::source::Source;
use crate::terminal::say;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judge_core::answer::{read_text, Comparison};
use judge_core::build::Recipe;
use judge_core::cases::{files_in, lower_name, stored_in, with_role, StoredCase};
use judge_core::fixture::{headers_among, is_invalid};
use judge_core::language::Language;
use std::path::{Path, PathBuf};
use yaml_rust2::{Yaml, YamlLoader};

/// Where testcase-ac keeps `testlib.h`, from the root of its repository.
const TESTLIB: &str = "third_party/testlib/testlib.h";

pub struct Layout {
    pub name: String,
    /// The folder of the stored inputs, if there is one.
    pub folder: Option<PathBuf>,
    pub limits: Limits,
    pub stored: Vec<StoredCase>,
    /// Programs that print one fixed input, each with the file of its answer if there is one.
    pub single_generators: Vec<(Helper, Option<PathBuf>)>,
    pub generators: Vec<Helper>,
    pub reference: Option<Helper>,
    pub validator: Option<Helper>,
    pub check: AnswerCheck,
    /// Its metadata says that there are several right answers.
    pub needs_checker: bool,
}

impl Layout {
    pub fn empty(name: String, limits: Limits) -> Layout {
        Layout {
            name,
            folder: None,
            limits,
            stored: Vec::new(),
            single_generators: Vec::new(),
            generators: Vec::new(),
            reference: None,
            validator: None,
            check: AnswerCheck::Compare(Comparison::Lines),
            needs_checker: false,
        }
    }

    /// The same limits and check, but with the cases in `folder` and no other programs.
    pub fn with_only_cases(self, folder: &Path) -> Result<Layout> {
        let Layout { name, limits, check, needs_checker, .. } = self;
        let (stored, folder) = (plain_cases(folder)?, Some(folder.into()));
        Ok(Layout { folder, stored, check, needs_checker, ..Layout::empty(name, limits) })
    }

    /// `limits` and `comparison` hold unless the folder says otherwise.
    pub fn read(
        name: String,
        folder: &Path,
        limits: Limits,
        comparison: Comparison,
        testlib: Option<&Path>,
    ) -> Result<Layout> {
        let (files, metadata) =
            (files_in(folder, 1)?, read_metadata(&folder.join("metadata.yaml"))?);
        let is_set = |key: &str| metadata[key].as_bool() == Some(true);
        ensure!(
            !is_set("outputOnly"),
            "{} is an output-only problem, which has no inputs to judge on",
            folder.display()
        );
        let positive = |key: &str| metadata[key].as_i64().filter(|&number| number > 0);
        let limits = Limits {
            seconds: positive("timeLimitMs").map_or(limits.seconds, |ms| ms as f64 / 1e3),
            megabytes: positive("memoryLimitMb").map_or(limits.megabytes, |mb| mb.max(64) as u64),
        };
        let programs = |prefix: &str, role: &'static str| -> Result<Vec<(Helper, PathBuf)>> {
            let sources = with_role(&files, prefix).filter(|file| is_source(file, role)).sorted();
            let with_file = |file: &PathBuf| {
                let code = metadata["codes"]
                    [&*file.file_name().unwrap_or_default().to_string_lossy()]
                    .as_str();
                let language = code
                    .map(Language::named)
                    .transpose()
                    .with_context(|| format!("{} has an unknown language", file.display()))?;
                Ok((helper(role, file, language, testlib)?, file.clone()))
            };
            sources.map(with_file).collect()
        };
        let first = |prefix: &str, role| {
            Ok::<_, anyhow::Error>(
                programs(prefix, role)?.into_iter().next().map(|(helper, _)| helper),
            )
        };
        let with_answer = |(helper, file): (Helper, PathBuf)| {
            let mut answer = file.into_os_string();
            answer.push(".out");
            (helper, Some(PathBuf::from(answer)).filter(|answer| answer.is_file()))
        };
        Ok(Layout {
            name,
            folder: Some(folder.into()),
            limits,
            stored: stored_cases(folder, &files)?,
            single_generators: programs("singlegen", "generator")?
                .into_iter()
                .map(with_answer)
                .collect(),
            generators: programs("generator", "generator")?
                .into_iter()
                .map(|(helper, _)| helper)
                .collect(),
            reference: first("correct", "reference")?,
            validator: first("validator", "validator")?,
            check: first("checker", "checker")?
                .map_or(AnswerCheck::Compare(comparison), AnswerCheck::Checker),
            needs_checker: is_set("isSpecialJudge"),
        })
    }
}

/// The program in `file`, which may include the headers beside it and `testlib.h`.
pub fn helper(
    role: &'static str,
    file: &Path,
    language: Option<&'static Language>,
    testlib: Option<&Path>,
) -> Result<Helper> {
    let mut recipe = Recipe { language, unoptimised: role != "reference", ..Recipe::of(file) };
    if file.is_file() && Language::of_file(file)?.has_headers {
        let folder = std::path::absolute(file)?.with_file_name("").canonicalize()?;
        let in_repository =
            folder.ancestors().map(|root| root.join(TESTLIB)).find(|file| file.is_file());
        // Of two with one name the later counts: the flag, then the folder's, then the repository's.
        let beside = headers_among(&files_in(&folder, 1)?);
        recipe.headers =
            in_repository.into_iter().chain(beside).chain(testlib.map(PathBuf::from)).collect();
        if language.is_none() && Language::of_file(file)?.name().starts_with("c++") {
            // testcase-ac builds with the newest standard.
            (recipe.language, recipe.may_fall_back) = (Some(Language::named("c++23")?), true);
        }
    }
    Ok(Helper::new(role, Source::named(recipe)))
}

fn is_source(file: &Path, role: &str) -> bool {
    let is_known = Language::of_file(file).is_ok();
    if !is_known && ![".in", ".out", ".ans"].iter().any(|data| lower_name(file).contains(data)) {
        say(format!(
            "warning: the {role} {} is in a language that the judge cannot run",
            file.display()
        ));
    }
    is_known
}

fn read_metadata(file: &Path) -> Result<Yaml> {
    if !file.exists() {
        return Ok(Yaml::Null);
    }
    let documents = YamlLoader::load_from_str(&read_text(file)?);
    let documents = documents.with_context(|| format!("cannot read {}", file.display()))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// The `.in` files below `folder`, but for those that a solver must refuse.
fn plain_cases(folder: &Path) -> Result<Vec<StoredCase>> {
    let is_case =
        |case: &StoredCase| !is_invalid(case.input.strip_prefix(folder).unwrap_or(&case.input));
    Ok(stored_in(folder)?.into_iter().filter(is_case).collect())
}

/// The plain cases, and then those with names such as `testcase_1.txt` or `a.in.txt`.
fn stored_cases(folder: &Path, files: &[PathBuf]) -> Result<Vec<StoredCase>> {
    let mut cases = plain_cases(folder)?;
    for file in files.iter().filter(|file| Language::of_file(file).is_err()) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let is_answer = name.contains(".out") || name.contains(".ans");
        let is_input = name.starts_with("testcase") || name.contains(".in.");
        if is_input && !is_answer && !lower_name(file).ends_with(".in") {
            let answer = file.with_file_name(name.replacen(".in", ".out", 1));
            cases.push(StoredCase {
                input: file.clone(),
                answer: (answer != *file && answer.is_file()).then_some(answer),
            });
        }
    }
    Ok(cases)
}
