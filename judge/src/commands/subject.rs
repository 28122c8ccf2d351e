//! The arguments that `test` and `hunt` share: a problem and a solution.

use crate::limits::LimitFlags;
use crate::problem::choose::{ProblemFlags, Request};
use crate::problem::helper::build_all;
use crate::problem::interface::Purpose;
use crate::run::runner::Runner;
use crate::source::{crate_named, Source};
use crate::verdict::Submission;
use anyhow::{Context, Result};
use judge_core::build::Recipe;
use judge_core::language::Language;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The checks of `--sanitize` cost about this many times the time and the memory.
const SANITIZER_COST: u64 = 4;

#[derive(clap::Args)]
pub struct Subject {
    /// A built-in problem such as 4179, a crate, or a folder. Optional with --generator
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

impl Subject {
    /// Finds the problem, and builds its programs and the solution.
    pub fn prepare(self, purpose: Purpose, cases: Option<&Path>) -> Result<Submission> {
        let runner = Runner::new()?;
        let Subject { mut problem, mut solution, command, language, sanitize, .. } = self;
        if solution.is_none() && command.is_empty() {
            let is_crate = problem
                .as_deref()
                .is_some_and(|name| !name.is_file() && crate_named(name).is_some());
            solution = if is_crate {
                problem.clone()
            } else {
                problem.take_if(|name| name.extension().is_some() && !name.is_dir())
            };
        }
        let source = match solution {
            Some(source) => {
                Source::named(Recipe { source, language, sanitize, ..Recipe::default() })
            }
            None => command.first().map(|_| Source::Command(command.clone())).context(
                "name a solution: a source file, a crate of this checkout, or a command after `--`",
            )?,
        };
        let request = Request { problem: problem.as_deref(), solution: &source, cases, purpose };
        let problem = self.programs.choose(request)?;
        let program = build_all(problem.helpers(), &source)?;

        let (stated, language) = (problem.limits(), program.language.or(language));
        let is_sanitized =
            sanitize && language.is_some_and(|language| !language.sanitize.is_empty());
        let allowed =
            stated.for_language(language).times(if is_sanitized { SANITIZER_COST } else { 1 });
        let limits = self.limits.or(allowed);
        let note_on_limits = match language.filter(|_| limits != self.limits.or(stated)) {
            Some(_) if is_sanitized => format!("; --sanitize gets more than the stated {stated}"),
            Some(language) => format!("; {} gets more than the stated {stated}", language.name()),
            None => String::new(),
        };
        Ok(Submission { problem, program, limits, note_on_limits, runner })
    }
}
