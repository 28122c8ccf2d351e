//! From a source file to a command that runs it. A copy is built alone in a fresh folder, and kept.
//!
//! | File | Has |
//! |---|---|
//! | `recipe` | What to build, and how |
//! | `origins` | Where the lines of a single file came from |
//! | `tools` | Finding and running a compiler |
//! | `java` | The names of Java's file and main class |
//! | `compile` | One build, with its fallbacks |
//! | `cache` | The builds that are kept, and whether one still holds |
//! | `library` | `bfs-core`, for a file that is in no package |
//! | `cargo`, `freshness` | A program of a Cargo package, from what its files hold now |

mod cache;
pub mod cargo;
mod compile;
mod freshness;
mod java;
pub mod library;
pub mod origins;
mod recipe;
mod tools;

pub use self::compile::CompileError;
pub use self::recipe::{Checks, Recipe};
pub use self::tools::{is_installed, tool_trouble, use_utf8};

use self::origins::Origins;
use crate::language::{Language, RUST};
use crate::progress;
use crate::store::Store;
use crate::text::{read_bytes, say};
use anyhow::{ensure, Result};
use std::ffi::OsString;
use std::sync::Arc;
use tempfile::TempDir;

/// Something that can be run.
#[derive(Clone, Default)]
pub struct Program {
    /// What the user calls it.
    pub name: String,
    pub command: Vec<OsString>,
    /// Unknown for a command that the user gave.
    pub language: Option<&'static Language>,
    /// This process's own copy of a build, which no other judge can replace.
    pub folder: Option<Arc<TempDir>>,
    /// Changes whenever the program does. It is empty for a command.
    pub version: String,
    /// What rustc said about the user's own code.
    pub warnings: String,
    /// It is empty unless the program was built from a single file that the judge made.
    pub origins: Origins,
}

impl Program {
    /// A program that exists already, with its arguments.
    pub fn command(words: Vec<OsString>) -> Program {
        let name = words[0].to_string_lossy().into_owned();
        Program { name, command: words, ..Program::default() }
    }

    pub fn with_arguments(
        &self,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Program {
        let mut program = self.clone();
        program.command.extend(arguments.into_iter().map(Into::into));
        program
    }

    /// The command line for a run with a memory limit of `megabytes`.
    pub fn words(&self, megabytes: u64) -> Vec<OsString> {
        let heap = self.language.and_then(|language| language.heap);
        let flags = heap.into_iter().flat_map(|heap| (heap.flags)(megabytes));
        let mut words = self.command.clone();
        words.splice(1..1, flags.map(OsString::from));
        words
    }
}

impl Recipe {
    /// Builds the source, unless the same text was built in the same way before.
    pub fn build(&self) -> Result<Program> {
        self.build_as(&self.source.display().to_string())
    }

    /// `name` is for the line that shows the wait.
    pub fn build_as(&self, name: &str) -> Result<Program> {
        let text = self.text.clone().map_or_else(|| self.read_source(), Ok)?;
        let languages = self.languages()?;
        let store = Store::open()?;
        let key = cache::key(self, &languages, &text)?;
        let (folder, record, seal) = match cache::take_copy(&store, &key) {
            Some(kept) => kept,
            None => {
                let _wait = progress::announce(format!("building {name}"));
                let folder = store.scratch()?;
                let record = compile::with_fallbacks(self, &languages, &text, folder.path())?;
                let seal = cache::keep(&store, &key, folder.path(), &record)?;
                (folder, record, seal)
            }
        };
        let language = languages[record.language];
        Ok(Program {
            name: self.source.display().to_string(),
            command: tools::expand(
                &self.for_its_judge(language.run),
                folder.path(),
                &record.file,
                &record.class,
            ),
            language: Some(language),
            folder: Some(Arc::new(folder)),
            version: key + &seal,
            warnings: if language.is_rust() {
                self.origins.restore(&record.warnings, RUST.file)
            } else {
                String::new()
            },
            origins: self.origins.clone(),
        })
    }

    /// The text of its file, as the compiler gets it.
    pub fn read_source(&self) -> Result<String> {
        let name = self.source.display();
        let bytes = read_bytes(&self.source)?;
        let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
        let first_line = text.lines().next().unwrap_or_default();
        let is_python_2 = first_line.starts_with("#!") && first_line.contains("python2");
        ensure!(!is_python_2, "{name} is in Python 2, which the judge cannot run");
        if !has_errors {
            return Ok(text.into_owned());
        }
        let line =
            text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
        say(format!(
            "warning: {name} is not UTF-8, first on line {}. Such bytes become `_`, in strings \
             too; save the file as UTF-8",
            line + 1
        ));
        // They are most likely in a comment, and `_` is valid anywhere.
        Ok(text.replace(char::REPLACEMENT_CHARACTER, "_"))
    }
}
