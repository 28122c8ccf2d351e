//! Times whole programs, with and without the library: start, input, search and output.

mod plain;
mod with_library;

use fastrand::Rng;
use std::fs::File;
use std::process::{Command, ExitCode};
use std::time::Instant;

/// This program runs itself with one of these set to the name of a solution.
const WITH_LIBRARY: &str = "SOLVE_WITH_LIBRARY";
const PLAIN: &str = "SOLVE_PLAINLY";
const RUNS: usize = 15;

/// Runs the solution that the environment names, if it names one.
pub fn solve_if_asked() -> Option<ExitCode> {
    let with_library = std::env::var(WITH_LIBRARY).map(|name| with_library::solve(&name));
    with_library.or_else(|_| std::env::var(PLAIN).map(|name| plain::solve(&name))).ok()
}

pub fn race_all(rng: &mut Rng) -> std::io::Result<()> {
    println!("{:36} {:>10} {:>12}", "whole programs", "bfs-core", "plain std");
    let lines = |count: usize, line: &mut dyn FnMut() -> String| -> String {
        (0..count).map(|_| line() + "\n").collect()
    };
    let numbers = lines(2_000_000, &mut || rng.i32(..).to_string()).replace('\n', " ");
    race("sum", "2,000,000 numbers", format!("2000000\n{numbers}"))?;
    let pairs = lines(1_000_000, &mut || format!("{} {}", rng.u16(..), rng.u16(..)));
    race("products", "1,000,000 lines", format!("1000000\n{pairs}"))?;
    for percent in [1, 30] {
        let map = format!("1\n{}", random_map(rng, 1000, percent));
        race("bfs", &format!("{percent}% walls"), map.clone())?;
        race("one wall", &format!("{percent}% walls"), map)?;
    }
    for (side, count) in [(3, 100_000), (8, 20_000), (1000, 1)] {
        let maps = lines(count, &mut || random_map(rng, side, 20).trim_end().into());
        race("wave", &format!("{count} of {side} x {side}"), format!("{count}\n{maps}"))?;
    }
    let mut road = || format!("{} {} {}", rng.u32(..200_000), rng.u32(..200_000), rng.u32(..));
    race("roads", "600,000 roads", format!("200000 600000\n{}", lines(600_000, &mut road)))?;
    race("swaps", "9 numbers", "9 8 7 6 5 4 3 2 1\n".into())
}

/// The two corners are kept clear, so that the search does not end at once.
fn random_map(rng: &mut Rng, side: usize, percent: u8) -> String {
    let mut text = format!("{side} {side}\n");
    for row in 0..side {
        for col in 0..side {
            let is_clear = (row + col).min(2 * side - 2 - row - col) <= side / 50;
            text.push(if !is_clear && rng.u8(..100) < percent { '#' } else { '.' });
        }
        text.push('\n');
    }
    text
}

fn race(name: &str, label: &str, input: String) -> std::io::Result<()> {
    let program = std::env::current_exe()?;
    let path = program.with_file_name("input.txt");
    std::fs::write(&path, input)?;
    let mut best = [f64::MAX; 2];
    for _ in 0..RUNS {
        let mut outputs = Vec::new();
        for (way, best) in [WITH_LIBRARY, PLAIN].into_iter().zip(&mut best) {
            let started = Instant::now();
            let run = Command::new(&program).env(way, name).stdin(File::open(&path)?).output()?;
            *best = best.min(started.elapsed().as_secs_f64() * 1e3);
            outputs.push(run.stdout);
        }
        assert!(!outputs[0].is_empty() && outputs[0] == outputs[1], "{name}: the answers differ");
    }
    println!("  {name:10} {label:23} {:7.2} ms {:11.2}x", best[0], best[1] / best[0]);
    Ok(())
}
