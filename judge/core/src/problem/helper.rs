//! A problem's own programs: generators, right solutions, validators, checkers and interactors.

use crate::build::{Checks, Program, Recipe};
use crate::limits::Limits;
use crate::run::crash;
use crate::run::runner::{Run, Runner};
use crate::source::Source;
use anyhow::{anyhow, bail, Result};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generator,
    Reference,
    Validator,
    Checker,
    Interactor,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Role::Generator => "generator",
            Role::Reference => "reference",
            Role::Validator => "validator",
            Role::Checker => "checker",
            Role::Interactor => "interactor",
        }
    }
}

/// It is built when it is first needed. Each of its errors names its role and its file.
#[derive(Clone)]
pub struct Helper {
    pub role: Role,
    pub source: Source,
    pub limits: Limits,
    /// The judge can do without it, if it does not build.
    pub is_optional: bool,
    program: Arc<OnceLock<Result<Program>>>,
}

impl Helper {
    pub fn new(role: Role, source: Source) -> Helper {
        // Another right solution can stand in for one that does not build.
        let is_optional = role == Role::Reference;
        Helper { role, source, limits: Limits::GENEROUS, is_optional, program: Arc::default() }
    }

    pub fn of(role: Role, recipe: Recipe) -> Helper {
        Helper::new(role, Source::File(recipe.for_helper(role == Role::Reference)))
    }

    pub fn optional(self) -> Helper {
        Helper { is_optional: true, ..self }
    }

    /// A build of it that crashes at an overflow, if its language has one.
    pub fn with_overflow_checks(&self) -> Option<Helper> {
        let has_checks = !self.source.language()?.overflow_checks.is_empty();
        has_checks
            .then(|| Helper::new(self.role, self.source.clone().with_checks(Checks::Overflow)))
    }

    /// Such as `the generator a/gen.py`.
    pub fn title(&self) -> String {
        format!("the {} {}", self.role.name(), self.source.name())
    }

    /// Its file's name, without the folder.
    pub fn short_name(&self) -> String {
        self.source.name().rsplit(['/', '\\']).next().unwrap_or_default().into()
    }

    /// Whether `program` would return at once.
    pub fn is_built(&self) -> bool {
        self.program.get().is_some()
    }

    pub fn program(&self) -> Result<&Program> {
        // This is a new error, since a compile error would count as the solution's.
        self.program.get_or_init(|| self.source.build()).as_ref().map_err(|error| {
            let error = format!("{error:#}");
            let lacks_testlib = error.contains("testlib.h: No such file");
            let hint = if lacks_testlib { "\nName the file testlib.h with --testlib." } else { "" };
            anyhow!("cannot build {}: {error}{hint}", self.title())
        })
    }

    pub fn run(
        &self,
        runner: &Runner,
        arguments: &[String],
        input: &[u8],
        limits: Limits,
    ) -> Result<Run> {
        let program = self.program()?.with_arguments(arguments);
        runner.set_input(input)?;
        runner.run(&program, limits)
    }

    /// What `run` printed, if it ended well.
    pub fn output_of(&self, run: Run) -> Result<Vec<u8>> {
        let Some(fault) = run.fault else { return Ok(run.output) };
        let message =
            format!("{} failed: {}\n{}", self.title(), fault.reason, crash::summary(&run.stderr));
        bail!("{}", message.trim_end())
    }
}
