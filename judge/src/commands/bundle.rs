use super::names;
use super::problems::{problem_of, Home};
use crate::terminal::print_unless_closed;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use judge_bundle::Options;
use judge_bundle::{is_bundle, is_unchanged_bundle};
use judge_core::fixture::cases_of;
use judge_core::judges::{Judge, ANY_JUDGE, JUDGES_OF_BUILT_INS};
use judge_core::language::Language;
use judge_core::problem::locate::in_folder;
use judge_core::problem::parts::Problem;
use judge_core::project::{Binary, Workspace};
use judge_core::source::Source;
use judge_core::text::{read_text, say};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file such as a.rs or src/bin/a.rs, a crate such as 4179, or a letter or a word of its name [default: the solution saved last]
    solution: Option<PathBuf>,
    /// Write the file here instead. Only an unchanged bundle or an empty file is replaced
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Write the file of each of the workspace's programs to target/bundle/
    #[arg(long, conflicts_with_all = ["solution", "output"])]
    all: bool,
    /// The judge that gets the file, such as atcoder, codeforces or kattis [default: the judge of the problem's page]
    #[arg(long = "for", value_name = "JUDGE", value_parser = Judge::named)]
    judge: Option<&'static Judge>,
    /// The largest file that the judge takes [default: that judge's limit, or 64000]
    #[arg(long, value_name = "N")]
    max_bytes: Option<usize>,
    /// Only check that the file compiles; do not run it on the fixtures
    #[arg(long)]
    no_verify: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    if arguments.all {
        let workspace =
            Workspace::around(".".as_ref())?.context("--all needs a Cargo workspace")?;
        let binaries = workspace.binaries();
        let has_one_each = binaries.iter().map(Binary::name).all_unique();
        return binaries.into_iter().try_for_each(|binary| {
            let folder = if has_one_each { "" } else { binary.package.name.as_str() };
            let path = workspace
                .root()
                .join("target/bundle")
                .join(folder)
                .join(format!("{}.rs", binary.name()));
            write(&path, &Source::of(binary), &arguments)
        });
    }
    let source = names::choose(arguments.solution.as_deref(), &[])?.announced();
    ensure!(
        source.language().is_some_and(Language::is_rust),
        "{} is not Rust, so it needs no bundle; `submit` takes it as it is",
        source.name()
    );
    match &arguments.output {
        Some(path) => write(path, &source, &arguments),
        None => Ok(print_unless_closed(make(&source, &arguments)?.as_bytes())?),
    }
}

/// The judge whose limit and compiler the file for `source` must suit.
pub fn judge_of(source: &Source, problem: &Problem) -> &'static Judge {
    let is_built_in = matches!(Home::of(source), Some(Home::BuiltIn(..)));
    problem.judge.unwrap_or(if is_built_in { &JUDGES_OF_BUILT_INS } else { &ANY_JUDGE })
}

fn make(source: &Source, arguments: &Arguments) -> Result<String> {
    let make = || {
        let problem =
            Problem { judge: arguments.judge, ..Problem::default() }.over(problem_of(source)?);
        let judge = judge_of(source, &problem);
        // Only stored cases are run. `test` and `submit` generate more.
        let problem = match Home::of(source) {
            _ if arguments.no_verify => None,
            Some(Home::BuiltIn(_, fixtures)) if fixtures.is_dir() => {
                Some(in_folder(&fixtures, None)?)
            }
            Some(Home::Folder(_)) => None,
            _ => Some(problem),
        };
        let problem =
            problem.filter(|problem| !cases_of(problem).is_ok_and(|cases| cases.is_empty()));
        let has_cases = problem.is_some();
        let options = Options { judge, max_bytes: arguments.max_bytes, may_exceed: false, problem };
        let bundle = judge_bundle::make(source, options)?;
        if !has_cases && !arguments.no_verify {
            say(format!("warning: {} has no fixtures, so the file ran on no cases", source.name()));
        }
        anyhow::Ok(bundle.text.unwrap_or_default())
    };
    make().with_context(|| format!("cannot bundle {}", source.name()))
}

/// Replaces `path` with the bundle, whole or not at all.
fn write(path: &Path, source: &Source, arguments: &Arguments) -> Result<()> {
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let require_free = || {
        let name = path.display();
        let is_source =
            source.file().and_then(|file| file.canonicalize().ok()) == Some(target.clone());
        ensure!(!is_source, "{name} is the solution itself: choose another path");
        if !path.exists() {
            return Ok(());
        }
        let text = path.is_file().then(|| read_text(path).ok()).flatten();
        let text = text.filter(|text| text.is_empty() || is_bundle(text));
        let text = text.with_context(|| {
            format!("{name} exists, and is no earlier bundle: choose another path")
        })?;
        ensure!(
            text.is_empty() || is_unchanged_bundle(&text),
            "{name} may have been edited since it was written: choose another path, or delete it"
        );
        Ok(())
    };
    require_free()?;
    let text = make(source, arguments)?;
    require_free()?;
    let write = || -> Result<()> {
        let folder = target.parent().context("it names no file")?;
        fs::create_dir_all(folder)?;
        // Not a temporary file, whose permissions would be private.
        let scratch = tempfile::tempdir_in(folder)?;
        fs::write(scratch.path().join("bundle"), &text)?;
        Ok(fs::rename(scratch.path().join("bundle"), &target)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))?;
    say(format!("wrote {} ({} bytes)", path.display(), text.len()));
    Ok(())
}
