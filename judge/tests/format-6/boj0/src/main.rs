fn main() -> std::process::ExitCode {
    bfs_core::run(boj0::HELP, boj0::solve)
}
