//! A folder in the layout of testcase-ac. A crate's fixtures may have that layout too.

use crate::answer::Comparison;
use crate::build::Recipe;
use crate::cases::{files_in, lower_name, valid_in, with_role, StoredCase};
use crate::language::Language;
use crate::limits::{Limits, Terms};
use crate::metadata::Metadata;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Where testcase-ac keeps `testlib.h`, from the root of its repository.
const TESTLIB: &str = "third_party/testlib/testlib.h";

pub struct ProblemFolder {
    pub path: PathBuf,
    pub metadata: Metadata,
    /// Those at its top level.
    files: Vec<PathBuf>,
}

impl ProblemFolder {
    pub fn open(path: &Path) -> Result<ProblemFolder> {
        Ok(ProblemFolder {
            path: path.into(),
            files: files_in(path, 1)?,
            metadata: Metadata::read(path)?,
        })
    }

    /// How answers are compared if there is no checker. testcase-ac's own rule holds only for its
    /// problems: those in a folder `testcase`, and the crates that were made from one.
    pub fn comparison(&self) -> Comparison {
        let is_from_testcase_ac = self.metadata.baekjoon.is_some() || self.is_below("testcase");
        let usual = if is_from_testcase_ac { Comparison::TestcaseAc } else { Comparison::Lines };
        self.metadata.compare.comparison().unwrap_or(usual)
    }

    /// Its limits. The `usual` ones hold where it states none.
    pub fn terms(&self, usual: Limits) -> Terms {
        let Metadata { milliseconds, megabytes, has_exact_limits, .. } = self.metadata;
        let stated = Limits {
            seconds: milliseconds.map_or(usual.seconds, |milliseconds| milliseconds as f64 / 1e3),
            megabytes: megabytes.unwrap_or(usual.megabytes),
            ..usual
        };
        let is_from_olympiad = self.is_below("koi");
        Terms {
            stated,
            has_extras: !has_exact_limits && !is_from_olympiad,
            has_memory_floor: !has_exact_limits,
        }
    }

    fn is_below(&self, name: &str) -> bool {
        let paths = [std::path::absolute(&self.path), self.path.canonicalize()];
        paths
            .into_iter()
            .flatten()
            .any(|path| path.ancestors().skip(1).any(|above| above.ends_with(name)))
    }

    /// The programs whose names start with `role`, in order. An error is one that cannot be run.
    pub fn programs(&self, role: &str, testlib: Option<&Path>) -> Vec<Result<Recipe>> {
        let is_program = |file: &&PathBuf| {
            let is_data = [".in", ".out", ".ans"].iter().any(|end| lower_name(file).contains(end));
            Language::of_file(file).is_ok() || !is_data && !is_header(file)
        };
        let recipe = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let named = self.metadata.languages.get(&*name).map(|code| Language::named(code));
            let language = Language::of_file(file).and(named.transpose()).ok();
            let problem =
                || format!("{} is in a language that the judge cannot run", file.display());
            problem_program(file, language.with_context(problem)?, testlib)
        };
        with_role(&self.files, role).filter(is_program).sorted().map(recipe).collect()
    }

    /// The plain cases, and then those with names such as `testcase_1.txt` or `a.in.txt`.
    pub fn cases(&self) -> Result<Vec<StoredCase>> {
        let mut cases = valid_in(&self.path)?;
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

/// One of a problem's own programs. It may include the headers beside it, and `testlib.h`.
pub fn problem_program(
    file: &Path,
    language: Option<&'static Language>,
    testlib: Option<&Path>,
) -> Result<Recipe> {
    let by_extension = Language::of_file(file)?;
    let mut recipe = Recipe { language, ..Recipe::of(file) };
    if let Some(usual) = by_extension.for_problems.filter(|_| language.is_none()) {
        recipe.language = Some(Language::named(usual)?);
        recipe.may_fall_back = true;
    }
    if by_extension.has_headers {
        let folder = std::path::absolute(file)?.with_file_name("").canonicalize()?;
        let in_repository =
            folder.ancestors().map(|root| root.join(TESTLIB)).find(|file| file.is_file());
        let beside = files_in(&folder, 1)?.into_iter().filter(|file| is_header(file));
        // Of two with one name the later counts: the flag, then the folder's, then the repository's.
        for header in in_repository.into_iter().chain(beside).chain(testlib.map(PathBuf::from)) {
            recipe.add_companion(&header);
        }
    }
    Ok(recipe)
}

fn is_header(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
}
