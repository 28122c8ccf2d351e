//! A folder in the layout of testcase-ac, a solution's fixtures, or plain inputs and answers.

use super::check::Decider;
use super::helper::{Helper, Role};
use super::parts::{Inputs, Problem, Validator};
use super::recipes::{is_header, problem_program, require_compiler};
use crate::answer::Comparison;
use crate::cases::{files_in, lower_name, valid_in, with_role, StoredCase};
use crate::judges::Judge;
use crate::language::Language;
use crate::limits::StatedLimits;
use crate::metadata::{self, Metadata};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Folder<'a> {
    path: &'a Path,
    testlib: Option<&'a Path>,
    pub metadata: Metadata,
    /// Those at its top level.
    files: Vec<PathBuf>,
    warnings: Vec<String>,
}

impl<'a> Folder<'a> {
    pub fn open(path: &'a Path, testlib: Option<&'a Path>) -> Result<Folder<'a>> {
        let files = files_in(path, 1)?;
        let metadata = Metadata::read(path)?;
        let file = path.join(metadata::FILE);
        let ignored =
            |key: &String| format!("the judge has no use for `{key}` in {}", file.display());
        let warnings = metadata.other_keys.iter().map(ignored).collect();
        Ok(Folder { path, testlib, metadata, files, warnings })
    }

    /// All that it holds.
    pub fn problem(mut self) -> Result<Problem> {
        let with_answer = |generator: Helper| {
            let answer = generator.source.file().map(|file| file.with_added_extension("out"));
            (generator, answer.filter(|answer| answer.is_file()))
        };
        let inputs = Inputs {
            folder: Some(self.path.into()),
            stored: self.cases()?.into_iter().map(|case| (case, None)).collect(),
            is_output_only: self.metadata.is_output_only,
            single_generators: self
                .programs("singlegen", Role::Generator)
                .into_iter()
                .map(with_answer)
                .collect(),
            generators: self.programs("generator", Role::Generator),
            ..Inputs::default()
        };
        Ok(Problem { inputs: Some(inputs), ..self.without_inputs() })
    }

    pub fn without_inputs(mut self) -> Problem {
        let references = self.programs("correct", Role::Reference);
        let mut first = |role: Role| self.programs(role.name(), role).into_iter().next();
        let validator = first(Role::Validator);
        let checker = first(Role::Checker);
        let interactor = first(Role::Interactor);
        let has = |role: &str| self.files_of(role).next().is_some();
        let needs_checker = self.metadata.has_several_answers || has("checker");
        let needs_interactor = self.metadata.is_interactive || has("interactor");
        let group = group_in_testcase_ac(self.path);
        let Folder { metadata, warnings, .. } = self;
        let is_exact = metadata.has_exact_limits;
        Problem {
            judge: metadata.link.as_deref().and_then(Judge::of_page),
            page: metadata.link,
            limits: StatedLimits {
                seconds: metadata.milliseconds.map(|milliseconds| milliseconds as f64 / 1e3),
                megabytes: metadata.megabytes,
                output_bytes: None,
                has_extras: (is_exact || group.as_deref() == Some("koi")).then_some(false),
                has_memory_floor: Some(!is_exact),
            },
            files: metadata.files,
            compare: metadata.compare,
            usual_comparison: (group.is_some() || metadata.baekjoon.is_some())
                .then_some(Comparison::TestcaseAc),
            checkers: checker.map(|checker| vec![Decider::testlib(checker)]),
            needs_checker: needs_checker
                .then(|| "it has several right answers, but no checker".into()),
            interactor: interactor.map(Decider::testlib),
            needs_interactor,
            references: Some(references).filter(|references| !references.is_empty()),
            validators: validator.map(|validator| vec![Validator::plain(validator)]),
            warnings,
            ..Problem::default()
        }
    }

    fn files_of<'b>(&'b self, prefix: &'b str) -> impl Iterator<Item = &'b PathBuf> {
        let is_program = |file: &&PathBuf| {
            let is_data = [".in", ".out", ".ans"].iter().any(|end| lower_name(file).contains(end));
            Language::of_file(file).is_ok() || !is_data && !is_header(file)
        };
        with_role(&self.files, prefix).filter(is_program).sorted()
    }

    /// The programs whose names start with `prefix`. Each that this machine cannot run gets a warning.
    fn programs(&mut self, prefix: &str, role: Role) -> Vec<Helper> {
        let helper = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let named = self.metadata.languages.get(&*name).map(|code| Language::named(code));
            let language = Language::of_file(file).and(named.transpose()).ok();
            let problem =
                || format!("{} is in a language that the judge cannot run", file.display());
            let recipe = problem_program(file, language.with_context(problem)?, self.testlib)?;
            require_compiler(&recipe).map(|()| Helper::of(role, recipe))
        };
        let (helpers, errors): (_, Vec<_>) = self.files_of(prefix).map(helper).partition_result();
        self.warnings.extend(errors.iter().map(|error| format!("{error:#}")));
        helpers
    }

    /// The plain cases, and then those with names such as `testcase_1.txt` or `a.in.txt`.
    fn cases(&self) -> Result<Vec<StoredCase>> {
        let mut cases = valid_in(self.path)?;
        for file in self.files.iter().filter(|file| Language::of_file(file).is_err()) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let is_answer = name.contains(".out") || name.contains(".ans");
            let is_input = name.starts_with("testcase") || name.contains(".in.");
            let is_backup =
                ["~", ".bak", ".orig", ".swp", ".zip"].iter().any(|end| name.ends_with(end));
            let is_known =
                |case: &StoredCase| case.input == *file || case.answer.as_ref() == Some(file);
            if is_input && !is_answer && !is_backup && !cases.iter().any(is_known) {
                let answer = file.with_file_name(name.replacen(".in", ".out", 1));
                let answer = Some(answer).filter(|answer| answer != file && answer.is_file());
                cases.push(StoredCase { input: file.clone(), answer });
            }
        }
        Ok(cases)
    }
}

/// Such as `boj` or `koi`, if `folder` is in a copy of testcase-ac.
pub fn group_in_testcase_ac(folder: &Path) -> Option<String> {
    let is_group = |group: &&Path| {
        let is_known = group.ends_with("testcase/boj") || group.ends_with("testcase/koi");
        is_known || group.with_file_name("FORMAT.en.md").is_file()
    };
    let paths = [std::path::absolute(folder), folder.canonicalize()];
    paths.iter().flatten().find_map(|path| path.ancestors().skip(1).find(is_group).map(lower_name))
}
