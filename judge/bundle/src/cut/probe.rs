//! Questions about a solution, for rustc. It gets bfs-core as a crate, with each part marked.

use super::editions;
use super::index::{used_part, Index, IMPORT, NOTE, REPORT_USES};
use super::prune::Demands;
use super::settings::{conditional_words, options, other_settings};
use crate::link::solution::Solution;
use crate::rustc::{has_code, place_of, Rustc};
use crate::syntax::words_in;
use anyhow::{anyhow, bail, Result};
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

pub fn refusal(error: anyhow::Error) -> anyhow::Error {
    anyhow!(Refusal(format!("{error:#}")))
}

pub struct Probe<'a> {
    solution: &'a Solution,
    rustc: Rustc,
    /// What follows the solution's code.
    end: String,
}

/// What a solution needs in each setting of its `cfg`s.
pub struct Uses {
    pub demands: Demands,
    /// Its text under each other setting in which it compiles.
    pub other_settings: Vec<String>,
    /// Results that it drops, such as a search that is never asked a question.
    pub warnings: Vec<String>,
}

impl<'a> Probe<'a> {
    pub fn new(solution: &'a Solution, rustc: &Rustc, index: Option<&Index>) -> Probe<'a> {
        let mut rustc = rustc.clone();
        rustc.flags.extend(index.map(Index::extern_flag));
        Probe {
            solution,
            rustc,
            end: [solution.judges_part(), index.map_or("", |_| IMPORT)].concat(),
        }
    }

    /// Why it does not compile in `edition`, or may mean something else there.
    pub fn objections(&self, edition: Edition) -> Result<Vec<Diagnostic>> {
        let rustc = self.rustc.in_edition(edition);
        let text = &[&*self.solution.code.text, &self.end].concat();
        match rustc.check(text, &[])?.errors {
            errors if errors.is_empty() => editions::changes(text, &self.solution.items(), &rustc),
            errors => Ok(errors),
        }
    }

    /// An edition that both the judge and the solution have: if possible, that of the solution's crate.
    pub fn edition(&self) -> Result<Edition> {
        let Judge { title, editions, .. } = self.rustc.judge;
        let mut failures = Vec::new();
        for &edition in editions.iter().sorted_by_key(|&&other| other != self.solution.edition) {
            match self.objections(edition)? {
                errors if errors.is_empty() => return Ok(edition),
                errors => failures.push((edition, errors)),
            }
        }
        let best = failures.iter().min_by_key(|(_, errors)| errors.len());
        let (edition, errors) = best.expect("each judge has an edition");
        let errors = errors.iter().map(|error| self.describe(error)).join("\n");
        let other = ANY_JUDGE.editions.iter().find(|other| !editions.contains(other));
        bail!(Refusal(match other {
            Some(&needed) if self.objections(needed)?.is_empty() => format!(
                "it works only as edition {needed}, but {title} has edition {edition}:\n{errors}"
            ),
            _ => format!("it does not work as one file:\n{errors}"),
        }))
    }

    /// Refuses a call of std that the judge's rustc does not have yet.
    pub fn require_known_calls(&self, edition: Edition) -> Result<()> {
        let Judge { title, rustc: Some(version), .. } = self.rustc.judge else { return Ok(()) };
        let code = &self.solution.code;
        let text = [&*code.text, &self.end].concat();
        let Some(calls) = self.rustc.in_edition(edition).calls_newer_than(version, &text)? else {
            say(format!("warning: it was not checked that the code suits rustc {version}, which {title} has; that needs clippy"));
            return Ok(());
        };
        let Some((call, span)) = calls.iter().find_map(|call| Some(call).zip(place_of(call)))
        else {
            return Ok(());
        };
        let place = code.place(span.byte_start as usize);
        let name =
            text[span.byte_start as usize..span.byte_end as usize].split('(').take(1).join("");
        let since = call.message.rsplit('`').nth(1).unwrap_or_default();
        bail!(Refusal(format!("{place}: `{name}` needs rustc {since}, but {title} has {version}")))
    }

    pub fn uses(&self) -> Result<Uses> {
        let settings = other_settings(self.solution);
        let codes =
            [&self.solution.code].into_iter().chain(settings.iter().map(|other| &other.code));
        let rustc = &self.rustc;
        let check = |text: &String| rustc.check(text, &[REPORT_USES]);
        let texts = codes.map(|code| [&*code.text, &self.end].concat()).collect_vec();
        let said: Vec<_> = in_parallel(&texts, check).into_iter().try_collect()?;

        let all_warnings = said.iter().flat_map(|messages| &messages.warnings);
        let parts = all_warnings.filter_map(|warning| used_part(warning, NOTE)).collect();
        let compiling =
            settings.into_iter().zip(&said[1..]).filter(|(_, said)| said.errors.is_empty());
        let compiling = compiling.map(|(setting, _)| setting).collect_vec();
        let was_inverted =
            |option: &String| compiling.iter().any(|setting| setting.inverted.contains(option));
        let mut demands =
            Demands { parts, words: words_in(&self.solution.syntax), ..Demands::default() };
        if !options(self.solution).iter().all(was_inverted) {
            demands.unchecked_words = conditional_words(self.solution);
        }
        let dropped =
            said[0].warnings.iter().filter(|warning| has_code(warning, "unused_must_use"));
        Ok(Uses {
            demands,
            other_settings: compiling.into_iter().map(|setting| setting.code.text).collect(),
            warnings: dropped.map(|warning| self.describe(warning)).collect(),
        })
    }

    /// `error`, at its line in the user's own files.
    fn describe(&self, error: &Diagnostic) -> String {
        let Some(span) = place_of(error) else { return error.rendered.clone().unwrap_or_default() };
        let place = self.solution.code.place(span.byte_start as usize);
        let label = span.label.as_ref().map_or(String::new(), |label| format!(": {label}"));
        let notes = error.children.iter().map(|note| format!("\n    {}", note.message)).join("");
        format!("{place}: {}{label}{notes}", error.message)
    }
}
