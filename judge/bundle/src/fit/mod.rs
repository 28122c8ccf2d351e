//! Step 4: the form of the file. Its libraries give up their comments and then their blank space, only
//! as far as they must. The solution stays as it is.

pub mod header;
mod layout;

use crate::code::{range, Code};
use crate::fit::layout::Comments;
use crate::link::solution::Solution;
use crate::syntax::{words_in, Names};
use anyhow::{ensure, Result};
use itertools::Itertools;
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
    /// Why it is too large, if it is.
    excess: Option<String>,
    /// A limit that the user or a judge has set is a must. The usual one is only advice.
    must_fit: bool,
}

impl Form {
    pub fn fits(&self) -> bool {
        self.excess.is_none()
    }

    pub fn require_fit(&self, subject: &str, may_exceed: bool) -> Result<()> {
        if let Some(excess) = &self.excess {
            ensure!(may_exceed || !self.must_fit, "{subject} {excess}");
            say(format!("warning: {subject} {excess}"));
        }
        Ok(())
    }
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
        let Fitter { solution, header, judge, max_bytes } = *self;
        let limit = max_bytes.unwrap_or(judge.source_limit);
        let must_fit = max_bytes.is_some() || judge.is_named();
        let own = [header, &solution.code.text[..solution.length]].concat();
        // Most files are far below the usual limit, and a short one is easier to review.
        let first = if limit > ANY_JUDGE.source_limit { Commented } else { Indented };
        let mut styles = vec![
            (Compact, Compact),
            (Indented, Compact),
            (Indented, Indented),
            (Commented, Indented),
            (Commented, first),
        ];
        loop {
            let (of_users, of_core) = styles.pop().expect("the last style returns");
            let mut libraries = self.libraries(of_users)?;
            let start = own.clone() + &libraries.iter().map(|(_, text)| text).join("");
            let bfs_core =
                bfs_core.map_or(Ok(String::new()), |library| self.module(library, of_core))?;
            let size = judge.size_of(&start) + judge.size_of(&bfs_core);
            if size <= limit || styles.is_empty() {
                libraries.insert(0, ("the solution".into(), own));
                libraries
                    .extend((!bfs_core.is_empty()).then(|| ("bfs-core".into(), bfs_core.clone())));
                let excess = (size > limit).then(|| self.excess(size, limit, &libraries));
                return Ok(Form { start, bfs_core, excess, must_fit });
            }
        }
    }

    fn excess(&self, size: usize, limit: usize, shares: &[(String, String)]) -> String {
        let judge = self.judge;
        let unit = if judge.counts_characters { "characters" } else { "bytes" };
        let how = if judge.is_pasted { " when it is pasted" } else { "" };
        let who = match self.max_bytes {
            Some(_) => "--max-bytes allows".into(),
            None if judge.is_named() => format!("{} takes", judge.title),
            None => format!("{} take", judge.title),
        };
        let share = |(name, text): &(String, String)| {
            format!("{name} has {}", with_commas(judge.size_of(text)))
        };
        let [size, limit] = [size, limit].map(with_commas);
        format!(
            "has {size} {unit}{how}, and {who} only {limit}: {}",
            shares.iter().map(share).join(", ")
        )
    }

    /// The name and the text of each of the user's own libraries.
    fn libraries(&self, style: Style) -> Result<Vec<(String, String)>> {
        let Solution { code, syntax, length, .. } = self.solution;
        let spaced = layout::macros_that_show_spaces(syntax);
        let mut libraries = Vec::new();
        for item in &syntax.items {
            let (syn::Item::Mod(module), place) = (item, range(item)) else { continue };
            let text = match style {
                _ if place.start < *length => continue,
                Style::Commented => format!("{}\n", &code.text[place]),
                Style::Indented => layout::tidy(&code.text[place], Comments::Drop)?,
                Style::Compact => layout::compact(&code.text[place], &spaced)?,
            };
            libraries.push((module.ident.to_string(), format!("\n{text}")));
        }
        Ok(libraries)
    }

    fn module(&self, library: &Code, style: Style) -> Result<String> {
        let library = layout::with_short_visibilities(library, &words_in(&self.solution.syntax))?;
        let body = match style {
            Style::Commented => layout::tidy(&library.text, Comments::Keep)?,
            Style::Indented => {
                layout::tidy(&layout::with_glob_imports(&library)?.text, Comments::Drop)?
            }
            Style::Compact => {
                layout::compact(&layout::with_glob_imports(&library)?.text, &Names::new())?
            }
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
