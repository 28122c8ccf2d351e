use anyhow::{ensure, Context, Result};
use bfs_core::Input;
use judge_builtin::show;
use judge_builtin::{self as builtin, rules::Rules};
use judge_core::text::say;
use std::fs::File;
use std::io::{stdin, stdout, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Such as boj4179 or 4179
    #[arg(value_parser = builtin::require)]
    problem: &'static dyn Rules,
    /// The input file, or - for standard input
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Write an animation (.gif) or a still (.png) instead
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw only this case, counted from 1 [default: all, or the first in a picture]
    #[arg(long, value_name = "N")]
    case: Option<NonZeroUsize>,
    /// Also print when the mover and the fire reach each cell
    #[arg(long, conflicts_with = "output")]
    times: bool,
}

pub fn run(Arguments { problem, input: path, output, case, times }: Arguments) -> Result<()> {
    let source: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(stdin()),
        false => {
            Box::new(File::open(&path).with_context(|| format!("cannot read {}", path.display()))?)
        }
    };
    let mut input = Input::new(source)?;
    let first = case.map_or(1, NonZeroUsize::get);
    let scenes =
        problem.scenes(&mut input, (case.is_some() || output.is_some()).then_some(first - 1))?;
    input.finish().iter().for_each(|warning| say(format!("warning: {warning}")));
    let count = scenes.len();
    ensure!(first <= count, "there is no case {first}: the input has {count}");
    let width =
        console::Term::stdout().size_checked().map_or(usize::MAX, |(_, width)| width.into());
    for (number, scene) in (1..).zip(scenes).filter_map(|(number, scene)| Some((number, scene?())))
    {
        if let Some(file) = &output {
            show::write_picture(&scene, file)
                .with_context(|| format!("cannot write {}", file.display()))?;
            say(format!("wrote {} (case {first} of {count})", file.display()));
            break;
        }
        if count > 1 {
            writeln!(stdout(), "{}Case {number}", if number > first { "\n" } else { "" })?;
        }
        stdout().write_all(show::text(&scene, console::colors_enabled()).as_bytes())?;
        if times {
            write!(stdout(), "\n{}", show::times(&scene))?;
        }
        if scene.size().cols > width {
            say("The map is wider than the terminal: try -o map.png");
        }
    }
    Ok(())
}
