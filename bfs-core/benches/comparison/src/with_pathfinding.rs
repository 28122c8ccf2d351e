//! The searches of the `pathfinding` crate, which hashes each state and always builds the path.

use crate::rules::{Map, Special};
use bfs_core::{Step, ORTHOGONAL};
use pathfinding::prelude::{astar, bfs, dijkstra};

pub fn plain<const N: usize>(map: &Map, steps: [Step; N]) -> Option<usize> {
    let path = bfs(&(0, 0), |&from| map.onto(from, steps, 0), |&at| at == map.goal())?;
    Some(path.len() - 1)
}

pub fn with_budget<const N: usize>(map: &Map, special: Special<N>) -> Option<usize> {
    let path = bfs(&((0, 0), 0), |&from| map.with_budget(from, special), |at| at.0 == map.goal())?;
    Some(path.len() - 1)
}

pub fn cheapest(map: &Map) -> Option<usize> {
    let moves = |&from: &_| map.around(from, ORTHOGONAL).map(|(to, cost)| (to, usize::from(cost)));
    dijkstra(&(0, 0), moves, |&at| at == map.goal()).map(|(_, cost)| cost)
}

pub fn guided(map: &Map) -> Option<usize> {
    let moves = |&from: &_| map.onto(from, ORTHOGONAL, 0).map(|to| (to, 1));
    let goal = map.goal();
    let estimate = |&(row, col): &(usize, usize)| row.abs_diff(goal.0) + col.abs_diff(goal.1);
    astar(&(0, 0), moves, estimate, |&at| at == goal).map(|(_, cost)| cost)
}
