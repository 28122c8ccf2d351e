//! Baekjoon 10026: regions of one colour, with and without telling red from green. A grid of letters.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("Input: `N`, then N rows of N cells (R, G or B).", |input, output| {
        let size = input.square()?;
        let picture = input.letters(size)?;
        let regions = |cells: BitGrid| Regions::new(&cells).count();
        let [red, green, blue] = b"RGB".map(|colour| regions(picture.mask(|&cell| cell == colour)));
        let red_or_green = regions(picture.mask(|&cell| cell == b'R' || cell == b'G'));
        write_words(output, [red + green + blue, red_or_green + blue])
    })
}
