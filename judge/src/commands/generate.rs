use crate::problem::flags::ProgramFlags;
use crate::problem::folder::Folder;
use crate::problem::interface::{Problem, Purpose};
use crate::problem::layout::Layout;
use crate::problem::locate;
use crate::problem::programs::Programs;
use crate::terminal::print_unless_closed;
use anyhow::{bail, ensure, Context, Result};
use clap::builder::RangedU64ValueParser;
use fastrand::Rng;
use itertools::Itertools;
use judge_builtin as builtin;
use judge_builtin::inputs::shaped;
use judge_builtin::rules::{Rules, FULL_SIDE, LONGEST_SIDE};
use judge_core::limits::{Limits, Terms};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in problem such as 4179, a crate, or a folder
    problem: PathBuf,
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
    let text = match builtin::find(&arguments.problem) {
        Some(problem) => from_shape(problem, arguments)?,
        None => from_generator(arguments)?,
    };
    Ok(print_unless_closed(&text)?)
}

fn from_generator(arguments: Arguments) -> Result<Vec<u8>> {
    let Arguments { problem, shape, list, seed, side, maps, programs } = arguments;
    ensure!(side.is_none() && maps == 1, "--side and --maps are for the built-in problems");
    let mut layout = match locate::local_or_fetched(&problem, programs.testlib.as_deref()) {
        // The flags may be the whole problem.
        Err(_) if programs.generator.is_some() => {
            Layout::empty(locate::name_of(&problem), Terms::on_baekjoon(Limits::USUAL))
        }
        found => found?,
    };
    programs.apply_to(&mut layout)?;
    if let Some(name) = shape.as_ref().filter(|name| name.starts_with("grown-")) {
        return grown(layout, name, seed);
    }
    let programs = Programs::new(layout, None)?;
    let layout = &programs.layout;
    let seeded = layout.generators.iter().map(|generator| (generator, Some(seed)));
    let all = seeded
        .chain(layout.single_generators.iter().map(|(generator, _)| (generator, None)))
        .collect_vec();
    ensure!(!all.is_empty(), "{} has no generator", problem.display());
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

fn grown(layout: Layout, name: &str, seed: u64) -> Result<Vec<u8>> {
    let mut tests = Folder::new(layout, Purpose::Test)?.grown_inputs(seed, &|_| {})?;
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
