//! Grids and sets of cells as values, against a check of every cell.

use bfs_core::*;
use itertools::{iproduct, Itertools};
use pretty_assertions::assert_eq;

#[test]
fn set_algebra() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (rows, cols) in iproduct!([0, 1, 5], [0, 1, 63, 64, 65, 128, 200]) {
        let size = Size::new(rows, cols);
        let [a, b] = [(); 2].map(|()| BitGrid::from_fn(size, |_| rng.bool()));
        let by = |rule: fn(bool, bool) -> bool| {
            BitGrid::from_fn(size, |at| rule(a.contains(at), b.contains(at)))
        };
        let [mut union, mut common, mut rest] = [(); 3].map(|()| a.clone());
        union |= &b;
        common &= b.clone();
        rest -= &b;
        assert!([&a | &b, a.clone() | &b, union].iter().all(|set| *set == by(|a, b| a || b)));
        assert!([&a & &b, a.clone() & &b, common].iter().all(|set| *set == by(|a, b| a && b)));
        assert!([&a - &b, a.clone() - &b, rest].iter().all(|set| *set == by(|a, b| a && !b)));
        assert_eq!([!&a, !a.clone()], [by(|a, _| !a), by(|a, _| !a)]);
        assert_eq!(BitGrid::full(size), by(|_, _| true));
        assert_eq!(a.is_empty(), a.iter().next().is_none());
        for (down, right) in iproduct!([-9, -1, 0, 2], [-130, -64, -1, 0, 1, 63, 64, 70]) {
            let moved = BitGrid::from_fn(size, |at| a.contains(at + (-down, -right)));
            assert_eq!(a.shifted((down, right)), moved);
        }
    }
}

#[test]
#[should_panic(expected = "differ in size")]
fn sets_of_two_sizes_do_not_combine() {
    let _ = BitGrid::new(Size::new(2, 3)) | BitGrid::new(Size::new(2, 4));
}

#[test]
fn rows_borders_and_moves() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (rows, cols) in iproduct!(1..4, 0..4) {
        let nested = (0..rows).map(|_| (0..cols).map(|_| rng.i32(1..)).collect_vec()).collect_vec();
        let grid = Grid::from_rows(nested.clone());
        assert_eq!((grid.size(), &grid.to_rows()), (Size::new(rows, cols), &nested));
        let mut framed = nested.iter().map(|row| [&[0], &row[..], &[0]].concat()).collect_vec();
        framed.insert(0, vec![0; cols + 2]);
        framed.push(vec![0; cols + 2]);
        assert_eq!(grid.with_border(0).to_rows(), framed);
        for from in grid.size().cells() {
            let touches = |at: &Pos| at.row.abs_diff(from.row).max(at.col.abs_diff(from.col)) == 1;
            assert!(grid.moves(from, KING).eq(grid.iter().filter(|(at, _)| touches(at))));
            for way in Direction::ALL {
                let mut at = from;
                at += way;
                assert_eq!((at, at + way.opposite()), (from.neighbor(way), from));
                assert_eq!(grid.size().step(from, way), grid.get(at).map(|_| at));
            }
        }
    }
    assert!(std::panic::catch_unwind(|| Grid::from_rows([&[1][..], &[2, 3]])).is_err());
}

#[test]
fn three_dimensions() {
    let volume = Volume { layers: 2, size: Size::new(3, 4) };
    let mut numbers = Grid3::new(volume, 0);
    for (layer, row, col) in iproduct!(0..2, 0..3, 0..4) {
        numbers[(layer, Pos::new(row, col))] = 100 * layer + 10 * row + col;
    }
    for ((layer, at), &number) in numbers.iter() {
        assert_eq!(number, 100 * layer + 10 * at.row + at.col);
        assert_eq!(numbers.find(|&other| other == number), Some((layer, at)));
    }
    assert!(numbers.find_all(|_| true).into_iter().eq(volume.cells()));
    assert!(std::panic::catch_unwind(|| numbers[(2, Pos::new(0, 0))]).is_err());
}

#[test]
fn debug_output_is_a_map() {
    let letters = Grid::from_rows(["#.#", "#.."].map(str::bytes));
    let floor = letters.mask(|&cell| cell == b'.');
    let search = bfs(floor.size(), [Pos::new(0, 1)], |at, next| next.extend(floor.neighbors(at)));
    let layers = Grid3::new(Volume { layers: 2, size: Size::new(1, 2) }, 7);
    for (shown, rows) in [
        (format!("{letters:?}"), "#.#\n#.."),
        (format!("{:?}", Grid::from_rows([[1, -20], [35, 4]])), "  1 -20\n 35   4"),
        (format!("{floor:?}"), ".#.\n.##"),
        (format!("{:?}", Regions::new(&!&floor)), "0 . 1\n0 . ."),
        (format!("{:?}", search.distances()), ". 0 .\n. 1 2"),
        (format!("{layers:?}"), "layer 0\n7 7\nlayer 1\n7 7"),
    ] {
        assert_eq!(shown.split_once('\n').unwrap().1, rows);
    }
}

#[test]
fn cells_by_value_sets_as_cells_and_directions_as_steps() {
    let mut rng = fastrand::Rng::with_seed(3);
    let size = Size::new(5, 70);
    let heights = Grid::from_fn(size, |_| rng.u8(..3));
    let low = heights.mask(|&height| height == 0);
    let marks = bfs_core::Marks::from_iter(&low);
    assert_eq!(heights.find_all(|&height| height == 0), Vec::from_iter(&marks));
    assert_eq!(heights.position_of(0).ok(), low.clone().into_iter().next());
    let patches = Regions::joined(size, |a, b| heights[a] == heights[b] && a > b);
    let by_height =
        [0, 1, 2].map(|own| Regions::with_steps(&heights.mask(|&h| h == own), Direction::ALL));
    assert_eq!(patches.cells(), by_height.iter().flat_map(Regions::cells).sorted().collect_vec());
    for at in size.cells() {
        assert_eq!(marks.contains(at), low.contains(at));
        assert!(size.neighbors(at).eq(size.moves(at, Direction::ALL).sorted()));
        assert_eq!(at - Direction::Down - (0, 2), at + (-1, -2));
    }
}

#[test]
fn a_grid_is_turned_transposed_and_swapped() {
    let mut grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    assert_eq!(grid.transposed().to_rows(), [[1, 4], [2, 5], [3, 6]]);
    assert_eq!(grid.rotated_right().to_rows(), [[4, 1], [5, 2], [6, 3]]);
    assert_eq!(grid.rotated_left().to_rows(), [[3, 6], [2, 5], [1, 4]]);
    assert_eq!(Grid::new(Size::new(0, 2), 0).rotated_left().size(), Size::new(2, 0));
    grid.swap((0, 1), Pos::from((1, 2)));
    grid[(1, 0)] += 10;
    grid.row_mut(1).reverse();
    assert_eq!([grid.row(0), grid.row(1)], [[1, 6, 3], [2, 5, 14]]);
}

#[test]
fn each_direction_has_three_letters() {
    for letters in ["URDL", "NESW", "^>v<"] {
        assert!(letters.chars().map(Direction::from_letter).eq(Direction::ALL.map(Some)));
    }
    assert_eq!(Direction::from_letter('V'), None);
}

#[test]
fn sets_and_grids_agree_with_their_cells() {
    let mut rng = fastrand::Rng::with_seed(5);
    for cols in [1, 2, 63, 64, 65, 130] {
        let size = Size::new(4, cols);
        let cells = Vec::from_iter(size.cells().filter(|_| rng.u8(..) < 40));
        let set = BitGrid::from_cells(size, &cells);
        let steps = [DIAGONAL[rng.usize(..4)], Direction::Left * 64, Direction::Down * 2_usize];
        let (spread, corners) = (set.spread(steps), set.spread(DIAGONAL));
        let mut grid = Grid::new(size, 0);
        grid.fill(1);
        for at in size.cells() {
            assert_eq!([set[at], set[(at.row, at.col)]], [cells.contains(&at); 2]);
            assert_eq!(spread[at], cells.iter().any(|&from| steps.contains(&(at - from))));
            let touches = |from: &Pos| from.row.abs_diff(at.row) == 1 && from.manhattan(at) == 2;
            assert!(set.moves(at, DIAGONAL).eq(cells.iter().copied().filter(touches)));
            assert_eq!(corners[at], cells.iter().any(touches));
            *grid.get_mut(at).unwrap() += at.row * cols + at.col;
        }
        grid.values_mut().for_each(|value| *value *= 2);
        assert!(grid.values().copied().eq((1..=4 * cols).map(|number| 2 * number)));
        assert_eq!(grid.get_mut(Pos::new(0, cols)), None);
        assert_eq!(Wave::new(&set, &cells).distances().get(Pos::new(0, cols)), None);
    }
    assert_eq!([Direction::Left * 64, Direction::Up * -2], [(0, -64), (2, 0)]);
}
