//! From a source file to a command that runs it. A copy is built alone in a fresh folder, and kept.

use crate::answer::read_text;
use crate::cases::{files_in, lower_name};
use crate::java;
use crate::language::Language;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{cmp::Reverse, fmt};

/// The builds that are kept. Those unused for longest go first.
const MOST_KEPT: usize = 300;
/// In a build's folder: the language that built it, the source's name, and Java's main class.
const RECORD: &str = "build.txt";

/// What to build, and how.
#[derive(Clone, Default)]
pub struct Recipe {
    pub source: PathBuf,
    /// By default it follows from the file's extension.
    pub language: Option<&'static Language>,
    /// Whether a named language may still fall back to another standard.
    pub may_fall_back: bool,
    pub sanitize: bool,
    /// Files that C and C++ may include. They are copied beside the source.
    pub headers: Vec<PathBuf>,
    /// For C and C++ programs that run briefly: build fast instead of running fast.
    pub unoptimised: bool,
}

/// Something that can be run.
#[derive(Clone)]
pub struct Program {
    /// What the user calls it.
    pub name: String,
    pub command: Vec<OsString>,
    /// Unknown for a command that the user gave.
    pub language: Option<&'static Language>,
}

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
        )
    }
}

impl std::error::Error for CompileError {}

impl Program {
    pub fn to_command(&self) -> Command {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        if self.language.is_some() {
            use_utf8(&mut command);
        }
        command
    }
}

/// Under `LC_ALL=C`, Java can neither write nor load a class whose name is not ASCII.
pub fn use_utf8(command: &mut Command) {
    command.env("LC_ALL", if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" });
}

impl Recipe {
    pub fn of(source: &Path) -> Recipe {
        Recipe { source: source.into(), ..Recipe::default() }
    }

    /// Builds the source, unless the same text was built in the same way before.
    ///
    /// `announce` is called when there is work to do.
    pub fn build(&self, announce: impl FnOnce()) -> Result<Program> {
        // A character that cannot be decoded is most likely in a comment. `_` is valid anywhere.
        let text = read_text(&self.source)?.replace(char::REPLACEMENT_CHARACTER, "_");
        let language = self.language.map_or_else(|| Language::of_file(&self.source), Ok)?;
        let folder = cache_folder()?.join(self.fingerprint(language, &text)?);
        if !folder.join(RECORD).exists() {
            announce();
            let fresh = tempfile::tempdir_in(folder.with_file_name(""))?;
            let record = self.compile_with_fallback(language, &text, fresh.path())?;
            fs::write(fresh.path().join(RECORD), record)?;
            // If this fails, another process has just finished the same build.
            let _ = fs::rename(fresh.path(), &folder);
            forget_old_builds(&folder.with_file_name(""));
        }
        let record = fs::read_to_string(folder.join(RECORD))?;
        let _ = fs::File::open(&folder)
            .and_then(|used| used.set_modified(std::time::SystemTime::now()));
        let (language, file, class) =
            record.split('\n').collect_tuple().context("a kept build is damaged")?;
        let language = Language::named(language)?;
        let command = expand(language.run, &folder, file, class);
        Ok(Program { name: self.source.display().to_string(), command, language: Some(language) })
    }

    fn falls_back(&self) -> bool {
        self.language.is_none() || self.may_fall_back
    }

    /// A name for the build that changes with everything that goes into it.
    fn fingerprint(&self, language: &Language, text: &str) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        let compiler = language.build.split(' ').next().unwrap_or_default();
        let version = run_tool(&[compiler.into(), "--version".into()], &std::env::temp_dir())?;
        (text, self.flags(language), self.falls_back(), version.stdout).hash(&mut hasher);
        for header in &self.headers {
            (header.file_name(), read_text(header)?).hash(&mut hasher);
        }
        Ok(format!("{:016x}", hasher.finish()))
    }

    fn flags(&self, language: &Language) -> String {
        let sanitize = if self.sanitize { language.sanitize } else { "" };
        let mut flags = format!("{} {sanitize}", language.build);
        if !self.headers.is_empty() {
            flags = flags.replace("-O2", "-O2 -I.");
        }
        if self.unoptimised {
            flags = flags.replace("-O2", "-O0");
        }
        flags
    }

    fn compile_with_fallback(
        &self,
        language: &Language,
        text: &str,
        folder: &Path,
    ) -> Result<String> {
        let mut shortest: Option<String> = None;
        let fallback =
            language.fallback.filter(|_| self.falls_back()).map(Language::named).transpose()?;
        for language in [language].into_iter().chain(fallback) {
            match self.compile(language, text, folder)? {
                Ok(record) => return Ok(record),
                // The standard with fewer complaints is likely the one that the author meant.
                Err(messages) => {
                    shortest = shortest.into_iter().chain([messages]).min_by_key(String::len)
                }
            }
        }
        bail!(CompileError { source: self.source.clone(), messages: shortest.unwrap_or_default() })
    }

    /// Gives the build's record, or else the compiler's messages.
    fn compile(
        &self,
        language: &Language,
        text: &str,
        folder: &Path,
    ) -> Result<Result<String, String>> {
        for header in &self.headers {
            fs::copy(header, folder.join(header.file_name().unwrap_or_default()))?;
        }
        let compile_as = |file: &str| -> Result<Option<String>> {
            fs::write(folder.join(file), text)?;
            let done = run_tool(&expand(&self.flags(language), "".as_ref(), file, ""), folder)?;
            let messages =
                String::from_utf8_lossy(&[done.stdout, done.stderr].concat()).into_owned();
            Ok((!done.status.success()).then_some(messages))
        };
        let mut file = language.file.to_owned();
        let mut errors = compile_as(&file)?;
        if let Some(wanted) = errors.as_deref().and_then(java::wanted_file) {
            fs::remove_file(folder.join(&file))?;
            file = wanted.into();
            errors = compile_as(&file)?;
        }
        if let Some(errors) = errors {
            return Ok(Err(errors.replace(&file, &self.source.to_string_lossy())));
        }
        let class = match language.run.contains("CLASS") {
            true => {
                main_class(folder, &file)?.ok_or_else(|| "no class has a main method".to_owned())
            }
            false => Ok(String::new()),
        };
        Ok(class.map(|class| format!("{}\n{file}\n{class}", language.name())))
    }
}

fn main_class(folder: &Path, file: &str) -> Result<Option<String>> {
    let classes = files_in(folder, usize::MAX)?
        .into_iter()
        .filter(|file| lower_name(file).ends_with(".class"));
    let javap = ["javap".into(), "-J-Dfile.encoding=UTF-8".into()]
        .into_iter()
        .chain(classes.map(OsString::from));
    let listing = run_tool(&javap.collect_vec(), folder)?.stdout;
    Ok(java::main_class(&String::from_utf8_lossy(&listing), file))
}

/// A command line of the language table, with its placeholders filled in.
fn expand(line: &str, folder: &Path, file: &str, class: &str) -> Vec<OsString> {
    let word = |word: &str| match word {
        "SOURCE" => folder.join(file).into(),
        "PROGRAM" => folder.join(format!("solution{EXE_SUFFIX}")).into(),
        "FOLDER" => folder.into(),
        "CLASS" => class.into(),
        _ => OsString::from(word),
    };
    line.split_whitespace().map(word).collect()
}

fn run_tool(words: &[OsString], folder: &Path) -> Result<Output> {
    let mut command = Command::new(&words[0]);
    use_utf8(command.args(&words[1..]).current_dir(folder).stdin(Stdio::null()));
    let done =
        command.output().with_context(|| format!("cannot run {:?}: is it installed?", words[0]))?;
    ensure!(done.status.code().is_some(), "{:?} was interrupted", words[0]);
    Ok(done)
}

/// `BOJ_JUDGE_CACHE`, or else a folder among the user's caches.
fn cache_folder() -> Result<PathBuf> {
    let named =
        std::env::var_os("BOJ_JUDGE_CACHE").filter(|name| !name.is_empty()).map(PathBuf::from);
    let usual = || dirs::cache_dir().unwrap_or_else(std::env::temp_dir).join("boj-judge");
    let folder = std::path::absolute(named.unwrap_or_else(usual))?.join("builds");
    fs::create_dir_all(&folder).with_context(|| {
        format!("cannot keep builds in {}; set BOJ_JUDGE_CACHE", folder.display())
    })?;
    Ok(folder)
}

fn forget_old_builds(cache: &Path) {
    let builds = fs::read_dir(cache).into_iter().flatten().flatten().map(|entry| entry.path());
    let builds = builds.filter(|build| build.join(RECORD).exists());
    let last_use =
        |build: &PathBuf| Reverse(build.metadata().and_then(|folder| folder.modified()).ok());
    for old in builds.sorted_by_cached_key(last_use).skip(MOST_KEPT) {
        let _ = fs::remove_dir_all(old);
    }
}
