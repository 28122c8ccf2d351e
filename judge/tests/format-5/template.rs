use bfs_core::*;

fn main() -> std::process::ExitCode {
    run("", |input, output| write_line(output, contest::double(input.read()?)))
}
