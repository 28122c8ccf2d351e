//! What a package demands of a solution, before it is built.

use super::programs::entries;
use crate::build::{is_installed, CompileError, Recipe};
use crate::cases::lower_name;
use crate::language::Language;
use crate::source::Source;
use anyhow::{bail, ensure, Result};
use std::path::{Path, PathBuf};

/// The format calls this the typical default.
const USUAL_CODE_KIB: f64 = 128.0;

/// The extension of a language's files, and how its folders in `include/` start.
const INCLUDE_FOLDERS: [(&str, &str); 5] =
    [("cpp", "cpp"), ("rs", "rust"), ("js", "javascript"), ("py", "python3"), ("c", "cgmp")];

pub struct SolutionRules {
    most_code_kib: f64,
    /// The folders in `include/`, each with files to add to a solution in one language.
    included: Vec<PathBuf>,
}

impl SolutionRules {
    pub fn of(package: &Path, most_code_kib: Option<f64>) -> SolutionRules {
        SolutionRules {
            most_code_kib: most_code_kib.unwrap_or(USUAL_CODE_KIB),
            included: entries(&package.join("include")),
        }
    }

    /// Returns a note on the language that it has chosen.
    pub fn admit(&self, solution: &mut Source, named: Option<&'static Language>) -> Result<String> {
        self.require_no_included_files(solution.language().or(named))?;
        let Source::File(recipe) = solution else { return Ok(String::new()) };
        let kib = recipe.source.metadata()?.len() as f64 / 1024.0;
        if kib > self.most_code_kib {
            let messages = format!(
                "it has {kib:.1} KiB, but the package's limits.code allows {} KiB",
                self.most_code_kib
            );
            bail!(CompileError { source: recipe.source.clone(), messages });
        }
        Ok(choose_python(recipe).into())
    }

    /// A solution whose language is not known may be in any.
    pub fn require_no_included_files(&self, language: Option<&Language>) -> Result<()> {
        for folder in &self.included {
            let code = lower_name(folder);
            let is_for = |language: &Language| {
                let extension = language.file.rsplit('.').next().unwrap_or_default();
                let starts_alike =
                    |&(known, start): &(&str, &str)| known == extension && code.starts_with(start);
                code == extension || INCLUDE_FOLDERS.iter().any(starts_alike)
            };
            ensure!(
                code != "default" && !language.is_none_or(is_for),
                "the package adds the files of include/{code} to a solution, which the judge cannot do"
            );
        }
        Ok(())
    }
}

/// Kattis runs Python on PyPy. Returns a note on which Python will run, if `recipe` leaves that open.
pub fn choose_python(recipe: &mut Recipe) -> &'static str {
    let is_python =
        Language::of_file(&recipe.source).is_ok_and(|language| language.name() == "python");
    if !is_python || recipe.language.is_some() {
        return "";
    }
    recipe.language = Language::named("pypy").ok().filter(|pypy| is_installed(pypy));
    match recipe.language {
        Some(_) => "; Python runs on PyPy, as on Kattis",
        None => "; Python runs on CPython, since PyPy, which Kattis uses, is not installed",
    }
}
