use super::names;
use super::problems::Home;
use super::subject::unknown_problem;
use crate::builtin::BuiltinFlags;
use crate::flags::ProgramFlags;
use crate::growth::grown_inputs;
use crate::terminal::print_unless_closed;
use anyhow::{bail, ensure, Context, Result};
use clap::builder::RangedU64ValueParser;
use fastrand::Rng;
use itertools::Itertools;
use judge_builtin as builtin;
use judge_builtin::inputs::shaped;
use judge_builtin::rules::{Rules, FULL_SIDE, LONGEST_SIDE};
use judge_core::problem::programs::Programs;
use judge_core::store::{Results, Store};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in problem such as 4179, a crate, or a folder. Optional with --generator
    #[arg(required_unless_present = "generator")]
    problem: Option<PathBuf>,
    /// A built-in shape, one of a folder's generators, or a grown input such as grown-stretched [default: list the shapes, or the first generator]
    shape: Option<String>,
    /// List the shapes or the generators
    #[arg(long, conflicts_with = "shape")]
    list: bool,
    /// The same seed gives the same input
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The side of the map; for `random`, the longest [default: 1000, or 10 for `random`]
    #[arg(long, value_parser = RangedU64ValueParser::<usize>::new().range(2..=LONGEST_SIDE as u64))]
    side: Option<usize>,
    /// Maps in the input, for 5427
    #[arg(long, default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    maps: usize,
    #[command(flatten)]
    programs: ProgramFlags,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let built_in = arguments.problem.as_deref().and_then(builtin::find);
    let text = match built_in.filter(|_| arguments.programs.generator.is_none()) {
        Some(problem) => from_shape(problem, arguments)?,
        None => from_generator(arguments)?,
    };
    Ok(print_unless_closed(&text)?)
}

fn from_generator(arguments: Arguments) -> Result<Vec<u8>> {
    let Arguments { problem, shape, list, seed, side, maps, programs } = arguments;
    ensure!(side.is_none() && maps == 1, "--side and --maps are for the built-in problems");
    let name = problem.unwrap_or("problem".into());
    let owner = names::find(&name, &[]).unwrap_or_default().map(|owner| owner.source);
    let named = match Home::named(&name, owner.as_ref()) {
        Some(home) => home.problem(BuiltinFlags::default(), programs.testlib.as_deref())?,
        None => unknown_problem(&name, owner.as_ref(), programs.generator.is_some())?,
    };
    let problem = programs.parts()?.over(named);
    problem
        .warnings
        .iter()
        .for_each(|warning| judge_core::text::say(format!("warning: {warning}")));
    if let Some(name) = shape.as_ref().filter(|name| name.starts_with("grown-")) {
        let results = Results::of(Store::open()?, &problem.name);
        return grown(&Programs::new(problem, Some(results))?, name, seed);
    }
    let programs = Programs::new(problem, None)?;
    let inputs = programs.inputs();
    let seeded = inputs.generators.iter().map(|generator| (generator, Some(seed)));
    let all = seeded
        .chain(inputs.single_generators.iter().map(|(generator, _)| (generator, None)))
        .collect_vec();
    ensure!(!all.is_empty(), "{} has no generator", name.display());
    let names = all.iter().map(|(generator, _)| generator.short_name()).collect_vec();
    if list {
        return Ok((names.join("\n") + "\n").into_bytes());
    }
    let is_named = |name: &String| {
        shape.as_ref().is_none_or(|shape| name == shape || name.starts_with(&format!("{shape}.")))
    };
    let index = names
        .iter()
        .position(is_named)
        .with_context(|| format!("the generators are {}", names.join(", ")))?;
    let (generator, seed) = all[index];
    programs.generate(generator, seed)
}

fn grown(programs: &Programs, name: &str, seed: u64) -> Result<Vec<u8>> {
    let mut tests = grown_inputs(programs, seed, &|_| {})?.tests;
    ensure!(!tests.is_empty(), "no input of this problem could be grown");
    let names = tests.iter().map(|test| &test.name).join(", ");
    let index = tests.iter().position(|test| test.name == name);
    Ok(tests.swap_remove(index.with_context(|| format!("the grown inputs are {names}"))?).input)
}

fn from_shape(
    problem: &dyn Rules,
    Arguments { shape, seed, side, maps, .. }: Arguments,
) -> Result<Vec<u8>> {
    let shapes = [&["random"][..], &problem.shapes()].concat();
    ensure!(
        maps <= problem.most_cases(),
        "an input of {} has at most {} maps",
        problem.name(),
        problem.most_cases()
    );
    Ok(match shape.as_deref() {
        None => (shapes.join("\n") + "\n").into_bytes(),
        Some("random") => {
            let rng = &mut Rng::with_seed(seed);
            problem
                .write(&Vec::from_iter((0..maps).map(|_| problem.random(side.unwrap_or(10), rng))))
        }
        Some(shape) if shapes.contains(&shape) => {
            ensure!(side.is_none_or(|side| side >= 20), "{shape} needs a side of 20 or more");
            problem.write(&shaped(problem, shape, side.unwrap_or(FULL_SIDE), maps, seed))
        }
        Some(shape) => bail!("there is no shape {shape:?}; the shapes are {}", shapes.join(", ")),
    })
}
