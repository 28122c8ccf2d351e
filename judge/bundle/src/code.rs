//! Source text, edited where the parser points. Text keeps comments; a syntax tree would not.

use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;
use judge_core::build::origins::{self, Origins};
use proc_macro2::{TokenStream, TokenTree};
use std::cmp::Reverse;
use std::ops::Range;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;

/// The parser calls itself for each pair of brackets.
const MOST_BRACKETS: usize = 256;

/// Text that remembers which file and line each part of it came from.
#[derive(Clone, Default)]
pub struct Code {
    pub text: String,
    /// In order. Each holds up to the start of the next.
    origins: Vec<Origin>,
}

#[derive(Clone)]
struct Origin {
    /// A byte of the text.
    start: usize,
    file: PathBuf,
    line: usize,
}

/// A range of bytes, and what takes its place.
pub type Edit = (Range<usize>, Code);

pub fn range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

pub fn replacement(range: Range<usize>, text: impl Into<String>) -> Edit {
    (range, Code::new(text))
}

pub fn insertion(at: usize, text: impl Into<String>) -> Edit {
    replacement(at..at, text)
}

impl Code {
    /// Text that the bundler makes up.
    pub fn new(text: impl Into<String>) -> Code {
        Code { text: text.into(), origins: Vec::new() }
    }

    pub fn from_file(file: &Path, text: String) -> Code {
        Code { text, origins: vec![Origin { start: 0, file: file.into(), line: 1 }] }
    }

    pub fn parse(&self) -> Result<syn::File> {
        self.require_shallow()?;
        syn::parse_file(&self.text)
            .map_err(|error| anyhow!("{}: {error}", self.place(error.span().byte_range().start)))
    }

    fn require_shallow(&self) -> Result<()> {
        // Few texts have so many brackets open, even if those in strings are counted.
        let change =
            |byte: u8| isize::from(b"([{".contains(&byte)) - isize::from(b")]}".contains(&byte));
        let mut open = 0;
        if self.text.bytes().all(|byte| {
            open = (open + change(byte)).max(0);
            open <= MOST_BRACKETS as isize
        }) {
            return Ok(());
        }
        let mut groups = vec![(self.text.parse::<TokenStream>().unwrap_or_default(), 0)];
        while let Some((tokens, depth)) = groups.pop() {
            for token in tokens {
                let TokenTree::Group(group) = token else { continue };
                ensure!(
                    depth < MOST_BRACKETS,
                    "{}: brackets are nested more than {MOST_BRACKETS} deep",
                    self.place(group.span().byte_range().start)
                );
                groups.push((group.stream(), depth + 1));
            }
        }
        Ok(())
    }

    /// The files that it came from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.origins.iter().map(|origin| origin.file.as_path()).unique()
    }

    /// Where `byte` came from, as `FILE:LINE`.
    pub fn place(&self, byte: usize) -> String {
        match self.origin_of(byte) {
            Some(Origin { file, line, .. }) => format!("{}:{line}", file.display()),
            None => "the bundle".into(),
        }
    }

    pub fn origins_of_lines(&self) -> Origins {
        let line_ends = Vec::from_iter(self.text.match_indices('\n').map(|(at, _)| at));
        let of_line = |Origin { start, file, line }: &Origin| origins::Origin {
            line: line_ends.partition_point(|end| end < start) + 1,
            file: file.clone(),
            line_in_file: *line,
        };
        Origins(self.origins.iter().map(of_line).collect())
    }

    pub fn file_at(&self, byte: usize) -> Option<PathBuf> {
        self.origin_of(byte).map(|origin| origin.file)
    }

    pub fn append(&mut self, other: &Code) {
        self.append_part(other, 0..other.text.len());
    }

    pub fn between(&self, before: &str, after: &str) -> Code {
        self.edited(vec![insertion(0, before), insertion(self.text.len(), after)])
    }

    /// Applies `edits`. One that lies inside another is dropped.
    pub fn edited(&self, mut edits: Vec<Edit>) -> Code {
        edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let mut edited = Code::default();
        let mut done = 0;
        for (range, new) in edits {
            if range.start >= done {
                edited.append_part(self, done..range.start);
                edited.append(&new);
                done = range.end;
            }
        }
        edited.append_part(self, done..self.text.len());
        edited
    }

    /// Removes `range` and the comma after it. If it has its lines to itself, they go too, and so
    /// does the comment above them.
    pub fn removal(&self, range: Range<usize>) -> Edit {
        let text = &self.text;
        let mut before = text[..range.start].trim_end_matches([' ', '\t']);
        let after = text[range.end..].trim_start_matches([' ', '\t', ',']);
        let end = text.len() - after.len();
        let starts_line = before.is_empty() || before.ends_with('\n');
        if !(starts_line && after.starts_with('\n')) {
            return replacement(range.start..end, "");
        }
        let is_comment = |line: &&str| line.trim_start().starts_with("// ") && !line.contains('"');
        while let Some(comment) = before.split_inclusive('\n').next_back().filter(is_comment) {
            before = &before[..before.len() - comment.len()];
        }
        replacement(before.len()..end + 1, "")
    }

    fn origin_of(&self, byte: usize) -> Option<Origin> {
        let origin =
            self.origins[..self.origins.partition_point(|origin| origin.start <= byte)].last()?;
        let line_ends = self.text.get(origin.start..byte)?.matches('\n').count();
        Some(Origin { start: byte, file: origin.file.clone(), line: origin.line + line_ends })
    }

    fn append_part(&mut self, other: &Code, part: Range<usize>) {
        let [first, end] = [part.start, part.end]
            .map(|byte| other.origins.partition_point(|origin| origin.start < byte));
        let inside = other.origins[first..end].iter().cloned();
        for origin in other.origin_of(part.start).into_iter().chain(inside) {
            let start = self.text.len() + origin.start - part.start;
            self.origins.push(Origin { start, ..origin });
        }
        self.text += &other.text[part];
    }
}
