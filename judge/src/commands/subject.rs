//! The arguments that `test` and `hunt` share: a problem and a solution.

use crate::builtin::{self, BuiltinFlags};
use crate::flags::{LimitFlags, ProblemFlags};
use anyhow::{anyhow, ensure, Context, Result};
use judge_core::build::Checks;
use judge_core::fetched;
use judge_core::judges::{Judge, ANY_JUDGE};
use judge_core::language::Language;
use judge_core::limits::COST_OF_CHECKS;
use judge_core::name::{baekjoon_number, crate_name};
use judge_core::parallel::in_parallel;
use judge_core::problem::case::Purpose;
use judge_core::problem::folder::Folder;
use judge_core::problem::helper::{Helper, Role};
use judge_core::problem::locate;
use judge_core::problem::parts::Problem;
use judge_core::problem::programs::Programs;
use judge_core::project::{fixtures_beside, fixtures_of, Binary};
use judge_core::source::Source;
use judge_core::store::{Results, Store};
use judge_core::text::say;
use judge_core::verdict::Submission;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Subject {
    /// A built-in problem such as 4179, a folder, or a fetched problem's number; or only a solution that has fixtures [default: the crate in this folder]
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
    source: Source,
    subject: &'a Subject,
}

/// The folder of the fixtures of a solution. It may not exist.
pub fn fixtures_for(source: &Source) -> PathBuf {
    match source {
        Source::Binary(binary, _) => binary.fixtures(),
        _ => {
            let file = PathBuf::from(source.name());
            let named = fixtures_of(&locate::name_of(&file));
            Some(named)
                .filter(|named| named.is_dir() && !fixtures_beside(&file).is_dir())
                .unwrap_or(fixtures_beside(&file))
        }
    }
}

/// The source file or the crate that `name` stands for. `a` stands for `a.rs` too.
pub fn solution_named(name: &Path) -> Result<Option<Source>> {
    let is_file = name.extension().is_some() && !name.is_dir();
    match Binary::named(name)? {
        Some(binary) => Ok(Some(Source::of(binary))),
        None if is_file => Source::named(name, None).map(Some),
        None => Some(name.with_extension("rs"))
            .filter(|file| file.is_file())
            .map(|file| Source::named(&file, None))
            .transpose(),
    }
}

/// The problem that `name` stands for. If nothing is known of it, the error says so, unless it
/// `may_be_unknown`.
pub fn problem_named(
    name: &Path,
    flags: BuiltinFlags,
    testlib: Option<&Path>,
    may_be_unknown: bool,
) -> Result<Problem> {
    if let Some(rules) = judge_builtin::find(name) {
        let fixtures = Some(fixtures_of(rules.name())).filter(|folder| folder.is_dir());
        let own = fixtures.as_ref().map(|folder| Folder::open(folder, testlib)).transpose()?;
        return Ok(own
            .map(Folder::without_inputs)
            .unwrap_or_default()
            .over(builtin::problem(rules, flags)));
    }
    locate::require_unpacked(name)?;
    let own_name = crate_name(&name.to_string_lossy()).ok();
    let is_folder = name.is_dir() && !name.join("Cargo.toml").exists();
    let solution = if is_folder {
        Binary::named(name)?.map(Source::of)
    } else {
        solution_named(name).unwrap_or_default()
    };
    let fixtures = solution.as_ref().map(fixtures_for);
    let fetched = own_name.as_deref().and_then(baekjoon_number).map(fetched::find);
    let folder = match (fixtures.clone().filter(|folder| folder.is_dir()), &fetched) {
        (Some(fixtures), _) => Some(fixtures),
        _ if is_folder => Some(name.into()),
        (None, Some(Ok(folder))) => Some(folder.clone()),
        _ => None,
    };
    if let Some(folder) = folder {
        return locate::in_folder(&folder, testlib);
    } else if may_be_unknown && (own_name.is_some() || solution.is_some()) {
        return Ok(Problem {
            name: own_name.unwrap_or(locate::name_of(name)),
            ..Problem::default()
        });
    }
    let not_fetched = fetched.and_then(Result::err).map(|error| format!("{error}\n"));
    let where_to = fixtures.map(|folder| format!("; put its cases in {}", folder.display()));
    Err(anyhow!(
        "{}{} is no built-in problem ({}), no solution with fixtures and no folder{}; for other \
         inputs, use `test --cases DIR`, or --generator and --reference",
        not_fetched.unwrap_or_default(),
        name.display(),
        judge_builtin::names(),
        where_to.unwrap_or_default()
    ))
}

impl Subject {
    /// With no solution, the problem's name must stand for one too.
    pub fn source(&self) -> Result<Source> {
        let mut source = match (&self.solution, &self.problem) {
            _ if !self.command.is_empty() => Some(Source::Command(self.command.clone())),
            (Some(solution), _) => Some(Source::named(solution, self.language)?),
            (None, Some(name)) if self.language.is_some() && name.is_file() => {
                Some(Source::named(name, self.language)?)
            }
            (None, Some(name)) => solution_named(name)?,
            (None, None) => Binary::only_one_at(".".as_ref())?.map(Source::of),
        };
        if self.sanitize {
            source = source.map(|source| source.with_checks(Checks::All));
        }
        source.context("name a solution: a source file, a crate, or a command after `--`")
    }

    /// The problem's name. With none, the solution names it.
    pub fn name(&self, source: &Source) -> PathBuf {
        let own = if let Source::Binary(binary, _) = source {
            binary.name().into()
        } else {
            "solution".into()
        };
        self.problem.clone().unwrap_or(own)
    }

    /// Checks all the arguments, and builds nothing.
    pub fn find(&self, purpose: Purpose, cases: Option<&Path>) -> Result<Found<'_>> {
        let source = self.source()?;
        let name = self.name(&source);
        let testlib = self.flags.programs.testlib.as_deref();
        let named = Problem { judge: self.judge, ..self.flags.parts()? };
        let has_generator = named.inputs.is_some();
        let mut problem =
            problem_named(&name, self.builtin, testlib, has_generator || cases.is_some())?;
        match cases {
            Some(cases) => problem = locate::with_cases(problem, cases, testlib)?,
            None if purpose == Purpose::Test => locate::add_saved_cases(&mut problem)?,
            None => {}
        }
        let mut problem = named.over(problem);
        let needs_answers = purpose == Purpose::Hunt
            || problem.inputs.as_ref().is_some_and(|own| !own.generators.is_empty());
        if needs_answers && !problem.can_answer() {
            // A crate is the right solution to its own problem, unless it is the one being judged.
            let own =
                Binary::named(&name)?.map(Source::of).filter(|own| own.file() != source.file());
            problem.references = own.map(|own| vec![Helper::new(Role::Reference, own)]);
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
        programs.require_inputs(purpose)?;
        Ok(Found { programs, source, subject: self })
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
        } = self;
        let problem = &programs.problem;
        let note_on_language = problem
            .package
            .as_ref()
            .map(|rules| rules.admit(&mut source, *language))
            .transpose()?;
        let mut advice = None;
        if source.language().is_some_and(Language::is_rust) {
            advice = judge_bundle::draft::advice_on_output(&source);
            source = judge_bundle::draft::for_judge(source, problem.judge.unwrap_or(&ANY_JUDGE))?;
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
