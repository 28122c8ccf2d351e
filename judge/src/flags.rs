//! The flags that make a problem, or that change one.

use anyhow::{ensure, Result};
use judge_core::answer::{relative_tolerance, CompareSettings};
use judge_core::limits::Limits;
use judge_core::metadata::NamedFiles;
use judge_core::name::plain_file_name;
use judge_core::problem::check::Decider;
use judge_core::problem::helper::{Helper, Role};
use judge_core::problem::parts::{Inputs, Problem, Validator};
use judge_core::problem::recipes::problem_program;
use judge_core::source::Source;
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
    pub reference: Option<PathBuf>,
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
    pub programs: ProgramFlags,
    /// Run as `checker INPUT OUTPUT ANSWER`; status 0 is right, and 1 or 2 wrong
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Talks to the solution. Run as `interactor INPUT OUTPUT ANSWER`, with the statuses of a checker
    #[arg(long, value_name = "FILE", conflicts_with_all = ["input_file", "output_file"])]
    interactor: Option<PathBuf>,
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
}

#[derive(Clone, Copy, Default, clap::Args)]
pub struct LimitFlags {
    /// The CPU time for one input, in every language [default: the problem's limit, plus the language's extra time]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<f64>,
    /// The peak memory for one input, in every language [default: the problem's limit, plus the language's extra memory]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
}

impl LimitFlags {
    pub fn or(&self, usual: Limits) -> Limits {
        Limits {
            seconds: self.time_limit.unwrap_or(usual.seconds),
            megabytes: self.memory_limit.unwrap_or(usual.megabytes),
            ..usual
        }
    }
}

pub fn seconds(text: &str) -> Result<f64> {
    let seconds: f64 = text.parse()?;
    ensure!(seconds > 0.0 && seconds <= 1e6, "expected more than 0 seconds, and at most a million");
    Ok(seconds)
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
    relative_tolerance(error)
}

impl ProblemFlags {
    /// The parts that the flags name.
    pub fn parts(&self) -> Result<Problem> {
        let checker = self.programs.helper(Role::Checker, &self.checker)?.map(Decider::testlib);
        let names_a_check = checker.is_some() || self.tokens || self.tolerance.is_some();
        Ok(Problem {
            files: NamedFiles { input: self.input_file.clone(), output: self.output_file.clone() },
            compare: CompareSettings {
                by_tokens: self.tokens.then_some(true),
                tolerance: self.tolerance,
            },
            checkers: names_a_check.then(|| Vec::from_iter(checker)),
            interactor: self
                .programs
                .helper(Role::Interactor, &self.interactor)?
                .map(Decider::testlib),
            ..self.programs.parts()?
        })
    }

    /// The files that the flags name.
    pub fn files(&self) -> Vec<&Path> {
        let ProgramFlags { generator, reference, validator, .. } = &self.programs;
        [generator, reference, validator, &self.checker, &self.interactor]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect()
    }
}

impl ProgramFlags {
    /// The parts that the flags name. With a generator, only its inputs are wanted.
    pub fn parts(&self) -> Result<Problem> {
        let generator = self.helper(Role::Generator, &self.generator)?;
        Ok(Problem {
            inputs: generator
                .map(|generator| Inputs { generators: vec![generator], ..Inputs::default() }),
            references: self
                .helper(Role::Reference, &self.reference)?
                .map(|reference| vec![reference]),
            validators: self
                .helper(Role::Validator, &self.validator)?
                .map(|validator| vec![Validator::plain(validator)]),
            ..Problem::default()
        })
    }

    fn helper(&self, role: Role, file: &Option<PathBuf>) -> Result<Option<Helper>> {
        let Some(file) = file else { return Ok(None) };
        Ok(Some(match Source::named(file, None)? {
            Source::File(_) => {
                Helper::of(role, problem_program(file, None, self.testlib.as_deref())?)
            }
            other => Helper::new(role, other),
        }))
    }
}
