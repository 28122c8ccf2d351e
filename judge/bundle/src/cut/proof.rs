//! Whether two files build to the same program.
//!
//! It compares LLVM's code before optimisation, which needs no linker. A cut changes the hashes in
//! rustc's names, and so their order. So the *normal form* of a program has no names: its code is read
//! from `main` on, and each name gets a number when it is first met.

use crate::rustc::{Messages, Rustc, SOURCE};
use anyhow::Result;
use itertools::Itertools;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// With no passes, LLVM inlines nothing, and so it puts no function's name into a label.
const FLAGS: &str = "--emit=llvm-ir=program.ll -Copt-level=0 -Cno-prepopulate-passes \
    -Cdebug-assertions=off -Ccodegen-units=1 -Cdebuginfo=line-tables-only";

/// What rustc has made of a file. It is empty if there were errors.
pub struct Program {
    llvm: String,
}

impl Program {
    pub fn of(text: &str, rustc: &Rustc, flags: &[&str]) -> Result<(Program, Messages)> {
        let folder = tempfile::tempdir()?;
        let flags = FLAGS.split(' ').chain(flags.iter().copied()).collect_vec();
        let messages = rustc.run(folder.path(), text, &flags)?;
        let llvm = match messages.errors.is_empty() {
            true => std::fs::read_to_string(folder.path().join("program.ll"))?,
            false => String::new(),
        };
        Ok((Program { llvm }, messages))
    }

    /// All the code that can run, in a form that two builds of one program share.
    pub fn normal_form(&self) -> String {
        let definitions = self.definitions();
        let is_private = |line: &str| line.contains(" internal ") || line.contains(" private ");
        let entries = definitions.iter().filter(|(_, lines)| !is_private(lines[0]));
        let names = entries.map(|(&name, _)| name).filter(|name| name.starts_with('@'));
        let mut queue = names.sorted().collect_vec();
        // With no `main`, all that is public is an entry, but a judge calls only `Solution`.
        if !queue.contains(&"@main") && queue.iter().any(|name| name.contains("Solution")) {
            queue.retain(|name| name.contains("Solution"));
        }
        let mut numbers: HashMap<&str, usize> = queue.iter().copied().zip(0..).collect();
        let mut form = self.llvm.lines().filter(|line| line.starts_with("module asm")).join("\n");
        let mut done = 0;
        while let Some(name) = queue.get(done) {
            for token in definitions[name].iter().flat_map(|line| tokens(line)) {
                if token.starts_with(['!', '#']) {
                    // Notes and attributes are numbered in the order of the file, and do not run.
                } else if token.starts_with(['@', '%']) && definitions.contains_key(token) {
                    let number = numbers.entry(token).or_insert_with(|| {
                        queue.push(token);
                        queue.len() - 1
                    });
                    form += &format!("@{number}");
                } else {
                    form += token;
                }
            }
            done += 1;
        }
        form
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

    /// The lines of each function, global and type, by its name.
    fn definitions(&self) -> HashMap<&str, Vec<&str>> {
        let mut definitions = HashMap::new();
        let mut lines = self.llvm.lines().filter(|line| !line.starts_with(';'));
        while let Some(first) = lines.next() {
            let mut body = vec![first];
            if first.starts_with("define ") {
                body.extend(lines.by_ref().take_while(|&line| line != "}"));
                definitions
                    .extend(tokens(first).find(|token| token.starts_with('@')).zip(Some(body)));
            } else if first.starts_with(['@', '%']) {
                definitions.extend(tokens(first).next().zip(Some(body)));
            }
        }
        definitions
    }
}

/// The pieces of a line. A name such as `@main`, `%"Vec<u8>"` or `!12` is one, and so is a string.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"-$._".contains(byte);
        let up_to_quote = |start: usize| line[start..].find('"').map(|end| start + end + 1);
        let length = match line.as_bytes() {
            [] => return None,
            [b'"', ..] => up_to_quote(1),
            [b'@' | b'%' | b'!', b'"', ..] => up_to_quote(2),
            [b'@' | b'%' | b'!' | b'#', rest @ ..] => {
                rest.iter().position(|byte| !is_in_name(byte)).map(|end| end + 1)
            }
            other => other.iter().position(|byte| matches!(byte, b'@' | b'%' | b'!' | b'#' | b'"')),
        };
        let token;
        (token, line) = line.split_at(length.unwrap_or(line.len()));
        Some(token)
    })
}

/// `text` with spaces in each of `places`, so that every line and column stays. A panic names those.
pub fn blanked(text: &str, places: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for place in places {
        bytes[place].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
