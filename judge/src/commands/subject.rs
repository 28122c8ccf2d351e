//! The arguments that `test` and `hunt` share: a problem and a solution.

use super::building::{BuildFlags, Found};
use super::names;
use super::problems::{why_none, Home};
use crate::builtin::BuiltinFlags;
use crate::flags::{LimitFlags, ProblemFlags};
use anyhow::{bail, ensure, Result};
use judge_core::build::Checks;
use judge_core::name::crate_name;
use judge_core::problem::case::Purpose;
use judge_core::problem::helper::{Helper, Role};
use judge_core::problem::locate::{self, name_of};
use judge_core::problem::parts::Problem;
use judge_core::problem::programs::Programs;
use judge_core::source::Source;
use judge_core::store::{Results, Store};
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
    #[command(flatten)]
    build: BuildFlags,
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

/// What the names on the command line mean.
pub struct Names {
    pub source: Source,
    /// The solution whose problem it is, if the problem is named by one.
    pub owner: Option<Source>,
    /// Which solution was taken, if no name tells.
    pub note: Option<String>,
}

impl Subject {
    /// Takes `name` as the next name, if there is room for one.
    pub fn add_name(&mut self, name: PathBuf) -> Result<()> {
        match (&self.problem, &self.solution) {
            (None, _) => self.problem = Some(name),
            (_, None) if self.command.is_empty() => self.solution = Some(name),
            _ => bail!("{} holds no cases", name.display()),
        }
        Ok(())
    }

    /// Whether no save can make the names mean another solution.
    pub fn names_one_file(&self) -> bool {
        let name = self.solution.as_ref().or(self.problem.as_ref());
        !self.command.is_empty()
            || name.is_some_and(|name| name.is_file() || name.join("Cargo.toml").is_file())
    }

    /// With no solution, the problem's name must stand for one too.
    pub fn names(&self) -> Result<Names> {
        let helpers = &self.flags.files();
        let choice = match self.solution.as_deref().or(self.problem.as_deref()) {
            _ if !self.command.is_empty() => {
                names::Choice { source: Source::Command(self.command.clone()), note: None }
            }
            // With `--language`, a file may have any extension.
            Some(file) if file.is_file() => {
                locate::require_unpacked(file)?;
                names::Choice { source: Source::named(file, self.build.language)?, note: None }
            }
            name => names::choose(name, helpers)?,
        };
        let owner = match &self.problem {
            _ if self.solution.is_none() && self.command.is_empty() => Some(choice.source.clone()),
            // Only a command that runs a solution needs it to be sound.
            Some(name) => names::find(name, &[]).unwrap_or_default().map(|owner| owner.source),
            None => None,
        };
        let checks = if self.sanitize { Checks::All } else { Checks::None };
        Ok(Names {
            source: self.build.applied_to(choice.source).with_checks(checks),
            owner,
            note: choice.note,
        })
    }

    pub fn home<'a>(&self, owner: Option<&'a Source>) -> Option<Home<'a>> {
        match &self.problem {
            Some(name) => Home::named(name, owner),
            None => Home::of(owner?),
        }
    }

    /// Checks all the arguments, and builds nothing.
    pub fn find(&self, names: &Names, purpose: Purpose, cases: &[PathBuf]) -> Result<Found> {
        let testlib = self.flags.programs.testlib.as_deref();
        let named = Problem { judge: self.build.judge, ..self.flags.parts()? };
        let has_generator = named.inputs.is_some();
        let owner = names.owner.as_ref();
        let name = self.problem.as_deref().unwrap_or("solution".as_ref());
        let mut problem = match self.home(owner) {
            Some(home) => home.problem(self.builtin, testlib)?,
            None => unknown_problem(name, owner, has_generator || !cases.is_empty())?,
        };
        if !cases.is_empty() {
            problem = locate::with_cases(problem, cases, testlib)?;
        } else if purpose == Purpose::Test {
            locate::add_saved_cases(&mut problem)?;
        }
        let mut problem = named.over(problem);
        let needs_answers = purpose == Purpose::Hunt
            || problem.inputs.as_ref().is_some_and(|inputs| !inputs.generators.is_empty());
        if needs_answers && !problem.can_answer() {
            // A crate is the right solution to its own problem, unless it is the one being judged.
            let solver = owner
                .filter(|owner| owner.binary().is_some() && owner.file() != names.source.file());
            problem.references =
                solver.map(|solver| vec![Helper::new(Role::Reference, solver.clone())]);
        }
        let results = (purpose == Purpose::Test).then(Store::open).transpose()?;
        let results = results.map(|store| Results::of(store, &problem.name));
        let mut programs = Programs::new(problem, results)?;
        programs.may_lack_answers = purpose == Purpose::Hunt || !cases.is_empty();
        ensure!(
            !has_generator || programs.can_check_new_inputs() || purpose == Purpose::Hunt,
            "--generator needs a right solution; name one with --reference"
        );
        Ok(Found {
            limits: self.limits,
            ..Found::new(programs, purpose, names.source.clone(), &self.build)?
        })
    }
}

/// A problem that has only a name will do if the flags give it inputs.
pub fn unknown_problem(name: &Path, owner: Option<&Source>, has_inputs: bool) -> Result<Problem> {
    locate::require_unpacked(name)?;
    let is_name = owner.is_some() || crate_name(&name.to_string_lossy()).is_ok();
    ensure!(has_inputs && is_name, why_none(name, owner, &names::known_solutions()));
    let name = owner.map_or(name.into(), |owner| PathBuf::from(owner.name()));
    Ok(Problem { name: name_of(&name), ..Problem::default() })
}
