//! Proves a bundle before it is handed over.

use crate::rustc::Rustc;
use anyhow::{bail, ensure, Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use wait_timeout::ChildExt;

const PATIENCE: Duration = Duration::from_secs(10);

/// Builds `bundle` as a judge would, and runs the fixtures in `folder` through it.
pub fn verify(rustc: &Rustc, bundle: &str, folder: &Path) -> Result<()> {
    eprint!("{}", rustc.compile(bundle, &["--edition=2021", "-O"])?);
    if let Err(error) = rustc.compile(bundle, &["--edition=2024", "--emit=metadata"]) {
        eprintln!("warning: it suits only judges with edition 2021, since {error}");
    }
    let inputs = inputs_in(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    if inputs.is_empty() {
        eprintln!("warning: {} has no fixtures, so the file was not run", folder.display());
    }
    inputs.iter().try_for_each(|input| {
        run(rustc, input).with_context(|| format!("fixture {}", input.display()))
    })
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            inputs.extend(inputs_in(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "in") {
            inputs.push(path);
        }
    }
    inputs.sort();
    Ok(inputs)
}

fn run(rustc: &Rustc, input: &Path) -> Result<()> {
    let (stdout, stderr) = (rustc.scratch("stdout"), rustc.scratch("stderr"));
    let mut command = Command::new(rustc.scratch("bundle"));
    command.stdin(File::open(input)?).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let mut child = command.current_dir(rustc.scratch("")).spawn()?;
    let Some(status) = child.wait_timeout(PATIENCE)? else {
        child.kill().and_then(|()| child.wait())?;
        bail!("no answer in {PATIENCE:?}");
    };
    if input.parent().is_some_and(|folder| folder.ends_with("invalid")) {
        ensure!(status.code() == Some(1), "expected a refusal with status 1, found {status}");
        return Ok(());
    }
    ensure!(status.success(), "{status}: {}", lines(&stderr)?.join("\n"));
    let expected = lines(&input.with_extension("out")).context("cannot read its .out file")?;
    let found = lines(&stdout)?;
    ensure!(found == expected, "expected {expected:?}, found {found:?}");
    Ok(())
}

fn lines(file: &Path) -> Result<Vec<String>> {
    let text = String::from_utf8_lossy(&fs::read(file)?).into_owned();
    Ok(text
        .trim_start_matches('\u{feff}')
        .trim_end()
        .lines()
        .map(|line| line.trim_end().into())
        .collect())
}
