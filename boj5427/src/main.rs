fn main() -> std::process::ExitCode {
    bfs_core::run(boj5427::HELP, boj5427::solve)
}
