//! Races the searches against tuned queues, from corner to corner: `cargo bench -p bfs-core`.

mod queues;

use bfs_core::{bfs, dijkstra, BitGrid, Flood, Grid, Moves, Pos, Size, KNIGHT, ORTHOGONAL};
use queues::Flat;
use std::time::Instant;

const SIZE: Size = Size::new(1000, 1000);
const START: Pos = Pos::new(0, 0);
const GOAL: Pos = Pos::new(999, 999);
const BUDGET: u32 = 10;
const RUNS: usize = 9;

type Search<'a> = &'a dyn Fn() -> Option<usize>;

/// Prints the best times of runs taken in turn. The two must agree.
fn race(name: &str, ours: Search, queue: Search) {
    let mut best = [f64::MAX; 2];
    for _ in 0..RUNS {
        let answers = [0, 1].map(|index| {
            let started = Instant::now();
            let answer = [ours, queue][index]();
            best[index] = best[index].min(started.elapsed().as_secs_f64() * 1e3);
            answer
        });
        assert_eq!(answers[0], answers[1], "{name}");
    }
    println!("  {name:22} {:7.2} ms {:7.2} ms {:6.2}x", best[0], best[1], best[1] / best[0]);
}

fn race_all(title: &str, map: &Grid<u8>) {
    println!("{title:24} {:>10} {:>10}", "library", "queue");
    let flat = Flat::new(map);
    let floor = map.mask(|&cell| cell == 0);
    let walls = !&floor;
    let walk = |cells: &BitGrid| Moves::new(cells, ORTHOGONAL);
    let limited = |special: Moves| {
        Flood::with_budget([START], walk(&floor), special, BUDGET as usize).distance_to([GOAL])
    };
    race("Flood, four ways", &|| Flood::new([START], walk(&floor)).distance_to([GOAL]), &|| {
        flat.plain(ORTHOGONAL)
    });
    race(
        "Flood, a knight",
        &|| Flood::new([START], Moves::new(&floor, KNIGHT)).distance_to([GOAL]),
        &|| flat.plain(KNIGHT),
    );
    race(
        "Flood, free moves",
        &|| Flood::with_free_moves([START], walk(&floor), walk(&walls)).distance_to([GOAL]),
        &|| flat.cheapest(),
    );
    race("Flood, 10 walls", &|| limited(walk(&walls)), &|| flat.with_budget(ORTHOGONAL, 1, BUDGET));
    race("Flood, 10 jumps", &|| limited(Moves::new(&floor, KNIGHT)), &|| {
        flat.with_budget(KNIGHT, 0, BUDGET)
    });
    let textbook = || {
        bfs(SIZE, [START], |at, next| next.extend(floor.neighbors(at))).distance_to(|at| at == GOAL)
    };
    race("bfs, four ways", &textbook, &|| flat.plain(ORTHOGONAL));
}

fn race_with_costs(costs: &Grid<u8>) {
    println!("costs from 0 to 9");
    let flat = Flat::new(costs);
    let cheapest = || {
        let mut search = dijkstra(SIZE, [START], |at, next| {
            for (to, &cost) in costs.moves(at, ORTHOGONAL) {
                next.push(to, cost);
            }
        });
        search.distance_to(|at| at == GOAL).map(|cost| cost as usize)
    };
    race("dijkstra", &cheapest, &|| flat.cheapest());
}

fn main() {
    let mut rng = fastrand::Rng::with_seed(1);
    let is_near_corner = |at: Pos| at.manhattan(START).min(at.manhattan(GOAL)) < 20;
    for percent in [1, 30] {
        let map =
            Grid::from_fn(SIZE, |at| u8::from(rng.u8(..100) < percent && !is_near_corner(at)));
        race_all(&format!("{percent}% walls"), &map);
    }
    let is_door = |at: Pos| at.col == [SIZE.cols - 1, 0][at.row / 2 % 2] || at == GOAL;
    race_all(
        "one folded corridor",
        &Grid::from_fn(SIZE, |at| u8::from(at.row % 2 == 1 && !is_door(at))),
    );
    race_with_costs(&Grid::from_fn(SIZE, |_| rng.u8(..10)));
}
