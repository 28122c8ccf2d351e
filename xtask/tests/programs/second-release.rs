//! Calls all that commit c8827a0 offered.

use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("", |input, output| {
        input.skip_titles()?;
        let count = input.case_count()? + input.value::<usize>("")? + input.line("")?.len();
        let (size, shape) = (input.size()?, input.size_width_first()?);
        let legend = Legend::new(".", "#").unique(["S"]).marks(["F"]).hint("", "");
        let (mut open, [start], [fires]) = input.map(size, &legend)?;
        input.letters(size)?.write_letters(output)?;
        let mut grid = input.numbers::<i64>(size)?;
        grid[start] = grid.iter().count() as i64;
        grid.map(|value| value + 1).write_numbers(output)?;
        let regions = Regions::new(&input.digits(size)?.mask(|&digit| digit > 0).placements(shape));
        let _ = (input.word("")?, input.is_at_end()?, input.error("", ""));
        let _ = (regions.count(), regions.sizes(), regions.label(start), open.remove(start));
        let _ = (grid.get(start), grid.find(|_| true), grid.size(), open.count_ones());
        let _ = (Grid::new(size, 0), Grid::from_fn(size, |_| 0), BitGrid::from_fn(size, |_| true));
        let way = Direction::from_letter('U').unwrap().turn_left().turn_right();
        let _ = start.direction_to(start.neighbor(way));
        let wave = Wave::new(&open, fires.iter()).avoiding(&fires);
        let _ = (wave.path_to(size.border()), wave.level_sizes(), wave.distances().get(start));
        let _ = (distance(&open, start, size.last_cell()), escape(&open, start, &fires));
        let mut search = Bfs::timed(size, open.iter(), |at, _| size.moves(at, KNIGHT));
        let _ = (search.flood(start), search.has_visited(start), search.distance_to(|_| true));
        let _ = search.distances();
        let _ = shortest_path(size, [start], |at| size.moves(at, KING), |_| true);
        let volume = Volume { layers: count, size };
        let moves = |cell| volume.neighbors(cell).map(|to| (to, 1));
        let _ = ZeroOneBfs::new(volume, [(0, start)], moves).distance_to(|_| true);
        Ok(())
    })
}
