//! The solutions as a user of the library writes them.

use bfs_core::*;
use std::io::Write;

pub fn solve(name: &str) -> std::process::ExitCode {
    run("", |input, output| match name {
        "sum" => {
            let count = input.read()?;
            write_line(output, input.list::<i64>(count)?.iter().sum::<i64>())
        }
        "products" => (0..input.read::<usize>()?).try_for_each(|_| {
            let (first, second): (i64, i64) = input.read()?;
            write_line(output, first * second)
        }),
        "roads" => roads(input, output),
        "swaps" => write_line(output, swaps(input.read()?)),
        _ => (0..input.read::<usize>()?).try_for_each(|_| {
            let size = input.size()?;
            write_line(output, or_minus_one(cross(name, &input.letters(size)?)))
        }),
    })
}

fn cross(name: &str, map: &Grid<u8>) -> Option<usize> {
    let (start, goal) = (Pos::new(0, 0), map.size().last_cell());
    if name == "one wall" {
        let search = bfs((map.size(), 2), [(start, 0)], |(at, broken), next| {
            for (to, &cell) in map.moves(at, ORTHOGONAL) {
                let broken = broken + usize::from(cell == b'#');
                if broken < 2 {
                    next.push((to, broken));
                }
            }
        });
        return search.distance_to(|(at, _)| at == goal);
    }
    let open = map.mask(|&cell| cell == b'.');
    if name == "wave" {
        return Wave::new(&open, [start]).distance_to([goal]);
    }
    let search = bfs(map.size(), [start], |at, next| next.extend(open.neighbors(at)));
    search.distance_to(|at| at == goal)
}

fn roads(input: &mut Input, output: &mut dyn Write) -> Result<(), Error> {
    let (towns, roads): (usize, usize) = input.read()?;
    let mut leaving = vec![Vec::new(); towns];
    for _ in 0..roads {
        let (from, to, cost): (usize, usize, u64) = input.read()?;
        leaving[from].push((to, cost));
    }
    let search = dijkstra(towns, 0..9, |town, next| next.extend(leaving[town].iter().copied()));
    write_line(output, or_minus_one(search.distances().max()))
}

fn swaps(start: [u8; 9]) -> usize {
    let search = bfs(AnyState::new(), [start], |row, next| {
        for place in 1..9 {
            let mut swapped = row;
            swapped.swap(place - 1, place);
            next.push(swapped);
        }
    });
    search.count()
}
