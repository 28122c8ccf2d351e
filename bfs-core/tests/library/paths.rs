//! `paths()`, against the Bellman-Ford algorithm on random graphs.

use bfs_core::*;

type Edge = (usize, usize, u64);

fn least_costs(count: usize, sources: &[usize], edges: &[Edge]) -> Vec<Option<u64>> {
    let mut costs = Vec::from_iter((0..count).map(|node| sources.contains(&node).then_some(0)));
    for &(from, to, cost) in std::iter::repeat_n(edges, count).flatten() {
        costs[to] = costs[to].into_iter().chain(costs[from].map(|sum| sum + cost)).min();
    }
    costs
}

fn check<S: Space<State = usize>, D: Copy + TryInto<u64>>(
    paths: Paths<S, D>,
    count: usize,
    sources: &[usize],
    edges: &[Edge],
) {
    let costs = least_costs(count, sources, edges);
    let order = Vec::from_iter(paths.iter().map(|(node, _)| node));
    assert_eq!(order.len(), costs.iter().flatten().count());
    assert!(order.windows(2).all(|pair| costs[pair[0]] <= costs[pair[1]]));
    for node in 0..count {
        assert_eq!(paths.get(node).and_then(|cost| cost.try_into().ok()), costs[node]);
        let is_best = |&&(from, to, cost): &&Edge| {
            to == node && from != to && costs[from].is_some_and(|sum| Some(sum + cost) == costs[to])
        };
        let mut expected = Vec::from_iter(edges.iter().filter(is_best).map(|edge| edge.0));
        let mut before = Vec::from_iter(paths.before(node));
        expected.sort_unstable();
        before.sort_unstable();
        assert_eq!(before, expected);
        let place = |node| order.iter().position(|&other| other == node);
        assert!(before.iter().all(|&earlier| place(earlier) < place(node)));
        let path = paths.path_to(node).unwrap_or_default();
        assert_eq!(path.last(), costs[node].and(Some(&node)));
        assert!((0..path.len()).all(|step| sources.contains(&path[step]) == (step == 0)));
        assert!(path.windows(2).all(|pair| paths.before(pair[1]).any(|from| from == pair[0])));
    }
}

#[test]
fn paths_hold_every_best_move() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..600 {
        let count = random.usize(2..12);
        let sources = [random.usize(..count), random.usize(..count)];
        let scale = [1, 30, 1 << 40][round % 3];
        let mut edges = Vec::from_iter((0..random.usize(..40)).map(|_| {
            let (from, to) = (random.usize(..count), random.usize(..count));
            // Moves of cost 0 only lead down, so they form no cycle.
            (from, to, random.u64(u64::from(from < to)..4) * scale)
        }));
        let leaving = |edges: &[Edge], node| {
            Vec::from_iter(edges.iter().filter(|edge| edge.0 == node).map(|edge| (edge.1, edge.2)))
        };
        let search = dijkstra(count, sources, |node, next| next.extend(leaving(&edges, node)));
        check(search.paths(), count, &sources, &edges);
        edges.iter_mut().for_each(|edge| edge.2 = 1);
        let search = bfs(count, sources, |node, next| {
            next.extend(leaving(&edges, node).into_iter().map(|(to, _)| to));
        });
        check(search.paths(), count, &sources, &edges);
    }
}

#[test]
fn a_cycle_of_free_moves_still_has_paths() {
    let paths = dijkstra(AnyState::new(), [0], |at: u8, next| next.push((at + 1) % 3, 0)).paths();
    assert_eq!(paths.path_to(2), Some(vec![0, 1, 2]));
    assert_eq!(Vec::from_iter(paths.before(0)), [2]);
    assert_eq!((paths.iter().count(), paths.get(7), paths.before(7).count()), (3, None, 0));
}

#[test]
fn a_search_that_has_begun_gives_no_partial_answer() {
    macro_rules! refuses {
        ($search:expr; $($question:ident($($goal:expr)?)),*) => {$(
            let panic = std::panic::catch_unwind(|| {
                let mut search = $search;
                search.next();
                search.$question($($goal)?);
            });
            assert!(panic.unwrap_err().downcast_ref::<&str>().unwrap().contains("yielded"));
        )*};
    }
    refuses!(bfs(2, [0], |_, next| next.push(1)); distances(), paths(), path_to(|_| true));
    refuses!(dijkstra(2, [0], |_, next| next.push(1, 1)); distances(), paths(), path_to(|_| true));
}
