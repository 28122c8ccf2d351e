//! A fast path that is never taken still gives right answers. Each must run on a map made for it.

use super::maps::{folds, maze, Map};
use super::paths_taken_by;
use crate::{bfs, dijkstra, distance, BitGrid, Grid, Input, Legend, Marks, Pos, Size};
use crate::{Wave, KNIGHT, ORTHOGONAL};
use pretty_assertions::assert_eq;

const CORNER: Pos = Pos::new(0, 0);

fn floor_of(map: Map) -> BitGrid {
    Grid::from_rows(map).mask(|&cell| cell == b'.')
}

#[track_caller]
fn assert_takes<T>(taken: &[&str], avoided: &[&str], work: impl FnOnce() -> T) {
    let paths = paths_taken_by(work);
    assert!(taken.iter().all(|path| paths.contains(path)), "only {paths:?}");
    assert!(!avoided.iter().any(|path| paths.contains(path)), "also {paths:?}");
}

#[test]
#[cfg_attr(not(feature = "tiles"), ignore = "the queue has no fast paths")]
fn a_beeline_spares_the_race() {
    let room = BitGrid::full(Size::new(99, 99));
    assert_takes(&[], &["race", "solo"], || {
        assert_eq!(distance(&room, CORNER, Pos::new(9, 98)), Some(107));
        assert_eq!(crate::escape(&room, Pos::new(9, 9), &Marks::default()), Some(10));
    });
}

#[test]
#[cfg_attr(not(feature = "tiles"), ignore = "the queue has no fast paths")]
fn a_scout_spares_the_race_against_far_fires() {
    let mut room = BitGrid::full(Size::new(300, 40));
    room.remove(Pos::new(0, 1));
    let fires = Marks::from_iter((250..300).map(|row| Pos::new(row, 0)));
    let wave = Wave::new(&room, [CORNER]).avoiding(&fires);
    assert_takes(&["race"], &["whole race"], || {
        assert_eq!(wave.distance_to([Pos::new(0, 2)]), Some(4))
    });
}

#[test]
#[cfg_attr(not(feature = "tiles"), ignore = "the queue has no fast paths")]
fn winding_routes_jump_down_corridors() {
    let snake = floor_of(folds(60, 60, 2, false));
    let cross = || distance(&snake, Pos::new(1, 30), Pos::new(59, 30)).unwrap();
    assert_takes(&["corridor", "one tile in registers"], &["wide frontier"], cross);
    let maze = floor_of(maze(&mut fastrand::Rng::with_seed(1), 99, 99, 2));
    let start = maze.iter().next().unwrap();
    let (farthest, _) =
        bfs(maze.size(), [start], |at, next| next.extend(maze.neighbors(at))).last().unwrap();
    assert_takes(&["corridor", "dead ends"], &[], || distance(&maze, start, farthest));
}

#[test]
#[cfg_attr(not(feature = "tiles"), ignore = "the queue has no fast paths")]
fn frontiers_of_each_width() {
    let room = BitGrid::full(Size::new(200, 200));
    assert_takes(&["wide frontier"], &[], || Wave::new(&room, [Pos::new(99, 99)]).reached());
    let lane = BitGrid::full(Size::new(1, 200));
    assert_takes(&["two tiles in registers"], &[], || {
        Wave::new(&lane, [Pos::new(0, 99)]).reached()
    });
}

#[test]
#[cfg_attr(not(feature = "tiles"), ignore = "the queue has no fast paths")]
fn any_steps_take_tiles_in_a_room_and_cells_in_a_corridor() {
    let room = BitGrid::full(Size::new(64, 64));
    let flood = |cells: &BitGrid, steps: &[_]| {
        Wave::new(cells, cells.iter().next()).steps(steps.to_vec()).distance_to([Pos::new(30, 30)])
    };
    assert_takes(&["four-way tiles"], &["single cells"], || flood(&room, &ORTHOGONAL));
    assert_takes(&["tiles with any steps"], &["single cells"], || flood(&room, &KNIGHT));
    assert_takes(&["single cells"], &[], || flood(&floor_of(folds(64, 64, 2, false)), &ORTHOGONAL));
    assert_takes(&["filled tile"], &[], || {
        Wave::new(&room, [CORNER]).paid_steps(&room, ORTHOGONAL).reached()
    });
}

#[test]
fn only_dear_moves_pay_for_the_heap() {
    let search = |cost: u8| dijkstra(9, [0], |n, next| next.push((n + 1) % 9, cost)).count();
    assert_takes(&[], &["heap of costs"], || search(63));
    assert_takes(&["heap of costs"], &[], || search(64));
}

#[test]
fn rows_as_judges_write_them_go_to_the_fast_readers() {
    let input = |text: &'static str| Input::new(text.as_bytes()).unwrap();
    let size = Size::new(1, 3);
    let slow = &["row by characters"];
    for (text, wall) in [("010\n", "1"), ("0 1 0 \r\n", "1"), ("0 -1 0\n", "-1")] {
        assert_takes(&[], slow, || input(text).map(size, &Legend::new("0", wall)).unwrap());
    }
    for text in ["012\n", "0 1 2\r\n", "0 1 2 \n"] {
        assert_takes(&[], slow, || input(text).digits(size).unwrap());
    }
    assert_takes(&[], slow, || input("7 -1 1234 \n").numbers::<i32>(size).unwrap());
    assert_takes(slow, &[], || input("0, 1, 2 // a note\n").digits(size).unwrap());
}

#[test]
#[cfg_attr(not(feature = "tiles"), ignore = "the queue has no fast paths")]
fn a_small_map_needs_no_tiles() {
    let mut random = fastrand::Rng::with_seed(1);
    for (rows, cols) in [(1, 1), (3, 3), (8, 15), (2, 62), (64, 1), (10, 11)].repeat(50) {
        let open = BitGrid::from_fn(Size::new(rows, cols), |_| random.u8(..) < 210);
        let [start, goal] = [(); 2].map(|()| Pos::new(random.usize(..rows), random.usize(..cols)));
        let sources = open.contains(start).then_some(start);
        let queue = || bfs(open.size(), sources, |at, next| next.extend(open.neighbors(at)));
        assert_takes(&["small map"], &["solo"], || {
            let wave = Wave::new(&open, sources);
            assert_eq!(wave.distance_to([goal]), queue().distance_to(|at| at == goal));
            assert_eq!(wave.reached(), queue().reached());
        });
    }
}

#[test]
fn neighbors_are_the_cells_one_step_away() {
    let mut random = fastrand::Rng::with_seed(1);
    for cols in [1, 63, 64, 65, 128] {
        let open = BitGrid::from_fn(Size::new(3, cols), |_| random.u8(..) < 200);
        for at in Size::new(5, cols + 66).cells() {
            let expected = Vec::from_iter(open.iter().filter(|cell| cell.manhattan(at) == 1));
            let mut folded = Vec::new();
            open.neighbors(at).for_each(|cell| folded.push(cell));
            assert_eq!((&folded, &Vec::from_iter(open.neighbors(at))), (&expected, &expected));
        }
    }
}

/// Hands out its text a few bytes at a time.
struct Pieces<'a>(&'a [u8], usize);

impl std::io::Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = self.1.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn plain_numbers_are_read_in_place_even_if_split_between_reads() {
    let mut random = fastrand::Rng::with_seed(1);
    let numbers = Vec::from_iter((0..3000).map(|_| random.i64(..) >> random.u32(..64)));
    for gap in [" ", "\n", "\r\n", " \n", " \r\n"] {
        let text = String::from_iter(numbers.iter().flat_map(|n| [n.to_string(), gap.into()]));
        let text = format!("3000\n{text}");
        for piece in [1, 7, 33, 1000] {
            let mut input = Input::new(Pieces(text.as_bytes(), piece)).unwrap();
            let taken = if piece > 25 { &["plain word"][..] } else { &[] };
            assert_takes(taken, &[], || {
                let count = input.read().unwrap();
                assert_eq!(input.list::<i64>(count).unwrap(), numbers);
            });
        }
    }
}

#[test]
fn an_error_after_plain_words_names_its_column() {
    for (word, cause) in
        [("256", "too large"), ("-0", "invalid"), ("1:", "invalid"), ("-", "invalid")]
    {
        let text = format!("1\n2 33 {word} {}\n", "4 ".repeat(20));
        let mut input = Input::new(text.as_bytes()).unwrap();
        assert_takes(&["plain word"], &[], || input.list::<u8>(3).unwrap());
        assert!(input.error("", "").to_string().starts_with("line 2, column 3:"));
        let error = input.read::<u8>().unwrap_err().to_string();
        assert!(error.starts_with("line 2, column 6:") && error.contains(cause), "{error}");
    }
}
