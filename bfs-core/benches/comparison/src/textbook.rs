//! The searches as a textbook has them: a table of distances, and a `VecDeque` or a `BinaryHeap`.

use crate::rules::{Map, Special};
use bfs_core::{Step, ORTHOGONAL};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const UNSEEN: u32 = u32::MAX;

fn table(map: &Map) -> Vec<Vec<u32>> {
    vec![vec![UNSEEN; map.rows[0].len()]; map.rows.len()]
}

pub fn plain<const N: usize>(map: &Map, steps: [Step; N]) -> Option<usize> {
    let mut distances = table(map);
    distances[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some(from) = queue.pop_front() {
        let distance = distances[from.0][from.1];
        if from == map.goal() {
            return Some(distance as usize);
        }
        map.onto(from, steps, 0).for_each(|(row, col)| {
            if distances[row][col] == UNSEEN {
                distances[row][col] = distance + 1;
                queue.push_back((row, col));
            }
        });
    }
    None
}

pub fn with_budget<const N: usize>(map: &Map, special: Special<N>) -> Option<usize> {
    let mut distances = vec![table(map); special.budget + 1];
    distances[0][0][0] = 0;
    let mut queue = VecDeque::from([((0, 0), 0)]);
    while let Some((from, used)) = queue.pop_front() {
        let distance = distances[used][from.0][from.1];
        if from == map.goal() {
            return Some(distance as usize);
        }
        map.with_budget((from, used), special).for_each(|((row, col), used)| {
            if distances[used][row][col] == UNSEEN {
                distances[used][row][col] = distance + 1;
                queue.push_back(((row, col), used));
            }
        });
    }
    None
}

/// 0-1 BFS: a free move goes to the front of the queue, and a move onto a wall to its back.
pub fn fewest_walls(map: &Map) -> Option<usize> {
    let mut costs = table(map);
    costs[0][0] = 0;
    let mut queue = VecDeque::from([(0, 0)]);
    while let Some(from) = queue.pop_front() {
        let cost = costs[from.0][from.1];
        if from == map.goal() {
            return Some(cost as usize);
        }
        map.around(from, ORTHOGONAL).for_each(|((row, col), wall)| {
            if cost + u32::from(wall) < costs[row][col] {
                costs[row][col] = cost + u32::from(wall);
                match wall {
                    0 => queue.push_front((row, col)),
                    _ => queue.push_back((row, col)),
                }
            }
        });
    }
    None
}

pub fn cheapest(map: &Map) -> Option<usize> {
    let mut costs = table(map);
    costs[0][0] = 0;
    let mut heap = BinaryHeap::from([(Reverse(0), (0, 0))]);
    while let Some((Reverse(cost), from)) = heap.pop() {
        if from == map.goal() {
            return Some(cost as usize);
        }
        if cost > costs[from.0][from.1] {
            continue;
        }
        map.around(from, ORTHOGONAL).for_each(|((row, col), step)| {
            let total = cost + u32::from(step);
            if total < costs[row][col] {
                costs[row][col] = total;
                heap.push((Reverse(total), (row, col)));
            }
        });
    }
    None
}
