//! rustc, run in a scratch folder away from the workspace.

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use judge_core::build::Recipe;
use judge_core::judges::{Edition, Judge};
use judge_core::language::RUST;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

/// What the one source file is called in its folder.
pub const SOURCE: &str = "bundle.rs";

pub const CHECK: &str = "--emit=metadata";

/// What rustc says of one file.
#[derive(Default)]
pub struct Messages {
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// The arguments that all runs on one solution share.
#[derive(Clone)]
pub struct Rustc {
    pub judge: &'static Judge,
    pub edition: Edition,
    /// If not, it is built as a library.
    pub has_main: bool,
    pub flags: Vec<OsString>,
}

impl Rustc {
    pub fn in_edition(&self, edition: Edition) -> Rustc {
        Rustc { edition, ..self.clone() }
    }

    /// How `test` builds `text` in the same way.
    pub fn recipe(&self, text: String) -> Recipe {
        let mut flags = Vec::from_iter(self.judge.flags.iter().map(OsString::from));
        flags.extend(self.flags.iter().cloned());
        Recipe {
            text: Some(text),
            language: Some(self.edition.language()),
            flags,
            ..Recipe::default()
        }
    }

    /// The options of `cfg` that are set in the judge's build, with `flags` added.
    pub fn options(&self, flags: &[&str]) -> Result<impl Fn(&str) -> Option<bool>> {
        let mut rustc = Command::new("rustc");
        rustc.args(["--print=cfg", "-O"]).args(self.judge.flags).args(flags);
        let printed =
            String::from_utf8(output_of(rustc.current_dir(std::env::temp_dir()))?.stdout)?;
        Ok(move |option: &str| Some(printed.lines().any(|line| line == option)))
    }

    /// Compiles `text` in `folder`, as the judge does.
    pub fn run(&self, folder: &Path, text: &str, flags: &[&str]) -> Result<Messages> {
        self.run_as(Command::new("rustc"), folder, text, flags)
    }

    /// Checks `text` in a scratch folder.
    pub fn check(&self, text: &str, flags: &[&str]) -> Result<Messages> {
        self.run(tempfile::tempdir()?.path(), text, &[&[CHECK], flags].concat())
    }

    /// The calls of std in `text` that are newer than `version`, if clippy is there to find them.
    pub fn calls_newer_than(&self, version: &str, text: &str) -> Result<Option<Vec<Diagnostic>>> {
        const LINT: &str = "clippy::incompatible_msrv";
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("clippy.toml"), format!("msrv = {version:?}"))?;
        let mut clippy = Command::new("clippy-driver");
        clippy.env("CLIPPY_CONF_DIR", folder.path());
        let flags = [CHECK, "-Aclippy::all", "--force-warn", LINT];
        let messages = self
            .run_as(clippy, folder.path(), text, &flags)
            .ok()
            .filter(|said| said.errors.is_empty());
        Ok(messages.map(|said| {
            said.warnings.into_iter().filter(|warning| has_code(warning, LINT)).collect()
        }))
    }

    fn run_as(
        &self,
        mut command: Command,
        folder: &Path,
        text: &str,
        flags: &[&str],
    ) -> Result<Messages> {
        fs::write(folder.join(SOURCE), text)?;
        command.args([SOURCE, "--error-format=json"]).arg(format!("--edition={}", self.edition));
        command.args(["-O", "--crate-type", if self.has_main { "bin" } else { "lib" }]);
        command.args(RUST.system_flags.split_whitespace());
        let done = output_of(
            command.args(self.judge.flags).args(&self.flags).args(flags).current_dir(folder),
        )?;
        let printed = String::from_utf8_lossy(&done.stderr);
        let (errors, warnings): (Vec<_>, Vec<_>) = printed
            .lines()
            .flat_map(serde_json::from_str::<Diagnostic>)
            .filter(|diagnostic| !diagnostic.spans.is_empty())
            .partition(|diagnostic| diagnostic.level == DiagnosticLevel::Error);
        ensure!(done.status.success() || !errors.is_empty(), "rustc fails:\n{printed}");
        Ok(Messages { errors, warnings })
    }
}

pub fn version() -> Result<Vec<u8>> {
    Ok(output_of(Command::new("rustc").arg("-vV").current_dir(std::env::temp_dir()))?.stdout)
}

fn output_of(command: &mut Command) -> Result<Output> {
    command.output().context("cannot run rustc")
}

/// The place in the file that `diagnostic` is about. For a macro of another crate, that is its call.
pub fn place_of(diagnostic: &Diagnostic) -> Option<&DiagnosticSpan> {
    fn in_source(span: &DiagnosticSpan) -> Option<&DiagnosticSpan> {
        if span.file_name == SOURCE {
            return Some(span);
        }
        in_source(&span.expansion.as_ref()?.span)
    }
    diagnostic.spans.iter().filter(|span| span.is_primary).find_map(in_source)
}

pub fn has_code(diagnostic: &Diagnostic, code: &str) -> bool {
    diagnostic.code.as_ref().is_some_and(|found| found.code == code)
}

/// The diagnostics as rustc prints them.
pub fn rendered(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().filter_map(|diagnostic| diagnostic.rendered.as_deref()).collect()
}
