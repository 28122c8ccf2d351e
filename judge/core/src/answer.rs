//! When an output counts as the expected answer.

use crate::text::{escaped, excerpt, lines};
use anyhow::{bail, ensure, Context, Result};
use itertools::{EitherOrBoth, Itertools};

#[derive(Clone, Copy, Debug)]
pub enum Comparison {
    /// Line by line. Blank space at the end of a line or of the text does not count.
    Lines,
    /// As testcase-ac compares: either every line end counts as a space, or one space before a line
    /// end does not count.
    TestcaseAc,
    /// As DMOJ compares: word by word within each line that is not blank.
    Dmoj,
    /// Word by word, as on Kattis.
    Tokens(TokenRules),
}

/// The flags of Kattis's default output validator.
#[derive(Clone, Copy, Debug, Default)]
pub struct TokenRules {
    pub is_case_sensitive: bool,
    pub is_space_sensitive: bool,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

/// How a user asks for answers to be compared: with flags, or in `metadata.yaml`.
#[derive(Clone, Copy, Default)]
pub struct CompareSettings {
    /// Word by word and in any letter case, or else line by line.
    pub by_tokens: Option<bool>,
    /// The absolute or relative error that a number may have.
    pub tolerance: Option<f64>,
}

impl CompareSettings {
    /// These settings, and those of `others` where these are silent.
    pub fn or(self, others: CompareSettings) -> CompareSettings {
        CompareSettings {
            by_tokens: self.by_tokens.or(others.by_tokens),
            tolerance: self.tolerance.or(others.tolerance),
        }
    }

    /// `None` if nothing is set.
    pub fn comparison(self) -> Option<Comparison> {
        let by_tokens = self.by_tokens == Some(true);
        if !by_tokens && self.tolerance.is_none() {
            return self.by_tokens.map(|_| Comparison::Lines);
        }
        Some(Comparison::Tokens(TokenRules::new(by_tokens, self.tolerance)))
    }
}

/// An error up to the last of these is small enough to suggest a tolerance.
const SUGGESTED_TOLERANCES: [f64; 5] = [1e-9, 1e-6, 1e-5, 1e-4, 1e-3];

impl Comparison {
    /// The first difference, if there is one that counts.
    pub fn difference(self, expected: &[u8], got: &[u8]) -> Option<String> {
        if expected == got {
            return None;
        }
        let (expected, got) = (&escaped(expected), &escaped(got));
        match self {
            Comparison::Lines => line_difference(expected, got, lines),
            Comparison::TestcaseAc if are_equal_for_testcase_ac(expected, got) => None,
            Comparison::TestcaseAc => line_difference(expected, got, lines)
                .or_else(|| line_difference(expected, got, |text| text.split('\n'))),
            Comparison::Dmoj => line_difference(&for_dmoj(expected), &for_dmoj(got), str::lines),
            Comparison::Tokens(rules) => rules.difference(expected, got),
        }
    }
}

fn for_dmoj(text: &str) -> String {
    let lines = text.split(['\n', '\r']).map(|line| tokens(line).join(" "));
    lines.filter(|line| !line.is_empty()).join("\n")
}

/// The setting that would accept `got`, if one would. It names the flag too if the command `has_flags`.
pub fn advice(expected: &[u8], got: &[u8], has_flags: bool) -> Option<String> {
    let (expected, got) = (&escaped(expected), &escaped(got));
    let accepts = |by_tokens: bool, tolerance: Option<f64>| {
        TokenRules::new(by_tokens, tolerance).difference(expected, got).is_none()
    };
    let advise = |what: &str, flag: &str, key: &str| {
        let flag = if has_flags { format!("use {flag}, or ") } else { String::new() };
        format!("; {what}\nif the judge accepts that, {flag}put `{key}` in metadata.yaml")
    };
    if accepts(true, None) {
        let what = if accepts(false, None) {
            "only blank space differs"
        } else {
            "only letter case differs"
        };
        return Some(advise(what, "--tokens", "compare: tokens"));
    }
    // A large whole number that is off by one has a tiny relative error, but is plainly wrong.
    let is_whole = |token: &str| !token.contains(['.', 'e', 'E']);
    let mut pairs = expected.split_whitespace().zip(got.split_whitespace());
    if pairs.any(|(wanted, other)| wanted != other && is_whole(wanted) && is_whole(other)) {
        return None;
    }
    let error = SUGGESTED_TOLERANCES.into_iter().find(|&error| accepts(false, Some(error)))?;
    let (flag, key) = (format!("--tolerance {error:e}"), format!("tolerance: {error:e}"));
    Some(advise("the numbers differ only by a tiny error", &flag, &key))
}

fn line_difference<'a, Lines: Iterator<Item = &'a str>>(
    expected: &'a str,
    got: &'a str,
    split: impl Fn(&'a str) -> Lines,
) -> Option<String> {
    first_difference("line", split(expected), split(got), str::eq)
}

fn are_equal_for_testcase_ac(expected: &str, got: &str) -> bool {
    // That site runs on Linux. On Windows, the same programs end their lines with CRLF.
    let [expected, got] = [expected, got]
        .map(|text| text.trim_end_matches(['\n', '\r', '\t', ' ']).replace("\r\n", "\n"));
    expected.replace('\n', " ") == got.replace('\n', " ")
        || expected.replace(" \n", "\n") == got.replace(" \n", "\n")
}

/// Checks an error that a number may have, relative to the answer.
pub fn relative_tolerance(error: f64) -> Result<f64> {
    ensure!(
        error < 1.0,
        "a relative tolerance of {error} would accept almost any number; write one such as 1e-6"
    );
    Ok(error)
}

impl TokenRules {
    pub const fn new(ignores_case: bool, tolerance: Option<f64>) -> TokenRules {
        TokenRules {
            is_case_sensitive: !ignores_case,
            is_space_sensitive: false,
            absolute_tolerance: tolerance,
            relative_tolerance: tolerance,
        }
    }

    /// These rules, changed by `flags` such as `float_tolerance 1e-6`.
    pub fn with_flags(mut self, flags: &[String]) -> Result<TokenRules> {
        let mut flags = flags.iter();
        while let Some(flag) = flags.next() {
            let mut tolerance = || {
                let number = flags.next().and_then(|text| number(text));
                number
                    .map(Some)
                    .with_context(|| format!("the validator flag {flag} needs a number"))
            };
            match flag.as_str() {
                "case_sensitive" => self.is_case_sensitive = true,
                "space_change_sensitive" => self.is_space_sensitive = true,
                "float_absolute_tolerance" => self.absolute_tolerance = tolerance()?,
                "float_relative_tolerance" => self.relative_tolerance = tolerance()?,
                "float_tolerance" => {
                    self.absolute_tolerance = tolerance()?;
                    self.relative_tolerance = self.absolute_tolerance;
                }
                _ => bail!("the default output validator has no flag {flag:?}"),
            }
        }
        self.relative_tolerance.map(relative_tolerance).transpose().and(Ok(self))
    }

    fn difference(self, expected: &str, got: &str) -> Option<String> {
        let matches = |expected: &str, got: &str| self.matches(expected, got);
        let difference = first_difference("token", tokens(expected), tokens(got), matches);
        if difference.is_some() || !self.is_space_sensitive {
            return difference;
        }
        let [expected, got] = [expected, got].map(|text| text.replace("\r\n", "\n"));
        first_difference("blank space", gaps(&expected), gaps(&got), str::eq)
    }

    fn matches(self, expected: &str, got: &str) -> bool {
        if expected == got || !self.is_case_sensitive && expected.eq_ignore_ascii_case(got) {
            return true;
        }
        let Some((expected, got)) = number(expected).zip(number(got)) else { return false };
        let error = (expected - got).abs();
        self.absolute_tolerance.is_some_and(|tolerance| error <= tolerance)
            || self.relative_tolerance.is_some_and(|tolerance| error <= tolerance * expected.abs())
    }
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|token| !token.is_empty())
}

/// As C's `isspace`.
fn is_space(letter: char) -> bool {
    matches!(letter, ' ' | '\t'..='\r')
}

/// The blank space before the first token, even if there is none, and after each token.
fn gaps(text: &str) -> impl Iterator<Item = &str> {
    let mut gaps = text.split(|letter| !is_space(letter));
    gaps.next().into_iter().chain(gaps.filter(|gap| !gap.is_empty()))
}

fn number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|number: &f64| number.is_finite())
}

fn first_difference<'a>(
    unit: &str,
    expected: impl Iterator<Item = &'a str>,
    got: impl Iterator<Item = &'a str>,
    are_equal: impl Fn(&str, &str) -> bool,
) -> Option<String> {
    let differs =
        |pair: &EitherOrBoth<&str>| !matches!(pair, EitherOrBoth::Both(a, b) if are_equal(a, b));
    let (index, pair) = expected.zip_longest(got).find_position(differs)?;
    let (expected, got) = pair.left_and_right();
    // In long lines, show the part where they differ.
    let same = expected
        .zip(got)
        .map_or(0, |(a, b)| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count());
    let skipped = if same < 180 { 0 } else { same - 20 };
    let quote = |part: Option<&str>| {
        let shown = |part: &str| excerpt(&String::from_iter(part.chars().skip(skipped).take(200)));
        part.map_or("nothing".into(), |part| format!("{:?}", shown(part)))
    };
    let from = if skipped > 0 { format!(", from column {}", skipped + 1) } else { String::new() };
    Some(format!("{unit} {}{from}: expected {}, got {}", index + 1, quote(expected), quote(got)))
}

#[test]
fn each_comparison_ignores_what_its_judge_does() {
    use Comparison::{Lines, TestcaseAc, Tokens};
    let ways = [Lines, TestcaseAc, Tokens(TokenRules::default())];
    let accepts = |got: &str| ways.map(|way| way.difference(b"a b\nc\n", got.as_bytes()).is_none());
    assert_eq!(accepts("a b \r\nc\n\n"), [true; 3]);
    assert_eq!(accepts("a\nb c"), [false, true, true]);
    assert_eq!(accepts("a \nb\nc"), [false, false, true]);
    assert_eq!(accepts("a b  \nc"), [true, false, true]);
    assert_eq!(accepts(" A  b\nc"), [false, false, true]);
    assert_eq!(accepts("ab\nc"), [false; 3]);
    assert!(TestcaseAc.difference(b"a  b", b"a \nb").is_none());
    assert!(ways.iter().all(|way| way.difference(b"\xe5", b"\xf6").is_some()));
    let on_dmoj = |got: &str| Comparison::Dmoj.difference(b"a b\nc\n", got.as_bytes()).is_none();
    assert_eq!(["\n a  b\r\n\nc", "a b c", "A b\nc"].map(on_dmoj), [true, false, false]);
    let long = Lines.difference(("0".repeat(999) + "1").as_bytes(), &[b'0'; 1000]).unwrap();
    assert!(long.starts_with("line 1, from column 980: ") && long.contains("01\""), "{long}");
}

#[test]
fn kattis_flags_change_what_counts() {
    for (flags, got, is_accepted) in [
        ("", "yes  100.0", true),
        ("", "Yes 100", false),
        ("case_sensitive", "yes 100.0\n", false),
        ("space_change_sensitive", "yes 100.0\r\n", true),
        ("space_change_sensitive", "Yes  100.0\n", false),
        ("space_change_sensitive", "Yes 100.0", false),
        ("float_absolute_tolerance 0.1", "Yes 1.0005e2", true),
        ("float_absolute_tolerance 0.1", "Yes 101", false),
        ("float_relative_tolerance 0.1", "Yes 109", true),
        ("float_tolerance 0.1", "Yes 111", false),
        ("float_tolerance 0.1", "Yes nan", false),
    ] {
        let words = flags.split_whitespace().map(String::from).collect_vec();
        let rules = TokenRules::default().with_flags(&words).unwrap();
        assert_eq!(rules.difference("Yes 100.0\n", got).is_none(), is_accepted, "{flags}: {got}");
    }
    assert!(TokenRules::default().with_flags(&["float_tolerance".into()]).is_err());
}

#[test]
fn a_near_miss_names_the_setting_that_accepts_it() {
    let advice = |expected: &str, got: &str| {
        advice(expected.as_bytes(), got.as_bytes(), true).unwrap_or_default()
    };
    assert!(advice("a b", "a\nb").contains("only blank space differs"));
    assert!(
        advice("YES", "Yes").contains("letter case")
            && advice("YES", "Yes").contains("compare: tokens")
    );
    assert!(advice("7 0.333333", "7 0.3333333333")
        .contains("--tolerance 1e-6, or put `tolerance: 1e-6`"));
    assert_eq!([advice("1000000000", "1000000001"), advice("0.5", "0.6")], ["", ""]);
}
