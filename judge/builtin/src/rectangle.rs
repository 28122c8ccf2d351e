//! 16973.

use super::case::{size_of, Case, Cell, FLOOR, WALL};
use super::rules::{favour, numbers, steps_of, LazyScene, Rules, LONGEST_SIDE};
use super::{reference, terrain};
use crate::show::Scene;
use bfs_core::{Error, Input, Legend, Size};
use fastrand::Rng;

pub struct Rectangle;

/// Without an `E`, the finish is the start.
const EDGES: [(&str, &str, Cell); 14] = [
    ("start-is-the-finish", "S#/##", [1, 1]),
    ("fills-the-board", "S../...", [2, 3]),
    ("one-move", "SE/##", [1, 1]),
    ("up-and-left", "E../.S./...", [2, 2]),
    ("flat-not-tall", "S.E./####", [1, 2]),
    ("around-a-pillar", "S.#E./...../.....", [2, 2]),
    ("far-corner-hits", "S..E./..#..", [2, 2]),
    ("near-corner-hits", "E.#S./.....", [2, 2]),
    ("middle-of-a-side-hits", "S...E../...#.../.......", [3, 3]),
    ("middle-of-the-last-move-hits", "SE../...#/....", [3, 3]),
    ("gap-too-narrow", "S../#.#/E..", [1, 2]),
    ("gap-just-fits", "S.../#..#/..E.", [1, 2]),
    ("no-diagonal-move", "S#/#E", [1, 1]),
    ("last-move-hits", "SE#/...", [2, 2]),
];

fn candidate(most: usize, rng: &mut Rng) -> Case {
    let mut map = terrain::any(2, most, rng);
    let size = size_of(&map);
    let bulk = [1, 2, 3, 3, most / 2, most][rng.usize(..6)];
    let body = size.map(|side| rng.usize(1..=side.min(bulk)));
    // A large rectangle gets nowhere among as many walls as a small one.
    let area = body[0] * body[1];
    map.iter_mut().flatten().filter(|_| rng.usize(..area) > 1).for_each(|cell| *cell = FLOOR);
    let corners = [0, 1].map(|axis| size[axis] - body[axis] + 1);
    let start = terrain::any_cell(corners, rng);
    let finish = terrain::any_cell(corners, rng);
    terrain::clear(&mut map, start, body);
    if rng.u8(..8) > 0 {
        terrain::clear(&mut map, finish, body);
    }
    Case { map, start, finish: Some(finish), body }
}

impl Rules for Rectangle {
    fn name(&self) -> &'static str {
        "boj16973"
    }

    fn time_limit_seconds(&self) -> f64 {
        2.0
    }

    fn memory_limit_megabytes(&self) -> u64 {
        512
    }

    fn most_cases(&self) -> usize {
        1
    }

    fn is_legal(&self, case: &Case) -> bool {
        let is_board = case.size().iter().all(|&side| side >= 2);
        is_board
            && case.is_clear(case.start)
            && case.finish.is_some_and(|finish| case.holds(finish))
    }

    fn write(&self, cases: &[Case]) -> Vec<u8> {
        let case @ Case { start, body: [height, width], .. } = &cases[0];
        let ([rows, cols], finish) = (case.size(), case.finish.unwrap_or(*start));
        let mut text = format!("{rows} {cols}\n").into_bytes();
        for row in &case.map {
            text.extend(row.iter().flat_map(|&cell| [b'0' + u8::from(cell == WALL), b' ']));
            text.pop();
            text.push(b'\n');
        }
        let [from, to] = [*start, finish].map(|[row, col]| format!("{} {}", row + 1, col + 1));
        text.extend(format!("{height} {width} {from} {to}\n").bytes());
        text
    }

    fn read(&self, input: &[u8]) -> Option<Vec<Case>> {
        let mut lines = std::str::from_utf8(input).ok()?.lines();
        let [rows, _] = numbers(lines.next()?)?;
        let cell = |digit: u8| if digit == b'1' { WALL } else { FLOOR };
        let map = lines
            .by_ref()
            .take(rows)
            .map(|row| row.bytes().step_by(2).map(cell).collect())
            .collect();
        let [height, width, ends @ ..] = numbers::<6>(lines.next()?)?;
        let [start_row, start_col, finish_row, finish_col] =
            ends.map(|from_1| from_1.saturating_sub(1));
        Some(vec![Case {
            map,
            start: [start_row, start_col],
            finish: Some([finish_row, finish_col]),
            body: [height, width],
        }])
    }

    fn answers(&self, input: &[u8]) -> String {
        reference::rectangle::answers(input)
    }

    fn reference_program(&self) -> String {
        let main = r#"fn main() { print!("{}", answers(std::io::stdin().lock())) }"#;
        [include_str!("reference/rectangle.rs"), main].concat()
    }

    fn tuned_baseline(&self) -> &'static str {
        include_str!("../baselines/rectangle.rs")
    }

    fn edge_cases(&self) -> Vec<(&'static str, Case)> {
        let lane = format!("S{}E./{}", ".".repeat(997), ".".repeat(1000));
        let edges = EDGES.into_iter().chain([("longest-lane", &lane[..], [2, 2])]);
        let finished = |case: Case| Case { finish: case.finish.or(Some(case.start)), ..case };
        edges.map(|(name, sketch, body)| (name, finished(Case::sketch(sketch, body)))).collect()
    }

    fn random(&self, most: usize, rng: &mut Rng) -> Case {
        let wish = rng.u8(..8);
        let is_wanted = |case: &Case| {
            let moves = steps_of(self, case);
            let straight =
                case.finish.map(|to| to[0].abs_diff(case.start[0]) + to[1].abs_diff(case.start[1]));
            match wish {
                0 => true,
                1 | 2 => moves.is_none() && !case.finishes_on_wall(),
                3 => moves > Some(most / 2),
                4 => moves > straight,
                5 => moves > straight && case.body.iter().all(|&side| side > 2),
                _ => moves > straight && case.body != [1, 1],
            }
        };
        favour(most, || candidate(most, rng), is_wanted)
    }

    fn shapes(&self) -> Vec<&'static str> {
        [&["slab", "pillars", "split", "doorways"][..], &terrain::NAMES, &["quarry", "lake"]]
            .concat()
    }

    fn shape(&self, name: &str, side: usize, rng: &mut Rng) -> Case {
        let size = [side; 2];
        let (mut map, body) = match name {
            "slab" => (terrain::scatter(size, 0.0, rng), [side * 3 / 10, side / 4]),
            "pillars" => (terrain::scatter(size, 0.003, rng), [8, 11]),
            "split" => (terrain::scatter(size, 0.02, rng), [2, 2]),
            // Very many walls meet a large rectangle, which goes around them.
            "quarry" => (
                terrain::draw(size, |row, col| row > side / 3 && col < side * 2 / 3),
                [side * 3 / 10; 2],
            ),
            // A large rectangle can reach most places, but never the finish.
            "lake" => (terrain::draw(size, |row, _| row == side * 3 / 4), [side / 5; 2]),
            "doorways" => (terrain::rooms(side, 37, 9, rng), [7, 5]),
            _ => {
                let map = terrain::named(name, side, rng);
                return Case {
                    start: terrain::far_end(&map)[0],
                    map,
                    finish: Some([1, 1]),
                    body: [1, 1],
                };
            }
        };
        if name == "split" {
            map[side * 9 / 10].fill(WALL);
        }
        let finish = body.map(|length| side - length);
        if ["quarry", "lake"].contains(&name) {
            return Case { map, start: [0, 0], finish: Some(finish), body };
        }
        terrain::clear(&mut map, [0, 0], body.map(|length| 2 * length));
        terrain::clear(&mut map, [0, 1].map(|axis| finish[axis].saturating_sub(body[axis])), size);
        Case { map, start: [0, 0], finish: Some(finish), body }
    }

    fn scenes(
        &self,
        input: &mut Input,
        _only: Option<usize>,
    ) -> Result<Vec<Option<LazyScene>>, Error> {
        input.limit_sides(LONGEST_SIDE);
        input.skip_titles()?;
        let board = input.size()?;
        let (floor, [], []) = input.map(board, &Legend::new("0", "1"))?;
        let rows = input.number("the rectangle's height", 1..=board.rows)?;
        let cols = input.number("the rectangle's width", 1..=board.cols)?;
        let body = Size::new(rows, cols);
        let fits = floor.clone().placements(body);
        let start = input.position_from_one(board)?;
        if !fits.contains(start) {
            return Err(
                input.error("a start on floor", "a rectangle that covers a wall or sticks out")
            );
        }
        let finish = input.position_from_one(board)?;
        if finish.row + rows > board.rows || finish.col + cols > board.cols {
            input.warn("the rectangle would stick out of the board at the finish");
        }
        Ok(vec![Some(Box::new(move || Scene::slide(floor, &fits, body, start, finish)))])
    }
}
