//! A built-in problem, whose generator, validator and reference run in the judge's own process.

use anyhow::{Context, Result};
use fastrand::Rng;
use judge_builtin::case::Case;
use judge_builtin::inputs::{edge_inputs, leftover_inputs, random_input, shaped};
use judge_builtin::rules::{read_typed, Rules, FULL_SIDE};
use judge_builtin::show;
use judge_builtin::shrink::shrink;
use judge_core::cases::{valid_in, StoredCase};
use judge_core::limits::StatedLimits;
use judge_core::name::kattis_name;
use judge_core::problem::case::{Purpose, Test, Tests};
use judge_core::problem::parts::{BuiltIn, Inputs, Problem};
use judge_core::project::fixtures_of;
use judge_core::text::{excerpt, read_answer};
use judge_resize::shrink::StillFails;
use std::iter::repeat_n;
use std::rc::Rc;

/// The longest sides of the random inputs, and how many there are of each.
const RANDOM: [(usize, usize); 6] = [(4, 6), (7, 24), (12, 16), (30, 8), (100, 4), (FULL_SIDE, 2)];
/// Full maps in a heavy input. The statement allows 100, which no ordinary solution reads in time.
const HEAVY_MAPS: usize = 5;
/// Recorded times of accepted solutions suggest that the real data had about this many cells.
const MOST_CELLS: usize = FULL_SIDE * FULL_SIDE * 11 / 10;

#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "Built-in problems")]
pub struct BuiltinFlags {
    /// Leave out the cases of 16973 whose finish covers a wall
    #[arg(long)]
    no_finish_on_wall: bool,
    /// Put five full-size maps in each large input of 5427, not one
    #[arg(long)]
    heavy: bool,
}

pub fn problem(rules: &'static dyn Rules, flags: BuiltinFlags) -> Problem {
    let built_in: Rc<dyn BuiltIn> = Rc::new(Builtin { rules, flags });
    Problem {
        name: rules.name().into(),
        page: kattis_name(rules.name())
            .map(|name| format!("https://open.kattis.com/problems/{name}")),
        limits: StatedLimits {
            seconds: Some(rules.time_limit_seconds()),
            megabytes: Some(rules.memory_limit_megabytes()),
            ..StatedLimits::default()
        },
        inputs: Some(Inputs { built_in: Some(built_in.clone()), ..Inputs::default() }),
        built_in: Some(built_in),
        ..Problem::default()
    }
}

struct Builtin {
    rules: &'static dyn Rules,
    flags: BuiltinFlags,
}

type Named = (String, Vec<Case>);

impl Builtin {
    fn allows(&self, case: &Case) -> bool {
        self.rules.is_legal(case) && !(self.flags.no_finish_on_wall && case.finishes_on_wall())
    }

    fn tests<'a>(&'a self, inputs: impl Iterator<Item = Named> + 'a) -> Tests<'a> {
        let allowed = inputs.filter(|(_, cases)| cases.iter().all(|case| self.allows(case)));
        Box::new(allowed.map(|(name, cases)| {
            let suffix =
                if cases.iter().any(Case::finishes_on_wall) { "-finish-on-wall" } else { "" };
            Ok(Test::generated(name + suffix, self.rules.write(&cases)))
        }))
    }

    /// The cases of `input`, if the statement allows them.
    fn read(&self, input: &[u8]) -> Option<Vec<Case>> {
        read_typed(self.rules, input).filter(|cases| cases.iter().all(|case| self.allows(case)))
    }

    /// The fixtures, among which `hunt --save` keeps its cases, each with the statement's blank space.
    /// Those that the statement does not allow only test our own parsers, and are left out.
    fn saved_inputs(&self) -> impl Iterator<Item = Test> + '_ {
        let cases = valid_in(&fixtures_of(self.rules.name())).unwrap_or_default();
        cases.into_iter().filter_map(|StoredCase { input: file, .. }| {
            let input = self.rules.write(&self.read(&read_answer(&file).ok()?)?);
            let name = excerpt(&file.file_stem()?.to_string_lossy());
            Some(Test { file: Some(file), ..Test::generated(name, input) })
        })
    }

    fn random_inputs(&self, seed: u64) -> impl Iterator<Item = Named> + '_ {
        let mut rng = Rng::with_seed(seed);
        let sides = RANDOM.into_iter().flat_map(|(most, count)| repeat_n(most, count));
        (1..).zip(sides).map(move |(number, most)| {
            let mut cases = random_input(self.rules, most, &mut rng);
            let mut cells = 0;
            cases.retain(|case| {
                cells += case.size().iter().product::<usize>();
                self.flags.heavy || cells <= MOST_CELLS
            });
            (format!("random-{number}"), cases)
        })
    }

    /// One full map among small ones, where an input may hold several.
    fn largest_input(&self, shape: &str, seed: u64) -> Vec<Case> {
        let rules = self.rules;
        let rng = &mut Rng::with_seed(seed);
        if self.flags.heavy || rules.most_cases() == 1 {
            return shaped(rules, shape, FULL_SIDE, rules.most_cases().min(HEAVY_MAPS), seed);
        }
        let small = Vec::from_iter((0..20).map(|_| rules.random(30, rng)));
        [&small[..10], &shaped(rules, shape, FULL_SIDE, 1, seed), &small[10..]].concat()
    }

    /// Mostly small, since those shrink fast, and now and then large.
    fn endless_inputs(&self, seed: u64) -> impl Iterator<Item = Named> {
        let rules = self.rules;
        let mut rng = Rng::with_seed(seed);
        let shapes = self.rules.shapes();
        (1_usize..).map(move |round| {
            let shape = shapes[rng.usize(..shapes.len())];
            let cases = match round {
                _ if round.is_multiple_of(100) => shaped(rules, shape, FULL_SIDE, 1, rng.u64(..)),
                _ if round > 30 && round.is_multiple_of(10) => {
                    shaped(rules, shape, rng.usize(20..300), 1, rng.u64(..))
                }
                _ if round > 30 && round.is_multiple_of(4) => {
                    random_input(rules, rng.usize(12..80), &mut rng)
                }
                _ => random_input(rules, rng.usize(4..10), &mut rng),
            };
            (format!("random-{round}"), cases)
        })
    }
}

impl BuiltIn for Builtin {
    fn fixed_inputs(&self) -> Tests<'_> {
        let edges = edge_inputs(self.rules).into_iter().chain(leftover_inputs(self.rules));
        let edges = self.tests(edges.map(|(name, cases)| (format!("edge-{name}"), cases)));
        Box::new(self.saved_inputs().map(Ok).chain(edges))
    }

    fn generate(&self, seed: u64, purpose: Purpose) -> Tests<'_> {
        let largest = move |shape: &str| (format!("max-{shape}"), self.largest_input(shape, seed));
        match purpose {
            Purpose::Test => self.tests(
                self.random_inputs(seed).chain(self.rules.shapes().into_iter().map(largest)),
            ),
            Purpose::Hunt => self.tests(self.endless_inputs(seed)),
        }
    }

    fn is_legal(&self, input: &[u8]) -> bool {
        self.read(input).is_some()
    }

    fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        let cases = self.read(input).context("the statement does not allow this input")?;
        Ok(self.rules.answers(&self.rules.write(&cases)).into_bytes())
    }

    fn shrink(&self, input: &[u8], still_fails: StillFails) -> Result<()> {
        shrink(self.read(input).context("the input cannot be read")?, |cases| {
            // Writing a person over a wall would hide that the case is not legal.
            Ok(cases.iter().all(|case| self.allows(case)) && still_fails(&self.rules.write(cases))?)
        })
    }

    fn draw(&self, input: &[u8]) -> Result<String> {
        let mut drawing = String::new();
        for scene in
            self.rules.scenes(&mut bfs_core::Input::new(input)?, None)?.into_iter().flatten()
        {
            let scene = scene();
            drawing += &format!("\n{}", show::text(&scene, console::colors_enabled_stderr()));
            if scene.finishes_on_wall {
                drawing += "The statement can be read in two ways, and only one allows that; --no-finish-on-wall leaves it out.\n";
            }
        }
        Ok(drawing)
    }
}

#[test]
fn only_heavy_inputs_hold_several_full_maps() {
    let largest = |heavy: bool| {
        let problem = Builtin {
            rules: judge_builtin::require("5427").unwrap(),
            flags: BuiltinFlags { no_finish_on_wall: false, heavy },
        };
        let tests = problem.generate(1, Purpose::Test).map(Result::unwrap);
        tests.take_while(|test| test.name != "max-cutoff").map(|test| test.input.len()).max()
    };
    assert!(largest(false) < Some(1_200_000) && largest(true) > Some(5_000_000));
}
