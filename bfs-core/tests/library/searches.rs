//! The general searches against relaxing every move until nothing improves.

use bfs_core::{bfs, dijkstra, AnyState, BitGrid, Direction, Grid, Pos, Regions, Size, Wave};
use bfs_core::{Marks, KING, ORTHOGONAL};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;

/// For each state, its moves with their costs.
type Graph = Vec<Vec<(usize, u64)>>;

fn graph(rng: &mut Rng, most_costs: &[u64]) -> Graph {
    let count = rng.usize(1..150);
    let mut moves = || {
        let most = most_costs[rng.usize(..most_costs.len())];
        (0..rng.usize(..5)).map(|_| (rng.usize(..count), rng.u64(..=most))).collect()
    };
    (0..count).map(|_| moves()).collect()
}

fn relax(graph: &Graph) -> Vec<Option<u64>> {
    let mut best = vec![None; graph.len()];
    best[0] = Some(0);
    for (_, from) in iproduct!(0..graph.len(), 0..graph.len()) {
        for &(to, cost) in &graph[from] {
            best[to] = best[to].into_iter().chain(best[from].map(|before| before + cost)).min();
        }
    }
    best
}

fn cost_of(graph: &Graph, path: Option<Vec<usize>>, goal: usize) -> Option<u64> {
    let path = path?;
    assert_eq!((path[0], path[path.len() - 1]), (0, goal));
    let cheapest = |(&from, &to): (&usize, &usize)| {
        graph[from].iter().filter(|way| way.0 == to).map(|way| way.1).min().unwrap()
    };
    Some(path.iter().tuple_windows().map(cheapest).sum())
}

/// Asks each of the four questions of the search that `$search` starts from state 0.
macro_rules! assert_finds {
    ($graph:expr, $search:expr) => {{
        let (graph, expected) = ($graph, relax($graph));
        let distances = $search.distances();
        let found = (0..graph.len()).map(|state| distances.get(state).map(|cost| cost as u64));
        assert_eq!(found.collect_vec(), expected);
        let states = $search.states();
        assert!(states.iter().tuple_windows().all(|(&a, &b)| expected[a] <= expected[b]));
        assert!(states.into_iter().sorted().eq(expected.iter().positions(Option::is_some)));
        let goal = graph.len() / 2;
        let distance = $search.distance_to(|state| state == goal);
        assert_eq!(distance.map(|cost| cost as u64), expected[goal]);
        assert_eq!(cost_of(graph, $search.path_to(|state| state == goal), goal), expected[goal]);
    }};
}

#[test]
#[allow(clippy::unnecessary_cast)]
fn every_search_answers_every_question() {
    let rng = &mut Rng::with_seed(1);
    for most_costs in [&[1][..], &[9], &[70], &[3, 130, 1 << 40]].repeat(100) {
        let graph = &graph(rng, most_costs);
        let count = graph.len();
        assert_finds!(
            graph,
            dijkstra(count, [0], |from, next| {
                graph[from].iter().for_each(|&(to, cost)| next.push(to, cost));
            })
        );
        assert_finds!(
            graph,
            dijkstra(AnyState::new(), [0], |from: usize, next| {
                graph[from].iter().for_each(|&(to, cost)| next.push(to, cost as f64));
            })
        );
        let with_costs = |change: fn(u64) -> u64| -> Graph {
            let changed =
                |moves: &Vec<_>| moves.iter().map(|&(to, cost)| (to, change(cost))).collect();
            graph.iter().map(changed).collect()
        };
        let (steps, bits) = (&with_costs(|_| 1), &with_costs(|cost| cost % 2));
        let targets = |from: usize| graph[from].iter().map(|&(to, _)| to);
        assert_finds!(steps, bfs(count, [0], |from, next| next.extend(targets(from))));
        assert_finds!(steps, bfs(AnyState::new(), [0], |from, next| next.extend(targets(from))));
        assert_finds!(
            bits,
            dijkstra(count, [0], |from, next| {
                bits[from].iter().for_each(|&(to, cost)| next.push(to, cost == 1));
            })
        );
    }
}

#[test]
fn a_total_never_overflows_silently() {
    let small_costs = dijkstra(9, [0], |n, next| next.push((n + 1) % 9, 200_u8));
    assert_eq!(small_costs.distance_to(|n| n == 8), Some(1600));
    let attempts: [fn() -> usize; 4] = [
        || dijkstra(9, [0], |n, next| next.push(n + 1, u64::MAX / 3)).count(),
        || dijkstra(9, [0], |n, next| next.push(n + 1, -1)).count(),
        || dijkstra(9, [0], |n, next| next.push(n + 1, f64::NAN)).count(),
        || dijkstra(9, [0], |n, next| next.push(n + 1, f64::MAX)).count(),
    ];
    for attempt in attempts {
        let panic = std::panic::catch_unwind(attempt).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("a total overflows"));
    }
}

#[test]
fn a_direction_is_part_of_a_state() {
    let size = Size::new(3, 3);
    let start = (Pos::new(0, 0), Direction::Up);
    let robot = bfs((size, Direction::ALL), [start], |(at, heading), next| {
        next.push((at, heading.opposite().turn_left()));
        next.extend(size.step(at, heading).map(|to| (to, heading)));
    });
    // A turn right, two steps, a turn right and two steps.
    assert_eq!(robot.distance_to(|(at, _)| at == size.last_cell()), Some(6));
}

#[test]
fn regions_and_reached_cells_agree_with_a_stack() {
    let rng = &mut Rng::with_seed(2);
    for (rows, cols, kind) in iproduct!([1, 2, 17], [1, 15, 16, 63, 64, 65, 130], 0..8) {
        let size = Size::new(rows, cols);
        let open = BitGrid::from_fn(size, |_| rng.u8(..5) < 3);
        let steps = match kind {
            0 => ORTHOGONAL.to_vec(),
            1 => KING.to_vec(),
            _ => (0..3)
                .map(|_| {
                    (rng.isize(-2..3) * (kind % 2), rng.isize(-2..3) * [1, 33][rng.usize(..2)])
                })
                .collect(),
        };
        let both_ways = steps.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
        let moves = |at| size.moves(at, both_ways.clone()).filter(|&to| open.contains(to));
        let mut labels = Grid::new(size, None);
        let mut count = 0;
        for first in open.iter() {
            let mut stack = Vec::from_iter(labels[first].is_none().then_some(first));
            count += stack.len();
            while let Some(at) = stack.pop() {
                labels[at] = Some(count - 1);
                stack.extend(moves(at).filter(|&to| labels[to].is_none()));
            }
        }
        let region = |label| labels.mask(|&own| own == Some(label));
        let cells = (0..count).map(|label| region(label).iter().collect_vec()).collect_vec();
        assert_eq!(Regions::with_steps(&open, steps.clone()).cells(), cells);

        let first = open.iter().next();
        assert_eq!(bfs(size, first, |at, next| next.extend(moves(at))).reached(), region(0));
        for cost in [1, 99] {
            let search =
                dijkstra(size, first, |at, next| moves(at).for_each(|to| next.push(to, cost)));
            assert_eq!(search.reached(), region(0));
        }
        if kind == 0 {
            assert_eq!(Wave::new(&open, first).reached(), region(0));
        }
    }
}

#[test]
fn a_wave_reaches_only_safe_cells() {
    let row = BitGrid::full(Size::new(1, 7));
    let fire = Marks::from_iter([Pos::new(0, 6)]);
    assert_eq!(Wave::new(&row, [Pos::new(0, 0)]).avoiding(&fire).reached().to_string(), "###....");
}
