use bfs_core::Input;
use std::fs::File;

/// The files that the judge uses in place of standard input and output.
const FILES: (Option<&str>, Option<&str>) = (Some("hops.in"), Some("hops.out"));

fn main() -> std::process::ExitCode {
    bfs_core::run(contest_knight_hops::HELP, |input, output| {
        let source = FILES.0.map(File::open).transpose();
        // The tests have no such file, and use the standard streams.
        let Ok(source) = source else { return contest_knight_hops::solve(input, output) };
        let mut answer = Vec::new();
        match source {
            Some(file) => contest_knight_hops::solve(&mut Input::new(file)?, &mut answer)?,
            None => contest_knight_hops::solve(input, &mut answer)?,
        }
        if let Some(name) = FILES.1 {
            std::fs::write(name, &answer)?;
        }
        if FILES.0.is_none() || FILES.1.is_none() {
            output.write_all(&answer)?;
        }
        Ok(())
    })
}
