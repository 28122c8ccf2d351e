//! Which solution a command takes.
//!
//! A *source* is a program of this package or workspace, or a source file in this folder. A *solution*
//! is a source that has a problem. There is one rule:
//!
//! - With no name, it is the solution that was saved last.
//! - If no source has a problem, it is the only one that the flags do not name.
//! - A name means the source of that name, or else a solution with that letter or those words in its
//!   name. Of several, it means the one that was saved last.

use super::problems::{has_problem, names_a_problem};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge_bundle::is_bundle;
use judge_core::cases::files_in;
use judge_core::language::Language;
use judge_core::problem::locate::name_of;
use judge_core::project::Binary;
use judge_core::saves::saved_at;
use judge_core::source::Source;
use judge_core::text::{read_text, say};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const MOST_LISTED: usize = 20;

pub struct Choice {
    pub source: Source,
    /// What was taken, if the user's own words do not tell.
    pub note: Option<String>,
}

impl Choice {
    pub fn announced(self) -> Source {
        self.note.inspect(|note| say(note));
        self.source
    }

    /// The first of `sources`, which come with the last saved first.
    fn first_of(mut sources: impl Iterator<Item = Source>) -> Option<Choice> {
        let source = sources.next()?;
        let why = if sources.next().is_some() { ", which was saved last" } else { "" };
        Some(Choice { note: Some(format!("taking {}{why}", source.name())), source })
    }
}

/// The solution that `name` means, or the one that no name means. `helpers` are what the flags name.
pub fn choose(name: Option<&Path>, helpers: &[&Path]) -> Result<Choice> {
    let Some(name) = name else { return with_no_name(helpers) };
    find(name, helpers)?.with_context(|| {
        format!("cannot find the solution {}{}", name.display(), known_solutions())
    })
}

fn with_no_name(helpers: &[&Path]) -> Result<Choice> {
    let mut sources = sources_here(helpers)?;
    if let Some(choice) =
        Choice::first_of(sources.iter().filter(|source| is_solution(source)).cloned())
    {
        return Ok(choice);
    }
    // `bundle > submit.rs` makes an empty file before the command starts.
    sources
        .retain(|source| text_of(source).is_none_or(|text| !text.is_empty() && !is_bundle(&text)));
    if sources.len() > 1 {
        bail!(
            "no source here has a problem, such as cases in fixtures/NAME; name one of {}",
            list(&sources)
        );
    }
    Choice::first_of(sources.into_iter())
        .context("there is no solution here; name one by its file or its crate")
}

/// The solution that `name` means, if it means any.
pub fn find(name: &Path, helpers: &[&Path]) -> Result<Option<Choice>> {
    let exactly = |source: Source| Choice { source, note: None };
    if name.is_file() || Language::of_file(name).is_ok() && !name.is_dir() {
        return Source::named(name, None).map(|source| Some(exactly(source)));
    }
    let mut named = Vec::from_iter(Binary::named(name)?.map(Source::of));
    if !name.join("Cargo.toml").is_file() {
        let folder = name.parent().filter(|&folder| folder != "").unwrap_or(".".as_ref());
        let wanted = name_of(name);
        let files = if folder.is_dir() { files_at(folder)? } else { Vec::new() };
        let fitting = files.into_iter().filter(|file| name_of(file).eq_ignore_ascii_case(&wanted));
        named.extend(fitting.map(|file| Source::named(&file, None)).try_collect::<_, Vec<_>, _>()?);
    }
    let mut named = last_saved_first(named, helpers);
    if named.len() == 1 {
        return Ok(named.pop().map(exactly));
    } else if !named.is_empty() || names_a_problem(name) {
        return Ok(Choice::first_of(named.into_iter()));
    }
    let sources = sources_here(helpers)?.into_iter();
    Ok(Choice::first_of(sources.filter(|source| is_part_of(name, source) && is_solution(source))))
}

/// The end of a message about a name that means nothing.
pub fn known_solutions() -> String {
    let mut solutions = sources_here(&[]).unwrap_or_default();
    solutions.retain(is_solution);
    match solutions.is_empty() {
        true => "; name a solution by its file or its crate".into(),
        false => format!("; the solutions here are {}", list(&solutions)),
    }
}

fn is_solution(source: &Source) -> bool {
    has_problem(source) && !text_of(source).is_some_and(|text| is_bundle(&text))
}

fn text_of(source: &Source) -> Option<String> {
    read_text(&source.file()?).ok()
}

fn sources_here(helpers: &[&Path]) -> Result<Vec<Source>> {
    let programs = Binary::all_here()?.into_iter().map(Source::of);
    let files = files_at(".".as_ref())?;
    Ok(last_saved_first(
        programs.chain(files.iter().map(|file| Source::file_at(file))).collect(),
        helpers,
    ))
}

fn files_at(folder: &Path) -> Result<Vec<PathBuf>> {
    let files = files_in(folder, 1)?.into_iter().filter(|file| Language::of_file(file).is_ok());
    Ok(files.map(|file| file.strip_prefix(".").unwrap_or(&file).into()).collect())
}

/// Each file counts once, however it is spelled, and a helper not at all.
fn last_saved_first(mut sources: Vec<Source>, helpers: &[&Path]) -> Vec<Source> {
    let real_path = |source: &Source| source.file()?.canonicalize().ok();
    let helpers = helpers.iter().filter_map(|helper| real_path(&Source::named(helper, None).ok()?));
    let mut met = HashSet::<PathBuf>::from_iter(helpers);
    sources.retain(|source| real_path(source).is_some_and(|file| met.insert(file)));
    sources.sort_by_cached_key(|source| Reverse(saved_at(&source.file().unwrap_or_default())));
    sources
}

fn list(sources: &[Source]) -> String {
    let more = if sources.len() > MOST_LISTED { ", and more" } else { "" };
    sources.iter().take(MOST_LISTED).map(Source::name).sorted().join(", ") + more
}

/// Whether the words of `part` are in the name of `source`. Only the first word such as `d` or `c1` is
/// a problem's letter, so `a` does not find `b-build-a-wall`.
fn is_part_of(part: &Path, source: &Source) -> bool {
    let wanted = words_of(&part.to_string_lossy());
    let words = words_of(&name_of(source.name().as_ref()));
    let is_letter = |word: &&String| {
        word.starts_with(char::is_alphabetic)
            && word.chars().skip(1).all(|letter| letter.is_ascii_digit())
            && word.len() <= 2
    };
    match &wanted[..] {
        [letter] if is_letter(&letter) => {
            words.iter().find(is_letter).is_some_and(|index| index.starts_with(letter))
        }
        _ => words.windows(wanted.len()).any(|run| run == wanted),
    }
}

fn words_of(name: &str) -> Vec<String> {
    name.to_lowercase().split(['-', '_', '.', ' ']).map(String::from).collect()
}
