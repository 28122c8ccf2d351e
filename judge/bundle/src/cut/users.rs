//! Cuts the user's own libraries. They may use globs, macros and imports in ways that bfs-core does
//! not, so a cut counts only if it builds to the same program as the whole.

use super::index::{Index, Marked, REPORT_USES};
use super::parts::{children, module_of, Kind, ROOT};
use super::proof::{blanked, Program};
use super::prune::{Demands, Pruner};
use super::settings::conditional_words;
use super::spelling::{is_item, Spelling};
use crate::code::Code;
use crate::conditions::parts_that_are_off;
use crate::link::solution::Solution;
use crate::rustc::{Messages, Rustc};
use crate::syntax::{words_in, Names};
use anyhow::Result;
use itertools::Itertools;
use judge_core::judges::{Edition, ANY_JUDGE};

const NOTE: &str = "own-part-";

/// The parts of `libraries` that `solution` uses. `end` follows the two. If rustc rejects even the
/// whole, that is returned.
pub fn cut(
    solution: &Solution,
    libraries: &Code,
    outside: &Names,
    rustc: &Rustc,
    end: &str,
) -> Result<Code> {
    let mut built = None;
    let mut marked = Index::linked(libraries, &solution.code.text, NOTE, &mut |text| {
        let (messages, whole) = build_whole(&[text, end].concat(), rustc)?;
        built = whole;
        Ok(messages)
    })?;
    let Some((whole, edition)) = built else { return Ok(libraries.clone()) };
    let off = parts_that_are_off(&marked.file, &rustc.options(&[])?);
    let mut parts = marked.used_before.clone();
    let mut spelling = Spelling::of(&mut marked);
    spelling.link(&off, outside);
    let words = words_in(&solution.syntax);
    let unchecked_words = spelling.with_those_of_macros(conditional_words(solution));
    parts.extend(spelling.unmarked_among(&words));
    parts.extend(spelling.meant_by_unseen(&unchecked_words, ROOT));
    let mut pruner = Pruner::new(&marked.index, Demands { parts, words, unchecked_words });
    let form_of_whole = whole.normal_form();
    loop {
        let cuts = pruner.cuts(libraries);
        let places = cuts.iter().map(|(place, _)| marked.marked_place(place.clone()));
        let text = blanked(&marked.marked, places) + end;
        let (rest, messages) = Program::of(&text, &rustc.in_edition(edition), &["-Awarnings"])?;
        let is_same = messages.errors.is_empty() && rest.normal_form() == form_of_whole;
        if is_same || !keep_more(&mut pruner, &marked, &whole) {
            return Ok(libraries.edited(cuts));
        }
    }
}

/// The program and the edition that builds it, if one does. A part that nothing uses may need
/// another edition than the solution's.
fn build_whole(text: &str, rustc: &Rustc) -> Result<(Messages, Option<(Program, Edition)>)> {
    let flags = ["--json=diagnostic-short", REPORT_USES];
    let mut last = Messages::default();
    for &edition in ANY_JUDGE.editions.iter().sorted_by_key(|&&other| other != rustc.edition) {
        let (program, messages) = Program::of(text, &rustc.in_edition(edition), &flags)?;
        if messages.errors.is_empty() {
            return Ok((messages, Some((program, edition))));
        }
        last = messages;
    }
    Ok((last, None))
}

/// Keeps what the `whole` program runs, or else more and more. Returns false if all is kept already.
fn keep_more(pruner: &mut Pruner, linked: &Marked, whole: &Program) -> bool {
    let parts = &linked.index.parts;
    let line_starts = Vec::from_iter(
        [0].into_iter().chain(linked.marked.match_indices('\n').map(|(at, _)| at + 1)),
    );
    let function_lines = whole.function_lines();
    let has_function = |number: usize| {
        let place = linked.marked_place(parts[number].place.clone());
        let [first, last] = [place.start, place.end]
            .map(|byte| line_starts.partition_point(|&start| start <= byte));
        function_lines.range(first..=last).next().is_some()
    };
    let is_import = |number: usize| matches!(parts[number].kind, Kind::Import { .. });
    let is_in_use = |number: usize, stays: &[bool]| {
        children(parts, module_of(parts, number))
            .any(|other| stays[other] && is_item(&parts[other]))
    };
    pruner.keep_all(|number, _| has_function(number))
        || pruner.keep_all(|number, stays| is_import(number) && is_in_use(number, stays))
        || pruner.keep_all(|number, stays| is_import(number) && stays[module_of(parts, number)])
        || pruner.keep_all(|number, stays| stays[module_of(parts, number)])
        || pruner.keep_all(|_, _| true)
}
