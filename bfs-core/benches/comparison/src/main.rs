//! Times each search from corner to corner of a map, beside three other ways to write it.

mod programs;
mod rules;
mod textbook;
mod tuned;
mod with_pathfinding;

use bfs_core::{bfs, dijkstra, Grid, Pos, Size, Step, Wave, KNIGHT, ORTHOGONAL};
use rules::{Map, Special};
use std::process::ExitCode;
use std::time::Instant;
use tuned::Flat;

const SIZE: Size = Size::new(1000, 1000);
const START: Pos = Pos::new(0, 0);
const GOAL: Pos = Pos::new(999, 999);
const BUDGET: usize = 10;
const RUNS: usize = 9;
/// A search that is slower than this runs only once.
const SLOW_MILLISECONDS: f64 = 500.0;

type Search<'a> = &'a dyn Fn() -> Option<usize>;

fn print_title(title: &str) {
    println!(
        "{title:26} {:>10} {:>12} {:>12} {:>12}",
        "bfs-core", "tuned queue", "textbook", "pathfinding"
    );
}

/// Runs the searches in turn. Prints the best time of the first, and its speed-up over each other.
fn race(name: &str, searches: [Search; 4]) {
    let mut best = [f64::MAX; 4];
    let expected = searches[1]();
    for run in 0..RUNS {
        for (search, best) in searches.iter().zip(&mut best) {
            if run == 0 || *best < SLOW_MILLISECONDS {
                let started = Instant::now();
                assert_eq!(search(), expected, "{name}");
                *best = best.min(started.elapsed().as_secs_f64() * 1e3);
            }
        }
    }
    let [ours, others @ ..] = best;
    let speed_ups = others.map(|other| format!("{:11.2}x", other / ours));
    println!("  {name:24} {ours:7.2} ms {}", speed_ups.join(" "));
}

/// Cells of `grid` are 0 for floor and 1 for a wall.
fn race_among_walls(title: &str, grid: &Grid<u8>) {
    print_title(title);
    let flat = Flat::new(grid);
    let map = Map::new(grid);
    let floor = grid.mask(|&cell| cell == 0);
    let walls = !&floor;
    let wave = || Wave::new(&floor, [START]);

    race_plain("Wave", &|| wave().distance_to([GOAL]), &flat, &map, ORTHOGONAL);
    race_plain("Wave, a knight", &|| wave().steps(KNIGHT).distance_to([GOAL]), &flat, &map, KNIGHT);
    race(
        "Wave, the fewest walls",
        [
            &|| wave().paid_steps(&walls, ORTHOGONAL).distance_to([GOAL]),
            &|| flat.cheapest(),
            &|| textbook::fewest_walls(&map),
            &|| with_pathfinding::cheapest(&map),
        ],
    );
    race_with_budget("Wave, up to 10 walls", grid, ORTHOGONAL, 1);
    race_with_budget("Wave, up to 10 jumps", grid, KNIGHT, 0);
    let general = || {
        bfs(SIZE, [START], |at, next| next.extend(floor.neighbors(at))).distance_to(|at| at == GOAL)
    };
    race_plain("bfs", &general, &flat, &map, ORTHOGONAL);
    let guided = || {
        let search =
            dijkstra(SIZE, [START], |at, next| next.extend(floor.neighbors(at).map(|to| (to, 1))));
        let steps = search.guided_by(|at| at.manhattan(GOAL)).distance_to(|at| at == GOAL);
        steps.map(|steps| steps as usize)
    };
    race(
        "dijkstra, guided (A*)",
        [&guided, &|| flat.plain(ORTHOGONAL), &|| textbook::plain(&map, ORTHOGONAL), &|| {
            with_pathfinding::guided(&map)
        }],
    );
}

fn race_plain<const N: usize>(name: &str, ours: Search, flat: &Flat, map: &Map, steps: [Step; N]) {
    race(
        name,
        [ours, &|| flat.plain(steps), &|| textbook::plain(map, steps), &|| {
            with_pathfinding::plain(map, steps)
        }],
    );
}

/// The special moves are `steps` onto cells that hold `kind`.
fn race_with_budget<const N: usize>(name: &str, grid: &Grid<u8>, steps: [Step; N], kind: u8) {
    let flat = Flat::new(grid);
    let map = Map::new(grid);
    let floor = grid.mask(|&cell| cell == 0);
    let cells = grid.mask(|&cell| cell == kind);
    let special = Special { steps, kind, budget: BUDGET };
    race(
        name,
        [
            &|| Wave::new(&floor, [START]).budget(BUDGET, &cells, steps).distance_to([GOAL]),
            &|| flat.with_budget(steps, kind, BUDGET as u32),
            &|| textbook::with_budget(&map, special),
            &|| with_pathfinding::with_budget(&map, special),
        ],
    );
}

fn race_with_costs(costs: &Grid<u8>) {
    print_title("costs from 0 to 9");
    let flat = Flat::new(costs);
    let map = Map::new(costs);
    let ours = || {
        let search = dijkstra(SIZE, [START], |at, next| {
            for (to, &cost) in costs.moves(at, ORTHOGONAL) {
                next.push(to, cost);
            }
        });
        search.distance_to(|at| at == GOAL).map(|cost| cost as usize)
    };
    race(
        "dijkstra",
        [&ours, &|| flat.cheapest(), &|| textbook::cheapest(&map), &|| {
            with_pathfinding::cheapest(&map)
        }],
    );
}

fn main() -> std::io::Result<ExitCode> {
    if let Some(status) = programs::solve_if_asked() {
        return Ok(status);
    }
    let mut rng = fastrand::Rng::with_seed(1);
    programs::race_all(&mut rng)?;
    let is_near_corner = |at: Pos| at.manhattan(START).min(at.manhattan(GOAL)) < 20;
    for percent in [1, 30] {
        let grid =
            Grid::from_fn(SIZE, |at| u8::from(rng.u8(..100) < percent && !is_near_corner(at)));
        race_among_walls(&format!("{percent}% walls"), &grid);
    }
    let is_door = |at: Pos| at.col == [SIZE.cols - 1, 0][at.row / 2 % 2] || at == GOAL;
    let corridor = Grid::from_fn(SIZE, |at| u8::from(at.row % 2 == 1 && !is_door(at)));
    race_among_walls("one folded corridor", &corridor);
    race_with_costs(&Grid::from_fn(SIZE, |_| rng.u8(..10)));
    Ok(ExitCode::SUCCESS)
}
