//! Whether two files build to the same program.
//!
//! It compares LLVM's code before optimisation, which needs no linker. A cut changes the hashes in
//! rustc's names, and so their order. So the code is read from `main` on, and each function, constant
//! and type gets a number in place of its name.

use crate::rustc::{Messages, Rustc, SOURCE};
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

const FLAGS: [&str; 5] = [
    "--emit=llvm-ir=program.ll",
    "-Copt-level=0",
    "-Cdebug-assertions=off",
    "-Ccodegen-units=1",
    "-Cdebuginfo=line-tables-only",
];

/// What rustc has made of a file. It is empty if there were errors.
pub struct Program {
    llvm: String,
}

impl Program {
    pub fn of(text: &str, rustc: &Rustc, flags: &[&str]) -> Result<(Program, Messages)> {
        let folder = tempfile::tempdir()?;
        let messages = rustc.run(folder.path(), text, &[&FLAGS, flags].concat())?;
        let llvm = match messages.errors.is_empty() {
            true => std::fs::read_to_string(folder.path().join("program.ll"))?,
            false => String::new(),
        };
        Ok((Program { llvm }, messages))
    }

    /// All the code that can run, in a form that two builds of one program share.
    pub fn code(&self) -> String {
        let definitions = self.definitions();
        let is_entry = |text: &String| {
            !text
                .lines()
                .take(1)
                .any(|line| line.contains(" internal ") || line.contains(" private "))
        };
        let entries =
            definitions.iter().filter(|(name, text)| name.starts_with('@') && is_entry(text));
        let mut queue = entries.map(|(&name, _)| name).sorted().collect_vec();
        // With no `main`, all that is public is an entry, but a judge calls only `Solution`.
        if !queue.contains(&"@main") && queue.iter().any(|name| name.contains("Solution")) {
            queue.retain(|name| name.contains("Solution"));
        }
        let mut numbers: HashMap<&str, usize> = queue.iter().copied().zip(0..).collect();
        let mut code = self.llvm.lines().filter(|line| line.starts_with("module asm")).join("\n");
        let mut done = 0;
        while let Some(name) = queue.get(done) {
            let mut rest = &definitions[name][..];
            while let Some((before, name, after)) = split_at_name(rest) {
                code += before;
                match definitions.get_key_value(name) {
                    Some((&name, _)) => {
                        let number = numbers.entry(name).or_insert_with(|| {
                            queue.push(name);
                            queue.len() - 1
                        });
                        code += &format!("@{number}");
                    }
                    None => code += name,
                }
                rest = after;
            }
            code += rest;
            done += 1;
        }
        code
    }

    /// The lines of the file, counted from 1, at which the program's functions start.
    pub fn function_lines(&self) -> BTreeSet<usize> {
        let file = format!(" = !DIFile(filename: \"{SOURCE}\"");
        let labels = self.llvm.lines().filter_map(|line| line.split_once(&file));
        let starts = labels.map(|(label, _)| format!(" file: {label}, line: ")).collect_vec();
        let functions = self.llvm.lines().filter(|line| line.contains("!DISubprogram("));
        let line_of = |(function, start): (&str, &String)| {
            function.split_once(start)?.1.split(',').next()?.parse().ok()
        };
        functions.cartesian_product(&starts).filter_map(line_of).collect()
    }

    /// Each function, global and type by its name, without comments and without the numbers of notes.
    fn definitions(&self) -> HashMap<&str, String> {
        let mut definitions = HashMap::new();
        let mut lines = self.llvm.lines().filter(|line| !line.starts_with(';'));
        while let Some(line) = lines.next() {
            let text = if line.starts_with("define ") {
                let body = [line].into_iter().chain(lines.by_ref().take_while(|&line| line != "}"));
                body.map(without_numbers_of_notes).join("\n")
            } else if line.starts_with(['@', '%']) {
                line.split(", !dbg ").take(1).collect()
            } else {
                continue;
            };
            let from_name = &line[line.find('@').filter(|_| !line.starts_with('%')).unwrap_or(0)..];
            definitions.extend(split_at_name(from_name).map(|(_, name, _)| (name, text)));
        }
        definitions
    }
}

/// The text before the first name such as `@main` or `%"Vec<u8>"`, that name, and the text after it.
fn split_at_name(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(['@', '%'])?);
    let length = match rest[1..].strip_prefix('"') {
        Some(quoted) => quoted.find(['"', '\n']).map_or(2, |end| end + 3),
        None => {
            1 + rest[1..]
                .bytes()
                .take_while(|byte| byte.is_ascii_alphanumeric() || b"-$._".contains(byte))
                .count()
        }
    };
    Some((before, &rest[..length], &rest[length..]))
}

/// Metadata such as `!12` and attributes such as `#3` are numbered in the order of the file.
fn without_numbers_of_notes(line: &str) -> String {
    let mut pieces = line.split_inclusive(['!', '#']);
    let first = pieces.next();
    first
        .into_iter()
        .chain(pieces.map(|piece| piece.trim_start_matches(char::is_numeric)))
        .collect()
}

/// `text` with spaces in each of `places`, so that every line and column stays. A panic names those.
pub fn blanked(text: &str, places: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for place in places {
        bytes[place].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
