fn main() -> std::process::ExitCode {
    bfs_core::run(boj1::HELP, boj1::solve)
}
