//! An ordinary solution to 4179 or 5427 that makes one mistake on request: `fire PROBLEM MISTAKE`.

use std::collections::VecDeque;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let (has_count, makes) = (arguments[1] == "5427", |mistake: &str| arguments[2] == mistake);
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let never = if makes("never-burns-is-time-0") { 0 } else { u32::MAX };
    let mut burns = Vec::new();
    // What the case before left, for the mistakes that read it.
    let mut old: Vec<&str> = Vec::new();
    for _ in 0..if has_count { words.next().unwrap().parse().unwrap() } else { 1 } {
        let [mut rows, mut cols]: [usize; 2] =
            [(); 2].map(|()| words.next().unwrap().parse().unwrap());
        if has_count != makes("sides-swapped") {
            (rows, cols) = (cols, rows);
        }
        let lines: Vec<&str> = words.by_ref().take(rows).collect();
        let map: Vec<u8> = lines.concat().into_bytes();
        let beside = |at: usize| {
            let (row, col) = (at / cols, at % cols);
            let cells = [
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ];
            let cells = cells.into_iter().filter(|&(r, c)| r < rows && c < cols);
            cells.map(|(r, c)| r * cols + c).filter(|&at| map[at] != b'#')
        };
        burns.resize(burns.len().max(map.len()), never);
        if !makes("previous-case-is-left") {
            burns[..map.len()].fill(never);
        }
        let fires = (0..map.len()).filter(|&at| b"F*".contains(&map[at]));
        let mut queue: VecDeque<(usize, u32)> = fires
            .take(if makes("one-fire-is-read") { 1 } else { usize::MAX })
            .map(|at| (at, 0))
            .collect();
        if makes("one-search-for-each-fire") {
            for &(fire, _) in &queue {
                // Only the cost matters: a fresh table of times for each.
                std::hint::black_box(vec![fire + 1; map.len()]);
            }
        }
        let mut seen = vec![false; map.len()];
        queue.iter().for_each(|&(at, _)| seen[at] = true);
        while let Some((at, time)) = queue.pop_front() {
            burns[at] = time;
            // Floor that is left beyond the edge lets the fire go round a wall on the border.
            let is_old_floor = |row: usize, col: usize| {
                old.get(row).and_then(|line| line.get(col..=col)) == Some(".")
            };
            let (row, col) = (at / cols, at % cols);
            let mut around = Vec::new();
            if makes("fire-walks-in-old-rows") && row + 1 == rows && is_old_floor(rows, col) {
                around.extend((col + 2 < cols).then_some(at + 2));
            } else if makes("fire-walks-in-old-columns")
                && col + 1 == cols
                && is_old_floor(row, cols)
            {
                around.extend((row + 2 < rows).then_some(at + 2 * cols));
            }
            around.retain(|&to| map[to] != b'#' && !std::mem::replace(&mut seen[to], true));
            queue.extend(around.into_iter().map(|to| (to, time + 4)));
            queue.extend(
                beside(at)
                    .filter(|&to| !std::mem::replace(&mut seen[to], true))
                    .map(|to| (to, time + 1)),
            );
        }

        let start = map.iter().position(|cell| b"J@".contains(cell)).unwrap();
        let (mut queue, mut seen, mut answer) = (vec![(start, 0)], vec![false; map.len()], None);
        let mut done = 0;
        while let Some(&(at, time)) = queue.get(done) {
            done += 1;
            assert!(queue.len() < 100_000 || !makes("queue-overflows"));
            // Moving first lets the person step into a cell as it ignites, but not out of it again.
            let is_caught = makes("person-moves-first") && burns[at] <= time;
            if at < cols || at >= map.len() - cols || at % cols == 0 || at % cols == cols - 1 {
                answer = Some(match time {
                    0 if makes("border-start-gives-0") => 0,
                    0 if makes("border-start-gives-2") => 2,
                    _ => time + 1,
                });
                break;
            }
            let grace = u32::from(makes("tie-is-allowed") || makes("person-moves-first"));
            for to in beside(at).filter(|&to| !is_caught && time + 1 - grace < burns[to]) {
                if !std::mem::replace(&mut seen[to], true) || makes("no-visited-set") {
                    queue.push((to, time + 1));
                }
            }
        }
        old = lines;
        println!("{}", answer.map_or("IMPOSSIBLE".into(), |steps: u32| steps.to_string()));
    }
}
