//! What a name on the command line means.
//!
//! A name can stand for a solution, for a problem, or for both. The first line that fits decides each.
//!
//! | The name is | Solution | Problem |
//! |---|---|---|
//! | that of a built-in problem | | that one |
//! | a source file, a crate's folder, or a program's name | that one | its fixtures |
//! | a folder | | the one in it |
//! | that of a file, without its extension | that file | its fixtures |
//! | a fetched problem's number | | that one |
//! | none of these, but a letter or a word of a solution's name | the one saved last | its fixtures |

use crate::builtin::{self, BuiltinFlags};
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use judge_bundle::is_bundle;
use judge_core::cases::files_in;
use judge_core::fetched;
use judge_core::language::{Language, LANGUAGES};
use judge_core::name::{baekjoon_number, crate_name};
use judge_core::problem::folder::Folder;
use judge_core::problem::locate;
use judge_core::problem::parts::Problem;
use judge_core::project::{fixtures_beside, fixtures_of, Binary};
use judge_core::source::Source;
use judge_core::text::{read_text, say};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file whose name starts with one of these words is no solution.
const HELPERS: [&str; 7] =
    ["template", "checker", "interactor", "generator", "validator", "correct", "singlegen"];

/// Which solutions may be chosen where the user has not named one exactly.
pub type Filter<'a> = &'a dyn Fn(&Source) -> bool;

/// `name` if it means something exactly, and otherwise the path of the solution that is meant. With
/// no name, that is the one saved last. It says what it has chosen.
pub fn in_full(name: Option<&Path>, is_wanted: Filter) -> Result<PathBuf> {
    if let Some(name) = name.filter(|name| is_exact(name)) {
        return Ok(name.into());
    }
    let Some((last, count)) = last_saved(name, is_wanted)? else {
        return name
            .map(PathBuf::from)
            .context("there is no solution here; name a solution by its file or its crate");
    };
    say(format!("taking {}{}", last.name(), if count > 1 { ", which was saved last" } else { "" }));
    Ok(last.file().unwrap_or_default())
}

pub fn is_exact(name: &Path) -> bool {
    name.exists()
        || judge_builtin::find(name).is_some()
        || !matches!(solution(name), Ok(None))
        || matches!(fetched_folder(name), Some(Ok(_)))
}

/// Of the solutions here whose names have `part`: the one that was saved last, and how many there are.
pub fn last_saved(part: Option<&Path>, is_wanted: Filter) -> Result<Option<(Source, usize)>> {
    let mut found = solutions_here()?;
    found.retain(|source| is_wanted(source) && part.is_none_or(|part| is_part_of(part, source)));
    let count = found.len();
    Ok(found.into_iter().max_by_key(saved_at).map(|last| (last, count)))
}

/// The solution that `name` stands for exactly.
pub fn solution(name: &Path) -> Result<Option<Source>> {
    if let Some(binary) = Binary::named(name)? {
        return Ok(Some(Source::of(binary)));
    }
    if name.extension().is_some() && !name.is_dir() {
        return Source::named(name, None).map(Some);
    }
    let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    let mut files =
        [&"rs"].into_iter().chain(extensions).map(|extension| name.with_extension(extension));
    Ok(files
        .find(|file| file.is_file() && (file.extension() == Some("rs".as_ref()) || !name.is_dir()))
        .map(|file| Source::file_at(&file)))
}

/// For a command that needs only a solution.
pub fn required_solution(name: Option<&Path>, is_wanted: Filter) -> Result<Source> {
    let name = in_full(name, is_wanted)?;
    solution(&name)?.with_context(|| {
        format!(
            "cannot find the solution {}{}; name a solution by its file or its crate",
            name.display(),
            known_solutions()
        )
    })
}

/// The problem that `name` stands for exactly. If nothing is known of it, the error says so, unless it
/// `may_be_unknown`.
pub fn problem(
    name: &Path,
    flags: BuiltinFlags,
    testlib: Option<&Path>,
    may_be_unknown: bool,
) -> Result<Problem> {
    locate::require_unpacked(name)?;
    // Only a command that runs the solution needs it to be sound.
    let solution = solution(name).unwrap_or_default();
    let program = solution.as_ref().filter(|source| matches!(source, Source::Binary(..)));
    let built_in =
        judge_builtin::find(name).or_else(|| judge_builtin::find(program?.name().as_ref()));
    if let Some(rules) = built_in {
        let fixtures = program.map_or(fixtures_of(rules.name()), fixtures_for);
        let folder = fixtures.is_dir().then(|| Folder::open(&fixtures, testlib)).transpose()?;
        return Ok(folder
            .map(Folder::without_inputs)
            .unwrap_or_default()
            .over(builtin::problem(rules, flags)));
    }
    let fixtures = solution.as_ref().map(fixtures_for);
    let fetched = fetched_folder(
        program.map_or(name.into(), |program| PathBuf::from(program.name())).as_ref(),
    );
    let folders = [
        program.map(fixtures_for),
        Some(name.into()).filter(|_| !name.join("Cargo.toml").exists()),
        fixtures.clone(),
        fetched.as_ref().and_then(|found| found.as_ref().ok().cloned()),
    ];
    if let Some(folder) = folders.iter().flatten().find(|folder| folder.is_dir()) {
        return locate::in_folder(folder, testlib);
    } else if may_be_unknown && (solution.is_some() || crate_name(&name.to_string_lossy()).is_ok())
    {
        let name = program.map_or(locate::name_of(name), Source::name);
        return Ok(Problem { name, ..Problem::default() });
    }
    let not_fetched =
        fetched.and_then(Result::err).map_or(String::new(), |error| format!("{error}\n"));
    let name = name.display();
    let what = match fixtures {
        Some(folder) => format!("{name} has no cases; put them in {}", folder.display()),
        None => format!(
            "cannot find {name}: name a solution, a folder of cases, or a built-in problem ({}){}",
            judge_builtin::names(),
            known_solutions()
        ),
    };
    bail!("{not_fetched}{what}\nfor other inputs, use `test --cases DIR`, or --generator and --reference")
}

/// The folder of the fixtures of a solution. It may not exist.
pub fn fixtures_for(source: &Source) -> PathBuf {
    if let Source::Binary(binary, _) = source {
        return binary.fixtures();
    }
    let file = PathBuf::from(source.name());
    let [beside, named] = [fixtures_beside(&file), fixtures_of(&locate::name_of(&file))];
    if named.is_dir() && !beside.is_dir() {
        named
    } else {
        beside
    }
}

fn fetched_folder(name: &Path) -> Option<Result<PathBuf>> {
    baekjoon_number(&crate_name(&name.to_string_lossy()).ok()?).map(fetched::find)
}

/// The programs of this package or workspace, and the source files in this folder.
fn solutions_here() -> Result<Vec<Source>> {
    let programs = Binary::all_here()?;
    let is_solution = |file: &PathBuf| {
        let is_rust = Language::of_file(file).map(Language::is_rust);
        let has_cases = fixtures_for(&Source::file_at(file)).is_dir();
        is_rust.is_ok_and(|is_rust| has_cases || is_rust && programs.is_empty())
            && !read_text(file).is_ok_and(|text| is_bundle(&text))
            && !programs
                .iter()
                .any(|program| file.canonicalize().is_ok_and(|file| file == program.source()))
    };
    let files = files_in(".".as_ref(), 1)?.into_iter().filter(is_solution);
    let files =
        Vec::from_iter(files.map(|file| Source::file_at(file.strip_prefix(".").unwrap_or(&file))));
    let is_helper = |source: &Source| {
        HELPERS.contains(&&*words_of(&source.name())[0]) && !fixtures_for(source).is_dir()
    };
    Ok(programs
        .into_iter()
        .map(Source::of)
        .chain(files)
        .filter(|source| !is_helper(source))
        .collect())
}

fn known_solutions() -> String {
    let names = solutions_here().unwrap_or_default().iter().map(Source::name).join(", ");
    if names.is_empty() {
        return names;
    }
    format!("; the solutions here are {names}")
}

/// Whether the words of `part` are in the name of `source`. Only the first word such as `d` or `c1` is
/// a problem's letter, so `a` does not find `b-build-a-wall`.
fn is_part_of(part: &Path, source: &Source) -> bool {
    let wanted = words_of(&part.to_string_lossy());
    let words = words_of(&locate::name_of(source.name().as_ref()));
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

/// A program with a `main.rs` has all the files beside that, but for other programs.
fn saved_at(source: &Source) -> Option<SystemTime> {
    let file = source.file()?;
    let folder = file.with_file_name("");
    let mut files = if file.ends_with("main.rs") {
        files_in(&folder, 9).unwrap_or_default()
    } else {
        Vec::new()
    };
    files.retain(|other| {
        !other.starts_with(folder.join("bin")) && other.extension() == file.extension()
    });
    files.iter().chain([&file]).filter_map(|file| file.metadata().ok()?.modified().ok()).max()
}
