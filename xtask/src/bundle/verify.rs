//! Proves a bundle before it is handed over, in a scratch folder away from the workspace.

use super::probe::Findings;
use super::rustc::{in_parallel, Messages, CHECK};
use super::solution::Solution;
use anyhow::{Context, Result};
use judge_core::build::Program;
use judge_core::cases;
use judge_core::fixture::FixtureRules;
use judge_core::language::RUST;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use tempfile::TempDir;

/// Link-time optimisation would add more to the wait than it saves on the fixtures.
const BUILD: [&str; 2] = ["-O", "-Clto=off"];

pub struct Verifier<'a> {
    pub solution: &'a Solution,
    pub findings: &'a Findings,
    /// All of the file that comes before the library.
    pub start: &'a str,
    /// Whether to make a program, and not only to check.
    pub builds: bool,
}

/// A bundle that went through rustc, with or without errors.
pub struct Build {
    folder: TempDir,
    /// The library's module.
    pub module: String,
    pub messages: Messages,
}

impl Verifier<'_> {
    /// Compiles the file with `module` as the judge does, and checks its other settings meanwhile.
    pub fn compile(&self, module: String) -> Result<Build> {
        let Findings { rustc, other_settings, .. } = self.findings;
        let build = Vec::from_iter(BUILD.into_iter().chain(RUST.system_flags.split_whitespace()));
        let mut jobs = vec![(self.start, if self.builds { &build[..] } else { &CHECK })];
        jobs.extend(other_settings.iter().map(|start| (start.as_str(), &CHECK[..])));
        let end = [&module, self.solution.judges_part()].concat();
        let mut done = in_parallel(&jobs, |(start, flags)| {
            let folder = tempfile::tempdir()?;
            Ok((rustc.run(folder.path(), &[start, end.as_str()].concat(), flags)?, folder))
        })?;
        let (mut messages, folder) = done.remove(0);
        messages.errors.extend(done.into_iter().flat_map(|(other, _)| other.errors));
        Ok(Build { folder, module, messages })
    }
}

impl Build {
    pub fn has_compiled(&self) -> bool {
        self.messages.errors.is_empty()
    }

    /// Runs the fixtures in `folder` through the program.
    pub fn run_fixtures(&self, folder: &Path) -> Result<()> {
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
        let rules = FixtureRules::of(folder, false)?;
        let built = self.folder.path().join(format!("bundle{EXE_SUFFIX}"));
        let program = Program { language: Some(&RUST), ..Program::command(vec![built.into()]) };
        for case in &cases {
            rules
                .check(&program, case)
                .with_context(|| format!("fixture {}", case.input.display()))?;
        }
        Ok(())
    }
}
