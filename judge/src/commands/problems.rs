//! The problem of a solution, or of a name.

use crate::builtin::{self, BuiltinFlags};
use anyhow::Result;
use judge_builtin::rules::Rules;
use judge_core::fetched;
use judge_core::name::baekjoon_number;
use judge_core::problem::compete::Entry;
use judge_core::problem::folder::Folder;
use judge_core::problem::locate::{self, name_of};
use judge_core::problem::parts::Problem;
use judge_core::project::{fixtures_beside, fixtures_of};
use judge_core::source::Source;
use std::path::{Path, PathBuf};

/// Where a problem is.
pub enum Home<'a> {
    /// With the folder that may have the user's own cases and programs for it.
    BuiltIn(&'static dyn Rules, PathBuf),
    CargoCompete(Entry<'a>, PathBuf),
    Fixtures(PathBuf),
    /// Any other folder, such as that of a fetched problem.
    Folder(PathBuf),
}

impl<'a> Home<'a> {
    pub fn of(source: &'a Source) -> Option<Home<'a>> {
        let name = name_of(source.name().as_ref());
        let fixtures = fixtures_for(source);
        if let Some(entry) = source.binary().and_then(Entry::of) {
            return Some(Home::CargoCompete(entry, fixtures));
        }
        // `fire2.py` with a folder `fixtures/fire2` is the user's own second fire.
        let has_own = source.binary().is_none()
            && fixtures.is_dir()
            && (fixtures.file_name() != Some(name.as_ref()));
        match judge_builtin::find(name.as_ref()) {
            Some(rules) if !has_own => Some(Home::BuiltIn(rules, fixtures)),
            _ if fixtures.is_dir() => Some(Home::Fixtures(fixtures)),
            _ => fetched_folder(name.as_ref())?.ok().map(Home::Folder),
        }
    }

    /// What `name` stands for. `owner` is the solution that it means, if it means one.
    pub fn named(name: &Path, owner: Option<&'a Source>) -> Option<Home<'a>> {
        let of_owner = owner.and_then(Home::of);
        let is_program = owner.is_some_and(|owner| owner.binary().is_some());
        let fixtures = fixtures_of(&name_of(name));
        match judge_builtin::find(name) {
            _ if is_program && of_owner.is_some() => of_owner,
            Some(rules) => Some(Home::BuiltIn(rules, fixtures)),
            None if name.is_dir() && !name.join("Cargo.toml").exists() => {
                Some(Home::Folder(name.into()))
            }
            None if owner.is_some() => of_owner,
            None => {
                let has_fixtures = name.file_name() == Some(name.as_ref()) && fixtures.is_dir();
                let fetched = fetched_folder(name).and_then(Result::ok).map(Home::Folder);
                fetched.or(has_fixtures.then_some(Home::Fixtures(fixtures)))
            }
        }
    }

    pub fn problem(&self, flags: BuiltinFlags, testlib: Option<&Path>) -> Result<Problem> {
        let (problem, fixtures) = match self {
            Home::BuiltIn(rules, fixtures) => (builtin::problem(*rules, flags), fixtures),
            Home::CargoCompete(entry, fixtures) => (entry.problem()?, fixtures),
            Home::Fixtures(folder) | Home::Folder(folder) => {
                return locate::in_folder(folder, testlib)
            }
        };
        let own = fixtures.is_dir().then(|| Folder::open(fixtures, testlib)).transpose()?;
        Ok(own.map(Folder::without_inputs).unwrap_or_default().over(problem))
    }

    /// The files and the folders that have its cases.
    pub fn paths(&self) -> Vec<PathBuf> {
        match self {
            Home::CargoCompete(entry, fixtures) => {
                let suite = entry.suite_file().unwrap_or_default();
                vec![suite.with_extension(""), suite, fixtures.clone()]
            }
            Home::BuiltIn(_, folder) | Home::Fixtures(folder) | Home::Folder(folder) => {
                vec![folder.clone()]
            }
        }
    }
}

pub fn has_problem(source: &Source) -> bool {
    Home::of(source).is_some()
}

/// Whether `name` is a problem by itself.
pub fn names_a_problem(name: &Path) -> bool {
    Home::named(name, None).is_some()
}

/// The problem of `source`. If it has none, nothing is known of that.
pub fn problem_of(source: &Source) -> Result<Problem> {
    let found = Home::of(source).map(|home| home.problem(BuiltinFlags::default(), None));
    Ok(found.transpose()?.unwrap_or_default())
}

/// Why no problem was found for `name`, or for the solution `owner` that it means.
pub fn why_none(name: &Path, owner: Option<&Source>, known_solutions: &str) -> String {
    let not_fetched = fetched_folder(name).and_then(Result::err);
    let not_fetched = not_fetched.map_or(String::new(), |error| format!("{error}\n"));
    let what = match owner {
        Some(owner) => format!("{} has no cases; put them in {}", owner.name(), fixtures_for(owner).display()),
        None => format!(
            "cannot find {}: name a solution, a folder of cases, or a built-in problem ({}){known_solutions}",
            name.display(),
            judge_builtin::names()
        ),
    };
    format!("{not_fetched}{what}\nfor other inputs, use `test --cases DIR`, or --generator and --reference")
}

/// The folder of the fixtures of a solution. It may not exist.
pub fn fixtures_for(source: &Source) -> PathBuf {
    if let Some(binary) = source.binary() {
        return binary.fixtures();
    }
    let file = PathBuf::from(source.name());
    let beside = fixtures_beside(&file);
    let named = (!beside.is_dir()).then(|| fixtures_of(&name_of(&file)));
    named.filter(|named| named.is_dir()).unwrap_or(beside)
}

fn fetched_folder(name: &Path) -> Option<Result<PathBuf>> {
    baekjoon_number(name.to_str()?).map(fetched::find)
}
