//! The number of rooms in a plan, and the area of the largest.

use bfs_core::*;
use helpers::raise;

fn main() -> std::process::ExitCode {
    run("", |input, output| {
        let size = input.size()?;
        let rooms = Regions::new(&input.letters(size)?.mask(|&cell| cell == contest::FLOOR));
        let mut largest = 0;
        for area in rooms.sizes() {
            raise!(largest, area);
        }
        write_words(output, [rooms.count(), largest])
    })
}
