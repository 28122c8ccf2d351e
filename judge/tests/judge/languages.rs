//! Each language is built and run for real, where its compiler is installed.

use crate::{folder_with, has_tool, judge_command, judge_in, Run, PATIENT};
use std::fs;
use std::path::Path;

/// Judges `source` on one case, whose input and answer are both 7, in a hostile folder.
fn judge_source(name: &str, source: &[u8], flags: &[&str]) -> Run {
    let neighbours = [("queue.py", "raise SystemExit(9)"), ("Queue.java", "broken")];
    let folder = folder_with(&[[("a.in", "7\n"), ("a.out", "7\n")], neighbours].concat());
    fs::write(folder.path().join(name), source).unwrap();
    let mut judge =
        judge_command(folder.path(), &[&["test", "1", name, "--cases=."], flags].concat());
    Run::of(judge.env("LC_ALL", "C"))
}

fn assert_accepted(name: &str, source: &[u8], flags: &[&str], limits: &str) {
    let run = judge_source(name, source, flags);
    assert!(run.status == Some(0) && run.stdout.starts_with(&format!("boj1: {limits}")), "{run:?}");
}

#[test]
fn c_and_cpp() {
    if !has_tool("g++") {
        return;
    }
    let macros = b"// \xc1\xd6\xbc\xae\n#include <stdio.h>\nint main() { printf(\"%d\", 5 + BOJ + ONLINE_JUDGE); }";
    assert_accepted("a.c", macros, &[], "2 s and 256 MB");
    assert_accepted("불.CC", macros, &[], "2 s and 256 MB");
    assert_accepted(
        "old.cpp",
        b"#include <cstdio>\nint main() { int concept = 7; printf(\"%d\", concept); }",
        &[],
        "2 s",
    );
    let newer =
        b"#include <cstdio>\nconsteval int f() { return 7; }\nint main() { printf(\"%d\", f()); }";
    assert_accepted("new.cpp", newer, &[], "2 s");
    let run = judge_source("new.cpp", newer, &["--language=C++17"]);
    run.assert(1, "new.cpp:2");
    let oldest = b"#include <cstdio>\n#include <utility>\nint main() { int n = 7; printf(\"%d\", std::make_pair<int, int>(n, n).first); }";
    assert_accepted("oldest.cpp", oldest, &[], "2 s");
    assert_accepted("oldest.cpp", oldest, &["--language=c++98"], "2 s");
    judge_source("a.c", macros, &[]).assert(0, "a.c is not UTF-8, first on line 1");
}

#[test]
fn python_and_pypy() {
    let source =
        b"\xef\xbb\xbfimport queue, os\nassert not os.listdir()\nprint(input()) # \xc1\xd6";
    if has_tool("python3") {
        assert_accepted("불.py", source, &[], "8 s and 544 MB");
        assert_accepted(
            "a.py",
            source,
            &[PATIENT[0], PATIENT[1], "--memory-limit=99"],
            "30 s and 99 MB",
        );
        judge_source("a.py", b"def (", &[]).assert(1, "SyntaxError");
        judge_source("a.py", b"#!/usr/bin/python2\nprint 7", &[]).assert(2, "Python 2");
    }
    if has_tool("pypy3") {
        assert_accepted(
            "a.py",
            b"import __pypy__\nprint(7)",
            &["--language=pypy"],
            "8 s and 640 MB",
        );
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn java() {
    if !has_tool("javac") {
        return;
    }
    let source = r#"package a.b; import java.util.*;
        class First { char brace = '}'; /* http://a */ void main(int n) {} }
        public class 불 {
            static int down(int n) { return n == 0 ? Integer.getInteger("BOJ") : down(n - 1); }
            public static void main(String... a) { Queue<Integer> q; System.out.print(6 + down(1000000)); }
        }"#;
    assert_accepted("any.java", source.as_bytes(), &[], "5 s and 528 MB");
    let endless = b"class Main { static void f() { throw new Error(\"why\"); }
        static void g(int n) { if (n == 0) f(); else g(n - 1); } public static void main(String[] a) { g(99); } }";
    let run = judge_source("a.java", endless, &[]);
    assert!(run.status == Some(1) && run.stdout.contains("java.lang.Error: why"), "{run:?}");
}

#[test]
fn node() {
    if has_tool("node") {
        let source = b"const down = n => n ? down(n - 1) + 0 : 7; console.log(down(200000))";
        assert_accepted("a.js", source, &[], "8 s and 512 MB");
    }
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_checker_that_throws_gives_no_verdict() {
    let java = "class A { public static void main(String[] a) { throw new Error(); } }";
    for (tool, name, source, status) in [
        ("python3", "checker.py", "raise SystemExit(1)", 1),
        ("python3", "checker.py", "int('x')", 2),
        ("node", "checker.js", "throw new Error()", 2),
        ("javac", "checker.java", java, 2),
    ] {
        if has_tool(tool) {
            let folder = folder_with(&[("a.in", ""), ("a.out", "7"), (name, source)]);
            let arguments = ["test", "1", "--cases=.", "--checker", name, "--", "rustc", "-V"];
            let run = judge_in(folder.path(), &arguments);
            run.assert(status, if status == 1 { "the checker rejects it" } else { "failed with" });
        }
    }
}

#[test]
fn sanitize_finds_what_a_plain_build_hides() {
    let rust = b"fn main() { let n = std::hint::black_box(255_u8); print!(\"{}\", n + 8) }";
    let c = b"#include <stdio.h>\nint a[4], b[4];\nint main() { int *volatile p = a; printf(\"7\"); return p[4] * 0 + !!(p[4] == 12345); }";
    for (name, source, sign) in
        [("a.rs", &rust[..], "overflow"), ("a.c", c, "global-buffer-overflow")]
    {
        if name == "a.rs" || has_tool("gcc") {
            judge_source(name, source, &[]).assert(0, "verdict: accepted");
            let run = judge_source(name, source, &["--sanitize"]);
            assert!(run.status == Some(1) && run.stdout.contains(sign), "{run:?}");
        }
    }
}

#[test]
fn a_source_is_built_again_only_when_it_changes() {
    let folder = folder_with(&[("a.in", ""), ("a.out", "7")]);
    let builds = |number: u8| {
        fs::write(folder.path().join("a.rs"), format!("fn main() {{ print!(\"{number}\") }}"))
            .unwrap();
        let mut judge = judge_command(folder.path(), &["test", "1", "a.rs", "--cases=."]);
        let run = Run::of(judge.env("BOJ_JUDGE_CACHE", "cache"));
        (run.stderr.contains("building"), run.status)
    };
    assert_eq!([7, 7, 8].map(builds), [(true, Some(0)), (false, Some(0)), (true, Some(1))]);
}

#[test]
fn a_missing_compiler_is_the_judges_failure() {
    let folder = folder_with(&[("a.cpp", "")]);
    let run = Run::of(judge_command(folder.path(), &["test", "4179", "a.cpp"]).env("PATH", ""));
    assert!(run.status == Some(2) && run.stderr.contains("g++"), "{run:?}");
    judge_in(Path::new("."), &["test", "4179", "a.cpp", "--language=cobol"])
        .assert(2, "the languages are");
}

#[test]
fn in_the_checkout_one_file_may_use_the_library() {
    let folder = folder_with(&[
        ("bfs-core/Cargo.toml", ""),
        ("judge/Cargo.toml", ""),
        ("bfs-core/src/lib.rs", "pub mod answers;"),
        ("bfs-core/src/answers.rs", "pub fn best() -> u8 { 7 }"),
        ("mine.rs", r#"fn main() { print!("{}", bfs_core::answers::best()) }"#),
        ("samples/a.in", ""),
        ("samples/a.out", "7"),
    ]);
    let test = || judge_in(folder.path(), &["test", "x", "mine.rs", "--cases=samples"]);
    test().assert(0, "1 passed");
    fs::write(folder.path().join("bfs-core/src/answers.rs"), "pub fn best() -> u8 { 8 }").unwrap();
    test().assert(1, r#"got "8""#);
    fs::write(folder.path().join("bfs-core/src/answers.rs"), "broken").unwrap();
    test().assert(2, "does not compile");
}

#[test]
fn rust_falls_back_to_edition_2024() {
    let let_chain = b"fn main() { if let Some(n) = Some(7) && n > 0 { print!(\"{n}\") } }";
    assert_accepted("a.rs", let_chain, &[], "2 s and 272 MB");
    assert_accepted("a.rs", let_chain, &["--language=rust2024"], "2 s and 272 MB");
    judge_source("a.rs", let_chain, &["--language=rust2021"]).assert(1, "Rust 2024");
}
