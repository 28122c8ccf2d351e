//! A contest with few keys: short names, the solution saved last, `--watch` and `run`.

use crate::{folder_with, has_tool, judge_command, judge_in, Run};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

const PACKAGE: &str =
    "[workspace]\n[package]\nname = 'contest'\nversion = '1.0.0'\nedition = '2021'\n";

pub fn set_date(file: &Path, day: u64) {
    let date = SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400);
    File::open(file).unwrap().set_modified(date).unwrap();
}

#[test]
fn a_letter_a_word_or_nothing_names_the_solution_saved_last() {
    if !has_tool("python3") {
        return;
    }
    let folder = folder_with(&[("template.rs", ""), ("notes.py", "")]);
    for (day, name) in
        (1..).zip(["maze", "abc-a-two-walls", "abc-d-wizard-in-maze", "abc-b-build-a-wall"])
    {
        let file = folder.path().join(format!("{name}.py"));
        fs::write(&file, "print(6)").unwrap();
        set_date(&file, day);
        fs::create_dir_all(folder.path().join("fixtures").join(name)).unwrap();
        for (end, text) in [("in", ""), ("out", "6")] {
            fs::write(folder.path().join(format!("fixtures/{name}/1.{end}")), text).unwrap();
        }
    }
    for (arguments, sign) in [
        (&["test"][..], "taking abc-b-build-a-wall.py, which was saved last"),
        (&["test", "a"], "taking abc-a-two-walls.py\n"),
        (&["test", "D"], "taking abc-d-wizard-in-maze.py"),
        (&["test", "wizard"], "taking abc-d-wizard-in-maze.py"),
        (&["test", "abc"], "taking abc-b-build-a-wall.py, which"),
        (&["test", "maze"], "maze: 8 s"),
        (&["run"], "6\n"),
    ] {
        judge_in(folder.path(), arguments).assert(0, sign);
    }
    assert!(judge_in(folder.path(), &["test", "maze"]).stdout.starts_with("maze: "));
    judge_in(folder.path(), &["test", "wiz"])
        .assert(2, "the solutions here are abc-a-two-walls.py");
}

#[test]
fn a_package_may_number_its_programs_or_list_them_itself() {
    let manifest =
        format!("{PACKAGE}autobins = false\n[[bin]]\nname = '1000'\npath = 'src/bin/1000.rs'");
    let folder = folder_with(&[
        ("Cargo.toml", &manifest),
        ("src/bin/1000.rs", r#"fn main() { println!("6") }"#),
        ("fixtures/1000/1.in", ""),
        ("fixtures/1000/1.out", "6"),
    ]);
    judge_in(folder.path(), &["test", "1000"]).assert(0, "1 passed");
    judge_in(folder.path(), &["new", "b"]).assert(0, "src/bin/b.rs");
    judge_in(folder.path(), &["bundle", "--no-verify"]).assert(0, "taking b, which was saved last");
    assert!(fs::read_to_string(folder.path().join("Cargo.toml")).unwrap().starts_with(&manifest));
}

#[test]
fn run_checks_for_overflow_and_leads_from_a_library_to_the_users_line() {
    let solution = "fn main() {
        let byte: u8 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        println!(\"{}\", byte.pow(2));
    }";
    let folder = folder_with(&[("a.rs", solution), ("3", "3"), ("16", "16")]);
    let run = |input: &str| {
        let input = File::open(folder.path().join(input)).unwrap();
        Run::of(judge_command(folder.path(), &["run", "a"]).stdin(input))
    };
    run("3").assert(0, "9\n");
    run("16").assert(1, "a.rs:3:");
}

#[test]
fn an_output_is_shown_beside_the_answer_or_alone() {
    let long = String::from_iter((1..=100).map(|line| format!("{line}\n")));
    let folder = folder_with(&[
        ("short/1.in", ""),
        ("short/1.out", "1\n5"),
        ("long/1.in", ""),
        ("long/1.out", &long),
        ("x.in", ""),
    ]);
    let test = |cases: &str, script: &str| {
        judge_in(folder.path(), &["test", "--cases", cases, "--", "sh", "-c", script])
    };
    test("short", "seq 2").assert(1, "    1  1        | 1\n  > 2  5        | 2\n");
    test("x.in", "seq 2").assert(0, "its output:\n    1\n    2\n");
    let run = test("long", "seq 100 | sed s/^5.$/0/");
    run.assert(1, "lines that differ: 10 of 100");
    let kept = run.stdout.lines().find_map(|line| line.strip_prefix("  the whole output is in "));
    assert_eq!(fs::read_to_string(kept.unwrap()).unwrap().lines().count(), 100);
}

struct Watcher(Child, Receiver<String>);

impl Watcher {
    fn start(folder: &Path, arguments: &[&str]) -> Watcher {
        let mut command =
            judge_command(folder, &[&["test", "--watch", "--time-limit=600"], arguments].concat());
        let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (printed, lines) = mpsc::channel();
        let output = BufReader::new(judge.stdout.take().unwrap());
        std::thread::spawn(move || output.lines().try_for_each(|line| printed.send(line.unwrap())));
        Watcher(judge, lines)
    }

    #[track_caller]
    fn await_line(&self, start: &str) {
        let mut lines = std::iter::from_fn(|| self.1.recv_timeout(Duration::from_secs(120)).ok());
        assert!(lines.any(|line| line.starts_with(start)), "no line starts with {start:?}");
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = nix::sys::signal::kill(
            nix::unistd::Pid::from_raw(self.0.id() as i32),
            nix::sys::signal::SIGINT,
        );
        let _ = self.0.wait();
    }
}

#[test]
fn watch_ends_the_run_in_progress_and_sees_cases_in_a_subfolder() {
    if !has_tool("python3") {
        return;
    }
    let folder =
        folder_with(&[("a.py", "while True: pass"), ("cases/1.in", ""), ("cases/1.out", "6")]);
    let watcher = Watcher::start(folder.path(), &[".", "a.py"]);
    watcher.await_line("");
    fs::write(folder.path().join(".a.py.new"), "print(6)").unwrap();
    fs::rename(folder.path().join(".a.py.new"), folder.path().join("a.py")).unwrap();
    watcher.await_line("verdict: accepted");
    fs::write(folder.path().join("cases/1.out"), "7").unwrap();
    watcher.await_line("verdict: wrong answer");
}

#[test]
fn watch_with_no_name_follows_each_solution_and_the_libraries_of_libraries() {
    let library = |name: &str, rest: &str| {
        format!("[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2021'\n{rest}")
    };
    let folder = folder_with(&[
        ("Cargo.toml", &format!("{PACKAGE}[dependencies]\nouter.path = 'outer'")),
        ("outer/Cargo.toml", &library("outer", "[dependencies]\ninner.path = '../inner'")),
        ("outer/src/lib.rs", "pub use inner::ANSWER;"),
        ("inner/Cargo.toml", &library("inner", "")),
        ("inner/src/lib.rs", "pub const ANSWER: u8 = 6;"),
        ("src/bin/a.rs", r#"fn main() { print!("{}", outer::ANSWER) }"#),
        ("fixtures/a/1.in", ""),
        ("fixtures/a/1.out", "6"),
        ("fixtures/b/1.in", ""),
        ("fixtures/b/1.out", ""),
    ]);
    let inner = folder.path().join("inner/src/lib.rs");
    set_date(&inner, 1);
    let watcher = Watcher::start(folder.path(), &[]);
    watcher.await_line("verdict: accepted");
    // Neither the length nor the date changes.
    fs::write(folder.path().join("draft"), "pub const ANSWER: u8 = 7;").unwrap();
    set_date(&folder.path().join("draft"), 1);
    fs::rename(folder.path().join("draft"), inner).unwrap();
    watcher.await_line("verdict: wrong answer");
    fs::write(folder.path().join("src/bin/b.rs"), "fn main() {}").unwrap();
    watcher.await_line("b: 600 s");
}

/// Makes these files the newest, in this order.
fn save(folder: &Path, files: &[(&str, &str)]) {
    let newest = |folder: &Path| fs::read_dir(folder).unwrap().count() as u64;
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
        set_date(&folder.join(name), newest(folder));
    }
}

#[test]
fn only_a_source_with_a_problem_is_taken_with_no_name() {
    let folder = folder_with(&[("fixtures/a/1.in", ""), ("fixtures/a/1.out", "6")]);
    let here = folder.path();
    fs::create_dir(here.join("fixtures/B.Two-Gates")).unwrap();
    save(here, &[("a.rs", "fn main() {}"), ("a_brute.rs", "}"), ("gen.rs", "}")]);
    judge_in(here, &["bundle", "--no-verify"]).assert(0, "taking a.rs\n");
    save(here, &[("a.py", "print(5)")]);
    judge_in(here, &["test", "a"]).assert(1, "verdict: wrong answer on 1 (a.py)");
    save(here, &[("B.Two-Gates.py", "print(7)")]);
    judge_in(here, &["bundle"]).assert(1, "B.Two-Gates.py is not Rust");
    judge_in(here, &["test", "B.Two-Gates", "--cases", "fixtures/a"]).assert(1, "(B.Two-Gates.py)");
}

#[test]
fn with_no_problem_here_the_only_source_is_taken() {
    let folder = folder_with(&[("gen.py", "import sys; print(sys.argv[1])")]);
    let here = folder.path();
    save(here, &[("a.py", "print(1)"), ("submit.rs", ""), ("slow.py", "print(2)")]);
    let hunt =
        ["hunt", "--generator", "gen.py", "--reference", "./slow.py", "--shrink-seconds=0.1"];
    judge_in(here, &hunt).assert(1, "taking a.py\n");
    judge_in(here, &["run"]).assert(2, "name one of a.py, gen.py, slow.py\n");
}

#[test]
fn new_takes_several_names_and_gives_no_verdict_for_free() {
    let folder = folder_with(&[]);
    judge_in(folder.path(), &["new", "a", "D", "1749e"]).assert(0, "made 1749e");
    for name in ["a", "D", "1749e"] {
        judge_in(folder.path(), &["test", name])
            .assert(2, &format!("fixtures/{name} has no inputs"));
    }
}

#[test]
fn cases_takes_several_paths_and_inputs_with_no_answers() {
    let files = [("x/1.in", "1"), ("x/1.out", "1"), ("y/1.in", "2"), ("a.py", "print(input())")];
    let folder = folder_with(&files);
    let run = judge_in(folder.path(), &["test", "--cases", "x/1.in", "x/1.out", "y", "a.py"]);
    run.assert(0, "not checked on y/1, for");
    run.assert(0, "1 passed");
    judge_in(folder.path(), &["test", "a.py", "--cases", "y"]).assert(0, "its output:\n    2");
}
