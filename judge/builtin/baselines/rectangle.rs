//! The baseline of `bench` for 16973: a flat queue, as well tuned as we can write it.
//!
//! Usage: `rectangle boj16973 branches|no-branches`. It trusts its input to be clean.

use std::io::{BufRead, BufReader, Read};

fn numbers(input: &mut impl BufRead) -> Vec<usize> {
    let mut line = String::new();
    input.read_line(&mut line).unwrap();
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Keeps each 1 that starts a span of `length`, whose cells are `pitch` apart. Spans double.
fn keep_spans(free: &mut [u8], length: usize, pitch: usize) {
    let (mut checked, mut later) = (1, [0; 512]);
    while checked < length {
        let shift = checked.min(length - checked) * pitch;
        for start in (0..free.len()).step_by(later.len()) {
            let rest = free.get(start + shift..).unwrap_or(&[]);
            let available = rest.len().min(later.len());
            later[..available].copy_from_slice(&rest[..available]);
            later[available..].fill(0);
            free[start..].iter_mut().zip(&later).for_each(|(cell, later)| *cell &= later);
        }
        checked += shift / pitch;
    }
}

fn moves<const BRANCHES: bool>(
    free: &mut [u8],
    stride: usize,
    start: usize,
    finish: usize,
) -> Option<usize> {
    if free[finish] == 0 {
        return None;
    }
    let (mut queue, mut head, mut tail) = (vec![0_u32; free.len()], 0, 1);
    (queue[0], free[start]) = (start as u32, 0);
    let mut moves = 0;
    while free[finish] == 1 && head < tail {
        let level = head..tail;
        head = tail;
        for index in level {
            // SAFETY: each cell is queued once, and a row of border lies above and below them all.
            unsafe {
                let at = *queue.get_unchecked(index) as usize;
                for next in [at - stride, at - 1, at + 1, at + stride] {
                    let cell = free.get_unchecked_mut(next);
                    if *cell == 1 || !BRANCHES {
                        *queue.get_unchecked_mut(tail) = next as u32;
                        tail += usize::from(std::mem::take(cell));
                    }
                }
            }
        }
        moves += 1;
    }
    (free[finish] == 0).then_some(moves)
}

fn main() {
    let mut input = BufReader::with_capacity(1 << 16, std::io::stdin().lock());
    let [rows, cols] = numbers(&mut input)[..] else { panic!("no size line") };
    // Cells count from 1, and row and column 0 are the border.
    let stride = cols + 1;
    let (mut free, mut line) = (vec![0; (rows + 2) * stride], vec![0; 2 * cols]);
    for row in free.chunks_mut(stride).skip(1).take(rows) {
        input.read_exact(&mut line).unwrap();
        for (cell, pair) in row[1..].iter_mut().zip(line.chunks_exact(2)) {
            *cell = !u16::from_le_bytes([pair[0], pair[1]]) as u8 & 1;
        }
    }
    let [height, width, start_row, start_col, finish_row, finish_col] = numbers(&mut input)[..]
    else {
        panic!("no rectangle")
    };
    keep_spans(&mut free, width, 1);
    keep_spans(&mut free, height, stride);
    let (start, finish) = (start_row * stride + start_col, finish_row * stride + finish_col);
    let moves = match std::env::args().any(|argument| argument == "branches") {
        true => moves::<true>(&mut free, stride, start, finish),
        false => moves::<false>(&mut free, stride, start, finish),
    };
    println!("{}", moves.map_or(-1, |moves| moves as i64));
}
