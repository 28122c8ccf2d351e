//! Arguments, streams and exit status, for every solver.

use crate::error::Error;
use crate::input::reader::Input;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "The one argument is the input file; without it, standard input is read.";

/// Runs `solve` as a program, on standard input or on the file that its argument names.
///
/// `--help` prints `help`. Warnings and errors go to standard error. The status is 0 for an
/// answer or a closed output pipe, 1 for an [`Error`], and 2 for a wrong command line.
///
/// Output is buffered, unless the input is being typed. In an interactive problem, call
/// `output.flush()` after each question. Input is read only when it is asked for, and never
/// waited for once `solve` has returned.
/// `std::process::exit` would lose what is in the buffer, so return or call [`stop`].
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     bfs_core::run("Prints the area of a grid.", |input, output| {
///         let size = input.size()?;
///         Ok(writeln!(output, "{}", size.rows * size.cols)?)
///     })
/// }
/// ```
pub fn run(
    help: &str,
    solve: impl FnOnce(&mut Input, &mut dyn Write) -> Result<(), Error>,
) -> ExitCode {
    run_boxed(help, Box::new(solve))
}

type Solve<'a> = Box<dyn FnOnce(&mut Input, &mut dyn Write) -> Result<(), Error> + 'a>;

/// Not generic, so it is compiled once and not again for each solution.
fn run_boxed(help: &str, solve: Solve) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let (source, is_file): (Box<dyn Read>, bool) = match &arguments[..] {
        [flag] if flag == "--help" || flag == "-h" => {
            let _ = writeln!(io::stdout(), "{help}\n\n{USAGE}");
            return ExitCode::SUCCESS;
        }
        [path] if !path.to_string_lossy().starts_with('-') => match File::open(path) {
            Ok(file) => (Box::new(file), Path::new(path).is_file()),
            Err(error) => return fail(2, &format!("cannot open {path:?}: {error}")),
        },
        _ if arguments.is_empty() || arguments == ["-"] => (Box::new(io::stdin()), false),
        _ => return fail(2, &format!("unexpected arguments {arguments:?}\n{USAGE}")),
    };
    // Once glibc has freed a block this large, it keeps freed memory for the next case.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 21)));
    let is_typed = !is_file && io::stdin().is_terminal();
    let mut output = BufWriter::with_capacity(if is_typed { 0 } else { 1 << 16 }, io::stdout());
    let warnings = Input::new(source).and_then(|mut input| {
        let solved = solve(&mut input, &mut output);
        output.flush()?;
        // An interactive judge may wait for the program to end before it closes the input.
        if !is_file {
            input.stop_waiting();
        }
        solved.map(|()| input.finish())
    });
    match warnings {
        Ok(warnings) => warnings.iter().for_each(|text| say("warning", text)),
        Err(error) if error.is_closed_pipe() => {}
        Err(error) => return fail(1, &error.to_string()),
    }
    ExitCode::SUCCESS
}

/// Ends the program with status 0, from any depth, and loses no output.
pub fn stop(output: &mut dyn Write) -> ! {
    match output.flush() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            say("error", &error.to_string());
            std::process::exit(1)
        }
        _ => std::process::exit(0),
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn say(kind: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

fn fail(status: u8, message: &str) -> ExitCode {
    say("error", message);
    ExitCode::from(status)
}
