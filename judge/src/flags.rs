//! The flags that make a problem, or that change one.

use super::answer_check::AnswerCheck;
use super::builtin::{Builtin, BuiltinFlags};
use super::folder::Folder;
use super::helper::{Helper, Role};
use super::interface::{Problem, Purpose};
use super::layout::{Layout, Validator};
use super::locate;
use crate::source::{crate_named, Build, Source};
use anyhow::{ensure, Result};
use judge_builtin as builtin;
use judge_core::answer::{CompareSettings, Comparison};
use judge_core::build::Recipe;
use judge_core::folder::problem_program;
use judge_core::limits::{Limits, Terms};
use judge_core::metadata::NamedFiles;
use judge_core::name::plain_file_name;
use std::path::{Path, PathBuf};

/// The programs that make a problem's inputs and answers.
#[derive(clap::Args)]
#[command(next_help_heading = "The problem")]
pub struct ProgramFlags {
    /// A program that takes a seed as its argument, and prints an input
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A right solution, however slow
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
    /// A program that reads an input, and ends with status 0 if it is legal
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,
    /// Where testlib.h is, if not in the problem's folder or its repository
    #[arg(long, value_name = "FILE", value_parser = testlib)]
    pub testlib: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The problem")]
pub struct ProblemFlags {
    #[command(flatten)]
    programs: ProgramFlags,
    /// Run as `checker INPUT OUTPUT ANSWER`; status 0 is right, and 1 or 2 wrong
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Compare word by word and in any letter case, as Kattis does
    #[arg(long, conflicts_with = "checker")]
    tokens: bool,
    /// Compare word by word, and accept a number within this absolute or relative error
    #[arg(long, value_name = "ERROR", conflicts_with = "checker", value_parser = tolerance)]
    tolerance: Option<f64>,
    /// The solution reads a file of this name, not standard input
    #[arg(long, value_name = "NAME", value_parser = plain_file_name)]
    input_file: Option<String>,
    /// The solution writes a file of this name, not standard output
    #[arg(long, value_name = "NAME", value_parser = plain_file_name)]
    output_file: Option<String>,
    #[command(flatten)]
    builtin: BuiltinFlags,
}

/// The header that `path` is or holds.
fn testlib(path: &str) -> Result<PathBuf> {
    let file =
        if Path::new(path).is_dir() { Path::new(path).join("testlib.h") } else { path.into() };
    ensure!(file.is_file() && file.ends_with("testlib.h"), "expected a file named testlib.h");
    Ok(file)
}

fn tolerance(text: &str) -> Result<f64> {
    let error: f64 = text.parse()?;
    ensure!(
        error >= 0.0 && error.is_finite(),
        "expected a number that is not negative, such as 1e-6"
    );
    Ok(error)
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
    /// Finds the problem, and builds nothing.
    pub fn choose(self, request: Request) -> Result<Box<dyn Problem>> {
        let ProgramFlags { generator, reference, validator, .. } = &self.programs;
        let has_own_inputs = request.cases.is_some()
            || [generator, reference, validator].iter().any(|flag| flag.is_some());
        if let Some(rules) = request.problem.and_then(builtin::find).filter(|_| !has_own_inputs) {
            let check = self.check(CompareSettings::default())?;
            let check = check.unwrap_or(AnswerCheck::Compare(Comparison::Lines));
            let files = self.files_or(NamedFiles::default());
            return Ok(Box::new(Builtin { rules, flags: self.builtin, check, files }));
        }
        request.problem.into_iter().chain(request.cases).try_for_each(locate::require_unpacked)?;
        let mut layout = self.find_layout(&request)?;
        if request.cases.is_none() && request.purpose == Purpose::Test && generator.is_none() {
            layout.saved = locate::saved_cases(&layout)?;
        }
        layout.files = self.files_or(layout.files.clone());
        if let Some(check) = self.check(layout.compare)? {
            layout.check = check;
            layout.needs_checker.take_if(|_| self.tolerance.is_some());
            layout.stored.iter_mut().for_each(|(_, flags)| flags.output.clear());
        }
        self.programs.apply_to(&mut layout)?;
        ensure!(
            generator.is_none() || !layout.references.is_empty(),
            "--generator needs a right solution; name one with --reference"
        );
        Ok(Box::new(Folder::new(layout, request.purpose)?))
    }

    /// The problem as it is on disk.
    fn find_layout(&self, request: &Request) -> Result<Layout> {
        let ProgramFlags { generator, reference, testlib, .. } = &self.programs;
        let testlib = testlib.as_deref();
        let solution = request.solution.name();
        let Some(problem) = request.problem else {
            let name = locate::name_of(solution.as_ref());
            return Ok(Layout::empty(name, Terms::on_baekjoon(Limits::USUAL)));
        };
        if let Some(cases) = request.cases {
            return locate::with_cases(problem, cases, testlib);
        }
        let own_crate = crate_named(problem).filter(|name| *name != solution);
        let needs_nothing_more =
            generator.is_some() && (reference.is_some() || own_crate.is_some());
        let find = if needs_nothing_more { locate::local } else { locate::local_or_fetched };
        let mut layout = find(problem, testlib)?;
        let has_generator = generator.is_some() || !layout.generators.is_empty();
        if layout.references.is_empty() && (has_generator || request.purpose == Purpose::Hunt) {
            // A crate is the right solution to its own problem, unless it is the one being judged.
            let source = own_crate.map(|name| Source::Crate { name, build: Build::AsOnAJudge });
            layout.references.extend(source.map(|source| Helper::new(Role::Reference, source)));
        }
        Ok(layout)
    }

    fn files_or(&self, usual: NamedFiles) -> NamedFiles {
        NamedFiles {
            input: self.input_file.clone().or(usual.input),
            output: self.output_file.clone().or(usual.output),
        }
    }

    /// The check that the flags ask for, if they ask for one. They add to the `stated` settings.
    fn check(&self, stated: CompareSettings) -> Result<Option<AnswerCheck>> {
        let own =
            CompareSettings { by_tokens: self.tokens.then_some(true), tolerance: self.tolerance };
        let comparison = own.comparison().and(own.or(stated).comparison());
        let checker = self.programs.helper(Role::Checker, &self.checker)?;
        Ok(checker.map(AnswerCheck::Checker).or(comparison.map(AnswerCheck::Compare)))
    }
}

impl ProgramFlags {
    /// Puts the programs that the flags name in place of the problem's own.
    pub fn apply_to(&self, layout: &mut Layout) -> Result<()> {
        if let Some(reference) = self.helper(Role::Reference, &self.reference)? {
            // The problem's own right solutions may still be needed for its time limit.
            layout.references.truncate(if layout.timing.is_some() { usize::MAX } else { 0 });
            layout.references.insert(0, reference);
        }
        if let Some(validator) = self.helper(Role::Validator, &self.validator)? {
            layout.validators = vec![Validator::plain(validator)];
            layout.lacks_a_validator = false;
        }
        if let Some(generator) = self.helper(Role::Generator, &self.generator)? {
            // Only its inputs are wanted.
            layout.generators = vec![generator];
            layout.single_generators.clear();
            layout.folder = None;
        }
        Ok(())
    }

    fn helper(&self, role: Role, file: &Option<PathBuf>) -> Result<Option<Helper>> {
        let Some(file) = file else { return Ok(None) };
        Ok(Some(match Source::named(Recipe::of(file))? {
            Source::File(_) => {
                Helper::of(role, problem_program(file, None, self.testlib.as_deref())?)
            }
            other => Helper::new(role, other),
        }))
    }
}
