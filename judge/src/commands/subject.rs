//! The arguments that `test` and `hunt` share: a problem and a solution.

use super::names;
use crate::builtin::BuiltinFlags;
use crate::flags::{LimitFlags, ProblemFlags};
use anyhow::{ensure, Result};
use judge_core::build::Checks;
use judge_core::judges::{Judge, ANY_JUDGE};
use judge_core::language::Language;
use judge_core::limits::COST_OF_CHECKS;
use judge_core::parallel::in_parallel;
use judge_core::problem::case::Purpose;
use judge_core::problem::helper::{Helper, Role};
use judge_core::problem::locate;
use judge_core::problem::parts::Problem;
use judge_core::problem::programs::Programs;
use judge_core::project::Binary;
use judge_core::source::Source;
use judge_core::store::{Results, Store};
use judge_core::text::say;
use judge_core::verdict::Submission;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Subject {
    /// A solution that has fixtures, or a letter or a word of its name; or a built-in problem such as 4179, a folder, or a fetched problem's number [default: the solution saved last]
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
    /// Build and limit the solution as this judge does, such as atcoder or kattis [default: the judge of the problem's page]
    #[arg(long = "for", value_name = "JUDGE", value_parser = Judge::named)]
    judge: Option<&'static Judge>,
    /// Build C and C++ with address and undefined-behaviour checks, and Rust with overflow checks
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    pub flags: ProblemFlags,
    #[command(flatten)]
    builtin: BuiltinFlags,
}

/// A problem and a solution that exist, but are not built yet.
pub struct Found<'a> {
    pub programs: Programs,
    /// What the user, or the last save, calls the problem.
    pub name: PathBuf,
    source: Source,
    subject: &'a Subject,
}

impl Subject {
    /// The problem's name and the solution, unless they depend on what was saved last.
    pub fn exactly_named(&self) -> Result<Option<(PathBuf, Source)>> {
        let is_exact = self.problem.as_deref().map_or(!self.command.is_empty(), names::is_exact);
        (is_exact || self.solution.is_some()).then(|| self.name_and_source()).transpose()
    }

    /// With no solution, the problem's name must stand for one too.
    fn name_and_source(&self) -> Result<(PathBuf, Source)> {
        let helpers = Vec::from_iter(
            self.flags.files().filter_map(|file| names::solution(file).ok()??.file()),
        );
        let is_wanted = |source: &Source| source.file().is_none_or(|file| !helpers.contains(&file));
        if !self.command.is_empty() {
            let name = self
                .problem
                .as_deref()
                .map(|name| names::in_full(Some(name), &is_wanted))
                .transpose()?;
            return Ok((name.unwrap_or("solution".into()), Source::Command(self.command.clone())));
        }
        let name = names::in_full(self.problem.as_deref(), &is_wanted)?;
        let solution = self.solution.as_ref().unwrap_or(&name);
        let source = match solution.is_file() {
            true => Source::named(solution, self.language)?,
            false => names::required_solution(Some(solution), &is_wanted)?,
        };
        Ok((name, if self.sanitize { source.with_checks(Checks::All) } else { source }))
    }

    /// Checks all the arguments, and builds nothing.
    pub fn find(&self, purpose: Purpose, cases: Option<&Path>) -> Result<Found<'_>> {
        let (name, source) = self.name_and_source()?;
        let testlib = self.flags.programs.testlib.as_deref();
        let named = Problem { judge: self.judge, ..self.flags.parts()? };
        let has_generator = named.inputs.is_some();
        let mut problem =
            names::problem(&name, self.builtin, testlib, has_generator || cases.is_some())?;
        match cases {
            Some(cases) => problem = locate::with_cases(problem, cases, testlib)?,
            None if purpose == Purpose::Test => locate::add_saved_cases(&mut problem)?,
            None => {}
        }
        let mut problem = named.over(problem);
        let needs_answers = purpose == Purpose::Hunt
            || problem.inputs.as_ref().is_some_and(|inputs| !inputs.generators.is_empty());
        if needs_answers && !problem.can_answer() {
            // A crate is the right solution to its own problem, unless it is the one being judged.
            let solver = Binary::named(&name)?
                .map(Source::of)
                .filter(|solver| solver.file() != source.file());
            problem.references = solver.map(|solver| vec![Helper::new(Role::Reference, solver)]);
        }
        problem.warnings.iter().for_each(|warning| say(format!("warning: {warning}")));
        problem.require_deciders()?;
        ensure!(
            !has_generator || problem.can_answer() || problem.interactor.is_some(),
            "--generator needs a right solution; name one with --reference"
        );
        let results = (purpose == Purpose::Test)
            .then(Store::open)
            .transpose()?
            .map(|store| Results::of(store, &problem.name));
        let programs = Programs::new(problem, results)?;
        programs.require_inputs(purpose, cases.is_some_and(Path::is_file))?;
        Ok(Found { programs, name, source, subject: self })
    }
}

impl Found<'_> {
    /// Builds the solution, and then the problem's programs. Also returns why the limits or the
    /// language differ from the usual ones, if they do.
    pub fn build(self) -> Result<(Submission, String)> {
        let Found {
            programs,
            mut source,
            subject: Subject { language, sanitize, limits: flags, .. },
            ..
        } = self;
        let problem = &programs.problem;
        let note_on_language = problem
            .package
            .as_ref()
            .map(|rules| rules.admit(&mut source, *language))
            .transpose()?;
        let mut advice = None;
        if source.language().is_some_and(Language::is_rust) {
            advice = judge_bundle::advice_on_output(&source);
            source = judge_bundle::for_judge(source, problem.judge.unwrap_or(&ANY_JUDGE))?;
        }
        if let Source::File(recipe) = &mut source {
            recipe.is_for_live_judge = problem.judge.is_some();
        }
        let program = source.build()?;
        if !program.warnings.trim().is_empty() {
            say(program.warnings.trim_end());
        }
        let build = |helper: &Helper| helper.program().err().filter(|_| !helper.is_optional);
        in_parallel(&programs.helpers(), build).into_iter().flatten().next().map_or(Ok(()), Err)?;

        let language = program.language.or(*language);
        let is_sanitized =
            *sanitize && language.is_some_and(|language| !language.sanitize.is_empty());
        let stated = problem.limits_for(None);
        let limits = flags.or(problem.limits_for(language).times(if is_sanitized {
            COST_OF_CHECKS
        } else {
            1
        }));
        let is_time_limit_open = problem.timing.is_some() && flags.time_limit.is_none();
        let note_on_limits = match language.filter(|_| limits != flags.or(stated)) {
            Some(_) if is_sanitized => format!("; --sanitize gets more than the stated {stated}"),
            Some(language) => format!("; {} gets more than the stated {stated}", language.name()),
            None if is_time_limit_open => {
                "; the time rises if the accepted submissions need more".into()
            }
            None => String::new(),
        };
        let submission = Submission {
            is_time_limit_open: is_time_limit_open.into(),
            has_flags: true,
            advice,
            ..Submission::new(programs, program, limits)?
        };
        Ok((submission, note_on_limits + &note_on_language.unwrap_or_default()))
    }
}
