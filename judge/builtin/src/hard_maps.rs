//! Fire maps that are hard for somebody: for a bitset search, or for a careless queue.

use super::case::{cells, Case, Cell, Map, FIRE, FLOOR, WALL};
use super::terrain::{clear, draw, fence, scatter};
use fastrand::Rng;

pub const NAMES: [&str; 7] = ["plaza", "siege", "lanes", "diamonds", "doomed", "embers", "burrows"];

/// The map of that name, if it is one of `NAMES`.
pub fn named(name: &str, side: usize, rng: &mut Rng) -> Option<Case> {
    let size = [side; 2];
    let middle = [side / 2; 2];
    let (mut map, start) = match name {
        // No fire thins out the many shortest routes, so marking cells late blows up.
        "plaza" => (hall(side), [side - 2; 2]),
        // The fire has those many routes, while the person walks along a wall.
        "siege" => {
            let mut map = hall(side);
            map[2].fill(WALL);
            map[side - 2][side - 2] = FIRE;
            (map, [1, side - 2])
        }
        "lanes" => (lanes(side), [1, 1]),
        "diamonds" => (diamonds(side), middle),
        // The person is walled in, so only reading counts.
        "doomed" => {
            let mut map = scatter(size, 0.3, rng);
            cells([9, 9])
                .for_each(|[row, col]| map[middle[0] - 4 + row][middle[1] - 4 + col] = WALL);
            clear(&mut map, middle.map(|centre| centre - 3), [7, 7]);
            (map, middle)
        }
        "embers" => (embers(side), [1, side - 2]),
        // The same rooms, each with a door to the next, and one to the person's corridor.
        "burrows" => {
            let mut map = embers(side);
            for [row, col] in
                cells(size).filter(|&[row, col]| row > 2 && row < side - 1 && col < side - 1)
            {
                let is_door = row % ROOM == 1 && col % ROOM == 0 && col > 0
                    || row % ROOM == 0 && col % ROOM == 2;
                map[row][col] = if is_door { FLOOR } else { map[row][col] };
            }
            map[2][side - 2] = FLOOR;
            map[3][side - 2] = FLOOR;
            (map, [1, side - 3])
        }
        _ => return None,
    };
    map[start[0]][start[1]] = FLOOR;
    Some(Case { map, start, finish: None, body: [1, 1] })
}

/// An empty room with one exit, near its top-left corner.
fn hall(side: usize) -> Map {
    let mut map = draw([side; 2], |_, _| false);
    fence(&mut map);
    map[0][1] = FLOOR;
    map
}

/// Two lanes, each two cells wide, that fold side by side. The fire runs along the second.
fn lanes(side: usize) -> Map {
    let mut map = draw([side; 2], |_, _| true);
    let mut exit: Cell = [1, 1];
    for lane in 0..2 {
        let mut from_col = 1;
        let folds = (side - 2) / 6;
        for fold in 0..folds {
            // The lane that is on top in one fold is below in the next, and outside at one turn.
            let is_on_top = fold % 2 == lane;
            let (row, inset) =
                (1 + 6 * fold + 3 * usize::from(!is_on_top), 3 * usize::from(!is_on_top));
            let to_col = if fold % 2 == 0 { side - 3 - inset } else { 1 + inset };
            clear(&mut map, [row, from_col.min(to_col)], [2, from_col.abs_diff(to_col) + 2]);
            if fold + 1 < folds {
                clear(&mut map, [row, to_col], [if is_on_top { 11 } else { 5 }, 2]);
            } else if lane == 0 {
                exit = [row, if fold % 2 == 0 { to_col } else { 0 }];
            }
            from_col = to_col;
        }
    }
    clear(&mut map, exit, [1, if exit[1] == 0 { 5 } else { side }]);
    map[4][1] = FIRE;
    map
}

/// Diagonal rings around the middle, whose doors are left and right in turn.
fn diamonds(side: usize) -> Map {
    let middle = side / 2;
    draw([side; 2], |row, col| {
        let radius = row.abs_diff(middle) + col.abs_diff(middle);
        let is_door = row == middle && (col < middle) == (radius / 4).is_multiple_of(2);
        radius % 4 == 3 && radius + 2 < middle && !is_door
    })
}

/// The side of a room of `embers`, which on purpose is not that of a tile.
const ROOM: usize = 14;

/// Small winding rooms with a fire in each, below the person's corridor.
fn embers(side: usize) -> Map {
    let mut map = draw([side; 2], |row, col| {
        let (row, col) = (row % ROOM, col % ROOM);
        let gap = if row % 4 == 2 { ROOM - 1 } else { 1 };
        row == 0 || col == 0 || row % 2 == 0 && col != gap
    });
    for [row, col] in
        cells([side; 2]).filter(|&[row, col]| row % ROOM == 1 && col % ROOM == 1 && row > 2)
    {
        map[row][col] = FIRE;
    }
    fence(&mut map);
    map[2].fill(WALL);
    map[1][..side - 1].fill(FLOOR);
    map
}
