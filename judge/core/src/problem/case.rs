//! All that the commands know of a problem. Inputs are bytes.

use super::helper::Helper;
use crate::source::Source;
use anyhow::Result;
use judge_core::checker::Attempt;
use judge_core::language::Language;
use judge_core::limits::Terms;
use judge_core::metadata::NamedFiles;
use judge_resize::shrink::StillFails;
use std::path::PathBuf;
use std::time::Duration;

pub struct Test {
    pub name: String,
    pub input: Vec<u8>,
    /// The answer, if it came with the input.
    pub answer: Option<String>,
    /// Where the input is stored, if it is.
    pub file: Option<PathBuf>,
    pub flags: CaseFlags,
    /// For an input that was grown: how, and from what.
    pub growth: Option<String>,
}

/// What a package tells its validators about one case.
#[derive(Clone, Default, Hash)]
pub struct CaseFlags {
    pub output: Vec<String>,
    /// Each list is for the input validator of that name, or else for all.
    pub input: Vec<(Option<String>, Vec<String>)>,
}

impl CaseFlags {
    pub fn for_input_validator(&self, validator: &str) -> &[String] {
        let is_for_it = |name: &String| name.split('.').next() == Some(validator);
        let found = self.input.iter().find(|(name, _)| name.as_ref().is_none_or(is_for_it));
        found.map_or(&[], |(_, flags)| flags)
    }
}

impl Test {
    pub fn generated(name: String, input: Vec<u8>) -> Test {
        Test { name, input, answer: None, file: None, flags: CaseFlags::default(), growth: None }
    }
}

/// Legal inputs. An error is the fault of the problem, never of a solution.
pub type Tests<'a> = Box<dyn Iterator<Item = Result<Test>> + 'a>;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A limited number of inputs, up to the largest.
    Test,
    /// Inputs without end, and small ones if there is a choice.
    Hunt,
}

pub enum Legality {
    Legal,
    Illegal(String),
    /// There is no validator.
    Unknown,
}

pub trait Problem {
    /// Such as `boj4179`.
    fn name(&self) -> &str;
    fn terms(&self) -> Terms;
    fn files(&self) -> NamedFiles;

    /// Refuses a solution that this problem does not take, and may choose its `language`.
    ///
    /// Returns a note for the first line of the report.
    fn admit(
        &self,
        _solution: &mut Source,
        _language: Option<&'static Language>,
    ) -> Result<String> {
        Ok(String::new())
    }

    /// Whether the time in its terms is only the least that the limit can be.
    fn has_derived_time_limit(&self) -> bool {
        false
    }

    /// The true limit in seconds. It may have to run all right solutions on all inputs.
    fn derive_time_limit(&self) -> Result<f64> {
        Ok(self.terms().stated.seconds)
    }

    /// Where the inputs of `test` come from, in words.
    fn origin(&self, seed: u64) -> String;
    /// The programs that the methods below may run, so that they can be built side by side.
    fn helpers(&self) -> Vec<&Helper>;

    fn fixed_inputs(&self) -> Tests<'_>;
    fn generate(&self, seed: u64, purpose: Purpose) -> Tests<'_>;
    /// Whether its own inputs may all be far below its limits, so that only grown ones test speed.
    fn needs_growth(&self) -> bool {
        false
    }

    /// Inputs at the problem's limits, with their answers.
    fn grown_inputs(&self, _seed: u64, _progress: &dyn Fn(String)) -> Result<Vec<Test>> {
        Ok(Vec::new())
    }

    fn validate(&self, test: &Test) -> Result<Legality>;
    /// A right answer to a legal input.
    fn answer(&self, input: &[u8]) -> Result<String>;
    /// Why the output is wrong, if it is.
    fn check(&self, attempt: Attempt, flags: &CaseFlags) -> Result<Option<String>>;

    /// Offers smaller and smaller inputs to `still_fails`, which rejects those that are not legal.
    fn shrink(&self, input: &[u8], budget: Duration, still_fails: StillFails) -> Result<()>;

    /// A picture, in text, of why the answer is what it is.
    fn draw(&self, _input: &[u8]) -> Result<String> {
        Ok(String::new())
    }
}
