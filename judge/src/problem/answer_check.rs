//! Whether an output is right: by a checker, or by comparison with the answer.

use super::helper::Helper;
use anyhow::Result;
use judge_core::answer::Comparison;
use judge_core::checker;

pub enum AnswerCheck {
    Compare(Comparison),
    Checker(Helper),
}

impl AnswerCheck {
    /// Why `output` is wrong, if it is.
    pub fn objection(&self, input: &[u8], output: &str, answer: &str) -> Result<Option<String>> {
        match self {
            AnswerCheck::Compare(comparison) => Ok(comparison.difference(answer, output)),
            AnswerCheck::Checker(helper) => {
                checker::objection(helper.program()?, input, output, answer)
            }
        }
    }

    pub fn helper(&self) -> Option<&Helper> {
        match self {
            AnswerCheck::Compare(_) => None,
            AnswerCheck::Checker(helper) => Some(helper),
        }
    }
}
