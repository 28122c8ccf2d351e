//! A problem's own programs: generators, the reference, the validator and the checker.

use crate::limits::Limits;
use crate::run::runner::{Run, Runner};
use crate::source::Source;
use anyhow::{anyhow, bail, Result};
use judge_core::build::Program;
use std::sync::{Mutex, OnceLock};

/// Such a program is not being judged, so its limits only have to end a hang.
pub const GENEROUS: Limits = Limits { seconds: 30.0, megabytes: 4096 };

/// It is built when it is first needed. Each of its errors names its role and its file.
pub struct Helper {
    role: &'static str,
    source: Source,
    program: OnceLock<Program>,
}

impl Helper {
    pub fn new(role: &'static str, source: Source) -> Helper {
        Helper { role, source, program: OnceLock::new() }
    }

    /// Such as `the generator a/gen.py`.
    pub fn title(&self) -> String {
        format!("the {} {}", self.role, self.source.name())
    }

    /// Its file's name, without the folder.
    pub fn short_name(&self) -> String {
        self.source.name().rsplit(['/', '\\']).next().unwrap_or_default().into()
    }

    pub fn program(&self) -> Result<&Program> {
        if let Some(program) = self.program.get() {
            return Ok(program);
        }
        // A new error, since a compile error would count as the solution's.
        let program = self.source.build().map_err(|error| {
            let lacks_testlib = error.to_string().contains("testlib.h: No such file");
            let hint = if lacks_testlib { "\nName the file testlib.h with --testlib." } else { "" };
            anyhow!("cannot build {}: {error:#}{hint}", self.title())
        })?;
        Ok(self.program.get_or_init(|| program))
    }

    pub fn run(
        &self,
        runner: &Runner,
        argument: Option<u64>,
        input: &[u8],
        limits: Limits,
    ) -> Result<Run> {
        let mut program = self.program()?.clone();
        program.command.extend(argument.map(|seed| seed.to_string().into()));
        runner.set_input(input)?;
        runner.run(&program, limits)
    }

    /// What `run` printed, if it ended well.
    pub fn output_of(&self, run: Run) -> Result<Vec<u8>> {
        match run.fault {
            Some(fault) => bail!(
                "{}",
                format!("{} failed: {}\n{}", self.title(), fault.reason, run.stderr).trim_end()
            ),
            None => Ok(run.stdout),
        }
    }
}

/// Builds `helpers` and a `solution` side by side. A helper's error comes first.
pub fn build_all(helpers: Vec<&Helper>, solution: &Source) -> Result<Program> {
    let waiting = Mutex::new(helpers.into_iter());
    let next = || waiting.lock().expect("no holder of the lock panics").next();
    let work = || std::iter::from_fn(next).try_for_each(|helper| helper.program().map(drop));
    std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        let program = solution.build();
        workers
            .into_iter()
            .try_for_each(|worker| worker.join().expect("building does not panic"))?;
        program
    })
}
