//! Builds a solution as the judge of its problem does, and meanwhile the problem's own programs.

use crate::flags::LimitFlags;
use anyhow::Result;
use judge_core::build::{Checks, Program, Recipe};
use judge_core::judges::{Judge, ANY_JUDGE};
use judge_core::language::Language;
use judge_core::limits::COST_OF_CHECKS;
use judge_core::problem::case::Purpose;
use judge_core::problem::parts::Problem;
use judge_core::problem::programs::Programs;
use judge_core::problem::workshop::Workshop;
use judge_core::source::Source;
use judge_core::text::say;
use judge_core::verdict::Submission;

/// How a solution is built.
#[derive(Clone, Copy, clap::Args)]
pub struct BuildFlags {
    /// The solution's language or standard, such as pypy or c++17 [default: by its extension]
    #[arg(long, visible_alias = "lang", value_parser = Language::named)]
    pub language: Option<&'static Language>,
    /// Build and limit the solution as this judge does, such as atcoder or kattis [default: the judge of the problem's page]
    #[arg(long = "for", value_name = "JUDGE", value_parser = Judge::named)]
    pub judge: Option<&'static Judge>,
}

impl BuildFlags {
    pub fn applied_to(&self, mut source: Source) -> Source {
        if let Source::File(recipe) = &mut source {
            recipe.language = self.language;
        }
        source
    }
}

/// A problem and a solution that exist, but are not built yet.
pub struct Found {
    pub programs: Programs,
    pub source: Source,
    /// What to build in place of `source`.
    pub one_file: Option<Recipe>,
    pub language: Option<&'static Language>,
    pub limits: LimitFlags,
}

/// A solution that is built. The problem's programs may still be on their way.
pub struct Built {
    pub submission: Submission,
    /// Why the limits or the language differ from the usual ones, if they do.
    pub notes: String,
    _workshop: Workshop,
}

/// Builds `source` as the judge of `problem` does.
pub fn build_for(mut source: Source, problem: &Problem) -> Result<Program> {
    if source.language().is_some_and(Language::is_rust) {
        source = judge_bundle::for_judge(source, problem.judge.unwrap_or(&ANY_JUDGE))?;
    }
    if let Source::File(recipe) = &mut source {
        recipe.macros = problem.macros();
    }
    let program = source.build()?;
    if !program.warnings.trim().is_empty() {
        say(program.warnings.trim_end());
    }
    Ok(program)
}

impl Found {
    pub fn new(
        mut programs: Programs,
        purpose: Purpose,
        source: Source,
        flags: &BuildFlags,
    ) -> Result<Found> {
        programs.problem.warnings.iter().for_each(|warning| say(format!("warning: {warning}")));
        programs.problem.require_deciders()?;
        programs.require_inputs()?;
        programs.unvalidated = (purpose == Purpose::Test).then(Default::default);
        Ok(Found {
            programs,
            source,
            one_file: None,
            language: flags.language,
            limits: LimitFlags::default(),
        })
    }

    pub fn build(self) -> Result<Built> {
        let Found { programs, source, one_file, language, limits: flags } = self;
        let problem = &programs.problem;
        let is_rust = source.language().is_some_and(Language::is_rust);
        let advice = is_rust.then(|| judge_bundle::advice_on_output(&source)).flatten();
        let has_checks = source.checks() == Checks::All;
        let is_bundled = is_rust && one_file.is_some();
        let mut source = one_file.map_or(source, Source::File);
        let rules = problem.package.as_ref();
        let note_on_language = rules.map(|rules| rules.admit(&mut source, language)).transpose()?;
        let workshop = Workshop::start(programs.helpers());
        let program = if is_bundled { source.build()? } else { build_for(source, problem)? };
        workshop.add_worker();

        let language = program.language.or(language);
        let is_sanitized =
            has_checks && language.is_some_and(|language| !language.sanitize.is_empty());
        let stated = problem.limits_for(None);
        let factor = if is_sanitized { COST_OF_CHECKS } else { 1 };
        let limits = flags.or(problem.limits_for(language).times(factor));
        let is_time_limit_open = problem.timing.is_some() && flags.time_limit.is_none();
        let note_on_limits = match language.filter(|_| limits != flags.or(stated)) {
            Some(_) if is_sanitized => format!("; --sanitize gets more than the stated {stated}"),
            Some(language) => format!("; {} gets more than the stated {stated}", language.name()),
            None if is_time_limit_open => {
                "; the time rises if the accepted submissions need more".into()
            }
            None => String::new(),
        };
        let submission = Submission {
            is_time_limit_open: is_time_limit_open.into(),
            has_flags: true,
            advice,
            ..Submission::new(programs, program, limits)?
        };
        let notes = note_on_limits + &note_on_language.unwrap_or_default();
        Ok(Built { submission, notes, _workshop: workshop })
    }
}
