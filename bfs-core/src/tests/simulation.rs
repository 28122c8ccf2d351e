//! The rules as the statements give them, step by step over the whole map.

use super::maps::Map;

fn touches(set: &[Vec<bool>], row: usize, col: usize) -> bool {
    let has = |row: usize, col: usize| set.get(row).and_then(|cells| cells.get(col)) == Some(&true);
    has(row.wrapping_sub(1), col)
        || has(row + 1, col)
        || has(row, col.wrapping_sub(1))
        || has(row, col + 1)
}

fn cells_with(map: &Map, symbol: u8) -> Vec<Vec<bool>> {
    map.iter().map(|row| row.iter().map(|&cell| cell == symbol).collect()).collect()
}

/// The first time at which `J` can be on a goal, with `F` spreading. `J` may also stand still.
pub fn first_time_on(map: &Map, is_goal: impl Fn(usize, usize) -> bool) -> Option<usize> {
    let (mut fire, mut person) = (cells_with(map, b'F'), cells_with(map, b'J'));
    let cells: Vec<_> = itertools::iproduct!(0..map.len(), 0..map[0].len())
        .filter(|&(row, col)| map[row][col] != b'#')
        .collect();
    for time in 0.. {
        if cells.iter().any(|&(row, col)| person[row][col] && is_goal(row, col)) {
            return Some(time);
        }
        let (old_fire, old_person) = (fire.clone(), person.clone());
        for &(row, col) in &cells {
            fire[row][col] |= touches(&old_fire, row, col);
            person[row][col] =
                !fire[row][col] && (person[row][col] || touches(&old_person, row, col));
        }
        if person == old_person {
            break;
        }
    }
    None
}
