//! What a problem consists of. Each folder and each flag gives some of the parts, and `over` merges them.

use super::case::{CaseFlags, Purpose, Test, Tests};
use super::check::Decider;
use super::helper::Helper;
use super::kattis::solution::SolutionRules;
use crate::answer::{advice, CompareSettings, Comparison};
use crate::cases::StoredCase;
use crate::checker::{Attempt, Decision};
use crate::judges::Judge;
use crate::language::Language;
use crate::limits::{Limits, StatedLimits};
use crate::metadata::NamedFiles;
use anyhow::{bail, ensure, Result};
use std::path::PathBuf;
use std::rc::Rc;

#[derive(Default)]
pub struct Problem {
    pub name: String,
    pub judge: Option<&'static Judge>,
    /// The address of its page.
    pub page: Option<String>,
    pub limits: StatedLimits,
    /// How to derive the time limit, if none is stated.
    pub timing: Option<Timing>,
    pub files: NamedFiles,
    /// What the user has asked of the comparison, and the one that holds otherwise.
    pub compare: CompareSettings,
    pub usual_comparison: Option<Comparison>,
    /// Each must accept an output. An empty list stands for the comparison.
    pub checkers: Option<Vec<Decider>>,
    /// Why a comparison will not do, if there are several right answers.
    pub needs_checker: Option<String>,
    pub interactor: Option<Decider>,
    pub needs_interactor: bool,
    pub inputs: Option<Inputs>,
    /// Right solutions. The first that builds is the reference.
    pub references: Option<Vec<Helper>>,
    pub validators: Option<Vec<Validator>>,
    /// What a package tells its validators about an input that is not its own.
    pub usual_flags: Option<CaseFlags>,
    /// What a Kattis package demands of a solution.
    pub package: Option<SolutionRules>,
    /// It answers and validates inputs where no program does.
    pub built_in: Option<Rc<dyn BuiltIn>>,
    /// What had to be left out.
    pub warnings: Vec<String>,
}

#[derive(Default)]
pub struct Inputs {
    /// The folder of the stored inputs, if there is one.
    pub folder: Option<PathBuf>,
    pub stored: Vec<(StoredCase, Option<CaseFlags>)>,
    /// The stored inputs are all there is, and reach the solution as they are.
    pub are_final: bool,
    /// Cases that `hunt --save` has kept outside the problem's folder.
    pub saved: Vec<StoredCase>,
    /// A solution reads nothing, so the one input is empty.
    pub is_output_only: bool,
    /// Programs that print one fixed input, each with the file of its answer if there is one.
    pub single_generators: Vec<(Helper, Option<PathBuf>)>,
    pub generators: Vec<Helper>,
    pub built_in: Option<Rc<dyn BuiltIn>>,
}

/// The parts of a problem that run in the judge's own process.
pub trait BuiltIn {
    fn fixed_inputs(&self) -> Tests<'_>;
    fn generate(&self, seed: u64, purpose: Purpose) -> Tests<'_>;
    fn is_legal(&self, input: &[u8]) -> bool;
    fn answer(&self, input: &[u8]) -> Result<Vec<u8>>;
    /// Offers smaller and smaller inputs to `still_fails`.
    fn shrink(
        &self,
        input: &[u8],
        still_fails: &mut dyn FnMut(&[u8]) -> Result<bool>,
    ) -> Result<()>;
    /// A picture, in text, of why the answer is what it is.
    fn draw(&self, input: &[u8]) -> Result<String>;
}

pub struct Validator {
    /// It is missing if this machine cannot run it. No input is then known to be legal.
    pub helper: Option<Helper>,
    /// What its flags are listed under.
    pub name: String,
    /// Its status for a legal input.
    pub legal_status: i32,
    /// An input of the jury. A validator that refuses it is broken on this machine.
    pub sample: Option<Test>,
}

impl Validator {
    /// One that follows testcase-ac's convention.
    pub fn plain(helper: Helper) -> Validator {
        Validator { helper: Some(helper), name: String::new(), legal_status: 0, sample: None }
    }
}

/// The time limit is the slowest time of `solutions` on `inputs`, `times` this, and rounded up to a `resolution`.
pub struct Timing {
    pub times: f64,
    pub resolution: f64,
    pub solutions: Vec<Helper>,
    pub inputs: Vec<(StoredCase, Option<CaseFlags>)>,
}

impl Problem {
    /// This problem, with the parts of `other` that it lacks.
    pub fn over(self, other: Problem) -> Problem {
        let has_time = self.limits.seconds.is_some();
        Problem {
            name: if self.name.is_empty() { other.name } else { self.name },
            judge: self.judge.or(other.judge),
            page: self.page.or(other.page),
            limits: self.limits.or(other.limits),
            timing: if has_time { self.timing } else { other.timing },
            files: NamedFiles {
                input: self.files.input.or(other.files.input),
                output: self.files.output.or(other.files.output),
            },
            compare: self.compare.or(other.compare),
            usual_comparison: self.usual_comparison.or(other.usual_comparison),
            checkers: self.checkers.or(other.checkers),
            needs_checker: self.needs_checker.or(other.needs_checker),
            interactor: self.interactor.or(other.interactor),
            needs_interactor: self.needs_interactor || other.needs_interactor,
            inputs: self.inputs.or(other.inputs),
            references: self.references.or(other.references),
            validators: self.validators.or(other.validators),
            usual_flags: self.usual_flags.or(other.usual_flags),
            package: self.package.or(other.package),
            built_in: self.built_in.or(other.built_in),
            warnings: [self.warnings, other.warnings].concat(),
        }
    }

    /// Only Baekjoon gave a language more than the stated limits.
    pub fn limits_for(&self, language: Option<&Language>) -> Limits {
        self.limits.for_language(language.filter(|_| self.judge.is_none()))
    }

    /// What its judge defines, if that is not Baekjoon. A Kattis package is built as on Kattis.
    pub fn macros(&self) -> Option<&'static [&'static str]> {
        self.judge.map(|judge| judge.macros).or(self.package.as_ref().map(|_| &[][..]))
    }

    /// Its folder or its name, for a message.
    pub fn place(&self) -> String {
        let folder = self.inputs.as_ref().and_then(|inputs| inputs.folder.as_ref());
        folder.map_or(self.name.clone(), |folder| folder.display().to_string())
    }

    /// Refuses a problem on which no verdict could be trusted.
    pub fn require_deciders(&self) -> Result<()> {
        let place = self.place();
        ensure!(
            self.interactor.is_some() || !self.needs_interactor,
            "{place} is an interactive problem with no interactor; put one such as interactor.py \
             beside the cases, or name one with --interactor"
        );
        let can_decide = !self.checkers().is_empty()
            || self.interactor.is_some()
            || self.compare.tolerance.is_some();
        if let Some(reason) = self.needs_checker.as_ref().filter(|_| !can_decide) {
            bail!("{place} cannot be judged: {reason}; name one with --checker");
        }
        Ok(())
    }

    pub fn checkers(&self) -> &[Decider] {
        self.checkers.as_deref().unwrap_or_default()
    }

    /// The right solutions that can answer an input on their own.
    pub fn references(&self) -> &[Helper] {
        self.references.as_deref().filter(|_| self.interactor.is_none()).unwrap_or_default()
    }

    pub fn validators(&self) -> &[Validator] {
        self.validators.as_deref().unwrap_or_default()
    }

    pub fn can_answer(&self) -> bool {
        !self.references().is_empty() || self.built_in.is_some()
    }

    pub fn flags_of(&self, test: &Test) -> CaseFlags {
        test.flags.clone().or(self.usual_flags.clone()).unwrap_or_default()
    }

    /// How outputs are compared if there is no checker. `flags` are what a package says for a case.
    pub fn comparison(&self, flags: &[String]) -> Result<Comparison> {
        let usual = self.usual_comparison.or(self.judge.and_then(|judge| judge.comparison));
        Ok(match self.compare.comparison().or(usual).unwrap_or(Comparison::Lines) {
            Comparison::Tokens(rules) if self.checkers.is_none() => {
                Comparison::Tokens(rules.with_flags(flags)?)
            }
            comparison => comparison,
        })
    }

    /// Whether an output is right. Advice may name the flags of a command that `has_flags`.
    pub fn check(&self, attempt: Attempt, flags: &[String], has_flags: bool) -> Result<Decision> {
        let Attempt { answer, output, .. } = attempt;
        let mut decision = Decision::Right(String::new());
        if self.checkers().is_empty() {
            if let Some(difference) = self.comparison(flags)?.difference(answer, output) {
                decision = Decision::Wrong(
                    difference + &advice(answer, output, has_flags).unwrap_or_default(),
                );
            }
        }
        for checker in self.checkers() {
            if decision.has_passed() {
                decision = match (decision, checker.check(attempt, flags)?) {
                    (points @ Decision::Scored(_), Decision::Right(_)) => points,
                    (_, later) => later,
                };
            }
        }
        Ok(decision)
    }
}
