//! Whether an output is right: by a checker, or by comparison with the answer.

use super::helper::Helper;
use anyhow::Result;
use judge_core::answer::Comparison;
use judge_core::checker::{ask_checker, ask_output_validator, Attempt};

pub enum AnswerCheck {
    Compare(Comparison),
    Checker(Helper),
    /// Those of a Kattis package. Each must accept.
    OutputValidators(Vec<Helper>),
}

impl AnswerCheck {
    /// Why the output is wrong, if it is. `flags` are what a package says for this case.
    pub fn objection(&self, attempt: Attempt, flags: &[String]) -> Result<Option<String>> {
        let difference =
            |comparison: Comparison| comparison.difference(attempt.answer, attempt.output);
        match self {
            AnswerCheck::Compare(Comparison::Tokens(rules)) => {
                Ok(difference(Comparison::Tokens(rules.with_flags(flags)?)))
            }
            AnswerCheck::Compare(comparison) => Ok(difference(*comparison)),
            AnswerCheck::Checker(checker) => ask_checker(checker.program()?, attempt),
            AnswerCheck::OutputValidators(validators) => {
                let ask =
                    |validator: &Helper| ask_output_validator(validator.program()?, flags, attempt);
                validators.iter().find_map(|validator| ask(validator).transpose()).transpose()
            }
        }
    }

    pub fn helpers(&self) -> &[Helper] {
        match self {
            AnswerCheck::Compare(_) => &[],
            AnswerCheck::Checker(checker) => std::slice::from_ref(checker),
            AnswerCheck::OutputValidators(validators) => validators,
        }
    }
}
