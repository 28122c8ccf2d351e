//! A statement from a message of the browser extension Competitive Companion.

use super::files::{Sample, Statement};
use itertools::Itertools;
use judge_core::answer::{CompareSettings, Comparison};
use judge_core::judges::Judge;
use judge_core::metadata::{Metadata, NamedFiles};
use judge_core::name::{baekjoon_number, plain_file_name};
use serde::Deserialize;

/// This leaves room for a number after it.
const LONGEST_NAME: usize = 48;

const USUAL_IN_ADDRESSES: &str =
    "aspx cid contest contests do htm html id jsp no php pid show task tasks view";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    name: String,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Test>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
}

impl Page {
    pub fn baekjoon_number(&self) -> Option<&str> {
        let address = self.url.as_ref()?.split_once("://")?.1.trim_start_matches("www.");
        let rest = address.strip_prefix("acmicpc.net/problem/")?;
        baekjoon_number(rest.split(['/', '?', '#']).next()?).filter(|number| number.len() < 10)
    }

    /// A name for its crate, from the ASCII letters and digits of its judge's name and its own. If
    /// its own has no such letters, its address stands in.
    pub fn crate_name(&self) -> String {
        if let Some(number) = self.baekjoon_number() {
            return format!("boj{number}");
        }
        let judge = self.group.as_deref().and_then(|group| group.split(" - ").next());
        let has_letters = self.name.contains(|letter: char| letter.is_ascii_alphabetic());
        let title = self.name_in_address().filter(|_| !has_letters).unwrap_or(self.name.clone());
        let mut name = ascii_words(&format!("{} {title}", judge.unwrap_or_default()))
            .join("-")
            .to_ascii_lowercase();
        if !name.starts_with(|first: char| first.is_ascii_lowercase()) {
            name.insert_str(0, "problem-");
        }
        name.truncate(LONGEST_NAME);
        name.trim_end_matches('-').into()
    }

    /// The words of its address that tell it from other problems: `1000` in `/showproblem.php?pid=1000`.
    fn name_in_address(&self) -> Option<String> {
        let path = self.url.as_ref()?.split_once("://")?.1.split_once('/')?.1;
        let is_usual = |word: &str| {
            USUAL_IN_ADDRESSES.split(' ').any(|usual| word.eq_ignore_ascii_case(usual))
                || word.contains("problem")
        };
        // A `%` and two digits stand for a byte of a letter that is not ASCII.
        let parts = path.split(['/', '?', '&', '=', '#']).filter(|part| !part.contains('%'));
        let words = parts.flat_map(ascii_words).filter(|word| !is_usual(word)).tail(3).join(" ");
        (!words.is_empty()).then_some(words)
    }

    /// Also returns notes on what the judge cannot do.
    pub fn statement(&self) -> (Statement, Vec<String>) {
        let mut notes = Vec::new();
        let is_interactive = self.interactive == Some(true);
        if is_interactive {
            notes.push(
                "it is an interactive problem: fill in interactor.py among its fixtures, and put a secret case in 1.in"
                    .into(),
            );
        }
        let [input, output] =
            [&self.input, &self.output].map(|stream| stream.as_ref()?.file_name(&mut notes));
        let amount = |value: Option<f64>| {
            value.filter(|amount| (1.0..=1e9).contains(amount)).map(|amount| amount.round() as u64)
        };
        let judge = self.url.as_deref().and_then(Judge::of_page);
        let compares_tokens =
            judge.is_some_and(|judge| matches!(judge.comparison, Some(Comparison::Tokens(_))));
        let metadata = Metadata {
            title: Some(self.name.clone()),
            link: self.url.clone(),
            milliseconds: amount(self.time_limit),
            megabytes: amount(self.memory_limit),
            has_exact_limits: self.baekjoon_number().is_none(),
            is_interactive,
            files: NamedFiles { input, output },
            compare: CompareSettings {
                by_tokens: compares_tokens.then_some(true),
                tolerance: None,
            },
            ..Metadata::default()
        };
        let sample = |(place, test): (usize, &Test)| Sample {
            name: format!("sample_{place}"),
            input: test.input.clone(),
            answer: test.output.clone(),
        };
        let samples = (1..).zip(&self.tests).filter(|_| !is_interactive).map(sample).collect();
        (Statement { metadata, samples, lacks_reference: false }, notes)
    }
}

fn ascii_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

impl Stream {
    fn file_name(&self, notes: &mut Vec<String>) -> Option<String> {
        let problem = match (self.r#type.as_str(), self.file_name.as_deref().map(plain_file_name)) {
            ("stdin" | "stdout", _) => return None,
            ("file", Some(Ok(name))) => return Some(name),
            (_, Some(Err(error))) => error.to_string(),
            _ => "it names no one file".into(),
        };
        notes.push(format!("a standard stream is used in place of a file, since {problem}"));
        None
    }
}
