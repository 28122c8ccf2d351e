fn main() -> std::process::ExitCode {
    bfs_core::run(boj4179::HELP, boj4179::solve)
}
