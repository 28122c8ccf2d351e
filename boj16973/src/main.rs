fn main() -> std::process::ExitCode {
    bfs_core::run(boj16973::HELP, boj16973::solve)
}
