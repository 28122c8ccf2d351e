fn main() -> std::process::ExitCode {
    bfs_core::run(mean_distance::HELP, mean_distance::solve)
}
