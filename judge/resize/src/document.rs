//! An input as lines of tokens.

use itertools::Itertools;
use std::ops::Range;

/// Only this many lines are searched for counts, and only lines this short.
const MOST_HEADERS: usize = 12;
pub const LONGEST_HEADER: usize = 8;

pub type Token = Vec<u8>;

#[derive(Clone)]
pub struct Document {
    pub lines: Vec<Vec<Token>>,
}

/// A number that may announce how many of something follow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count {
    pub line: usize,
    pub token: usize,
    pub value: usize,
}

/// What the cells of a row are.
#[derive(Clone, Copy, PartialEq)]
pub enum Cells {
    Tokens,
    /// The row is one token.
    Characters,
}

pub fn number(token: &[u8]) -> Option<i128> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

impl Document {
    pub fn parse(input: &[u8]) -> Document {
        let lines = input.strip_suffix(b"\n").unwrap_or(input).split(|&byte| byte == b'\n');
        let tokens = |line: &[u8]| line.split(|&byte| byte == b' ').map(Token::from).collect();
        Document { lines: lines.map(tokens).collect() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for line in &self.lines {
            bytes.extend(line.join(&b' '));
            bytes.push(b'\n');
        }
        bytes
    }

    pub fn set(&mut self, line: usize, token: usize, value: impl ToString) {
        self.lines[line][token] = value.to_string().into_bytes();
    }

    /// The number of cells in a line, and what they are.
    pub fn width(&self, line: usize) -> (usize, Cells) {
        match &self.lines[line][..] {
            [only] => (only.len(), Cells::Characters),
            tokens => (tokens.len(), Cells::Tokens),
        }
    }

    pub fn is_numeric(&self, line: usize) -> bool {
        self.lines[line].iter().all(|token| number(token).is_some())
    }

    /// The lines that start the text, or that look different from the line before.
    pub fn section_starts(&self) -> impl Iterator<Item = usize> + '_ {
        let looks = |line: usize| (self.lines[line].len(), self.is_numeric(line));
        (0..self.lines.len()).filter(move |&line| line < 3 || looks(line) != looks(line - 1))
    }

    pub fn counts(&self) -> Vec<Count> {
        let headers =
            self.section_starts().filter(|&line| self.lines[line].len() <= LONGEST_HEADER);
        headers
            .filter(|&line| !self.counts_in(line).is_empty())
            .take(MOST_HEADERS)
            .flat_map(|line| self.counts_in(line))
            .collect()
    }

    /// A number that is alone on the first line.
    pub fn case_count(&self) -> Option<Count> {
        self.counts_in(0).pop().filter(|_| self.lines[0].len() == 1)
    }

    pub fn counts_in(&self, line: usize) -> Vec<Count> {
        let count = |(token, text): (usize, &Token)| {
            // `007` is a row of cells.
            let value = number(text).filter(|value| value.to_string().as_bytes() == text)?;
            Some(Count { line, token, value: value.try_into().ok()? })
        };
        self.lines[line].iter().enumerate().filter_map(count).collect()
    }

    /// Whether `lines` exist and have equally many tokens.
    pub fn is_list(&self, lines: Range<usize>) -> bool {
        !lines.is_empty()
            && self.lines.get(lines).is_some_and(|lines| lines.iter().map(Vec::len).all_equal())
    }

    /// Whether `lines` exist and have equally many cells.
    pub fn is_grid(&self, lines: Range<usize>) -> bool {
        self.is_list(lines.clone()) && lines.map(|line| self.width(line)).all_equal()
    }
}
