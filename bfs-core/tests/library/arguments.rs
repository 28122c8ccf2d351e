//! Each form in which cells can be passed, and the types that a caller may leave out.

use bfs_core::*;
use pretty_assertions::assert_eq;
use std::collections::{BTreeSet, HashSet, VecDeque};

const ROW: Size = Size::new(1, 9);
const LEFT: Pos = Pos::new(0, 0);
const RIGHT: Pos = Pos::new(0, 8);

/// Each of `$cells` holds only the cell `RIGHT`.
macro_rules! assert_serve_everywhere {
    ($($cells:expr),*) => {$(
        let open = &BitGrid::full(ROW);
        assert_eq!(Wave::new(open, $cells).distance_to([LEFT]), Some(8));
        assert_eq!(Wave::new(open, [LEFT]).distance_to($cells), Some(8));
        assert_eq!(Wave::new(open, [RIGHT]).path_to($cells), Some(vec![RIGHT]));
        assert_eq!(Wave::new(open, [LEFT]).avoiding($cells).reached().count_ones(), 4);
        assert_eq!(escape(open, RIGHT, $cells), None);
        assert_eq!(bfs(ROW, $cells, |_, _| {}).states(), [RIGHT]);
        assert_eq!(dijkstra(ROW, $cells, |at, next| next.push(at, 1)).states(), [RIGHT]);
    )*};
}

#[test]
fn any_collection_of_cells_serves() {
    let list = Vec::from([RIGHT]);
    let (marks, set) = (Marks::from_iter([RIGHT]), BitGrid::from_fn(ROW, |at| at == RIGHT));
    assert_serve_everywhere!([RIGHT], &[RIGHT], list.clone(), &list, &list[..], list.iter());
    assert_serve_everywhere!(marks.clone(), &marks, set.clone(), &set, set.iter(), Some(RIGHT));
    assert_serve_everywhere!(HashSet::from([RIGHT]), &BTreeSet::from([RIGHT]));
    assert_serve_everywhere!(&VecDeque::from([RIGHT]), ROW.cells().skip(8));
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args)]
fn no_argument_needs_its_type_spelled_out() {
    fn from_any(open: &BitGrid, cells: impl IntoIterator<Item = Pos>, fire: &Marks) -> BitGrid {
        Wave::new(open, cells).avoiding(&fire).reached()
    }
    let open = &BitGrid::full(ROW);
    assert!(from_any(open, [], &Marks::default()).is_empty());
    assert_eq!(Wave::new(open, []).distance_to(None), None);
    assert_eq!(Wave::new(open, Vec::new()).distance_to(std::iter::empty()), None);
    assert_eq!(bfs(ROW, [], |at, next| next.push(Pos::new(at.col, 0))).count(), 0);
    let words = bfs(AnyState::new(), ["ab"], |word, next| next.extend(word.strip_prefix('a')));
    assert_eq!(words.states(), ["ab", "b"]);
    let grid = Grid::new(ROW, -1_i32);
    let size_at = |at| grid[at].abs();
    assert_eq!(size_at(LEFT), 1);
}

#[test]
fn a_state_has_up_to_four_parts_and_may_have_a_flag() {
    let space = (2, [false, true], 3, Direction::ALL);
    let states = itertools::iproduct!(0..2, [false, true], 0..3, Direction::ALL);
    assert!(states.map(|state| space.index(state)).eq(0..space.count()));
    let search = bfs((Size::new(1, 2), [false, true]), [(LEFT, true)], |_, _| {});
    assert!(format!("{:?}", search.distances()).ends_with("layer true\n0 ."));
}
