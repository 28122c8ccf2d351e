//! One file from a solution and the library: the solution first, then `mod bfs_core`.
//!
//! | Step | Files |
//! |---|---|
//! | Read each crate as one text | `read`, with `code` and `syntax` |
//! | Make the user's crates modules | `solution`, `relocate` |
//! | Ask rustc what they use | `probe`, with `conditions` and `crates` |
//! | Cut the library to that | `library` |
//! | Make it fit | `fit`, with `layout`, `flatten` and `shorten` |
//! | Compile it and run it | `verify` |

mod code;
mod conditions;
mod crates;
mod fit;
mod flatten;
mod layout;
mod library;
mod probe;
mod read;
mod relocate;
mod rustc;
mod shorten;
mod solution;
mod syntax;
mod verify;

use crate::workspace::Workspace;
use anyhow::{ensure, Context, Result};
use code::Code;
use fit::Fitter;
use itertools::Itertools;
use judge_core::judges::{Edition, Judge, ANY_JUDGE};
use judge_core::metadata::Metadata;
use judge_core::name::crate_name;
use library::index::Index;
use library::prune::Pruner;
use rustc::rendered;
use solution::Solution;
use std::fmt;
use std::path::PathBuf;
use verify::{Build, Verifier};

/// What to bundle.
#[derive(Clone)]
pub enum Subject {
    Crate(String),
    File(PathBuf),
}

impl Subject {
    pub fn parse(text: &str) -> Result<Subject> {
        if text.to_lowercase().ends_with(".rs") {
            return Ok(Subject::File(text.into()));
        }
        crate_name(text).map(Subject::Crate)
    }

    fn fixtures(&self, workspace: &Workspace) -> Option<PathBuf> {
        let Subject::Crate(name) = self else { return None };
        Some(workspace.root().join("fixtures").join(name))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Subject::Crate(name) => name.fmt(formatter),
            Subject::File(file) => file.display().fmt(formatter),
        }
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// The judge that gets the file, such as atcoder, codeforces or kattis [default: the judge of the crate's page]
    #[arg(long = "for", value_name = "JUDGE", value_parser = Judge::named)]
    judge: Option<&'static Judge>,
    /// The largest file that the judge takes [default: that judge's limit, or 64000]
    #[arg(long, value_name = "N")]
    max_bytes: Option<usize>,
    /// Only check that the file compiles; do not run it on the fixtures
    #[arg(long)]
    no_verify: bool,
}

/// The bundle of `subject`, once it has passed its verification.
pub fn make(workspace: &Workspace, subject: &Subject, options: &Options) -> Result<String> {
    make_verified(workspace, subject, options).with_context(|| format!("cannot bundle {subject}"))
}

fn make_verified(workspace: &Workspace, subject: &Subject, options: &Options) -> Result<String> {
    let fixtures = subject.fixtures(workspace);
    let page = fixtures.as_deref().map(Metadata::read).transpose()?.and_then(|own| own.link);
    let judge = options.judge.or(page.as_deref().and_then(Judge::of_page)).unwrap_or(&ANY_JUDGE);
    let solution = &match subject {
        Subject::Crate(name) => Solution::from_package(workspace.package(name)?, judge)?,
        Subject::File(file) => Solution::from_file(file, judge)?,
    };
    let target_folder = workspace.target_folder();
    let index = solution.needs_library().then(|| Index::of(workspace.library()?, target_folder));
    let index = index.transpose()?;
    let mut flags =
        crates::build(&solution.crates, &workspace.root().join("Cargo.lock"), target_folder)?;
    flags.push(if solution.has_main() { "--crate-type=bin" } else { "--crate-type=lib" }.into());
    let mut findings = probe::probe(solution, index.as_ref(), judge, flags)?;
    let demands = std::mem::take(&mut findings.demands);

    let start = &(header(&findings.editions, findings.rustc.edition) + &solution.code.text);
    let fixtures = fixtures.filter(|_| !options.no_verify);
    let limit = options.max_bytes.unwrap_or(judge.source_limit);
    let fitter = Fitter { solution, start, judge, limit };
    let verifier = Verifier { solution, findings: &findings, start, fixtures: fixtures.as_deref() };
    let build = match &index {
        Some(index) => with_library(index, Pruner::new(index, demands), &fitter, &verifier)?,
        None => verifier.compile(String::new())?,
    };
    ensure!(
        build.has_compiled(),
        "the file does not compile:\n{}",
        rendered(&build.messages.errors)
    );
    eprint!("{}", rendered(&build.messages.warnings));
    verifier.run_fixtures(&build)?;
    warn_if_unsuitable(subject, &fitter, &findings.editions, &build.module);
    Ok(start.clone() + &build.module)
}

/// The smallest cut of the library that rustc accepts, in the form that fits.
fn with_library(
    index: &Index,
    mut pruner: Pruner,
    fitter: &Fitter,
    verifier: &Verifier,
) -> Result<Build> {
    let build = loop {
        // Even a cut that cannot be parsed is no reason to fail.
        let errors = match fitter.with_real_names(&pruner.library()) {
            Ok(module) => match verifier.compile(module)? {
                build if build.has_compiled() => break build,
                build => build.messages.errors,
            },
            Err(_) => Vec::new(),
        };
        if !pruner.keep_more(&errors) {
            return verifier.compile(fitter.as_written(&pruner.library())?);
        }
    };
    if fitter.fits(&build.module) {
        return Ok(build);
    }
    Ok(smaller_form(&pruner.library(), index, fitter, verifier)?.unwrap_or(build))
}

/// The library without its modules or, if that is too large, also with short names.
fn smaller_form(
    library: &Code,
    index: &Index,
    fitter: &Fitter,
    verifier: &Verifier,
) -> Result<Option<Build>> {
    let flat = fitter.without_modules(library)?;
    let with_real_names = fit::in_long_lines(&flat)?;
    let size = fitter.size_with(&with_real_names);
    if fitter.fits(&with_real_names) {
        let build = verifier.compile(with_real_names)?;
        if build.has_compiled() {
            return Ok(Some(build));
        }
    }
    for library in [flat, fitter.with_globs(library)?] {
        let build = verifier.compile(fitter.with_short_names(&library, &index.from_std)?)?;
        if build.has_compiled() {
            eprintln!(
                "warning: the library's private names were shortened, since with them the file has \
                 {size} bytes; if your judge takes that many, say so with --for or --max-bytes"
            );
            return Ok(Some(build));
        }
    }
    Ok(None)
}

/// A plain `rustc FILE` uses edition 2015, so the first line gives the command.
fn header(editions: &[Edition], verified: Edition) -> String {
    let editions = editions.iter().join(" or ");
    format!("// This file needs Rust edition {editions}: rustc --edition {verified} -O FILE\n\n")
}

fn warn_if_unsuitable(subject: &Subject, fitter: &Fitter, editions: &[Edition], module: &str) {
    let Fitter { judge, limit, .. } = fitter;
    if !fitter.fits(module) {
        let unit = if judge.counts_characters { "characters" } else { "bytes" };
        let how = if judge.is_pasted { " when it is pasted" } else { "" };
        let verb = if judge.name.is_empty() { "take" } else { "takes" };
        eprintln!(
            "warning: {subject} is {} {unit}{how}, and {} {verb} only {}",
            fitter.size_with(module),
            judge.title,
            with_commas(*limit)
        );
    }
    if let ([only], [_, _]) = (editions, judge.editions) {
        eprintln!("warning: {subject} suits only judges with edition {only}");
    }
    if let Some(doubt) = judge.doubt {
        eprintln!("warning: the file may not suit {}: {doubt}", judge.title);
    }
}

fn with_commas(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
