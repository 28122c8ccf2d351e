//! Finding and running a compiler.

use crate::language::Language;
use anyhow::{ensure, Context, Result};
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// What a compiler prints when the fault is not the source's, and what the user can do.
const TROUBLES: [(&str, &str); 10] = [
    ("No space left on device", "the disk is full"),
    ("not enough space on the disk", "the disk is full"),
    ("Disk quota exceeded", "the disk is full"),
    ("File too large", "a file may not grow any more"),
    ("File size limit exceeded", "a file may not grow any more"),
    ("signal terminated program", "the compiler was ended, perhaps for lack of memory"),
    ("internal compiler error", "the compiler has crashed"),
    ("cannot execute '", "a part of the compiler is not installed"),
    ("error: linker `", "the linker is not installed"),
    (
        "'bits/stdc++.h' file not found",
        "this g++ is clang, not GCC; on macOS, run `brew install gcc`",
    ),
];

/// Why a build failed, if `messages` show that the source is not at fault.
pub fn tool_trouble(messages: &str) -> Option<&'static str> {
    let messages = messages.replace(['‘', '’'], "'");
    TROUBLES.iter().find(|(sign, _)| messages.contains(sign)).map(|&(_, cause)| cause)
}

/// Under `LC_ALL=C`, Java can neither write nor load a class whose name is not ASCII. On Windows,
/// Python would read and write in the system's code page.
pub fn use_utf8(command: &mut Command) {
    command.env("PYTHONUTF8", "1");
    command.env("LC_ALL", if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" });
}

pub fn is_installed(language: &Language) -> bool {
    version(language).is_ok()
}

/// What the compiler of `language` says of itself.
pub fn version(language: &Language) -> Result<Vec<u8>> {
    let compiler = language.build.split(' ').next().unwrap_or_default();
    Ok(run(language, &[compiler.into(), "--version".into()], &env::temp_dir())?.stdout)
}

/// A command line of the language table, with its placeholders filled in.
pub fn expand(line: &str, folder: &Path, file: &str, class: &str) -> Vec<OsString> {
    let word = |word: &str| match word {
        "SOURCE" => folder.join(file).into(),
        "PROGRAM" => folder.join(format!("solution{EXE_SUFFIX}")).into(),
        "RUN" => folder.join("run").into(),
        "FOLDER" => folder.into(),
        "CLASS" => class.into(),
        _ => OsString::from(word),
    };
    line.split_whitespace().map(word).collect()
}

/// The folders that `variable` names. They are absolute, since a build runs in another folder.
pub fn search_path(variable: &str) -> Vec<PathBuf> {
    let folders = env::var_os(variable).unwrap_or_default();
    env::split_paths(&folders).flat_map(std::path::absolute).collect()
}

/// Runs one of the tools of `language` in `folder`.
pub fn run(language: &Language, words: &[OsString], folder: &Path) -> Result<Output> {
    let homebrew =
        cfg!(target_vendor = "apple").then(|| newest_gcc(&words[0], &search_path("PATH")));
    let mut command = Command::new(homebrew.flatten().as_ref().unwrap_or(&words[0]));
    use_utf8(command.args(&words[1..]).current_dir(folder).stdin(Stdio::null()));
    for variable in language.search_paths.iter().filter(|variable| env::var_os(variable).is_some())
    {
        command.env(variable, env::join_paths(search_path(variable))?);
    }
    let done =
        command.output().with_context(|| format!("cannot run {:?}: is it installed?", words[0]))?;
    ensure!(done.status.code().is_some(), "{:?} was interrupted", words[0]);
    Ok(done)
}

/// On macOS `g++` is Apple's clang, and Homebrew's GCC has its version in its name.
fn newest_gcc(tool: &OsStr, folders: &[PathBuf]) -> Option<OsString> {
    let tool = tool.to_str().filter(|tool| ["gcc", "g++"].contains(tool))?;
    let mut names = (9..40).rev().map(|version| format!("{tool}-{version}"));
    names.find(|name| folders.iter().any(|folder| folder.join(name).is_file())).map(OsString::from)
}

#[test]
fn the_newest_numbered_gcc_is_found() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["g++", "g++-9", "g++-14", "rustc-14"] {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    let found =
        ["g++", "gcc", "rustc"].map(|tool| newest_gcc(tool.as_ref(), &[folder.path().into()]));
    assert_eq!(found, [Some("g++-14".into()), None, None]);
}
