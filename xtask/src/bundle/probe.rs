//! Asks rustc which parts of the library a solution leaves unused.

use super::code::{range, replacement, Code};
use super::rustc::{crate_type, rustc};
use super::solution::Solution;
use super::syntax::{is_word, walk};
use anyhow::{ensure, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenTree};
use quote::ToTokens;
use std::fs;
use std::ops::Range;
use tempfile::TempDir;

const SOLUTION_FILE: &str = "solution.rs";
const LIBRARY_FILE: &str = "bfs_core.rs";

/// Code for one CPU is hidden from rustc, so that a bundle is the same on every machine. The two
/// texts have one length, so no byte moves.
const FOR_ONE_CPU: &str = "#[cfg(target_arch";
const FOR_NO_CPU: &str = "#[cfg(hidden_arch";

pub struct Probe {
    folder: TempDir,
    solution: Code,
    has_main: bool,
}

/// What rustc says of one text of the library.
pub struct Report {
    /// The places of the names that are never used, and of the imports that are not needed.
    unused: Vec<Range<usize>>,
    pub errors: Vec<Diagnostic>,
}

impl Report {
    pub fn is_unused(&self, place: &Range<usize>) -> bool {
        self.unused.iter().any(|unused| unused.contains(&place.start))
    }
}

impl Probe {
    pub fn new(solution: &Solution, has_library: bool) -> Result<Probe> {
        let mut end = solution.judges_part().to_owned();
        if has_library {
            end += "\n#[warn(dead_code, unused_imports)]\nmod bfs_core;\n";
        }
        let code = all_alive_and_none_exported(solution).between("", &end);
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join(SOLUTION_FILE), &code.text)?;
        Ok(Probe { folder, solution: code, has_main: solution.has_main() })
    }

    pub fn check(&self, library: &Code) -> Result<Report> {
        let hidden = library.text.replace(FOR_ONE_CPU, FOR_NO_CPU);
        fs::write(self.folder.path().join(LIBRARY_FILE), hidden)?;
        let flags = ["--edition=2021", "--emit=metadata", "--error-format=json", "-Adead_code"];
        let arguments = [&flags[..], &[crate_type(self.has_main), SOLUTION_FILE]].concat();
        let done = rustc(self.folder.path(), &arguments)?;
        let messages = String::from_utf8_lossy(&done.stderr);
        let diagnostics = messages.lines().flat_map(serde_json::from_str::<Diagnostic>);
        let (errors, warnings): (Vec<_>, Vec<_>) = diagnostics
            .filter(|diagnostic| !diagnostic.spans.is_empty())
            .partition(|diagnostic| diagnostic.level == DiagnosticLevel::Error);
        ensure!(done.status.success() || !errors.is_empty(), "rustc fails:\n{messages}");
        Ok(Report { unused: warnings.iter().flat_map(unused_places).collect(), errors })
    }

    /// Fails with the errors of `report`, each at its line in the user's own files.
    pub fn require_success(&self, report: &Report) -> Result<()> {
        let errors = report.errors.iter().map(|error| self.describe(error)).join("\n");
        ensure!(errors.is_empty(), "it does not compile as one file:\n{errors}");
        Ok(())
    }

    fn describe(&self, error: &Diagnostic) -> String {
        let Some(span) = error.spans.iter().filter(|span| span.is_primary).find_map(in_solution)
        else {
            return error.rendered.clone().unwrap_or_default();
        };
        let place = self.solution.place(span.byte_start as usize);
        let label = span.label.as_ref().map_or(String::new(), |label| format!(": {label}"));
        let notes = error.children.iter().map(|note| format!("\n    {}", note.message)).join("");
        format!("{place}: {}{label}{notes}", error.message)
    }
}

/// `span` or, if it is in a macro of std, the place where the solution calls that.
fn in_solution(span: &DiagnosticSpan) -> Option<&DiagnosticSpan> {
    if span.file_name == SOLUTION_FILE {
        return Some(span);
    }
    in_solution(&span.expansion.as_ref()?.span)
}

fn unused_places(warning: &Diagnostic) -> Vec<Range<usize>> {
    let lint = warning.code.as_ref().map_or("", |lint| &lint.code);
    let is_about_use = ["dead_code", "unused_imports"].contains(&lint);
    let is_wanted =
        |span: &&DiagnosticSpan| is_about_use && span.is_primary && span.file_name == LIBRARY_FILE;
    let spans = warning.spans.iter().filter(is_wanted);
    spans.map(|span| span.byte_start as usize..span.byte_end as usize).collect()
}

/// The solution is bundled whole, so even its unused items must keep what they use. rustc takes an
/// item as used if it allows `dead_code`. But an exported item would also keep every method of each
/// type that it mentions.
fn all_alive_and_none_exported(solution: &Solution) -> Code {
    let mut edits = Vec::new();
    walk(solution.syntax.to_token_stream(), &mut |before, token, after| {
        let has_arguments = matches!(after.first(),
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis);
        let is_lint_level = ["warn", "deny", "forbid"].iter().any(|level| is_word(token, level));
        if is_word(token, "pub") && !has_arguments {
            edits.push(replacement(range(token), "pub(crate)"));
        } else if is_lint_level && before.is_empty() && has_arguments {
            let is_attribute = solution.code.text[..range(token).start].ends_with('[');
            edits.extend(is_attribute.then(|| replacement(range(token), "allow")));
        }
    });
    solution.code.edited(edits)
}
