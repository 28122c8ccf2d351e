//! The generated cases, and the drawings of them.

use super::case::{Case, Cell, FIRE, FLOOR};
use super::inputs::{edge_inputs, leftover_inputs, random_input, shaped};
use super::ALL;

/// Lets the fire spread once.
fn burn(case: &mut Case) {
    let before = case.map.clone();
    for [row, col] in
        super::case::cells(case.size()).filter(|&[row, col]| before[row][col] == FLOOR)
    {
        let beside = [
            [row.wrapping_sub(1), col],
            [row + 1, col],
            [row, col.wrapping_sub(1)],
            [row, col + 1],
        ];
        if beside.iter().any(|&[r, c]| before.get(r).and_then(|row| row.get(c)) == Some(&FIRE)) {
            case.map[row][col] = FIRE;
        }
    }
}

#[test]
fn every_route_is_legal_and_as_long_as_the_answer() {
    let (rng, mut routes) = (&mut fastrand::Rng::with_seed(1), 0);
    for problem in ALL {
        let shapes = problem.shapes().into_iter().map(|name| shaped(problem, name, 40, 1, 1));
        for cases in shapes.chain((0..60).map(|_| random_input(problem, 12, rng))) {
            let input = problem.write(&cases);
            let scenes =
                problem.scenes(&mut bfs_core::Input::new(&input[..]).unwrap(), None).unwrap();
            let scenes = scenes.into_iter().map(|scene| scene.unwrap()());
            for ((mut case, scene), answer) in
                itertools::zip_eq(cases, scenes).zip(problem.answers(&input).lines())
            {
                assert!(
                    scene.caption.starts_with(&format!("{answer}:")),
                    "{answer} but {}",
                    scene.caption
                );
                let route: Vec<Cell> = scene.route.iter().map(|at| [at.row, at.col]).collect();
                let Some(&last) = route.last() else { continue };
                assert_eq!(Ok(route.len() - usize::from(case.finish.is_some())), answer.parse());
                assert_eq!(route[0], case.start);
                for step in route.windows(2) {
                    burn(&mut case);
                    assert_eq!(
                        step[0][0].abs_diff(step[1][0]) + step[0][1].abs_diff(step[1][1]),
                        1
                    );
                    assert!(case.is_clear(step[1]));
                }
                let is_exit =
                    (0..2).any(|axis| last[axis] == 0 || last[axis] + 1 == case.size()[axis]);
                assert!(case.finish.map_or(is_exit, |finish| finish == last));
                routes += 1;
            }
        }
    }
    assert!(routes > 1000, "{routes} routes");
}

#[test]
fn every_input_is_legal_and_can_be_read_back() {
    for problem in ALL {
        let shapes = itertools::iproduct!(problem.shapes(), [20, 21, 37, 64, 101]);
        let shapes =
            shapes.map(|(name, side)| (name.to_owned(), shaped(problem, name, side, 1, 9)));
        for (name, cases) in shapes.chain(edge_inputs(problem)).chain(leftover_inputs(problem)) {
            assert!(cases.len() <= problem.most_cases(), "{name}");
            assert!(cases.iter().all(|case| problem.is_legal(case)), "{name}");
            let input = problem.write(&cases);
            assert!(problem.write(&problem.read(&input).unwrap()) == input, "{name}");
        }
    }
}
