//! 4179 and 5427, which differ only in how they are written.

use super::case::{Case, FIRE, FLOOR, WALL};
use super::rules::{favour, numbers, steps_of, LazyScene, Rules, LONGEST_SIDE};
use super::{hard_maps, reference, terrain};
use crate::show::Scene;
use bfs_core::{BitGrid, Error, Input, Legend, Marks, Pos};
use fastrand::Rng;
use itertools::Itertools;

type Parsed = (BitGrid, Pos, Marks);

pub struct Fire {
    name: &'static str,
    /// A count of cases comes first, and in each the width comes before the height.
    has_count: bool,
    person: u8,
    fire: u8,
    /// The symbols that `show` accepts, as the solver does.
    legend: Legend<1, 1>,
}

pub const BOJ4179: Fire = Fire {
    name: "boj4179",
    has_count: false,
    person: b'J',
    fire: b'F',
    legend: Legend::new(".", "#")
        .unique(["J j"])
        .marks(["F f"])
        .hint("@*", "that belongs to problem 5427: try boj5427"),
};
pub const BOJ5427: Fire = Fire {
    name: "boj5427",
    has_count: true,
    person: b'@',
    fire: b'*',
    legend: Legend::new(".", "#")
        .unique(["@"])
        .marks(["*"])
        .hint("JFjf", "that belongs to problem 4179: try boj4179"),
};

impl Fire {
    fn parse(&self, input: &mut Input) -> Result<Parsed, Error> {
        input.limit_sides(LONGEST_SIDE);
        let size = if self.has_count { input.size_width_first()? } else { input.size()? };
        let (open, [person], [fires]) = input.map(size, &self.legend)?;
        Ok((open, person, fires))
    }
}

const EDGES: [(&str, &str); 16] = [
    ("one-cell", "S"),
    ("start-on-the-border", "#S#/#F#"),
    ("one-row-of-fire", "FFSFF"),
    ("no-fire", "####/#S../####"),
    ("winding-way", "#######/#S#...#/#.#.#.#/#.#.#.#/#.#.#.#/#...#.#/#####.#"),
    ("walled-in", "###/#S#/###/.F."),
    ("exit-never-burns", "#####/F#S../#####"),
    ("fire-at-the-heels", "####/FS../####"),
    ("fire-moves-first", "####/#S.F/####"),
    ("tie-at-the-exit", "#####/#S..#/###../####F"),
    ("one-step-ahead", "######/#S..##/###.../###.#F"),
    ("second-fire-blocks", "###F#/F#S../#####"),
    ("first-fire-blocks", "#F###/..S#F/#####"),
    ("far-exit-is-safe", "F.#####/#.S..../#######"),
    ("fire-stays-on-the-map", "#######/#S....#/#####.#/###F#.#"),
    ("fire-does-not-wrap", "######/#S..../F#####"),
];

impl Fire {
    fn candidate(most: usize, rng: &mut Rng) -> Case {
        let mut map = terrain::any(1, most, rng);
        let size = super::case::size_of(&map);
        if rng.bool() {
            terrain::fence(&mut map);
            for _ in 0..rng.usize(1..4) {
                let mut exit = terrain::any_cell(size, rng);
                let axis = rng.usize(..2);
                exit[axis] = rng.usize(..2) * (size[axis] - 1);
                map[exit[0]][exit[1]] = FLOOR;
            }
        }
        for _ in 0..[0, 1, 1, 2, 3, most][rng.usize(..6)] {
            let [row, col] = terrain::any_cell(size, rng);
            map[row][col] = FIRE;
        }
        let start = terrain::any_cell(size, rng);
        map[start[0]][start[1]] = FLOOR;
        Case { map, start, finish: None, body: [1, 1] }
    }
}

impl Rules for Fire {
    fn name(&self) -> &'static str {
        self.name
    }

    fn time_limit_seconds(&self) -> f64 {
        1.0
    }

    fn memory_limit_megabytes(&self) -> u64 {
        256
    }

    fn most_cases(&self) -> usize {
        if self.has_count {
            100
        } else {
            1
        }
    }

    fn is_legal(&self, case: &Case) -> bool {
        case.is_clear(case.start)
    }

    fn write(&self, cases: &[Case]) -> Vec<u8> {
        let mut text =
            if self.has_count { format!("{}\n", cases.len()).into_bytes() } else { Vec::new() };
        for case in cases {
            let [rows, cols] = case.size();
            let (first, second) = if self.has_count { (cols, rows) } else { (rows, cols) };
            text.extend(format!("{first} {second}\n").bytes());
            let person = text.len() + case.start[0] * (cols + 1) + case.start[1];
            for row in &case.map {
                text.extend(row.iter().map(|&cell| if cell == FIRE { self.fire } else { cell }));
                text.push(b'\n');
            }
            text[person] = self.person;
        }
        text
    }

    fn read(&self, input: &[u8]) -> Option<Vec<Case>> {
        let mut lines = std::str::from_utf8(input).ok()?.lines();
        let [count] = if self.has_count { numbers(lines.next()?)? } else { [1] };
        let case = |_| {
            let rows = numbers::<2>(lines.next()?)?[usize::from(self.has_count)];
            let sketch = lines.by_ref().take(rows).join("/");
            let sketch =
                sketch.replace(char::from(self.person), "S").replace(char::from(self.fire), "F");
            Some(Case::sketch(&sketch, [1, 1]))
        };
        (0..count).map(case).collect()
    }

    fn answers(&self, input: &[u8]) -> String {
        reference::fire::answers(input, self.has_count)
    }

    fn reference_program(&self) -> String {
        let call = format!("answers(std::io::stdin().lock(), {})", self.has_count);
        format!("{}fn main() {{ print!(\"{{}}\", {call}) }}", include_str!("reference/fire.rs"))
    }

    fn tuned_baseline(&self) -> &'static str {
        include_str!("../baselines/fire.rs")
    }

    fn edge_cases(&self) -> Vec<(&'static str, Case)> {
        let lane = format!("{0}/FS{1}/{0}", "#".repeat(1000), ".".repeat(998));
        let calm = lane.replace('F', "#");
        let edges =
            EDGES.into_iter().chain([("longest-lane", &lane[..]), ("longest-calm-lane", &calm)]);
        edges.map(|(name, sketch)| (name, Case::sketch(sketch, [1, 1]))).collect()
    }

    fn random(&self, most: usize, rng: &mut Rng) -> Case {
        let wish = rng.u8(..8);
        let is_wanted = |case: &Case| {
            let mut calm = case.clone();
            calm.map
                .iter_mut()
                .flatten()
                .filter(|cell| **cell == FIRE)
                .for_each(|cell| *cell = WALL);
            let steps = steps_of(self, case);
            let without_fire = steps_of(self, &calm);
            match wish {
                0 => true,
                1 | 2 => steps.is_none() && without_fire.is_some(),
                3 | 4 => steps > without_fire,
                _ => steps > Some(most / 2),
            }
        };
        favour(most, || Fire::candidate(most, rng), is_wanted)
    }

    fn shapes(&self) -> Vec<&'static str> {
        [&["field", "cutoff", "blaze", "inferno", "calm"][..], &terrain::NAMES, &hard_maps::NAMES]
            .concat()
    }

    fn shape(&self, name: &str, side: usize, rng: &mut Rng) -> Case {
        if let Some(case) = hard_maps::named(name, side, rng) {
            return case;
        }
        let size = [side; 2];
        let middle = [side / 2 - rng.usize(..side / 10); 2];
        let mut map = match name {
            "field" => terrain::scatter(size, 0.0, rng),
            "blaze" => terrain::scatter(size, 0.1, rng),
            "calm" => terrain::named("snake", side, rng),
            _ => terrain::named(name, side, rng),
        };
        let mut anywhere =
            |count: usize| (0..count).map(|_| terrain::any_cell(size, rng)).collect();
        let (start, fires) = match name {
            "field" => (middle, vec![[side - 1; 2]]),
            "cutoff" => ([side - 2; 2], vec![[1, side - 2]]),
            "blaze" => (middle, anywhere(side * side / 2000)),
            "inferno" => (middle, anywhere(side * side)),
            "calm" => (terrain::far_end(&map)[0], Vec::new()),
            // The longest chase: the fire starts as far from the exit as can be, a step behind.
            _ => {
                let [end, before] = terrain::far_end(&map);
                (before, vec![end])
            }
        };
        map[0][1] = FLOOR;
        fires.into_iter().for_each(|[row, col]| map[row][col] = FIRE);
        map[start[0]][start[1]] = FLOOR;
        Case { map, start, finish: None, body: [1, 1] }
    }

    fn scenes(
        &self,
        input: &mut Input,
        only: Option<usize>,
    ) -> Result<Vec<Option<LazyScene>>, Error> {
        let symbols = [self.person, self.fire].map(char::from);
        let scene = |(open, person, fires): Parsed| -> LazyScene {
            Box::new(move || Scene::escape(open, person, &fires, symbols))
        };
        let is_wanted = |index: usize| only.is_none_or(|only| only == index);
        let cases = 0..input.case_count()?;
        cases
            .map(|index| self.parse(input).map(|case| is_wanted(index).then(|| scene(case))))
            .collect()
    }
}
