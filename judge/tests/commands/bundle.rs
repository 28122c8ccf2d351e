use crate::cutting::area;
use crate::{copy, Copy, CHECKOUT};
use judge_core::build::Program;
use judge_core::fixture;
use judge_core::problem::locate;
use judge_core::verdict::Verdict;
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_solvers_come_first_as_written_and_keep_code_for_other_cpus() {
    let workspace = Copy::new();
    for (problem, name, unused) in [
        ("fire3", "boj4179", "an empty rectangle"),
        ("boj5427", "boj5427", "is not below"),
        ("16973", "boj16973", "the hazard is on a cell"),
    ] {
        let [bundle, _] = workspace.judge(&["bundle", "--no-verify", problem]).unwrap();
        assert!(bundle.len() < 128 << 10 && bundle.contains("\t// Subtracting 1 flips"));
        let (_header, code) = bundle.split_once("\n\n").unwrap();
        let lib = workspace.read(&format!("{name}/src/lib.rs"));
        assert!(code.starts_with(&format!("pub mod {name} {{\n{lib}")));
        assert!(bundle.contains("struct Corridors") && bundle.contains("fn drop_dead_ends"));
        assert!(!bundle.contains(unused), "{name} holds {unused}");
        assert!(bundle.contains("_mm256_testz_si256") && bundle.contains("0x0002_0408_1020_4081"));
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn new_problems_and_those_from_each_release_pass_and_bundle_at_once() {
    let workspace = Copy::new();
    for format in ["tests/format-1", "tests/format-2", "tests/format-3", "tests/format-4"] {
        copy(format.as_ref(), workspace.0.path());
    }
    for stray in ["boj-notes/src", "boj1000-old", "notes/src", "notes/tests"] {
        fs::create_dir_all(workspace.path(stray)).unwrap();
    }
    let report = workspace.test(&[
        "-pboj0",
        "-pboj1",
        "-ptwo-ways",
        "-pcontest-knight-hops",
        "-pmean-distance",
    ]);
    assert!(report.matches(" 1 passed").count() == 5, "{report}");

    assert!(workspace.bundle("1").contains(&workspace.read("boj1/src/lib.rs")));
    assert!(workspace.bundle("contest-knight-hops").contains("hops.out"));
    workspace.bundle("mean-distance");
    let bundle = workspace.bundle("two-ways");
    assert!(bundle.contains("struct Bfs") && !bundle.contains("before_end"));
    assert_eq!(Copy::new().quick_bundle("0"), workspace.quick_bundle("0"));
    workspace.write("two-ways/src/main.rs", r#"fn main() { println!("7") }"#);
    assert!(workspace.judge(&["bundle", "two-ways"]).unwrap_err().contains("checker rejects"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn modules_macros_and_trait_impls_bundle() {
    let workspace = Copy::new();
    copy("tests/busy".as_ref(), &workspace.path("boj0"));
    let bundle = workspace.bundle("0");
    assert!(
        bundle.contains("// This comment stays.")
            && bundle.contains("\"crate::a bfs_core::b\n    mod c;\"")
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn all_examples_work_in_one_file() {
    let workspace = Copy::new();
    fs::remove_dir_all(workspace.path("fixtures/boj0")).unwrap();
    let (mut program, mut calls) = (String::new(), String::new());
    for entry in fs::read_dir(workspace.path("fixtures/examples")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let example = workspace.read(&format!("bfs-core/examples/{name}.rs"));
        program += &format!("mod {name} {{\n{}}}\n", example.replace("fn main", "pub fn main"));
        calls += &format!("{name:?} => {name}::main(),\n");
    }
    let main = format!(r#"match &*std::env::var("EXAMPLE").unwrap() {{ {calls} _ => panic!() }}"#);
    workspace.set_program(&format!("{program}fn main() -> std::process::ExitCode {{ {main} }}"));
    let [bundle, _] = workspace.judge(&["bundle", "--no-verify", "0"]).unwrap();
    workspace.write("all.rs", &bundle);
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Dwarnings", "all.rs"]).current_dir(&workspace.0);
    assert!(rustc.status().unwrap().success());
    let cases = judge_core::cases::stored_in(&workspace.path("fixtures/examples")).unwrap();
    assert!(cases.len() >= 16);
    for case in &cases {
        let example = case.input.parent().unwrap().file_name().unwrap().display();
        let words =
            ["env".into(), format!("EXAMPLE={example}").into(), workspace.path("all").into()];
        let program = Program::command(words.into());
        let problem = locate::in_folder(case.input.parent().unwrap(), None).unwrap();
        let submission = fixture::submission(problem, program, true).unwrap();
        let (test, trial) = fixture::run(&submission, case).unwrap();
        assert!(trial.verdict == Verdict::Accepted, "{}: {}", test.name, trial.detail(&test));
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_whole_library_compiles_in_each_form() {
    let workspace = Copy::new();
    let mut names = std::collections::BTreeSet::new();
    for file in judge_core::cases::files_in(&workspace.path("bfs-core/src"), 9).unwrap() {
        for line in fs::read_to_string(file).unwrap().lines() {
            let public = ["pub fn ", "pub const fn ", "pub struct ", "pub enum ", "pub const "];
            let rest = public.iter().find_map(|start| line.trim().strip_prefix(start));
            names.extend(
                rest.and_then(|rest| rest.split(['(', '<', ' ', ':']).next()).map(String::from),
            );
        }
    }
    // Code that rustc skips keeps all that it names.
    let names = Vec::from_iter(names).join(" ");
    workspace.set_program(&format!(
        "#[cfg(target_os = \"none\")] bfs_core::all!({names}); fn main() {{}}"
    ));
    let within = |bytes: usize| {
        let arguments = ["bundle", "--no-verify", "0", "--max-bytes", &bytes.to_string()];
        workspace.judge(&arguments).unwrap_or_else(|error| panic!("{error}"))
    };
    let [with_layout, notes] = within(512_000);
    assert!(with_layout.contains("\t// Subtracting 1 flips") && notes.is_empty(), "{notes}");
    workspace.output_of(&with_layout, &["--edition=2024"], "");
    let [plain, notes] = within(with_layout.len() - 1);
    assert!(!plain.contains("Subtracting") && plain.contains("\n\tpub fn ") && notes.is_empty());
    let [compact, notes] = within(plain.len() - 1);
    assert!(compact.contains("fn race_by_beelines(") && notes.is_empty(), "{notes}");
    let [queue, note] = within(compact.len());
    assert!(
        queue.contains("mod queue")
            && !queue.contains("unsafe")
            && note.contains("`Wave` is slower")
    );
    let error = workspace.judge(&["bundle", "--no-verify", "0", "--max-bytes=9000"]).unwrap_err();
    assert!(
        error.contains("allows only 9,000: the solution has ") && error.contains(", bfs-core has "),
        "{error}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn each_crate_keeps_its_own_names() {
    let workspace = Copy::new();
    for case in fs::read_dir("tests/meanings").unwrap().map(|case| case.unwrap().path()) {
        fs::remove_dir_all(workspace.path("boj0/src")).unwrap();
        copy(&case, &workspace.path("boj0/src"));
        // Each prints 6, which the fixture expects, only if its names resolve as in a crate.
        workspace.bundle("0");
    }
}

#[test]
fn one_file_needs_no_crate_and_no_main() {
    let workspace = Copy::empty();
    let solution = "use bfs_core::{Pos, Size, KING};
        impl Solution {
            pub fn around(side: i32) -> i32 {
                Size::new(side as usize, 9).moves(Pos::new(1, 1), KING).count() as i32
            }
        }\n";
    workspace.write("mine.rs", solution);
    let bundle = workspace.quick_bundle("mine.rs");
    assert!(bundle.contains(solution) && !bundle.contains("fn main"));
    assert!(!bundle.contains("struct Solution") && bundle.len() < 2800, "{bundle}");
    let driver = "struct Solution; fn main() { assert_eq!(Solution::around(2), 5) }";
    workspace.output_of(&(bundle + driver), &["--edition=2021", "-Dwarnings"], "");
    let error = workspace.judge(&["bundle", "mine.rs", "-o", "./mine.rs"]).unwrap_err();
    assert!(error.contains("the solution itself") && workspace.read("mine.rs") == solution);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn names_resolve_as_they_do_in_the_workspace() {
    let workspace = Copy::new();
    // Two library modules use one name, and the solution uses private names of the library.
    for (module, value) in [("first", 1), ("second", 2)] {
        let inner = format!("mod deep {{ pub fn value() -> usize {{ {value} }} }}");
        let module = format!(
            "pub mod {module} {{ {inner} pub fn get() -> usize {{ self::deep::value() }} }}"
        );
        workspace.write("bfs-core/src/lib.rs", &(workspace.read("bfs-core/src/lib.rs") + &module));
    }
    workspace.set_program(
        r#"use bfs_core::*;
        macro_rules! vec { () => { 0 } }
        trait Mine { fn cell_count(self) -> usize; fn last_cell(&self) -> usize; }
        impl Mine for Size { fn cell_count(self) -> usize { 0 } fn last_cell(&self) -> usize { 0 } }
        fn main() {
            let size = BitGrid::new(Size::new(1, 3)).size();
            assert_eq!((size.cell_count(), Mine::last_cell(&size), vec![]), (0, 0, 0));
            assert_eq!(format!("{:?}", size.last_cell()), "Pos { row: 0, col: 2 }");
            println!("{}", first::get() + second::get() + size.count());
        }"#,
    );
    workspace.bundle("0");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_small_part_of_the_library_makes_a_small_bundle() {
    let workspace = Copy::new();
    let reads_a_size = r#"fn main() -> std::process::ExitCode {
        bfs_core::run("", |input, output| {
            let rows = input.size()?.rows;
            Ok(writeln!(output, "{:?}", [rows].map(|rows| rows + 1))?)
        })
    }"#;
    workspace.write("size.rs", reads_a_size);
    workspace.write("plain.rs", "fn main() {}");
    for (subject, most_bytes, unused) in [
        ("plain.rs", 200, "bfs_core"),
        ("size.rs", 17_400, "fn any_row"),
        ("bfs-core/examples/break_wall.rs", 35_300, "Legend"),
        ("0", 35_800, "guided_by"),
    ] {
        let bundle = workspace.quick_bundle(subject);
        assert!(bundle.len() < most_bytes, "{subject}: {}", bundle.len());
        assert!(!bundle.contains(unused) && !bundle.contains("avx2"), "{subject}");
        assert!(subject == "plain.rs" || bundle.contains("\n\tpub fn "), "{subject} has no layout");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_failure_says_why_and_leaves_the_earlier_file() {
    let workspace = Copy::new();
    let fails_with = |path: &str, reason: &str| {
        let before = workspace.read(path);
        let error = workspace.judge(&["bundle", "0", "-o", path]).unwrap_err();
        assert!(error.contains(reason), "{error}");
        assert_eq!(workspace.read(path), before);
    };
    workspace.judge(&["bundle", "0", "--no-verify", "-o", "earlier.rs"]).unwrap();
    fails_with("fixtures/boj0/example.in", "choose another path");
    fails_with("boj0/src/lib.rs", "choose another path");
    workspace.write("fixtures/boj0/example.out", "7");
    fails_with("earlier.rs", r#"line 1: expected "7", got "6""#);
    workspace.quick_bundle("0");
    workspace.write("boj0/src/lib.rs", "#[test]\nfn a() {}\nuse bfs_core::Pos;\nmod deep;");
    workspace.write("boj0/src/main.rs", "fn main() {}");
    workspace.write("boj0/src/deep.rs", "\npub const HELP: &str = crate::Pos::new(0, 0);");
    fails_with("earlier.rs", "deep.rs:2: mismatched types");
    workspace.write("boj0/src/deep.rs", "\n\npub const HELP: &str = include_str!(\"lib.rs\");");
    fails_with("earlier.rs", "deep.rs:3: it uses `include_str!`");
    workspace.write("boj0/src/lib.rs", "use itertools::Itertools;");
    workspace.write(
        "boj0/Cargo.toml",
        &(workspace.read("boj0/Cargo.toml") + "itertools.workspace = true\n"),
    );
    fails_with("earlier.rs", "lib.rs:1: it uses the crate itertools outside its tests");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_large_bundle_is_written_with_a_warning_unless_a_judge_is_named() {
    let workspace = Copy::new();
    workspace.write(
        "boj0/src/lib.rs",
        &(workspace.read("boj0/src/lib.rs") + &"// padding\n".repeat(6000)),
    );
    let [_, notes] =
        workspace.judge(&["bundle", "0", "--no-verify", "-o", "out/large.rs"]).unwrap();
    assert!(
        notes.contains("only 64,000") && workspace.read("out/large.rs").len() > 64_000,
        "{notes}"
    );
    let error = workspace.judge(&["bundle", "0", "--no-verify", "--for=codeforces"]).unwrap_err();
    assert!(error.contains("Codeforces takes only 64,000"), "{error}");
}

#[test]
#[cfg(unix)]
fn a_bundle_runs_with_the_stack_and_the_time_that_the_judge_gives() {
    let workspace = Copy::new();
    workspace.set_program(
        r#"fn down(depth: u64) -> u64 {
            let on_stack = std::hint::black_box([depth; 8]);
            if depth == 0 { 6 } else { std::hint::black_box(down(depth - 1)) + std::hint::black_box(&on_stack)[0] - depth }
        }
        fn main() { println!("{}", down(1_000_000)) }"#,
    );
    workspace.bundle("0");
    workspace.write("fixtures/boj0/metadata.yaml", "timeLimitMs: 100");
    workspace.set_program("fn main() { loop { std::hint::black_box(0); } }");
    assert!(workspace.judge(&["bundle", "0"]).unwrap_err().contains("it used more than 0.1 s"));
}

#[test]
fn a_bundle_of_an_earlier_release_is_replaced_and_one_with_no_cases_says_so() {
    let workspace = Copy::empty();
    copy("tests/format-6/bundles".as_ref(), workspace.0.path());
    workspace.write("a.rs", "fn main() { /* new */ }");
    let [_, notes] = workspace.judge(&["bundle", "-o", "empty.rs"]).unwrap();
    assert!(
        workspace.read("empty.rs").contains("new") && notes.contains("ran on no cases"),
        "{notes}"
    );
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_wave_gets_the_queue_if_the_tiles_do_not_fit_or_are_turned_off() {
    let workspace = Copy::empty();
    let waves = r##"let (open, [start], [fires]) = input.map(size, &Legend::new(".", "#").unique(["S"]).marks(["F"]))?;
        let path = Wave::new(&open, [start]).avoiding(&fires).path_to([size.last_cell()]);
        let jumps = Wave::new(&open, [start]).steps(KNIGHT).distance_to([size.last_cell()]);
        write!(output, "{:?} {jumps:?} {} ", path.map(|path| path.len()), Regions::new(&open).count())?;"##;
    let solution = area(&"// Eight kilobytes of the user's own.\n".repeat(220), waves);
    let bundle = workspace.bundle_text(&solution, &["--for=codeforces"]).unwrap();
    assert!(bundle.contains("mod queue") && bundle.contains("\n\tpub fn "));
    let printed = workspace.output_of(&bundle, &["--edition=2021", "-Dwarnings"], "2 3\nS#.\n...");
    assert_eq!(printed, "Some(4) Some(1) 1 6\n");

    for has_tiles in [true, false] {
        let library = format!("{{ path = '{CHECKOUT}/bfs-core', default-features = {has_tiles} }}");
        let package = "[workspace]\n[package]\nname = 'a'\nedition = '2021'";
        workspace.write("Cargo.toml", &format!("{package}\n[dependencies]\nbfs-core = {library}"));
        workspace.write("src/main.rs", &solution);
        let [bundle, notes] =
            workspace.judge(&["bundle", "a", "--for=atcoder", "--no-verify"]).unwrap();
        assert_eq!(
            (bundle.contains("mod simd"), bundle.contains("mod queue"), &*notes),
            (has_tiles, !has_tiles, "")
        );
    }
}
