//! Uses every public item of commits 46e3015, c8827a0 and 3ece667, as a program written against them could.
//! Add to this file; never edit it to make a change compile.

use bfs_core::{distance, escape, shortest_path, Bfs, BitGrid, Error, Input, Legend, Marks};
use bfs_core::{Pos, Size, Space, Step, KING, KNIGHT, ORTHOGONAL};
use pretty_assertions::assert_eq;
use std::collections::HashSet;
use std::fmt::Debug;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

type Solve = fn(&mut Input, &mut dyn Write) -> Result<(), Error>;

fn input(text: &str) -> Input<'_> {
    Input::new(text.as_bytes()).unwrap()
}

fn is_plain_data<T: Clone + Debug + Send + Sync + 'static>(_: &T) {}

#[test]
fn positions_sizes_and_steps() {
    const CORNER: Pos = Pos::new(0, 0);
    const BOARD: Size = Size::new(2, 3);
    let (Pos { row, col }, Size { rows, cols }) = (CORNER, BOARD);
    assert_eq!((Pos { row, col }, Size { rows, cols }), (CORNER, BOARD));
    assert_eq!(format!("{CORNER:?} {BOARD:?}"), "Pos { row: 0, col: 0 } Size { rows: 2, cols: 3 }");
    assert_eq!(CORNER.manhattan(Pos::new(1, 2)), 3);
    assert!(Pos::new(0, 9) < Pos::new(1, 0) && BOARD.contains(CORNER));
    assert_eq!(HashSet::<Pos>::from_iter(BOARD.cells()).len(), 6);
    let steps: ([Step; 4], [Step; 8], [Step; 8]) = (ORTHOGONAL, KING, KNIGHT);
    assert_eq!(steps.0, [(-1isize, 0isize), (0, -1), (0, 1), (1, 0)]);
    assert_eq!((BOARD.moves(CORNER, KING).count(), BOARD.moves(CORNER, KNIGHT).count()), (3, 1));
}

#[test]
fn sets_of_cells() {
    let (size, corner) = (Size::new(2, 2), Pos::new(0, 0));
    let mut set = BitGrid::new(size);
    assert!(set.insert(corner) && set.contains(corner) && set.size() == size);
    assert_eq!(set, BitGrid::from_fn(size, |at| at == corner));
    assert!(set.neighbors(Pos::new(0, 1)).eq(set.iter()));
    assert_eq!(set.clone().placements(Size::new(1, 1)), set);
    assert!(set.remove(corner));
    let marks: Marks = [Pos::new(1, 1), corner].into_iter().collect();
    assert!(marks.iter().eq([corner, Pos::new(1, 1)]) && Marks::default().iter().count() == 0);
    is_plain_data(&(set, marks));
}

struct Letters;

impl Space for Letters {
    type State = char;
    fn count(&self) -> usize {
        26
    }
    fn index(&self, letter: char) -> usize {
        letter as usize - 'a' as usize
    }
}

fn last_distance<S, F, I>(search: Bfs<S, F>) -> Option<usize>
where
    S: Space,
    F: FnMut(S::State) -> I,
    I: IntoIterator<Item = S::State>,
{
    search.last().map(|(_, distance)| distance)
}

#[test]
fn searches() {
    let next_letter = |letter: char| (letter..='z').nth(1);
    assert_eq!(last_distance(Bfs::new(Letters, ['x'], next_letter)), Some(2));
    let mut search = Bfs::new(Letters, ['x'], next_letter);
    assert_eq!((search.distance_to(|at| at == 'y'), search.flood('a')), (Some(1), 23));
    assert_eq!(shortest_path(Letters, ['a'], next_letter, |at| at == 'b'), Some(vec!['a', 'b']));
    let pairs = (Size::new(2, 3), 4);
    assert_eq!((pairs.count(), pairs.index((Pos::new(1, 2), 3))), (24, 23));
    let open = BitGrid::from_fn(Size::new(3, 3), |_| true);
    assert_eq!(distance(&open, Pos::new(0, 0), Pos::new(2, 2)), Some(4));
    assert_eq!(escape(&open, Pos::new(1, 1), &Marks::default()), Some(2));
}

#[test]
fn reading() {
    const LEGEND: Legend<1, 1> =
        Legend::new(".", "#").unique(["S s"]).marks(["*"]).hint("@", "try another");
    is_plain_data(&LEGEND);
    let mut text = input("Title\n1\n1 3\n3 1 7\ns*#\nleft over\n");
    assert_eq!(text.case_count().unwrap(), 1);
    assert_eq!(text.size().unwrap(), text.size_width_first().unwrap());
    assert_eq!(text.number("a number", 7..=7).unwrap(), 7);
    assert_eq!(text.error("a", "b").to_string(), "line 4, column 5: expected a, found b");
    let (open, [start], [fires]): (BitGrid, [Pos; 1], [Marks; 1]) =
        text.map(Size::new(1, 3), &LEGEND).unwrap();
    assert!(open.iter().eq([start].into_iter().chain(fires.iter())));
    text.warn("mine");
    let warnings = [
        "line 1: ignored the text above line 2",
        "line 5: mine",
        "line 6: ignored the text after the last case",
    ];
    assert_eq!(text.finish(), warnings);
    let error: Box<dyn std::error::Error + Send + Sync> =
        Box::new(Error::from(io::Error::other("disk")));
    assert_eq!(error.to_string(), "disk");
    // `run` reads the process's own arguments, so the solvers' tests are the ones that call it.
    let _: fn(&str, Solve) -> ExitCode = |help, solve| bfs_core::run(help, solve);
}

#[test]
fn problem_crates() {
    for (help, solve, text, answer) in [
        (boj4179::HELP, boj4179::solve as Solve, "1 2\nJF\n", "1\n"),
        (boj5427::HELP, boj5427::solve, "2 1\n@*\n", "1\n"),
        (boj16973::HELP, boj16973::solve, "1 2\n0 0\n1 1 1 1 1 2\n", "1\n"),
    ] {
        let mut output = Vec::new();
        solve(&mut input(text), &mut output).unwrap();
        assert!(help.starts_with("Baekjoon") && output == answer.as_bytes());
    }
    let first: (BitGrid, Pos, Marks) = boj4179::parse(&mut input("1 2\nFJ")).unwrap();
    let second: (BitGrid, Pos, Marks) = boj5427::parse(&mut input("2 1\n*@")).unwrap();
    assert_eq!((first.0, first.1), (second.0, second.1));
    let text = &mut input("1 2\n0 0\n1 1 1 1 1 2\n");
    let floor = boj16973::parse_board(text).unwrap();
    let shape = boj16973::parse_shape(text, floor.size()).unwrap();
    let ends = boj16973::parse_ends(text, &floor, shape).unwrap();
    assert_eq!(ends, (Pos::new(0, 0), Pos::new(0, 1)));
}

#[test]
fn test_helpers() {
    let _: fn(Solve, &str, &str) = testkit::assert_every_form_gives;
    let _: fn(Solve, &str) = testkit::assert_survives_any_bytes;
    let _: fn(&str, &Path) -> String = testkit::run_fixture;
    assert_eq!(testkit::fixture_name(Path::new("fixtures/boj1/invalid/a.in")), "invalid__a.in");
    if cfg!(unix) {
        let folder = tempfile::tempdir().unwrap();
        for name in ["a.in", "a.out"] {
            std::fs::write(folder.path().join(name), "7\n").unwrap();
        }
        let report = testkit::run_fixture("cat", &folder.path().join("a.in"));
        assert_eq!(report, "input:\n  7\nstdout:\n  7\n");
    }
}

/// What commit c8827a0 added. The glob shows that no later export clashes with a program's names.
mod second_release {
    use super::{input, is_plain_data, Letters};
    use bfs_core::*;
    use pretty_assertions::assert_eq;
    use std::collections::{BTreeSet, HashSet};

    const CORNER: Pos = Pos::new(0, 0);
    const BOARD: Size = Size::new(2, 3);

    #[test]
    fn directions_borders_and_volumes() {
        use Direction::{Down, Left, Right, Up};
        assert_eq!(Direction::ALL, [Up, Right, Down, Left]);
        assert_eq!(Direction::ALL.map(|way| way as usize), [0, 1, 2, 3]);
        let letter = |way| match way {
            Up => 'U',
            Right => 'R',
            Down => 'D',
            Left => 'L',
        };
        assert_eq!(Direction::ALL.map(Direction::letter), Direction::ALL.map(letter));
        assert_eq!(Direction::from_letter('R'), Some(Right));
        assert_eq!((Up.turn_left(), Up.turn_right()), (Left, Right));
        assert_eq!(BTreeSet::from(Direction::ALL).len(), HashSet::from(Direction::ALL).len());
        assert_eq!(CORNER.direction_to(CORNER.neighbor(Down)), Some(Down));
        assert_eq!((BOARD.border().count(), BOARD.last_cell()), (6, Pos::new(1, 2)));
        let volume = Volume { layers: 2, size: BOARD };
        let Volume { layers, size } = volume;
        assert_eq!(Volume { layers, size }, volume);
        assert_eq!(volume.neighbors((0, CORNER)).count(), 3);
        assert_eq!((volume.count(), volume.index((1, CORNER))), (12, 6));
        assert_eq!(((2, 3, 4).count(), (2, 3, 4).index((1, 2, 3))), (24, 23));
        is_plain_data(&(volume, Up));
    }

    #[test]
    fn grids() {
        let mut grid: Grid<u8> = Grid::new(BOARD, b'.');
        grid[CORNER] = b'#';
        assert_eq!(grid, Grid::from_fn(BOARD, |at| if at == CORNER { b'#' } else { b'.' }));
        assert_eq!((grid.size(), grid[CORNER], grid.get(CORNER)), (BOARD, b'#', Some(&b'#')));
        assert_eq!(grid.iter().next(), Some((CORNER, &b'#')));
        assert_eq!(grid.find(|&cell| cell == b'.'), Some(Pos::new(0, 1)));
        assert_eq!(grid.mask(|&cell| cell == b'.').count_ones(), 5);
        let mut text = Vec::new();
        grid.write_letters(&mut text).unwrap();
        grid.map(|&cell| i64::from(cell == b'#')).write_numbers(&mut text).unwrap();
        assert_eq!(text, b"#..\n...\n1 0 0\n0 0 0\n");
        is_plain_data(&grid);
    }

    #[derive(Clone, Debug)]
    struct Ring;

    impl Space for Ring {
        type State = u8;
        fn count(&self) -> usize {
            4
        }
        fn index(&self, place: u8) -> usize {
            place.into()
        }
    }

    fn last_cost<S, F, I>(search: ZeroOneBfs<S, F>) -> Option<usize>
    where
        S: Space,
        F: FnMut(S::State) -> I,
        I: IntoIterator<Item = (S::State, usize)>,
    {
        search.last().map(|(_, cost)| cost)
    }

    fn distance_in<S: Space>(distances: &Distances<S>, state: S::State) -> Option<usize> {
        distances.get(state)
    }

    #[test]
    fn general_searches() {
        let mut search = Bfs::timed(Letters, ['a'], |at, time: usize| (at..='z').nth(time + 1));
        assert!(search.add_state('x') && search.has_visited('x') && !search.has_visited('d'));
        assert_eq!(search.distance_to(|at| at == 'd'), Some(2));
        let distances: Distances<Ring> = Bfs::new(Ring, [1], |at| [(at + 1) % 4]).distances();
        assert_eq!(distance_in(&distances, 0), Some(3));
        is_plain_data(&distances);
        let moves = |at: u8| [((at + 1) % 4, usize::from(at % 2))];
        assert_eq!(ZeroOneBfs::new(Ring, [0], moves).distance_to(|at| at == 2), Some(1));
        assert_eq!(last_cost(ZeroOneBfs::new(Ring, [1], moves)), Some(2));
    }

    #[test]
    fn waves_and_regions() {
        let open = BitGrid::from_fn(BOARD, |at| at != Pos::new(0, 1));
        let fire = Marks::from_iter([Pos::new(0, 2)]);
        let wave: Wave<'_> = Wave::new(&open, [CORNER]);
        assert_eq!(wave.level_sizes(), [1; 5]);
        assert_eq!(wave.distance_to([Pos::new(0, 2)]), Some(4));
        assert_eq!(wave.path_to([Pos::new(1, 0)]), Some(vec![CORNER, Pos::new(1, 0)]));
        let distances: Distances<Size> = wave.clone().avoiding(&fire).distances();
        assert_eq!([0, 1].map(|col| distances.get(Pos::new(1, col))), [Some(1), None]);
        assert!(!format!("{wave:?}").is_empty());
        let regions = Regions::new(&open);
        assert_eq!((regions.count(), regions.label(CORNER)), (1, Some(0)));
        assert_eq!(regions.sizes(), [5]);
        is_plain_data(&regions);
    }

    #[test]
    fn reading() {
        let mut text = input("7 days\n-1 word\n a line \nab\n12\n-3 4\n");
        assert_eq!(text.number("a number", 0..=9).unwrap(), 7);
        assert_eq!(text.word("a unit").unwrap(), "days");
        assert_eq!(text.value::<i32>("a number").unwrap(), -1);
        assert_eq!(text.line("the rest").unwrap(), "word");
        assert_eq!(text.line("a line").unwrap(), "a line");
        let (row, last) = (Size::new(1, 2), Pos::new(0, 1));
        assert_eq!(text.letters(row).unwrap()[last], b'b');
        assert_eq!(text.digits(row).unwrap()[last], 2);
        assert_eq!(text.numbers::<i64>(row).unwrap()[last], 4);
        assert!(text.is_at_end().unwrap());
        let mut text = input("7 days\n8\n");
        text.skip_titles().unwrap();
        assert_eq!(text.value::<u8>("a number").unwrap(), 8);
    }
}

/// What commit 3ece667 added, with the types that a program could name or leave to be inferred.
mod third_release {
    use super::{input, is_plain_data};
    use bfs_core::*;
    use pretty_assertions::assert_eq;
    use std::fmt::Debug;
    use std::io::Write;

    const CORNER: Pos = Pos::new(0, 0);
    const ROW: Size = Size::new(1, 5);

    #[test]
    fn floods() {
        let floor = BitGrid::from_fn(ROW, |at| at.col % 2 == 1);
        let walk: Moves = Moves::new(&floor, ORTHOGONAL);
        let smash = Moves::new(&!&floor, [(0, 1)]);
        assert!(format!("{walk:?}").starts_with("Moves by [(-1, 0), "));
        // A flood starts from a wall too.
        let plain: Flood = Flood::new([CORNER], walk.clone());
        assert_eq!(plain.clone().reached().to_string(), "##...");
        assert_eq!(plain.clone().path_to([Pos::new(0, 1)]), Some(vec![CORNER, Pos::new(0, 1)]));
        let distances: Distances<Size> = plain.distances();
        assert_eq!(distances.get(Pos::new(0, 1)), Some(1));
        let limited = Flood::with_budget([CORNER], walk.clone(), smash.clone(), 1);
        assert_eq!(limited.distance_to([Pos::new(0, 3)]), Some(3));
        let free = Flood::with_free_moves([CORNER], walk, smash);
        assert_eq!(free.distance_to([ROW.last_cell()]), Some(2));
        assert_eq!(Flood::new([], Moves::new(&floor, [])).distance_to([]), None);
    }

    fn maybe_avoiding<'a>(open: &'a BitGrid, fire: Option<&'a Marks>) -> Wave<'a> {
        let mut wave = Wave::<'a>::new(open, [CORNER]);
        if let Some(fire) = fire {
            wave = wave.avoiding(fire);
        }
        wave
    }

    #[test]
    fn waves() {
        let (open, fire) = (BitGrid::full(ROW), Marks::from_iter([ROW.last_cell()]));
        assert_eq!(maybe_avoiding(&open, Some(&fire)).reached().to_string(), "##...");
        assert_eq!(Wave::new(&open, []).distance_to(None), None);
    }

    #[derive(Debug)]
    struct Holder<S>(Distances<S>);

    fn cost_in<S: Space, Total>(costs: &Costs<S, Total>, state: S::State) -> Option<Total> {
        costs.get(state)
    }

    fn shown<S: Space + Debug, Total: Debug>(costs: &Costs<S, Total>) -> String {
        format!("{costs:?}")
    }

    #[derive(Debug)]
    struct Pairs;

    impl Space for Pairs {
        type State = usize;
        fn count(&self) -> usize {
            4
        }
        fn index(&self, state: usize) -> usize {
            state
        }
        fn row_length(&self) -> usize {
            2
        }
    }

    #[test]
    fn searches() {
        let count_up = |number: usize, next: &mut Next<usize>| {
            next.push(next.distance() + 1);
            next.extend([number]);
        };
        assert_eq!(bfs(9, [0], count_up).path_to(|number| number == 2), Some(vec![0, 1, 2]));
        let holder = Holder(bfs(Pairs, [0], |_, next| next.push(3)).distances());
        assert_eq!(format!("{:?}", holder.0), "Distances in Pairs\n0 .\n. 1");
        assert_eq!(bfs(AnyState::new(), ["a"], |_, next| next.push("b")).states(), ["a", "b"]);
        is_plain_data(&AnyState::<u8>::default());
        assert_eq!(bfs(ROW, [CORNER], |_, _| {}).reached().count_ones(), 1);

        let halve = |number: usize, next: &mut NextAtCost<usize, u8>| {
            next.push(number / 2, 3 + next.distance() as u8);
        };
        let mut search: Dijkstra<usize, u8, _> = dijkstra(5, [4], halve);
        assert_eq!((search.next(), search.distance_to(|at| at == 1)), (Some((4, 0)), Some(9_u64)));
        assert_eq!(dijkstra(5, [4], halve).states(), [4, 2, 1, 0]);
        assert_eq!(dijkstra(5, [4], halve).path_to(|at| at == 2), Some(vec![4, 2]));
        let costs: Costs<usize, f64> = dijkstra(3, [0], |_, next| next.push(1, 0.5)).distances();
        assert_eq!((cost_in(&costs, 1), &*shown(&costs)), (Some(0.5), "Costs in 3\n0.0 0.5   ."));
        is_plain_data(&costs);
        let both = dijkstra(ROW, [CORNER], |_, next| next.push(ROW.last_cell(), true));
        assert_eq!(both.reached().to_string(), "#...#");

        let zero_one = || ZeroOneBfs::new(ROW, [CORNER], |_| [(Pos::new(0, 1), 1)]);
        assert_eq!(zero_one().path_to(|at| at.col == 1), Some(zero_one().states()));
        assert_eq!(zero_one().distances().get(Pos::new(0, 1)), Some(1));
        assert_eq!(zero_one().reached().count_ones(), 2);
        assert_eq!(((ROW, Direction::ALL).count(), (ROW, 2).row_length()), (20, 10));
    }

    #[test]
    fn sets_steps_and_grids() {
        let mut set =
            BitGrid::full(ROW).shifted((0, 1)) & !BitGrid::new(ROW).shifted(Direction::Up);
        set -= &set - set.shifted((0, 2));
        set |= &set | &set;
        set &= &set & &set;
        assert!(!set.is_empty() && set.to_string() == "...##");
        let mut at = CORNER + (0, 2) + Direction::Right.opposite();
        at += (0, 1);
        assert_eq!(ROW.step(at, (0, 1)), Some(Pos::new(0, 3)));
        let steps = [(0, 1), (0, -1)];
        assert_eq!(ROW.moves(at, steps).count(), 2);
        let regions = Regions::with_steps(&set, vec![(0, 2)]);
        assert_eq!(regions.cells(), [[Pos::new(0, 3)], [Pos::new(0, 4)]]);
        let grid = Grid::from_rows([[7]]).with_border(0);
        assert_eq!(grid.to_rows()[1], [0, 7, 0]);
        assert!(grid.moves(CORNER, [(1, 1)]).eq([(Pos::new(1, 1), &7)]));
        let mut rooms: Grid3<u8> = Grid3::new(Volume { layers: 2, size: ROW }, 0);
        rooms[(1, CORNER)] = 1;
        assert_eq!(rooms.find_all(|&room| room == 1), [rooms.find(|&room| room == 1).unwrap()]);
        assert!(rooms.iter().map(|(cell, _)| cell).eq(rooms.volume().cells()));
        is_plain_data(&rooms);
    }

    #[test]
    fn reading_and_writing() {
        let mut text = input("2\n0 1 2 2 // a cell\nword\n1 2\n3 4\n\n, \na\nb\n#.\n\n0 0\n");
        text.limit_sides(2);
        let square = text.square().unwrap();
        assert_eq!(text.position(square).unwrap(), Pos::new(0, 1));
        assert_eq!(text.position_from_one(square).unwrap(), Pos::new(1, 1));
        assert_eq!(text.word("a word").unwrap(), "word");
        assert_eq!(text.values::<u8>(square).unwrap().to_rows(), [[1, 2], [3, 4]]);
        assert_eq!(text.raw_line().unwrap(), Some(String::new()));
        assert_eq!(text.raw_letters(Size::new(1, 2)).unwrap().to_rows(), [b", "]);
        let volume = Volume { layers: 2, size: Size::new(1, 1) };
        assert_eq!(text.layers(volume, Input::letters).unwrap()[(1, CORNER)], b'b');
        assert_eq!(text.block().unwrap().to_rows(), [b"#."]);
        assert!(!text.has_case_before("0").unwrap());
        assert_eq!([or_minus_one(Some(1.5)), or_minus_one(None::<u8>)], ["1.5", "-1"]);
        let _: fn(&mut dyn Write) -> ! = stop;
    }
}
