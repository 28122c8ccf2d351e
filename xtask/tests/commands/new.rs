use crate::{Copy, ENVIRONMENT};
use judge_core::metadata::Metadata;
use pretty_assertions::assert_eq;
use serde_json::{json, Value};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Command, Stdio};

#[test]
fn a_name_that_cannot_work_is_refused_with_the_reason() {
    let workspace = Copy::new();
    for (name, reason) in [
        ("My Maze", "lower-case"),
        ("1a", "starts with a letter"),
        ("loop", "keyword"),
        ("test", "reserves"),
        ("com1", "reserves"),
        ("bfs_core", "already uses"),
        ("insta", "already uses"),
        (&"x".repeat(65), "more than 64"),
    ] {
        let error = workspace.xtask(&["new", name]).unwrap_err();
        assert!(error.contains(reason) && !workspace.path(name).exists(), "{name}: {error}");
    }
    // A file in the way of the fixtures makes the writing fail half way.
    fs::remove_dir_all(workspace.path("fixtures")).unwrap();
    workspace.write("fixtures", "");
    assert!(workspace.xtask(&["new", "maze"]).is_err() && !workspace.path("maze").exists());
}

#[test]
fn new_overwrites_nothing() {
    let workspace = Copy::new();
    workspace.write("boj0/src/lib.rs", "mine");
    workspace.write("fixtures/boj0/example.in", "mine");
    assert!(workspace.xtask(&["new", "boj0"]).unwrap_err().contains("boj0 exists"));
    assert_eq!(workspace.read("boj0/src/lib.rs"), "mine");
    fs::remove_dir_all(workspace.path("boj0")).unwrap();
    assert!(workspace.xtask(&["new", "0"]).unwrap_err().contains("fixtures/boj0 exists"));
    assert_eq!(workspace.read("fixtures/boj0/example.in"), "mine");
    assert!(workspace.xtask(&["new", "../0"]).is_err());
}

/// `new --listen` on a free port.
struct Listener {
    xtask: Child,
    messages: BufReader<ChildStderr>,
    address: String,
}

impl Listener {
    fn start(workspace: &Copy) -> Listener {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.args(["new", "--listen", "--port=0"]).current_dir(&workspace.0).envs(ENVIRONMENT);
        let mut xtask = command.stderr(Stdio::piped()).spawn().unwrap();
        let messages = BufReader::new(xtask.stderr.take().unwrap());
        let mut listener = Listener { xtask, messages, address: String::new() };
        let first = listener.next_message();
        listener.address = first.split(' ').nth(2).unwrap().trim_end_matches(':').into();
        assert!(listener.address.starts_with("127.0.0.1:"), "{first}");
        listener
    }

    fn next_message(&mut self) -> String {
        let mut line = String::new();
        self.messages.read_line(&mut line).unwrap();
        line
    }

    /// Returns the status of the response.
    fn send(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response.split(' ').nth(1).unwrap().into()
    }

    /// Sends each of `pages` as a click of its own, stops xtask, and returns what it printed.
    fn click(mut self, pages: &[Value]) -> String {
        for (click, mut page) in pages.iter().cloned().enumerate() {
            page["batch"] = json!({ "id": click.to_string(), "size": 1 });
            assert_eq!(self.send(&post(&page.to_string())), "200");
        }
        self.xtask.kill().unwrap();
        let mut rest = String::new();
        self.messages.read_to_string(&mut rest).unwrap();
        rest
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.xtask.kill().and_then(|()| self.xtask.wait());
    }
}

fn post(body: &str) -> String {
    let head = "POST / HTTP/1.1\r\nHost: localhost:1\r\nContent-Type: application/json";
    format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

fn page(name: &str, url: &str) -> Value {
    json!({
        "name": name, "group": "Judge - Round 1", "url": url, "timeLimit": 1500, "memoryLimit": 64,
        "tests": [{ "input": "4\n", "output": "8\n" }, { "input": "1\n", "output": "2 \n\n" }],
        "input": { "type": "stdin" }, "output": { "type": "stdout" },
    })
}

#[test]
fn crates_from_a_click_or_a_number_fail_plainly_until_they_are_solved() {
    let workspace = Copy::new();
    let hostile = "../불 \"}{\r\n[lib] PROBLEM */ \\";
    let mut with_files = page("Files", "https://example.org/3");
    with_files["input"] = json!({ "type": "file", "fileName": "a.in" });
    with_files["output"] = json!({ "type": "file", "fileName": "../a.out" });
    let mut dialogue = page("불", "https://example.org/4");
    dialogue["interactive"] = json!(true);
    let pages =
        [page(hostile, "https://example.org/1"), page("lib problem", "x: y"), with_files, dialogue];
    let messages = Listener::start(&workspace).click(&pages);
    assert!(messages.contains("cargo judge test judge-lib-problem-2"), "{messages}");
    assert!(
        messages.contains("cannot judge a dialogue") && messages.contains("no plain file name")
    );
    let metadata = |name: &str| Metadata::read(&workspace.path("fixtures").join(name)).unwrap();
    let first = metadata("judge-lib-problem");
    assert_eq!(
        (first.title.as_deref(), first.milliseconds, first.megabytes),
        (Some(hostile), Some(1500), Some(64))
    );
    assert_eq!(metadata("judge-lib-problem-2").link.unwrap(), "x: y");
    assert_eq!(metadata("judge-files").files.input.unwrap(), "a.in");
    assert!(metadata("judge-2").is_interactive);

    fs::create_dir_all(workspace.path("fetched/testcase/boj/7")).unwrap();
    for (name, text) in [
        ("sample_1.in", "3\n"),
        ("sample_1.out", "6\n"),
        ("testcase_sample.txt", "5\n"),
        ("correct.rs", "fn main() { print!(\"10\") }"),
        ("metadata.yaml", "timeLimitMs: 700"),
    ] {
        workspace.write(&format!("fetched/testcase/boj/7/{name}"), text);
    }
    workspace.xtask(&["new", "7"]).unwrap();
    assert_eq!(workspace.read("fixtures/boj7/sample_2.out"), "10");
    assert_eq!(
        (metadata("boj7").milliseconds, metadata("boj7").baekjoon),
        (Some(700), Some("7".into()))
    );
    assert!(workspace.xtask(&["new", "8"]).unwrap()[1].contains("problem 8 is missing"));

    let solved = ["judge-lib-problem", "judge-files", "judge-2", "boj7"];
    for name in solved {
        let lib = format!("{name}/src/lib.rs");
        let solution = r#"Ok(writeln!(output, "{}", 2 * input.value::<u8>("n")?)?)"#;
        let text = workspace.read(&lib).replace("let _ = (input, output);", "");
        workspace.write(&lib, &text.replace(r#"todo!("write the solution")"#, solution));
    }
    let packages = solved.map(|name| format!("-p{name}"));
    let packages =
        Vec::from_iter(packages.iter().map(String::as_str).chain(["-pjudge-lib-problem-2"]));
    let report = workspace.test(&packages);
    assert!(report.matches(" 1 passed").count() == 4 && !report.contains("warning"), "{report}");
    assert!(report.contains("judge-lib-problem-2 is not solved yet"), "{report}");

    let mine = workspace.read("judge-lib-problem/src/lib.rs");
    assert!(Listener::start(&workspace).click(&pages[..1]).contains("exists already"));
    assert_eq!(workspace.read("judge-lib-problem/src/lib.rs"), mine);
}

#[test]
fn a_bad_request_is_refused_and_it_goes_on_listening() {
    let workspace = Copy::new();
    let mut listener = Listener::start(&workspace);
    let good = post(&page("A", "a").to_string());
    for (request, status, cause) in [
        (good.replace("POST", "PUT"), "405", "no POST"),
        (good.replace("application/json", "text/plain"), "415", "application/json"),
        (good.replace("localhost", "example.org"), "403", "another host"),
        (post("").replace("Length: 0", "Length: 99999999999"), "413", "16 MiB"),
        (post("{\"name\": 1"), "400", "JSON"),
        (good[..good.len() - 1].into(), "408", "stalled"),
    ] {
        assert_eq!(listener.send(&request), status);
        assert!(listener.next_message().contains(cause));
    }
    let _stalled = TcpStream::connect(&listener.address).unwrap();
    assert!(listener.click(&[page("A", "a")]).contains("made judge-a "));

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    assert!(workspace
        .xtask(&["new", "--listen", "--port", &port])
        .unwrap_err()
        .contains("is taken"));
}
