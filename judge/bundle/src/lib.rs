//! One file from a solution and the library: the solution first, then `mod bfs_core`.
//!
//! | Step | Files |
//! |---|---|
//! | Read each crate as one text | `read`, with `code` and `syntax` |
//! | Make the user's crates modules | `packages`, `relocate`, `solution` |
//! | Refuse what a judge would get wrong | `output_order`, `crates` |
//! | Ask rustc what they use | `probe`, with `conditions` |
//! | Cut the libraries to that | `library` |
//! | Make it fit | `fit`, with `layout`, `flatten` and `shorten` |
//! | Compile it and run it | `verify` |
//!
//! `test` and `hunt` take the first four steps too, in `draft`, so that they build as `bundle` does.

mod code;
mod conditions;
mod crates;
pub mod draft;
mod fit;
mod flatten;
mod layout;
mod library;
mod output_order;
mod packages;
mod probe;
mod read;
mod relocate;
mod rustc;
mod shorten;
mod solution;
mod syntax;
mod verify;

use anyhow::{ensure, Result};
use code::Code;
use draft::Draft;
use fit::Fitter;
use itertools::Itertools;
use judge_core::judges::{Edition, Judge};
use judge_core::source::Source;
use judge_core::text::say;
use library::index::Index;
use library::prune::Pruner;
use rustc::rendered;
use std::path::Path;
use verify::{Build, Verifier};

/// How the first line of every bundle starts.
pub const FIRST_WORDS: &str = "// This file needs Rust edition ";

pub struct Options<'a> {
    pub judge: &'static Judge,
    /// The largest file that is wanted, if not the judge's limit.
    pub max_bytes: Option<usize>,
    /// The folder of the cases that the file must pass.
    pub fixtures: Option<&'a Path>,
}

/// The bundle of `source`, once it has passed its verification.
pub fn make(source: &Source, Options { judge, max_bytes, fixtures }: Options) -> Result<String> {
    let Draft { solution, index, rustc, findings, .. } = Draft::of(source, judge)?;
    let solution = &solution;
    let start = &(header(&findings.editions, findings.edition) + &solution.code.text);
    let fitter = Fitter { solution, start, judge, limit: max_bytes.unwrap_or(judge.source_limit) };
    let fixtures = fixtures.filter(|_| solution.has_main());
    let verifier = Verifier {
        solution,
        rustc: &rustc,
        other_settings: &findings.other_settings,
        start,
        fixtures,
    };
    let build = match &index {
        Some(index) => {
            with_library(index, Pruner::new(index, findings.demands), &fitter, &verifier)?
        }
        None => verifier.compile(String::new())?,
    };
    let rustc::Messages { errors, warnings } = &build.messages;
    ensure!(errors.is_empty(), "the file does not compile:\n{}", rendered(errors));
    findings.warnings.iter().for_each(|warning| say(format!("warning: {warning}")));
    let others = warnings.iter().filter(|warning| !rustc::has_code(warning, "unused_must_use"));
    others.filter_map(|warning| warning.rendered.as_deref()).for_each(|text| say(text.trim_end()));
    verifier.run_fixtures(&build)?;
    warn_if_unsuitable(&source.name(), &fitter, &findings.editions, &build.module);
    Ok(start.clone() + &build.module)
}

/// The smallest cut of the library that rustc accepts, in the form that fits.
fn with_library(
    index: &Index,
    mut pruner: Pruner,
    fitter: &Fitter,
    verifier: &Verifier,
) -> Result<Build> {
    // A form that is too large will probably not be the one that runs, so it is only checked.
    let checker = Verifier { fixtures: None, ..*verifier };
    let compile =
        |module: String| if fitter.fits(&module) { verifier } else { &checker }.compile(module);
    let build = loop {
        // Even a cut that cannot be parsed is no reason to fail.
        let errors = match fitter.with_real_names(&pruner.library()) {
            Ok(module) => match compile(module)? {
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
    let smaller = smaller_form(&pruner.library(), index, fitter, verifier)?;
    smaller.map_or_else(|| verifier.compile(build.module), Ok)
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
    format!("{FIRST_WORDS}{editions}: rustc --edition {verified} -O FILE\n\n")
}

fn warn_if_unsuitable(subject: &str, fitter: &Fitter, editions: &[Edition], module: &str) {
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
