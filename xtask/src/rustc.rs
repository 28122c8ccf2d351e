//! The compiler and the formatter, run in a scratch folder away from the workspace.

use anyhow::{ensure, Context, Result};
use cargo_metadata::diagnostic::Diagnostic;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use tempfile::TempDir;

const FILE: &str = "bundle.rs";

pub struct Rustc(TempDir);

impl Rustc {
    pub fn new() -> Result<Self> {
        Ok(Rustc(tempfile::tempdir()?))
    }

    pub fn scratch(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, tool: &str, text: &str, arguments: &[&str]) -> Result<Output> {
        fs::write(self.scratch(FILE), text)?;
        let mut command = Command::new(tool);
        // A judge has none of Cargo's variables, so `env!` must fail here as it would there.
        for (name, _) in std::env::vars_os().filter(|(name, _)| {
            name.to_string_lossy().starts_with("CARGO_") && name != "CARGO_HOME"
        }) {
            command.env_remove(name);
        }
        let output = command.arg(FILE).args(arguments).current_dir(&self.0).output();
        output.with_context(|| format!("cannot run {tool}"))
    }

    /// The byte offsets of unused names and imports, or else the compiler's errors.
    pub fn unused(&self, text: &str) -> Result<Result<Vec<usize>, String>> {
        let lints = ["--cap-lints=warn", "--force-warn=dead_code", "--force-warn=unused_imports"];
        let check = ["--edition=2021", "--emit=metadata", "--error-format=json"];
        let output = self.run("rustc", text, &[check, lints].concat())?;
        let (mut places, mut errors) = (Vec::new(), String::new());
        for note in serde_json::Deserializer::from_slice(&output.stderr).into_iter::<Diagnostic>() {
            let note = note.context("cannot read the compiler's messages")?;
            if note.code.is_some_and(|code| ["dead_code", "unused_imports"].contains(&&*code.code))
            {
                places.extend(
                    note.spans
                        .iter()
                        .filter(|span| span.is_primary)
                        .map(|span| span.byte_start as usize),
                );
            } else {
                errors += &note.rendered.unwrap_or_default();
            }
        }
        Ok(if output.status.success() { Ok(places) } else { Err(errors) })
    }

    /// Compiles `text`, and gives the warnings.
    pub fn compile(&self, text: &str, arguments: &[&str]) -> Result<String> {
        let output = self.run("rustc", text, arguments)?;
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        ensure!(output.status.success(), "`rustc {}` fails:\n{messages}", arguments.join(" "));
        Ok(messages)
    }

    /// Formats `text` with the given settings and none of the user's.
    pub fn format(&self, text: &str, settings: &str) -> Result<String> {
        fs::write(self.scratch("rustfmt.toml"), format!("newline_style = \"Unix\"\n{settings}"))?;
        let output = self.run("rustfmt", text, &["--edition=2021"])?;
        ensure!(
            output.status.success(),
            "rustfmt fails:\n{}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(fs::read_to_string(self.scratch(FILE))?)
    }
}
