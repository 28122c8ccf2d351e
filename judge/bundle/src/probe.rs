//! Checks a solution by itself: which editions it suits, and what it uses of the library.

use super::code::Code;
use super::conditions::{conditional_words, options, other_settings};
use super::library::index::{used_part, Index, IMPORT, REPORT_USES};
use super::library::prune::Demands;
use super::rustc::{in_parallel, place_of, Messages, Rustc, CHECK};
use super::solution::Solution;
use super::syntax::words_in;
use anyhow::{bail, Result};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use judge_core::judges::{Edition, Judge, ANY_JUDGE};
use std::ffi::OsString;

pub struct Findings {
    /// Compiles as the judge does.
    pub rustc: Rustc,
    /// Those in which the solution compiles.
    pub editions: Vec<Edition>,
    /// The solution under each other setting of its `cfg`s in which it compiles.
    pub other_settings: Vec<String>,
    pub demands: Demands,
}

/// `flags` are for every run of rustc. `library` is missing if the solution does not use it.
pub fn probe(
    solution: &Solution,
    library: Option<&Index>,
    judge: &Judge,
    flags: Vec<OsString>,
) -> Result<Findings> {
    let end = [solution.judges_part(), library.map_or("", |_| IMPORT)].concat();
    let with_library = [flags.clone(), Vec::from_iter(library.map(Index::extern_flag))].concat();
    let check = |edition: Edition, code: &Code| {
        Rustc { edition, flags: with_library.clone() }.run(
            tempfile::tempdir()?.path(),
            &(code.text.clone() + &end),
            &[&CHECK[..], &[REPORT_USES]].concat(),
        )
    };
    let code = &solution.code;
    let by_edition =
        in_parallel(ANY_JUDGE.editions, |&edition| Ok((edition, check(edition, code)?)))?;
    let edition = choose_edition(solution, judge, &by_edition)?;
    let settings = other_settings(solution);
    let by_setting = in_parallel(&settings, |setting| check(edition, &setting.code))?;

    let all_messages = by_edition.iter().map(|(_, messages)| messages).chain(&by_setting);
    let parts = all_messages.flat_map(|messages| &messages.warnings).filter_map(used_part);
    let mut demands =
        Demands { parts: parts.collect(), words: words_in(&solution.syntax), ..Demands::default() };
    let compiling =
        settings.into_iter().zip(&by_setting).filter(|(_, said)| said.errors.is_empty());
    let compiling = compiling.map(|(setting, _)| setting).collect_vec();
    let was_inverted = |option: &String| compiling.iter().any(|own| own.inverted.contains(option));
    if !options(solution).iter().all(was_inverted) {
        demands.unchecked_words = conditional_words(solution);
    }
    let editions = by_edition.iter().filter(|(_, messages)| messages.errors.is_empty());
    Ok(Findings {
        rustc: Rustc { edition, flags },
        editions: editions.map(|&(edition, _)| edition).collect(),
        other_settings: compiling.into_iter().map(|setting| setting.code.text).collect(),
        demands,
    })
}

/// An edition that both the judge and the solution have: if possible, that of the solution's crate.
fn choose_edition(
    solution: &Solution,
    judge: &Judge,
    by_edition: &[(Edition, Messages)],
) -> Result<Edition> {
    let on_judge = by_edition.iter().filter(|(edition, _)| judge.editions.contains(edition));
    let badness = |(edition, messages): &&(Edition, Messages)| {
        (messages.errors.len(), *edition != solution.edition)
    };
    let (edition, messages) = on_judge.min_by_key(badness).expect("each judge has an edition");
    if messages.errors.is_empty() {
        return Ok(*edition);
    }
    let errors = messages.errors.iter().map(|error| describe(solution, error)).join("\n");
    match by_edition.iter().find(|(_, messages)| messages.errors.is_empty()) {
        Some((needed, _)) => bail!(
            "it compiles only as edition {needed}, but {} has edition {edition}:\n{errors}",
            judge.title
        ),
        None => bail!("it does not compile as one file:\n{errors}"),
    }
}

/// `error`, at its line in the user's own files.
fn describe(solution: &Solution, error: &Diagnostic) -> String {
    let Some(span) = place_of(error) else { return error.rendered.clone().unwrap_or_default() };
    let place = solution.code.place(span.byte_start as usize);
    let label = span.label.as_ref().map_or(String::new(), |label| format!(": {label}"));
    let notes = error.children.iter().map(|note| format!("\n    {}", note.message)).join("");
    format!("{place}: {}{label}{notes}", error.message)
}
