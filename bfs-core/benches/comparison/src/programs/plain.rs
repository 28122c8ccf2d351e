//! The same solutions with std alone.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::str::SplitAsciiWhitespace as Words;

pub fn solve(name: &str) -> ExitCode {
    let text = io::read_to_string(io::stdin()).unwrap();
    let words = &mut text.split_ascii_whitespace();
    let mut output = BufWriter::new(io::stdout().lock());
    let mut answer = |answer: i64| writeln!(output, "{answer}").unwrap();
    match name {
        "sum" => answer(Vec::from_iter((0..number(words)).map(|_| number(words))).iter().sum()),
        "products" => (0..number(words)).for_each(|_| answer(number(words) * number(words))),
        "roads" => answer(roads(words)),
        "swaps" => answer(swaps([(); 9].map(|()| number(words) as u8))),
        "one wall" => (0..number(words)).for_each(|_| answer(cross::<2>(words))),
        _ => (0..number(words)).for_each(|_| answer(cross::<1>(words))),
    }
    ExitCode::SUCCESS
}

fn number(words: &mut Words) -> i64 {
    words.next().unwrap().parse().unwrap()
}

/// The steps from corner to corner, through fewer than `LAYERS` walls.
fn cross<const LAYERS: usize>(words: &mut Words) -> i64 {
    let (rows, cols) = (number(words) as usize, number(words) as usize);
    let map = Vec::from_iter(words.take(rows).map(str::as_bytes));
    let mut steps = vec![vec![[-1_i32; LAYERS]; cols]; rows];
    steps[0][0][0] = 0;
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((row, col, broken)) = queue.pop_front() {
        let taken = steps[row][col][broken];
        if (row, col) == (rows - 1, cols - 1) {
            return taken.into();
        }
        for (down, right) in bfs_core::ORTHOGONAL {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            let Some(&cell) = map.get(row).and_then(|cells| cells.get(col)) else { continue };
            let broken = broken + usize::from(cell == b'#');
            if broken < LAYERS && steps[row][col][broken] < 0 {
                steps[row][col][broken] = taken + 1;
                queue.push_back((row, col, broken));
            }
        }
    }
    -1
}

fn roads(words: &mut Words) -> i64 {
    let mut leaving = vec![Vec::new(); number(words) as usize];
    for _ in 0..number(words) {
        leaving[number(words) as usize].push((number(words) as usize, number(words)));
    }
    let mut least = vec![i64::MAX; leaving.len()];
    least[..9].fill(0);
    let mut heap = BinaryHeap::from_iter((0..9).map(|town| (Reverse(0), town)));
    while let Some((Reverse(total), town)) = heap.pop() {
        if total > least[town] {
            continue;
        }
        for &(to, cost) in &leaving[town] {
            if total + cost < least[to] {
                least[to] = total + cost;
                heap.push((Reverse(total + cost), to));
            }
        }
    }
    least.into_iter().filter(|&total| total < i64::MAX).max().unwrap()
}

fn swaps(start: [u8; 9]) -> i64 {
    let mut visited = HashSet::from([start]);
    let mut queue = VecDeque::from([start]);
    while let Some(row) = queue.pop_front() {
        for place in 1..9 {
            let mut swapped = row;
            swapped.swap(place - 1, place);
            if visited.insert(swapped) {
                queue.push_back(swapped);
            }
        }
    }
    visited.len() as i64
}
