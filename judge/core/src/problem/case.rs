//! One input with its answer. Both are bytes.

use crate::cases::StoredCase;
use crate::text::{read_answer, read_bytes};
use anyhow::Result;
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Test {
    pub name: String,
    pub input: Vec<u8>,
    /// The answer, if it came with the input or has been worked out.
    pub answer: Option<Vec<u8>>,
    /// Where the input is stored, if it is.
    pub file: Option<PathBuf>,
    /// What a package says about this case, if it is one of its own.
    pub flags: Option<CaseFlags>,
    /// For an input that was grown: how, and from what.
    pub growth: Option<String>,
}

/// What a package tells its validators about one case.
#[derive(Clone, Default, Hash)]
pub struct CaseFlags {
    pub output: Vec<String>,
    /// Each list is for the input validator of that name, or else for all.
    pub input: Vec<(Option<String>, Vec<String>)>,
    /// A program of the package turns the results of a group into its score.
    pub has_own_grader: bool,
}

impl CaseFlags {
    pub fn for_input_validator(&self, validator: &str) -> &[String] {
        let is_for_it = |name: &String| name.split('.').next() == Some(validator);
        let found = self.input.iter().find(|(name, _)| name.as_ref().is_none_or(is_for_it));
        found.map_or(&[], |(_, flags)| flags)
    }
}

impl Test {
    pub fn stored(case: &StoredCase, flags: &Option<CaseFlags>) -> Result<Test> {
        Ok(Test {
            answer: case.answer.as_deref().map(read_answer).transpose()?,
            file: Some(case.input.clone()),
            flags: flags.clone(),
            ..Test::generated(case.input.display().to_string(), read_bytes(&case.input)?)
        })
    }

    pub fn generated(name: String, input: Vec<u8>) -> Test {
        Test { name, input, ..Test::default() }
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
