//! The arguments that `test` and `hunt` share: a problem and a solution.

use crate::limits::LimitFlags;
use crate::problem::flags::{ProblemFlags, Request};
use crate::problem::helper::build_all;
use crate::problem::interface::{Problem, Purpose};
use crate::source::{crate_named, Source};
use crate::verdict::Submission;
use anyhow::{Context, Result};
use judge_core::build::Recipe;
use judge_core::language::Language;
use judge_core::limits::COST_OF_CHECKS;
use judge_core::run::runner::Runner;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Subject {
    /// A built-in problem such as 4179, a crate, a folder, or a fetched problem's number. Optional with --generator
    #[arg(required_unless_present = "generator")]
    problem: Option<PathBuf>,
    /// A source file (.rs, .cpp, .c, .py, .java, .js) or a crate [default: the problem's crate]
    #[arg(conflicts_with = "command")]
    solution: Option<PathBuf>,
    /// Or a command that runs the solution
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The solution's language or standard, such as pypy or c++17 [default: by its extension]
    #[arg(long, visible_alias = "lang", value_parser = Language::named)]
    language: Option<&'static Language>,
    /// Build C and C++ with address and undefined-behaviour checks, and Rust with overflow checks
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    programs: ProblemFlags,
}

/// A problem and a solution that exist, but are not built yet.
pub struct Found {
    pub problem: Box<dyn Problem>,
    source: Source,
    language: Option<&'static Language>,
    sanitize: bool,
    limits: LimitFlags,
}

impl Subject {
    /// Checks all the arguments, and builds nothing.
    pub fn find(mut self, purpose: Purpose, cases: Option<&Path>) -> Result<Found> {
        let source = self.take_solution()?;
        let request =
            Request { problem: self.problem.as_deref(), solution: &source, cases, purpose };
        let problem = self.programs.choose(request)?;
        let Subject { language, sanitize, limits, .. } = self;
        Ok(Found { problem, source, language, sanitize, limits })
    }

    /// A lone argument is the solution too if it is a crate, and only the solution if it is a file.
    fn take_solution(&mut self) -> Result<Source> {
        if !self.command.is_empty() {
            return Ok(Source::Command(self.command.clone()));
        }
        let own_crate =
            self.problem.clone().filter(|name| !name.is_file() && crate_named(name).is_some());
        let is_file = |name: &mut PathBuf| name.extension().is_some() && !name.is_dir();
        let source = self.solution.take().or(own_crate).or_else(|| self.problem.take_if(is_file));
        let source = source.context(
            "name a solution: a source file, a crate of this checkout, or a command after `--`",
        )?;
        Source::named(Recipe {
            language: self.language,
            sanitize: self.sanitize,
            ..Recipe::of(&source)
        })
    }
}

impl Found {
    /// Builds the problem's programs and the solution.
    pub fn build(self) -> Result<Submission> {
        let Found { problem, mut source, language, sanitize, limits: flags } = self;
        let note_on_language = problem.admit(&mut source, language)?;
        let runner = Runner::for_solution(problem.files())?;
        let program = build_all(problem.helpers(), &source)?;

        let language = program.language.or(language);
        let is_sanitized =
            sanitize && language.is_some_and(|language| !language.sanitize.is_empty());
        let stated = problem.terms().stated;
        let allowed = problem.terms().for_language(language);
        let limits = flags.or(allowed.times(if is_sanitized { COST_OF_CHECKS } else { 1 }));
        let is_time_limit_open = problem.has_derived_time_limit() && !flags.names_time();
        let note_on_limits = match language.filter(|_| limits != flags.or(stated)) {
            Some(_) if is_sanitized => format!("; --sanitize gets more than the stated {stated}"),
            Some(language) => format!("; {} gets more than the stated {stated}", language.name()),
            None if is_time_limit_open => {
                "; the time rises if the accepted submissions need more".into()
            }
            None => String::new(),
        };
        Ok(Submission {
            problem,
            program,
            limits: limits.into(),
            is_time_limit_open: is_time_limit_open.into(),
            notes: note_on_limits + &note_on_language,
            runner,
        })
    }
}
