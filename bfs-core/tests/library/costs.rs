//! Costs with several parts, A*, and steps as states, each against relaxing every move.

use bfs_core::*;
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;

type Parts = (u64, u64, u64);
/// For each state, its moves with their costs.
type Graph = Vec<Vec<(usize, Parts)>>;

fn graph(rng: &mut Rng) -> Graph {
    let count = rng.usize(1..60);
    let most = [(); 3].map(|()| [0, 1, 5, 100, 1 << 40][rng.usize(..5)]);
    let one_move = |rng: &mut Rng| (rng.usize(..count), most.map(|most| rng.u64(..=most)).into());
    (0..count).map(|_| (0..rng.usize(..5)).map(|_| one_move(rng)).collect()).collect()
}

fn sum(a: Parts, b: Parts) -> Parts {
    (a.0 + b.0, a.1 + b.1, a.2 + b.2)
}

fn relax(graph: &Graph, source: usize) -> Vec<Option<Parts>> {
    let mut best = vec![None; graph.len()];
    best[source] = Some((0, 0, 0));
    for (_, from) in iproduct!(0..graph.len(), 0..graph.len()) {
        for &(to, cost) in &graph[from] {
            best[to] = best[to].into_iter().chain(best[from].map(|before| sum(before, cost))).min();
        }
    }
    best
}

fn cost_of(graph: &Graph, path: Option<Vec<usize>>, goal: usize) -> Option<Parts> {
    let path = path?;
    assert_eq!((path[0], path[path.len() - 1]), (0, goal));
    let cheapest = |(&from, &to): (&usize, &usize)| {
        graph[from].iter().filter(|way| way.0 == to).map(|way| way.1).min().unwrap()
    };
    Some(path.iter().tuple_windows().map(cheapest).fold((0, 0, 0), sum))
}

#[test]
fn the_parts_of_a_cost_are_compared_in_order() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let graph = graph(&mut rng);
        let (count, expected) = (graph.len(), relax(&graph, 0));
        let search = || dijkstra(count, [0], |at, next| next.extend(graph[at].clone()));
        let (costs, paths, goal) = (search().distances(), search().paths(), rng.usize(..count));
        assert_eq!((0..count).map(|at| costs.get(at)).collect_vec(), expected);
        assert_eq!((0..count).map(|at| paths.get(at)).collect_vec(), expected);
        assert_eq!(costs.max(), *expected.iter().max().unwrap());
        assert_eq!(cost_of(&graph, search().path_to(|at| at == goal), goal), expected[goal]);
        let pairs = dijkstra(AnyState::new(), [0], |at: usize, next| {
            next.extend(graph[at].iter().map(|&(to, cost)| (to, (cost.0 as f64, cost.1))));
        });
        let pair = expected[goal].map(|total| (total.0 as f64, total.1));
        assert_eq!(pairs.distance_to(|at| at == goal), pair);
    }
}

#[test]
fn each_part_adds_up_widely() {
    let search = dijkstra(4, [0], |at, next| next.push((at + 1) % 4, (200_u8, true, u32::MAX)));
    assert_eq!(search.distance_to(|at| at == 3), Some((600, 3, 3 * u64::from(u32::MAX))));
}

#[test]
fn a_star_finds_the_cheapest_way_with_any_fair_estimate() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..100 {
        let mut graph = graph(&mut rng);
        graph.iter_mut().flatten().for_each(|way| way.1 = (way.1 .0, 0, 0));
        let (count, goal, divisor) = (graph.len(), rng.usize(..graph.len()), rng.u64(1..4));
        let rest = (0..count).map(|at| relax(&graph, at)[goal]).collect_vec();
        let estimate = |at: usize| rest[at].map_or(1 << 50, |total| total.0 / divisor);
        let moves = |at: usize| graph[at].iter().map(|&(to, cost)| (to, cost.0));
        let search = || dijkstra(count, [0], |at, next| next.extend(moves(at))).guided_by(estimate);
        assert_eq!(search().distance_to(|at| at == goal), rest[0].map(|total| total.0));
        assert_eq!(cost_of(&graph, search().path_to(|at| at == goal), goal), rest[0]);
        let hashed = dijkstra(AnyState::new(), [0], |at, next| {
            next.extend(moves(at).map(|(to, cost)| (to, (cost, false))));
        });
        let found = hashed.guided_by(|at| (estimate(at), 0)).distance_to(|at| at == goal);
        assert_eq!(found, rest[0].map(|total| (total.0, 0)));
    }
}

#[test]
fn a_star_walks_straight_through_a_room_and_forgives_rounding() {
    let size = Size::new(300, 300);
    let goal = size.last_cell();
    let search = dijkstra(size, [Pos::new(0, 0)], |at, next: &mut NextAtCost<_, f64>| {
        assert!((next.distance() - 0.1 * (at.row + at.col) as f64).abs() < 1e-6);
        next.extend(size.neighbors(at).map(|to| (to, 0.1_f64)));
    });
    let guided = search.guided_by(|at| 0.1 * at.manhattan(goal) as f64);
    assert!((guided.distance_to(|at| at == goal).unwrap() - 59.8).abs() < 1e-6);
    let visits = std::cell::Cell::new(0);
    let search = dijkstra(size, [Pos::new(0, 0)], |at, next| {
        visits.set(visits.get() + 1);
        next.extend(size.neighbors(at).map(|to| (to, 1)));
    });
    let mut visits_at_goal = 0;
    search.guided_by(|at| at.manhattan(goal)).distance_to(|at| {
        visits_at_goal = if at == goal { visits.get() } else { visits_at_goal };
        at == goal
    });
    assert_eq!(visits_at_goal, 598);
}

#[test]
fn steps_are_a_part_of_a_state_as_their_places_are() {
    let mut rng = Rng::with_seed(3);
    let size = Size::new(7, 9);
    let open = BitGrid::from_fn(size, |_| rng.u8(..) < 200);
    let number = |at: Pos, place: usize| (at.row * size.cols + at.col) * 8 + place;
    let mut graph = vec![Vec::new(); 8 * 63];
    for (at, last, next) in iproduct!(size.cells().collect_vec(), 0..8, 0..8) {
        if open.contains(at + KNIGHT[next]) {
            let turns = u64::from(last != next);
            graph[number(at, last)].push((number(at + KNIGHT[next], next), (turns, 0, 0)));
        }
    }
    let search = dijkstra((size, KNIGHT), [(Pos::new(0, 0), KNIGHT[0])], |(at, last), next| {
        for step in KNIGHT.into_iter().filter(|&step| open.contains(at + step)) {
            next.push((at + step, step), step != last);
        }
    });
    let (turns, expected) = (search.distances(), relax(&graph, 0));
    for (at, place) in iproduct!(size.cells().collect_vec(), 0..8) {
        assert_eq!(turns.get((at, KNIGHT[place])), expected[number(at, place)].map(|all| all.0));
    }
    assert!(format!("{turns:?}").contains(&format!("layer {:?}", KNIGHT[7])));
}

#[test]
fn steps_keep_their_order_at_the_edges_or_wrap_round_them() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2000 {
        let size = Size::new(rng.usize(1..5), rng.usize(1..5));
        let from = Pos::new(rng.usize(..size.rows), rng.usize(..size.cols));
        let steps =
            (0..rng.usize(..10)).map(|_| (rng.isize(-2..3), rng.isize(-9..9))).collect_vec();
        let expected = steps.iter().map(|&step| from + step).filter(|&to| size.contains(to));
        assert!(size.moves(from, steps.clone()).eq(expected));
        for (down, right) in steps {
            let row = (from.row + (36 + down) as usize) % size.rows;
            let col = (from.col + (36 + right) as usize) % size.cols;
            assert_eq!(size.wrapping_step(from, (down, right)), Pos::new(row, col));
        }
    }
}

/// The best total of each state, by trying every move until nothing changes.
fn relaxed(graph: &Graph, sources: &[(usize, u64)], join: fn(u64, u64) -> u64) -> Vec<Option<u64>> {
    let mut best = vec![None; graph.len()];
    let mut offers = sources.to_vec();
    while let Some((state, total)) = offers.pop() {
        if best[state].is_none_or(|known| total < known) {
            best[state] = Some(total);
            offers.extend(graph[state].iter().map(|&(to, (cost, ..))| (to, join(total, cost))));
        }
    }
    best
}

#[test]
fn sources_have_costs_and_a_bottleneck_is_the_worst_move() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..300 {
        let graph = &graph(&mut rng);
        let count = graph.len();
        let most = [3, 60, 1 << 40][rng.usize(..3)];
        let sources = (0..3).map(|_| (rng.usize(..count), rng.u64(..most))).collect_vec();
        let sums = || {
            dijkstra_from(count, &sources, |from, next| {
                next.extend(graph[from].iter().map(|&(to, (cost, ..))| (to, cost)));
            })
        };
        let starts = sources.iter().map(|&(state, cost)| (state, Bottleneck(cost)));
        let worst = dijkstra_from(count, starts, |from, next| {
            next.extend(graph[from].iter().map(|&(to, (cost, ..))| (to, Bottleneck(cost))));
        });
        let (all, paths, worst) = (sums().distances(), sums().paths(), worst.distances());
        let expected = relaxed(graph, &sources, |total, cost| total + cost);
        let expected_worst = relaxed(graph, &sources, u64::max);
        for state in 0..count {
            let guided = sums().guided_by(|_| 0).distance_to(|at| at == state);
            assert_eq!([all.get(state), paths.get(state), guided], [expected[state]; 3]);
            assert_eq!(worst.get(state), expected_worst[state]);
            let first = sums().path_to(|at| at == state).map(|path| path[0]);
            assert!(first.is_none_or(|first| sources.contains(&(first, expected[first].unwrap()))));
        }
        assert_eq!((all.get(count), paths.get(count), paths.path_to(count)), (None, None, None));
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "lowers the estimate by more than it costs")]
fn a_bad_estimate_shows_even_on_a_move_that_the_search_did_not_need() {
    // The way over the joined edges takes 3 steps, but seems longer than the 7 of the straight way.
    let size = Size::new(1, 10);
    let goal = Pos::new(0, 8);
    let search = dijkstra(size, [Pos::new(0, 1)], |at, next| {
        next.extend([(0, -1), (0, 1)].map(|step| (size.wrapping_step(at, step), 1)));
    });
    search.guided_by(|at| at.manhattan(goal)).distance_to(|at| at == goal);
}
