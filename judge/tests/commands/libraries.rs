//! A bundle with the user's own libraries does what Cargo's build does, or it is refused.

use crate::Copy;
use pretty_assertions::assert_eq;

/// A workspace with the program `a` and the library `algo`. `more` has other files, and replaces these.
fn project(program: &str, library: &str, more: &[(&str, &str)]) -> Copy {
    let project = Copy::empty();
    project.write("Cargo.toml", "[workspace]\nmembers = ['*/src/..']\nresolver = '2'");
    project.write("a/Cargo.toml", &manifest("a", 2021, "algo.path = '../algo'"));
    project.write("a/src/main.rs", program);
    project.write("algo/Cargo.toml", &manifest("algo", 2021, "[features]\nbig = []"));
    project.write("algo/src/lib.rs", library);
    more.iter().for_each(|(name, text)| project.write(name, text));
    project
}

fn manifest(name: &str, edition: u16, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '{edition}'\n[dependencies]\n{rest}")
}

/// Returns the bundle, which must have lost every function that is named `unused`.
#[track_caller]
fn assert_prints(project: &Copy, expected: &str) -> String {
    let [bundle, _] = project.judge(&["bundle", "a"]).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(project.output_of(&bundle, &["--edition=2021"], ""), expected, "{bundle}");
    assert!(!bundle.contains("fn unused"), "{bundle}");
    bundle
}

const PRINTS: &str = r#"fn main() { print!("{}", algo::answer()) }"#;

#[test]
fn what_no_name_refers_to_is_kept_if_it_changes_the_program() {
    let library = r#"pub fn unused() {}
        mod signs { pub const PLUS: char = '+'; }
        mod all { pub use crate::signs::PLUS; }
        mod memory {
            use std::alloc::*;
            pub struct Counting;
            unsafe impl GlobalAlloc for Counting {
                unsafe fn alloc(&self, layout: Layout) -> *mut u8 { crate::USED.store(true, SeqCst); System.alloc(layout) }
                unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
            }
            use std::sync::atomic::Ordering::SeqCst;
            #[global_allocator]
            static MEMORY: Counting = Counting;
        }
        static USED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
        struct Guard;
        type Last = Guard;
        impl Drop for Last { fn drop(&mut self) { print!("dropped ") } }
        use all::*;
        pub fn answer() -> String {
            let _guard = Guard;
            let text = format!("{}", matches!('-', PLUS));
            format!("{text} {USED:?}")
        }"#;
    assert_prints(&project(PRINTS, library, &[]), "dropped false true");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn features_and_versions_are_those_of_this_program() {
    let library = r#"pub fn answer() -> u8 { if cfg!(feature = "big") { 9 } else { digit::ONE } }
        #[cfg(feature = "big")] mod absent;"#;
    let for_tests = "algo.path = '../algo'\ndigit.path = '../new'\n\
        [dev-dependencies]\nalgo = { path = '../algo', features = ['big'] }";
    let more = [
        ("a/Cargo.toml", &*manifest("a", 2021, for_tests)),
        (
            "algo/Cargo.toml",
            &manifest("algo", 2021, "digit.path = '../../old'\n[features]\nbig = []"),
        ),
        ("new/Cargo.toml", &manifest("digit", 2021, "")),
        ("new/src/lib.rs", "pub const ONE: u8 = 2;"),
    ];
    let project =
        project(r#"fn main() { print!("{} {}", algo::answer(), digit::ONE) }"#, library, &more);
    // A workspace cannot have two members of one name.
    let outside = Copy::empty();
    outside.write("Cargo.toml", &manifest("digit", 2021, "").replace("1.0.0", "0.9.0"));
    outside.write("src/lib.rs", "pub const ONE: u8 = 1;");
    let old = outside.0.path().to_str().unwrap();
    project.write("algo/Cargo.toml", &project.read("algo/Cargo.toml").replace("../../old", old));
    assert_prints(&project, "1 2");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_macro_means_what_it_does_under_cargo() {
    let library = r#"pub const SIDE: u8 = 1;
        pub fn answer() -> String { format!("{}", inner::twice()) }
        mod inner {
            use crate::one;
            pub fn twice() -> u8 { 2 * one!() }
            #[macro_export] macro_rules! one { () => { $crate::SIDE } }
            #[macro_export] macro_rules! yours { () => { (crate::SIDE, cfg!(feature = "big")) } }
            #[macro_export(local_inner_macros)] macro_rules! ours { () => { one!() } }
            #[cfg(debug_assertions)] #[macro_export] macro_rules! log { () => { 3 } }
            #[cfg(not(debug_assertions))] #[macro_export] macro_rules! log { () => { 3 } }
        }"#;
    let program = r#"const SIDE: u8 = 7;
        macro_rules! format { ($($any:tt)*) => { String::from("mine") } }
        macro_rules! one { () => { 8 } }
        fn main() { print!("{} {:?} {} {} {}", algo::answer(), algo::yours!(), algo::ours!(), algo::log!(), format!()) }"#;
    let big = manifest("a", 2021, "algo = { path = '../algo', features = ['big'] }");
    assert_prints(&project(program, library, &[("a/Cargo.toml", &big)]), "2 (7, false) 1 3 mine");

    let in_both = format!("{library}\npub fn other() {{ crate::yours!(); }}");
    let error = project(program, &in_both, &[]).judge(&["bundle", "a"]).unwrap_err();
    assert!(error.contains("lib.rs:7: `yours!` means something else"), "{error}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_edition_does_not_change_what_is_kept() {
    let library = "pub fn answer() -> usize { 4 }\n\
        pub fn unused() -> usize { [0_u8].into_iter().map(|item| std::mem::size_of_val(&item)).sum() }";
    let older = manifest("algo", 2018, "");
    let newer_code = r#"fn main() { print!("{}", u8::try_from(algo::answer()).unwrap()) }"#;
    assert_prints(&project(newer_code, library, &[("algo/Cargo.toml", &older)]), "4");
    let project_of_2018 =
        project(&newer_code.replace("answer", "unused"), library, &[("algo/Cargo.toml", &older)]);
    let error = project_of_2018.judge(&["bundle", "a"]).unwrap_err();
    assert!(error.contains("lib.rs:2: this code of edition 2018"), "{error}");

    let boxed = "pub fn answer() -> usize {
        Box::<[u8]>::from([0]).into_iter().map(|item| std::mem::size_of_val(&item)).sum() }";
    let project = project(PRINTS, boxed, &[]);
    assert!(assert_prints(&project, "8").starts_with("// This file needs Rust edition 2021: "));
    let error = project.judge(&["bundle", "a", "--for=atcoder"]).unwrap_err();
    assert!(error.contains("lib.rs:2: this code of edition 2021"), "{error}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn an_edition_does_not_change_what_a_macro_does() {
    let older = manifest("algo", 2018, "");
    let of_2018 = |library| project(PRINTS, library, &[("algo/Cargo.toml", &older)]);
    let choice = "macro_rules! parts { ($one:pat) => { 1 }; ($a:pat | $b:pat) => { 2 } }
        pub fn answer() -> u8 { parts!(3 | 4) }";
    assert_prints(&of_2018(choice), "2");
    let braces = r#"pub fn answer() -> u8 { panic!("{{}}") }"#;
    let error = of_2018(braces).judge(&["bundle", "a"]).unwrap_err();
    assert!(error.contains("lib.rs:1: this code of edition 2018"), "{error}");

    let block = "macro_rules!kind { ($any:expr) => { 1 }; (const $block:block) => { 2 } }
        pub fn answer() -> u8 { kind!(const { 0 }) }";
    for (library, expected, editions) in
        [(block, "2", "2021: "), (&block.replace("const { 0 }", "0"), "1", "2021 or 2024: ")]
    {
        let bundle = assert_prints(&project(PRINTS, library, &[]), expected);
        assert!(bundle.starts_with(&format!("// This file needs Rust edition {editions}")));
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_library_loses_its_comments_and_blank_space_only_if_it_must() {
    let line = "        // A comment.\n        sum += 1. as u32 - -0_i8 as u32; /* and\n more */ ";
    let library = format!(
        "pub fn answer() -> String {{\nlet mut sum = 0;\n{}format!(\"{{sum}}  //\n a\") }}",
        line.repeat(200)
    );
    let project = project(PRINTS, &library, &[]);
    let mut size = assert_prints(&project, "200  //\n a").len();
    for _ in ["no comments", "no blank space"] {
        let [bundle, _] = project.judge(&["bundle", "a", &format!("--max-bytes={size}")]).unwrap();
        assert_eq!(project.output_of(&bundle, &["--edition=2021"], ""), "200  //\n a");
        assert!(bundle.len() < size && bundle.contains(PRINTS));
        size = bundle.len();
    }
}

#[test]
fn a_verdict_follows_what_the_files_hold_and_not_their_dates() {
    let wrong =
        [("wrong/main.rs", "fn main() {}"), ("wrong/lib.rs", "pub fn answer() -> u8 { 5 }")];
    let project = project(PRINTS, "pub fn answer() -> u8 { 6 }", &wrong);
    project.write("a/fixtures/a/1.in", "");
    project.write("a/fixtures/a/1.out", "6");
    let swap = |draft: &str, file: &str| {
        for (from, to) in [(draft, "spare"), (file, draft), ("spare", file)] {
            std::fs::rename(project.path(from), project.path(to)).unwrap();
        }
    };
    let passes = || project.command(&["test", "a"]).output().unwrap().status.code();
    assert_eq!(passes(), Some(0));
    for (draft, file) in [("wrong/main.rs", "a/src/main.rs"), ("wrong/lib.rs", "algo/src/lib.rs")] {
        for status in [1, 0] {
            swap(draft, file);
            assert_eq!(passes(), Some(status), "{file}");
        }
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_named_judge_builds_with_its_own_flags_and_none_of_the_users() {
    let library = "pub fn answer() -> u8 { u8::from(cfg!(ONLINE_JUDGE)) + 2 * u8::from(cfg!(atcoder)) + 4 * u8::from(cfg!(local)) }";
    let project =
        project(PRINTS, library, &[(".cargo/config.toml", "build.rustflags = ['--cfg=local']")]);
    project.write("a/fixtures/a/1.in", "");
    for (judge, answer) in [("--for=codeforces", "1"), ("--for=atcoder", "2")] {
        project.write("a/fixtures/a/1.out", answer);
        project.judge(&["test", "a", judge]).unwrap();
        project.judge(&["bundle", "a", judge]).unwrap();
    }
    project.write("algo/src/lib.rs", "pub fn unused() {}\n\npub fn answer() -> u8 {\npanic!() }");
    let report = project.command(&["test", "a", "--for=codeforces"]).output().unwrap().stdout;
    assert!(String::from_utf8(report).unwrap().contains("panicked at algo/src/lib.rs:4:"));
}

/// The same for a judge, whose edition is 2024. The file must also work where other `cfg`s are set.
#[track_caller]
fn assert_prints_on_atcoder(project: &Copy, expected: &str) {
    let [bundle, _] =
        project.judge(&["bundle", "a", "--for=atcoder"]).unwrap_or_else(|error| panic!("{error}"));
    for flags in [&["--edition=2024", "-O"], &["--edition=2024", "--cfg=ONLINE_JUDGE"]] {
        assert_eq!(project.output_of(&bundle, flags, ""), expected, "{bundle}");
    }
    assert!(!bundle.contains("fn unused"), "{bundle}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn the_proof_holds_for_sorting_hashing_and_formatting() {
    let library = r#"pub struct Spare; impl Spare { pub fn unused(&self) {} }
        pub struct List(Vec<u32>);
        impl List { fn sorted(mut self) -> Vec<u32> { self.0.sort_by(|a, b| b.cmp(a)); self.0 } }
        pub fn answer() -> String {
            let map = std::collections::HashMap::from([("@main #1", List(vec![1, 2]).sorted())]);
            format!("{map:?} {:.1}", 0.25)
        }"#;
    assert_prints(&project(PRINTS, library, &[]), r#"{"@main #1": [2, 1]} 0.2"#);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn code_for_another_build_stays_with_what_it_names() {
    let library = "pub fn unused() {}
        pub struct Count;
        impl Count { fn two() -> u8 { 2 } fn unused() {} }
        mod elsewhere {
            #[cfg(ONLINE_JUDGE)] impl super::Count { pub fn get(&self) -> u8 { Self::two() } }
        }
        trait Get { fn get(&self) -> u8 { 2 - u8::from(cfg!(ONLINE_JUDGE)) } }
        impl Get for Count {}
        mod checks { pub fn check() {} pub fn deep() {} }
        macro_rules! verify { () => { checks::deep() } }
        pub fn late() {}
        #[macro_export] macro_rules! at_last { () => { $crate::late() } }
        mod signs { pub trait Sign { fn sign(&self) {} } impl Sign for u8 {} }
        use signs::Sign;
        pub fn answer() -> u8 {
            #[cfg(debug_assertions)] { use checks::check; check(); verify!(); 0_u8.sign(); }
            Count.get()
        }";
    let program = PRINTS.replace("print!", "#[cfg(ONLINE_JUDGE)] algo::at_last!(); print!");
    assert_prints_on_atcoder(&project(&program, library, &[]), "2");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn edition_2024_refuses_only_a_drop_that_could_show_the_change() {
    let library = "static mut SEEN: Vec<u8> = Vec::new();
        macro_rules! kind { ($any:expr) => { 1 }; (_) => { 2 } }
        fn count<T>(mut list: Vec<T>) -> usize {
            let seen = String::new();
            while let Some(_item) = list.pop() { let _ = &seen; unsafe { SEEN.push(0) } }
            if let Some(_item) = list.pop() { 0 } else { unsafe { SEEN.len() } }
        }
        pub struct Loud;
        impl Drop for Loud { fn drop(&mut self) { print!(\"dropped\") } }
        pub fn answer() -> usize { count(vec![1]) * 10 + kind!(_) }";
    assert_prints_on_atcoder(&project(PRINTS, library, &[]), "12");
    let with_drop = project(PRINTS, &library.replace("vec![1]", "vec![Loud]"), &[]);
    let error = with_drop.judge(&["bundle", "a", "--for=atcoder"]).unwrap_err();
    assert!(error.contains("may mean something else in 2024"), "{error}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn crates_are_named_and_passed_on_as_under_cargo() {
    let library = "macro_rules! offer { ($($name:ident),*) => { $(pub use $name::{self, *};)* } }
        offer!(io, big);
        pub fn unused() { scripted::run() }";
    let program = r#"use std::io::{self, Write};
        fn main() { write!(io::stdout(), "{}", algo::io::one() + algo::one() + ::io::one()).unwrap() }"#;
    let members = "io.path = '../io'\nbig.path = '../big'\nscripted.path = '../scripted'";
    let more = [
        ("a/Cargo.toml", &*manifest("a", 2021, "algo.path = '../algo'\nio.path = '../io'")),
        ("algo/Cargo.toml", &manifest("algo", 2021, members)),
        ("io/Cargo.toml", &manifest("io", 2021, "")),
        ("io/src/lib.rs", "pub fn one() -> u8 { 1 }"),
        ("big/Cargo.toml", &manifest("big", 2021, "fastrand = '2'")),
        ("big/src/lib.rs", "use fastrand::Rng;\npub fn unused() -> Rng { Rng::new() }"),
        ("scripted/Cargo.toml", &manifest("scripted", 2021, "")),
        ("scripted/build.rs", "fn main() {}"),
        ("scripted/src/lib.rs", "pub fn run() {}"),
    ];
    assert_prints(&project(program, library, &more), "3");
    let uses_script = project(r#"fn main() { algo::run() }"#, "pub use scripted::run;", &more);
    assert!(uses_script
        .judge(&["bundle", "a"])
        .unwrap_err()
        .contains("scripted has a build script"));
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn features_come_from_cargo_with_a_patch_and_a_procedural_macro() {
    let root = "[workspace]\nmembers = ['*/src/..']\nresolver = '2'\n[patch.crates-io]\nalgo.path = 'algo'";
    let program = r#"fn main() { #[cfg(feature = "algo")] print!("{}", algo::answer()) }"#;
    let needs = "algo = { version = '1', optional = true }\nacme.path = '../acme'\n[features]\ndefault = ['algo/small']";
    let more = [
        ("Cargo.toml", root),
        ("a/Cargo.toml", &manifest("a", 2021, needs)),
        ("algo/Cargo.toml", &manifest("algo", 2021, "[features]\nbig = []\nsmall = []")),
        (
            "acme/Cargo.toml",
            &manifest(
                "acme",
                2021,
                "algo = { version = '1', features = ['big'] }\n[lib]\nproc-macro = true",
            ),
        ),
        ("acme/src/lib.rs", ""),
    ];
    let library = r#"pub fn answer() -> u8 { 2 * u8::from(cfg!(feature = "big")) + u8::from(cfg!(feature = "small")) }"#;
    assert_prints(&project(program, library, &more), "1");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn only_what_stringify_sees_keeps_its_blank_space() {
    let library = format!(
        "macro_rules! show {{ ($($any:tt)*) => {{ stringify!($($any)*) }} }}
        pub fn answer() -> &'static str {{ {} show!(1 + 2*3) }}",
        "let _ = 1 + 1 ;\n".repeat(300)
    );
    let project = project(PRINTS, &library, &[]);
    let [bundle, _] = project.judge(&["bundle", "a", "--max-bytes=4000"]).unwrap();
    assert_eq!(project.output_of(&bundle, &["--edition=2021"], ""), "1 + 2*3");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_verdict_follows_what_the_data_of_a_build_script_holds() {
    let script = r#"fn main() {
        println!("cargo::rerun-if-changed=data.txt");
        println!("cargo::rustc-env=ANSWER={}", std::fs::read_to_string("data.txt").unwrap());
    }"#;
    let more = [("older.txt", "5"), ("algo/data.txt", "6"), ("algo/build.rs", script)];
    let project = project(PRINTS, r#"pub fn answer() -> &'static str { env!("ANSWER") }"#, &more);
    project.write("a/fixtures/a/1.in", "");
    project.write("a/fixtures/a/1.out", "6");
    project.judge(&["test", "a"]).unwrap();
    std::fs::rename(project.path("older.txt"), project.path("algo/data.txt")).unwrap();
    assert_eq!(project.command(&["test", "a"]).output().unwrap().status.code(), Some(1));
}
