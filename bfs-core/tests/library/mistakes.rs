//! A panic that an argument causes names the caller's line, and says what was wrong.

use bfs_core::Direction::Up;
use bfs_core::*;
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, Location};

thread_local! {
    static LAST_PLACE: RefCell<(String, u32)> = RefCell::default();
}

/// `mistake` must be on the line of this call, or on one of the next few.
#[track_caller]
fn assert_panics<T>(expected: &str, mistake: impl FnOnce() -> T) {
    static HOOK: std::sync::Once = std::sync::Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info.location().unwrap();
            LAST_PLACE.with(|last| last.replace((place.file().into(), place.line())));
            earlier(info);
        }));
    });
    let payload = panic::catch_unwind(AssertUnwindSafe(mistake)).err().expect("no panic");
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap();
    let ((file, line), caller) = (LAST_PLACE.with(RefCell::take), Location::caller());
    assert!(message.contains(expected), "{message}");
    assert!(
        file == caller.file() && (caller.line()..caller.line() + 4).contains(&line),
        "{file}:{line}"
    );
}

const SIZE: Size = Size::new(3, 4);
const CORNER: Pos = Pos::new(0, 0);
const HUGE: Size = Size::new(usize::MAX, 2);
const ABOVE: &str = "row -1, column 0 is off the grid of 3 rows and 4 columns";

#[test]
fn a_cell_off_the_grid() {
    let volume = Volume { layers: 2, size: SIZE };
    assert_panics(ABOVE, || Grid::new(SIZE, 0)[CORNER + Up]);
    assert_panics(ABOVE, || Grid::new(SIZE, 0)[CORNER + Up] = 1);
    assert_panics(ABOVE, || Grid::new(SIZE, 0).swap(CORNER, CORNER + Up));
    assert_panics(ABOVE, || Grid::new(SIZE, 0).row(usize::MAX).len());
    assert_panics("row 0, column 4 is off", || Grid::new(SIZE, 0)[(0, 4)]);
    assert_panics(ABOVE, || SIZE.wrapping_step(CORNER + Up, Up));
    assert_panics(ABOVE, || BitGrid::new(SIZE).insert(CORNER + Up));
    assert_panics(ABOVE, || Grid3::new(volume, 0)[(0, CORNER + Up)]);
    assert_panics("layer 2 is outside the volume of 2", || Grid3::new(volume, 0)[(2, CORNER)] = 1);
    assert_panics(ABOVE, || BitGrid::new(SIZE).draw_path([CORNER + Up]));
}

#[test]
fn a_source_or_every_goal_of_a_wave_off_the_grid() {
    let open = &BitGrid::from_fn(SIZE, |at| at.col < 3);
    let (above, wall) = (CORNER + Up, Pos::new(0, 3));
    assert_panics(ABOVE, || Wave::new(open, [CORNER, above, wall]));
    assert_panics(ABOVE, || Wave::new(open, [CORNER]).distance_to([above]));
    assert_panics(ABOVE, || open[above]);
    assert_panics(ABOVE, || BitGrid::from_cells(SIZE, [above]));
    assert_panics(ABOVE, || Wave::new(open, [CORNER]).steps(KING).path_to([above]));
    assert_panics(ABOVE, || distance(open, above, CORNER));
    assert_panics(ABOVE, || distance(open, CORNER, above));
    assert_panics(ABOVE, || escape(open, above, &Marks::default()));
    let wave = Wave::new(open, [CORNER, wall]);
    assert_eq!(wave.distance_to([above, Pos::new(0, 2), above]), Some(2));
    assert_eq!([wave.distance_to([above, wall]), wave.distance_to([])], [None, None]);
}

#[test]
fn a_state_outside_its_space() {
    let space = (SIZE, 5, 2);
    let start = [(CORNER, 0, 0)];
    let third = "the state is out of range: its number 2 is not below 2";
    assert_panics(third, || bfs(space, start, |_, next| next.push((CORNER, 4, 2))).count());
    assert_panics(third, || dijkstra(space, start, |_, next| next.push((CORNER, 4, 2), 1)).count());
    assert_panics(third, || bfs(space, [(CORNER, 0, 2)], |_, _| {}));
    assert_panics(third, || dijkstra(space, [(CORNER, 0, 2)], |at, next| next.push(at, 1)));
    assert_panics(third, || bfs(space, start, |_, _| {}).add_state((CORNER, 0, 2)));
    assert_panics(third, || space.index((CORNER, 0, 2)));
    let first = "its row -1 is not below 3";
    assert_panics(first, || {
        bfs(space, start, |_, next| next.extend([(CORNER + Up, 0, 0)])).count()
    });
    assert_panics("its number -1 is not below 9", || bfs(9, [usize::MAX], |_, _| {}));
    assert_panics("step (2, 2) is none of [(-1, 0)", || bfs(ORTHOGONAL, [(2, 2)], |_, _| {}));
    assert_panics("is not below 9", || dijkstra(9, [9], |at, next| next.push(at, 1)));
}

#[test]
fn an_estimate_that_could_give_a_wrong_answer() {
    let search = || dijkstra(4, [0], |at, next| next.push((at + 1) % 4, 2));
    let too_fast = "lowers the estimate by more than it costs";
    assert_panics(too_fast, || search().guided_by(|at| 9 - 3 * at).distance_to(|at| at == 3));
    assert_panics("not 0 at the goal", || search().guided_by(|at| 4 - at).path_to(|at| at == 3));
    assert_panics("is negative", || search().guided_by(|_| -1).distance_to(|at| at == 3));
}

#[test]
fn other_arguments() {
    let (open, other) = (BitGrid::new(SIZE), BitGrid::new(Size::new(4, 3)));
    let fire = Marks::from_iter([CORNER]);
    assert_panics("negative", || dijkstra(2, [0], |_, next| next.push(1, -1)).count());
    assert_panics("differ in size", || &open | &other);
    assert_panics("differ in size", || open.clone() - &other);
    assert_panics("not open", || Wave::new(&open, []).avoiding(&fire));
    assert_panics("not open", || escape(&open, CORNER, &fire));
    assert_panics("(0, 17) goes more than 16", || Wave::new(&open, []).steps([(0, 17)]));
    assert_panics("different sizes", || Wave::new(&open, []).budget(1, &other, KING));
    assert_panics("different sizes", || Wave::new(&open, []).paid_steps(&other, KING));
    assert_panics("empty rectangle", || open.clone().placements(Size::new(0, 1)));
    assert_panics("no last cell", || Size::new(0, 1).last_cell());
    assert_panics("not as long", || Grid::from_rows([&[1][..], &[2, 3]]));
    assert_panics("same spelling", || Legend::new(".", "#").marks(["#"]));
    assert_panics("overflows", || Grid::new(HUGE, ()));
    assert_panics("overflows", || BitGrid::full(HUGE));
    assert_panics("overflows", || bfs((SIZE, usize::MAX), [], |_, _| {}));
}

/// This compiles only if the compiler warns of each line.
#[deny(unfulfilled_lint_expectations)]
fn _results_that_are_dropped(open: &BitGrid) {
    #[expect(unused_must_use)]
    bfs(SIZE, [], |_, _| {});
    #[expect(unused_must_use)]
    dijkstra(SIZE, [], |at, next| next.push(at, 1));
    #[expect(unused_must_use)]
    Wave::new(open, []);
    #[expect(unused_must_use)]
    Up.turn_left();
}
