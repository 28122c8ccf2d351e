//! From the command line to a problem: a built-in name, a crate of the checkout, or a folder.

use super::answer_check::AnswerCheck;
use super::folder::Folder;
use super::helper::Helper;
use super::interface::{Problem, Purpose};
use super::layout::{helper, plain_cases, Layout};
use crate::builtin::{self, adapter::Builtin, adapter::BuiltinFlags};
use crate::limits::Limits;
use crate::source::{checkout, crate_named, Source};
use anyhow::{bail, ensure, Result};
use judge_core::answer::Comparison;
use judge_core::name::crate_name;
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
        let testlib = self.testlib.as_deref();
        let named = |role, file: &Option<PathBuf>| {
            file.as_ref().map(|file| helper(role, file, None, testlib)).transpose()
        };
        let tokens = self.tokens.then_some(AnswerCheck::Compare(Comparison::Tokens));
        let check = named("checker", &self.checker)?.map(AnswerCheck::Checker).or(tokens);
        let has_own_inputs = request.cases.is_some() || self.generator.is_some();
        let has_own_programs = self.reference.is_some() || self.validator.is_some();
        if let Some(known) =
            request.problem.and_then(builtin::find).filter(|_| !has_own_inputs && !has_own_programs)
        {
            let check = check.unwrap_or(AnswerCheck::Compare(Comparison::Lines));
            return Ok(Box::new(Builtin { rules: known, flags: self.builtin, check }));
        }
        let mut layout = match request.problem {
            Some(problem) => layout_of(problem, testlib)?,
            None => Layout::empty(name_of(request.solution.name().as_ref()), Limits::USUAL),
        };
        if let (Some(problem), None, false) = (request.problem, &layout.folder, has_own_inputs) {
            bail!("{}", unknown(problem));
        }
        // A crate is the right solution to its own problem, unless it is the one being judged.
        let own_crate =
            request.problem.and_then(crate_named).filter(|name| *name != request.solution.name());
        let own_crate =
            own_crate.map(|name| Helper::new("reference", Source::Crate { name, sanitize: false }));
        let needs_answers = request.purpose == Purpose::Hunt
            || self.generator.is_some()
            || !layout.generators.is_empty();
        layout.reference = named("reference", &self.reference)?
            .or(layout.reference)
            .or(own_crate.filter(|_| needs_answers));
        layout.validator = named("validator", &self.validator)?.or(layout.validator);
        layout.check = check.unwrap_or(layout.check);
        if let Some(generator) = named("generator", &self.generator)? {
            ensure!(
                layout.reference.is_some(),
                "--generator needs a right solution; name one with --reference"
            );
            // Only its inputs are wanted.
            (layout.generators, layout.folder) = (vec![generator], None);
            (layout.stored, layout.single_generators) = (Vec::new(), Vec::new());
        }
        if let Some(folder) = request.cases {
            let Layout { name, limits, check, needs_checker, .. } = layout;
            let (reference, validator) =
                (named("reference", &self.reference)?, named("validator", &self.validator)?);
            let (stored, folder) = (plain_cases(folder)?, Some(folder.into()));
            layout = Layout {
                folder,
                stored,
                reference,
                validator,
                check,
                needs_checker,
                ..Layout::empty(name, limits)
            };
        }
        Ok(Box::new(Folder::new(layout, request.purpose)?))
    }
}

/// What a crate's fixtures or a folder hold. For any other name, nothing but limits.
pub fn layout_of(problem: &Path, testlib: Option<&Path>) -> Result<Layout> {
    let known = builtin::find(problem);
    let limits = known.map_or(Limits::USUAL, |known| known.limits());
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
