//! How a problem's own programs are built.

use crate::build::{is_installed, Recipe};
use crate::cases::files_in;
use crate::language::Language;
use anyhow::{ensure, Result};
use std::path::{Path, PathBuf};

/// Where testcase-ac keeps `testlib.h`, from the root of its repository.
const TESTLIB: &str = "third_party/testlib/testlib.h";

pub fn require_compiler(recipe: &Recipe) -> Result<()> {
    let language = recipe.languages()?[0];
    let name = recipe.source.display();
    ensure!(is_installed(language), "{name} needs {}, which is not installed", language.name());
    Ok(())
}

/// One of a problem's own programs. It may include the headers beside it, and `testlib.h`.
pub fn problem_program(
    file: &Path,
    language: Option<&'static Language>,
    testlib: Option<&Path>,
) -> Result<Recipe> {
    let by_extension = Language::of_file(file)?;
    let mut recipe = Recipe { language, ..Recipe::of(file) };
    if let Some(usual) = by_extension.for_problems.filter(|_| language.is_none()) {
        recipe.language = Some(Language::named(usual)?);
        recipe.may_fall_back = true;
    }
    if by_extension.has_headers {
        let folder = std::path::absolute(file)?.with_file_name("").canonicalize()?;
        let in_repository =
            folder.ancestors().map(|root| root.join(TESTLIB)).find(|file| file.is_file());
        let beside = files_in(&folder, 1)?.into_iter().filter(|file| is_header(file));
        // Of two with one name the later counts: the flag, then the folder's, then the repository's.
        for header in in_repository.into_iter().chain(beside).chain(testlib.map(PathBuf::from)) {
            recipe.add_companion(&header);
        }
    }
    Ok(recipe)
}

pub fn is_header(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "h" || extension == "hpp")
}
