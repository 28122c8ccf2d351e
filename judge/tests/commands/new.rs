use crate::{Copy, ENVIRONMENT};
use judge_core::metadata::Metadata;
use pretty_assertions::assert_eq;
use serde_json::{json, Value};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

#[test]
fn a_name_that_cannot_work_is_refused_with_the_reason() {
    let workspace = Copy::new();
    for (name, reason) in [
        ("My Maze", "has only those"),
        ("_a", "starts with a letter or a digit"),
        ("loop", "keyword"),
        ("test", "reserves"),
        ("com1", "reserves"),
        ("bfs_core", "already uses"),
        ("insta", "already uses"),
        (&"x".repeat(65), "more than 64"),
    ] {
        let error = workspace.judge(&["new", name]).unwrap_err();
        assert!(error.contains(reason) && !workspace.path(name).exists(), "{name}: {error}");
    }
    // A file in the way of the fixtures makes the writing fail half way.
    fs::remove_dir_all(workspace.path("fixtures")).unwrap();
    workspace.write("fixtures", "");
    assert!(workspace.judge(&["new", "maze"]).is_err() && !workspace.path("maze").exists());
}

#[test]
fn new_overwrites_nothing() {
    let workspace = Copy::new();
    workspace.write("boj0/src/lib.rs", "mine");
    workspace.write("fixtures/boj0/example.in", "mine");
    assert!(workspace.judge(&["new", "boj0"]).unwrap_err().contains("boj0 exists"));
    assert_eq!(workspace.read("boj0/src/lib.rs"), "mine");
    fs::remove_dir_all(workspace.path("boj0")).unwrap();
    workspace.judge(&["new", "0"]).unwrap();
    fs::remove_dir_all(workspace.path("boj0")).unwrap();
    assert!(workspace.judge(&["new", "a", "0"]).unwrap_err().contains("fixtures/boj0 exists"));
    assert!(!workspace.path("a").exists());
    assert_eq!(workspace.read("fixtures/boj0/example.in"), "mine");
    assert!(workspace.judge(&["new", "../0"]).is_err());
}

/// `new --listen` on a free port.
struct Listener {
    judge: Child,
    messages: BufReader<ChildStderr>,
    address: String,
}

impl Listener {
    fn start(workspace: &Copy) -> Listener {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boj-judge"));
        command.args(["new", "--listen", "--port=0"]).current_dir(&workspace.0).envs(ENVIRONMENT);
        let mut judge = command.stderr(Stdio::piped()).spawn().unwrap();
        let messages = BufReader::new(judge.stderr.take().unwrap());
        let mut listener = Listener { judge, messages, address: String::new() };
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

    /// Sends each of `pages` as a click of its own, stops judge, and returns what it printed.
    fn click(mut self, pages: &[Value]) -> String {
        for (click, mut page) in pages.iter().cloned().enumerate() {
            page["batch"] = json!({ "id": click.to_string(), "size": 1 });
            assert_eq!(self.send(&post(&page.to_string())), "200");
        }
        self.judge.kill().unwrap();
        let mut rest = String::new();
        self.messages.read_to_string(&mut rest).unwrap();
        rest
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.judge.kill().and_then(|()| self.judge.wait());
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
#[ignore = "slow: .ci/run runs it"]
fn crates_from_a_click_or_a_number_fail_plainly_until_they_are_solved() {
    let workspace = Copy::new();
    let hostile = "../불 \"}{\r\n[lib] PROBLEM */ \\";
    let mut with_files = page("Files", "https://example.org/3");
    with_files["input"] = json!({ "type": "file", "fileName": "a.in" });
    with_files["output"] = json!({ "type": "file", "fileName": "a.out" });
    let mut interactive = page("불", "https://example.org/4");
    interactive["interactive"] = json!(true);
    interactive["output"] = json!({ "type": "file", "fileName": "../a.out" });
    let mut on_kattis = page("Half", "https://open.kattis.com/problems/half");
    on_kattis["tests"] = json!([{ "input": "1\n", "output": "HALF 0.500000\n" }]);
    let pages = [
        page(hostile, "https://example.org/1"),
        page("lib problem", "x: y"),
        with_files,
        interactive,
        on_kattis,
    ];
    let messages = Listener::start(&workspace).click(&pages);
    assert!(messages.contains("cargo judge test judge-lib-problem-2"), "{messages}");
    assert!(
        messages.contains("it is an interactive problem")
            && messages.contains("no plain file name")
    );
    let metadata = |name: &str| Metadata::read(&workspace.path("fixtures").join(name)).unwrap();
    let first = metadata("judge-lib-problem");
    assert_eq!(
        (first.title.as_deref(), first.milliseconds, first.megabytes),
        (Some(hostile), Some(1500), Some(64))
    );
    assert_eq!(metadata("judge-lib-problem-2").link.unwrap(), "x: y");
    assert_eq!(metadata("judge-files").files.input.unwrap(), "a.in");
    assert!(metadata("judge-4").is_interactive);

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
    // `hunt --save` left these.
    fs::create_dir(workspace.path("fixtures/boj7")).unwrap();
    workspace.write("fixtures/boj7/jump.in", "9\n");
    workspace.write("fixtures/boj7/jump.out", "18\n");
    assert!(workspace.judge(&["new", "7"]).unwrap()[1].contains("2 samples and 1 saved case"));
    assert_eq!(workspace.read("fixtures/boj7/sample_2.out"), "10");
    assert_eq!(
        (metadata("boj7").milliseconds, metadata("boj7").baekjoon),
        (Some(700), Some("7".into()))
    );
    assert!(workspace.judge(&["new", "8"]).unwrap()[1].contains("problem 8 is missing"));

    let solved = ["judge-lib-problem", "judge-files", "judge-4", "boj7"];
    for name in solved {
        let lib = format!("{name}/src/lib.rs");
        let solution = "write_line(output, 2 * input.read::<u8>()?)?; stop(output)";
        let text = workspace.read(&lib).replace("let _ = (input, output);", "");
        workspace.write(&lib, &text.replace(r#"todo!("write the solution")"#, solution));
    }
    // The page has asked for tokens. With a tolerance too, neither the test nor its snapshot objects.
    let settings = workspace.read("fixtures/judge-half/metadata.yaml");
    workspace.write("fixtures/judge-half/metadata.yaml", &(settings + "tolerance: 1e-6\n"));
    workspace.write("judge-half/src/lib.rs", "");
    workspace.write("judge-half/src/main.rs", r#"fn main() { println!("half\n0.5000001") }"#);
    workspace.bundle("judge-half");
    let packages = solved.map(|name| format!("-p{name}"));
    let packages = Vec::from_iter(
        packages.iter().map(String::as_str).chain(["-pjudge-lib-problem-2", "-pjudge-half"]),
    );
    let report = workspace.test(&packages);
    assert!(report.matches(" 1 passed").count() == 5 && !report.contains("warning"), "{report}");
    assert!(report.contains("judge-lib-problem-2 is not solved yet"), "{report}");

    let mine = workspace.read("judge-lib-problem/src/lib.rs");
    assert!(Listener::start(&workspace).click(&pages[..1]).contains("exists already"));
    assert_eq!(workspace.read("judge-lib-problem/src/lib.rs"), mine);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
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
        .judge(&["new", "--listen", "--port", &port])
        .unwrap_err()
        .contains("is taken"));
}

#[test]
fn a_fetched_problem_with_no_inputs_gets_generated_samples_or_says_what_it_lacks() {
    let workspace = Copy::new();
    let generator = r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#;
    let digits =
        r#"fn main() { println!("{}", std::io::stdin().lines().next().unwrap().unwrap().len()) }"#;
    for (name, text) in
        [("1/generator.rs", generator), ("1/correct.rs", digits), ("2/generator.rs", generator)]
    {
        let path = workspace.path("fetched/testcase/boj").join(name);
        fs::create_dir_all(path.with_file_name("")).unwrap();
        fs::write(path, text).unwrap();
    }
    assert!(workspace.judge(&["new", "1"]).unwrap()[1].contains("with 2 samples"));
    let second = ["in", "out"].map(|end| workspace.read(&format!("fixtures/boj1/sample_2.{end}")));
    assert_eq!(second, ["10\n", "2\n"]);
    let [_, notes] = workspace.judge(&["new", "2"]).unwrap();
    assert!(
        notes.contains("no right solution") && notes.contains("test boj2 --reference"),
        "{notes}"
    );
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_a_whole_crate_or_none() {
    let workspace = Copy::new();
    let mut listener = Listener::start(&workspace);
    let mut large = page("迷宫", "http://acm.example.org/showproblem.php?pid=1010");
    large["tests"] = json!(vec![json!({ "input": "1", "output": "2" }); 2000]);
    let mut stream = TcpStream::connect(&listener.address).unwrap();
    stream.write_all(post(&large.to_string()).as_bytes()).unwrap();
    let has_begun = || {
        let names = workspace.0.path().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        names
            .into_iter()
            .any(|name| name.to_string_lossy().starts_with(".new-") || name == "judge-1010")
    };
    let mut moments = (0..100_000).inspect(|_| std::thread::sleep(Duration::from_micros(300)));
    assert!(moments.any(|_| has_begun()));
    Command::new("kill").args(["-INT", &listener.judge.id().to_string()]).status().unwrap();
    assert_eq!(listener.judge.wait().unwrap().code(), Some(130));
    let files = |folder: &str| workspace.path(folder).read_dir().unwrap().count();
    assert_eq!((files("fixtures/judge-1010"), files("judge-1010/tests/snapshots")), (4001, 2000));
}
