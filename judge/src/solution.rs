//! From what the user names to a command that runs it.

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// The solution is at fault, not the judge.
#[derive(Debug)]
pub struct CompileError(PathBuf);

impl fmt::Display for CompileError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} does not compile", self.0.display())
    }
}

impl std::error::Error for CompileError {}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct Named {
    /// A source file: .rs, .cpp, .c, .py or .java
    solution: Option<PathBuf>,
    /// Or a command that runs the solution
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Named {
    pub fn prepare(self) -> Result<Solution> {
        self.solution
            .map_or(Ok(Solution::command(self.command)), |source| Solution::compile(&source))
    }
}

pub struct Solution {
    pub command: Vec<OsString>,
    _build: Option<TempDir>,
}

macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from($word)),*] };
}

impl Solution {
    pub fn command(command: Vec<OsString>) -> Solution {
        Solution { command, _build: None }
    }

    pub fn from_rust(text: &str) -> Result<Solution> {
        let source = tempfile::Builder::new().suffix(".rs").tempfile()?;
        std::fs::write(&source, text)?;
        Solution::compile(source.path())
    }

    pub fn compile(named: &Path) -> Result<Solution> {
        let text =
            std::fs::read(named).with_context(|| format!("cannot read {}", named.display()))?;
        // An absolute path cannot be taken for an option.
        let (source, build) = (&std::path::absolute(named)?, tempfile::tempdir()?);
        let program = &build.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX));
        let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (compiler, command) = match &extension[..] {
            "rs" => (
                words![
                    "rustc",
                    "--edition=2021",
                    "-O",
                    "--crate-name=solution",
                    source,
                    "-o",
                    program
                ],
                words![program],
            ),
            "cpp" | "cc" | "cxx" => (
                words!["g++", "-O2", "-std=gnu++20", "-DONLINE_JUDGE", source, "-o", program],
                words![program],
            ),
            "c" => (
                words!["gcc", "-O2", "-std=gnu11", "-DONLINE_JUDGE", source, "-o", program, "-lm"],
                words![program],
            ),
            "py" => {
                let python = if cfg!(windows) { "python" } else { "python3" };
                let check =
                    "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
                (words![python, "-c", check, source], words![python, "-B", source])
            }
            "java" => {
                let (file, class) = java_names(&String::from_utf8_lossy(&text));
                let copy = build.path().join(format!("{file}.java"));
                std::fs::write(&copy, text)?;
                // A small young generation keeps garbage from counting as the solution's memory.
                let java = words![
                    "java",
                    "-XX:+UseSerialGC",
                    "-Xmn32m",
                    "-Xss64m",
                    "-cp",
                    build.path(),
                    class
                ];
                (words!["javac", "-encoding", "UTF-8", "-d", build.path(), copy], java)
            }
            _ => bail!(
                "{} is not a .rs, .cpp, .c, .py or .java file; name a program after `--`",
                named.display()
            ),
        };
        let compiled =
            Command::new(&compiler[0]).args(&compiler[1..]).stdin(Stdio::null()).output();
        let compiled =
            compiled.with_context(|| format!("cannot run {:?}: is it installed?", compiler[0]))?;
        crate::trial::check_interrupt()?;
        if !compiled.status.success() {
            eprint!("{}", String::from_utf8_lossy(&[compiled.stdout, compiled.stderr].concat()));
        }
        ensure!(compiled.status.success(), CompileError(named.into()));
        Ok(Solution { command, _build: Some(build) })
    }
}

/// The name that javac wants for the file, and the full name of the class that has `main`.
fn java_names(text: &str) -> (String, String) {
    let code = text.lines().filter_map(|line| line.split("//").next()).join("\n");
    let code = code
        .split("/*")
        .map(|part| part.split_once("*/").map_or(part, |(_, after)| after))
        .join(" ");
    let code = code.replace('{', " { ").replace('}', " } ");
    let words = code
        .split(|c: char| !(c.is_alphanumeric() || "_$.{}".contains(c)))
        .filter(|word| !word.is_empty());
    let (mut depth, mut package, mut class) = (0, String::new(), "Main");
    let (mut public, mut main) = (None, None);
    for (before, word, after) in
        ["", ""].into_iter().chain(words.filter(|&word| word != "final")).tuple_windows()
    {
        match (word, after) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            ("package", name) if depth == 0 => package = format!("{name}."),
            ("class", name) if depth == 0 => {
                class = name;
                public = public.or((before == "public").then_some(name));
            }
            ("void", "main") => main = main.or(Some(class)),
            _ => {}
        }
    }
    (public.unwrap_or("Main").into(), package + main.unwrap_or("Main"))
}

#[test]
fn finds_the_java_class_that_has_main() {
    let names = |text| <[String; 2]>::from(java_names(text));
    assert_eq!(
        names("class P { } // public class X\n class Fire { static class Q {} void main() {} }"),
        ["Main", "Fire"]
    );
    assert_eq!(
        names("package a.b; /* class Y */ public final class Sol{ void main(){} }"),
        ["Sol", "a.b.Sol"]
    );
}
