//! The baseline of `bench` for 4179 and 5427: a flat queue, as well tuned as we can write it.
//!
//! Usage: `fire boj4179|boj5427 branches|no-branches`. It reads the rows straight into the map,
//! keeps the line ends as its border, and checks no bounds. It trusts its input: clean, and at most
//! 1000 x 1000.

use std::io::{BufRead, BufReader, Read};

const SIDE: usize = 1000;
const CELLS: usize = (SIDE + 3) * (SIDE + 1);

/// One queue, of which `head..tail` is the current level.
struct Queue {
    cells: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Queue {
    /// Moves the level one step into the floor.
    #[inline(always)]
    fn spread<const BRANCHES: bool>(&mut self, map: &mut [u8], stride: usize) {
        let mut tail = self.tail;
        for index in self.head..self.tail {
            // SAFETY: each cell is queued once, and a row of border lies above and below them all.
            unsafe {
                let at = *self.cells.get_unchecked(index) as usize;
                for next in [at - stride, at - 1, at + 1, at + stride] {
                    let cell = map.get_unchecked_mut(next);
                    let is_floor = *cell == b'.';
                    if is_floor || !BRANCHES {
                        *self.cells.get_unchecked_mut(tail) = next as u32;
                        tail += usize::from(is_floor);
                        // This turns `.` into `*`, and leaves a line end as it is.
                        *cell &= !4;
                    }
                }
            }
        }
        (self.head, self.tail) = (self.tail, tail);
    }
}

fn steps_out<const BRANCHES: bool>(
    map: &mut [u8],
    stride: usize,
    [fire, person]: &mut [Queue; 2],
) -> Option<usize> {
    let last_row = map.len() - 2 * stride;
    for steps in 1.. {
        if person.head == person.tail {
            break;
        }
        for &at in &person.cells[person.head..person.tail] {
            let at = at as usize;
            // SAFETY: as in `spread`.
            let (left, right) = unsafe { (*map.get_unchecked(at - 1), *map.get_unchecked(at + 1)) };
            if (at < 2 * stride) | (at >= last_row) | (left == b'\n') | (right == b'\n') {
                return Some(steps);
            }
        }
        fire.spread::<BRANCHES>(map, stride);
        person.spread::<BRANCHES>(map, stride);
    }
    None
}

/// Starts `queue` from the first `most` cells that hold `symbol`.
fn seed(queue: &mut Queue, map: &[u8], symbol: u8, most: usize) {
    extern "C" {
        fn memchr(bytes: *const u8, byte: i32, length: usize) -> *const u8;
    }
    (queue.head, queue.tail) = (0, 0);
    let mut from = 0;
    while queue.tail < most {
        let rest = &map[from..];
        // SAFETY: `rest` is valid for its length.
        let found = unsafe { memchr(rest.as_ptr(), symbol.into(), rest.len()) };
        if found.is_null() {
            break;
        }
        from = found as usize - map.as_ptr() as usize + 1;
        queue.cells[queue.tail] = from as u32 - 1;
        queue.tail += 1;
    }
}

fn numbers(input: &mut impl BufRead) -> Vec<usize> {
    let mut line = String::new();
    input.read_line(&mut line).unwrap();
    line.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn main() {
    let has = |argument: &str| std::env::args().any(|given| given == argument);
    let (has_count, has_branches) = (has("boj5427"), has("branches"));
    let (person, fire) = if has_count { (b'@', b'*') } else { (b'J', b'F') };
    let (mut input, mut answers) = (BufReader::new(std::io::stdin().lock()), String::new());
    let mut buffer = vec![0; CELLS];
    let mut queues = [(); 2].map(|()| Queue { cells: vec![0; CELLS], head: 0, tail: 0 });
    for _ in 0..if has_count { numbers(&mut input)[0] } else { 1 } {
        let sides = numbers(&mut input);
        let (rows, cols) = if has_count { (sides[1], sides[0]) } else { (sides[0], sides[1]) };
        let stride = cols + 1;
        let map = &mut buffer[..(rows + 2) * stride];
        map[..stride].fill(b'\n');
        input.read_exact(&mut map[stride..(rows + 1) * stride]).unwrap();
        map[(rows + 1) * stride..].fill(b'\n');
        seed(&mut queues[0], map, fire, usize::MAX);
        seed(&mut queues[1], map, person, 1);
        let steps = match has_branches {
            true => steps_out::<true>(map, stride, &mut queues),
            false => steps_out::<false>(map, stride, &mut queues),
        };
        answers += &steps.map_or("IMPOSSIBLE\n".into(), |steps| format!("{steps}\n"));
    }
    print!("{answers}");
}
