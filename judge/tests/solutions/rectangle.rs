//! An ordinary solution to 16973 that makes one mistake on request: `rectangle PROBLEM MISTAKE`.

use std::collections::VecDeque;

fn main() {
    let mistake = std::env::args().nth(2).unwrap();
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let [rows, cols] = [(); 2].map(|()| numbers.next().unwrap());
    let mut walls = vec![vec![0; cols + 1]; rows + 1];
    for row in 0..rows {
        for col in 0..cols {
            let wall = numbers.next().unwrap();
            walls[row + 1][col + 1] =
                wall + walls[row][col + 1] + walls[row + 1][col] - walls[row][col];
        }
    }
    let [mut height, mut width] = [(); 2].map(|()| numbers.next().unwrap());
    let [start, finish] =
        [(); 2].map(|()| (numbers.next().unwrap() - 1, numbers.next().unwrap() - 1));
    if mistake == "sides-swapped" {
        (height, width) = (width, height);
    }
    let walls_in = |row: usize, col: usize, height: usize, width: usize| {
        walls[row + height][col + width] + walls[row][col]
            - walls[row + height][col]
            - walls[row][col + width]
    };
    let mut painted = vec![vec![0_u64; cols]; rows];
    if mistake == "each-wall-is-painted" {
        for (row, col) in (0..rows * cols).map(|at| (at / cols, at % cols)) {
            let above = (row + 1).saturating_sub(height)..(row + 1) * walls_in(row, col, 1, 1);
            for line in above {
                painted[line][(col + 1).saturating_sub(width)..=col]
                    .iter_mut()
                    .for_each(|coats| *coats += 1);
            }
        }
    }
    let is_clear = |row: usize, col: usize| match &mistake[..] {
        "edge-is-off-by-one" => walls_in(row, col, height, (width - 1).max(1)) == 0,
        "each-wall-is-painted" => painted[row][col] == 0,
        "whole-rectangle-is-checked" => (row..row + height)
            .all(|row| (col..col + width).all(|col| walls_in(row, col, 1, 1) == 0)),
        _ => walls_in(row, col, height, width) == 0,
    };
    if start == finish && mistake != "start-is-not-the-finish" {
        return println!("0");
    }
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), vec![vec![false; cols]; rows]);
    seen[start.0][start.1] = true;
    while let Some(((row, col), moves)) = queue.pop_front() {
        for (r, c) in
            [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        {
            if r >= rows || c >= cols || r + height > rows || c + width > cols || seen[r][c] {
                continue;
            }
            if (r, c) == finish && (mistake == "finish-is-not-checked" || is_clear(r, c)) {
                return println!("{}", moves + 1);
            }
            seen[r][c] = true;
            if is_clear(r, c) {
                queue.push_back(((r, c), moves + 1));
            }
        }
    }
    println!("-1");
}
