use bfs_core::{escape, shortest_path, Bfs, BitGrid, Marks, Pos, Size, KING};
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
        let path =
            shortest_path(board, sources, |at| board.moves(at, KING), |at| at == goal).unwrap();
        assert!(sources.contains(&path[0]) && path.ends_with(&[goal]));
        assert!(path.iter().tuple_windows().all(|(&a, &b)| king_distance(a, b) == 1));
        assert_eq!(Some(path.len() - 1), sources.iter().map(|&at| king_distance(at, goal)).min());
    }
    assert_eq!(shortest_path(board, sources, |_| [], |at| at.row == 4), None);
}

#[test]
fn a_search_stops_early_and_goes_on() {
    let mut search = Bfs::new(10, [0], |n: usize| (n < 6).then_some(n + 1));
    assert_eq!(search.distance_to(|n| n == 2), Some(2));
    assert_eq!(search.next(), Some((3, 3)));
    assert_eq!((search.flood(5), search.flood(8)), (0, 1));
}

#[test]
fn no_escape_from_a_wall_or_from_the_hazard() {
    let mut open = BitGrid::from_fn(Size::new(3, 3), |_| true);
    let start = Pos::new(0, 1);
    assert_eq!(escape(&open, start, &Marks::from_iter([start])), None);
    assert!(open.remove(start) && !open.remove(start));
    assert_eq!(escape(&open, start, &Marks::default()), None);
}
