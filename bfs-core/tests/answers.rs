//! Prints what each kind of `Wave` answers on seeded maps. `.ci/run` builds it with and without the
//! feature `tiles`, and compares the two outputs.

use bfs_core::*;
use fastrand::Rng;

/// Paths may differ, but not whether there is one. With no free steps, neither may their lengths.
macro_rules! print_answers {
    ($wave:expr, $goals:expr, $of_path:expr) => {
        let wave = $wave;
        println!("{:?} {:?}", wave.distance_to($goals), wave.path_to($goals).map($of_path));
        println!("{:?}\n{:?}\n{}", wave.level_sizes(), wave.distances(), wave.reached());
    };
}

fn main() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let size = Size::new(rng.usize(1..50), rng.usize(1..80));
        let walls = rng.u8(..50);
        let open = &BitGrid::from_fn(size, |_| rng.u8(..100) >= walls);
        let special = &BitGrid::from_fn(size, |_| rng.bool());
        let [sources, goals, fires] =
            [4, 4, 6].map(|most| rng.choose_multiple(size.cells(), 1 + walls as usize % most));
        let fires = Vec::from_iter(fires.into_iter().filter(|&at| open.contains(at)));
        let steps =
            Vec::from_iter((0..rng.u8(..6)).map(|_| (rng.isize(-3..4), rng.isize(-16..17))));
        let budget = [0, 1, 3, 10, usize::MAX][rng.usize(..5)];

        let wave = || Wave::new(open, &sources);
        let length = |path: Vec<Pos>| path.len();
        println!(
            "{:?} {:?}",
            distance(open, sources[0], goals[0]),
            escape(open, sources[0], &fires)
        );
        print_answers!(wave(), &goals, length);
        print_answers!(wave().avoiding(&fires), &goals, length);
        print_answers!(wave().steps(steps.clone()), &goals, length);
        print_answers!(wave().budget(budget, special, steps.clone()), &goals, length);
        print_answers!(wave().steps(KNIGHT).budget(budget, &!open, KING), &goals, length);
        print_answers!(wave().paid_steps(&!open, ORTHOGONAL), &goals, drop);
        print_answers!(wave().steps(steps).paid_steps(special, KNIGHT), &goals, drop);
    }
}
