//! Proves a bundle before it is handed over, in a scratch folder away from the workspace.

use super::rustc::{crate_type, rustc};
use super::solution::Solution;
use anyhow::{ensure, Context, Result};
use judge_core::{cases, checker, fixture};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};
use tempfile::TempDir;

pub struct Build {
    folder: TempDir,
    has_main: bool,
}

impl Build {
    pub fn new(bundle: &str, solution: &Solution) -> Result<Build> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("bundle.rs"), [bundle, solution.judges_part()].concat())?;
        Ok(Build { folder, has_main: solution.has_main() })
    }

    /// Checks that the bundle compiles.
    pub fn check(&self) -> Result<()> {
        self.compile(&["--emit=metadata=2021.rmeta"])
    }

    /// Builds the bundle with optimisation, and runs the fixtures in `folder` through it.
    pub fn run_fixtures(&self, folder: &Path) -> Result<()> {
        // Link-time optimisation would add more to the wait than it saves on the fixtures.
        self.compile(&["-O", "-Clto=off"])?;
        let mut cases = cases::stored_in(folder)?;
        cases.retain(|case| cases::lower_name(&case.input).ends_with(".in"));
        if cases.is_empty() {
            eprintln!("warning: {} has no fixtures, so the file was not run", folder.display());
        }
        for input in cases.iter().map(|case| &case.input) {
            let passes = self.run(input).and_then(|run| fixture::check(input, &run));
            passes.with_context(|| format!("fixture {}", input.display()))?;
        }
        Ok(())
    }

    /// Compiles as edition 2021 with `flags`, and checks edition 2024 meanwhile.
    fn compile(&self, flags: &[&str]) -> Result<()> {
        std::thread::scope(|scope| {
            let newer = scope.spawn(|| self.rustc("--edition=2024", &["--emit=metadata"]));
            eprint!("{}", self.rustc("--edition=2021", flags)?);
            if let Ok(Err(error)) = newer.join() {
                eprintln!("warning: it suits only judges with edition 2021, since {error}");
            }
            Ok(())
        })
    }

    /// Returns the warnings.
    fn rustc(&self, edition: &str, flags: &[&str]) -> Result<String> {
        let arguments = [&["bundle.rs", edition, crate_type(self.has_main)], flags].concat();
        let done = rustc(self.folder.path(), &arguments)?;
        let messages = String::from_utf8_lossy(&done.stderr).into_owned();
        ensure!(done.status.success(), "`rustc {edition} {}` fails:\n{messages}", flags.join(" "));
        Ok(messages)
    }

    fn run(&self, input: &Path) -> Result<Output> {
        let [program, stdout, stderr] =
            ["bundle", "stdout", "stderr"].map(|name| self.folder.path().join(name));
        let mut command = Command::new(program);
        command
            .stdin(File::open(input)?)
            .stdout(File::create(&stdout)?)
            .stderr(File::create(&stderr)?);
        let status = checker::wait(command.current_dir(&self.folder).spawn()?)?;
        Ok(Output { status, stdout: fs::read(stdout)?, stderr: fs::read(stderr)? })
    }
}
