//! Seeded mixes of imports, attributes and calls. Together they use every public item.

use crate::{Copy, CHECKOUT};
use itertools::Itertools;
use std::path::Path;
use syn::{ImplItem, Item, Visibility};

const CRATE_ATTRIBUTES: &str = "#![allow(warnings)]
    #![allow(unused, dead_code)]
    #![deny(deprecated)]
    #![forbid(unsafe_code)]
    #![cfg_attr(not(debug_assertions), allow(unused))]
    //! A comment on the crate.";

const CALL_ATTRIBUTES: &str = r#"#[allow(deprecated)]
    #[allow(warnings)]
    #[cfg(debug_assertions)]
    #[cfg(not(debug_assertions))]
    #[cfg(feature = "local")]
    #[cfg(any(unix, windows))]
    #[rustfmt::skip]"#;

/// Each line may use `input`, `output`, `size` and `at`.
const CALLS: &str = r##"(input.size()?, input.size_width_first()?, input.square()?, input.case_count()?)
    (input.position(size)?, input.position_from_one(size)?, input.number("", 0..=9)?, input.limit_sides(9))
    (input.value::<f64>("")?, input.word("")?, input.line("")?, input.raw_line()?, input.skip_titles()?)
    (input.read::<(u8, char, String, [i64; 2])>()?, input.list::<usize>(2)?)
    (input.is_at_end()?, input.has_case_before("0")?, input.error("", ""), input.warn(""))
    (input.letters(size)?.position_of(b'S')?, input.digits(size)?.write_letters(output)?)
    (input.numbers::<i32>(size)?.write_numbers(output)?, input.values::<u8>(size)?.to_rows())
    (input.raw_letters(size)?.find_all(|_| true), input.block()?.with_border(0).size())
    input.layers(Volume { layers: 2, size }, Input::letters)?.position_of(0)?
    Input::new(&b""[..])?.finish()
    input.map(size, &Legend::new(".", "#").unique(["S"]).marks(["F"]).hint("", ""))?
    (write_line(output, or_minus_one(Some(1)))?, write_words(output, [1])?, stop as fn(_) -> _)
    (at.manhattan(at), at.neighbor(Direction::Up).direction_to(at), size.contains(at), size.last_cell())
    (size.cells().count(), size.border().count(), size.neighbors(at).count(), size.step(at, Step::default()))
    { let mut at = at + (1, 0) - Direction::Up; at += Direction::Left; at -= (0, 1); size.moves(at, KING).count() }
    Direction::from_letter(Direction::ALL[0].turn_left().turn_right().opposite().letter())
    { let mut set = BitGrid::full(size); (set.insert(at), set.remove(at), set.contains(at), set.is_empty()) }
    { let set = BitGrid::from_fn(size, |_| true); (!&set | &set & &set - &set).shifted((1, 0)).count_ones() }
    { let mut set = !BitGrid::new(size); set |= set.clone(); set &= set.clone(); set -= set.clone(); set }
    { let set = BitGrid::new(size).placements(size); (set.neighbors(at).count(), set.iter().count(), set.size()) }
    format!("{0} {0:?} {1:?} {2}", BitGrid::new(size), Marks::default(), BitGrid::new(size).draw_path([at]))
    { let marks = Marks::from_iter([at]); (marks.contains(at), marks.iter().count(), Vec::from_iter(marks)) }
    { let mut grid = Grid::new(size, 0); grid[at] += 1; format!("{grid:?}{}", grid.draw_path([at])) }
    { let grid = Grid::from_fn(size, |_| 0).map(|_| 1); (grid.get(at).copied(), grid.find(|_| true), grid.mask(|_| true)) }
    { let grid = Grid::from_rows([[1]]); let count = grid.moves(at, Direction::ALL).count() + grid.iter().count(); count }
    { let mut rooms = Grid3::new(Volume { layers: 1, size }, 0); rooms[(0, at)] = 1; format!("{rooms:?}") }
    { let rooms = Grid3::new(Volume { layers: 1, size }, 0); let all = (rooms.iter().count(), rooms.find(|_| true), rooms.find_all(|_| true), rooms.volume().cells().count()); all }
    { let open = BitGrid::new(size); (distance(&open, at, at), escape(&open, at, &Marks::default())) }
    { let (open, fire) = (BitGrid::new(size), Marks::default()); let calm: Wave<wave_kinds::FourWay> = Wave::new(&open, &open); let wave: Wave<wave_kinds::Avoiding> = calm.avoiding(&fire); (wave.path_to(&fire), wave.reached(), format!("{wave:?}")) }
    { let wave: Wave<wave_kinds::AnySteps> = Wave::new(&BitGrid::new(size), [at]).steps(KNIGHT); (wave.level_sizes(), wave.distances().iter().count()) }
    { let open = BitGrid::new(size); Wave::new(&open, [at]).budget(1, &open, ORTHOGONAL).path_to([at]) }
    { let open = BitGrid::new(size); Wave::new(&open, [at]).paid_steps(&open, KING).distance_to(open) }
    format!("{:?}", bfs((size, Direction::ALL, 2), [], |state, next: &mut Next<_>| next.push(state)).distances())
    { let mut search = bfs(size, [at], |_, next| next.extend([at; 1].into_iter().take(next.distance()))); (search.add_state(at), search.has_visited(at), search.next(), search.reached()) }
    (bfs(AnyState::new(), [""], |_, _| {}).states(), bfs((2, 2), [], |_, _| {}).path_to(|_| true))
    { let volume = Volume { layers: 1, size }; let all: Distances<_> = bfs(volume, [], |cell, next| next.extend(volume.neighbors(cell))).distances(); (all.get((0, at)), all.max()) }
    { let costs: Costs<_, f64> = dijkstra(size, [at], |at, next| next.push(at, 0.5)).distances(); format!("{costs:?}") }
    { let search = || -> Dijkstra<_, _, _> { dijkstra(size, [at], |at, next: &mut NextAtCost<_, u64>| next.push(at, next.distance())) }; (search().distance_to(|_| true), search().path_to(|_| true), search().states(), search().reached()) }
    { struct Own; impl Space for Own { type State = (); fn count(&self) -> usize { 1 } fn index(&self, _: ()) -> usize { 0 } fn row_length(&self) -> usize { 1 } } bfs(Own, [()], |_, _| {}).count() }
    { let regions = Regions::new(&BitGrid::new(size)); (regions.count(), regions.label(at), regions.sizes(), regions.cells()) }
    format!("{:?}{:?}", Regions::with_steps(&BitGrid::new(size), KING), Regions::joined(size, |_, _| true))
    { let search = || -> Bfs<_, _> { bfs(size, [at], |_, _| {}) }; let paths: Paths<_> = search().paths(); (search().distance_to(|_| true), paths.get(at), paths.path_to(at), paths.iter().count(), paths.before(at).count()) }
    dijkstra((size, 2, 2, 2), [(at, 0, 0, 0)], |state, next| next.extend([(state, 1_u32)])).paths().iter().count()
    { let mut grid = Grid::new(size, 0).transposed().rotated_left().rotated_right(); grid.swap(at, at); grid.row_mut(0)[0] = grid[(0, 0)]; grid.row(0).len() }
    { struct Town(u8); impl Readable for Town { fn read_from(input: &mut Input) -> Result<Town, Error> { input.read().map(Town) } } input.list::<Town>(2)?.len() }
    { let search = || -> Guided<_, _, _, _> { dijkstra(size, [at], |at, next| next.push(at, 1)).guided_by(|_| 0) }; (search().distance_to(|_| true), search().path_to(|_| true)) }
    dijkstra((size, KING), [], |state, next| next.push(state, (1, 0.5, true))).distance_to(|_| true)
    dijkstra_from(size, [(at, Bottleneck(1))], |at, next| next.push(at, Bottleneck(2))).distance_to(|_| true)
    { let mut grid = Grid::new(size, input.read::<FromOne>()?.0); grid.fill(0); grid.values_mut().count(); (grid.get_mut(at).is_some(), grid.values().count()) }
    { let set = BitGrid::from_cells(size, [at]).spread(DIAGONAL); let count = set.moves(at, [at - at, Direction::Up * 2]).count(); (set[at], count) }
    (combinations(&[at], 1).count(), permutations(&[at]).count(), size.wrapping_step(at, (1, 1)))"##;

const CALLS_IN_A_MIX: usize = 3;

/// The names that the library's top exports, and the public methods and constants of those types.
fn public_names() -> (Vec<String>, Vec<String>) {
    let sources = Path::new(CHECKOUT).join("bfs-core/src");
    let root = std::fs::read_to_string(sources.join("lib.rs")).unwrap();
    let statements = root.split("\npub use ").skip(1).map(|rest| rest.split(';').next().unwrap());
    let paths = statements.flat_map(|statement| statement.split(['{', ',', '}']).map(str::trim));
    let exports = paths.filter_map(|path| path.rsplit("::").next()).filter(|name| !name.is_empty());
    let exports = exports.map(String::from).collect_vec();
    let mut members = Vec::new();
    for file in judge_core::cases::files_in(&sources, 9).unwrap() {
        for item in syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap().items {
            let Item::Impl(block) = item else { continue };
            let syn::Type::Path(owner) = *block.self_ty else { continue };
            for member in block.items {
                let ImplItem::Fn(method) = member else { continue };
                let is_exported = exports.contains(&owner.path.segments[0].ident.to_string());
                if is_exported && matches!(method.vis, Visibility::Public(_)) {
                    members.push(method.sig.ident.to_string());
                }
            }
        }
    }
    (exports, members)
}

#[test]
fn the_calls_name_every_public_item() {
    let (exports, members) = public_names();
    assert!(exports.len() > 30 && members.len() > 100);
    // The program around the calls has these.
    let text = format!("{CALLS} run Error Pos Size");
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect_vec();
    let missing = exports.iter().chain(&members).filter(|name| !words.contains(&name.as_str()));
    assert_eq!(missing.collect_vec(), Vec::<&String>::new(), "add a call of each");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn every_mix_bundles_without_the_whole_library() {
    let workspace = Copy::empty();
    let (exports, _) = public_names();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut calls = CALLS.lines().collect_vec();
    rng.shuffle(&mut calls);
    for calls in calls.chunks(CALLS_IN_A_MIX) {
        let mut one_of = |lines: &'static str| rng.choice(lines.lines().collect_vec()).unwrap();
        let top = one_of(CRATE_ATTRIBUTES);
        let body = calls
            .iter()
            .map(|call| format!("{}\nlet _ = {call};", one_of(CALL_ATTRIBUTES)))
            .join("\n");
        let unused = rng.choose_multiple(exports.iter(), 4).into_iter().join(", ");
        let solution = format!(
            r#"{top}
            use bfs_core::*;
            mod unused {{ use bfs_core::{{{unused}}}; }}
            fn solve(input: &mut Input, output: &mut dyn std::io::Write, size: Size, at: Pos) -> Result<(), Error> {{
                {body}
                Ok(())
            }}
            fn main() {{ run("", |input, output| solve(input, output, Size::new(1, 1), Pos::new(0, 0))); }}"#
        );
        let limit = ["--no-verify", "--max-bytes=500000", "--for=kattis"][rng.usize(..3)];
        let bundle = workspace
            .bundle_text(&solution, &[limit])
            .unwrap_or_else(|error| panic!("{error}\n{solution}"));
        let has_legend = bundle.contains("in the map that ends here");
        assert_eq!(has_legend, body.contains("Legend"), "{solution}");
    }
}
