//! Floors and walls for generated cases.

use super::case::{cells, size_of, Cell, Map, FLOOR, WALL};
use fastrand::Rng;

/// Terrains that every problem has a shape on.
pub const NAMES: [&str; 12] = [
    "hall",
    "gravel",
    "rubble",
    "thicket",
    "rooms",
    "maze",
    "snake",
    "snake-tall",
    "snake-wide",
    "stairs",
    "stairs-wide",
    "rings",
];

pub fn draw([rows, cols]: Cell, mut is_wall: impl FnMut(usize, usize) -> bool) -> Map {
    let mut cell = |row: usize, col: usize| if is_wall(row, col) { WALL } else { FLOOR };
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect()
}

pub fn scatter(size: Cell, share: f64, rng: &mut Rng) -> Map {
    draw(size, |_, _| rng.f64() < share)
}

pub fn clear(map: &mut Map, corner: Cell, size: Cell) {
    for row in map.iter_mut().skip(corner[0]).take(size[0]) {
        row.iter_mut().skip(corner[1]).take(size[1]).for_each(|cell| *cell = FLOOR);
    }
}

pub fn fence(map: &mut Map) {
    let [rows, cols] = size_of(map);
    map[0].fill(WALL);
    map[rows - 1].fill(WALL);
    map.iter_mut().for_each(|row| (row[0], row[cols - 1]) = (WALL, WALL));
}

/// One of `NAMES`, with a wall all round and floor at `[1, 1]`.
pub fn named(name: &str, side: usize, rng: &mut Rng) -> Map {
    let size = [side; 2];
    // Walls `pitch` apart, with a gap at one end and then at the other.
    let folds = |pitch: usize, line: usize, to_end: Cell| {
        line.is_multiple_of(pitch) && to_end[line / pitch % 2] >= pitch
    };
    let snake = |pitch: usize, row: usize, col: usize| folds(pitch, row, [col, side - 1 - col]);
    let stairs = |pitch: usize, row: usize, col: usize| {
        folds(pitch, row + col, [col.min(side - 1 - row), row.min(side - 1 - col)])
    };
    let mut clutter = |share: f64| {
        let mut map = scatter(size, share, rng);
        clear(&mut map, [1, 1], [20, 20]);
        map
    };
    let mut map = match name {
        "gravel" => clutter(0.1),
        "rubble" => clutter(0.3),
        "thicket" => clutter(0.38),
        "rooms" => rooms(side, 24, 2, rng),
        "maze" => maze(size, rng),
        "snake" => draw(size, |row, col| snake(2, row, col)),
        "snake-tall" => draw(size, |row, col| snake(2, col, row)),
        "snake-wide" => draw(size, |row, col| snake(3, row, col)),
        "stairs" => draw(size, |row, col| stairs(3, row, col)),
        "stairs-wide" => draw(size, |row, col| stairs(4, row, col)),
        "rings" => draw(size, |row, col| {
            let depth = row.min(col).min(side - 1 - row).min(side - 1 - col);
            depth % 2 == 0 && !(col == side / 2 && (row == depth) == (depth % 4 == 0))
        }),
        _ => draw(size, |_, _| false),
    };
    fence(&mut map);
    map
}

/// Square rooms with a door in each wall.
pub fn rooms(side: usize, pitch: usize, door: usize, rng: &mut Rng) -> Map {
    let mut map = draw([side; 2], |row, col| row % pitch == 0 || col % pitch == 0);
    for [row, col] in cells([side.div_ceil(pitch); 2]) {
        let (top, left) = (row * pitch, col * pitch);
        clear(&mut map, [top, left + rng.usize(1..=pitch - door)], [1, door]);
        clear(&mut map, [top + rng.usize(1..=pitch - door), left], [door, 1]);
    }
    map
}

/// A depth-first maze on the odd cells. Both sides must be 2 or more.
pub fn maze([rows, cols]: Cell, rng: &mut Rng) -> Map {
    let mut map = vec![vec![WALL; cols]; rows];
    let mut path = vec![[1_usize; 2]];
    while let Some(&[row, col]) = path.last() {
        map[row][col] = FLOOR;
        let mut ways = [
            [row + 2, col],
            [row, col + 2],
            [row.wrapping_sub(2), col],
            [row, col.wrapping_sub(2)],
        ];
        rng.shuffle(&mut ways);
        match ways.into_iter().find(|&[r, c]| r < rows - 1 && c < cols - 1 && map[r][c] == WALL) {
            Some([r, c]) => {
                map[(r + row) / 2][(c + col) / 2] = FLOOR;
                path.push([r, c]);
            }
            None => drop(path.pop()),
        }
    }
    map
}

/// The cell of a fenced map that is farthest from `[1, 1]`, and the one before it on the way.
pub fn far_end(map: &Map) -> [Cell; 2] {
    let mut unseen = map.clone();
    let mut last = [[1, 1]; 2];
    let mut queue = std::collections::VecDeque::from([last]);
    unseen[1][1] = WALL;
    while let Some(step @ [[row, col], _]) = queue.pop_front() {
        last = step;
        for [r, c] in [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]] {
            if std::mem::replace(&mut unseen[r][c], WALL) == FLOOR {
                queue.push_back([[r, c], [row, col]]);
            }
        }
    }
    last
}

/// A small map of any kind, with sides from `least` to `most`.
pub fn any(least: usize, most: usize, rng: &mut Rng) -> Map {
    let size = [(); 2].map(|()| rng.usize(least..=most).max(rng.usize(least..=most)));
    if size[0].min(size[1]) < 5 || rng.u8(..5) > 0 {
        return scatter(size, [0.0, 0.03, 0.1, 0.2, 0.3, 0.4][rng.usize(..6)], rng);
    }
    let mut map = maze(size, rng);
    for _ in 0..rng.usize(..most) {
        clear(&mut map, any_cell(size, rng), [1, 1]);
    }
    map
}

pub fn any_cell(size: Cell, rng: &mut Rng) -> Cell {
    size.map(|side| rng.usize(..side))
}
