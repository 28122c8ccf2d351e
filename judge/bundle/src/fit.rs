//! The library's module at the end of the file. It gives up its comments, its layout, its inner
//! modules and then its private names, only as far as it must.

use crate::code::{range, replacement, Code};
use crate::flatten::flatten;
use crate::layout::{self, Comments};
use crate::library::index::NamesFromStd;
use crate::packages::LIBRARY;
use crate::shorten::shorten;
use crate::solution::Solution;
use crate::syntax::{ends_with_separator, starts_macro_call, walk, words_in, Names};
use anyhow::Result;
use judge_core::judges::{Judge, ANY_JUDGE};
use quote::ToTokens;

/// A line without layout ends at the first item after this many bytes.
const LINE_BYTES: usize = 160;
const LONG_LINE_BYTES: usize = 2000;

pub struct Fitter<'a> {
    pub solution: &'a Solution,
    /// All of the file that comes before the library.
    pub start: &'a str,
    pub judge: &'a Judge,
    pub limit: usize,
}

impl Fitter<'_> {
    /// The size of the whole file with `module`, as the judge counts it.
    pub fn size_with(&self, module: &str) -> usize {
        self.judge.size_of(self.start) + self.judge.size_of(module)
    }

    pub fn fits(&self, module: &str) -> bool {
        self.size_with(module) <= self.limit
    }

    /// The most readable form that fits, or else the smallest that has the library's own modules.
    pub fn with_real_names(&self, library: &Code) -> Result<String> {
        let library = self.prepared(library)?;
        let with_layout = |library: &Code, comments: Comments| {
            layout::tidy(&library.text, comments).map(|text| module("bfs_core", &text))
        };
        // Most files are far below the usual limit, and a short one is easier to review.
        if self.limit > ANY_JUDGE.source_limit {
            let commented = with_layout(&library, Comments::Keep)?;
            if self.fits(&commented) {
                return Ok(commented);
            }
        }
        let with_globs = layout::with_glob_imports(&library)?;
        let library = if with_globs.text.len() < library.text.len() { with_globs } else { library };
        let plain = with_layout(&library, Comments::Drop)?;
        if self.fits(&plain) {
            return Ok(plain);
        }
        let compact = without_layout("bfs_core", &library, LINE_BYTES)?;
        if self.fits(&compact) {
            return Ok(compact);
        }
        in_long_lines(&library)
    }

    pub fn with_globs(&self, library: &Code) -> Result<Code> {
        layout::with_glob_imports(&self.prepared(library)?)
    }

    pub fn without_modules(&self, library: &Code) -> Result<Code> {
        flatten(&self.with_std_macros(library)?, &words_in(&self.solution.syntax))
    }

    /// Each module of `library` must see all that is at its top.
    pub fn with_short_names(&self, library: &Code, from_std: &NamesFromStd) -> Result<String> {
        let short = shorten(library, from_std, &words_in(&self.solution.syntax))?;
        // The module's own name is in many paths, so it gets a short one too.
        let short = Code::new(short.text.replace(LIBRARY, "crate::_b"));
        Ok(without_layout("_b", &short, LONG_LINE_BYTES)? + "use _b as bfs_core;\n")
    }

    /// The form that changes the least, whatever its size.
    pub fn as_written(&self, library: &Code) -> Result<String> {
        Ok(module("bfs_core", &self.with_std_macros(library)?.text))
    }

    fn prepared(&self, library: &Code) -> Result<Code> {
        let in_solution = words_in(&self.solution.syntax);
        layout::with_short_visibilities(&self.with_std_macros(library)?, &in_solution)
    }

    /// The solution's macros come first in the file, and could hide those of std.
    fn with_std_macros(&self, library: &Code) -> Result<Code> {
        let names = self.solution.macros().into_iter().filter_map(|rules| rules.ident);
        let is_from_std = |name: &String| !library.text.contains(&format!("macro_rules! {name} "));
        let hidden: Names = names.map(|name| name.to_string()).filter(is_from_std).collect();
        let mut edits = Vec::new();
        if !hidden.is_empty() {
            walk(library.parse()?.to_token_stream(), &mut |before, token, after| {
                let is_plain_call = starts_macro_call(after) && !ends_with_separator(before);
                if is_plain_call && hidden.contains(&token.to_string()) {
                    edits.push(replacement(range(token), format!("std::{token}")));
                }
            });
        }
        Ok(library.edited(edits))
    }
}

pub fn in_long_lines(library: &Code) -> Result<String> {
    without_layout("bfs_core", library, LONG_LINE_BYTES)
}

fn without_layout(name: &str, library: &Code, line_bytes: usize) -> Result<String> {
    Ok(module(name, &layout::compact(&layout::with_joined_imports(library)?.text, line_bytes)?))
}

fn module(name: &str, body: &str) -> String {
    let comment = "// The parts of the bfs-core library that the solution uses.";
    let attributes = "#[rustfmt::skip]\n#[allow(nonstandard_style, unused)]";
    format!("\n{comment}\n{attributes}\nmod {name} {{\n{body}}}\n")
}
