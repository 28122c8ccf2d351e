//! One build in an empty folder, with its fallbacks.

use super::recipe::Recipe;
use super::{java, tools};
use crate::language::Language;
use anyhow::{bail, Context, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

/// The source is at fault, not the tools.
#[derive(Debug)]
pub struct CompileError {
    pub source: PathBuf,
    pub messages: String,
}

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "{} does not compile:\n{}",
            self.source.display(),
            self.messages.trim_end()
        )?;
        let lacks_boost =
            |line: &str| line.contains("error: boost/") || line.contains("error: 'boost/");
        if self.messages.lines().any(lacks_boost) {
            write!(
                formatter,
                "\nIt needs Boost: run `apt install libboost-dev`, or `brew install boost`."
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for CompileError {}

/// What it takes to run a build.
#[derive(Default, Hash, Serialize, Deserialize)]
pub struct Record {
    /// Which of the recipe's languages built it.
    pub language: usize,
    /// What the copy of the source is called.
    pub file: String,
    /// Java's main class.
    pub class: String,
    /// What the compiler said, although it succeeded.
    pub warnings: String,
}

pub fn with_fallbacks(
    recipe: &Recipe,
    languages: &[&Language],
    text: &str,
    folder: &Path,
) -> Result<Record> {
    copy_companions(recipe, folder)?;
    let mut complaints = Vec::new();
    for (index, language) in languages.iter().enumerate() {
        match (Compilation { recipe, language, text, folder }).run()? {
            Ok(record) => return Ok(Record { language: index, ..record }),
            Err(messages) => complaints.push(messages),
        }
    }
    // The standard with the fewest complaints is likely the one that the author meant.
    let messages = complaints.into_iter().min_by_key(String::len).unwrap_or_default();
    bail!(CompileError { source: recipe.source.clone(), messages })
}

fn copy_companions(recipe: &Recipe, folder: &Path) -> Result<()> {
    for (name, original) in &recipe.companions {
        let copy = folder.join(name);
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::copy(original, copy).with_context(|| format!("cannot copy {}", original.display()))?;
    }
    Ok(())
}

struct Compilation<'a> {
    recipe: &'a Recipe,
    language: &'a Language,
    text: &'a str,
    folder: &'a Path,
}

impl Compilation<'_> {
    /// The inner error is the compiler's messages.
    fn run(&self) -> Result<Result<Record, String>> {
        let mut file = self.language.file.to_owned();
        let (mut is_built, mut messages) = self.run_as(&file)?;
        if let Some(wanted) = java::wanted_file(&messages).filter(|_| !is_built) {
            fs::remove_file(self.folder.join(&file))?;
            file = wanted.into();
            (is_built, messages) = self.run_as(&file)?;
        }
        if !self.language.is_rust() {
            messages = messages.replace(&file, &self.recipe.source.to_string_lossy());
        }
        if !is_built {
            return Ok(Err(self.recipe.origins.restore(&messages, &file)));
        }
        let class = match self.language.run.contains("CLASS") {
            true => java::main_class(self.language, self.folder, &file)?,
            false => Some(String::new()),
        };
        let record =
            class.map(|class| Record { file, class, warnings: messages, ..Record::default() });
        Ok(record.ok_or_else(|| "no class has a main method".into()))
    }

    /// Compiles the text under the name `file`. Returns whether that worked, and the messages.
    fn run_as(&self, file: &str) -> Result<(bool, String)> {
        let written = fs::write(self.folder.join(file), self.text);
        written.with_context(|| format!("cannot write in {}", self.folder.display()))?;
        let mut words =
            tools::expand(&self.recipe.build_line(self.language), "".as_ref(), file, "");
        words.extend(self.recipe.flags.clone());
        if self.language.is_rust() && self.recipe.text.is_none() {
            // Each message and each panic then names the user's file, and not the copy.
            let name = self.recipe.source.to_string_lossy().replace('=', "-");
            words.push(format!("--remap-path-prefix={file}={name}").into());
        }
        let done = tools::run(self.language, &words, self.folder)?;
        let messages = String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned();
        if let Some(cause) = tools::tool_trouble(&messages).filter(|_| !done.status.success()) {
            bail!(
                "cannot build {}: {cause}\n{}",
                self.recipe.source.display(),
                messages.trim_end()
            );
        }
        Ok((done.status.success(), messages))
    }
}
