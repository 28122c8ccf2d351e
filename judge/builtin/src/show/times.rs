//! When the mover and the fire reach each cell, as a table.

use super::scene::Scene;
use bfs_core::Pos;
use itertools::Itertools;

pub fn times(scene: &Scene) -> String {
    let number = |time: Option<u32>| time.map_or("-".into(), |time| time.to_string());
    let cell = |at: Pos| match scene.times_at(at) {
        None => "#".to_owned(),
        Some(times) if !scene.has_fire() => number(times.mover),
        Some(times) => {
            let sign = if times.mover.is_some() && times.mover == times.fire { '=' } else { '/' };
            format!("{}{sign}{}", number(times.mover), number(times.fire))
        }
    };
    let cells = scene.size().cells().map(cell).collect_vec();
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let row = |row: &[String]| row.iter().map(|cell| format!("{cell:>width$}")).join(" ") + "\n";
    let key = match scene.has_fire() {
        true => "mover/fire: the step at which each gets there, if the other did not exist   = a tie, which the fire wins",
        false => "the moves that bring the top-left cell there",
    };
    format!("{}{key}   - never\n", cells.chunks(scene.size().cols).map(row).join(""))
}
