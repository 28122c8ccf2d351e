//! A problem's own programs: generators, right solutions, validators and checkers.

use crate::source::Source;
use anyhow::{anyhow, bail, Result};
use judge_core::build::{Program, Recipe};
use judge_core::limits::Limits;
use judge_core::run::crash;
use judge_core::run::runner::{Run, Runner};
use std::sync::{Mutex, OnceLock};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Generator,
    Reference,
    Validator,
    Checker,
}

/// It is built when it is first needed. Each of its errors names its role and its file.
pub struct Helper {
    role: Role,
    source: Source,
    /// The judge can do without it, if it does not build.
    pub is_optional: bool,
    program: OnceLock<Result<Program, String>>,
}

impl Helper {
    pub fn new(role: Role, source: Source) -> Helper {
        // Another right solution can stand in for one that does not build.
        Helper { role, source, is_optional: role == Role::Reference, program: OnceLock::new() }
    }

    pub fn of(role: Role, recipe: Recipe) -> Helper {
        Helper::new(role, Source::File(recipe.for_helper(role == Role::Reference)))
    }

    pub fn optional(self) -> Helper {
        Helper { is_optional: true, ..self }
    }

    /// Such as `the generator a/gen.py`.
    pub fn title(&self) -> String {
        let role = match self.role {
            Role::Generator => "generator",
            Role::Reference => "reference",
            Role::Validator => "validator",
            Role::Checker => "checker",
        };
        format!("the {role} {}", self.source.name())
    }

    /// Its file's name, without the folder.
    pub fn short_name(&self) -> String {
        self.source.name().rsplit(['/', '\\']).next().unwrap_or_default().into()
    }

    pub fn program(&self) -> Result<&Program> {
        // Only the text of an error is kept, since a compile error would count as the solution's.
        let built =
            self.program.get_or_init(|| self.source.build().map_err(|error| format!("{error:#}")));
        built.as_ref().map_err(|error| {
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

/// Builds `helpers` and a `solution` side by side. A helper's error comes first.
pub fn build_all(helpers: Vec<&Helper>, solution: &Source) -> Result<Program> {
    let waiting = Mutex::new(helpers.into_iter());
    let next = || waiting.lock().expect("no holder of the lock panics").next();
    let build = |helper: &Helper| match helper.program() {
        Err(error) if !helper.is_optional => Err(error),
        _ => Ok(()),
    };
    let work = || std::iter::from_fn(next).try_for_each(build);
    std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        let program = solution.build();
        for worker in workers {
            worker.join().expect("building does not panic")?;
        }
        program
    })
}
