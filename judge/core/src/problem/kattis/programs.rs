//! A program of a package: one source file, or a folder of them, perhaps with scripts that build it.

use crate::build::Recipe;
use crate::cases::{files_in, lower_name};
use crate::language::{Language, BUILD_SCRIPT, RUN_SCRIPT};
use crate::problem::recipes::{problem_program, require_compiler};
use crate::text::read_text;
use anyhow::{bail, Result};
use std::path::{Path, PathBuf};

/// What `folder` holds, in order, if it exists. Hidden files and notes are left out.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_note = |path: &PathBuf| {
        let name = lower_name(path);
        name.starts_with(['.', '_']) && name != "__main__.py"
            || [".h", ".hpp", ".md", ".txt", ".yaml"].iter().any(|end| name.ends_with(end))
    };
    let mut paths = Vec::from_iter(paths.filter(|path| !is_note(path)));
    paths.sort();
    paths
}

/// How to build the program at `path`. An error is one that this machine cannot run.
pub fn recipe(path: &Path, testlib: Option<&Path>) -> Result<Recipe> {
    let recipe = match &entries(path)[..] {
        _ if path.is_file() => problem_program(path, None, testlib)?,
        // A draft of the format had one more folder around the output validator.
        [inner] if inner.is_dir() => return recipe(inner, testlib),
        _ => recipe_of_folder(path, testlib)?,
    };
    require_compiler(&recipe)?;
    Ok(Recipe { macros: Some(&[]), ..recipe })
}

fn recipe_of_folder(folder: &Path, testlib: Option<&Path>) -> Result<Recipe> {
    let files = files_in(folder, usize::MAX)?;
    let script =
        [&BUILD_SCRIPT, &RUN_SCRIPT].into_iter().find(|script| folder.join(script.file).is_file());
    let mut recipe = match script {
        Some(script) => {
            // A script runs by its own first line. Its copy has lost the right to be run.
            let command =
                if script.file == "build" { "chmod +x build && ./build" } else { "chmod +x run" };
            let flags = vec![command.into()];
            Recipe { language: Some(script), flags, ..Recipe::of(&folder.join(script.file)) }
        }
        None => recipe_of_sources(folder, &files, testlib)?,
    };
    for file in files.iter().filter(|file| **file != recipe.source) {
        recipe.companions.insert(file.strip_prefix(folder)?.into(), file.clone());
    }
    Ok(recipe)
}

fn recipe_of_sources(folder: &Path, files: &[PathBuf], testlib: Option<&Path>) -> Result<Recipe> {
    let sources = Vec::from_iter(files.iter().filter(|file| Language::of_file(file).is_ok()));
    let named = |start: &str| {
        sources
            .iter()
            .find(|file| file.parent() == Some(folder) && lower_name(file).starts_with(start))
    };
    let defines_main = |file: &&&PathBuf| {
        read_text(file).is_ok_and(|text| text.contains("main(") || text.contains("__main__"))
    };
    let main = named("__main__.").or(named("main.")).or_else(|| sources.iter().find(defines_main));
    let Some(main) = main.or(sources.first()) else {
        bail!("{} is in a language that the judge cannot run", folder.display())
    };
    let mut recipe = problem_program(main, None, testlib)?;
    // C and C++ need each source named. The other languages find theirs.
    for other in sources.iter().filter(|&other| other != main) {
        if Language::of_file(other)?.has_headers {
            recipe.flags.push(Path::new(".").join(other.strip_prefix(folder)?).into());
        }
    }
    Ok(recipe)
}
