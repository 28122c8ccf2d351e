//! Checks a solution by itself: which editions it suits, and what it uses of the library.

use crate::cut::conditions::{conditional_words, options, other_settings, Setting};
use crate::cut::editions;
use crate::cut::index::{used_part, NOTE, REPORT_USES};
use crate::cut::prune::Demands;
use crate::link::solution::Solution;
use crate::rustc::{has_code, place_of, Messages, Rustc};
use crate::syntax::words_in;
use anyhow::{bail, Result};
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use judge_core::judges::{Edition, Judge, ANY_JUDGE};
use judge_core::parallel::in_parallel;
use judge_core::text::say;
use std::fmt;

/// The solution is at fault, not the tools.
#[derive(Debug)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

pub struct Findings {
    /// The one that it is built in.
    pub edition: Edition,
    /// Those of the judge in which the solution compiles, and keeps its meaning.
    pub editions: Vec<Edition>,
    /// The solution under each other setting of its `cfg`s in which it compiles.
    pub other_settings: Vec<String>,
    pub demands: Demands,
    /// Results that it drops, such as a search that is never asked a question.
    pub warnings: Vec<String>,
}

/// `end` follows the solution's code, and `rustc` has the flags that it needs. Unless it `is_thorough`,
/// it only finds one edition that works, and its `demands` are not complete.
pub fn probe(solution: &Solution, rustc: &Rustc, end: &str, is_thorough: bool) -> Result<Findings> {
    let in_edition = |edition: Edition| Rustc { edition, ..rustc.clone() };
    let text = &[&solution.code.text, end].concat();
    let items = &solution.items();
    let try_edition = |&edition: &Edition| {
        let mut said = in_edition(edition).check(text, &[REPORT_USES])?;
        if said.errors.is_empty() {
            said.errors = editions::changes(text, items, &in_edition(edition))?;
        }
        anyhow::Ok((edition, said))
    };
    let usual = rustc.judge.editions.iter().min_by_key(|&&edition| edition != solution.edition);
    let quick = usual.filter(|_| !is_thorough).map(try_edition).transpose()?;
    let by_edition: Vec<_> = match quick.filter(|(_, said)| said.errors.is_empty()) {
        Some(working) => vec![working],
        None => in_parallel(ANY_JUDGE.editions, try_edition).into_iter().try_collect()?,
    };
    let (edition, chosen) = choose_edition(solution, rustc.judge, &by_edition)?;
    require_known_calls(solution, &in_edition(*edition), text)?;
    let settings = if is_thorough { other_settings(solution) } else { Vec::new() };
    let check = |setting: &Setting| {
        in_edition(*edition).check(&[&setting.code.text, end].concat(), &[REPORT_USES])
    };
    let by_setting: Vec<_> = in_parallel(&settings, check).into_iter().try_collect()?;

    let all_messages = by_edition.iter().map(|(_, messages)| messages).chain(&by_setting);
    let parts = all_messages
        .flat_map(|messages| &messages.warnings)
        .filter_map(|warning| used_part(warning, NOTE));
    let mut demands =
        Demands { parts: parts.collect(), words: words_in(&solution.syntax), ..Demands::default() };
    let compiling =
        settings.into_iter().zip(&by_setting).filter(|(_, said)| said.errors.is_empty());
    let compiling = compiling.map(|(setting, _)| setting).collect_vec();
    let was_inverted =
        |option: &String| compiling.iter().any(|setting| setting.inverted.contains(option));
    if !options(solution).iter().all(was_inverted) {
        demands.unchecked_words = conditional_words(solution);
    }
    let on_judge = by_edition.iter().filter(|(edition, _)| rustc.judge.editions.contains(edition));
    let editions = on_judge.filter(|(_, messages)| messages.errors.is_empty());
    let dropped = chosen.warnings.iter().filter(|warning| has_code(warning, "unused_must_use"));
    Ok(Findings {
        edition: *edition,
        warnings: dropped.map(|warning| describe(solution, warning)).collect(),
        editions: editions.map(|&(edition, _)| edition).collect(),
        other_settings: compiling.into_iter().map(|setting| setting.code.text).collect(),
        demands,
    })
}

/// An edition that both the judge and the solution have: if possible, that of the solution's crate.
fn choose_edition<'a>(
    solution: &Solution,
    judge: &Judge,
    by_edition: &'a [(Edition, Messages)],
) -> Result<&'a (Edition, Messages)> {
    let on_judge = by_edition.iter().filter(|(edition, _)| judge.editions.contains(edition));
    let badness = |(edition, messages): &&(Edition, Messages)| {
        (messages.errors.len(), *edition != solution.edition)
    };
    let best @ (edition, messages) =
        on_judge.min_by_key(badness).expect("each judge has an edition");
    if messages.errors.is_empty() {
        return Ok(best);
    }
    let errors = messages.errors.iter().map(|error| describe(solution, error)).join("\n");
    bail!(Refusal(match by_edition.iter().find(|(_, messages)| messages.errors.is_empty()) {
        Some((needed, _)) => format!(
            "it works only as edition {needed}, but {} has edition {edition}:\n{errors}",
            judge.title
        ),
        None => format!("it does not work as one file:\n{errors}"),
    }))
}

/// Refuses a call of std that the judge's rustc does not have yet.
fn require_known_calls(solution: &Solution, rustc: &Rustc, text: &str) -> Result<()> {
    let Judge { title, rustc: Some(version), .. } = rustc.judge else { return Ok(()) };
    let Some(calls) = rustc.calls_newer_than(version, text)? else {
        say(format!("warning: it was not checked that the code suits rustc {version}, which {title} has; that needs clippy"));
        return Ok(());
    };
    let Some(call) = calls.first() else { return Ok(()) };
    let span = place_of(call).map_or(0..0, |span| span.byte_start as usize..span.byte_end as usize);
    let name = solution
        .code
        .text
        .get(span.clone())
        .and_then(|text| text.split('(').next())
        .unwrap_or_default();
    let since = call.message.rsplit('`').nth(1).unwrap_or_default();
    bail!(Refusal(format!(
        "{}: `{name}` needs rustc {since}, but {title} has {version}",
        solution.code.place(span.start)
    )))
}

/// `error`, at its line in the user's own files.
fn describe(solution: &Solution, error: &Diagnostic) -> String {
    let Some(span) = place_of(error) else { return error.rendered.clone().unwrap_or_default() };
    let place = solution.code.place(span.byte_start as usize);
    let label = span.label.as_ref().map_or(String::new(), |label| format!(": {label}"));
    let notes = error.children.iter().map(|note| format!("\n    {}", note.message)).join("");
    format!("{place}: {}{label}{notes}", error.message)
}
