//! One small case for each call, with an answer that can be seen at a glance.

use bfs_core::*;

#[test]
fn zero_one_searches() {
    // Doubling is free, and adding one costs 1.
    let mut search = dijkstra(100, [1], |n, next| {
        next.push(n * 2 % 100, 0);
        next.push((n + 1) % 100, 1);
    });
    assert_eq!(search.find(|&(n, _)| n == 3), Some((3, 1)));
    assert_eq!(dijkstra(2, [0], |_, next| next.push(1, 0)).nth(1), Some((1, 0)));
    let ring = || dijkstra(9, [0], |n, next| next.push((n + 1) % 9, n % 2));
    assert_eq!(ring().distance_to(|n| n == 5), Some(2));
    assert_eq!(ring().distances().get(5), Some(2));
    let search =
        dijkstra(Size::new(1, 3), [Pos::new(0, 2)], |_, next| next.push(Pos::new(0, 0), 1));
    assert_eq!(search.reached().to_string(), "#.#");
}

#[test]
fn a_set_as_text() {
    assert_eq!(BitGrid::from_fn(Size::new(2, 2), |at| at.row == at.col).to_string(), "#.\n.#");
}

#[test]
fn set_operations() {
    assert_eq!(BitGrid::full(Size::new(2, 3)).count_ones(), 6);
    assert!(BitGrid::new(Size::new(2, 3)).is_empty());
    assert_eq!((!BitGrid::from_fn(Size::new(1, 3), |at| at.col == 0)).to_string(), ".##");
    let row = |text: &str| Grid::from_rows([text.bytes()]).mask(|&cell| cell == b'#');
    assert_eq!(row("##..") | row("#.#."), row("###."));
    let row = |text: &str| Grid::from_rows([text.bytes()]).mask(|&cell| cell == b'#');
    assert_eq!(row("##..") & row("#.#."), row("#..."));
    let row = |text: &str| Grid::from_rows([text.bytes()]).mask(|&cell| cell == b'#');
    assert_eq!(row("##..") - row("#.#."), row(".#.."));
}

#[test]
fn counting_a_set() {
    assert_eq!(BitGrid::from_fn(Size::new(2, 3), |at| at.row == 0).count_ones(), 3);
}

#[test]
fn directions_and_steps() {
    assert_eq!(Direction::from_letter('D'), Some(Direction::Down));
    assert_eq!(Direction::Left.letter(), 'L');
    assert_eq!(Direction::Left.turn_right().letter(), 'U');
    assert_eq!(Direction::Left.turn_left().letter(), 'D');
    assert_eq!(Direction::Left.opposite().letter(), 'R');
    assert_eq!(Size::new(2, 2).step(Pos::new(0, 0), (1, 1)), Some(Pos::new(1, 1)));
    assert_eq!(Size::new(2, 2).step(Pos::new(0, 0), Direction::Up), None);
    assert_eq!(Pos::new(0, 0).neighbor(Direction::Down), Pos::new(1, 0));
    assert!(!Size::new(9, 9).contains(Pos::new(0, 0).neighbor(Direction::Up)));
    assert_eq!(Pos::new(1, 1).direction_to(Pos::new(0, 1)), Some(Direction::Up));
    assert_eq!(Pos::new(1, 1).direction_to(Pos::new(0, 0)), None);
}

#[test]
fn borders_and_corners() {
    assert_eq!(Size::new(3, 4).border().count(), 10);
    assert_eq!(Size::new(3, 4).last_cell(), Pos::new(2, 3));
}

#[test]
fn grids_in_layers() {
    assert_eq!(Grid3::new(Volume { layers: 2, size: Size::new(1, 3) }, 'x').iter().count(), 6);
    assert_eq!(Grid3::new(Volume { layers: 2, size: Size::new(1, 3) }, 0).volume().layers, 2);
    let rooms = Grid3::new(Volume { layers: 2, size: Size::new(1, 3) }, 7);
    assert_eq!(rooms.iter().last(), Some(((1, Pos::new(0, 2)), &7)));
    assert_eq!(Grid3::new(Volume { layers: 2, size: Size::new(1, 3) }, 7).find(|&n| n < 7), None);
    assert_eq!(
        Grid3::new(Volume { layers: 2, size: Size::new(1, 3) }, 7).find_all(|&n| n == 7).len(),
        6
    );
}

#[test]
fn marks_come_in_order() {
    let fires = Marks::from_iter([Pos::new(4, 70), Pos::new(0, 1)]);
    assert_eq!(fires.iter().next(), Some(Pos::new(0, 1)));
}

#[test]
fn grids_as_answers() {
    let mut text = Vec::new();
    Grid::from_fn(Size::new(2, 2), |at| at.col as i32 - 1).write_numbers(&mut text).unwrap();
    assert_eq!(text, b"-1 0\n-1 0\n");
    let mut text = Vec::new();
    Grid::new(Size::new(2, 3), b'#').write_letters(&mut text).unwrap();
    assert_eq!(text, b"###\n###\n");
}

#[test]
fn grids_of_values() {
    assert_eq!(Grid::new(Size::new(2, 3), 'x')[Pos::new(1, 2)], 'x');
    assert_eq!(Grid::from_fn(Size::new(2, 3), |at| at.row + at.col)[Pos::new(1, 2)], 3);
    assert_eq!(Grid::new(Size::new(2, 1), 7).to_rows(), [[7], [7]]);
    let framed = Grid::from_rows([[1]]).with_border(0);
    assert_eq!(framed.to_rows(), [[0, 0, 0], [0, 1, 0], [0, 0, 0]]);
    assert_eq!(Grid::new(Size::new(2, 3), 0).size().cols, 3);
    assert_eq!(Grid::new(Size::new(2, 3), 0).get(Pos::new(2, 0)), None);
    let row = Grid::from_rows([[7, 8]]);
    assert!(row.moves(Pos::new(0, 0), ORTHOGONAL).eq([(Pos::new(0, 1), &8)]));
    assert_eq!(Grid::new(Size::new(2, 3), 7).iter().last(), Some((Pos::new(1, 2), &7)));
    let rows = Grid::from_fn(Size::new(2, 3), |at| at.row);
    assert_eq!(rows.find(|&row| row == 1), Some(Pos::new(1, 0)));
    let size = Size::new(2, 3);
    assert_eq!(Grid::new(size, 4).map(|value| value * 2), Grid::new(size, 8));
}

#[test]
fn volumes() {
    let cube = Volume { layers: 3, size: Size::new(3, 3) };
    assert_eq!(cube.neighbors((1, Pos::new(1, 1))).count(), 6);
    assert_eq!(Volume { layers: 3, size: Size::new(2, 2) }.cells().count(), 12);
}

#[test]
fn reading_grids() {
    let map = Input::new("ab.\n#*Z\n".as_bytes()).unwrap().letters(Size::new(2, 3)).unwrap();
    assert_eq!(map[Pos::new(1, 2)], b'Z');
    let heights = Input::new("012\n3 4 5\n".as_bytes()).unwrap().digits(Size::new(2, 3)).unwrap();
    assert_eq!(heights[Pos::new(1, 2)], 5);
    let heights =
        Input::new("10 -2\n0 35\n".as_bytes()).unwrap().numbers::<i32>(Size::new(2, 2)).unwrap();
    assert_eq!(heights[Pos::new(0, 1)], -2);
    let table = Input::new("1 2 3\n4".as_bytes()).unwrap().values::<i32>(Size::new(2, 2)).unwrap();
    assert_eq!(table.to_rows(), [[1, 2], [3, 4]]);
}

#[test]
fn reading_lines() {
    let mut input = Input::new("2\n go left, then up \n".as_bytes()).unwrap();
    input.number("a count", 0..=9).unwrap();
    assert_eq!(input.line("the orders").unwrap(), "go left, then up");
    let mut input = Input::new(" a,\r\n\r\n".as_bytes()).unwrap();
    assert_eq!(input.raw_line().unwrap().as_deref(), Some(" a,"));
    assert_eq!(input.raw_line().unwrap().as_deref(), Some(""));
    assert_eq!(input.raw_line().unwrap(), None);
}

#[test]
fn reading_words() {
    let mut input = Input::new("-3 0.5 R".as_bytes()).unwrap();
    assert_eq!(input.value::<i32>("a height").unwrap(), -3);
    assert_eq!(input.value::<f64>("a speed").unwrap(), 0.5);
    assert_eq!(input.value::<char>("a heading").unwrap(), 'R');
    assert_eq!(Input::new("\n abc, d".as_bytes()).unwrap().word("the keys").unwrap(), "abc,");
    let mut input = Input::new("4179 Fire!\n7\n".as_bytes()).unwrap();
    input.skip_titles().unwrap();
    assert_eq!(input.value::<u32>("a side").unwrap(), 7);
}

#[test]
fn reading_sizes_and_positions() {
    assert_eq!(Input::new("3".as_bytes()).unwrap().square().unwrap(), Size::new(3, 3));
    let mut input = Input::new("3 101".as_bytes()).unwrap();
    input.limit_sides(100);
    assert!(input.size().is_err());
    assert_eq!(
        Input::new("0 2".as_bytes()).unwrap().position(Size::new(3, 3)).unwrap(),
        Pos::new(0, 2)
    );
    assert_eq!(
        Input::new("1 3".as_bytes()).unwrap().position_from_one(Size::new(3, 3)).unwrap(),
        Pos::new(0, 2)
    );
}

#[test]
fn questions_to_bfs() {
    let halves = bfs(99, [12], |number, next| next.push(number / 2));
    assert_eq!(halves.distance_to(|number| number % 2 == 1), Some(2));
    let halves = bfs(99, [12], |number, next| next.push(number / 2));
    assert_eq!(halves.states(), [12, 6, 3, 1, 0]);
    let mut search = bfs(10, [0], |_, _| {});
    assert_eq!(search.next(), Some((0, 0)));
    assert!(search.add_state(7) && !search.add_state(0));
    assert_eq!(search.next(), Some((7, 1)));
    let search = bfs(10, [4], |_, _| {});
    assert!(search.has_visited(4) && !search.has_visited(5));
    let board = Size::new(3, 3);
    let knight = bfs(board, [Pos::new(0, 0)], |at, next| next.extend(board.moves(at, KNIGHT)));
    assert_eq!(knight.reached().to_string(), "###\n#.#\n###");
}

#[test]
fn questions_to_dijkstra() {
    let search = dijkstra(3, [0], |n, next| next.push((n + 1) % 3, 10));
    assert_eq!(Vec::from_iter(search), [(0, 0), (1, 10), (2, 20)]);
    let search = dijkstra(3, [0], |_, next: &mut NextAtCost<usize, u8>| next.push(2, 9));
    assert_eq!(search.states(), [0, 2]);
    let search = dijkstra(2, [0], |_, next| next.push(1, 0.25));
    assert_eq!(search.distance_to(|state| state == 1), Some(0.25));
    // Each move costs one more than all before it together.
    let search = dijkstra(4, [0], |n, next: &mut NextAtCost<_, u64>| {
        next.push((n + 1) % 4, next.distance() + 1);
    });
    assert_eq!(search.last(), Some((3, 7)));
    let search = dijkstra(99, [12], |number, next| next.push(number / 2, number));
    assert_eq!(search.distance_to(|number| number == 3), Some(18));
    let search = dijkstra(99, [12], |number, next| next.push(number / 2, number));
    assert_eq!(search.distances().get(1), Some(21));
    let search = dijkstra(99, [12], |number, next| next.push(number / 2, number));
    assert_eq!(search.path_to(|number| number == 3), Some(vec![12, 6, 3]));
    assert_eq!(dijkstra(9, [4], |n, next| next.push(n / 2, 1)).states(), [4, 2, 1, 0]);
    let search =
        dijkstra(Size::new(1, 3), [Pos::new(0, 2)], |_, next| next.push(Pos::new(0, 0), 5));
    assert_eq!(search.reached().to_string(), "#.#");
}

#[test]
fn pushing_moves() {
    let search = bfs(3, [0], |_, next: &mut Next<usize>| next.push(2));
    assert_eq!(search.states(), [0, 2]);
    assert_eq!(bfs(9, [0], |n, next| next.push((n + 3) % 9)).states(), [0, 3, 6]);
    assert_eq!(bfs(9, [0], |_, next| next.extend(7..9)).states(), [0, 7, 8]);
}

#[test]
fn a_path_from_bfs() {
    let halves = bfs(99, [12], |number, next| next.push(number / 2));
    assert_eq!(halves.path_to(|number| number == 3), Some(vec![12, 6, 3]));
}

#[test]
fn questions_about_regions() {
    let diagonal = BitGrid::from_fn(Size::new(3, 3), |at| at.row == at.col);
    assert_eq!(Regions::new(&diagonal).count(), 3);
    assert_eq!(Regions::new(&BitGrid::new(Size::new(3, 3))).count(), 0);
    let stripes = Regions::new(&BitGrid::from_fn(Size::new(3, 3), |at| at.row != 1));
    assert_eq!([1, 2].map(|row| stripes.label(Pos::new(row, 0))), [None, Some(1)]);
    let stripes = Regions::new(&BitGrid::from_fn(Size::new(4, 3), |at| at.row != 1));
    assert_eq!(stripes.sizes(), [3, 6]);
    let stripes = Regions::new(&BitGrid::from_fn(Size::new(3, 2), |at| at.row != 1));
    assert_eq!(stripes.cells()[1], [Pos::new(2, 0), Pos::new(2, 1)]);
}

#[test]
fn states_without_numbers() {
    let search = bfs(AnyState::new(), [-7_i64], |_, _| {});
    assert_eq!(search.states(), [-7]);
}
