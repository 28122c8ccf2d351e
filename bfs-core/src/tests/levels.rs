//! Distance maps, levels and regions against a brute force.

use super::maps::SIDES;
use super::with_both_vectors;
use crate::cells::engine::Engine;
use crate::{bfs, dijkstra, BitGrid, Direction, Grid, Marks, Pos, Regions, Size, Wave, ORTHOGONAL};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;

/// Relaxes every move until nothing improves. `cost` is that of entering a cell, if that is allowed.
fn relax(size: Size, sources: &[Pos], cost: impl Fn(Pos) -> Option<usize>) -> Grid<Option<usize>> {
    let mut best =
        Grid::from_fn(size, |at| (sources.contains(&at) && cost(at).is_some()).then_some(0));
    let (mut order, mut improved) = (size.cells().collect_vec(), true);
    while std::mem::take(&mut improved) {
        order.reverse();
        for &at in &order {
            let beside = Direction::ALL.iter().filter_map(|&way| *best.get(at.neighbor(way))?);
            let offer = beside.min().zip(cost(at)).map(|(before, cost)| before + cost);
            if offer.is_some() && (best[at].is_none() || offer < best[at]) {
                (best[at], improved) = (offer, true);
            }
        }
    }
    best
}

/// Calls `check` with seeded maps around the edges of tiles and words, and a few cells of each.
fn for_each_map(seed: u64, mut check: impl FnMut(&BitGrid, [Vec<Pos>; 2])) {
    let mut rng = Rng::with_seed(seed);
    for (rows, cols, percent) in iproduct!(&SIDES[..10], SIDES, [0, 25, 45]) {
        let open = BitGrid::from_fn(Size::new(*rows, cols), |_| rng.u32(..100) >= percent);
        let mut some = || {
            (0..rng.usize(..5)).map(|_| Pos::new(rng.usize(..rows), rng.usize(..cols))).collect()
        };
        check(&open, [some(), some()]);
    }
}

fn check_wave(wave: &Wave<impl Engine>, open: &BitGrid, expected: &Grid<Option<usize>>) {
    let distances = wave.distances();
    assert_eq!(&Grid::from_fn(open.size(), |at| distances.get(at)), expected);
    assert_eq!(wave.reached(), expected.mask(Option::is_some));
    let levels = expected.iter().filter_map(|(_, &time)| time).sorted().dedup_with_count();
    assert_eq!(wave.level_sizes(), levels.map(|(cells, _)| cells).collect_vec());
    let goals = || open.iter().skip(7).step_by(97);
    let nearest = goals().filter_map(|goal| expected[goal]).min();
    assert_eq!(wave.distance_to(goals()), nearest);
    assert_eq!(wave.path_to(goals()).map(|path| path.len() - 1), nearest);
}

#[test]
fn waves_from_many_sources() {
    for_each_map(1, |open, [sources, others]| {
        let (size, step) = (open.size(), |at| open.contains(at).then_some(1));
        let fires = Marks::from_iter(others.iter().copied().filter(|&at| open.contains(at)));
        let (walks, burns) = (relax(size, &sources, step), relax(size, &others, step));
        let safe = Grid::from_fn(size, |at| {
            walks[at].filter(|&time| burns[at].map_or(true, |burn| time < burn))
        });
        let queue = bfs(size, fires.iter(), |at, next| next.extend(open.neighbors(at))).distances();
        assert_eq!(Grid::from_fn(size, |at| queue.get(at)), burns);
        with_both_vectors(|| {
            let calm = Wave::new(open, sources.iter().copied());
            check_wave(&calm.clone().avoiding(&fires), open, &safe);
            check_wave(&calm, open, &walks);
        });
    });
}

#[test]
fn moves_that_cost_0_or_1() {
    for_each_map(2, |open, [sources, _]| {
        let (size, cost) = (open.size(), |at| usize::from(!open.contains(at)));
        let search = dijkstra(size, sources.clone(), |at, next| {
            size.moves(at, ORTHOGONAL).for_each(|to| next.push(to, cost(to)));
        });
        let (mut found, mut last) = (Grid::new(size, None), 0);
        for (at, cost) in search.map(|(at, cost)| (at, cost as usize)) {
            assert!(
                found[at].replace(cost).is_none() && std::mem::replace(&mut last, cost) <= cost
            );
        }
        assert_eq!(found, relax(size, &sources, |at| Some(cost(at))));
    });
}

#[test]
fn regions_are_labelled_in_reading_order() {
    for_each_map(3, |open, _| {
        let (mut labels, mut sizes) = (Grid::new(open.size(), None), Vec::new());
        for first in open.iter() {
            let (mut stack, mut cells) = (vec![first], 0);
            while let Some(at) = stack.pop() {
                if labels[at].is_none() {
                    (labels[at], cells) = (Some(sizes.len()), cells + 1);
                    stack.extend(open.neighbors(at));
                }
            }
            sizes.extend((cells > 0).then_some(cells));
        }
        let regions = Regions::new(open);
        assert_eq!(Grid::from_fn(open.size(), |at| regions.label(at)), labels);
        assert_eq!((regions.count(), regions.sizes()), (sizes.len(), sizes));
    });
}
