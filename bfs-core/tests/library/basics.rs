use bfs_core::{bfs, dijkstra, escape, BitGrid, Direction, Grid, Marks, Pos, Size, Space};
use bfs_core::{Volume, KING, ORTHOGONAL};
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;

#[test]
fn placements_match_a_check_of_every_cell() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (rows, cols, _) in iproduct!([1, 2, 9, 20], [1, 5, 63, 64, 65, 128, 200], 0..20) {
        let (size, shape) =
            (Size::new(rows, cols), Size::new(rng.usize(1..rows + 2), rng.usize(1..cols + 2)));
        let open = BitGrid::from_fn(size, |_| rng.usize(..=2 * shape.rows * shape.cols) > 0);
        let fits = |at: Pos| {
            shape.cells().all(|by| open.contains(Pos::new(at.row + by.row, at.col + by.col)))
        };
        assert!(
            open.clone().placements(shape) == BitGrid::from_fn(size, fits),
            "{shape:?} in {size:?}"
        );
    }
}

#[test]
fn a_path_from_many_sources_is_legal_and_shortest() {
    let (board, sources) = (Size::new(9, 12), [Pos::new(0, 0), Pos::new(8, 3), Pos::new(0, 0)]);
    let king_distance = |a: Pos, b: Pos| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col));
    for goal in board.cells() {
        let king = bfs(board, sources, |at, next| next.extend(board.moves(at, KING)));
        let path = king.path_to(|at| at == goal).unwrap();
        assert!(sources.contains(&path[0]) && path.ends_with(&[goal]));
        assert!(path.iter().tuple_windows().all(|(&a, &b)| king_distance(a, b) == 1));
        assert_eq!(Some(path.len() - 1), sources.iter().map(|&at| king_distance(at, goal)).min());
    }
    assert_eq!(bfs(board, sources, |_, _| {}).path_to(|at| at.row == 4), None);
}

#[test]
fn a_search_stops_early_and_goes_on() {
    let mut search = bfs(10, [0], |n, next| next.extend((n < 6).then_some(n + 1)));
    assert_eq!(search.find(|&(n, _)| n == 2), Some((2, 2)));
    assert_eq!(search.next(), Some((3, 3)));
    assert_eq!(search.by_ref().count(), 3);
    assert_eq!((search.add_state(5), search.add_state(8), search.count()), (false, true, 1));
}

#[test]
fn no_escape_from_a_wall_or_from_the_hazard() {
    let mut open = BitGrid::from_fn(Size::new(3, 3), |_| true);
    let start = Pos::new(0, 1);
    assert_eq!(escape(&open, start, &Marks::from_iter([start])), None);
    assert!(open.remove(start) && !open.remove(start));
    assert_eq!(escape(&open, start, &Marks::default()), None);
}

fn panic_message(work: impl FnOnce() + std::panic::UnwindSafe) -> String {
    let panic = std::panic::catch_unwind(work).expect_err("a panic");
    let text = panic.downcast_ref::<&str>().map(ToString::to_string);
    text.unwrap_or_else(|| *panic.downcast().unwrap())
}

#[test]
fn a_size_that_overflows_is_a_clear_panic() {
    const HALF: usize = 1 << (usize::BITS - 1);
    const HUGE: Size = Size::new(4, HALF);
    let attempts: [fn(); 8] = [
        || _ = bfs((4, HALF), [(0, 0)], |_, next| next.push((2, 0))),
        || _ = (4, HALF).index((2, 0)),
        || _ = (2, 2, HALF).count(),
        || _ = HUGE.index(Pos::new(2, 0)),
        || _ = Volume { layers: HALF, size: Size::new(2, 2) }.count(),
        || _ = BitGrid::new(HUGE),
        || _ = Grid::new(HUGE, 0),
        || _ = dijkstra(HUGE, [], |at, next| next.push(at, 1)),
    ];
    for attempt in attempts {
        assert!(panic_message(attempt).contains("overflows usize"));
    }
}

#[test]
fn a_grid_agrees_with_nested_vectors() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (rows, cols) in iproduct!([1, 2, 17], [1, 15, 16, 63, 64, 65, 128, 3000]) {
        let mut number =
            || [rng.i128(-3..12), rng.i128(9990..10_010), rng.i128(..)][rng.usize(..3)];
        let nested = (0..rows).map(|_| (0..cols).map(|_| number()).collect_vec()).collect_vec();
        let (size, plain) = (Size::new(rows, cols), |at: Pos| nested[at.row][at.col]);
        let grid = Grid::from_fn(size, plain);
        assert!(grid
            .iter()
            .map(|(at, &value)| (at, value))
            .eq(size.cells().map(|at| (at, plain(at)))));
        assert_eq!(grid.map(|value| value % 2), Grid::from_fn(size, |at| plain(at) % 2));
        let negative = size.cells().filter(|&at| plain(at) < 0).collect_vec();
        let mask = grid.mask(|&value| value < 0);
        assert_eq!((mask.count_ones(), &mask.iter().collect_vec()), (negative.len(), &negative));
        assert_eq!(grid.find(|&value| value < 0), negative.first().copied());
        assert_eq!(grid.get(Pos::new(0, cols)), None);
        let mut text = Vec::new();
        grid.write_numbers(&mut text).unwrap();
        assert!(text == nested.iter().map(|row| row.iter().join(" ") + "\n").join("").as_bytes());
    }
}

#[test]
fn borders_and_directions() {
    for (rows, cols) in iproduct!(0..5, 0..5) {
        let size = Size::new(rows, cols);
        assert!(size
            .border()
            .eq(size.cells().filter(|&at| size.moves(at, ORTHOGONAL).count() < 4)));
    }
    let from = Pos::new(1, 1);
    for (letter, right, to) in
        [('U', 'R', (0, 1)), ('R', 'D', (1, 2)), ('D', 'L', (2, 1)), ('L', 'U', (1, 0))]
    {
        let (way, to) = (Direction::from_letter(letter).unwrap(), Pos::new(to.0, to.1));
        assert_eq!((from.neighbor(way), from.direction_to(to)), (to, Some(way)));
        assert_eq!((way.turn_right().letter(), way.turn_right().turn_left()), (right, way));
    }
}

#[test]
fn an_empty_volume_has_manhattan_distances() {
    let volume = Volume { layers: 3, size: Size::new(4, 17) };
    let start = (1, Pos::new(3, 5));
    let distances =
        bfs(volume, [start], |cell, next| next.extend(volume.neighbors(cell))).distances();
    for (layer, at) in iproduct!(0..3, volume.size.cells().collect_vec()) {
        assert_eq!(distances.get((layer, at)), Some(at.manhattan(start.1) + layer.abs_diff(1)));
    }
    let triples = iproduct!(0..2, 0..3, 0..4).map(|state| (2, 3, 4).index(state));
    assert!(triples.eq(0..24));
}

#[test]
fn moves_are_told_each_states_distance() {
    let (board, mut told) = (Size::new(5, 17), Vec::new());
    let search = bfs(board, [Pos::new(0, 0)], |at, next| {
        told.push((at, next.distance()));
        next.extend(board.moves(at, ORTHOGONAL));
    });
    assert_eq!(search.count(), 85);
    assert!(told.len() == 85 && told.iter().all(|&(at, time)| time == at.row + at.col));
}

#[test]
fn added_states_keep_the_order_of_distance() {
    let mut search = bfs(10, [0], |n, next| next.extend((n < 2).then_some(n + 1)));
    assert!(search.add_state(5));
    assert_eq!(search.by_ref().take(3).collect_vec(), [(0, 0), (5, 0), (1, 1)]);
    assert!(search.has_visited(2) && !search.has_visited(9) && search.add_state(9));
    assert_eq!(search.collect_vec(), [(2, 2), (9, 2)]);
}
