fn main() -> std::process::ExitCode {
    bfs_core::run(two_ways::HELP, two_ways::solve)
}
