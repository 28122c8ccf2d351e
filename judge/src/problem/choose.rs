//! From the command line to a problem: a built-in name, a crate of the checkout, or a folder.

use super::answer_check::AnswerCheck;
use super::builtin::{Builtin, BuiltinFlags};
use super::folder::Folder;
use super::helper::Helper;
use super::interface::{Problem, Purpose};
use super::layout::{helper, Layout};
use crate::limits::Limits;
use crate::source::{checkout, crate_named, Source};
use anyhow::{bail, ensure, Result};
use judge_core::answer::Comparison;
use judge_core::name::crate_name;
use judge_inputs::builtin;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(next_help_heading = "The problem's programs")]
pub struct ProblemFlags {
    /// Takes a seed as its argument, and prints an input
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A right solution, however slow
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// Reads an input, and ends with status 0 if it is legal
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// Run as `checker INPUT OUTPUT ANSWER`; status 0 is right, and 1 or 2 wrong
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Compare word by word and in any letter case, as Kattis does
    #[arg(long, conflicts_with = "checker")]
    tokens: bool,
    /// Where testlib.h is, if not in the problem's folder or its repository
    #[arg(long, value_name = "FILE", value_parser = testlib)]
    testlib: Option<PathBuf>,
    #[command(flatten)]
    builtin: BuiltinFlags,
}

/// The header that `path` is or holds.
pub fn testlib(path: &str) -> Result<PathBuf> {
    let file =
        if Path::new(path).is_dir() { Path::new(path).join("testlib.h") } else { path.into() };
    ensure!(file.is_file() && file.ends_with("testlib.h"), "expected a file named testlib.h");
    Ok(file)
}

/// What the command adds to the flags.
pub struct Request<'a> {
    /// Without one, the flags are the whole problem.
    pub problem: Option<&'a Path>,
    pub solution: &'a Source,
    /// Inputs and answers to use instead of the problem's.
    pub cases: Option<&'a Path>,
    pub purpose: Purpose,
}

impl ProblemFlags {
    pub fn choose(self, request: Request) -> Result<Box<dyn Problem>> {
        let has_own_programs =
            self.generator.is_some() || self.reference.is_some() || self.validator.is_some();
        match request.problem.and_then(builtin::find) {
            Some(rules) if request.cases.is_none() && !has_own_programs => {
                let check = self.check()?.unwrap_or(AnswerCheck::Compare(Comparison::Lines));
                Ok(Box::new(Builtin { rules, flags: self.builtin, check }))
            }
            _ => {
                let layout = self.with_named_programs(self.find_layout(&request)?)?;
                Ok(Box::new(Folder::new(layout, request.purpose)?))
            }
        }
    }

    /// The problem as it is on disk.
    fn find_layout(&self, request: &Request) -> Result<Layout> {
        let solution = request.solution.name();
        let mut layout = match request.problem {
            Some(problem) => layout_of(problem, self.testlib.as_deref())?,
            None => Layout::empty(name_of(solution.as_ref()), Limits::USUAL),
        };
        if let Some(folder) = request.cases {
            return layout.with_only_cases(folder);
        }
        let Some(problem) = request.problem else { return Ok(layout) };
        ensure!(layout.folder.is_some() || self.generator.is_some(), unknown(problem));
        let has_generator = self.generator.is_some() || !layout.generators.is_empty();
        if layout.reference.is_none() && (has_generator || request.purpose == Purpose::Hunt) {
            // A crate is the right solution to its own problem, unless it is the one being judged.
            let own_crate = crate_named(problem).filter(|name| *name != solution);
            layout.reference = own_crate
                .map(|name| Helper::new("reference", Source::Crate { name, sanitize: false }));
        }
        Ok(layout)
    }

    /// `layout` with the programs that the flags name in place of its own.
    fn with_named_programs(&self, mut layout: Layout) -> Result<Layout> {
        layout.reference = self.helper("reference", &self.reference)?.or(layout.reference);
        layout.validator = self.helper("validator", &self.validator)?.or(layout.validator);
        layout.check = self.check()?.unwrap_or(layout.check);
        if let Some(generator) = self.helper("generator", &self.generator)? {
            ensure!(
                layout.reference.is_some(),
                "--generator needs a right solution; name one with --reference"
            );
            // Only its inputs are wanted.
            (layout.generators, layout.folder) = (vec![generator], None);
            (layout.stored, layout.single_generators) = (Vec::new(), Vec::new());
        }
        Ok(layout)
    }

    fn check(&self) -> Result<Option<AnswerCheck>> {
        let tokens = self.tokens.then_some(AnswerCheck::Compare(Comparison::Tokens));
        Ok(self.helper("checker", &self.checker)?.map(AnswerCheck::Checker).or(tokens))
    }

    fn helper(&self, role: &'static str, file: &Option<PathBuf>) -> Result<Option<Helper>> {
        file.as_ref().map(|file| helper(role, file, None, self.testlib.as_deref())).transpose()
    }
}

/// What a crate's fixtures or a folder hold. For any other name, nothing but limits.
pub fn layout_of(problem: &Path, testlib: Option<&Path>) -> Result<Layout> {
    let known = builtin::find(problem);
    let limits = known.map_or(Limits::USUAL, Limits::of);
    if let Some((name, root)) = crate_named(problem).zip(checkout()) {
        let fixtures = root.join("fixtures").join(&name);
        if fixtures.is_dir() {
            return Layout::read(name, &fixtures, limits, Comparison::Lines, testlib);
        }
    } else if problem.is_dir() && known.is_none() {
        let name = name_of(&problem.canonicalize()?);
        return Layout::read(name, problem, limits, Comparison::JoinedLines, testlib);
    }
    match crate_name(&problem.to_string_lossy()) {
        Ok(name) => Ok(Layout::empty(name, limits)),
        Err(_) => bail!("{}", unknown(problem)),
    }
}

pub fn unknown(problem: &Path) -> String {
    format!(
        "{} is no built-in problem ({}), no crate with fixtures and no folder; for other \
         inputs, use `test --cases DIR`, or --generator and --reference",
        problem.display(),
        builtin::names()
    )
}

/// A name for the problem in a folder, or for the one that a file solves.
fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    crate_name(&stem).unwrap_or_else(|_| stem.into_owned())
}
