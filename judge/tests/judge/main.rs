//! The judge, through its real binary.

#[cfg(unix)]
mod compete;
#[cfg(unix)]
mod contest;
#[cfg(target_os = "linux")]
mod fairness;
#[cfg(unix)]
mod fetched;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod growth;
#[cfg(unix)]
mod interactive;
mod languages;
mod mistakes;
#[cfg(unix)]
mod own_project;
#[cfg(unix)]
mod packages;
mod pictures;
#[cfg(unix)]
mod reports;
#[cfg(unix)]
mod settings;
#[cfg(target_os = "linux")]
mod submit;
#[cfg(target_os = "linux")]
mod unruly;
mod usage;
#[cfg(unix)]
mod verdicts;

use std::io::Write;
use std::path::Path;
use std::process::Command;

/// Noise on a busy machine must not decide a verdict that a test does not aim at.
const PATIENT: [&str; 2] = ["--time-limit", "30"];

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

/// The judge in `folder`, where it also keeps failed inputs.
fn judge_command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boj-judge"));
    command.args(arguments).current_dir(folder).env("TMPDIR", folder).env_remove("CLICOLOR_FORCE");
    // A backtrace would take longer than the rest of a run.
    command.env("BOJ_JUDGE_CACHE", env!("CARGO_TARGET_TMPDIR")).env_remove("RUST_BACKTRACE");
    command.env("BOJ_JUDGE_PROBLEMS", "fetched");
    command
}

impl Run {
    /// Asserts the exit status, and a verdict or a cause that goes with it.
    #[track_caller]
    fn assert(&self, status: i32, sign: &str) {
        let says_it = self.stdout.contains(sign) || self.stderr.contains(sign);
        assert!(
            self.status == Some(status) && says_it,
            "expected {status} and {sign:?}: {self:#?}"
        );
    }

    fn of(command: &mut Command) -> Run {
        let done = command.output().unwrap();
        let [stdout, stderr] =
            [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: done.status.code(), stdout, stderr }
    }
}

fn judge_in(folder: &Path, arguments: &[&str]) -> Run {
    Run::of(&mut judge_command(folder, arguments))
}

/// A temporary folder with these paths and texts.
fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    }
    folder
}

/// Whether `tool` is installed. If not, that fails in CI, and elsewhere it says so past the capture
/// of a test's output.
fn has_tool(tool: &str) -> bool {
    let is_installed = Command::new(tool).arg("--version").output().is_ok();
    if !is_installed {
        assert!(std::env::var_os("BOJ_JUDGE_SKIP_NOTHING").is_none(), "{tool} is not installed");
        let _ = writeln!(std::io::stderr(), "notice: {tool} is not installed, so a test skips it");
    }
    is_installed
}

fn judge(arguments: &[&str]) -> Run {
    judge_in(tempfile::tempdir().unwrap().path(), arguments)
}

/// The path of a solution that takes the problem and a mistake as its arguments.
fn solution(problem: &str) -> String {
    static BUILT: std::sync::Once = std::sync::Once::new();
    let program = |name: &str| {
        format!("{}/{name}{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX)
    };
    BUILT.call_once(|| {
        for name in ["fire", "rectangle"] {
            // Another test process may be running the program, so it is replaced in one step.
            let fresh = program(&format!("{name}-{}", std::process::id()));
            let arguments =
                ["--edition=2021", "-O", &format!("tests/solutions/{name}.rs"), "-o", &fresh];
            assert!(Command::new("rustc").args(arguments).status().unwrap().success());
            std::fs::rename(fresh, program(name)).unwrap();
        }
    });
    program(if problem == "16973" { "rectangle" } else { "fire" })
}

fn judge_mistake(command: &[&str], problem: &str, mistake: &str) -> Run {
    judge(&[command, &[problem, "--", &solution(problem), problem, mistake]].concat())
}
