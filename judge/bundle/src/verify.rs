//! Proves a bundle before it is handed over, in a scratch folder away from the workspace.

use super::probe::Findings;
use super::rustc::{in_parallel, Messages, CHECK};
use super::solution::Solution;
use anyhow::{Context, Result};
use judge_core::build::Program;
use judge_core::cases::{self, StoredCase};
use judge_core::fixture::FixtureRules;
use judge_core::language::RUST;
use judge_core::run::interrupt;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use tempfile::TempDir;

/// Link-time optimisation would add more to the wait than it saves on the fixtures.
const OPTIMISED: [&str; 2] = ["-O", "-Clto=off"];
/// Takes less than half the time. As under `-O`, debug assertions and overflow checks are off.
const QUICK: [&str; 2] = ["-Copt-level=0", "-Cdebug-assertions=off"];
/// An unoptimised program is fast enough for inputs of up to this many bytes.
const SMALL_INPUT: u64 = 10_000;

pub struct Verifier<'a> {
    pub solution: &'a Solution,
    pub findings: &'a Findings,
    /// All of the file that comes before the library.
    pub start: &'a str,
    /// The folder of the cases that the program must pass. With none, the file is only checked.
    pub fixtures: Option<&'a Path>,
}

/// A bundle that went through rustc, with or without errors.
pub struct Build {
    folder: TempDir,
    /// The library's module.
    pub module: String,
    pub messages: Messages,
    is_quick: bool,
}

impl Verifier<'_> {
    /// Compiles the file with `module` as the judge does, and checks its other settings meanwhile.
    pub fn compile(&self, module: String) -> Result<Build> {
        let cases = self.fixtures.map(cases::stored_in).transpose()?.unwrap_or_default();
        let is_small =
            |case: &StoredCase| case.input.metadata().is_ok_and(|file| file.len() <= SMALL_INPUT);
        self.compile_as(module, cases.iter().all(is_small))
    }

    /// Runs the fixtures through the program of `build`.
    pub fn run_fixtures(&self, build: &Build) -> Result<()> {
        let Some(folder) = self.fixtures else { return Ok(()) };
        let cases = usable_cases(folder)?;
        let rules = FixtureRules::of(folder, false)?;
        match build.run(&rules, &cases) {
            // Without optimisation it may have lacked only time or stack.
            Err(_) if build.is_quick => {
                interrupt::check()?;
                self.compile_as(build.module.clone(), false)?.run(&rules, &cases)
            }
            result => result,
        }
    }

    fn compile_as(&self, module: String, is_quick: bool) -> Result<Build> {
        let Findings { rustc, other_settings, .. } = self.findings;
        let mut build = Vec::from(if is_quick { QUICK } else { OPTIMISED });
        build.extend(RUST.system_flags.split_whitespace());
        let mut jobs =
            vec![(self.start, if self.fixtures.is_some() { &build[..] } else { &CHECK })];
        jobs.extend(other_settings.iter().map(|start| (start.as_str(), &CHECK[..])));
        let end = [&module, self.solution.judges_part()].concat();
        let mut done = in_parallel(&jobs, |(start, flags)| {
            let folder = tempfile::tempdir()?;
            Ok((rustc.run(folder.path(), &[start, end.as_str()].concat(), flags)?, folder))
        })?;
        let (mut messages, folder) = done.remove(0);
        messages.errors.extend(done.into_iter().flat_map(|(other, _)| other.errors));
        Ok(Build { folder, module, messages, is_quick })
    }
}

impl Build {
    pub fn has_compiled(&self) -> bool {
        self.messages.errors.is_empty()
    }

    fn run(&self, rules: &FixtureRules, cases: &[StoredCase]) -> Result<()> {
        let built = self.folder.path().join(format!("bundle{EXE_SUFFIX}"));
        let program = Program { language: Some(&RUST), ..Program::command(vec![built.into()]) };
        for case in cases {
            rules
                .check(&program, case)
                .with_context(|| format!("fixture {}", case.input.display()))?;
        }
        Ok(())
    }
}

fn usable_cases(folder: &Path) -> Result<Vec<StoredCase>> {
    let mut cases = cases::stored_in(folder)?;
    cases.retain(|case| {
        let is_usable = case.answer.is_some() || cases::is_invalid(&case.input);
        if !is_usable {
            eprintln!("warning: {} has no answer, so it is skipped", case.input.display());
        }
        is_usable
    });
    if cases.is_empty() {
        eprintln!("warning: {} has no fixtures, so the file was not run", folder.display());
    }
    Ok(cases)
}
