//! Makes the one file, judges that very file, copies it, and opens the page to paste it into.

mod browser;
pub mod clipboard;

use super::building::{BuildFlags, Found};
use super::bundle::judge_of;
use super::kept::kept_file;
use super::names;
use super::problems::problem_of;
use super::test::{self, Settings};
use anyhow::{ensure, Context, Result};
use judge_bundle::Options;
use judge_core::build::Recipe;
use judge_core::judges::Judge;
use judge_core::language::Language;
use judge_core::problem::case::Purpose;
use judge_core::problem::locate::{add_saved_cases, name_of};
use judge_core::problem::parts::Problem;
use judge_core::problem::programs::Programs;
use judge_core::run::interrupt;
use judge_core::source::Source;
use judge_core::store::{Results, Store};
use judge_core::text::{harmless, say};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A source file, a crate, or a letter or a word of its name [default: the solution saved last]
    solution: Option<PathBuf>,
    /// Copy the file even if it fails a case, or is too large
    #[arg(long)]
    force: bool,
    /// The largest file that the judge takes [default: that judge's limit]
    #[arg(long, value_name = "N")]
    max_bytes: Option<usize>,
    #[command(flatten)]
    build: BuildFlags,
}

pub fn run(arguments: Arguments) -> Result<bool> {
    let source =
        arguments.build.applied_to(names::choose(arguments.solution.as_deref(), &[])?.announced());
    let mut problem = problem_of(&source)?;
    add_saved_cases(&mut problem)?;
    problem.judge = arguments.build.judge.or(problem.judge);
    // With `--for`, the file may be meant for another judge than the page's.
    let is_its_judge = |page: &String| {
        arguments
            .build
            .judge
            .zip(Judge::of_page(page))
            .is_none_or(|(named, own)| named.name == own.name)
    };
    let page = problem.page.clone().filter(is_its_judge);

    let file = match one_file(&source, &problem, &arguments) {
        Ok(file) => file,
        Err(error) => {
            say(format!("error: {error:#}\nnothing was copied"));
            return interrupt::check().and(Ok(false));
        }
    };
    let passed = judge(&source, file.clone(), problem, &arguments.build);
    interrupt::check()?;
    if !matches!(passed, Ok(true)) && !arguments.force {
        say(format!("{} was not copied; --force copies it anyway", source.place()));
        return passed;
    }
    passed.err().inspect(|error| say(format!("warning: {error:#}")));
    hand_over(&file, page.as_deref().map(Judge::form_for)).and(Ok(true))
}

/// A bundle for Rust, and any other file as it is now.
fn one_file(source: &Source, problem: &Problem, arguments: &Arguments) -> Result<Recipe> {
    let Arguments { max_bytes, force, .. } = *arguments;
    let judge = judge_of(source, problem);
    if let (Source::File(recipe), false) =
        (source, source.language().is_some_and(Language::is_rust))
    {
        let text = recipe.read_source()?;
        let size = judge.size_of(&text);
        let limit =
            max_bytes.or(judge.is_named().then_some(judge.source_limit)).unwrap_or(usize::MAX);
        ensure!(
            force || size <= limit,
            "{} has {size} bytes, and the judge takes only {limit}",
            source.name()
        );
        return Ok(Recipe { text: Some(text), ..recipe.clone() });
    }
    let options = Options { judge, max_bytes, may_exceed: force, problem: None };
    let bundle = judge_bundle::make(source, options)
        .with_context(|| format!("cannot bundle {}", source.name()))?;
    let file = kept_file("submit", &format!("{}.rs", name_of(source.name().as_ref())))?;
    std::fs::write(&file, bundle.text.as_deref().unwrap_or_default())?;
    Ok(Recipe { source: file, ..bundle })
}

/// Judges `file` as `test` does. With no cases, it must still compile.
fn judge(source: &Source, file: Recipe, problem: Problem, build: &BuildFlags) -> Result<bool> {
    let results = Results::of(Store::open()?, &problem.name);
    let mut programs = Programs::new(problem, Some(results))?;
    if !programs.has_inputs() {
        // The bundler has compiled a Rust file already.
        if !source.language().is_some_and(Language::is_rust) {
            Recipe { macros: programs.problem.macros(), ..file }.build()?;
        }
        say(format!("warning: {} has no cases, so the file was not run", source.name()));
        return Ok(true);
    }
    programs.may_lack_answers = programs.inputs().generators.is_empty();
    let found = Found::new(programs, Purpose::Test, source.clone(), build)?;
    test::judge(Found { one_file: Some(file), ..found }, &Settings::default())
}

fn hand_over(file: &Recipe, form: Option<String>) -> Result<()> {
    let text = file.text.as_deref().unwrap_or_default();
    let path = std::path::absolute(&file.source)?;
    match clipboard::copy(text) {
        Ok(whither) => {
            say(format!("copied {} ({} bytes) to {whither}", path.display(), text.len()))
        }
        Err(cause) => say(format!(
            "there is no clipboard ({cause:#}); the file to submit is {}",
            path.display()
        )),
    }
    match form.map(|form| (browser::open(&form), harmless(&form))) {
        Some((Ok(()), form)) => say(format!("opened {form}")),
        Some((Err(cause), form)) => {
            say(format!("no browser was opened ({cause:#}); submit it at {form}"))
        }
        None => {
            say("the problem's page is not known; `externalLink` in its metadata.yaml names it")
        }
    }
    Ok(())
}
