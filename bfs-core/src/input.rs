//! Numbers from a stream of text, and errors that name their place.

use super::error::refusal;
use super::lines::{is_line_end, Lines};
use super::{Error, Size};
use std::io::Read;
use std::ops::RangeInclusive;

const SIDE_RANGE: RangeInclusive<usize> = 1..=30_000;

/// A streaming reader of problem input, in the forms that people bring it.
///
/// It takes any line ends, UTF-8 or marked UTF-16, and blank lines. Blank space, commas and
/// semicolons part numbers and cells. Lines above the first one that is made only of numbers are
/// skipped with a warning. It waits for no more input than the line that it needs.
///
/// ```
/// use bfs_core::{Input, Size};
///
/// let mut input = Input::new("Example\r\n3, 4\r\n9\r\n".as_bytes())?;
/// assert_eq!(input.size()?, Size::new(3, 4));
/// let error = input.number("a row", 1..=3).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 3, column 1: expected a row from 1 to 3, found "9""#);
/// # Ok::<(), bfs_core::Error>(())
/// ```
pub struct Input<'a> {
    pub(super) lines: Lines<'a>,
    /// The current line, where the last thing read from it began, and where it ended.
    pub(super) line: String,
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) started: bool,
    warnings: Vec<String>,
}

pub fn is_separator(letter: char) -> bool {
    let zero_width = matches!(letter, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}');
    letter.is_whitespace() || zero_width || matches!(letter, ',' | ';')
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The start of `text`, fit for a message.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("{start:?}{}", if start == text { "" } else { "..." })
}

impl<'a> Input<'a> {
    /// Starts to read `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Result<Self, Error> {
        let (lines, line) = (Lines::new(source)?, String::new());
        Ok(Input { lines, line, from: 0, to: 0, started: false, warnings: Vec::new() })
    }

    /// Reads the next number, on this line or a later one. `what` names it in an error.
    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize, Error> {
        self.skip_titles()?;
        if !self.next_word() && self.next_line()? {
            self.next_word();
        }
        let number = self.line[self.from..self.to].parse().ok();
        number.filter(|n| range.contains(n)).ok_or_else(|| {
            let expected = format!("{what} from {} to {}", range.start(), range.end());
            self.error(&expected, &self.found())
        })
    }

    /// Reads a height and then a width, each from 1 to 30,000.
    pub fn size(&mut self) -> Result<Size, Error> {
        let rows = self.number("a height", SIDE_RANGE)?;
        Ok(Size::new(rows, self.number("a width", SIDE_RANGE)?))
    }

    /// Reads a width and then a height, each from 1 to 30,000.
    pub fn size_width_first(&mut self) -> Result<Size, Error> {
        let cols = self.number("a width", SIDE_RANGE)?;
        Ok(Size::new(self.number("a height", SIDE_RANGE)?, cols))
    }

    /// Call it first: reads the number of cases if the first line is one number, or else gives 1.
    pub fn case_count(&mut self) -> Result<usize, Error> {
        self.skip_titles()?;
        if self.words().count() != 1 {
            return Ok(1);
        }
        self.number("a number of cases", 0..=usize::MAX)
    }

    /// An error at the number that was read last.
    pub fn error(&self, expected: &str, found: &str) -> Error {
        let column = format!(", column {}", self.line[..self.from].chars().count() + 1);
        refusal(self.lines.number, if self.from < self.to { &column } else { "" }, expected, found)
    }

    /// Notes a warning about the line that was read last.
    pub fn warn(&mut self, message: &str) {
        self.warnings.push(format!("line {}: {message}", self.lines.number));
    }

    /// Reads on to see whether anything is left over, and gives all the warnings.
    pub fn finish(mut self) -> Vec<String> {
        if self.next_word() || self.next_line().unwrap_or(true) {
            self.warn("ignored the text after the last case");
        }
        self.warnings
    }

    fn skip_titles(&mut self) -> Result<(), Error> {
        if std::mem::replace(&mut self.started, true) {
            return Ok(());
        }
        let mut title = None;
        while self.next_line()? && !self.words().all(is_number) {
            title.get_or_insert_with(|| (self.lines.number, quote(&self.line)));
        }
        if let Some((first, text)) = title {
            if self.line.is_empty() {
                return Err(refusal(first, "", "a size line of numbers only", &text));
            }
            let next = self.lines.number;
            self.warnings.push(format!("line {first}: ignored the text above line {next}"));
        }
        Ok(())
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.line[self.to..].split(is_separator).filter(|word| !word.is_empty())
    }

    pub(super) fn found(&self) -> String {
        match &self.line[self.from..self.to] {
            "" => "the end of the input".into(),
            word => quote(word),
        }
    }

    /// Moves to the next word of this line, and tells whether there is one.
    pub(super) fn next_word(&mut self) -> bool {
        let rest = self.line[self.to..].trim_start_matches(is_separator);
        self.from = self.line.len() - rest.len();
        self.to = self.from + rest.find(is_separator).unwrap_or(rest.len());
        self.from < self.to
    }

    /// Moves to the next line that is not blank, and tells whether there is one.
    ///
    /// A byte-order mark takes no column, and Ctrl-Z closes old DOS files.
    pub(super) fn next_line(&mut self) -> Result<bool, Error> {
        (self.from, self.to) = (0, 0);
        loop {
            self.line.clear();
            let lines = self.lines.peek()?;
            let Some(length) = lines.iter().position(is_line_end) else { return Ok(false) };
            let text = String::from_utf8_lossy(&lines[..length]);
            self.line += text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
            self.lines.start += length;
            if !self.line.chars().all(is_separator) {
                return Ok(true);
            }
        }
    }
}
