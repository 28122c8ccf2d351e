//! Baekjoon 7569: the days until ripeness has spread through stacked boxes. Three dimensions.

use bfs_core::{bfs, or_minus_one, run, Input, Volume};

fn main() -> std::process::ExitCode {
    run("Input: `M N H`, then H layers of N rows (1 ripe, 0 unripe, -1 empty).", |input, output| {
        let size = input.size_width_first()?;
        let stack = Volume { layers: input.value("a number of layers")?, size };
        let tomatoes = input.layers(stack, Input::numbers::<i8>)?;
        let ripe = stack.cells().filter(|&cell| tomatoes[cell] == 1);
        let search = bfs(stack, ripe, |cell, next| {
            next.extend(stack.neighbors(cell).filter(|&beside| tomatoes[beside] == 0));
        });
        let (ripened, days) = search.fold((0, 0), |(count, _), (_, day)| (count + 1, day));
        let all = tomatoes.iter().filter(|(_, &tomato)| tomato != -1).count();
        Ok(writeln!(output, "{}", or_minus_one((ripened == all).then_some(days)))?)
    })
}
