//! The calls of the library guide's tables, written as the guide writes them. A change that breaks
//! this file needs an upgrade step in CHANGELOG.md.

use bfs_core::*;
use pretty_assertions::assert_eq;

#[test]
fn the_searches() -> Result<(), Error> {
    let mut input = Input::new("2 3\nS.F\n.#.\n".as_bytes())?;
    let size = input.size()?;
    let map = input.letters(size)?;
    let open = map.mask(|&cell| cell != b'#');
    let start = map.position_of(b'S')?;
    let fires = map.find_all(|&cell| cell == b'F');
    let goal = size.last_cell();

    let wave = || Wave::new(&open, [start]);
    assert_eq!(wave().distance_to([goal]), Some(3));
    assert_eq!(wave().level_sizes(), [1, 2, 1, 1]);
    assert_eq!(wave().avoiding(&fires).reached().count_ones(), 2);
    assert_eq!(wave().steps(KNIGHT).path_to([goal]), Some(vec![start, goal]));
    assert_eq!(wave().budget(1, &!&open, ORTHOGONAL).distances().get(Pos::new(1, 1)), Some(2));
    assert_eq!(wave().paid_steps(&!&open, ORTHOGONAL).distance_to([goal]), Some(0));
    assert_eq!(escape(&open, start, &fires), Some(1));

    let search = || bfs(size, [start], |at, next| next.extend(size.neighbors(at)));
    assert_eq!(search().distance_to(|at| at == goal), Some(3));
    assert_eq!(search().paths().before(goal).count(), 2);
    let doubling = dijkstra(AnyState::new(), [1], |number, next| next.push(2 * number, 5_u32));
    assert_eq!(doubling.distance_to(|number| number == 8), Some(15));
    assert_eq!(Regions::with_steps(&open.placements(Size::new(2, 1)), KING).count(), 2);
    Ok(())
}

#[test]
fn reading_and_writing() -> Result<(), Error> {
    let mut input = Input::new("2 Ann\n-1 5\n1 2\n34\n1 2\n0 0\n".as_bytes())?;
    let (count, name): (usize, String) = input.read()?;
    let list = input.list::<i64>(count)?;
    let size = input.size()?;
    let digits = input.digits(size)?;
    let at = input.position_from_one(size)?;
    assert!(!input.has_case_before("0 0")?);

    let mut output = Vec::new();
    write_line(&mut output, name)?;
    write_words(&mut output, list)?;
    write_line(&mut output, or_minus_one(digits.get(at)))?;
    digits.transposed().write_numbers(&mut output)?;
    assert_eq!(String::from_utf8_lossy(&output), "Ann\n-1 5\n4\n3\n4\n");
    Ok(())
}
