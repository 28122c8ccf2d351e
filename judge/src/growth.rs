//! Inputs at a problem's limits, grown from its small ones.
//!
//! A validator may not check all that the statement promises. So a grown input is dropped unless the
//! right solutions answer it in time, agree, and give the kind of answer that they usually give.

use super::helper::Helper;
use super::interface::{CaseFlags, Legality, Test};
use super::programs::Programs;
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_core::checker::Attempt;
use judge_core::run::interrupt;
use judge_core::store::{fingerprint, own_version};
use judge_resize::answers::Oddities;
use judge_resize::grow::{grow, Grown};
use std::time::{Duration, Instant};

/// After this long, the search for limits settles for what it has found.
const SEARCH_TIME: Duration = Duration::from_secs(13);

pub struct Growth<'a> {
    pub programs: &'a Programs,
    /// Legal inputs to grow from.
    pub originals: &'a [Test],
    pub progress: &'a dyn Fn(String),
}

impl Growth<'_> {
    /// The inputs that were kept by an earlier run, or else new ones.
    pub fn inputs(&self) -> Result<Vec<Test>> {
        let memo = self.programs.memo.as_ref().context("only `test` grows inputs")?;
        let key = self.key()?;
        let part = |name: &str, part: &str| memo.get((&key, name, part));
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).ok();
        let load = |name: &str| {
            let answer = Some(text(part(name, "answer")?)?);
            let growth = Some(text(part(name, "growth")?)?);
            Some(Test { answer, growth, ..Test::generated(name.into(), part(name, "input")?) })
        };
        let names = memo.get(&key).and_then(text);
        if let Some(kept) = names.and_then(|names| names.lines().map(load).collect()) {
            return Ok(kept);
        }
        let tests = self.grow()?;
        for Test { name, input, answer, growth, .. } in &tests {
            memo.keep((&key, name, "input"), input);
            memo.keep((&key, name, "answer"), answer.as_deref().unwrap_or_default().as_bytes());
            memo.keep((&key, name, "growth"), growth.as_deref().unwrap_or_default().as_bytes());
        }
        memo.keep(&key, tests.iter().map(|test| &test.name).join("\n").as_bytes());
        Ok(tests)
    }

    /// All that the grown inputs depend on.
    fn key(&self) -> Result<String> {
        let layout = &self.programs.layout;
        let helpers = self.programs.references().take(2).chain(layout.check.helpers());
        let versions: Vec<&String> =
            helpers.map(|own| own.program().map(|built| &built.version)).try_collect()?;
        let originals = self.originals.iter().map(|test| (&test.name, &test.input)).collect_vec();
        let limits = layout.terms.stated.to_string();
        Ok(fingerprint((
            versions,
            self.programs.validator_versions(),
            originals,
            limits,
            own_version()?,
        )))
    }

    fn grow(&self) -> Result<Vec<Test>> {
        if self.programs.references().next().is_none() {
            return Ok(Vec::new());
        }
        let mut usual = Oddities::default();
        for Test { input, answer, .. } in self.originals {
            usual.add(&answer.clone().map_or_else(|| self.programs.answer(input), Ok)?);
        }
        let deadline = Instant::now() + SEARCH_TIME;
        let mut is_legal = |input: &[u8]| {
            if Instant::now() > deadline {
                return Ok(false);
            }
            (self.progress)(format!("growing inputs: trying {} bytes", input.len()));
            // A validator that runs out of time or memory has not allowed the input.
            let legality = self.programs.validate(input, &CaseFlags::default());
            interrupt::check().map(|()| matches!(legality, Ok(Legality::Legal)))
        };
        let mut tests = Vec::new();
        let inputs = self.originals.iter().map(|test| &test.input[..]).collect_vec();
        grow(&inputs, &mut is_legal, &mut |Grown { name, how, original, input }| {
            (self.progress)(format!("growing inputs: answering {} bytes", input.len()));
            let answer = self.agreed_answer(&input)?.filter(|answer| usual.covers(answer));
            let growth =
                format!("the input was grown from {}, by {how}", self.originals[original].name);
            let test =
                Test { growth: Some(growth), ..Test::generated(format!("grown-{name}"), input) };
            tests.extend(answer.map(|answer| Test { answer: Some(answer), ..test }));
            Ok(())
        })?;
        Ok(tests)
    }

    /// The reference's answer, if the second right solution gives the same or there is none.
    fn agreed_answer(&self, input: &[u8]) -> Result<Option<String>> {
        let mut agreed: Option<String> = None;
        for reference in self.programs.references().take(2) {
            let Some(output) = self.answer_within_limits(reference, input)? else {
                return Ok(None);
            };
            let answer = agreed.get_or_insert_with(|| output.clone());
            // This also drops an input on which the checker fails, or rejects the reference itself.
            let objection = self
                .programs
                .layout
                .check
                .objection(Attempt { input, output: &output, answer }, &[]);
            interrupt::check()?;
            if !matches!(objection, Ok(None)) {
                return Ok(None);
            }
        }
        Ok(agreed)
    }

    fn answer_within_limits(&self, reference: &Helper, input: &[u8]) -> Result<Option<String>> {
        let limits = self.programs.layout.terms.for_language(reference.program()?.language);
        let run = reference.run(&self.programs.runner, &[], input, limits)?;
        Ok(run.fault.is_none().then(|| String::from_utf8_lossy(&run.output).into_owned()))
    }
}
