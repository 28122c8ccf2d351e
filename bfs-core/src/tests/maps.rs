//! Seeded maps, drawn with the symbols `.`, `#`, `J` and `F`.

use fastrand::Rng;

pub type Map = Vec<Vec<u8>>;

/// Sides at and around the edges of tiles and words.
pub const SIDES: [usize; 16] = [1, 2, 3, 7, 15, 16, 17, 31, 32, 33, 48, 63, 64, 65, 128, 129];

pub fn scatter(rng: &mut Rng, rows: usize, cols: usize, percent: u32) -> Map {
    let mut cell = || if rng.u32(..100) < percent { b'#' } else { b'.' };
    (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect()
}

/// A depth-first maze whose corridors run `pitch` cells between choices.
pub fn maze(rng: &mut Rng, rows: usize, cols: usize, pitch: usize) -> Map {
    let mut map = vec![vec![b'#'; cols]; rows];
    let mut path = vec![(rng.usize(..2), rng.usize(..2))];
    while let Some(&(row, col)) = path.last() {
        let mut around = [
            (row + pitch, col),
            (row, col + pitch),
            (row.wrapping_sub(pitch), col),
            (row, col.wrapping_sub(pitch)),
        ];
        rng.shuffle(&mut around);
        match around.into_iter().find(|&(r, c)| r < rows && c < cols && map[r][c] == b'#') {
            Some((r, c)) => {
                for line in &mut map[r.min(row)..=r.max(row)] {
                    line[c.min(col)..=c.max(col)].fill(b'.');
                }
                path.push((r, c));
            }
            None => drop(path.pop()),
        }
    }
    map
}

/// One corridor that folds between walls `pitch` apart, along the rows or the diagonals.
pub fn folds(rows: usize, cols: usize, pitch: usize, diagonal: bool) -> Map {
    let cell = |row: usize, col: usize| {
        let line = if diagonal { row + col } else { row };
        let gap = match line / pitch % 2 {
            0 => col < 3 || diagonal && row + 3 >= rows,
            _ => col + 3 >= cols || diagonal && row < 3,
        };
        if line % pitch == 0 && !gap {
            b'#'
        } else {
            b'.'
        }
    };
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect()
}

/// Rings inside each other. Most have a door to the next, and the others are closed loops.
pub fn rings(rng: &mut Rng, rows: usize, cols: usize) -> Map {
    let depth = |row: usize, col: usize| row.min(col).min(rows - 1 - row).min(cols - 1 - col);
    let line = |row| (0..cols).map(|col| b"#."[depth(row, col) % 2]).collect();
    let mut map: Map = (0..rows).map(line).collect();
    for ring in (2..rows.min(cols) / 2 - 1).step_by(2) {
        let row = if ring % 4 == 0 { ring } else { rows - 1 - ring };
        map[row][rng.usize(ring + 1..cols - 1 - ring)] = if rng.u8(..20) > 0 { b'.' } else { b'#' };
    }
    map
}

pub fn fence(map: &mut Map) {
    let (rows, cols) = (map.len(), map[0].len());
    map[0].fill(b'#');
    map[rows - 1].fill(b'#');
    map.iter_mut().for_each(|row| (row[0], row[cols - 1]) = (b'#', b'#'));
}

/// Turns one random cell into `to`: if it can, one that is `from`.
pub fn place(rng: &mut Rng, map: &mut Map, from: u8, to: u8) -> (usize, usize) {
    let mut tries = std::iter::repeat_with(|| (rng.usize(..map.len()), rng.usize(..map[0].len())));
    let (row, col) = tries.by_ref().take(99).find(|&(r, c)| map[r][c] == from).unwrap_or((0, 0));
    map[row][col] = to;
    (row, col)
}

/// The map itself, mirrored both ways, and transposed.
pub fn views(map: &Map) -> [Map; 4] {
    let mirrored = map.iter().map(|row| row.iter().rev().copied().collect()).collect();
    let transposed = (0..map[0].len()).map(|col| map.iter().map(|row| row[col]).collect());
    [map.clone(), mirrored, map.iter().rev().cloned().collect(), transposed.collect()]
}
