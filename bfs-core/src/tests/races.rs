//! Every search against the simulation. `E` marks a finish; without one, the border is the goal.

use super::maps::{fence, folds, maze, place, rings, scatter, views, Map, SIDES};
use super::simulation::first_time_on;
use super::with_both_vectors;
use crate::{bfs, distance, escape, BitGrid, Marks, Pos, Size, Wave};
use fastrand::Rng;
use itertools::{iproduct, repeat_n, Itertools};
use pretty_assertions::assert_eq;

fn is_goal(map: &Map) -> impl Fn(usize, usize) -> bool + '_ {
    let has_finish = map.concat().contains(&b'E');
    move |row, col| match has_finish {
        true => map[row][col] == b'E',
        false => row == 0 || col == 0 || row + 1 == map.len() || col + 1 == map[0].len(),
    }
}

fn open_cells(map: &Map) -> BitGrid {
    BitGrid::from_fn(Size::new(map.len(), map[0].len()), |at| map[at.row][at.col] != b'#')
}

/// The cells that `from` can reach, nearest first, with their distances.
fn by_distance(map: &Map, from: Pos) -> Vec<(Pos, usize)> {
    let open = open_cells(map);
    bfs(open.size(), [from], |at, next| next.extend(open.neighbors(at))).collect()
}

fn assert_searches_give(map: &Map, expected: Option<usize>) {
    let open = &open_cells(map);
    let size = open.size();
    let cells = |symbol| size.cells().filter(move |at| map[at.row][at.col] == symbol);
    let (start, hazard) = (cells(b'J').next().unwrap(), &Marks::from_iter(cells(b'F')));
    let is_goal = is_goal(map);
    let goals = &open.iter().filter(|at| is_goal(at.row, at.col)).collect_vec();
    let burns = bfs(size, hazard.iter(), |at, next| next.extend(open.neighbors(at))).distances();
    let is_safe = |at, time| burns.get(at).map_or(true, |burn| time < burn);
    let queue = bfs(size, [start], |at, next| next.extend(open.neighbors(at)))
        .find(|&(at, time)| is_goal(at.row, at.col) && is_safe(at, time));
    with_both_vectors(|| {
        let wave = Wave::new(open, [start]).avoiding(hazard);
        let route = match cells(b'E').next() {
            None => escape(open, start, hazard).map(|steps| steps - 1),
            Some(finish) if hazard.iter().next().is_none() => distance(open, start, finish),
            Some(finish) => wave.distance_to([finish]),
        };
        let path = wave.path_to(goals.iter().copied());
        assert_eq!(
            [route, path.as_ref().map(|path| path.len() - 1), queue.map(|(_, time)| time)],
            [expected; 3],
            "route, path and queue on\n{}",
            map.iter().map(|row| String::from_utf8_lossy(row)).join("\n")
        );
        if let Some(path) = path {
            assert!(path[0] == start && goals.contains(&path[path.len() - 1]));
            assert!(path.iter().tuple_windows().all(|(a, &b)| a.manhattan(b) == 1));
            assert!((0..).zip(path).all(|(time, at)| open.contains(at) && is_safe(at, time)));
        }
    });
}

fn check(map: &Map) -> Option<usize> {
    let expected = first_time_on(map, is_goal(map));
    views(map).iter().for_each(|view| assert_searches_give(view, expected));
    expected
}

/// Adds the person, and either a finish or fires.
fn populate(rng: &mut Rng, map: &mut Map, most_fires: usize) {
    if rng.bool() {
        place(rng, map, b'.', b'E');
    } else {
        for _ in 0..rng.usize(..=most_fires) {
            place(rng, map, b'.', b'F');
        }
    }
    place(rng, map, b'.', b'J');
}

fn open_exits(rng: &mut Rng, map: &mut Map, count: usize) {
    for _ in 0..count {
        let row = rng.usize(..map.len());
        map[row].iter_mut().take(3).filter(|cell| **cell == b'#').for_each(|cell| *cell = b'.');
    }
}

/// Every way to fill the cells of a small map with `symbols`, around one of each of `placed`.
fn every_map(rows: usize, cols: usize, symbols: &[u8], placed: &[u8]) -> Vec<Map> {
    let free = rows * cols - placed.len();
    let fillings = repeat_n(symbols.to_vec(), free).multi_cartesian_product();
    let places = placed.iter().enumerate().map(|(done, _)| 0..=free + done);
    let fill = |(mut cells, places): (Vec<u8>, Vec<usize>)| {
        places.into_iter().zip(placed).for_each(|(at, &symbol)| cells.insert(at, symbol));
        cells.chunks(cols).map(<[u8]>::to_vec).collect()
    };
    iproduct!(fillings, places.multi_cartesian_product()).map(fill).collect()
}

#[test]
fn every_small_map() {
    for (rows, cols) in [(1, 1), (1, 5), (2, 3)] {
        for map in every_map(rows, cols, b".#F", b"J") {
            assert_searches_give(&map, first_time_on(&map, is_goal(&map)));
        }
    }
}

#[test]
fn every_small_map_across_the_corner_of_four_tiles() {
    let mut maps = every_map(3, 3, b".#", b"JE");
    maps.extend(every_map(2, 4, b".#", b"JEF"));
    for small in maps {
        let mut map = vec![vec![b'#'; 18]; 18];
        for (row, cells) in map[15..].iter_mut().zip(&small) {
            row[14..14 + cells.len()].copy_from_slice(cells);
        }
        assert_searches_give(&map, first_time_on(&small, is_goal(&small)));
    }
}

#[test]
fn clutter_around_word_and_tile_edges() {
    let rng = &mut Rng::with_seed(1);
    for (rows, cols, percent) in iproduct!(SIDES, SIDES, [0, 10, 30, 40]) {
        let mut map = scatter(rng, rows, cols, percent);
        if rng.bool() {
            fence(&mut map);
            open_exits(rng, &mut map, 2);
        }
        populate(rng, &mut map, 4);
        check(&map);
    }
}

#[test]
fn corridors_that_fork_loop_and_meet() {
    let (rng, mut winding) = (&mut Rng::with_seed(2), 0);
    for round in 0..900 {
        let (rows, cols) =
            (rng.usize(20..50), rng.usize(30..=70) + 64 * usize::from(round % 16 == 0));
        let pitch = rng.usize(2..5);
        let mut map = match round % 5 {
            0 => folds(rows, cols, pitch, false),
            1 => folds(rows, cols, pitch + 1, true),
            2 => rings(rng, rows, cols),
            _ => maze(rng, rows, cols, pitch),
        };
        for _ in 0..rng.usize(..6) {
            place(rng, &mut map, b'#', b'.');
        }
        if rng.u8(..4) > 0 {
            fence(&mut map);
            open_exits(rng, &mut map, 1 + round % 2);
        }
        populate(rng, &mut map, 2);
        winding += usize::from(check(&map) > Some(rows + cols + 64));
    }
    assert!(winding > 100, "only {winding} routes were long enough to jump down corridors");
}

#[test]
fn the_fire_wins_a_tie_at_the_end_of_a_maze() {
    let (rng, mut escapes, mut ties) = (&mut Rng::with_seed(3), 0, 0);
    for _ in 0..150 {
        let mut map = maze(rng, 41, 67, 2);
        let (row, col) = place(rng, &mut map, b'.', b'E');
        let by_distance = by_distance(&map, Pos::new(row, col));
        let (start, far) = by_distance[rng.usize(by_distance.len() / 2..by_distance.len())];
        map[start.row][start.col] = b'J';
        for lead in 0..2 {
            let rival = by_distance.iter().find(|&&(at, steps)| steps == far + lead && at != start);
            let Some((fire, _)) = rival else { continue };
            let mut map = map.clone();
            map[fire.row][fire.col] = b'F';
            assert_eq!(check(&map), (lead == 1).then_some(far));
            (escapes, ties) = (escapes + lead, ties + 1 - lead);
        }
    }
    assert!(escapes > 50 && ties > 50, "{escapes} escapes and {ties} ties");
}

#[test]
fn many_fires_near_and_far() {
    let (rng, mut escapes) = (&mut Rng::with_seed(4), 0);
    for round in 0..40 {
        let mut map = scatter(rng, 24, 1200, 10);
        fence(&mut map);
        // Fires in cells of their own are harmless, but make the near ones a small part of all.
        for col in (300..1190).step_by(64) {
            map[9..12].iter_mut().for_each(|row| row[col - 1..col + 2].fill(b'#'));
            map[10][col] = b'F';
        }
        map[0][rng.usize(100..400)] = b'.';
        map[rng.usize(1..23)][rng.usize(1..60)] = b'F';
        map[rng.usize(1..23)][rng.usize(200 + round * 20..1199)] = b'F';
        map[rng.usize(1..23)][rng.usize(20..100)] = b'J';
        escapes += usize::from(check(&map).is_some());
    }
    assert!((5..35).contains(&escapes), "{escapes} escapes");
}

#[test]
fn a_jump_around_a_closed_loop_ends() {
    // A folded corridor whose two ends are joined down the left side, with a walled-in exit.
    let mut map = vec![vec![b'#'; 44]; 44];
    for row in (1..40).step_by(2) {
        map[row][3..42].fill(b'.');
        map[row + 1][if row % 4 == 1 { 41 } else { 3 }] = if row < 39 { b'.' } else { b'#' };
    }
    map[1..40].iter_mut().for_each(|row| row[1] = b'.');
    (map[1][2], map[39][2], map[43][5], map[9][9]) = (b'.', b'.', b'.', b'J');
    assert_eq!(check(&map), None);
    // Now the fire goes round it, while the person walks another corridor.
    (map[9][9], map[43][5]) = (b'F', b'#');
    let mut lane = folds(44, 44, 2, false);
    fence(&mut lane);
    (lane[1][1], lane[42][1], lane[43][1]) = (b'J', b'.', b'.');
    map.extend(lane);
    assert!(check(&map) > Some(500));
}

/// Puts a fire right of `exit`, and `lead` steps farther from it than the person. Tells if it fits.
fn race_to(exit: Pos, start: Pos, lead: usize, mut map: Map) -> bool {
    (map[exit.row][exit.col], map[start.row][start.col]) = (b'.', b'J');
    let by_distance = by_distance(&map, exit);
    let Some(&(_, far)) = by_distance.iter().find(|&&(at, _)| at == start) else { return false };
    let rival = by_distance.iter().find(|(at, steps)| *steps == far + lead && at.col > exit.col);
    let Some((fire, _)) = rival else { return false };
    map[fire.row][fire.col] = b'F';
    assert_eq!(check(&map), (lead > 0).then_some(far));
    true
}

#[test]
fn waves_from_afar_meet_at_the_exit() {
    let (rng, mut races) = (&mut Rng::with_seed(6), 0);
    for round in 0..400 {
        let (rows, cols) = (rng.usize(3..20), rng.usize(260..420));
        let mut map = match round % 4 {
            0 => views(&folds(cols, rows.max(9), rng.usize(2..6), false))[3].clone(),
            1 => scatter(rng, rows, cols, 10),
            _ => scatter(rng, rows, cols, 0),
        };
        fence(&mut map);
        let exit = Pos::new(0, cols / 2);
        let start = Pos::new(rng.usize(1..map.len() - 1), rng.usize(2..exit.col - 100));
        map[1][exit.col] = b'.';
        races += usize::from(race_to(exit, start, rng.usize(..2), map));
    }
    assert!(races > 300, "only {races} races");
}

#[test]
fn a_jump_ends_beside_a_fire_that_is_far_from_the_frontier() {
    for (lead, exit) in iproduct!(0..2, [340, 343, 346]) {
        // Wide folds keep the frontier busy, while a corridor above them bypasses most of the way.
        let mut map = vec![vec![b'#'; 480]; 2];
        map.extend(views(&folds(480, 28, 3, false))[3].clone());
        fence(&mut map);
        map[2].fill(b'#');
        map[1][70..=exit - 3].fill(b'.');
        (map[2][70], map[2][exit - 3], map[2][exit], map[1][exit]) = (b'.', b'.', b'.', b'.');
        assert!(race_to(Pos::new(0, exit), Pos::new(3, 1), lead, map));
    }
}

#[test]
fn a_fire_that_the_first_scout_misses_still_counts() {
    for (steps, lead) in iproduct!([47, 48, 49, 96, 97, 191, 192, 193], 0..2) {
        // One lane holds the person, the finish and a fire. Walled-in fires make the hazard many.
        let mut map = vec![vec![b'#'; 400]; 40];
        map[1].fill(b'.');
        map[3..].iter_mut().for_each(|row| row[7] = b'F');
        // A bend rules out a beeline.
        (map[1][3], map[0][2], map[0][3], map[0][4]) = (b'#', b'.', b'.', b'.');
        (map[1][1], map[1][steps - 1], map[1][2 * steps - 1 + lead]) = (b'J', b'E', b'F');
        assert_eq!(check(&map), (lead > 0).then_some(steps));
    }
}
