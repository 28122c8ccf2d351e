//! The form of the file. Its libraries give up their comments and then their blank space, only as far
//! as they must. The solution stays as it is.

pub mod header;
mod layout;

use crate::code::Code;
use crate::fit::layout::Comments;
use crate::link::solution::Solution;
use crate::syntax::words_in;
use anyhow::{ensure, Result};
use judge_core::judges::{Judge, ANY_JUDGE};
use judge_core::text::say;

pub struct Fitter<'a> {
    pub solution: &'a Solution,
    pub header: &'a str,
    pub judge: &'a Judge,
    /// The largest file that is wanted, if not the judge's limit.
    pub max_bytes: Option<usize>,
}

/// A whole file, which ends with the module `bfs_core` if it needs that.
pub struct Form {
    pub start: String,
    pub bfs_core: String,
}

#[derive(Clone, Copy)]
enum Style {
    Commented,
    Indented,
    Compact,
}

impl Fitter<'_> {
    /// The most readable form that fits, or else the smallest.
    pub fn best_form(&self, bfs_core: Option<&Code>) -> Result<Form> {
        use Style::*;
        let mut form = Form { start: String::new(), bfs_core: String::new() };
        // Most files are far below the usual limit, and a short one is easier to review.
        let first = if self.limit() > ANY_JUDGE.source_limit { Commented } else { Indented };
        for (of_users, of_core) in [
            (Commented, first),
            (Commented, Indented),
            (Indented, Indented),
            (Indented, Compact),
            (Compact, Compact),
        ] {
            form.start = self.start(of_users)?;
            form.bfs_core =
                bfs_core.map_or(Ok(String::new()), |library| self.module(library, of_core))?;
            if self.size_of(&form) <= self.limit() {
                break;
            }
        }
        Ok(form)
    }

    /// A limit that the user or a judge has set is a must. The usual one is only advice.
    pub fn require_fit(&self, subject: &str, form: &Form) -> Result<()> {
        if self.size_of(form) <= self.limit() {
            return Ok(());
        }
        let judge = self.judge;
        let unit = if judge.counts_characters { "characters" } else { "bytes" };
        let how = if judge.is_pasted { " when it is pasted" } else { "" };
        let who = match self.max_bytes {
            Some(_) => "--max-bytes allows".into(),
            None if judge.is_named() => format!("{} takes", judge.title),
            None => format!("{} take", judge.title),
        };
        let [size, limit] = [self.size_of(form), self.limit()].map(with_commas);
        let excess = format!("{subject} has {size} {unit}{how}, and {who} only {limit}");
        ensure!(self.max_bytes.is_none() && !judge.is_named(), excess);
        say(format!("warning: {excess}"));
        Ok(())
    }

    fn limit(&self) -> usize {
        self.max_bytes.unwrap_or(self.judge.source_limit)
    }

    fn size_of(&self, form: &Form) -> usize {
        self.judge.size_of(&form.start) + self.judge.size_of(&form.bfs_core)
    }

    fn start(&self, style: Style) -> Result<String> {
        let (solution, libraries) = self.solution.code.text.split_at(self.solution.length);
        let libraries = match style {
            Style::Commented => libraries.into(),
            // `stringify!` shows whether there was a space.
            Style::Compact if !libraries.contains("stringify") => {
                format!("\n{}", layout::compact(libraries)?)
            }
            _ => format!("\n{}", layout::tidy(libraries, Comments::Drop)?),
        };
        Ok([self.header, solution, if libraries.trim().is_empty() { "" } else { &libraries }]
            .concat())
    }

    fn module(&self, library: &Code, style: Style) -> Result<String> {
        let library = layout::with_short_visibilities(library, &words_in(&self.solution.syntax))?;
        let body = match style {
            Style::Commented => layout::tidy(&library.text, Comments::Keep)?,
            Style::Indented => {
                layout::tidy(&layout::with_glob_imports(&library)?.text, Comments::Drop)?
            }
            Style::Compact => layout::compact(&layout::with_glob_imports(&library)?.text)?,
        };
        let comment = "// The parts of the bfs-core library that the solution uses.";
        Ok(format!("\n{comment}\n#[rustfmt::skip]\n#[allow(unused)]\nmod bfs_core {{\n{body}}}\n"))
    }
}

fn with_commas(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
