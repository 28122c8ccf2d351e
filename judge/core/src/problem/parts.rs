//! What a problem on disk consists of, whichever kind of folder it came from.

use super::answer_check::AnswerCheck;
use super::helper::Helper;
use super::interface::CaseFlags;
use super::kattis::solution::SolutionRules;
use judge_core::answer::{CompareSettings, Comparison};
use judge_core::cases::StoredCase;
use judge_core::limits::Terms;
use judge_core::metadata::NamedFiles;
use std::path::PathBuf;

pub struct Layout {
    pub name: String,
    /// The folder of the stored inputs, if there is one.
    pub folder: Option<PathBuf>,
    pub terms: Terms,
    pub files: NamedFiles,
    pub stored: Vec<(StoredCase, CaseFlags)>,
    /// Cases that `hunt --save` has kept outside the problem's folder.
    pub saved: Vec<StoredCase>,
    /// A solution reads nothing, so the one input is empty.
    pub is_output_only: bool,
    /// Programs that print one fixed input, each with the file of its answer if there is one.
    pub single_generators: Vec<(Helper, Option<PathBuf>)>,
    pub generators: Vec<Helper>,
    /// Right solutions. The first that builds is the reference.
    pub references: Vec<Helper>,
    pub validators: Vec<Validator>,
    /// The problem has a validator that the judge cannot run, so no input is known to be legal.
    pub lacks_a_validator: bool,
    pub check: AnswerCheck,
    /// What the user has asked of the comparison in `metadata.yaml`.
    pub compare: CompareSettings,
    /// Why a comparison will not do, if there are several right answers.
    pub needs_checker: Option<String>,
    /// What a Kattis package demands of a solution. Its jury has checked its inputs.
    pub package: Option<SolutionRules>,
    /// Whether `test` should grow inputs, since nothing promises that any is large.
    pub wants_growth: bool,
    /// How to derive the time limit, if the problem states none.
    pub timing: Option<Timing>,
}

pub struct Validator {
    pub helper: Helper,
    /// What its flags are listed under.
    pub name: String,
    /// Its status for a legal input.
    pub legal_status: i32,
}

/// The time limit is the slowest right solution's time `times` this, rounded up to a `resolution`.
#[derive(Clone, Copy)]
pub struct Timing {
    pub times: f64,
    pub resolution: f64,
}

impl Validator {
    /// One that follows testcase-ac's convention.
    pub fn plain(helper: Helper) -> Validator {
        Validator { helper, name: String::new(), legal_status: 0 }
    }
}

impl Layout {
    pub fn empty(name: String, terms: Terms) -> Layout {
        Layout {
            name,
            folder: None,
            terms,
            files: NamedFiles::default(),
            stored: Vec::new(),
            saved: Vec::new(),
            is_output_only: false,
            single_generators: Vec::new(),
            generators: Vec::new(),
            references: Vec::new(),
            validators: Vec::new(),
            lacks_a_validator: false,
            check: AnswerCheck::Compare(Comparison::Lines),
            compare: CompareSettings::default(),
            needs_checker: None,
            package: None,
            wants_growth: true,
            timing: None,
        }
    }

    /// The same limits and check, but with `cases` from `folder`, and no other programs.
    pub fn with_only_cases(self, folder: PathBuf, cases: Vec<StoredCase>) -> Layout {
        let Layout { name, terms, files, check, compare, needs_checker, package, .. } = self;
        // With no right solutions left, there is nothing to derive a time limit from.
        let terms = if self.timing.is_some() { terms.with_usual_time() } else { terms };
        let stored = without_flags(cases);
        Layout {
            folder: Some(folder),
            stored,
            files,
            check,
            compare,
            needs_checker,
            package,
            wants_growth: false,
            ..Layout::empty(name, terms)
        }
    }

    /// Adds the inputs of `other`, and its programs in the roles that are still free.
    pub fn add(&mut self, other: Layout) {
        let text = |(case, _): &(StoredCase, CaseFlags)| std::fs::read(&case.input).ok();
        let own_inputs = Vec::from_iter(self.stored.iter().map(text));
        self.stored
            .extend(other.stored.into_iter().filter(|case| !own_inputs.contains(&text(case))));
        self.single_generators.extend(other.single_generators);
        self.generators.extend(other.generators);
        self.references.extend(other.references);
        if self.validators.is_empty() {
            self.validators = other.validators;
        }
        if self.check.helpers().is_empty() && !other.check.helpers().is_empty() {
            self.check = other.check;
        }
        if self.compare.tolerance.is_none() {
            self.needs_checker = self.needs_checker.take().or(other.needs_checker);
        }
        self.is_output_only |= other.is_output_only && self.stored.is_empty();
        self.terms.has_memory_floor |= other.terms.has_memory_floor;
    }
}

pub fn without_flags(cases: Vec<StoredCase>) -> Vec<(StoredCase, CaseFlags)> {
    cases.into_iter().map(|case| (case, CaseFlags::default())).collect()
}
