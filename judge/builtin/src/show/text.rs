//! One letter a cell. The letters alone tell everything, and colour only helps.

use super::scene::{Ink, Scene};
use bfs_core::{Pos, Size};
use console::Style;
use itertools::Itertools;

fn look(ink: Ink, [start, fire]: [char; 2]) -> (char, Style, &'static str) {
    let plain = Style::new();
    match ink {
        Ink::Floor => ('.', plain.dim(), "floor"),
        Ink::Wall => ('#', plain, "wall"),
        Ink::Burnt => ('~', plain.red(), "burning by then"),
        Ink::Fire => (fire, plain.red().bold(), "fire at the start"),
        Ink::Reached => ('o', plain.cyan(), "can be reached"),
        Ink::Finish => ('E', plain.yellow().bold(), "finish"),
        Ink::Start | Ink::Mover => (start, plain.blue().bold(), "start"),
        Ink::Route => ('>', plain.green().bold(), "route"),
    }
}

/// The way on from `at`: to `next`, or else off the map.
fn arrow(at: Pos, next: Option<&Pos>, size: Size) -> char {
    match next {
        Some(next) if next.row < at.row => '^',
        Some(next) if next.row > at.row => 'v',
        Some(next) if next.col < at.col => '<',
        Some(_) => '>',
        None if at.col + 1 == size.cols => '>',
        None if at.col == 0 => '<',
        None if at.row == 0 => '^',
        None => 'v',
    }
}

/// The answer with its reason, the map, and a key.
pub fn text(scene: &Scene, in_colour: bool) -> String {
    let size = scene.size();
    let inks = scene.frame(scene.end, false, 0);
    let mut cells: Vec<(Ink, char)> =
        inks.iter().map(|&ink| (ink, look(ink, scene.symbols).0)).collect();
    for (step, &at) in scene.route.iter().enumerate() {
        if let (Ink::Route, letter) = &mut cells[at.row * size.cols + at.col] {
            *letter = arrow(at, scene.route.get(step + 1), size);
        }
    }
    let paint = |ink: Ink, letters: String| {
        look(ink, scene.symbols).1.force_styling(in_colour).apply_to(letters).to_string()
    };
    let run = |run: &[(Ink, char)]| paint(run[0].0, run.iter().map(|cell| cell.1).collect());
    let map = cells
        .chunks(size.cols)
        .map(|row| row.chunk_by(|a, b| a.0 == b.0).map(run).join(""))
        .join("\n");
    let mut key = [Ink::Start, Ink::Finish, Ink::Route, Ink::Reached, Ink::Fire, Ink::Burnt]
        .into_iter()
        .filter(|ink| inks.contains(ink))
        .map(|ink| {
            let (letter, _, meaning) = look(ink, scene.symbols);
            format!(
                "{} {meaning}",
                paint(ink, if ink == Ink::Route { "^v<>".into() } else { letter.into() })
            )
        });
    format!("{}\n{map}\n{}\n", scene.caption, key.join("   "))
}
