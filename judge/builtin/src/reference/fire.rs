use std::io::BufRead;

const OUTSIDE: u8 = 0;

/// The answers to a clean input of 4179, or of 5427 if it has a count.
pub fn answers(input: impl BufRead, has_count: bool) -> String {
    let mut lines = input.lines().map(Result::unwrap);
    let count: usize = if has_count { lines.next().unwrap().parse().unwrap() } else { 1 };
    let mut answers = String::new();
    let mut map = Vec::new();
    let mut queue = Vec::new();
    for _ in 0..count {
        let sides: Vec<usize> =
            lines.next().unwrap().split(' ').map(|n| n.parse().unwrap()).collect();
        let (rows, cols) = if has_count { (sides[1], sides[0]) } else { (sides[0], sides[1]) };
        map.clear();
        map.resize(cols + 1, OUTSIDE);
        for line in lines.by_ref().take(rows) {
            map.extend_from_slice(line.as_bytes());
            map.push(OUTSIDE);
        }
        map.resize(map.len() + cols + 1, OUTSIDE);
        match steps_out(&mut map, cols + 1, &mut queue) {
            Some(steps) => answers += &format!("{steps}\n"),
            None => answers += "IMPOSSIBLE\n",
        }
    }
    answers
}

/// One queue, with the fires ahead of the person. A cell takes the symbol of whoever is first.
fn steps_out(map: &mut [u8], stride: usize, queue: &mut Vec<u32>) -> Option<usize> {
    let is_person = |cell: u8| cell == b'J' || cell == b'@';
    queue.clear();
    queue.extend(
        (0..map.len()).filter(|&at| map[at] == b'F' || map[at] == b'*').map(|at| at as u32),
    );
    queue.push(map.iter().position(|&cell| is_person(cell))? as u32);
    let mut done = 0;
    for steps in 1.. {
        let level = done..queue.len();
        let mut is_alive = false;
        done = level.end;
        for index in level {
            let at = queue[index] as usize;
            let mover = map[at];
            is_alive |= is_person(mover);
            for next in [at - stride, at - 1, at + 1, at + stride] {
                if map[next] == b'.' {
                    map[next] = mover;
                    queue.push(next as u32);
                } else if map[next] == OUTSIDE && is_person(mover) {
                    return Some(steps);
                }
            }
        }
        if !is_alive {
            break;
        }
    }
    None
}
