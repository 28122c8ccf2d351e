//! Baekjoon 7569: the days until ripeness has spread through stacked boxes. Three dimensions.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `M N H`, then H layers of N rows (1 ripe, 0 unripe, -1 empty).", |input, output| {
        let size = input.size_width_first()?;
        let stack = Volume { layers: input.read()?, size };
        let mut tomatoes = input.layers(stack, Input::numbers::<i8>)?;
        let ripe = tomatoes.find_all(|&tomato| tomato == 1);
        let search = bfs(stack, ripe, |cell, next| {
            for beside in stack.neighbors(cell) {
                if tomatoes[beside] == 0 {
                    tomatoes[beside] = 1;
                    next.push(beside);
                }
            }
        });
        let days = search.last().map_or(0, |(_, day)| day);
        let are_all_ripe = tomatoes.find(|&tomato| tomato == 0).is_none();
        write_line(output, or_minus_one(are_all_ripe.then_some(days)))
    })
}
