//! What a search found, as text.

use bfs_core::*;
use pretty_assertions::assert_eq;
use std::fmt::Debug;

const ROW: Size = Size::new(1, 3);
const LEFT: Pos = Pos::new(0, 0);
const RIGHT: Pos = Pos::new(0, 2);

fn below_title(value: impl Debug) -> String {
    format!("{value:?}").split_once('\n').unwrap().1.into()
}

#[test]
fn each_layer_that_was_reached_is_a_map() {
    let search = bfs((3, ROW), [(0, LEFT)], |_, next| next.push((2, RIGHT)));
    assert_eq!(below_title(search.distances()), "layer 0\n0 . .\nlayer 2\n. . 1");
    let turn = |_, next: &mut NextAtCost<_, _>| next.push((RIGHT, Direction::Left), 10);
    let search = dijkstra((ROW, Direction::ALL), [(LEFT, Direction::Up)], turn);
    assert_eq!(below_title(search.distances()), "layer Up\n0 . .\nlayer Left\n .  . 10");
    let search = bfs((ROW, 3, 2), [(RIGHT, 1, 0)], |_, next| next.push((LEFT, 2, 1)));
    assert_eq!(below_title(search.distances()), "layer 1, 0\n. . 0\nlayer 2, 1\n1 . .");
    let volume = Volume { layers: 2, size: Size::new(2, 1) };
    let search = bfs(volume, [(1, LEFT)], |cell, next| next.extend(volume.neighbors(cell)));
    assert_eq!(below_title(search.distances()), "layer 0\n1\n2\nlayer 1\n0\n1");
    let search = bfs((2, ROW, 2), [(1, RIGHT, 0)], |_, _| {});
    assert_eq!(below_title(search.distances()), "layer 1, 0\n. . 0");
}

#[test]
fn a_path_is_arrows() {
    let path = [Pos::new(1, 0), Pos::new(0, 1), Pos::new(0, 2), Pos::new(1, 2), Pos::new(1, 1)];
    let open = BitGrid::from_fn(Size::new(2, 4), |at| at != LEFT);
    assert_eq!(open.draw_path(path), "#→↓.\n↗●←.");
    assert_eq!(Grid::new(Size::new(2, 3), 10).draw_path(path), "10  →  ↓\n ↗  ●  ←");
}

#[test]
fn bytes_that_may_be_numbers_are_shown_as_numbers() {
    let heights = Grid::from_rows([[50_u8, 60], [70, 100]]);
    assert!(below_title(heights).starts_with(" 50  60\n 70 100\n"));
    assert!(below_title(Grid::from_rows(["RG"].map(str::bytes))).ends_with("\nRG"));
}
